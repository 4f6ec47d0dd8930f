"""Beliefs spread along synonyms and reverse at antonyms (Esuli & Sebastiani 2006; Kim & Hovy 2006).

They fade at each step, so only what stays close to the corpus's terms gets a value.
"""

from collections.abc import Iterable, Iterator

from scipy import sparse

from lexmine.core.arrays import Floats
from lexmine.scoring import graph
from lexmine.scoring.features import Counts, Feature, FeatureContext, Thesaurus
from lexmine.scoring.terms import Terms

STEPS = 3


def build(terms: Terms, links: Iterable[tuple[str, str, float]]) -> Thesaurus | None:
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
    return Thesaurus(list(number), sparse.csr_array(matrix + matrix.T))


def spread(thesaurus: Thesaurus, context: FeatureContext) -> tuple[Floats, Floats]:
    return graph.spread(thesaurus.links, context.prediction, STEPS)


def weigh(counts: Counts, context: FeatureContext) -> Iterator[Feature]:
    if context.thesaurus:
        subjective, polarity = spread(context.thesaurus, context)
        size = len(context.terms)
        yield from graph.features("thesaurus", subjective[:size], polarity[:size])
