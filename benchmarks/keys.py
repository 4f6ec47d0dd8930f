"""Answer keys and unseen reviews, and the measures that the benchmarks take against them.

DATA holds `corpora/NAME.jsonl.gz`, `corpora/NAME.test.jsonl.gz` (`text`, `label`) and
`gold/NAME.tsv` (`task`, `term`, `label`).
"""

import csv
import gzip
import json
import re
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sklearn.metrics import balanced_accuracy_score, f1_score, roc_auc_score

from lexmine import Entry, Project

Key = dict[str, str]
SIGNS = {"positive": 1, "negative": -1}


def records(path: Path) -> Iterator[dict[str, Any]]:
    with gzip.open(path) as file:
        yield from map(json.loads, file)


def read_keys(data: Path, name: str) -> dict[str, Key]:
    keys: dict[str, Key] = defaultdict(dict)
    with (data / "gold" / f"{name}.tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            keys[row["task"]][row["term"]] = row["label"]
    return keys


@contextmanager
def copied(db: Path, **settings: Any) -> Iterator[Project]:
    """A copy of a project, to change freely."""
    with TemporaryDirectory() as folder, Project(db) as original:
        with closing(sqlite3.connect(path := Path(folder, db.name))) as copy:
            original.db.backup(copy)
        with Project(path, **settings) as project:
            yield project


def untaught(project: Project, key: Key, classes: Iterable[str]) -> list[tuple[Entry, str]]:
    """The key's terms of these classes whose answer the project was not given."""
    terms = [term for term, label in key.items() if label in classes]
    pairs = zip(project.rate(terms), (key[term] for term in terms), strict=True)
    return [(entry, label) for entry, label in pairs if entry.origin in ("mined", "unseen")]


def auc(pairs: list[tuple[Entry, str]], polarity: Callable[[Entry], float]) -> float:
    truth = [SIGNS[label] for _, label in pairs]
    return 100 * roc_auc_score(truth, [polarity(entry) for entry, _ in pairs])


def f1(pairs: list[tuple[Entry, str]], subjective: Callable[[Entry], bool]) -> float:
    truth = [label == "subjective" for _, label in pairs]
    return 100 * f1_score(truth, [subjective(entry) for entry, _ in pairs], average="macro")


def accuracy(data: Path, name: str, score: Callable[[str], float]) -> float:
    reviews = list(records(data / "corpora" / f"{name}.test.jsonl.gz"))
    truth = [review["label"] == "positive" for review in reviews]
    return 100 * balanced_accuracy_score(truth, [score(review["text"]) > 0 for review in reviews])


def idioms_and_phrases(entries: Iterable[Entry], keys: Mapping[str, Key]) -> tuple[float, float]:
    """Recall of the polar idioms, and precision on the exported phrases that people rated.

    An opinion word, degree word or negator with one word after it is too easy, and does not count.
    """
    exported = {_bare(entry.term): entry for entry in entries}
    idioms = {_bare(term): label for term, label in keys["idioms"].items()}
    words = keys["word-subjectivity"] | keys["word-polarity"]
    easy = {word for word, label in words.items() if label != "objective"}
    easy |= {"very", "so", "too", "really", "quite", "pretty", "rather", "more", "most", "less"}
    easy |= {"not", "no", "never"}
    rated = {
        term: label
        for term, label in keys["phrases"].items()
        if term == _bare(term) and (term.count(" ") > 1 or term.split()[0] not in easy)
    }

    def right(term: str, label: str) -> bool:
        return term in exported and exported[term].polarity * SIGNS.get(label, 0) > 0

    def open_question(term: str) -> bool:
        return term not in exported or exported[term].origin == "mined"

    found = [right(t, label) for t, label in idioms.items() if label in SIGNS and open_question(t)]
    agreed = [
        right(term, label)
        for term, label in (rated | idioms).items()
        if " " in term and term in exported and open_question(term)
    ]
    return 100 * sum(found) / len(found), 100 * sum(agreed) / max(len(agreed), 200)


def _bare(term: str) -> str:
    return re.sub(r"^(an?|the) ", "", term.lower())
