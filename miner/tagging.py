"""Tags and lemmas from a trained spaCy pipeline, if the job names one."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from lexmine.core.errors import ConfigError
from lexmine.core.progress import progress
from lexmine.core.tokens import fold
from lexmine.db.candidates import Mention, context
from lexmine.db.connection import Database

_TAGS = {"ADJ": "adjective", "ADV": "adverb", "VERB": "verb", "NOUN": "noun", "PROPN": "noun"}


def tag(db: Database, pipeline: str, mentions: Sequence[Mention]) -> dict[str, tuple[str, str]]:
    """Each term's commonest lemma and part of speech in its examples."""
    import spacy

    try:
        nlp = spacy.load(pipeline, exclude=["parser", "ner"])
    except OSError as error:
        raise ConfigError(f"The spaCy pipeline '{pipeline}' is not installed: {error}") from error
    votes: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    contexts = [context(db, mention, 40) for mention in mentions]
    docs = nlp.pipe(text for text, _ in contexts)
    with progress("Tagging", len(mentions), "examples") as advance:
        for doc, (_, at), (term, _, start, end) in zip(docs, contexts, mentions, strict=True):
            span = doc.char_span(at, at + end - start, alignment_mode="expand")
            tags = [_TAGS[token.pos_] for token in span or () if token.pos_ in _TAGS]
            if span and tags:
                pos = "verb" if tags[0] == "verb" else tags[-1]
                votes[term][fold(span.lemma_) or term, pos] += 1
            advance(1)
    return {term: found.most_common(1)[0][0] for term, found in votes.items()}
