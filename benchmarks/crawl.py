"""Crawl and mine pages on loopback, beside a plain Scrapy spider that calls trafilatura.

    python benchmarks/crawl.py [FOLDER_OF_HTML] [--lang CODE] [--pages N] [--rounds N]
    python benchmarks/crawl.py [FOLDER_OF_HTML] --archive [--lang CODE] [--copies N]

It serves the folder's pages, and then made-up pages of twenty marked-up reviews each. Each side
runs as a new process, in turns, and the best time of each counts. A round takes about a minute.

With --archive it packs copies of the pages into a WARC file, adds that to a new project with two
workers, and prints the costs of a page. They include starting the workers, and not mining.
"""

import argparse
import json
import random
import re
import resource
import subprocess
import sys
import tempfile
import threading
import time
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path

from warcio.warcwriter import WARCWriter

from lexmine import Project
from lexmine.crawler.archives import SHARD

BASELINE = """
import sys, scrapy, trafilatura
from scrapy.crawler import CrawlerProcess
from scrapy.linkextractors import LinkExtractor

class Plain(scrapy.Spider):
    name, start_urls, links = "plain", [sys.argv[1]], LinkExtractor(allow=sys.argv[2])

    def parse(self, response):
        yield {"url": response.url, "text": trafilatura.extract(response.text)}
        yield from response.follow_all(self.links.extract_links(response))

process = CrawlerProcess({
    "LOG_ENABLED": False, "FEEDS": {"pages.jsonl": {"format": "jsonlines"}},
    "TELNETCONSOLE_ENABLED": False, "REMOTE_CONTROL_ENABLED": False, "COOKIES_ENABLED": False,
    "METAREFRESH_ENABLED": False,
})
process.crawl(Plain)
process.start()
print(sum(1 for _ in open("pages.jsonl")))
"""

LEXMINE = """
import sys, lexmine
with lexmine.Project("pages.db", lang=sys.argv[3], crawl={"include": [sys.argv[2]]}) as project:
    print(project.crawl(sys.argv[1], delay=0).counts["pages fetched"])
    project.mine()
"""

SENTENCES = (
    "The {} is really {}, and I would say that the {} is rather {} too.",
    "After a month the {} still seems {}, although its {} has become very {}.",
    "My family finds the {} so {} that nobody minds if the {} is a bit {}.",
)
CARD = """<article class="card"><div class="byline"><a href="/user/{user}" rel="nofollow">
<img src="/avatar.png" alt=""><span>user{user}</span></a><time>2024-05-01</time></div>
<div class="body"><h3>{stars} out of 5</h3><p>{text}</p></div>
<div class="votes"><span>Was this helpful?</span><button>Yes</button><button>No</button></div>
</article>"""
THINGS = ("lid", "handle", "cable", "switch", "finish", "manual", "price", "spout", "filter")
OPINIONS = ("good", "sturdy", "flimsy", "noisy", "elegant", "awkward", "superb", "dull", "handy")


def review_page(number: int) -> bytes:
    chance, marked, shown = random.Random(number), [], []
    for _ in range(20):
        text = " ".join(
            sentence.format(*(chance.choice(words) for words in (THINGS, OPINIONS) * 2))
            for sentence in chance.choices(SENTENCES, k=6)
        )
        stars = chance.randint(1, 5)
        marked.append(
            {"@type": "Review", "reviewBody": text, "reviewRating": {"ratingValue": stars}}
        )
        shown.append(CARD.format(stars=stars, text=escape(text), user=chance.randrange(10**6)))
    data = json.dumps({"@context": "https://schema.org", "@type": "Product", "review": marked})
    menu = "".join(f'<li><a href="/section/{n}">Section {n}</a></li>' for n in range(60))
    return (
        f'<!DOCTYPE html><html lang="en"><head><title>Kettle {number}</title>'
        f'<script type="application/ld+json">{data}</script></head><body><nav><ul>{menu}</ul></nav>'
        f"<main><h1>Kettle {number}</h1>{''.join(shown)}</main></body></html>"
    ).encode()


def serve(pages: list[bytes]) -> ThreadingHTTPServer:
    index = "".join(f'<a href="/saved/{n}-page">page</a>' for n in range(len(pages))).encode()
    routes = {f"/saved/{n}-page": page for n, page in enumerate(pages)} | {"/": index}

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            body = routes.get(self.path, b"")
            self.send_response(200 if body else 404)
            self.send_header("Content-Type", "text/html")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: object) -> None:
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server


