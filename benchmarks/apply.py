"""Scoring texts beside stock VADER: words a second on one core, and accuracy on sentences.

    python benchmarks/apply.py DATA films.db

DATA holds `corpora/en-films.test.jsonl.gz` and `sentences/*.jsonl.gz`, with `text` and `label`.
"""

import argparse
import json
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from lexmine import Lexicon, Project
from lexmine.crawler.files import read_text

VADER_SCRIPT = """
import json, sys
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer
scores = SentimentIntensityAnalyzer().polarity_scores
for line in open(sys.argv[1], encoding="utf-8"):
    print(json.dumps(scores(json.loads(line)["text"])))
"""
TEXTS = {
    "tweets": "sentences/en-tweets.jsonl.gz",
    "sentences": "sentences/en-film-polarity.jsonl.gz",
    "reviews": "corpora/en-films.test.jsonl.gz",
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
    print(f"{'Words a second':34}{'lexmine':>10}{'VADER':>10}{'ratio':>7}")
    for name, source in TEXTS.items():
        lines = read_text(data / source).strip()
        texts = [json.loads(line)["text"] for line in lines.split("\n")]
        words = sum(len(text.split()) for text in texts)
        with TemporaryDirectory() as folder:
            (path := Path(folder) / "texts.jsonl").write_text(lines, "utf-8")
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
            label = f"{name} of {words // len(texts)} words, {how}"
            print(f"{label:34}{ours:10,.0f}{vader:10,.0f}{ours / vader:7.1f}")


def accuracy(data: Path, db: Path) -> None:
    print("Balanced accuracy (coverage); a text with no answer counts as half right")
    with Project(db) as project:
        for path in sorted((data / "sentences").glob(f"{project.pack.lang}-*.jsonl.gz")):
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
