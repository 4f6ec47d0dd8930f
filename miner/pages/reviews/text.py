"""Which words in a review's block are the reviewer's own, decided for a whole list at once."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from lexmine.core.tokens import SENTENCE_ENDS
from lexmine.miner.headings import COLONS, wordy
from lexmine.miner.pages.cue_words import CueWords
from lexmine.miner.pages.layouts import find_items
from lexmine.miner.pages.layouts.section import Scope
from lexmine.miner.pages.rendered import HEADINGS, Display, Line, RenderedText
from lexmine.miner.pages.reviews.candidates import in_line
from lexmine.miner.pages.reviews.opinions import OpinionWords
from lexmine.miner.pages.reviews.review import PageReview, Part
from lexmine.miner.pages.sentences import ELLIPSES, Seen
from lexmine.miner.pages.tree import Element

_METADATA_TAGS = frozenset({"address", "button", "cite", "footer", "time"})
_LINKS = frozenset({"a", "button", "span", "label"})
_NOT_WORDS = frozenset({"metadata", "author", "rating"})
_DIGITS = re.compile(r"\d+")
_ID = re.compile(r"\d{4,}")
_LAST_WORD = re.compile(r"(?: \w{1,20})?(?:\.{3,}|…)$")
_LONG = 60
"""A place whose lines are this long on average holds running text."""
_TITLE = 120
"""The most characters in a title, on average."""

_Place = tuple[str, str]
"""A tag and a class, which the same part of each review shares."""


class _Piece(Struct, frozen=True):
    """What is left of a line without its pros and cons."""

    text: str
    line: Line
    place: _Place
    roles: frozenset[str]
    section: int
    """How many dates and badges stand before it. Past the next one, someone else is speaking."""


def without_digits(text: str) -> str:
    """The opening of a text, such that lines of one form are equal."""
    return _DIGITS.sub("", text[:_TITLE])


def with_text(
    reviews: Sequence[PageReview], words: CueWords, opinions: OpinionWords
) -> list[PageReview]:
    """The reviews with the title, text, pros and cons that their blocks show."""
    read = [_read(review, words) for review in reviews]
    columns: dict[_Place, dict[int, list[_Piece]]] = defaultdict(lambda: defaultdict(list))
    template = _template([pieces for _, pieces in read])
    for at, (_, pieces) in enumerate(read):
        for piece in pieces:
            if without_digits(piece.text) not in template and not _is_name(piece, opinions):
                columns[piece.place][at].append(piece)
    title_place = _title_place(columns, opinions)
    titles = columns.pop(title_place) if title_place else {}
    listed = any(review.pros or review.cons for review, _ in read)
    bodies = _body_places(columns, len(reviews), needed=not listed)
    done = []
    for at, (review, pieces) in enumerate(read):
        text = review.text
        if not text and "text" not in review.parts.values():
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


def _read(review: PageReview, words: CueWords) -> tuple[PageReview, list[_Piece]]:
    """The review with its items and any named parts, and the lines that may be its other parts."""
    if review.element is None:
        return review, []
    authors: list[Element] = []
    links: list[Element] = []

    def display(element: Element) -> Display:
        if part := review.parts.get(element):
            return "none" if part == "metadata" else "block"
        if element.tag in _LINKS and words.is_more(element.text or ""):
            links.append(element)
            return "none"
        roles = words.roles(element)
        if "reply" in roles and words.reply.match(element.text_content()):
            return "block"  # its heading ends the review, whatever follows it
        if "reply" in roles and _is_answer(element, review.element, words):
            return ""
        shown = _display(element, roles, words)
        if shown == "none" and "reply" not in roles:
            authors.extend(
                each for each in islice(element.iter(), 20) if "author" in words.roles(each)
            )
        return shown

    rendered = RenderedText(review.element, display)
    items, left = find_items(Scope(rendered, words))
    pros, cons = review.pros or tuple(items["pro"]), review.cons or tuple(items["con"])
    known: dict[int, Part] = {
        at: part for each, part in review.parts.items() for at in rendered.spans.get(each, ())
    }
    named: dict[Part, list[str]] = {"title": [], "text": []}
    pieces: list[_Piece] = []
    section = 0
    for at, (line, text) in enumerate(zip(rendered.lines, left, strict=True)):
        if len(text) < 80 and words.reply.match(text):
            break
        if at not in known:
            if text and (words.is_dated(text) or words.is_buyer(text)):
                section += line.block.find("br") is None
            elif _is_words(text, words) and text != review.title:
                pieces.append(_piece(text, line, review.element, section, words))
        elif text and (known[at] == "title" or not line.linked or len(text) > _LONG):
            named[known[at]].append(text)
    given = review.text
    if given and (pros or cons):
        given = "\n".join(Seen(item.text for item in pros + cons).fresh(given.split("\n")))
    return replace(
        review,
        title=review.title or " ".join(named["title"][-1:]),
        text=given or "\n".join(named["text"]),
        pros=pros,
        cons=cons,
        author=review.author or _author(authors),
        unfolds=bool(links),
    ), pieces


def _display(element: Element, roles: frozenset[str], words: CueWords) -> Display:
    """Hides what is not the reviewer's words, and sets apart the fields that share a line."""
    tag, before = element.tag, element.getparent().text
    if before and len(element.tail or "") > 25 and before.strip() and element.tail.strip():
        return ""  # in the middle of a sentence
    if tag in _METADATA_TAGS or "reply" in roles:
        return "none"
    if not roles.isdisjoint(_NOT_WORDS) and _is_aside(element, roles, words):
        return "none"
    if "class" not in element.attrib:
        return ""
    if tag == "i" and len(glyph := element.text or "") == 1 and glyph.isalpha():
        return "none"  # a character of an icon font
    if tag != "span":
        return ""
    alone = not (before or "").strip() and not (element.tail or "").strip()
    return "block" if "title" in roles or (alone and not _flows(element.getparent())) else ""


