"""Measuring the lexicon."""

from collections import Counter
from contextlib import closing
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from lexmine.configs.columns import Columns
from lexmine.configs.toml import merged, typed
from lexmine.core.errors import ConfigError, EmptyError, InputError
from lexmine.core.progress import log
from lexmine.crawler import files
from lexmine.db import evaluation as stored
from lexmine.db.lexicon import entries
from lexmine.lexicon import evaluation
from lexmine.lexicon.evaluation import FEWEST, Labelled
from lexmine.lexicon.loading import load
from lexmine.lexicon.measures import POLARITY, SUBJECTIVITY, Evaluation, Trial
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
    **columns: Any,
) -> Evaluation:
    if texts is not None and hold_out:
        raise ConfigError("Give labelled texts or hold reviews out, not both.")
    ours = list(entries(ws.db))
    if not ours:
        raise EmptyError(f"{ws.path} has no lexicon yet. `lexmine run` makes one.")
    comparison = on_texts = None
    notes: list[str] = []
    if lexicon is not None:
        theirs = {entry.term: entry.polarity for entry in load(Path(lexicon))[0]}
        if not theirs:
            raise InputError(f"{lexicon} holds neither opinion terms nor labelled texts.")
        comparison = evaluation.compare(Path(lexicon).name, ours, theirs)
    if texts is not None:
        on_texts = _on_file(ws, Path(texts), merged({}, columns), notes)
    if on_texts is None and (lexicon is None if hold_out is None else hold_out):
        on_texts = _on_held_out(ws, notes)
    if not (on_terms := evaluation.on_terms(ws.db, ws.pack)):
        notes.append(
            f"No terms were cross-validated: that takes {FEWEST} subjective and {FEWEST} "
            "objective terms in the corpus that have a label or a verdict."
        )
    sources: Counter[str] = Counter()
    for origin, count in stored.origins(ws.db).items():
        sources[Path(origin).name] += count  # a report is handed on, so it shows no folders
    origins = dict(Counter(str(entry.origin) for entry in ours).most_common())
    about = ws.path.name, ws.pack.lang, dict(sources.most_common()), origins
    return Evaluation(*about, on_terms, on_texts, comparison, notes)


def _on_file(ws: Workspace, path: Path, columns: dict[str, Any], notes: list[str]) -> Trial | None:
    classes, texts = _read(path, columns)
    if len({side for _, side in texts}) < 2:
        raise InputError(
            f"{path} needs both {classes[0]} and {classes[1]} texts. Name the column of their "
            "labels with --label or --rating. If the file is a lexicon, give it with --lexicon."
        )
    seen = stored.held(ws.db, {text for text, _ in texts})
    unseen = [(text, side) for text, side in texts if text not in seen]
    if seen:
        notes.append(
            f"{len(texts) - len(unseen):,} of the {len(texts):,} labelled texts in {path.name} "
            "are left out, because the project's corpus holds the same text."
        )
    if len({side for _, side in unseen}) < 2:
        return None
    return evaluation.on_texts(f"the texts of {path.name}", classes, unseen, ws.db, ws.pack)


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
            parts = "the texts, pros and cons of " * (len(texts) > len(sample))
            name = f"{parts}{len(sample):,} reviews that were held out of the fit"
            return evaluation.on_texts(name, POLARITY, texts, copy.db, ws.pack)


def holds_texts(path: Path) -> bool:
    """Whether a file has a column of reviews, and so is no lexicon."""
    if files.file_type(path) == ".txt":
        return False
    try:
        return any(islice(files.read(path, Columns(rating="", label="")), 1))
    except InputError:
        return False


def _read(path: Path, columns: dict[str, Any]) -> tuple[tuple[str, str], Labelled]:
    """Labels that the reader refuses as ratings may yet be `subjective` and `objective`."""
    try:
        return POLARITY, evaluation.labelled(
            files.read(path, typed(columns, Columns, "The columns"))
        )
    except InputError as error:
        if not any(f"'{kind}'" in str(error).lower() for kind in SUBJECTIVITY):
            raise
    labels = {"high": SUBJECTIVITY[:1], "low": SUBJECTIVITY[1:], "pros": "", "cons": ""}
    named = typed(columns | labels, Columns, "The columns")
    return SUBJECTIVITY, evaluation.labelled(files.read(path, named))
