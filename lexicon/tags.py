"""Parts of speech without a tagger: one letter for each form, whatever its context.

    N  noun          J  adjective               D  determiner   C  copula      &  "and", "or"
    n  vague noun    j  classifying adjective   P  preposition  A  auxiliary   t  "but"
    V  verb          B  adverb or degree word   O  genitive     R  pronoun     c  other conjunction
    #  number        G  negator                 T  "to"         W  relative    L  linker
    E  opinion noun  M  noun that is no topic   p  particle     ,  comma       :  colon, dash
    q  quote         (  bracket               I  "it", "they"   K  part of a compound

A full stop, and whatever else ends a clause, is `.`.
"""

from collections.abc import Mapping

from lexmine.configs.labels import load_labels
from lexmine.configs.pack import Pack
from lexmine.core.classes import Class
from lexmine.core.records import Label
from lexmine.core.tokens import is_word

OF_POS = {"noun": "N", "verb": "V", "adjective": "J", "adverb": "B"}
OF_NEUTRAL = OF_POS | {"adjective": "j"}
"""A neutral adjective that the pack does not list mostly names a kind: "Thai food"."""

_OF_CLASS = {
    Class.NEGATOR: "G",
    Class.DEGREE: "B",
    Class.DETERMINER: "D",
    Class.PREPOSITION: "P",
    Class.PARTICLE: "p",
    Class.PRONOUN: "R",
    Class.AUXILIARY: "A",
    Class.CONJUNCTION: "c",
    Class.ADVERB: "B",
    Class.NUMBER: "#",
}
_OF_SYNTAX = {
    "verb": "V",
    "adjective": "J",
    "determiner": "D",
    "vague": "n",
    "genitive": "O",
    "relative": "W",
    "infinitive": "T",
    "linker": "L",
    "anaphor": "I",
    "copula": "C",
}
_OF_MARKS = {",": ",，、/", ":": ":：-–—=", "q": "\"'`“”„«»‘’「」《》", "(": "(（"}
_OF_MARK = {mark: tag for tag, marks in _OF_MARKS.items() for mark in marks}
_SHORTEST_STEM = 3


class Tags:
    """The pack's lists outrank the lexicon, then comes what a project knows, then the labels."""

    def __init__(self, pack: Pack, known: Mapping[str, str], entries: Mapping[str, str]) -> None:
        """An entry whose tag is "" is an adjective, unless something else is known of it."""
        labels = [label for label in load_labels(pack) if label.pos in OF_POS]
        self.listed = {
            **dict.fromkeys(entries, "J"),
            **{each.term: _labelled(each) for each in labels},
            **known,
            **{form: tag for form, tag in entries.items() if tag},
            **{form: _OF_CLASS[each] for form, each in pack.classes.items()},
            **dict.fromkeys(pack.adversatives, "t"),
            **dict.fromkeys(pack.conjunctions, "&"),
            **{form: _OF_SYNTAX[name] for name, forms in pack.syntax.items() for form in forms},
        }
        self._suffixes = [(ends, OF_POS[pos]) for pos, ends in pack.suffixes.items()]
        self._any_suffix = sum(pack.suffixes.values(), ())
        self._stem = _SHORTEST_STEM if pack.spaced else 1

    def of(self, form: str) -> str:
        return self.listed.get(form) or self._guess(form)

    def _guess(self, form: str) -> str:
        if form.endswith(self._any_suffix, self._stem):
            return next(tag for ends, tag in self._suffixes if form.endswith(ends, self._stem))
        if form[0].isalpha():
            return "." if "://" in form else "N"
        if form[0].isdigit():
            return "j" if form[-1].isalpha() else "#"
        return "R" if is_word(form) else _OF_MARK.get(form, ".")


def _labelled(label: Label) -> str:
    tag = (OF_NEUTRAL if label.decision == "objective" else OF_POS)[label.pos]
    return "E" if tag == "N" and label.polarity else tag
