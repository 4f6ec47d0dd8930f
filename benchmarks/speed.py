"""Time and memory of whole commands, over all their processes.

    python benchmarks/speed.py run films.jsonl.gz      a first run and later ones, beside gensim
    python benchmarks/speed.py scale films.jsonl.gz    ten times the words, and more distinct ones
    python benchmarks/speed.py small films.jsonl.gz --beside OLD    5,000 reviews

The corpus is JSON Lines with `text`. The encoder should already be in the cache. OLD is the
`lexmine` command of another version.
"""

import argparse
import json
import random
import re
import subprocess
import sys
import time
from contextlib import suppress
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from keys import records

from lexmine import Project

LEXMINE = Path(sys.executable).with_name("lexmine")
GENSIM = """
import gzip, json, sys
from gensim.models import Phrases, Word2Vec
from gensim.utils import simple_preprocess
texts = [simple_preprocess(json.loads(line)["text"]) for line in gzip.open(sys.argv[1])]
phrases = Phrases(texts).freeze()
Word2Vec([phrases[text] for text in texts], workers=2)
"""


def measure(what: str, *command: object) -> float:
    began, peak = time.perf_counter(), 0
    process = psutil.Popen(
        list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    )
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(member.memory_info().rss for member in family))
        time.sleep(0.02 if time.perf_counter() - began < 2 else 0.2)
    seconds = time.perf_counter() - began
    if process.returncode:
        raise SystemExit(process.stderr.read().decode())
    print(f"{what:32} {seconds:7.2f} s {peak / 1e6:6.0f} MB", flush=True)
    return seconds


def write(path: Path, rows) -> Path:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(row) + "\n" for row in rows)
    return path


def run(corpus: Path, folder: Path) -> None:
    whole, steps, size = folder / "whole.db", folder / "steps.db", sum(1 for _ in records(corpus))
    baseline = measure("gensim Phrases and Word2Vec", sys.executable, "-c", GENSIM, corpus)
    first = measure("run, new database", LEXMINE, "run", whole, corpus)
    most = write(folder / "most.jsonl", islice(records(corpus), size * 100 // 101))
    rest = write(folder / "rest.jsonl", islice(records(corpus), size * 100 // 101, None))
    subprocess.run([LEXMINE, "run", steps, most, "--quiet"], check=True)
    later = measure("run, 1% more reviews", LEXMINE, "run", steps, rest)
    print(f"{baseline / first:.2f} times gensim; then {first / later:.2f} times the first run")
    compare(whole, steps)
    measure("run, nothing new", LEXMINE, "run", whole)

    with Project(whole) as project, Project(steps) as other:
        for entry in project.queue(limit=5):
            for each in (project, other):
                each.judge(entry.term, "subjective", entry.polarity or None)
        other.db.execute("DELETE FROM settings WHERE name IN ('mined', 'described')")
        other.score()
    judged = measure("score, after five verdicts", LEXMINE, "score", whole)
    print(f"{first / judged:.2f} times the first run")
    compare(whole, steps)
    measure("topics, counted", LEXMINE, "topics", whole)


def compare(*paths: Path) -> None:
    with Project(paths[0]) as one, Project(paths[1]) as other:
        same = one.entries(everything=True) == other.entries(everything=True)
    print(f"the same lexicon as a fresh build: {same}")


def small(corpus: Path, folder: Path, beside: Path) -> None:
    """The better of three turns each."""
    reviews = write(folder / "reviews.jsonl", islice(records(corpus), 5000))
    turns = [
        [
            measure(f"run, {name}", command, "run", folder / f"{name} {turn}.db", reviews)
            for name, command in (("the other version", beside), ("this version", LEXMINE))
        ]
        for turn in range(3)
    ]
    old, new = map(min, zip(*turns, strict=True))
    print(f"{old / new:.2f} times the other version")


def variants(corpus: Path, copies: int):
    """Each copy adds a word to every sentence or, one time in ten, makes up a new one."""
    chance, word = random.Random(0), re.compile(r"\w+")

    def changed(sentence: re.Match[str]) -> str:
        words = sentence[0].split(" ")
        at = chance.randrange(len(words))
        if chance.random() < 0.1:
            words[at] = word.sub(
                lambda w: w[0] + "".join(chance.choices("aeinrst", k=2)), words[at]
            )
        else:
            words.insert(at, chance.choice(sentence.string[:400].split()).strip(".!?"))
        return " ".join(words)

    yield from records(corpus)
    for _ in range(copies - 1):
        for row in records(corpus):
            yield row | {"text": re.sub(r"[^.!?\n]+", changed, row["text"])}


def scale(corpus: Path, folder: Path) -> None:
    once = measure("run, the corpus", LEXMINE, "run", folder / "small.db", corpus)
    tenfold = write(folder / "large.jsonl", variants(corpus, 10))
    large = measure("run, ten times the corpus", LEXMINE, "run", folder / "large.db", tenfold)
    for name in ("small", "large"):
        with Project(path := folder / f"{name}.db") as project:
            (forms,) = project.db.execute("SELECT count(DISTINCT form) FROM vocabulary").fetchone()
            uses = project.explain("good").count
        print(
            f"{name}: {forms:,} forms, {uses:,} uses of 'good', {path.stat().st_size / 1e6:.0f} MB"
        )
    print(f"{large / once:.1f} times the time")


def main() -> None:
    benchmarks = {"run": run, "scale": scale, "small": small}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=benchmarks)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--beside", type=Path)
    options = parser.parse_args()
    if (options.benchmark == "small") != bool(options.beside):
        parser.error("`small`, and no other, takes --beside.")
    with TemporaryDirectory() as folder:
        benchmarks[options.benchmark](options.corpus, Path(folder), *filter(None, [options.beside]))


if __name__ == "__main__":
    main()
