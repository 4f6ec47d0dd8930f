"""Scoring texts beside stock VADER: seconds on the clock, and accuracy on sentences.

    python benchmarks/apply.py DATA films.db

DATA holds `corpora/*.jsonl.gz` and `sentences/*.jsonl.gz`, in JSON Lines. Each timing is the least
of a few new processes, so no cache is warm. `Lexicon.score` is timed as a loop over texts in
memory, after loading. `Project.apply` and the command are timed whole, with starting, loading and
reading, as is the script that runs VADER.
"""

import argparse
import json
import subprocess
import sys
import time
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from keys import records

from lexmine import Project
from lexmine.core.files import read_lines
from lexmine.core.sentences import split_sentences
from lexmine.lexicon.loading import job_of

VADER = """
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer
score = SentimentIntensityAnalyzer().polarity_scores
"""
LEXICON = """
from lexmine import Lexicon
score = Lexicon(db).score
"""
LOOP = """
texts = [json.loads(line)["text"] for line in open(path, encoding="utf-8")]
began = time.perf_counter()
for text in texts:
    score(text)
print(time.perf_counter() - began, file=sys.stderr)
"""
SCRIPT = """
for line in open(path, encoding="utf-8"):
    print(json.dumps(score(json.loads(line)["text"])))
"""
PROJECT = """
from lexmine import Project
for row in Project(db).apply(path):
    pass
"""
MANY = 80_000


def inputs(data: Path) -> dict[str, list[str]]:
    """Small files, in which starting and first sight of each word count most, and large ones."""

    def read(name: str, most: int | None = None) -> list[str]:
        return [json.loads(line)["text"] for line in islice(read_lines(data / name), most)]

    films = read("corpora/en-films.jsonl.gz", MANY // 8)
    sentences = [part.strip() for text in films for part in split_sentences(text)]
    return {
        "tweets": read("sentences/en-tweets.jsonl.gz"),
        "snippets": read("sentences/en-film-polarity.jsonl.gz"),
        "sentences": sentences[:MANY],
        "restaurant reviews": read("corpora/en-restaurants.jsonl.gz", 10_000),
        "film reviews": films[:1000],
    }


def seconds(command: list[str | Path]) -> float:
    """The time that a loop reports, or else that of the whole process."""
    began = time.perf_counter()
    done = subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    return float(done.stderr) if LOOP in str(command[2]) else time.perf_counter() - began


def speed(data: Path, db: Path, repeats: int) -> None:
    if workers := job_of(db).workers:
        print(f"The project's job sets workers = {workers}.")
    ways = "Lexicon.score", "Project.apply", "lexmine apply"
    print(f"{'Seconds of lexmine / VADER, and ratio':40}", *(f"{way:>20}" for way in ways))
    with TemporaryDirectory() as folder:
        path = Path(folder) / "texts.jsonl"
        programs = LEXICON + LOOP, VADER + LOOP, PROJECT, VADER + SCRIPT
        head = "import json, sys, time\ndb, path = sys.argv[1:]"
        commands = [[sys.executable, "-c", head + program, db, path] for program in programs]
        commands.append([Path(sys.executable).with_name("lexmine"), "apply", db, path])
        for name, texts in inputs(data).items():
            path.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
            runs = [list(map(seconds, commands)) for _ in range(repeats)]
            loop, vader_loop, project, script, command = map(min, zip(*runs, strict=True))
            pairs = (loop, vader_loop), (project, script), (command, script)
            words = sum(len(text.split()) for text in texts) // len(texts)
            cells = (f"{ours:8.2f} /{vader:5.2f}{vader / ours:5.1f}" for ours, vader in pairs)
            print(f"{f'{len(texts):,} {name} of {words} words':40}", *cells, flush=True)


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
    parser.add_argument("--repeats", type=int, default=2, help="0 measures no speed")
    parser.add_argument("--accuracy", action="store_true", help="measure accuracy too")
    args = parser.parse_args()
    if args.accuracy:
        accuracy(args.data, args.db)
    if args.repeats:
        speed(args.data, args.db, args.repeats)
