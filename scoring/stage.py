"""The second half of `score`: from described candidates and verdicts to the lexicon's rows."""

from collections.abc import Sequence

import numpy as np

from lexmine.core.classes import Class
from lexmine.core.progress import progress
from lexmine.core.records import Entry
from lexmine.db.scores import ScoreRow
from lexmine.scoring import publishing
from lexmine.scoring.description import Described
from lexmine.scoring.labels import stock_words
from lexmine.scoring.models.term_model import TermModel
from lexmine.scoring.terms import Excluded
from lexmine.scoring.uses import RatedTexts


def score(
    described: Described, verdicts: Sequence[Entry], excluded: Excluded, rated: RatedTexts
) -> tuple[list[ScoreRow], list[str]]:
    """The rows, and the names of the features in their evidence."""
    terms, embedder, extracted = described.terms, described.embedder, described.extracted
    judged = {terms.number[each.term]: each for each in verdicts if each.term in terms.number}
    function_words = ~terms.is_phrase & (terms.tokens_in(Class.WORD) == 0) & ~terms.is_labelled
    barred = dict.fromkeys(np.flatnonzero(function_words).tolist(), "function word") | {
        i: "excluded by the job" for i, c in enumerate(terms.candidates) if c.forms in excluded
    }

    with progress("Scoring"):
        model = TermModel.load()
        prediction = model.predict(terms, extracted.features, described.words, embedder, judged)
        rows = publishing.rows(
            terms,
            prediction,
            extracted.documents,
            verdicts=judged,
            stock=stock_words(terms.pack),
            barred=barred,
            rated=rated,
        )
        return list(rows), list(publishing.evidence_shown(terms, prediction))
