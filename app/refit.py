"""Refit the shipped model: `python -m lexmine.refit CORPORA WORK`.

CORPORA holds a file of reviews for each labelled domain of configs/domains, named after it. A
project for each is kept in the folder WORK, so that a second refit is quicker.
"""

import gzip
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import click
import numpy as np

from lexmine.configs.annotations import domains
from lexmine.configs.job import ENCODER
from lexmine.configs.model import FITTED, MODEL
from lexmine.miner.corpus import Corpus
from lexmine.scoring.decisions import BARS
from lexmine.scoring.description import Described
from lexmine.scoring.embedder import embed
from lexmine.scoring.encoders.encoder import Encoder
from lexmine.scoring.labels import project_labels
from lexmine.scoring.models import training
from lexmine.scoring.models.term_model import phrase_features
from lexmine.scoring.models.training import Domain
from lexmine.stages.add import add
from lexmine.stages.mine import update_candidates
from lexmine.stages.score import resources_of
from lexmine.workspace import Workspace

FOLDER = click.Path(file_okay=False, path_type=Path)


def described(name: str, corpus_file: Path, project: Path) -> Domain:
    """A labelled corpus as a user's new domain would be described: without its own labels."""
    with closing(Workspace(project, lang=name.partition("-")[0])) as ws:
        add(ws, corpus_file)
        with ws.recorded("mine"), ws.workers() as workers:
            corpus = update_candidates(ws, workers).corpus or Corpus(ws.db, ws.pack)
            others = [domain for domain in domains(ws.pack.lang) if domain != name]
            resources = replace(resources_of(ws, {}), domains=others)
            labels = project_labels(ws.db, ws.pack)
            found = Described.of(ws.db, corpus, Encoder(ws.db, ENCODER), labels, resources, workers)
            chosen = found.terms.is_labelled.copy()
            chosen[list(training.annotated_terms(found.terms, name))] = True
            phrases = embed(found.embedder, found.terms, chosen & found.terms.is_phrase)
    return Domain(name, found.terms, found.extracted.features, found.words, phrases)


def opening(corpus_file: Path, target: Path) -> Path | None:
    """The first lines of a large corpus, from which the model learns what small ones are like."""
    with gzip.open(corpus_file) as file:
        lines, is_large = file.readlines(MODEL.svm.small), bool(file.read(2 * MODEL.svm.small))
    if is_large and not target.exists():
        target.write_bytes(b"".join(lines))
    return target if is_large else None


def report_held_out(domain: Domain, every: list[Domain]) -> None:
    """Print how well a model that is fitted to the other domains finds this one's entries."""
    from sklearn.metrics import average_precision_score, precision_recall_fscore_support

    model, truth = (
        training.fit([d for d in every if d.name != domain.name]),
        domain.targets()["entry"],
    )
    words, _ = model.predict_group("words", domain.features, domain.words, {})
    features = domain.features | phrase_features(domain.terms, domain.features, domain.words, words)
    phrases, _ = model.predict_group("phrases", features, domain.phrases, {})
    for group, said, bar in (("words", words, BARS.word), ("phrases", phrases, BARS.entry)):
        known = np.isfinite(truth) & getattr(domain, group).chosen
        y, p = truth[known], said["entry"][known]
        precision, recall, *_ = precision_recall_fscore_support(y, p >= bar, average="binary")
        click.echo(
            f"{domain.name}\t{group}\taverage precision {average_precision_score(y, p):.1%}"
            f"\tprecision {precision:.1%}\trecall {recall:.1%}"
        )


@click.command(help=__doc__)
@click.argument("corpora", type=FOLDER)
@click.argument("work", type=FOLDER)
@click.option("--output", type=FOLDER, default=FITTED, help="[default: the package's own]")
@click.option(
    "--hold-out",
    multiple=True,
    type=click.Choice(domains()),
    help="Measure on this domain a model fitted to the others, and save nothing.",
)
def refit(corpora: Path, work: Path, output: Path, hold_out: tuple[str, ...]) -> None:
    work.mkdir(parents=True, exist_ok=True)
    every = []
    for name in domains():
        every.append(described(name, file := corpora / f"{name}.jsonl.gz", work / f"{name}.db"))
        if name.startswith("en-") and (small := opening(file, work / f"{name}.jsonl")):
            every.append(described(name, small, work / f"{name}-small.db"))
    for domain in every:
        if domain.name in hold_out:
            report_held_out(domain, every)
    if not hold_out:
        training.fit(every).save(output)


if __name__ == "__main__":
    refit()
