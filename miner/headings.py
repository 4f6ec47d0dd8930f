"""Labels of pros and cons, and the lines that they govern, in pages and in plain text alike."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Literal

from lexmine.configs.cues import Cues, all_cues
from lexmine.core.sentences import sentence_ends
from lexmine.core.tokens import fold

Side = Literal["pro", "con"]
SIDES: tuple[Side, Side] = ("pro", "con")

PLUS, MINUS = "+＋➕⊕✚", "-－−–—➖⊖"
TICKS, CROSSES = "✓✔✅☑👍🟢○◯〇◎⭕", "✗✘✕✖×△❌❎☒⛔🚫👎🔴"
COLONS = (":", "：")
LONGEST = 90
"""No line longer than this is a label."""
_LONGEST_EXACT = 55

_SIGNS = re.escape(PLUS + MINUS + TICKS + CROSSES)
_BULLET = re.compile(
    rf"\s*(?:[(\[]([{_SIGNS}])+[)\]]|([{_SIGNS}])\2*+(?![\d,]|\.\d|/?[{_SIGNS}]|s\b)"
    r"|[•·・*●▪■◆►▶→>]|[+\-]/?[+\-]|\[\*\]|\d\d?[.)](?!\d))"
    r"[\ufe0f\U0001f3fb-\U0001f3ff]?\s*"
)
_EDGES = re.compile(r"^(?:[^\w☐☑☒]|_|\d\d?[.)])+|(?:[\W_]|\(\d+\)|(?<=[ #])\d(?!\d))+$")
_ENDS_IN_SIGN = re.compile(r"(\w+ |)\(?([+\-–−])\)? ?:?")
_COLON = re.compile(r"[:：】\-–—](?:(?<=[:：】])(?!//)|(?<= .)(?= (?!:)))")
_WIDE_COLON = re.compile("[：】–—]")
_BREAK = re.compile(r".*[.!?…。！？;|\n•*\[【]", re.DOTALL)
_TITLE = re.compile(r"[^\W\d]\w{1,20}(?: \w{1,20}){0,2} ?[:：](?![\d/)(])")
_AFTER_COLON = re.compile(r"[\s*_:\]]*")


@dataclass(frozen=True, slots=True)
class Heading:
    """A label. One that is not `sure` needs a partner of the other side in one of its languages."""

    side: Side
    sure: bool = False
    languages: int = -1
    """One bit for each pack that has the label."""

    def answers(self, other: "Heading") -> bool:
        return self.side != other.side and bool(self.languages & other.languages)


@dataclass(frozen=True, slots=True)
class Mark:
    """A label at `text[start:end]`, with its colon."""

    heading: Heading
    start: int
    end: int


def either(words: Iterable[str]) -> str:
    """A pattern for any of the words, longest first. Only spaced scripts have word boundaries."""
    ordered = sorted(set(map(fold, words)), key=lambda word: (-len(word), word))
    escaped = (re.escape(word).replace("'", "['’]") for word in ordered)
    return f"(?:{'|'.join(escaped) or '(?!)'})"


_SPACED = r"[\0-\u2fff\U00010000-\U0010ffff]"  # compiles far sooner than its complement
START = rf"(?<!\w(?=\w)(?<={_SPACED})(?={_SPACED}))"
END = rf"(?!(?=\w)(?<={_SPACED}){_SPACED})"
"""Word boundaries, for either end of a pattern, that also hold inside unspaced text."""


def whole(words: Iterable[str]) -> re.Pattern[str]:
    """Finds any of the words in folded text."""
    return re.compile(f"{START}{either(words)}{END}")


def bullet(line: str) -> tuple[str, int]:
    """The sign that leads a line, or `*` for another bullet, and where the line's words begin."""
    found = _BULLET.match(line)
    return (found[1] or found[2] or "*", found.end()) if found else ("", 0)


def side_of(sign: str) -> Side | None:
    if sign and sign in PLUS + TICKS:
        return "pro"
    return "con" if sign and sign in MINUS + CROSSES else None


def wordy(text: str) -> bool:
    """Whether text holds more than numbers, signs and units."""
    return _WORD.search(text) is not None


_WORD = re.compile(r"[^\W\d_]{2}|[\u3040-\u9fff]|[^\W\d_][/.][^\W\d_]")


def _key(text: str) -> str:
    text = fold(text)
    if signed := _ENDS_IN_SIGN.fullmatch(text):
        return signed[1] + ("+" if signed[2] == "+" else "-")
    return _EDGES.sub("", text)


