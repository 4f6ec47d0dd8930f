"""Scoring terms that have no row in the lexicon, with the model that scores the candidates.

They have no counts, so the model goes by their vectors, their labels in other domains, the
thesaurus, and the stored evidence of the words within them. With none of these, it has no side.
"""

from collections.abc import Sequence

import numpy as np

from lexmine.configs.annotations import domains as labelled_domains
from lexmine.configs.model import MODEL
from lexmine.configs.pack import Pack
from lexmine.core.records import Candidate, Entry
from lexmine.db import lexicon, scores
from lexmine.db.connection import Database
from lexmine.miner.corpus import Corpus
from lexmine.miner.lemmas import lemma
from lexmine.scoring.decisions import decide
from lexmine.scoring.embedder import Embedder, embed
from lexmine.scoring.encoders.encoder import Encoder
from lexmine.scoring.evidence import EVIDENCE, domains
from lexmine.scoring.extraction import features_of
from lexmine.scoring.features import FeatureContext
from lexmine.scoring.models.term_model import TermModel
from lexmine.scoring.terms import Columns, Terms


def rate(db: Database, pack: Pack, encoder: Encoder | None, asked: Sequence[str]) -> list[Entry]:
    """An entry for each of some distinct terms."""
    forms = {term: pack.tokeniser.forms(term) or (term,) for term in asked}
    within = {form: (form,) for each in forms.values() if len(each) > 1 for form in each}
    terms = Terms([Candidate(*pair, "list") for pair in (forms | within).items()], {}, pack)
    embedder = Embedder.stored(db, encoder)
    others = labelled_domains(pack.lang)
    context = FeatureContext(terms, others, annotated := domains.annotated(terms, others))
    features, words = _features(db, context), embed(embedder, terms, ~terms.is_phrase)
    prediction = TermModel.load().predict(terms, features, words, embedder)
    known = np.isfinite(features.get("corpus:polarity", np.nan)) | (annotated["labels"] > 0)
    known |= embedder is not None
    blank = np.add.reduceat(known[terms.token_words], terms.first_token) == 0
    prediction.outputs["subjective"][blank], prediction.outputs["meaning"][blank] = 0.5, 0
    prediction.outputs["entry"][blank] = 0
    nothing = np.zeros(len(terms))
    decided = decide(terms, prediction, nothing, nothing > 0)
    numbers = np.column_stack([decided.subjectivity, decided.polarity]).astype(float).round(3) + 0.0
    counts = Corpus(db, pack).counts([*forms.values()])
    return [
        Entry(
            term,
            lemma(forms[term], pack),
            decided.pos[i].item(),
            count,
            subjectivity,
            decided.decision[i].item(),
            polarity,
            polarity,
            "mined" if count else "unseen",
            None,
            None,
            kind=decided.kind[i].item(),
        )
        for i, (term, count) in enumerate(zip(asked, counts.tolist(), strict=True))
        for subjectivity, polarity in [numbers[i].tolist()]
    ]


def _features(db: Database, context: FeatureContext) -> Columns:
    terms = context.terms
    features = features_of("terms", EVIDENCE, context)
    for i, term in enumerate(terms.names):
        stored = lexicon.evidence(db, term)
        if not stored and (related := scores.thesaurus(db, term)):
            subjective, polarity = related
            stored = {"corpus:subjectivity": MODEL.labels.thesaurus * subjective}
            stored["corpus:polarity"] = polarity
        for name, value in stored.items():
            if name not in features:
                features[name] = np.full(len(terms), np.nan, np.float32)
            features[name][i] = value
    return features
