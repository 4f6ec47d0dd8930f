"""Turning a file's scores and labels into one `ImportedTerm` for each term."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from statistics import fmean

from lexmine.configs.lexicons import Orientation, orientation_of, pos_of
from lexmine.core.records import Decision
from lexmine.core.tokens import fold
from lexmine.db.imports import ImportedTerm

MAX_TERM = 200
SIGNS = {"positive": 1.0, "negative": -1.0}
CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,2})?")
_JOINED = re.compile(r"(?=.*[^\W_]{2})[^\W_][^_]*(?:_[^\W_][^_]*)+")
_STEM = re.compile(r"[^*]*[^\W\d]{2}\*")


def term_of(text: str) -> str:
    term = fold(text)
    if not term:
        raise ValueError("the term is missing")
    if len(term) > MAX_TERM:
        raise ValueError(f"the term is longer than {MAX_TERM} characters")
    if CONTROL.search(term):
        raise ValueError(f"{term!r} holds a control character")
    return term


def _listed_term(text: str) -> str:
    """Lists join a phrase's words with underscores. An emoticon such as o_o keeps its own."""
    term = term_of(text)
    return term.replace("_", " ") if "_" in term and _JOINED.fullmatch(term) else term


def with_wildcard(listed: ImportedTerm) -> ImportedTerm:
    """Read a final * after two or more letters as "any ending"."""
    if listed.term[-1] == "*" and _STEM.fullmatch(listed.term):
        return replace(listed, term=listed.term[:-1], wildcard=True)
    return listed


def as_number(text: str) -> float | None:
    """A number with a decimal point or comma, or None."""
    text = text.strip().replace(",", ".").replace("−", "-")
    return float(text) if len(text) < 40 and _NUMBER.fullmatch(text) else None


def number(text: str) -> float:
    if (value := as_number(text)) is None:
        raise ValueError(f"{text!r} is not a number" if text else "the score is missing")
    return value


def scored(
    text: str, value: float, scale: Sequence[float] = (-1, 1), pos: str = "", neutral: float = 0
) -> ImportedTerm:
    """A term with a score on a scale. It is objective within `neutral` of the middle."""
    low, high = scale
    polarity = round(2 * (value - low) / (high - low) - 1, 6)
    if not abs(polarity) <= 1:
        raise ValueError(f"{value:g} is outside the scale {low:g} to {high:g}")
    polarity = polarity if abs(polarity) >= neutral else 0.0
    return ImportedTerm(
        _listed_term(text), "subjective" if polarity else "objective", polarity, pos_of(pos)
    )


def labelled(
    text: str, labels: Iterable[str], pos: str = "", strength: float = 1.0
) -> ImportedTerm:
    """A term with labels. Those that say more than its polarity are kept as its categories."""
    labels = [label for label in labels if label]
    plain = [label for label in labels if label.lower() in SIGNS]
    senses = {sense for label in plain or labels if (sense := orientation_of(label))}
    decision, sign = _decide(senses)
    categories = categories_among(labels)
    return ImportedTerm(_listed_term(text), decision, sign * strength, pos_of(pos), categories)


def categories_among(labels: Iterable[str]) -> tuple[str, ...]:
    return tuple(label for label in labels if label and label.lower() not in SIGNS)


def oriented(text: str, sense: Orientation, pos: str = "", strength: float = 1.0) -> ImportedTerm:
    decision, sign = _decide({sense})
    return ImportedTerm(_listed_term(text), decision, sign * strength, pos_of(pos))


def merged(terms: Iterable[ImportedTerm]) -> list[ImportedTerm]:
    """One row for each term: the mean of its polar senses, or ambiguous if they cancel out."""
    groups: dict[tuple[str, bool], list[ImportedTerm]] = {}
    for listed in terms:
        if listed.decision or listed.categories:
            groups.setdefault((listed.term, listed.wildcard), []).append(listed)
    return [group[0] if len(group) == 1 else _merge(group) for group in groups.values()]


def _merge(group: list[ImportedTerm]) -> ImportedTerm:
    categories = tuple(dict.fromkeys(name for listed in group for name in listed.categories))
    if not (polar := [listed for listed in group if listed.decision == "subjective"]):
        first = min(group, key=lambda listed: (listed.decision != "ambiguous", not listed.decision))
        return replace(first, categories=categories)
    mean = round(fmean(listed.polarity for listed in polar), 6)
    if abs(mean) < fmean(abs(listed.polarity) for listed in polar) / 2:
        return replace(polar[0], decision="ambiguous", polarity=0.0, categories=categories)
    return replace(polar[0], polarity=mean, categories=categories)


def _decide(senses: set[Orientation]) -> tuple[Decision | None, float]:
    polar = [SIGNS[sense] for sense in senses if sense in SIGNS]
    if len(polar) > 1 or "ambiguous" in senses:
        return "ambiguous", 0.0
    if polar:
        return "subjective", polar[0]
    return ("objective" if senses else None), 0.0
