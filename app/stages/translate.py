"""Translating another language's lexicon, and checking it against the corpus."""

from pathlib import Path

from lexmine.core.errors import InputError
from lexmine.db import translations
from lexmine.db.runs import Run
from lexmine.stages.score import score
from lexmine.workspace import PathName, Workspace


def translate(
    ws: Workspace,
    lexicon: PathName,
    dictionary: PathName,
    *,
    source_wordnet: PathName | None = None,
    format: str | None = None,
) -> Run:
    from lexmine.lexicon import dictionaries, formats

    files = str(Path(lexicon).resolve()), str(Path(dictionary).resolve())
    with ws.running("translate") as run:
        entries = formats.read(lexicon, format)
        polarity = {e.term: e.polarity for e in entries if e.decision == "subjective"}
        pairs = dictionaries.translations(
            polarity, Path(dictionary), Path(source_wordnet) if source_wordnet else None
        )
        if not pairs:
            raise InputError(
                f"{dictionary} translates none of the {len(polarity):,} subjective terms of "
                f"{lexicon}. Is it a dictionary of that language?"
            )
        rows = ((term, source, polarity[source]) for source, term in pairs)
        translations.replace(ws.db, *files, rows)
        score(ws)
        run.counts.update({"source terms": len(polarity), "translated terms": len(dict(pairs))})
        run.counts.update(translations.survival(ws.db, *files))
    return run
