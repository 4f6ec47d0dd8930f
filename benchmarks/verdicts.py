"""What 200 verdicts gain, least certain first against random, with an answer key as the reviewer.

    python benchmarks/verdicts.py DATA employers.db en-employers

DATA holds `gold/NAME.tsv`, with `task`, `term` and `label`. The project, which must be scored, is
copied and not changed. For each seed the key's terms are halved: the reviewer is asked about one
half, and quality is measured on the other.
"""

import argparse
import random
from collections.abc import Callable
from pathlib import Path
from statistics import mean

from keys import SIGNS, Key, copied, read_keys
from sklearn.metrics import f1_score, roc_auc_score

from lexmine import Entry, Project

Order = Callable[[list[str], random.Random], list[str]]

ORDERS: dict[str, Order] = {
    "least certain": lambda queue, _: queue,
    "random": lambda queue, chance: chance.sample(queue, len(queue)),
}


def waiting(project: Project) -> dict[str, Entry]:
    """Every term that was told no answer, least certain first."""
    return {entry.term: entry for entry in project.queue("uncertain", limit=10**9)}


def review(
    project: Project, pool: Key, signs: Key, order: Order, options: argparse.Namespace, seed: int
) -> None:
    """Judge terms in rounds, and score again after each."""
    chance = random.Random(seed)
    for _ in range(options.rounds):
        queue = waiting(project)
        asked = order([term for term in queue if term in pool], chance)
        for term in asked[: options.verdicts // options.rounds]:
            if pool[term] == "objective":
                project.judge(term, "objective")
            elif term in signs:
                project.judge(term, "subjective", SIGNS[signs[term]] * 0.7)
            else:
                project.judge(term, "subjective")
        project.score()


def quality(entries: dict[str, Entry], terms: set[str], key: Key, signs: Key) -> list[float]:
    """The mean F1 of subjective and objective, the AUC of subjectivity, and that of polarity."""
    judged, polar = sorted(terms & key.keys()), sorted(terms & signs.keys())
    truth = [key[term] == "subjective" for term in judged]
    said = [entries[term].subjectivity for term in judged]
    return [
        f1_score(truth, [value >= 0.5 for value in said], average="macro"),
        roc_auc_score(truth, said),
        roc_auc_score([SIGNS[signs[t]] for t in polar], [entries[t].polarity for t in polar]),
    ]


def trial(options: argparse.Namespace, key: Key, signs: Key, seed: int) -> dict[str, list[float]]:
    asked = random.Random(seed).sample(sorted(key), len(key) // 2)
    pool = {term: key[term] for term in asked}
    with Project(options.db) as original:
        results = {"no verdicts": waiting(original)}
    for name, order in ORDERS.items():
        with copied(options.db) as project:
            review(project, pool, signs, order, options, seed)
            results[name] = waiting(project)
    others = set.intersection(*map(set, results.values())) - pool.keys()
    return {name: quality(entries, others, key, signs) for name, entries in results.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("db", type=Path)
    parser.add_argument("name")
    parser.add_argument("--verdicts", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--seeds", type=int, default=3)
    options = parser.parse_args()
    keys = read_keys(options.data, options.name)
    signs = {term: label for term, label in keys["word-polarity"].items() if label in SIGNS}
    trials = [trial(options, keys["word-subjectivity"], signs, s) for s in range(options.seeds)]
    print("order\tsubjectivity F1\tsubjectivity AUC\tpolarity AUC")
    for name in trials[0]:
        columns = zip(*(each[name] for each in trials), strict=True)
        print(name, *(f"{mean(c):.1%} ({min(c):.1%} to {max(c):.1%})" for c in columns), sep="\t")


if __name__ == "__main__":
    main()
