"""What a scorer looks for: a lexicon's entries and a pack's shifters, in one trie of forms."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice, product
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from lexmine.configs.emoticons import load_emoticons
from lexmine.configs.pack import Pack
from lexmine.core.tokens import SENTENCE_ENDS, Token, fold, is_word

Role = Literal["negator", "booster", "dampener", "adversative", "conjunction"]

CACHED = 4_000_000
"""How many characters of distinct chunks are remembered before the cache starts again."""

_RUN = re.compile(r"(\D)\1+")
_LENGTHENED = re.compile(r"(\D)\1\1")
_INITIALS = re.compile(r"(?:[^\W\d_]\.){2,}")


class Node(Struct, gc=False):
    """A sequence of forms. It is `listed` if an entry or a shifter ends here."""

    children: dict[str, "Node"] = field(default_factory=dict)
    listed: bool = False
    term: str | None = None
    score: float = 0.0
    clue: float = 0.0
    """How strongly the term shows that its sentence is an opinion, from 0 to 1."""
    role: Role | None = None
    trailing: bool = False
    """Whether it negates what stands before it."""
    negative: bool = False
    """Whether it is or holds a negator, and so cannot be negated again."""
    negates: int = 0
    """If it holds a negator of what follows, the number of its forms up to that negator's end."""


class Word(Struct, frozen=True, gc=False):
    """A token, with all that can be known of it out of context."""

    form: str
    width: int
    """Of the surface, with the white space before it."""
    length: int
    node: Node | None
    """Where it leads in the trie. None for a word that starts nothing, which is most."""
    lengthened: bool
    capitals: bool
    pause: bool = False
    stop: bool = False
    trails: bool = False
    """Whether it belongs to a sentence that has just ended, as a closing quote or a smiley does."""


_PAUSE = Node()


class Terms(dict[str, tuple[Word, ...]]):
    """The trie, and the words of each chunk of text, which are worked out on first sight."""

    def __init__(
        self, entries: Iterable[tuple[str, float, float]], pack: Pack, scale: float
    ) -> None:
        """Each entry is a term, its score and its clue. Emoticons score `scale` times their own."""
        self.tokeniser = pack.tokeniser
        self._root, self._held = Node(), 0
        self._forms: set[str] = set()
        self._abbreviations = frozenset(map(fold, pack.abbreviations))
        self._known = lru_cache(maxsize=50_000)(self._describe)
        self._leading = set(pack.negators)
        self._negators = self._leading | set(pack.trailing_negators)
        roles: dict[Role, tuple[str, ...]] = {
            "conjunction": pack.conjunctions,
            "dampener": pack.dampeners,
            "booster": pack.boosters,
            "adversative": pack.adversatives,
        }
        for role, shifters in roles.items():
            for node, _ in self._add(*shifters):
                node.role = role
        for node, size in self._add(*pack.negators):
            node.role, node.negative, node.negates = "negator", True, size
        for node, size in self._add(*pack.trailing_negators):
            node.trailing = node.negative = True
            if node.negates:
                node.role, node.negates = "negator", size
        for node, _ in self._add(*pack.false_negators):
            node.negative, node.negates = False, 0
        signs = load_emoticons()
        self._signs = set(map(fold, signs))
        for term, score, clue in chain(entries, ((s, v * scale, abs(v)) for s, v in signs.items())):
            for node, _ in self._add(term, entry=True):
                if node.term is None:
                    node.term, node.score, node.clue = term, round(score, 4), clue
        for negator in pack.negators:  # "lack of" must not hide the entry "lack"
            head = self._root.children.get(self.tokeniser.forms(negator)[0], _PAUSE)
            for node, _ in self._add(negator):
                if node.term is None:
                    node.term, node.score, node.clue = head.term, head.score, head.clue

    def __missing__(self, chunk: str) -> tuple[Word, ...]:
        self._held += len(chunk)
        if self._held > CACHED:
            self.clear()
            self._held = 0
        words = tuple(map(self._word, self.tokeniser.split(chunk)))
        if "." in chunk and self._abbreviated(chunk):
            words = tuple(replace(word, stop=False, trails=False) for word in words)
        self[chunk] = words
        return words

    def _abbreviated(self, chunk: str) -> bool:
        bare = fold(chunk).lstrip('("“«').rstrip(",:")
        return bare in self._abbreviations or bool(_INITIALS.fullmatch(bare))

    def _add(self, *terms: str, entry: bool = False) -> Iterator[tuple[Node, int]]:
        """List each term as one form, and as it is split.

        An entry of one token is a form already: alone, Japanese な would be read as the copula.
        """
        for term in terms:
            whole, parts = fold(term), self.tokeniser.forms(term)
            ways = {() if " " in whole else (whole,), () if entry and len(parts) == 1 else parts}
            for forms in ways - {()}:
                node = self._root
                for form in filter(None, map(_plain, forms)):
                    self._forms.add(form)
                    node = node.children.get(form) or node.children.setdefault(form, Node())
                if not node.listed:
                    node.listed, node.negative = True, not self._negators.isdisjoint(forms)
                    places = (at for at, form in enumerate(forms, 1) if form in self._leading)
                    node.negates = max(places, default=0)
                yield node, len(forms)

    def _word(self, token: Token) -> Word:
        surface, form = token
        if form in self._forms or not form[:1].isalnum():
            return self._known(surface, form, False)
        lengthened = bool(_LENGTHENED.search(form))
        if lengthened or "'" in form:
            spellings = _shortened(form) if lengthened else [form.rpartition("'")[0]]
            if known := next(filter(self._forms.__contains__, spellings), None):
                return self._known(surface, known, lengthened)
        return _unknown(len(surface), len(surface.lstrip()))

    def _describe(self, surface: str, form: str, lengthened: bool) -> Word:
        form, length = _plain(form), len(surface.lstrip())
        if is_word(form):
            node, capitals = self._root.children.get(form), length > 2 and surface.isupper()
            return Word(form, len(surface), length, node, lengthened, capitals)
        if form not in self._forms and (short := _RUN.sub(r"\1", form)) in self._signs:
            form, lengthened = short, True
        stop = form[:1] in SENTENCE_ENDS
        trails = stop or form in self._signs or _closes(surface)
        node = self._root.children.get(form, _PAUSE)
        return Word(form, len(surface), length, node, lengthened, False, True, stop, trails)


@lru_cache(maxsize=1024)
def _unknown(width: int, length: int) -> Word:
    """Of a word that is in no term only the size matters, so all of one size are one object."""
    return Word(" ", width, length, None, False, False)


def _plain(form: str) -> str:
    """An emoji is the same with and without its variation selector."""
    return form.rstrip("\ufe0f")


def _shortened(form: str) -> Iterator[str]:
    """The spellings in which each run of a letter is cut to two or to one, longest first."""
    parts = enumerate(_RUN.split(form))
    choices = [(part * 2, part) if index % 2 else (part,) for index, part in parts]
    return map("".join, islice(product(*choices), 16))


def _closes(surface: str) -> bool:
    last = surface[-1]
    return surface in ("'", '"') or unicodedata.category(last) in ("Pe", "Pf", "Sk", "So")
