"""The one rule for what an opinion is about (after Kobayashi et al. 2004).

It reads the letters of `lexicon.tags` on either side of the opinion. Each part of speech has a list
of patterns, and the first that fits decides. Those for the left run backwards from the opinion.
Every repetition is bounded, so the time for one opinion does not grow with the text.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

Span = tuple[int, int]
"""A first token, and the token after the last."""
_Pattern = tuple[Callable[[str, int], re.Match[str] | None], bool]
"""A match whose group holds the targets, and whether it runs backwards."""


def _after(*parts: str) -> _Pattern:
    return re.compile("".join(parts)).match, False


def _before(*parts: str) -> _Pattern:
    """The parts are in the order of the text, but each is itself written backwards."""
    return re.compile("".join(reversed(parts))).match, True


_NOUNS = "j{0,2}n?[NMK]{1,5}n?"
_PHRASE = f"{_NOUNS}(?:OD?{_NOUNS})?"
_LIST = f"({_PHRASE}(?:(?:,D?{_PHRASE}){{0,5}},?&D?{_PHRASE}(?![NMKnB]{{0,4}}[CAVJG]))?)"
"""Further nouns count if "and" closes the list, and they open no clause of their own."""
_NOUNS_BACK = "n?[NMK]{1,5}j{0,2}"
_PHRASE_BACK = f"{_NOUNS_BACK}(?:D?O{_NOUNS_BACK})?"
_MORE_BACK = f"D?&,?(?>{_PHRASE_BACK}(?:D?,{_PHRASE_BACK}){{0,5}})(?![DB]{{0,3}}[JVPAC])"
_LIST_BACK = f"({_PHRASE_BACK}(?:{_MORE_BACK})?)"
"""Earlier nouns count unless they belong to another verb, adjective or preposition."""

_OPENING = "[DJB#q]{0,5}"
"""What stands in a noun phrase before its nouns."""
_ATTACHED = (
    "(?:(?:[NMKnjJ#]{1,4}D?|[RI])P|(?:[NMKRI]{1,3}D?P|[PpT])?[VC][BACq]{0,3}(?:[RI]W?|W)){0,2}"
)
"""Between a subject and its verb: "the screen on this laptop", "the soup we ordered"."""
_SUBJECT = _LIST_BACK, "[qP]?", _ATTACHED, "(?:W,?)?"
_PREDICATES = "(?:[&t,]{1,2}(?:[PT]D?[NMnV]{1,2})?[EJjVp]{1,3}[BGD]{0,4}){0,5}"
"""Earlier predicates of the same subject: "hot, easy to eat and tasty"."""
_ADJECTIVES = "(?:[&t,]{1,2}[JjV]{1,2}[BG]{0,3}){0,5}"
_NO_SUBJECT = "(?<![NMK]BJ)(?<![NMK]BBJ)(?:(?<![NMK]CJ)(?<![NMK]CBJ)L)?"
"""Where no space or comma parts clauses, a noun after a predicate opens the next one."""

_ATTRIBUTE = _after(_NO_SUBJECT, "q?J{0,2}", _LIST)  # friendly staff
_LATER_ATTRIBUTE = _after("(?:[,&t]{1,2}B?J{1,2}){1,3}L?", _LIST)  # friendly, quick staff
_OBJECT = _after("p?", _OPENING, _LIST)  # loved the soup
_COMPLEMENT = _after("[pB]?[PO]", _OPENING, _LIST)  # problems with the fan
_INVERTED = _after("[nM]?(?:[PO]D?[NMKI]{1,2})?B?C", _OPENING, _LIST)  # the best part is the view
_FRONTED = _after("D", _LIST, "C")  # how good the food was
_INFINITIVE = _after("T", "(Vp?|[NM])")  # hard to clean
_PREDICATE = _before(  # the staff was friendly
    *_SUBJECT, "[BGAq]{0,4}", "C", "[BGAC]{0,4}", _PREDICATES, "[BGDJn]{0,5}"
)
_NO_COPULA = _before(_LIST_BACK, "W?:{0,2}", _ADJECTIVES, "[BG]{0,4}")  # staff very friendly
_AGENT = _before(  # the fan broke
    *_SUBJECT, "[BGACR]{0,4}", "(?:[&t,]{1,2}[BpJ]{0,2}V[BGAC]{0,3})?", "(?:T?V)?"
)
_ACTOR = _before(*_SUBJECT, "[BGAC]{0,3}", "V", "p?", _ADJECTIVES, "[BG]{0,3}")  # the fan runs well
_ACTION = _before("(V)", "p?", "[BG]{0,3}")  # it runs well
_COMPOUND = _before(f"({_NOUNS_BACK})")  # a design flaw
_SAME_SUBJECT = _before(  # the waiter knows us and is friendly
    *("(?![^.])", "[DJB&t]{0,3}", _LIST_BACK, "[^.RI]{1,16}?[CAV]", "[&t,:]"),
    *("[BGAC]{0,3}", "[CV]?", _ADJECTIVES, "[BGDn]{0,4}"),
)
_ANTECEDENT = _before(  # I had the soup, and it was cold
    _LIST_BACK, "[^.NMK]{0,8}", "I", "[BGACqV]{0,4}", _ADJECTIVES, "[BGD]{0,4}"
)

_PATTERNS = {
    "J": (
        *(_ATTRIBUTE, _PREDICATE, _NO_COPULA, _LATER_ATTRIBUTE, _ACTOR, _FRONTED, _INVERTED),
        *(_SAME_SUBJECT, _ANTECEDENT, _INFINITIVE, _COMPLEMENT, _ACTION),
    ),
    "V": (_OBJECT, _AGENT, _PREDICATE, _COMPLEMENT, _ANTECEDENT),
    "N": (_COMPOUND, _ATTRIBUTE, _PREDICATE, _INVERTED, _COMPLEMENT),
    "B": (_ACTOR, _PREDICATE, _ACTION),
    "said of": (_ATTRIBUTE, _PREDICATE),
    "pair": (_ATTRIBUTE, _PREDICATE, _NO_COPULA, _LATER_ATTRIBUTE),
    "subject": (_AGENT,),
    "nothing": (),
}
SERVES_AS = {"V": "V", "N": "N", "M": "N", "E": "N", "B": "B"}
"""The patterns for an opinion word, by its tag. With any other tag it serves as an adjective."""

_each_phrase = re.compile(_PHRASE).finditer


def targets(tags: str, backwards: str, start: int, end: int, serves_as: str) -> list[Span]:
    """The targets of the opinion from token `start` up to `end`. `backwards` is `tags[::-1]`."""
    size = len(tags)
    for match, is_left in _PATTERNS[serves_as]:
        if found := match(backwards, size - start) if is_left else match(tags, end):
            first, last = found.span(1)
            if is_left:
                first, last = size - last, size - first
            if last - first == 1 or tags[first] == "V":
                return [(first, last)]
            return list(map(re.Match.span, _each_phrase(tags, first, last)))
    return []


class InnerTarget(NamedTuple):
    """The parts of a phrase that holds a target, and the patterns that may find a better one."""

    target: Span
    opinion: Span
    outer: str


_INNER = [
    (re.compile(pattern), outer)
    for pattern, outer in (
        ("..(?P<opinion>[BG]?J)L?(?P<target>[NK]+)O?", "said of"),  # long wait
        ("..D?(?P<target>[NK]+)C[AC]?(?P<opinion>[GB]*[JjV]p?)", "nothing"),  # food was cold
        (".[NV](?P<target>[NK]+)(?P<opinion>[AGB]*[JVE]p?)", "nothing"),  # design flaw
        ("F.(?P<opinion>[AG]*[VJj]p?|G)D?(?P<target>[NK]+)", "nothing"),  # lost my bag
        ("..(?P<opinion>G?[JE])[TO](?P<target>[VN]p?)", "said of"),  # easy to use
        ("..B?(?P<opinion>G?J)D(?P<target>[NK]+)", "said of"),  # worth the price
        (".V(?P<target>V)B*(?P<opinion>[JB])", "subject"),  # works well
    )
]


def inner_target(shape: str) -> InnerTarget | None:
    """`shape` is F for a fact or else S, the phrase's own tag, and the tags of its words."""
    for pattern, outer in _INNER:
        if found := pattern.fullmatch(shape):
            (first, last), (start, end) = found.span("target"), found.span("opinion")
            return InnerTarget((first - 2, last - 2), (start - 2, end - 2), outer)
    return None
