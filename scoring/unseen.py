"""Scoring terms that have no row in the lexicon, from their meaning and their words."""

from collections.abc import Sequence

import numpy as np

from lexmine.configs.pack import Pack
from lexmine.core.records import Entry, Origin
from lexmine.core.tokens import Forms
from lexmine.db import lexicon, scores, settings
from lexmine.db.connection import Database
from lexmine.miner.corpus import Corpus
from lexmine.miner.lemmas import lemma
from lexmine.scoring import decisions, embedding_model, storage
from lexmine.scoring.blend import tempered
from lexmine.scoring.embedding_model import EmbeddingModel
from lexmine.scoring.encoder import Encoder
from lexmine.scoring.terms import POS_TAGS, Prediction


def rate(db: Database, pack: Pack, terms: Sequence[str]) -> list[Entry]:
    forms = [pack.tokeniser.forms(term) for term in terms]
    meant, pos = Prediction(*np.zeros((2, len(terms)))), [""] * len(terms)
    if model := scores.model(db):
        vectors = Encoder(db, settings.get(db, "encoder"), keep=False)(terms)
        predictions = EmbeddingModel(**storage.unpacked(model)).predict(vectors)
        meant = embedding_model.prediction(predictions, np.array([len(f) > 1 for f in forms]))
        pos = [POS_TAGS[i] for i in predictions[:, embedding_model.POS_TAGS].argmax(axis=1)]
    heard = np.array([scores.thesaurus(db, term) or (0, 0) for term in terms])
    parts = np.array([_parts(db, pack, term) for term in forms])
    log_odds = meant.log_odds + 3 * heard[:, 0] + parts[:, 0]
    polarity = meant.polarity + heard[:, 1] + parts[:, 1]
    prediction = Prediction(tempered(log_odds, polarity), polarity)

    entries = []
    values = np.column_stack(decisions.published(prediction)).astype(float).round(3) + 0.0
    for i, count in enumerate(occurrences(db, pack, forms)):
        sure, sign = values[i].tolist()
        said = sure, decisions.decision(sure, sign), sign, sign
        origin: Origin = "mined" if count else "unseen"
        entries.append(
            Entry(terms[i], lemma(forms[i], pack), pos[i], count, *said, origin, None, None)
        )
    return entries


def occurrences(db: Database, pack: Pack, terms: Sequence[Forms]) -> list[int]:
    corpus, distinct = Corpus(db, pack), list(dict.fromkeys(terms))
    vocabulary, counts = corpus.vocabulary, np.zeros(len(distinct), int)
    if any(forms and min(vocabulary.numbers(forms)) >= 0 for forms in distinct):
        index = vocabulary.index(distinct)
        for shard in corpus:
            found = index.find(vocabulary.form_of[shard.ids])
            counts += np.bincount(found.term, minlength=len(distinct))
    count_of = dict(zip(distinct, counts.tolist(), strict=True))
    return [count_of[forms] for forms in terms]


def _parts(db: Database, pack: Pack, forms: Forms) -> tuple[float, float]:
    """What a phrase's scored words add to its log odds and to its polarity."""
    words = [entry for form in forms if len(forms) > 1 and (entry := lexicon.entry(db, form))]
    if not words:
        return 0.0, 0.0
    negated = not set(forms).isdisjoint(pack.negators + pack.trailing_negators)
    polarity = sum(word.polarity for word in words) / len(words) ** 0.5
    return 2 * max(word.subjectivity for word in words) - 1, polarity * (-0.3 if negated else 0.6)
