"""Reviews that a page marks up with schema.org or microformats."""

import re
from collections.abc import Iterator
from typing import Any

from lxml import html as lxml_html

from lexmine.core.records import Item
from lexmine.miner.pages.cue_words import CueWords
from lexmine.miner.pages.rendered import text_of
from lexmine.miner.pages.reviews.candidates import candidates, number, stated
from lexmine.miner.pages.reviews.markup import Node, nodes, plain_text, short
from lexmine.miner.pages.reviews.review import (
    Candidates,
    PageRating,
    PageReview,
    Part,
    iso_date,
    only,
    site_id,
)
from lexmine.miner.pages.tree import Element

_TYPES = {"review", "userreview", "criticreview", "employerreview", "recommendation"}
_METADATA = ("author", "creator", "publisher", "comment", "datePublished", "reviewRating")
_NUMBER = re.compile(r"-?\d{1,4}(?:[.,]\d{1,20})?")


def find(root: Element, words: CueWords) -> tuple[list[PageReview], float | None]:
    """The reviews, and the scale of the page's average rating if it has one."""
    found, scale = [], None
    everything = list(_walk(list(nodes(root))))
    named = {
        node["@id"]: node
        for node, _, _ in everything
        if isinstance(node.get("@id"), str) and len(node) > 1
    }
    for node, key, parent in everything:
        types = {short(kind).lower() for kind in _all(node, "@type")}
        if types & _TYPES or (not types and key in ("review", "reviews") and len(node) > 1):
            found.append(_review(node, parent, named, words))
        elif "positiveNotes" in node or "negativeNotes" in node:
            pros, cons = _notes(node, "positiveNotes"), _notes(node, "negativeNotes")
            found.append(PageReview(pros=pros, cons=cons))
        elif key == "aggregateRating" and not scale and (average := _rating(node, words)):
            scale = average.best or (10 if 5 < average.value <= 10 else None)
    return found, scale


def _walk(values: list[Any]) -> Iterator[tuple[Node, str, Node]]:
    """Every node in order, with the property that holds it and the node that has the property."""
    waiting: list[tuple[Any, str, Node]] = [(values, "", {})]
    while waiting:
        value, key, parent = waiting.pop()
        if isinstance(value, list):
            waiting += [(each, key, parent) for each in reversed(value)]
        elif isinstance(value, dict):
            yield value, key, parent
            waiting += [
                (each, name, parent if name == "@graph" else value)
                for name, each in reversed(value.items())
                if isinstance(each, list | dict) and name not in ("@type", "author", "reviewRating")
            ]


def _review(node: Node, parent: Node, named: dict[str, Node], words: CueWords) -> PageReview:
    def follow(name: str) -> Any:
        value = _first(node, name)
        return named.get(str(value.get("@id")), value) if isinstance(value, dict) else value

    element = node["@element"] if _is_element(node.get("@element")) else None
    bodies = _all(node, "reviewBody") or _all(node, "description") or _all(node, "text")
    heading = _first(node, "headline", "name", "summary")
    product = _text(follow("itemReviewed")) or _text(parent)
    title, author = _text(heading), _text(follow("author"))
    is_title = title != product and not (
        len(author) > 2 and author in title and not _is_shown(heading)
    )
    parts: dict[Element, Part] = {}
    if element is not None:
        others = (value for name in _METADATA if name in node for value in _all(node, name))
        elements = (each.get("@element") if isinstance(each, dict) else each for each in others)
        parts = dict.fromkeys(filter(_is_element, elements), "metadata")
        parts |= {heading: "title" if is_title else "metadata"} if _is_shown(heading) else {}
        parts |= dict.fromkeys(filter(_is_shown, bodies), "text")
    return PageReview(
        element=element,
        found_by="JSON-LD" if element is None else "markup",
        text="\n".join(filter(None, (_text(body) for body in bodies if not _is_shown(body)))),
        title=title if is_title and not _is_shown(heading) else "",
        candidates=_candidates(
            follow("reviewRating") or _first(node, "rating") or node, element, words
        ),
        date=iso_date(_text(_first(node, "datePublished", "dateCreated", "dtreviewed"))),
        product=product.partition("\n")[0][:200] or None,
        author=author or None,
        key=site_id(node.get("@id")),
        pros=_notes(node, "positiveNotes"),
        cons=_notes(node, "negativeNotes"),
        parts=parts,
        is_page=not parent,
    )


def _candidates(node: Any, review: Element | None, words: CueWords) -> Candidates:
    """The rating as it is marked up, or else whatever its element or the review shows."""
    node = node if isinstance(node, dict) else {"ratingValue": node}
    if rating := _rating(node, words):
        return only(rating)
    if _is_element(given := _first(node, "ratingValue", "value")):
        return candidates(given, words, named=True)
    return () if review is None else candidates(review, words)


def _rating(node: Node, words: CueWords) -> PageRating | None:
    given = _first(node, "ratingValue", "value")
    value, best, worst = (
        number(text) if _NUMBER.fullmatch(text := _text(each)) else None
        for each in (
            given,
            _first(node, "bestRating", "best"),
            _first(node, "worstRating", "worst"),
        )
    )
    if value is None:
        seen = stated(_text(given), words, bare=True)
        if seen is None:
            return None
        value, best = seen.value, seen.best or best
    return PageRating(value, best or None, "markup", worst=(worst or 0) if best else 0)


def _notes(node: Node, name: str) -> tuple[Item, ...]:
    entries = [
        entry
        for notes in _all(node, name)
        for entry in (isinstance(notes, dict) and _all(notes, "itemListElement")) or [notes]
    ]
    lines = (line for entry in entries for line in _text(entry).split("\n"))
    return tuple(Item(line, "schema") for line in lines if line)


def _all(node: Node, name: str) -> list[Any]:
    value = node.get(name)
    return [] if value is None else value if isinstance(value, list) else [value]


def _first(node: Node, *names: str) -> Any:
    for name in names:
        if name in node and (values := _all(node, name)):
            return values[0]
    return None


def _is_element(value: object) -> bool:
    return isinstance(value, lxml_html.HtmlElement)


def _is_shown(value: Any) -> bool:
    """Whether a property is the text of an element, and not one of its attributes."""
    return _is_element(value) and not value.get("content")


def _text(value: Any) -> str:
    """A value as lines of plain text. A node gives its name."""
    if value is None:
        return ""
    for _ in range(2):
        if isinstance(value, dict):
            value = _first(value, "name", "@value", "item")
    if _is_element(value):
        given = value.get("content") or value.get("datetime") or value.get("value")
        value = given or text_of(value) or value.get("title", "")
        if not given:
            return str(value)
    return plain_text(value)
