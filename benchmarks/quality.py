"""The lexicon's quality against outside answer keys.

    python benchmarks/quality.py figures DATA films.db en-films    beside the published methods
    python benchmarks/quality.py evidence DATA films.db en-films   without each kind of evidence
    python benchmarks/quality.py halves DATA films.db en-films     two random halves, compared

The project is built if it does not exist, and is otherwise not changed. keys.py describes DATA.
"""

import argparse
import json
import random
from pathlib import Path
from statistics import correlation
from tempfile import TemporaryDirectory

import baselines
from keys import SIGNS, accuracy, auc, copied, f1, idioms_and_phrases, read_keys, records, untaught
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from lexmine import Lexicon, Project
from lexmine.scoring.evidence import EVIDENCE

CLASSES = ("subjective", "objective")


def show(what: str, **values: float) -> None:
    print(what, *(f"{name} {value:.1f}" for name, value in values.items()), sep="\t", flush=True)


def figures(data: Path, db: Path, name: str) -> None:
    keys, project = read_keys(data, name), Project(db)
    seeds, walked = baselines.seed_pmi(project), baselines.sentprop(project)
    words = untaught(project, keys["word-polarity"], SIGNS)
    show(
        "word polarity AUC",
        lexmine=auc(words, lambda e: e.polarity),
        seed_pmi=auc(words, lambda e: seeds.get(e.term, 0)),
        sentprop=auc(words, lambda e: walked.get(e.term, 0)),
    )
    if keys["word-subjectivity"]:
        markers = baselines.marker_svm(project)
        words = untaught(project, keys["word-subjectivity"], CLASSES)
        ours = f1(words, lambda e: e.subjectivity >= 0.5)
        show(
            "subjectivity F1",
            lexmine=ours,
            marker_svm=f1(words, lambda e: markers.get(e.term, False)),
        )
    if keys["phrases"]:
        phrases = untaught(project, keys["phrases"], SIGNS)
        show("phrase polarity AUC", lexmine=auc(phrases, lambda e: e.polarity))
        recall, precision = idioms_and_phrases(project.entries(), keys)
        show("default export", idiom_recall=recall, phrase_precision=precision)
    lexicon = Lexicon(db)
    show("review accuracy", apply=accuracy(data, name, lambda text: lexicon.score(text).polarity))
    if project.pack.vader:
        vader = SentimentIntensityAnalyzer()
        stock = accuracy(data, name, lambda text: vader.polarity_scores(text)["compound"])
        with TemporaryDirectory() as folder:
            project.export(path := Path(folder, "vader.txt"), format="vader")
            vader.lexicon.update(SentimentIntensityAnalyzer(str(path)).lexicon)
        enriched = accuracy(data, name, lambda text: vader.polarity_scores(text)["compound"])
        show("review accuracy", stock_vader=stock, vader_with_export=enriched)


def evidence(data: Path, db: Path, name: str) -> None:
    """Each row leaves one kind out of all, with the encoder and then without it."""
    keys = read_keys(data, name)
    kinds = [name for name, kind in EVIDENCE.items() if kind.optional and name != "thesaurus"]
    for encoder in (None, "none"):
        for left_out in ("nothing", *kinds):
            score = {"encoder": encoder, "evidence": [kind for kind in kinds if kind != left_out]}
            with copied(db, score=score) as project:
                project.score()
                polar = untaught(project, keys["word-polarity"], SIGNS)
                words = untaught(project, keys["word-subjectivity"], CLASSES)
                values = {
                    "polarity_auc": auc(polar, lambda e: e.polarity),
                    "subjectivity_f1": f1(words, lambda e: e.subjectivity >= 0.5),
                }
                if keys["idioms"]:
                    found = idioms_and_phrases(project.entries(), keys)
                    values |= dict(zip(("idiom_recall", "phrase_precision"), found, strict=True))
                show(f"{'no encoder' if encoder else 'encoder'}, without {left_out}", **values)


def halves(data: Path, db: Path, name: str) -> None:
    reviews = list(records(data / "corpora" / f"{name}.jsonl.gz"))
    random.Random(0).shuffle(reviews)
    exports, scored = [], []
    for half in (reviews[::2], reviews[1::2]):
        with (
            TemporaryDirectory() as folder,
            Project(Path(folder, db.name), lang=name[:2]) as project,
        ):
            (path := Path(folder, "half.jsonl")).write_text("\n".join(map(json.dumps, half)))
            project.run(path)
            exports.append({e.term: e for e in project.entries() if e.origin == "mined"})
            scored.append({e.term for e in project.entries(everything=True)})
    first, second = exports
    both, either = sorted(first.keys() & second.keys()), first.keys() | second.keys()
    size = (len(first) + len(second)) / 2
    shared = (len(first.keys() & scored[1]) + len(second.keys() & scored[0])) / 2
    show(
        f"mined entries, {len(either):,} in all",
        in_the_other_half=100 * len(both) / size,
        if_it_scored_them=100 * len(both) / shared,
        same_polarity=100
        * sum(first[t].polarity * second[t].polarity > 0 for t in both)
        / len(both),
        weight_correlation=100 * correlation(*([half[t].weight for t in both] for half in exports)),
    )


def main() -> None:
    benchmarks = {"figures": figures, "evidence": evidence, "halves": halves}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=benchmarks)
    parser.add_argument("data", type=Path)
    parser.add_argument("db", type=Path)
    parser.add_argument("name")
    options = parser.parse_args()
    if not options.db.exists() and options.benchmark != "halves":
        with Project(options.db, lang=options.name[:2]) as project:
            project.run(options.data / "corpora" / f"{options.name}.jsonl.gz")
    benchmarks[options.benchmark](options.data, options.db, options.name)


if __name__ == "__main__":
    main()
