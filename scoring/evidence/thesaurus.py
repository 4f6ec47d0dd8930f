"""Scores spread along synonyms and reverse at antonyms (Esuli & Sebastiani 2006; Kim & Hovy 2006).

They fade at each step, so only what stays close to the corpus's terms gets a value.
"""

from collections.abc import Iterable

from scipy import sparse

from lexmine.configs.model import MODEL
from lexmine.core.arrays import Floats
from lexmine.db.scores import Related
from lexmine.scoring import graph
from lexmine.scoring.features import Counts, Evidence, FeatureContext, Features, ThesaurusGraph
from lexmine.scoring.terms import Terms


def build(terms: Terms, links: Iterable[tuple[str, str, float]]) -> ThesaurusGraph | None:
    number = dict(terms.number)
    rows = [
        (number.setdefault(a, len(number)), number.setdefault(b, len(number)), strength)
        for a, b, strength in links
        if a != b
    ]
    if not rows:
        return None
    first, second, strengths = zip(*rows, strict=True)
    matrix = sparse.csr_array((strengths, (first, second)), (len(number),) * 2)
    return ThesaurusGraph(list(number), sparse.csr_array(matrix + matrix.T))


def spread(thesaurus: ThesaurusGraph, context: FeatureContext) -> tuple[Floats, Floats]:
    return graph.spread(thesaurus.links, context.predictions, MODEL.windows.thesaurus)


def other_words(context: FeatureContext) -> list[Related]:
    """The subjectivity and polarity that reach the thesaurus's words which are no terms."""
    if not context.thesaurus:
        return []
    reached = zip(context.thesaurus.words, *spread(context.thesaurus, context), strict=True)
    return [(w, round(s, 3), round(p, 3)) for w, s, p in list(reached)[len(context.terms) :] if s]


def features(counts: Counts, context: FeatureContext) -> Features:
    if context.thesaurus:
        subjective, polarity = spread(context.thesaurus, context)
        size = len(context.terms)
        yield from graph.features("thesaurus", subjective[:size], polarity[:size])


EVIDENCE = Evidence(needs="predictions", gives=graph.gives("thesaurus"), features=features)