def _flows(parent: Element) -> bool:
    """Whether its children are pieces of one text, which end or begin with a typed space."""
    texts = (child.text or "" for child in parent[:8])
    return any("\n" not in text and text.strip() not in ("", text) for text in texts)


def _is_answer(element: Element, review: Element, words: CueWords) -> bool:
    """Whether a "response" is the reviewer's own, to one of the questions of a form."""
    around = (element, *islice(element.iterancestors(), 3))
    return any(
        "not_review" in words.roles(each) and review in each.iterancestors() for each in around
    )


def _is_aside(element: Element, roles: frozenset[str], words: CueWords) -> bool:
    """Whether a class such as "user-name" is meant, as it is not in "user-review-text"."""
    if "review text" in roles and roles.isdisjoint(("rating", "hidden")):
        return False
    if "hidden" in roles:
        return True
    inner = (words.roles(each) for each in element.iter())
    if any(not its.isdisjoint(("review text", "review title", "pro", "con")) for its in inner):
        return "author" in roles and not len(element)
    if "text" in roles and roles.isdisjoint(("rating", "author")):
        return False
    return all(len(text.strip()) < _LONG for text in element.itertext())


def _author(named: list[Element]) -> str | None:
    names = (next(filter(wordy, each.itertext()), "").strip() for each in named)
    return next((name for name in names if 0 < len(name) < _LONG), None)


def _is_words(text: str, words: CueWords) -> bool:
    if not wordy(text) or words.is_more(text):
        return False
    return not (len(text) < 40 and text.endswith(COLONS) and " " not in text)


def _piece(text: str, line: Line, root: Element, section: int, words: CueWords) -> _Piece:
    around = [line.block]
    if line.block is not root:
        for block in islice(line.block.iterancestors(), 3):
            if block is root:
                break
            around.append(block)
    names = next(filter(None, (block.get("class") for block in around)), "")
    telling = (
        words.roles(block) & {"text", "title", "review text", "review title"} for block in around
    )
    roles = next(filter(None, telling), frozenset[str]())
    if any(block.tag in HEADINGS for block in around):
        roles |= {"heading"}
    if len(text) < 80 and in_line(text, words) and line.block.find("br") is None:
        roles |= {"rating"}
    tag = "p" if line.block.tag in ("li", "blockquote") else line.block.tag
    place = (tag + "*" * (line.bold and tag == "div"), _ID.sub("", names))
    return _Piece(text, line, place, roles, section)


def _template(reviews: list[list[_Piece]]) -> set[str]:
    """The lines that half of the reviews share, apart from their numbers."""
    distinct = {tuple(without_digits(piece.text) for piece in pieces) for pieces in reviews}
    counts = Counter(text for texts in distinct for text in set(texts))
    return {text for text, count in counts.items() if count > max(len(distinct) / 2, 1)}


def _is_name(piece: _Piece, opinions: OpinionWords) -> bool:
    """Whether a line is like "Ann B." or "by Ann Berg", and has no class to say otherwise."""
    if not piece.roles.isdisjoint(("title", "review text")) or len(piece.text) > 40:
        return False
    parts = piece.text.split()
    ends = piece.text[-1].isalpha() or (len(parts[-1]) == 2 and piece.text[-1] == ".")
    named = len(parts) <= 4 and ends and " ".join(parts[-2:]).istitle()
    return named and not opinions.signs(piece.text)


def _title_place(
    columns: dict[_Place, dict[int, list[_Piece]]], opinions: OpinionWords
) -> _Place | None:
    """One short line in each review: named as a title, or a heading, or set off and opinionated."""
    ranks = {}
    for place, column in columns.items():
        firsts = [pieces[0] for pieces in column.values()]
        texts = [piece.text for piece in firsts]
        if sum(map(len, texts)) > _TITLE * len(texts) or sum(map(len, column.values())) > 2 * len(
            texts
        ):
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


def _body_places(
    columns: dict[_Place, dict[int, list[_Piece]]], reviews: int, *, needed: bool
) -> list[_Place]:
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
        long = sum(map(len, texts)) >= _LONG * len(texts)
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


def _may_be_body(piece: _Piece) -> bool:
    if piece.line.linked or "heading" in piece.roles:
        return False
    return "rating" not in piece.roles or "review text" in piece.roles


def _strays(
    columns: dict[_Place, dict[int, list[_Piece]]], at: int, bodies: list[_Place]
) -> list[_Piece]:
    """The text of a review that is styled otherwise than the rest, as a long one may be."""
    classes = {name for _, names in bodies for name in names.split()[:1]}
    return [
        piece
        for (_, names), column in columns.items()
        for piece in column.get(at, ())
        if not classes.isdisjoint(names.split()[:1]) or len(piece.text) > 2 * _LONG
    ]


def _is_form(lines: list[str]) -> bool:
    """Whether short lines keep to a few words, as "3 people found this helpful" does."""
    if len(lines) < 3 or max(map(len, lines)) > 100:
        return False
    lines = list(dict.fromkeys(lines)) if min(map(len, lines)) > _LONG / 2 else lines
    words = [word for line in lines for word in line.split() if not word.isdigit()]
    return len(set(words)) < 0.4 * len(words)
