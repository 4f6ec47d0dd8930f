"""Opinions with their targets, from a text's matches and pairs."""

import re
from collections.abc import Iterable

from msgspec import Struct

from lexmine.configs.pack import Pack
from lexmine.core.memo import Memo
from lexmine.core.negation import IS_NEGATED
from lexmine.lexicon.matching import EMOTICON, MARKER, Hit, ParsedText, Term, readings
from lexmine.lexicon.pairs import Pairs
from lexmine.lexicon.tags import OF_POS
from lexmine.lexicon.targets import SERVES_AS, Span, inner_target, targets
from lexmine.lexicon.variants import Variants
from lexmine.lexicon.words import EMPHASIS_BITS

_DEGREE = re.compile(r"(?:[bdxV]\+*)+(?=w$)")
_EXCESSIVE = re.compile(r"[bd]{0,3}([wm])")
_NEGATOR_BEFORE = re.compile(r"[nMer]\+*[bdxfaV+]{0,3}$")
_NEGATOR_AFTER = re.compile(r"[fabV]{0,3}[NM]\+*")


class Opinion(Struct, frozen=True, gc=False):
    """Both strings are as the text has them. `target` is None if the text names none."""

    target: str | None
    opinion: str
    polarity: float


Located = tuple[int, int, list[Span], float]
"""An opinion's first token, the token after its last, its targets, and its polarity."""


class OpinionFinder:
    def __init__(
        self, pack: Pack, variants: Variants, compounds: Iterable[str], pairs: Pairs
    ) -> None:
        spelled = {variants.spell(forms) for each in compounds for forms in readings(each, pack)}
        self._compounds = variants.trie(spelled) if spelled else None
        self._pairs, self._inner = pairs, Memo(inner_target).__getitem__

    def with_compounds(self, tags: str, keys: str) -> str:
        """The tags, with K for each word of a compound topic."""
        if not (self._compounds and (found := self._compounds(keys))):
            return tags
        marked = bytearray(tags.encode())
        for _, start, end in found:
            marked[start:end] = b"K" * (end - start)
        return marked.decode()

    def find(self, parsed: ParsedText, tags: str, hits: list[Hit]) -> list[Located]:
        """The opinions, in order. Pairs that are entries join the `hits`."""
        has_pairs = self._pairs.words(parsed.keys)
        if not (hits or has_pairs):
            return []
        tags = self.with_compounds(tags, parsed.keys)
        backwards, roles = tags[::-1], parsed.roles
        opinions: list[Located] = []
        paired = set()
        if has_pairs:
            for start, bits, target, polarity in self._pairs.find(parsed, tags, backwards, hits):
                paired.add(start)
                if tags[start] != "K":
                    opinions.append(
                        (*_with_negator(roles, start, start + 1, bits), [target], polarity)
                    )
        for start, end, term, bits, match in hits:
            tag = tags[start]
            if start in paired or tag == "K" == tags[end - 1] or not match.contribution:
                continue
            if term.kind == EMOTICON:
                about = []
            elif term.kind == MARKER:
                if word := _EXCESSIVE.match(roles, end):
                    start, end = word.span(1)
                about = targets(tags, backwards, start, end, "J")
            elif end - start > 1:
                start, end, about = self._of_phrase(roles, tags, backwards, start, end, term)
            elif tag == "B" and tags.startswith(("V", "j"), end):  # "poorly made"
                about = targets(tags, backwards, start, end := end + 1, "J")
            else:
                about = targets(tags, backwards, start, end, SERVES_AS.get(tag, "J"))
            if bits & IS_NEGATED:
                start, end = _with_negator(roles, start, end, bits)
            opinions.append((start, end, about, match.contribution))
        opinions.sort()
        return opinions

    def _of_phrase(
        self, roles: str, tags: str, backwards: str, start: int, end: int, term: Term
    ) -> tuple[int, int, list[Span]]:
        """A phrase may hold its own target, which counts if it is said of nothing else."""
        if degree := _DEGREE.match(roles, start, end):
            start = degree.end()
        tag = OF_POS.get(term.pos, "J")
        inner = self._inner(("F" if term.kind == "fact" else "S") + tag + tags[start:end])
        about = targets(tags, backwards, start, end, inner.outer if inner else tag)
        if about or not inner:
            return start, end, about
        (first, last), (opening, close) = inner.target, inner.opinion
        return start + opening, start + close, [(start + first, start + last)]


def _with_negator(roles: str, start: int, end: int, bits: int) -> Span:
    """An opinion's words include a negator that stands by them: "not very good"."""
    if not bits & IS_NEGATED:
        return start, end
    if before := _NEGATOR_BEFORE.search(roles, max(start - 6, 0), start):
        return before.start(), end
    after = _NEGATOR_AFTER.match(roles, end)
    return start, after.end() if after else end


def as_written(opinions: list[Located], parsed: ParsedText) -> list[Opinion]:
    """One record for each opinion and target."""
    text, ends, lengths = parsed.text, parsed.ends, parsed.lengths
    written = []
    for start, end, about, polarity in opinions:
        words = text[ends[start] - (ord(lengths[start]) >> EMPHASIS_BITS) : ends[end - 1]]
        for first, last in about:
            offset = ends[first] - (ord(lengths[first]) >> EMPHASIS_BITS)
            written.append(Opinion(text[offset : ends[last - 1]], words, polarity))
        if not about:
            written.append(Opinion(None, words, polarity))
    return written
