"""Training the text classifier, and keeping it current."""

from contextlib import suppress
from os import fspath
from pathlib import Path
from typing import Any

from lexmine.configs.columns import Columns
from lexmine.configs.job import NO_ENCODER, anchored
from lexmine.configs.model import MODEL
from lexmine.configs.toml import merged, typed
from lexmine.core.errors import ConfigError, EmptyError, InputError
from lexmine.core.progress import log
from lexmine.core.workers import without_collector
from lexmine.db import classifiers, passages, settings
from lexmine.db.classifiers import LabelledFile
from lexmine.db.connection import transaction
from lexmine.db.runs import Run
from lexmine.lexicon.classifier import labels
from lexmine.miner.language import foreign
from lexmine.stages.add import fingerprint, plain
from lexmine.stages.mine import digest
from lexmine.stages.score import score
from lexmine.workspace import PathName, Workspace


def train(ws: Workspace, path: PathName | None = None, **columns: Any) -> Run:
    named = plain(typed(merged({}, columns), Columns, "The columns"))
    if named and path is None:
        raise ConfigError("Columns are named for a file of labelled texts, and none is given.")
    with ws.running("train") as run:
        file, texts = None, list[tuple[str, str]]()
        if path is not None:
            file, texts = _read(ws, anchored(fspath(path), Path.cwd()), named)
        with suppress(*[EmptyError] * bool(file)):  # a file needs no corpus beside it
            score(ws)
        fit(ws, run, file, texts)
    return run


def retrain(ws: Workspace, run: Run) -> None:
    """Fit the classifier again, if there is one and what it learns from has changed."""
    if not classifiers.exists(ws.db):
        return
    with ws.running("train"):
        file, texts = classifiers.file(ws.db), classifiers.texts(ws.db)
        if file and not Path(file.path).exists():
            log.info("%s is gone. The classifier keeps its texts.", file.path)
        elif file and fingerprint(Path(file.path)) != file.fingerprint:
            with ws.trying(run):
                file, texts = _read(ws, file.path, file.columns)
        with ws.trying(run):
            fit(ws, run, file, texts)


def remove(ws: Workspace) -> Run:
    with ws.running("train") as run, transaction(ws.db):
        if not classifiers.remove(ws.db):
            raise EmptyError(f"{ws.path} has no classifier.")
    return run


@without_collector()
def fit(ws: Workspace, run: Run, file: LabelledFile | None, texts: list[tuple[str, str]]) -> None:
    """Fit to a file's texts, or else to the project's, unless that has been done."""
    other = foreign([text for text, _ in texts[:50]], ws.pack)
    encoder = ws.job.score.encoder if other else None
    if file and encoder == NO_ENCODER:
        raise InputError(
            f"Most texts of {file.path} seem to be in '{other}'. Carrying their labels to "
            f"'{ws.pack.lang}' takes an encoder, and the project has none."
        )
    corpus = (passages.extent(ws.db), settings.get(ws.db, "tokenised")) * bool(other or not file)
    constants = [vars(each) for each in (MODEL.classifier, MODEL.self_training, MODEL.projection)]
    polarities = classifiers.polarities(ws.db)
    state = digest(texts, corpus, polarities, encoder, constants)
    if classifiers.state(ws.db) == state:
        classifiers.put_file(ws.db, file)
        return
    from lexmine.lexicon.classifier import training
    from lexmine.lexicon.classifier.features import Extractor

    log.info("Training the classifier")
    extract = Extractor(polarities, ws.pack, ws.job.workers)
    if encoder:
        model, how = training.through_encoder(ws.db, extract, texts, encoder)
    elif file:
        model, how = training.on_texts(extract, texts)
    else:
        model, how = training.on_project(ws.db, extract)
    with transaction(ws.db):
        classifiers.put(ws.db, state, how, model.save(), texts)
        classifiers.put_file(ws.db, file)
    run.counts["trained texts"] = sum(how.texts.values())


def _read(
    ws: Workspace, path: str, columns: dict[str, Any]
) -> tuple[LabelledFile, list[tuple[str, str]]]:
    file = LabelledFile(path, columns, fingerprint(Path(path)))
    return file, labels.training_texts(Path(path), typed(columns, Columns, "The columns"))