class Headings:
    """Recognises the labels of some languages."""

    def __init__(self, languages: Sequence[Cues]) -> None:
        self._exact: dict[str, Heading] = {}
        self._open: dict[str, Heading] = {}
        for bit, cues in enumerate(languages):
            for side, words in zip(SIDES, (cues.pros, cues.cons), strict=True):
                for word in (*words.sure, *words.paired, *words.open):
                    _learn(self._exact, word, Heading(side, word in words.sure, 1 << bit))
                for word in words.open:
                    _learn(self._open, word, Heading(side, False, 1 << bit))
        closers = either(word for cues in languages for word in cues.closers)
        self._endings = {key[-4:] for key in self._exact}
        self._lookup = lru_cache(maxsize=5000)(self._looked_up)  # a site repeats its short lines
        self._languages = languages
        self.closer = re.compile(rf"\W*{closers}{END}", re.IGNORECASE)

    @cached_property
    def _opens(self) -> re.Pattern[str]:
        return whole(self._open)

    @cached_property
    def _liking(self) -> list[tuple[re.Pattern[str], re.Pattern[str]]]:
        return [(whole(cues.liking), whole(cues.unliking)) for cues in self._languages]

    @cached_property
    def _sales(self) -> re.Pattern[str]:
        return whole(word for cues in self._languages for word in cues.sales)

    def exact(self, line: str) -> Heading | None:
        """The label that a line is, apart from its decoration."""
        return self._lookup(line) if len(line) <= _LONGEST_EXACT else None

    def _looked_up(self, line: str) -> Heading | None:
        key = _key(line)
        return self._exact.get(key) or (self._exact.get(key[:-2]) if key[-2:] == " -" else None)

    def loose(self, line: str) -> Heading | None:
        """The label that a heading holds, as "Acme pros" does and "Pros and cons" does not."""
        if len(line) > LONGEST or self.sells(line):
            return None
        found = [self._open[word] for word in self._opens.findall(fold(line))]
        return found[0] if len({heading.side for heading in found}) == 1 else None

    def liking(self, line: str) -> Heading | None:
        """The label that a heading is by its verb: "What we liked less"."""
        if (line[-1] in ".!" and not line.endswith("...")) or self.sells(line):
            return None
        key = fold(line)
        for bit, (verb, denial) in enumerate(self._liking):
            if verb.search(key):
                return Heading("con" if denial.search(key) else "pro", False, 1 << bit)
        return None

    def sells(self, line: str) -> bool:
        """Whether a heading announces an offer or instructions, and no one's opinion."""
        return self._sales.search(fold(line)) is not None

    def alone(self, line: str) -> Heading | None:
        """The label that a line of plain text is."""
        return self.exact(line) or (self.loose(line) if line.rstrip().endswith(COLONS) else None)

    def marks(self, text: str) -> Iterator[Mark]:
        """Each label with a colon that begins a sentence, or that is sure and capitalised."""
        if not (":" in text or " - " in text or (not text.isascii() and _WIDE_COLON.search(text))):
            return
        done = 0
        for colon in _COLON.finditer(text):
            if mark := self._mark(text, max(done, colon.start() - LONGEST), colon):
                yield mark
            done = mark.end if mark else colon.end()

    def _mark(self, text: str, earliest: int, colon: re.Match[str]) -> Mark | None:
        before = text[earliest : colon.start()].rstrip(" \xa0\u202f*_]")
        if before[-4:].isalpha() and fold(before[-4:]) not in self._endings:
            return None
        start = found.end() if (found := _BREAK.match(before)) else 0
        phrase = before[start:]
        dashed = colon[0] in MINUS
        if dashed and not wordy(phrase):
            return None
        heading = self.exact(phrase)
        if heading is None:
            last = phrase.rpartition(" ")[2]
            heading = self.exact(last) if last[:1].isupper() else None
            if heading is None or not heading.sure or self._both(phrase, heading):
                return None
            start += len(phrase) - len(last)
        elif found:
            start = len(before[:start].rstrip("•*[【"))
        after = _AFTER_COLON.match(text, colon.end(), colon.end() + 8)
        gap = after[0].partition("\n")[0] if after else ""
        heading = Heading(heading.side, heading.sure and not dashed, heading.languages)
        return Mark(heading, earliest + start, colon.end() + len(gap))

    def _both(self, phrase: str, last: Heading) -> bool:
        """Whether a phrase ends like "Pros and Cons"."""
        others = map(self.exact, phrase.split()[-4:-1])
        return any(other and other.sure and other.side != last.side for other in others)

    def extent(self, lines: Sequence[str], *, closed: bool) -> int:
        """How many of the lines after a label are its items. An empty line is a paragraph break.

        `closed` says that the end of the lines is known to be the end of a section.
        """
        first, longest, count = "", 0, 0
        for at, line in enumerate(lines):
            if not line:
                continue
            sign = bullet(line)[0]
            if not count:
                first = sign
            elif first:
                if not sign or (first != "*" and sign != "*" and side_of(sign) != side_of(first)):
                    break
            elif not closed and (not lines[at - 1] or len(line) > 3 * longest + 100):
                break
            if count and not sign and (self.closer.match(line) or is_title(line)):
                break
            longest, count = max(longest, len(line)), at + 1
        return count

    def close(self, text: str, start: int, limit: int) -> int:
        """Where items that run on from a label end: at a summing up, or at another label."""
        for end in sentence_ends(text[start:limit]):
            if self.closer.match(text, start + end, limit) or _TITLE.match(
                text, start + end, limit
            ):
                return start + end
        return limit


def signed_runs(signs: Sequence[str]) -> Iterator[list[int]]:
    """Of lines with these signs, the runs that hold both sides. Two lines may part the sides."""
    run: list[int] = []
    for at in [*(at for at, sign in enumerate(signs) if sign and side_of(sign)), None]:
        if run and (at is None or at - run[-1] > 3):
            kinds = {signs[n] for n in run}
            if kinds.isdisjoint(PLUS):  # beside ticks, a dash is a mere bullet
                run = [n for n in run if signs[n] not in MINUS[:-2]]
            if len({side_of(signs[n]) for n in run}) == 2:
                yield run
            run = []
        if at is not None:
            run.append(at)


def is_title(line: str) -> bool:
    return len(line) < 40 and line.endswith((":", "：", "】"))


def _learn(table: dict[str, Heading], word: str, heading: Heading) -> None:
    known = table.setdefault(fold(word), heading)
    if known.side == heading.side:
        sure, languages = known.sure or heading.sure, known.languages | heading.languages
        table[fold(word)] = Heading(known.side, sure, languages)


@cache
def headings(folder: str) -> Headings:
    """The labels of the pack in a folder, and of every pack that comes with lexmine."""
    return Headings(all_cues(folder))
