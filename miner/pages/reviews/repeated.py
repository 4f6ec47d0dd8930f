"""Reviews with no markup: the blocks that repeat around a rating, a date or a named text."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cached_property, partial
from itertools import accumulate, islice, takewhile

from msgspec.structs import replace

from lexmine.core.records import ELLIPSES
from lexmine.core.tokens import SENTENCE_ENDS
from lexmine.miner.headings import wordy
from lexmine.miner.pages.cue_words import CueWords
from lexmine.miner.pages.rendered import HEADINGS, Line, RenderedText
from lexmine.miner.pages.reviews.candidates import (
    candidates,
    in_line,
    stated,
)
from lexmine.miner.pages.reviews.lines import without_digits
from lexmine.miner.pages.reviews.review import Complete, PageReview, date_in, site_id
from lexmine.miner.pages.reviews.signs import by_path, rating_signs, shape
from lexmine.miner.pages.tree import Element

_ALIKE = 0.75
_PROSE = 25
"""Bytes in a line that may be a review's text, at the least."""
_SENTENCE = 40
_LEVELS = 15
"""How far a review's block may be above its rating or date."""
_FIGURE = re.compile(r"\d\d?(?:[.,]\d)?")
_IDS = ("data-review-id", "data-reviewid", "data-id", "id")


