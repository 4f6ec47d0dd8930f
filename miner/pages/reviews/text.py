"""Which words in a review's block are the reviewer's own, decided for a whole list at once."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from lexmine.core.records import ELLIPSES
from lexmine.core.tokens import SENTENCE_ENDS
from lexmine.miner.pages.cue_words import CueWords
from lexmine.miner.pages.reviews.lines import LONG, Piece, Place, read_block, without_digits
from lexmine.miner.pages.reviews.opinions import OpinionWords
from lexmine.miner.pages.reviews.review import PageReview

_LAST_WORD = re.compile(r"(?: \w{1,20})?(?:\.{3,}|…)$")
_SAMPLE = 10
"""Lines whose words are counted. In many lines, even free text repeats its words."""
_TITLE = 120
"""The most characters in a title, on average."""

_Columns = dict[Place, dict[int, list[Piece]]]
"""The lines at each place, by the position of their review in the list."""


def with_text(
    reviews: Sequence[PageReview], words: CueWords, opinions: OpinionWords
) -> list[PageReview]:
    """The reviews with the title, text, pros and cons that their blocks show."""
    read = [read_block(review, words) for review in reviews]
    columns: _Columns = defaultdict(lambda: defaultdict(list))
    template = _template([pieces for _, pieces in read])
    for at, (_, pieces) in enumerate(read):
        for piece in pieces:
            if without_digits(piece.text) not in template and not _is_name(piece, opinions):
                columns[piece.place][at].append(piece)
    title_place = _title_place(columns, opinions)
    titles = columns.pop(title_place) if title_place else {}
    listed = any(review.pros or review.cons for review, _ in read)
    bodies = _body_places(columns, len(reviews), needed=not listed)
    sought = not any(review.text or "text" in review.parts.values() for review in reviews)
    done = []
    for at, (review, pieces) in enumerate(read):
        text = review.text
        if sought:
            ours = [piece for place in bodies for piece in columns[place].get(at, ())]
            last = max((p.section for p in ours if p.place == ours[0].place), default=0)
            ours = [piece for piece in ours if piece.section <= last]
            chosen = set(map(id, ours or _strays(columns, at, bodies)))
            text = "\n".join(piece.text for piece in pieces if id(piece) in chosen)
        text = _as_teaser(text) if review.unfolds else text
        title = review.title or (titles[at][0].text if at in titles else "")
        same = (text, title) == (review.text, review.title)
        done.append(review if same else replace(review, text=text, title=title))
    return done


def _as_teaser(text: str) -> str:
    """If a text breaks off, it ends in an ellipsis, and not in what may be half a word."""
    broken = text.endswith(ELLIPSES) or (len(text) > _TITLE and text[-1].isalpha())
    return text[:-40] + _LAST_WORD.sub("", text[-40:]) + "…" if broken else text


def _template(reviews: list[list[Piece]]) -> set[str]:
    """The lines that half of the reviews share, apart from their numbers."""
    distinct = {tuple(without_digits(piece.text) for piece in pieces) for pieces in reviews}
    counts = Counter(text for texts in distinct for text in set(texts))
    return {text for text, count in counts.items() if count > max(len(distinct) / 2, 1)}


def _is_name(piece: Piece, opinions: OpinionWords) -> bool:
    """Whether a line is like "Ann B." or "by Ann Berg", and has no class to say otherwise."""
    if not piece.roles.isdisjoint(("title", "review text")) or len(piece.text) > 40:
        return False
    parts = piece.text.split()
    ends = piece.text[-1].isalpha() or (len(parts[-1]) == 2 and piece.text[-1] == ".")
    named = len(parts) <= 4 and ends and " ".join(parts[-2:]).istitle()
    return named and not opinions.signs(piece.text)


def _title_place(columns: _Columns, opinions: OpinionWords) -> Place | None:
    """One short line in each review: named as a title, or a heading, or set off and opinionated."""
    ranks = {}
    for place, column in columns.items():
        firsts = [pieces[0] for pieces in column.values()]
        texts = [piece.text for piece in firsts]
        lines = sum(map(len, column.values()))
        if sum(map(len, texts)) > _TITLE * len(texts) or lines > 2 * len(texts):
            continue
        first = firsts[0]
        if all("rating" in piece.roles for piece in firsts):
            continue
        named = [role in first.roles for role in ("review title", "title", "heading")]
        set_off = first.line.bold or first.line.linked
        if any(named) or (
            set_off and 3 * sum(bool(opinions.signs(t)) for t in texts) >= len(texts)
        ):
            ranks[place] = (not _is_form(texts), named[0], len(texts), *named)
    return max(ranks, key=ranks.__getitem__, default=None)


def _body_places(columns: _Columns, reviews: int, *, needed: bool) -> list[Place]:
    """The place with the most text, those named as text, and others with long lines throughout.

    Reviews that list pros and cons need have no text.
    """
    sizes, sections, prose, others = {}, {}, [], []
    for place, column in columns.items():
        for pieces in column.values():
            pieces[:] = [piece for piece in pieces if _may_be_body(piece)]
        every = [piece for pieces in column.values() for piece in pieces]
        texts = [piece.text for piece in every]
        named = any("review text" in piece.roles for piece in every)
        long = sum(map(len, texts)) >= LONG * len(texts)
        if not texts or (_is_form([its[0].text for its in column.values() if its]) and not named):
            continue
        if needed or named or long or any(text[-1] in SENTENCE_ENDS for text in texts):
            sizes[place] = sum(min(sum(len(p.text) for p in its), 200) for its in column.values())
            sections[place] = every[0].section
            if 2 * sum(text[-1] in SENTENCE_ENDS for text in texts) > len(texts):
                prose.append(place)
        if named or (long and (2 * len(column) >= reviews or "text" in every[0].roles)):
            others.append(place)
    if not sizes:
        return []
    main = max(sizes, key=sizes.__getitem__)
    for place in prose:  # replies may be longer, but come after the date
        if sections[place] < sections[main] and 2 * sizes[place] >= sizes[main]:
            main = place
    return list(dict.fromkeys([main, *others]))


def _may_be_body(piece: Piece) -> bool:
    if piece.line.linked or "heading" in piece.roles:
        return False
    return "rating" not in piece.roles or "review text" in piece.roles


def _strays(columns: _Columns, at: int, bodies: list[Place]) -> list[Piece]:
    """The text of a review that is styled otherwise than the rest, as a long one may be."""
    classes = {name for _, names in bodies for name in names.split()[:1]}
    return [
        piece
        for (_, names), column in columns.items()
        for piece in column.get(at, ())
        if not classes.isdisjoint(names.split()[:1])
    ]


def _is_form(lines: list[str]) -> bool:
    """Whether short lines keep to a few words, as "3 people found this helpful" does."""
    if len(lines) < 3 or max(map(len, lines)) > 100:
        return False
    lines = list(dict.fromkeys(lines)) if min(map(len, lines)) > LONG / 2 else lines
    words = [word for line in lines[:_SAMPLE] for word in line.split() if not word.isdigit()]
    return len(set(words)) < 0.4 * len(words)
