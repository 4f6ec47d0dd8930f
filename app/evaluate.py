"""Measuring the lexicon and the classifier."""

from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from lexmine.configs.columns import Columns
from lexmine.configs.model import MODEL
from lexmine.configs.toml import merged, typed
from lexmine.core.errors import ConfigError, EmptyError, InputError
from lexmine.core.progress import log
from lexmine.core.records import Document
from lexmine.crawler import files
from lexmine.db import classifiers
from lexmine.db import evaluation as stored
from lexmine.db.lexicon import entries
from lexmine.db.status import holdings
from lexmine.lexicon import evaluation
from lexmine.lexicon.classifier import labels
from lexmine.lexicon.evaluation import FEWEST, Labelled
from lexmine.lexicon.lexicon import Lexicon
from lexmine.lexicon.loading import load
from lexmine.lexicon.measures import POLARITY, SUBJECTIVITY, Confusion, Evaluation, Trial, confusion
from lexmine.stages import train
from lexmine.stages.score import score
from lexmine.workspace import PathName, Workspace

HELD_OUT = 0.2
MOST_HELD_OUT = 4000


def evaluate(
    ws: Workspace,
    *,
    texts: PathName | None = None,
    lexicon: PathName | None = None,
    hold_out: bool | None = None,
    translations: PathName | None = None,
    translated: str | None = None,
    **columns: Any,
) -> Evaluation:
    if texts is not None and hold_out:
        raise ConfigError("Give labelled texts or hold reviews out, not both.")
    ours = list(entries(ws.db))
    if not ours:
        raise EmptyError(f"{ws.path} has no lexicon yet. `lexmine run` makes one.")
    columns, origins = merged({}, columns), Counter(str(entry.origin) for entry in ours)
    sources: Counter[str] = Counter()
    for each in holdings(ws.db):  # a report is handed on, so it shows no folders
        sources[Path(each.origin).name] += each.documents
    about = ws.path.name, ws.pack.lang, dict((+sources).most_common()), dict(origins.most_common())
    if translations or translated:
        if texts is None or lexicon is None:
            raise ConfigError(
                "To compare translations, give the file of originals, and with --lexicon a "
                "project or lexicon in the translations' language."
            )
        pairs = _paired(Path(texts), columns, Path(translations or texts), translated)
        kept = evaluation.preservation(pairs, Lexicon(ours, lang=ws.pack), Lexicon(lexicon))
        return Evaluation(*about, translations=kept)
    comparison = on_texts = None
    notes: list[str] = []
    if lexicon is not None:
        theirs = {entry.term: entry.polarity for entry in load(Path(lexicon))[0]}
        if not theirs:
            raise InputError(f"{lexicon} holds neither opinion terms nor labelled texts.")
        comparison = evaluation.compare(Path(lexicon).name, ours, theirs)
    on_labels = None if texts is None else _on_labels(ws, Path(texts), columns)
    if texts is not None:
        with suppress(*[InputError] * bool(on_labels)):  # the lexicon knows no such labels
            on_texts = _on_file(ws, Path(texts), columns, notes)
    if not (on_texts or on_labels) and (lexicon is None if hold_out is None else hold_out):
        on_texts = _on_held_out(ws, notes)
    if not (on_terms := evaluation.on_terms(ws.db, ws.pack)):
        notes.append(
            f"No terms were cross-validated: that takes {FEWEST} subjective and {FEWEST} "
            "objective terms in the corpus that have a label or a verdict."
        )
    return Evaluation(*about, on_terms, on_texts, comparison, notes, on_labels or _on_folds(ws))


def _on_file(ws: Workspace, path: Path, columns: dict[str, Any], notes: list[str]) -> Trial | None:
    classes, documents = _read(path, columns)
    texts = evaluation.labelled(documents)
    if len({side for _, side in texts}) < 2:
        raise InputError(
            f"{path} needs both {classes[0]} and {classes[1]} texts. Name the column of their "
            "labels with --label or --rating. If the file is a lexicon, give it with --lexicon."
        )
    trained = stored.trained_on(ws.db, _wordings(documents))
    seen = stored.held(ws.db, {text for text, _ in texts}) | trained
    untrained = evaluation.labelled(each for each in documents if each.full_text not in trained)
    unseen = [(text, side) for text, side in untrained if text not in seen]
    if seen:
        holder = "the project's corpus" + " or the classifier's file" * bool(trained)
        notes.append(
            f"{len(texts) - len(unseen):,} of the {len(texts):,} labelled texts in {path.name} "
            f"are left out, because {holder} holds the same text."
        )
    if len({side for _, side in unseen}) < 2:
        return None
    others = _classified(ws, unseen) if classes == POLARITY else {}
    name = f"the texts of {path.name}"
    return evaluation.on_texts(name, classes, unseen, ws.db, ws.pack, others, ws.job.workers)


def _on_held_out(ws: Workspace, notes: list[str]) -> Trial | None:
    sample = stored.sample(ws.db, HELD_OUT, MOST_HELD_OUT)
    texts = evaluation.labelled(sample.values())
    if not evaluation.enough(side for _, side in texts):
        notes.append(
            f"No reviews were held out: {HELD_OUT:.0%} of them would not give {FEWEST} "
            f"positive and {FEWEST} negative texts."
        )
        return None
    log.info("Fitting a copy of the project without %s of its reviews", f"{len(sample):,}")
    with TemporaryDirectory(prefix="lexmine-") as folder:
        path = Path(folder) / ws.path.name
        stored.copy_without(ws.db, path, sample.keys())
        with closing(Workspace(path, **ws.settings)) as copy:
            score(copy)
            _train_without(copy, _wordings(sample.values()), notes)
            parts = "the texts, pros and cons of " * (len(texts) > len(sample))
            name = f"{parts}{len(sample):,} reviews that were held out of the fit"
            others, workers = _classified(copy, texts), ws.job.workers
            return evaluation.on_texts(name, POLARITY, texts, copy.db, ws.pack, others, workers)