class Blocks:
    """The search of one page."""

    def __init__(self, rendered: RenderedText, words: CueWords, complete: Complete) -> None:
        self._page, self._words, self._complete = rendered, words, complete
        self._spans = rendered.spans
        self._marks = dict.fromkeys(rating_signs(rendered, words))
        self._known: dict[str, PageReview] = {}
        """The rated reviews of the page's data, by their last line."""

    def lists(self, data: list[PageReview]) -> list[PageReview]:
        """Those in blocks that repeat. Beside rated ones, others are quotes or questions."""
        self._known = {each.text.rpartition("\n")[2]: each for each in data if each.rating}
        bylines = (line.block for line in self._page.lines if self._is_byline(line))
        texts = (block for block in self._spans if "review text" in self._words.roles(block))
        signs = (alike for kind in (self._marks, bylines, texts) for alike in by_path(kind))
        repeated = dict.fromkeys(filter(None, map(self._repeated, signs)))
        return self._best_of(sorted(map(self._with_twins, repeated), key=len, reverse=True))

    def singles(self) -> list[PageReview]:
        """The blocks that are a review by themselves."""
        parents = dict.fromkeys(mark.getparent() for mark in self._marks)
        blocks = dict.fromkeys(block for inner in parents for block in self._around(inner))
        distinct = {(shape(block), block.text_content()) for block in blocks}
        kinds = Counter(kind for kind, _ in distinct)  # several were a list, and found wanting
        return self._best_of([[block] for block in blocks if kinds[shape(block)] == 1])

    def _best_of(self, groups: list[list[Element]]) -> list[PageReview]:
        """In the order of the page. Where blocks overlap, those of the earlier group count."""
        taken: set[int] = set()
        rated: list[PageReview] = []
        unrated: list[PageReview] = []
        for blocks in dict.fromkeys(map(tuple, groups)):
            free = [
                block
                for block in blocks
                if taken.isdisjoint(self._spans[block])
                and "not_review" not in self._words.named(shape(block))
            ]
            if 3 * len(free) <= len(blocks):
                continue
            copies = list(takewhile(bool, map(self._copy, free)))
            found = (
                list(filter(None, copies)) if len(copies) == len(free) else self._as_reviews(free)
            )
            if any(review.rating for review in found):
                taken.update(at for review in found for at in self._spans[review.element])
                rated += found
            unrated = unrated or found
        return sorted(rated or unrated, key=lambda review: self._spans[review.element].start)

    def _copy(self, block: Element) -> PageReview | None:
        """The review of the page's data that a block shows, if it adds no words, pros or cons."""
        lines, headings = self._lines(block) if self._known else [], self._words.headings
        known = next((self._known[line.text] for line in lines if line.text in self._known), None)
        if known is None or known.text.endswith(ELLIPSES):
            return None
        given = {known.title, *known.text.split("\n")}
        for line in lines:
            if (text := line.text) not in given:
                labelled = headings.exact(text) or any(headings.marks(text))
                titled = line.block.tag in HEADINGS and not in_line(text, self._words)
                if labelled or titled or len(text) > 2 * _SENTENCE:
                    return None
        return replace(known, element=block)

    def _is_byline(self, line: Line) -> bool:
        return self._words.is_dated(line.text) or self._words.is_buyer(line.text)

    def _repeated(self, alike: list[Element]) -> tuple[Element, ...]:
        """Climbing from like elements, their widest blocks before any two of them meet."""
        for _ in range(_LEVELS):
            if len(alike) < 2:
                break
            parents = list(dict.fromkeys(each.getparent() for each in alike))
            differ = len(set(map(shape, parents))) > len(parents) / 2
            if len(parents) < len(alike) or differ:
                blocks = [block for block in alike if block in self._spans]
                if len(blocks) > 1 and 3 * sum(map(self._has_prose, blocks)) >= len(blocks):
                    return tuple(blocks)
            alike = parents
        return ()

    def _around(self, inner: Element | None) -> list[Element]:
        """The least blocks around a rating that hold prose, if possible named as a review."""
        chain = () if inner is None else (inner, *islice(inner.iterancestors(), _LEVELS))
        around = [
            block
            for block in chain
            if block in self._spans and block.tag not in ("html", "body") and self._has_prose(block)
        ]
        return [block for block in around if "review" in self._words.roles(block)][:2] or around[:1]

    @cached_property
    def _prose_before(self) -> list[int]:
        def is_prose(line: Line) -> bool:
            if line.linked or line.block.tag in HEADINGS or len(line.text.encode()) < _PROSE:
                return False
            return len(line.text) > 80 or (
                wordy(line.text)
                and not self._is_byline(line)
                and not in_line(line.text, self._words)
            )

        return [0, *accumulate(map(is_prose, self._page.lines))]

    def _has_prose(self, block: Element) -> bool:
        span = self._spans[block]
        return self._prose_before[span.stop] > self._prose_before[span.start]

    @cached_property
    def _by_class(self) -> dict[object, list[Element]]:
        blocks: dict[object, list[Element]] = defaultdict(list)
        for block in self._spans:
            blocks[block.tag, block.get("class") or block.getparent()].append(block)
        return blocks

    def _with_twins(self, found: tuple[Element, ...]) -> list[Element]:
        """With the blocks of their class that are built of the same parts: unrated reviews."""
        blocks = list(found)
        classes = {(block.tag, block.get("class") or block.getparent()) for block in blocks}
        others = {twin for key in classes for twin in self._by_class[key]}.difference(blocks)
        known = {part for block in blocks[:10] for part in _parts(block)} if others else set()
        parents = {block.getparent() for block in blocks}
        for twin in others:
            if twin.getparent() not in parents and not self._is_marked(twin):
                continue
            parts = _parts(twin)
            if len(parts & known) >= max(_ALIKE * len(parts), len(known) / 3, 2):
                blocks.append(twin)
        return sorted(blocks, key=lambda block: self._spans[block].start)

    def _as_reviews(self, blocks: list[Element]) -> list[PageReview]:
        """None, if they are products with their average, notices, teasers or readers' comments."""
        words, several = self._words, len(blocks) > 1

        def most(test: Callable[[Element], object]) -> bool:
            sample = blocks[:9]
            return 2 * sum(bool(test(block)) for block in sample) > len(sample)

        def most_have(test: Callable[[Line], object]) -> bool:
            return most(lambda block: any(map(test, self._lines(block))))

        dated = most(self._is_bylined)
        badged = dated and most_have(lambda line: words.is_buyer(line.text))
        named = badged or most(partial(self._is_named, parts=150))
        links = most_have(lambda line: line.linked and line.block.tag in HEADINGS)
        listed = dated and (badged or most(self._is_named) or self._are_headed(blocks[0]))
        worded = most_have(lambda line: "review text" in words.roles(line.block) and _runs(line))
        evident = several and not links and (listed or worded)  # even with no rating
        numbered = (
            dated and len(blocks) > 4 and most_have(lambda line: _FIGURE.fullmatch(line.text))
        )
        if not (evident or numbered or most(self._is_marked)):
            return []
        if not (named or (several and (dated or not links))):
            return []
        if not (named or dated) and 3 * sum(map(self._has_sentence, blocks)) < len(blocks):
            return []
        signed, offers = several and (listed or (named and dated)), most(self._is_offer)
        if offers and (links or not signed):
            return []
        if dated:  # a list may open with the average, laid out like a review
            blocks = [each for each in blocks if self._is_bylined(each) or not self._is_offer(each)]
        found = self._complete([self._review(block, several, named) for block in blocks])
        ratings = [review.rating for review in found if review.rating]
        averages = sum(rating.is_fractional() for rating in ratings)
        if not _say_different_things(found) or (
            3 * averages >= len(found) and (offers or not signed)
        ):
            return []
        if not named and any(rating.rule == "number" and rating.best == 100 for rating in ratings):
            return []  # votes
        lengths = [len(review.text) for review in found if review.text]
        if links and not named and max(lengths, default=0) <= 3 * min(lengths, default=0):
            return []  # a site's own summaries are all of a length
        rated = 2 * len(ratings) >= len(found) and (named or len(ratings) > 1)
        refuted = several and most(self._is_named) and all(each.candidates for each in found)
        return found if rated or evident or (refuted and not links) else []

    def _review(self, block: Element, several: bool, named: bool) -> PageReview:
        """In what may be a reader's comment, a bare "score" may count its votes."""
        comment = not named and "text" in self._words.roles(block)
        found = tuple(
            (field, replace(rating, doubtful=True) if field.is_bare and comment else rating)
            for field, rating in candidates(block, self._words)
        )
        return PageReview(
            block,
            "repeated blocks" if several else "single block",
            candidates=found,
            date=date_in(block),
            key=site_id(*map(block.get, _IDS)),
        )

    def _lines(self, block: Element) -> list[Line]:
        span = self._spans[block]
        return self._page.lines[span.start : span.stop]

    def _is_marked(self, block: Element) -> bool:
        return not self._marks.keys().isdisjoint(block.iter())

    def _is_named(self, block: Element, parts: int = 1) -> bool:
        """Whether it, its list or one of its first parts is named for a review."""
        around = (*islice(block.iterancestors(), 2), *islice(block.iter(), parts))
        return any(_names_review(each, self._words) for each in around if each.tag != "body")

    def _are_headed(self, first: Element) -> bool:
        """Whether the heading above them says "reviews"."""
        before = reversed(self._page.lines[: self._spans[first].start])
        heading = next((line.text for line in before if line.block.tag in HEADINGS), "")
        return self._words.reviews.search(heading.lower()) is not None

    def _has_sentence(self, block: Element) -> bool:
        """And not only names and lists of features."""
        lines = (line for line in self._lines(block) if _runs(line))
        return any(line.item is None or block not in line.item.iterancestors() for line in lines)

    def _is_offer(self, block: Element) -> bool:
        """Whether it shows a price, or the number of ratings behind an average."""
        return block.find(".//*[@itemprop='aggregateRating']") is not None or any(
            self._words.is_price(line.text)
            or (
                (len(line.text) < 50 and self._words.count.search(line.text))
                and (stated(line.text, self._words) or not self._is_bylined(block))
            )
            for line in self._lines(block)
        )

    def _is_bylined(self, block: Element) -> bool:
        return any(map(self._is_byline, self._lines(block)))


def _names_review(element: Element, words: CueWords) -> bool:
    """By a class or an attribute such as `data-review-id`, but not as in "review-count"."""
    every = (words.roles(element), *map(words.named, element.keys()))
    return any("review" in its and its.isdisjoint(("rating", "other_rating")) for its in every)


def _say_different_things(reviews: list[PageReview]) -> bool:
    """Unlike notices, which fill one form, and blocks with no words."""
    bodies = [without_digits(body) for review in reviews if (body := review.body())]
    return len(set(bodies)) >= min(len(reviews), 2)


def _runs(line: Line) -> bool:
    """Whether a line is running text."""
    long = line.text[-1] in SENTENCE_ENDS or len(line.text.encode()) > _SENTENCE
    return long and not line.linked


def _parts(block: Element) -> set[tuple[str, str]]:
    return {(each.tag, shape(each)) for each in islice(block.iter(), 200)}