def processor(who: int = resource.RUSAGE_CHILDREN) -> float:
    return sum(resource.getrusage(who)[:2])


def measure(script: str, *arguments: str) -> tuple[float, float, int]:
    """Seconds, processor seconds over all its processes, and pages."""
    with tempfile.TemporaryDirectory() as folder:
        began, used = time.perf_counter(), processor()
        pages = subprocess.check_output([sys.executable, "-c", script, *arguments], cwd=folder)
        return time.perf_counter() - began, processor() - used, int(pages)


def compare(title: str, pages: list[bytes], lang: str, rounds: int) -> None:
    url = f"http://127.0.0.1:{serve(pages).server_address[1]}/"
    arguments = url, rf"^{url}saved/\d+-page$", lang
    turns = [[measure(each, *arguments) for each in (BASELINE, LEXMINE)] for _ in range(rounds)]
    plain, ours = map(min, zip(*turns, strict=True))
    print(f"{title}: lexmine is {plain[0] / ours[0]:.2f} times as fast")
    for name, (seconds, used, count) in (("Scrapy and trafilatura", plain), ("lexmine", ours)):
        line = f"  {name:<24}{count:>6} pages {seconds:6.1f} s, {used:.1f} s of processor time"
        print(line, flush=True)


def pack(pages: list[bytes], copies: int, path: Path) -> None:
    """A copy's number ends its sentences and paragraphs, so that its documents are new too."""
    with path.open("wb") as file:
        writer = WARCWriter(file, gzip=True)
        for copy in range(copies):
            for number, page in enumerate(pages):
                body = re.sub(rb"\. [A-Z]|</p>", rb" %d\g<0>" % copy, page)
                url = f"http://pages.test/{copy}/{number}"
                writer.write_record(
                    writer.create_warc_record(
                        url, "resource", BytesIO(body), len(body), "text/html"
                    )
                )


def archive_costs(archive: Path, lang: str, keep: bool) -> None:
    path = archive.with_name(f"{keep}.db")
    with Project(path, lang=lang, workers=2, crawl={"keep_pages": keep}) as project:
        workers, writer = processor(), processor(resource.RUSAGE_SELF)
        counts = project.add(archive).counts
        workers, writer = processor() - workers, processor(resource.RUSAGE_SELF) - writer
        (pages,) = project.db.execute("SELECT count(*) FROM pages").fetchone()
        bodies = project.db.execute("SELECT body FROM documents")
        words = sum(len(body.split()) for (body,) in bodies)
    print(
        f"keep_pages = {str(keep).lower()}: {pages:,} pages, {counts['pages read']:,} of them in "
        f"'{lang}', {counts['new documents']:,} documents\n"
        f"  a page: workers {1000 * workers / pages:.1f} ms, "
        f"coordinator {1000 * writer / pages:.2f} ms, {words / pages:,.0f} words kept, "
        f"{path.stat().st_size / pages:,.0f} bytes stored"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--pages", type=int, default=2000)
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--archive", action="store_true", help="read a WARC file, and do not crawl")
    parser.add_argument("--copies", type=int, default=5, help="of each page in the archive")
    parser.add_argument("--lang", default="en", help="of the project that reads the folder's pages")
    given = parser.parse_args()
    files = sorted(given.folder.rglob("*.htm*"))[: given.pages] if given.folder else []
    saved = [path.read_bytes() for path in files]
    if given.folder and not saved:
        parser.error(f"{given.folder} holds no HTML files")
    made_up = [review_page(number) for number in range(given.pages)]
    if given.archive:
        with tempfile.TemporaryDirectory() as folder:
            pack(saved or made_up, given.copies, archive := Path(folder, "pages.warc.gz"))
            if archive.stat().st_size <= 2 * SHARD:
                parser.error("the archive is too small to keep two workers busy: raise --copies")
            for keep in (False, True):
                archive_costs(archive, given.lang, keep)
        return
    if saved:
        compare("Saved pages", saved, given.lang, given.rounds)
    compare("Marked-up reviews", made_up, "en", given.rounds)


if __name__ == "__main__":
    main()
