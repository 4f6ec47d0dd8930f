"""The one rule for negation and the other valence shifters (after Polanyi & Zaenen 2006).

Weights are fitted by the rule by which texts are then scored. It reads a string with one letter
for each token, its role, and knows nothing of the words or of any lexicon. Each pattern of roles
is worked out once, and most recur, so the rule is quick on a tweet and on a corpus.

    w  content word       n  negator             b  booster          u  counterfactual
    f  function word      e  emphatic negator    d  dampener         i  conditional
    a  auxiliary          r  reverser            x  excess marker    k  concessive
    &  "and"              m  comparative         g  bridge           t  adversative
    c  other conjunction  h  complementiser      o  false negator    +  more of the same phrase

`N`, `B`, `U` and `I` trail what they shift. `M` and `V` are a negator and a booster that trail at
the end of a clause, and else lead. Punctuation has the marks of `core.sentences`.
"""

import re
import string
from typing import Any

from lexmine.core.memo import Memo

NEGATED = -0.5
"""What a negated term counts for: "not good" is milder than "bad", and "not bad" than "good"."""
BOOSTED, DAMPENED = 1.3, 0.7
CONCEDED, STRESSED = 0.5, 1.5
"""What a term counts for before an adversative or after a concessive, and after an adversative."""

IS_NEGATED, IS_COUNTERFACTUAL, IS_HYPOTHETICAL, IS_EXCESSIVE = 1, 2, 4, 8
IS_BOOSTED, IS_DAMPENED, IS_CONCEDED, IS_STRESSED = 16, 32, 64, 128
"""The bits of an effect, which is what the shifters around a term do to it."""

CLAUSE_ENDS, OF_SENTENCE, REVERSING = ",.?)", ".?t", "nerNMuU"
"""The roles past which no shifter reaches; those that matter beyond their clause; and those without
which a clause reverses nothing."""

_FROM_BEFORE, _FROM_AFTER, _TO_NEGATOR, _CANCELLED, _SHIFTER_LEFT, _SHIFTER_REACH = range(6)
STRIDE = 6
"""Scopes are so many bytes for each token:

- the effect on a term that starts here, and on one that ends here;
- how many tokens on the next negator stands;
- whether a negator here or just before is cancelled by what follows, as in "can't ... enough";
- if the token is in a shifter, how many tokens remain of that, and of its reach.
"""
_FAR = 255
_PLAIN = bytes([0, 0, _FAR, 0, 0, 0])

_WORD = r"(?:[fbBVdxog+]{0,12}[wm]?)"
"""The next content word, with whatever stands before it."""
_NEAR = rf"{_WORD}(?:[bdV+]*[fwm]){{0,2}}"
_BRIDGED = rf"(?:h|{_WORD}[gu]\+*h?){_WORD}{{1,3}}"
_ANY = "[fbBVdxogwmnNMr+]"
_ENDS_CLAUSE = r"(?=\+*(?:[&h]|$))"

_EMPHATIC = re.compile(r"(?:nf*)?e(?=([fbBVdwn+]{0,6})m)")
_QUESTION = re.compile(r"[ane](?<![^,.?)t&].)(?<=a|.(?=[af]))(?=[^,.?)]{0,40}\?)")
_SCOPES = [
    (triggers, re.compile(pattern), side, effect)
    for triggers, pattern, side, effect in (
        # A reverser straight after a negator is itself negated, and so reaches nothing.
        (
            "nrM",
            rf"[nrM]\+*([fbV+]*r|{_BRIDGED}|{_NEAR})",
            _FROM_BEFORE,
            IS_NEGATED,
        ),
        ("N", r"([wm]{1,2}[fbBVd+]*)N", _FROM_AFTER, IS_NEGATED),
        ("M", rf"((?:[wm][fbBVd+]*){{1,3}})M{_ENDS_CLAUSE}", _FROM_AFTER, IS_NEGATED),
        ("u", rf"u(\+*h?{_ANY}{{1,12}}(?:&[bd+]*w)?)", _FROM_BEFORE, IS_COUNTERFACTUAL),
        ("U", rf"({_ANY}{{0,6}}U\+*)", _FROM_AFTER, IS_COUNTERFACTUAL),
        ("i", rf"i(\+*h?{_ANY}{{1,8}}(?:&[bd+]*w)?)", _FROM_BEFORE, IS_HYPOTHETICAL),
        ("I", rf"({_ANY}{{1,4}})I", _FROM_AFTER, IS_HYPOTHETICAL),
        ("bV", rf"[bV]({_WORD}{{1,2}})", _FROM_BEFORE, IS_BOOSTED),
        ("B", r"((?:[wm]f*){1,2})B", _FROM_AFTER, IS_BOOSTED),
        ("B", r"(B\+*)", _FROM_AFTER, IS_HYPOTHETICAL),  # the "hell" of "funny as hell"
        ("V", rf"((?:[wm]f*){{1,2}})[bV+]*V{_ENDS_CLAUSE}", _FROM_AFTER, IS_BOOSTED),
        ("d", rf"d({_WORD}{{1,2}})", _FROM_BEFORE, IS_DAMPENED),
        ("x", r"x(\+*[bd]*[wm])", _FROM_BEFORE, IS_EXCESSIVE),
        ("x", r"(x\+*)(?![+bd]*[wm])", _FROM_AFTER, IS_HYPOTHETICAL),  # "me too"
        ("k", rf"k({_ANY}{{1,12}})", _FROM_BEFORE, IS_CONCEDED),
    )
]
"""The roles that start each rule, its pattern with the scope as a group, and what it does there."""

