"""What 300 verdicts on phrases gain, in the queue's order and at random, with a key as reviewer.

    python benchmarks/verdicts.py DATA films.db en-films

DATA holds `entries/NAME.tsv`, a weighted sample of candidates with `term`, `label` and `weight`.
For each seed the key is halved: the reviewer is asked about one half, and the other half measures
recall at the precision that the default export has with no verdicts. The project must be scored.
"""

import argparse
import csv
from contextlib import closing
from pathlib import Path

import numpy as np
from keys import SIGNS

from lexmine import Entry
from lexmine.scoring.decisions import BARS
from lexmine.scoring.description import Described
from lexmine.scoring.embedder import embed
from lexmine.scoring.encoders.encoder import Encoder
from lexmine.scoring.labels import project_labels
from lexmine.scoring.models.term_model import TermModel, phrase_features
from lexmine.workspace import Workspace


def verdict(sign: float) -> Entry:
    said = ("subjective", "opinion") if sign else ("objective", "")
    return Entry("", "", "", 0, abs(sign), said[0], 0.6 * sign, 0.6 * sign, "verdict", kind=said[1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("db", type=Path)
    parser.add_argument("name")
    parser.add_argument("--verdicts", type=int, default=300)
    parser.add_argument("--seeds", type=int, default=8)
    options = parser.parse_args()
    with (options.data / "entries" / f"{options.name}.tsv").open(encoding="utf-8") as file:
        key = {row["term"]: row for row in csv.DictReader(file, delimiter="\t")}
    with closing(Workspace(options.db)) as ws:
        encoder = Encoder.named(ws.db, ws.job.score.encoder)
        found = Described.stored(ws.db, encoder, project_labels(ws.db, ws.pack), ws.pack)
        terms = found.terms
        keyed = terms.among(key) & terms.is_phrase & ~terms.is_labelled
        phrases = embed(found.embedder, terms, keyed)
    model, features = TermModel.load(), found.extracted.features
    words, _ = model.predict_group("words", features, found.words, {})
    features |= phrase_features(terms, features, found.words, words)
    rows = [key.get(name, {"label": "", "weight": 0}) for name in terms.names]
    sign = np.array([SIGNS.get(row["label"], 0) for row in rows])
    weight = np.array([float(row["weight"]) for row in rows])

    def curve(outputs: dict, test: np.ndarray) -> tuple[np.ndarray, np.ndarray, int]:
        """Precision and recall down the ranking, and the place of the export's last phrase."""
        ranked = test[np.argsort(-outputs["entry"][test])]
        right = np.cumsum((weight * (sign == np.sign(outputs["polarity"])))[ranked])
        last = (outputs["entry"][test] >= BARS.entry).sum() - 1
        return right / np.cumsum(weight[ranked]), right / (weight * abs(sign))[test].sum(), last

    results: dict[str, list[tuple[float, ...]]] = {"none": [], "queue": [], "random": []}
    _, before = model.predict_group("phrases", features, phrases, {})
    for seed in range(options.seeds):
        rng = np.random.default_rng(seed)
        pool, test = np.array_split(rng.permutation(np.flatnonzero(keyed)), 2)
        precision, _, last = curve(before, test)
        wanted = precision[last]
        for order, trials in results.items():
            outputs, given = before, {}
            for _ in range(2 * (order != "none")):
                merit = rng.random(len(pool)) ** (1 / weight[pool])
                merit = outputs["gain"][pool] if order == "queue" else merit
                asked = [i for i in pool[np.argsort(-merit)].tolist() if i not in given]
                given |= {i: verdict(sign[i]) for i in asked[: options.verdicts // 2]}
                _, outputs = model.predict_group("phrases", features, phrases, given)
            precision, recall, last = curve(outputs, test)
            same = recall[precision >= wanted].max(initial=0)
            trials.append((same, precision[last], recall[last]))
    print("verdicts\trecall at the same precision\tthe export's precision\tits recall")
    for order, trials in results.items():
        print(order, *(f"{value:.1%}" for value in np.mean(trials, axis=0)), sep="\t")


if __name__ == "__main__":
    main()
