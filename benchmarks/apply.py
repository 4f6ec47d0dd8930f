"""Scoring texts beside stock VADER: words a second on one core, and accuracy on sentences.

    python benchmarks/apply.py DATA films.db

DATA holds `corpora/en-films.jsonl.gz` and `sentences/*.jsonl.gz`, in JSON Lines.
"""

import argparse
import json
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from keys import records
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from lexmine import Lexicon, Project
from lexmine.core.files import read_lines
from lexmine.core.sentences import split_sentences

VADER_SCRIPT = """
import json, sys
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer
scores = SentimentIntensityAnalyzer().polarity_scores
for line in open(sys.argv[1], encoding="utf-8"):
    print(json.dumps(scores(json.loads(line)["text"])))
"""
MANY = 150_000


def inputs(data: Path) -> dict[str, list[str]]:
    """Small files, in which starting and first sight of each word count most, and large ones."""

    def read(name: str, most: int | None = None) -> list[str]:
        return [json.loads(line)["text"] for line in islice(read_lines(data / name), most)]

    reviews = read("corpora/en-films.jsonl.gz", MANY // 8)
    sentences = [part.strip() for text in reviews for part in split_sentences(text)]
    return {
        "tweets": read("sentences/en-tweets.jsonl.gz"),
        "snippets": read("sentences/en-film-polarity.jsonl.gz"),
        "sentences": sentences[:MANY],
        "reviews": reviews[: MANY // 30],
    }


def in_process(score: Callable[[str], object], texts: list[str]) -> float:
    """Seconds of processor time, from a cold cache."""
    began = time.process_time()
    for text in texts:
        score(text)
    return time.process_time() - began


def as_command(*command: str | Path) -> float:
    """Seconds of processor time, with starting, loading, reading and writing."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def speed(data: Path, db: Path, repeats: int) -> None:
    print(f"{'Words a second':42}{'lexmine':>10}{'VADER':>10}{'ratio':>7}")
    for name, texts in inputs(data).items():
        words = sum(len(text.split()) for text in texts)
        with TemporaryDirectory() as folder:
            path = Path(folder) / "texts.jsonl"
            path.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
            runs = [
                (
                    in_process(Lexicon(db).score, texts),
                    in_process(SentimentIntensityAnalyzer().polarity_scores, texts),
                    as_command(Path(sys.executable).with_name("lexmine"), "apply", db, path),
                    as_command(sys.executable, "-c", VADER_SCRIPT, path),
                )
                for _ in range(repeats)
            ]
        rates = [words / min(seconds) for seconds in zip(*runs, strict=True)]
        for how, (ours, vader) in (("library", rates[:2]), ("command", rates[2:])):
            label = f"{len(texts):,} {name} of {words // len(texts)} words, {how}"
            print(f"{label:42}{ours:10,.0f}{vader:10,.0f}{ours / vader:7.1f}")


def accuracy(data: Path, db: Path) -> None:
    print("Balanced accuracy (coverage); a text with no answer counts as half right")
    with Project(db) as project:
        for path in sorted((data / "sentences").glob(f"{project.pack.lang}-*.jsonl.gz")):
            if "label" not in next(records(path)):
                continue
            if trial := project.evaluate(texts=path, hold_out=False).texts:
                print(path.name)
                for result in trial.results:
                    figures = 100 * result.balanced_accuracy, 100 * result.coverage
                    print("  {:28}{:5.1f} ({:.1f})".format(result.name, *figures))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("db", type=Path, help="a scored project")
    parser.add_argument("--repeats", type=int, default=3, help="0 measures accuracy alone")
    args = parser.parse_args()
    accuracy(args.data, args.db)
    if args.repeats:
        speed(args.data, args.db, args.repeats)