_STARTED_BY = {
    role: [scope[1:] for scope in _SCOPES if role in scope[0]] for role in string.printable
}
_SHIFTER = re.compile(rf"(?=([nrMbVdxouik]\+*)(h?{_WORD}{{0,2}}))")
_NEGATOR = re.compile(r"[nNMe]\+*")
_CLAUSES = str.maketrans(".?)cta", ",,,,,f")
_LOOKS_BACK = re.compile("[NMBVUIe]").search
_SHIFTS = re.compile(r"[^wfa&chgm,.?)]").search
_STRETCH = re.compile(r"[^wf&hgm,][^,]*").finditer
"""A clause from its first shifter on. These recur far more often than whole clauses."""
_WITH = {bit: bytes(effect | bit for effect in range(256)) for bit in (1 << n for n in range(8))}


def scopes(roles: str) -> bytearray | None:
    """Where the shifters reach, for `effect` and `reach`. None if there are no shifters."""
    if "?" in roles:
        roles = _QUESTION.sub(_asked, roles)
    if not _SHIFTS(roles):
        return None
    found, clauses = bytearray(_PLAIN * len(roles)), roles.translate(_CLAUSES)
    for stretch in _STRETCH(clauses):
        start, end = stretch.span()
        if not (known := _of_stretch(stretch[0])):
            start = clauses.rfind(",", 0, start) + 1
            known = _of_clause(clauses[start:end])
        found[STRIDE * start : STRIDE * end] = known
    return _turned(found, roles.replace("?", ".")) if "t" in roles else found


def no_scopes(size: int) -> bytes:
    """The scopes of so many tokens with no shifter."""
    return _PLAIN * size


def _asked(opening: re.Match[str]) -> str:
    """ "Is it good?" asserts nothing, and "Isn't it good?" denies nothing."""
    return "i" if opening[0] == "a" else "f"


def _stretch_scopes(roles: str) -> bytes | None:
    """None if the words before the stretch matter too."""
    return None if _LOOKS_BACK(roles) else _clause_scopes(roles)


def _clause_scopes(roles: str) -> bytes:
    if "&" in roles and "u" not in roles and "i" not in roles:
        return _PLAIN.join(map(_of_clause, roles.split("&")))
    return _worked_out(roles)


def _worked_out(roles: str) -> bytes:
    found = bytearray(_PLAIN * len(roles))
    done = 0
    for negator in _NEGATOR.finditer(roles):
        start, end = negator.span()
        for at in range(max(done, start - _FAR), end):
            found[STRIDE * at + _TO_NEGATOR] = start - at if at < start else 0
        done = end
    if "e" in roles:
        for emphatic in _EMPHATIC.finditer(roles):
            _set(found, _CANCELLED, emphatic.start(), emphatic.end(1), IS_NEGATED)
        roles = _EMPHATIC.sub(lambda e: "b" * len(e[0]), roles).replace("e", "n")
    for role in set(roles):
        for pattern, side, bit in _STARTED_BY[role]:
            for scope in pattern.finditer(roles):
                _set(found, side, *scope.span(1), bit)
    for shifter in _SHIFTER.finditer(roles):
        start, end = shifter.span(1)
        for at in range(start, end):
            found[STRIDE * at + _SHIFTER_LEFT] = min(end - at, _FAR)
            found[STRIDE * at + _SHIFTER_REACH] = min(shifter.end(2) - at, _FAR)
    return bytes(found)


_of_stretch, _of_clause = Memo(_stretch_scopes).__getitem__, Memo(_clause_scopes).__getitem__


def _turned(found: bytearray, roles: str) -> bytearray:
    """In each sentence, what follows the last adversative outweighs what stands before it."""
    end = 0
    while (first := roles.find("t", end)) >= 0:
        start, stop = roles.rfind(".", 0, first) + 1, roles.find(".", first)
        end = len(roles) if stop < 0 else stop
        last = roles.rfind("t", first, end)
        _set(found, _FROM_BEFORE, start, last, IS_CONCEDED)
        _set(found, _FROM_BEFORE, last, end, IS_STRESSED)
    return found


def _set(found: bytearray, field: int, start: int, end: int, bit: int) -> None:
    if start < end:
        places = slice(STRIDE * start + field, STRIDE * end, STRIDE)
        found[places] = found[places].translate(_WITH[bit])


def effect(found: Any, start: Any, end: Any) -> Any:
    """What is done to the term from token `start` up to `end`. Takes numbers, or arrays of them.

    A term that holds a negator says its own meaning, unless that negator is cancelled.
    """
    first, last = STRIDE * start, STRIDE * (end - 1)
    bits = found[first + _FROM_BEFORE] | found[last + _FROM_AFTER]
    holds_negator = end - start > found[first + _TO_NEGATOR]
    return bits ^ holds_negator * ((bits & IS_NEGATED) ^ found[last + _CANCELLED])


def reach(found: Any, start: Any, end: Any) -> Any:
    """How many tokens a term shifts, itself included, or 0 if it is no shifter.

    It does not count if the next match starts within these: "pretty good".
    """
    first = STRIDE * start
    return (end - start <= found[first + _SHIFTER_LEFT]) * found[first + _SHIFTER_REACH]


def _factor(bits: int, positive: bool) -> float:
    if bits & IS_HYPOTHETICAL:
        return 0.0
    turn = CONCEDED if bits & IS_CONCEDED else STRESSED if bits & IS_STRESSED else 1.0
    if bool(bits & IS_NEGATED) != bool(bits & IS_COUNTERFACTUAL):
        return turn * NEGATED
    if bits & IS_EXCESSIVE:
        return turn * (NEGATED if positive else BOOSTED)
    return turn * (DAMPENED if bits & IS_DAMPENED else BOOSTED if bits & IS_BOOSTED else 1.0)


FACTORS = [[_factor(bits, positive) for bits in range(256)] for positive in (False, True)]
"""`FACTORS[score > 0][effect]` multiplies a term's score."""