def _wordings(documents: Collection[Document]) -> set[str]:
    """Each review's parts, and the whole, as either may have been learnt."""
    parts = (text for text, _ in evaluation.labelled(documents))
    return {*parts, *(each.full_text for each in documents)}


def _train_without(copy: Workspace, held_out: set[str], notes: list[str]) -> None:
    if not _has_sides(copy):
        return
    classifiers.clear_model(copy.db)
    every = classifiers.texts(copy.db)
    texts, known = [each for each in every if each[0] not in held_out], {x for _, x in every}
    file, counts = classifiers.file(copy.db), Counter(label for _, label in texts)
    if not file or min(counts[label] for label in known) >= MODEL.classifier.fewest:
        with suppress(EmptyError), copy.running("train") as run:
            train.fit(copy, run, file, texts)
    if not _has_sides(copy):
        notes.append("The classifier is not shown: too few texts are left to train it again.")


def _has_sides(ws: Workspace) -> bool:
    training = classifiers.training(ws.db)
    return training is not None and any(labels.sides([*training.texts]))


def _classified(ws: Workspace, texts: Labelled) -> dict[str, list[float]]:
    """The classifier's polarities, if the project has one that gives them."""
    if not _has_sides(ws):
        return {}
    from lexmine.lexicon.classifier.classifier import Classifier

    results = Classifier(ws.path).classify(text for text, _ in texts)
    return {"The classifier": [each.polarity or 0.0 for each in results]}


def _on_labels(ws: Workspace, path: Path, columns: dict[str, Any]) -> Confusion | None:
    """A classifier that learnt a file's labels, on new texts that have the same ones."""
    training = classifiers.training(ws.db)
    if not training or not classifiers.file(ws.db):
        return None
    from lexmine.lexicon.classifier.classifier import Classifier

    known = {label.casefold(): label for label in training.texts}
    read = labels.read(path, typed(columns, Columns, "The columns"))
    texts = [(text, known[label.casefold()]) for text, label in read if label.casefold() in known]
    seen = stored.trained_on(ws.db, {text for text, _ in texts})
    if training.method == "encoder":
        seen |= stored.held(ws.db, {text for text, _ in texts})
    if not (unseen := [each for each in texts if each[0] not in seen]):
        return None
    said = Classifier(ws.path).classify(text for text, _ in unseen)
    pairs = Counter((label, str(each.label)) for (_, label), each in zip(unseen, said, strict=True))
    name = f"the {len(unseen):,} texts of {path.name} that have one of its labels and are new to it"
    return confusion(name, [*training.texts], pairs)


def _on_folds(ws: Workspace) -> Confusion | None:
    """The same on its own file's texts, each judged by a fold that was fitted without it."""
    if not (training := classifiers.training(ws.db)) or not training.held_out:
        return None
    pairs = {(x, y): n for x, row in training.held_out.items() for y, n in row.items()}
    name = f"{sum(pairs.values()):,} texts of its file, in cross-validation"
    return confusion(name, [*training.texts], pairs)


def _paired(
    path: Path, columns: dict[str, Any], other: Path, column: str | None
) -> Iterable[tuple[str, str]]:
    """Each text with its translation, unless one of them is empty."""
    if column is None and path.resolve() == other.resolve():
        raise ConfigError("Name the column of translations with --translated.")
    alone = {"text": column, "title": "", "pros": "", "cons": "", "sheet": columns.get("sheet")}
    if path == other:
        columns = alone | {"text": None} | columns
    ours, theirs = _texts(path, columns), _texts(other, alone if column else {})
    if len(ours) != len(theirs):
        raise InputError(
            f"{path} has {len(ours):,} records and {other} has {len(theirs):,}. Each translation "
            "must stand in the same place as its original."
        )
    if not (pairs := [pair for pair in zip(ours, theirs, strict=True) if all(pair)]):
        raise InputError(f"No text of {path} has a translation.")
    return pairs


def _texts(path: Path, columns: dict[str, Any]) -> list[str]:
    named = typed(merged({"rating": "", "label": ""}, columns), Columns, "The columns")
    return [document.full_text for _, _, document in files.read_rows(path, named)]


def holds_texts(path: Path) -> bool:
    """Whether a file has a column of reviews, and so is no lexicon."""
    if files.file_type(path) == ".txt":
        return False
    try:
        return any(islice(files.read(path, Columns(rating="", label="")), 1))
    except InputError:
        return False


def _read(path: Path, columns: dict[str, Any]) -> tuple[tuple[str, str], list[Document]]:
    """Labels that the reader refuses as ratings may yet be `subjective` and `objective`."""
    try:
        return POLARITY, list(files.read(path, typed(columns, Columns, "The columns")))
    except InputError as error:
        if not any(f"'{kind}'" in str(error).lower() for kind in SUBJECTIVITY):
            raise
    kinds = {"high": SUBJECTIVITY[:1], "low": SUBJECTIVITY[1:], "pros": "", "cons": ""}
    return SUBJECTIVITY, list(files.read(path, typed(columns | kinds, Columns, "The columns")))
