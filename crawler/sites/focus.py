"""Which of a site's links to fetch next: those that look like the ones that have yielded reviews.

URLs are grouped by shape. A shape is worth the share of its pages that held reviews, or somewhat
less if they only led to such pages; an untried shape lies between the good and the bad.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from urllib.parse import urlsplit

from lexmine.db.frontier import SINGLE, START, Link, Role
from lexmine.db.readings import PageContent

TEXT = 0.1
"""The worth of a page with text and no review."""
MIN_TEXT = 150
"""Letters that a page's text must add to what the site has said, to be worth anything."""
LEAD = 0.6
"""The worth of a page that leads to reviews."""
UNTRIED = 0.4
MAX_EMPTY = 25
"""Pages of one shape in a row that bring nothing new and lead to nothing, in a trap."""
MAX_SHAPES = 500

_WORD = re.compile(r"[^\W\d]{1,20}(-[^\W\d]{1,20})?(\.\w+)?")
_LETTERS = re.compile(r"[^\W\d]+")
_DIGITS = re.compile(r"\d+")


@dataclass(slots=True)
class _ShapeStats:
    tried: int = 0
    worth: float = 0
    led: int = 0
    empty: int = 0
    via: set[str] = field(default_factory=set)


class LinkRanker:
    """What one site's shapes have yielded."""

    def __init__(self, history: Iterable[tuple[str, str, float | None, int]]) -> None:
        self._records: defaultdict[str, _ShapeStats] = defaultdict(_ShapeStats)
        self._words: defaultdict[tuple[str, bool], set[str]] = defaultdict(set)
        self._said: set[int] = set()
        for shape, via, worth, count in history:
            self._shape(shape.rpartition(" ")[2])
            self._records[shape].tried += count * (worth is not None)
            self._credit(shape, via, worth or 0, count)
        self._reliable = {s for s, r in self._records.items() if r.worth >= max(3, 0.8 * r.tried)}

    def shape(self, url: str, role: Role) -> str:
        """Such as `/films/*/reviews?page`, or `next /films/*/reviews?page`."""
        parts = urlsplit(url)
        names = sorted(
            {_DIGITS.sub("0", pair.partition("=")[0]) for pair in parts.query.split("&")}
        )
        query = "&".join(names) if len(names) < 3 else "*"
        shape = f"{role} {self._shape(parts.path)}{'?' * bool(query)}{query}"
        if shape not in self._records and len(self._records) >= MAX_SHAPES:
            shape = f"{role} /{min(parts.path.count('/'), 9)}"
        self._records[shape] = self._records[shape]
        return shape

    def best(self, shapes: Iterable[str]) -> str:
        return max(shapes, key=self._priority)

    def trying(self, link: Link) -> None:
        """Until it is read a page counts as worthless, so that other shapes get their turn."""
        self._records[link.shape].tried += link.visited is None

    def learn(self, link: Link, content: PageContent, new: int) -> float:
        """Take note of a page that brought so many new or fuller documents, and give its worth."""
        if link.visited is not None:
            return 1 if content.reviews else TEXT * self._says_more(content)
        worth = 0 if not new else 1 if content.reviews else TEXT * self._says_more(content)
        self._credit(link.shape, link.via, worth, 1)
        self._records[link.shape].empty += 1
        self._records[link.shape].via.add(link.via)
        if worth:
            self._refresh(link.shape, set())
        return worth

    def is_reliable(self, shape: str) -> bool:
        """Whether nearly all pages of this shape held reviews before this run."""
        return shape in self._reliable

    def is_trap(self, link: Link) -> bool:
        """Calendars and filters are pages with nothing new that link to ever more such pages."""
        segments = Counter(filter(None, urlsplit(link.url).path.split("/")))
        endless = any(count > 3 for count in segments.values()) or segments.total() > 20
        exhausted = min(self._records[link.shape].empty, self._records[link.via].empty) >= MAX_EMPTY
        return link.role in ("link", "next") and link.visited is None and (endless or exhausted)

    def _says_more(self, content: PageContent) -> bool:
        """Text is new where its pairs of words are: a calendar says the same of every month."""
        if len(self._said) > 100_000:
            self._said.clear()
        words = _LETTERS.findall(" ".join(each.text for each in content.documents)[:3000])
        new = {h: len(p[1]) for p in pairwise(words) if (h := hash(p)) not in self._said}
        self._said.update(new)
        return sum(new.values()) >= MIN_TEXT

    def _refresh(self, shape: str, done: set[str]) -> None:
        """A shape that brings something is no trap, nor are those that led to it."""
        done.add(shape)
        self._records[shape].empty = 0
        for via in self._records[shape].via:
            if via not in done:
                self._refresh(via, done)

    def _credit(self, shape: str, via: str, worth: float, count: int) -> None:
        self._records[shape].worth += worth * count
        self._records[via].led += count * (worth == 1)

    def _priority(self, shape: str) -> float:
        if shape in (START, SINGLE):
            return 2
        record = self._records[shape]
        prior = UNTRIED if shape.startswith("link") else LEAD
        return (max(record.worth, LEAD * min(record.led, record.tried)) + prior) / (
            record.tried + 1
        )

    def _shape(self, path: str) -> str:
        """A segment stays a word while few others have stood in its place."""
        shape, segments = "", path.partition("?")[0].rstrip("/").split("/")[1:]
        for depth, segment in enumerate(segments, 1):
            last = depth == len(segments)
            words = self._words[shape, last]
            if _WORD.fullmatch(segment) and len(words) < (30 if depth == 1 and not last else 5):
                words.add(segment)
            shape += f"/{segment if segment in words else '0' if segment.isdigit() else '*'}"
        return shape or "/"
