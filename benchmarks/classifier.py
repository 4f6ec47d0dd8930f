"""The classifier beside TF-IDF with logistic regression: accuracy, and CPU seconds of training.

    python benchmarks/classifier.py films.db en-films.test.jsonl.gz

The project is one with ratings. The test file holds `text` and `label`, in JSON Lines.
Both run in one process, whose CPU time is thus the whole.
"""

import argparse
import json
import shutil
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import balanced_accuracy_score
from sklearn.pipeline import make_pipeline

from lexmine import Project
from lexmine.core.files import read_lines
from lexmine.core.records import HIGH, LOW

RATED = f"""SELECT body, iif(share >= {HIGH}, 'positive', 'negative') FROM documents
WHERE share >= {HIGH} OR share <= {LOW}"""


def ours(project: Project, texts: list[str]) -> tuple[float, list[str | None]]:
    began = time.process_time()
    project.train()
    spent = time.process_time() - began
    return spent, [each.label for each in project.classifier().classify(texts)]


def tf_idf(project: Project, texts: list[str]) -> tuple[float, list[str | None]]:
    """Of words and pairs, or where words are not spaced, of one to three characters."""
    began, spaced = time.process_time(), project.pack.spaced
    ngrams = {"ngram_range": (1, 2)} if spaced else {"ngram_range": (1, 3), "analyzer": "char"}
    model = make_pipeline(
        TfidfVectorizer(**ngrams, min_df=2, sublinear_tf=True),
        LogisticRegression(C=10, class_weight="balanced"),
    ).fit(*zip(*project.db.execute(RATED), strict=True))
    return time.process_time() - began, model.predict(texts).tolist()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path)
    parser.add_argument("test", type=Path)
    args = parser.parse_args()
    rows = [json.loads(line) for line in read_lines(args.test)]
    with (
        TemporaryDirectory() as folder,
        Project(shutil.copy(args.project, Path(folder) / "copy.db"), workers=1) as project,
    ):
        project.score()
        for method in (ours, tf_idf):
            seconds, said = method(project, [row["text"] for row in rows])
            accuracy = balanced_accuracy_score([row["label"] for row in rows], said)
            print(f"{method.__name__:8} {accuracy:6.1%} {seconds:6.1f} s")


if __name__ == "__main__":
    main()
