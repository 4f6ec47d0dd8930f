"""What a term looks like, and how firmly a phrase holds together, from what the miner counted."""

import numpy as np

from lexmine.configs.pack import Pack
from lexmine.core.classes import Class
from lexmine.core.records import Candidate
from lexmine.miner.variants import in_dictionary, is_inflected
from lexmine.scoring.features import Counts, Evidence, FeatureContext, Features

MINED = (
    *("frequency", "share_of_word", "cohesion", "enclosed", "capitals"),
    *("shape:share_of_corpus", "shape:share_of_variants"),
)
"""The features that only a term with counts has."""
HELD = {
    "words": (Class.WORD,),
    "negators": (Class.NEGATOR,),
    "degree_words": (Class.DEGREE,),
    "determiners": (Class.DETERMINER,),
    "prepositions": (Class.PREPOSITION, Class.PARTICLE),
    "pronouns": (Class.PRONOUN,),
    "auxiliaries": (Class.AUXILIARY,),
    "conjunctions": (Class.CONJUNCTION,),
    "adverbs": (Class.ADVERB, Class.NUMBER),
}


def features(counts: Counts, context: FeatureContext) -> Features:
    terms, found = context.terms, context.terms.candidates
    first = terms.token_classes[terms.first_token]
    last = terms.token_classes[terms.first_token + terms.length - 1]
    yield "shape:tokens", terms.length.clip(max=6).astype(float)
    for name, classes in HELD.items():
        yield f"shape:{name}", terms.tokens_in(*classes).clip(max=4).astype(float)
    yield "shape:opens_with_negator", (first == Class.NEGATOR).astype(float)
    yield "shape:opens_with_word", (first == Class.WORD).astype(float)
    yield "shape:ends_with_word", (last == Class.WORD).astype(float)
    yield "shape:hyphen", np.array(["-" in name for name in terms.names], float)
    known = [len(c.forms) > 1 or in_dictionary(c.forms[0], terms.pack) for c in found]
    yield "shape:in_dictionary", np.array(known, float)

    counted = np.where(terms.count > 0, 1, np.nan)
    count, pooled = terms.count.clip(min=1), terms.pooled(terms.count).clip(min=1)
    word_counts = np.where(
        terms.token_words >= 0, terms.count[terms.token_words], terms.count.max()
    )
    rarest = np.minimum.reduceat(word_counts, terms.first_token).clip(min=1)
    mined = (
        np.log(count).clip(max=8),
        np.log(pooled / rarest).clip(-9, 0),
        np.array([min(c.cohesion, 12) for c in found]),
        np.array([c.enclosed for c in found]),
        np.array([c.capitals and c.capitals * _may_be_name(c, terms.pack) for c in found], float),
        np.log(count / max(terms.count[~terms.is_phrase].sum(), 1)),
        np.log(count / pooled),
    )
    yield from ((name, values * counted) for name, values in zip(MINED, mined, strict=True))


def _may_be_name(candidate: Candidate, pack: Pack) -> bool:
    """Names are not inflected, so the capital of "Cancelled" marks none."""
    return len(candidate.forms) > 1 or not is_inflected(candidate.term, pack)


EVIDENCE = Evidence(
    needs="terms",
    gives={"shape:*": "shape", **dict.fromkeys(MINED[:5], "kind")},
    features=features,
    optional=False,
)
