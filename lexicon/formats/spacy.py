"""Patterns for spaCy's entity and span rulers: a label, the term as `id`, and its tokens."""

import json
from collections.abc import Iterator
from typing import Any

import msgspec

from lexmine.db.imports import ImportedTerm
from lexmine.lexicon.formats.base import UNSIGNED, Export, Format
from lexmine.lexicon.formats.values import labelled


class _Line(msgspec.Struct):
    label: str
    pattern: str | list[dict[str, Any]]
    id: str = ""


def parse(text: str) -> Iterator[ImportedTerm]:
    line = msgspec.json.decode(text, type=_Line)
    if isinstance(line.pattern, str):
        yield labelled(line.pattern, [line.label])
        return
    words = [_word(token) for token in line.pattern]
    same = "".join(line.id.split()) == "".join(words)  # only the id knows where the spaces are
    lemma = any("LEMMA" in token for token in line.pattern)
    yield labelled(line.id if same or (lemma and line.id) else " ".join(words), [line.label])


def _word(token: dict[str, Any]) -> str:
    for key, value in token.items():
        if len(token) == 1 and key.upper() in ("LOWER", "ORTH", "TEXT", "LEMMA", "NORM"):
            match value:
                case str(word):
                    return word
                case {"IN": [str(word), curly]} if curly == _curly(word):
                    return word
    raise ValueError(f"{json.dumps(token)} is not one word")


def _curly(word: str) -> str:
    return word.replace("'", "’")


def write(export: Export) -> str:
    """Tokens are spaCy's own, which differ from lexmine's: "well-made" is three."""
    import spacy

    try:
        nlp = spacy.blank(export.pack.lang)
    except ImportError:
        nlp = spacy.blank("xx")
    lines = []
    for entry in export.entries:
        tokens = nlp.make_doc(entry.term)
        words = [token.text for token in tokens]
        pattern: list[object] = [
            {"LOWER": {"IN": [w, _curly(w)]} if "'" in w else w} for w in words
        ]
        if tokens[-1].lemma_ and not words[-1].isascii():  # Japanese, counted by dictionary form
            pattern[-1] = {"LEMMA": words[-1]}
        line = {"label": export.sign(entry).upper(), "pattern": pattern, "id": entry.term}
        lines.append(json.dumps(line, ensure_ascii=False) + "\n")
    return "".join(lines)


FORMAT = Format(
    read=lambda source: source.each(source.lines(), parse),
    recognises=lambda source: source.mostly(r'\{.*"pattern"\s*:'),
    write=write,
    refuses=lambda entry, export: None if export.sign(entry) else UNSIGNED,
    score=None,
)
