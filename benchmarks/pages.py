"""Time the reading of pages beside trafilatura alone, on one core, and the splitting of reviews.

    python benchmarks/pages.py DATA

DATA holds pages/{general,proscons,reviews}.tar.xz and corpora/en-films.jsonl.gz. More pages of
reviews are made from the corpus.
"""

import argparse
import gzip
import html
import json
import tarfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

import trafilatura

from lexmine.configs.pack import load_pack
from lexmine.miner.pages.reader import read_page
from lexmine.miner.passages import passages

Input = TypeVar("Input")

PER_PAGE = 20
MENU = "".join(f'<li class="entry"><a href="/genre/{n}">Genre {n}</a></li>' for n in range(60))
PLAIN = '<div class="card"><b class="author">A</b><p class="stars">{0}/10</p><p>{1}</p></div>'
MICRODATA = (
    '<div itemscope itemtype="https://schema.org/Review"><b itemprop="author">A</b>'
    '<p itemprop="reviewRating" itemscope><b itemprop="ratingValue">{0}</b>/'
    '<b itemprop="bestRating">10</b></p><p itemprop="reviewBody">{1}</p></div>'
)


def review_page(texts: Sequence[str], block: str, *, json_ld: bool = False) -> bytes:
    rated = [(1 + number % 10, text) for number, text in enumerate(texts)]
    data = [
        {
            "@type": "Review",
            "reviewBody": text,
            "reviewRating": {"ratingValue": n, "bestRating": 10},
        }
        for n, text in rated
    ]
    head = f'<script type="application/ld+json">{json.dumps(data)}</script>' if json_ld else ""
    blocks = "".join(block.format(n, html.escape(text).replace("\n", "<br>")) for n, text in rated)
    body = f"<nav><ul>{MENU}</ul></nav><main><h1>Reviews</h1>{blocks}</main><ul>{MENU}</ul>"
    return f"<!DOCTYPE html><html><head>{head}</head><body>{body}</body></html>".encode()


def saved_pages(path: Path) -> list[bytes]:
    with tarfile.open(path) as archive:
        files = (archive.extractfile(member) for member in archive if member.name.endswith(".html"))
        return [file.read() for file in files if file]


def seconds(work: Callable[[Input], object], inputs: Sequence[Input]) -> float:
    """Processor time, the better of two runs, so that loading models does not count."""
    times = []
    for _ in range(2):
        start = time.process_time()
        for each in inputs:
            work(each)
        times.append(time.process_time() - start)
    return min(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data, pack = parser.parse_args().data, load_pack("en")
    with gzip.open(data / "corpora/en-films.jsonl.gz", "rt", encoding="utf-8") as file:
        texts = [json.loads(line)["text"] for line in file]
    batches = [texts[at : at + PER_PAGE] for at in range(0, 100 * PER_PAGE, PER_PAGE)]
    saved = {
        "general": saved_pages(data / "pages/general.tar.xz"),
        "pros and cons": saved_pages(data / "pages/proscons.tar.xz"),
        "review sites": saved_pages(data / "pages/reviews.tar.xz"),
    }
    made = {
        "microdata": [review_page(batch, MICRODATA) for batch in batches],
        "JSON-LD": [review_page(batch, PLAIN, json_ld=True) for batch in batches],
        "no markup": [review_page(batch, PLAIN) for batch in batches],
    }
    print(f"{'ms a page':15}{'lexmine':>9}{'trafilatura':>13}{'ratio':>7}")
    for name, pages in (saved | made).items():
        # saved pages are read in their own language: setting most of them aside would be quicker
        read = partial(read_page, url="", pack=None if name in saved else pack)
        ours = seconds(read, pages) * 1000 / len(pages)
        theirs = seconds(trafilatura.extract, pages) * 1000 / len(pages)
        print(f"{name:15}{ours:9.1f}{theirs:13.1f}{theirs / ours:7.2f}")
    split = seconds(lambda text: passages(text, "review", pack), texts)
    print(f"passages: {len(texts):,} reviews in {split:.1f} s")


if __name__ == "__main__":
    main()
