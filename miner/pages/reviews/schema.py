"""Reviews that a page marks up with schema.org or microformats."""

import html
import re
from collections.abc import Iterator
from typing import Any

from lxml import html as lxml_html

from lexmine.core.records import Item
from lexmine.miner.pages.cue_words import CueWords
from lexmine.miner.pages.rendered import squeezed, text_of
from lexmine.miner.pages.reviews.found import PageRating, PageReview, iso_date
from lexmine.miner.pages.reviews.markup import Node, nodes, short
from lexmine.miner.pages.reviews.ratings import number, shown, stated
from lexmine.miner.pages.tree import Element

_TYPES = {"review", "userreview", "criticreview", "employerreview", "recommendation"}
_METADATA = ("author", "creator", "publisher", "comment", "datePublished", "reviewRating")
_NUMBER = re.compile(r"-?\d{1,4}(?:[.,]\d{1,20})?")
_TAG = re.compile(r"</?(?:p|br|div|span|ul|ol|li|b|i|em|strong|a|h\d)\b[^<>]*>", re.IGNORECASE)
_UNSTORABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def find(root: Element, words: CueWords) -> Iterator[PageReview]:
    everything = list(_walk(list(nodes(root))))
    named = {
        node["@id"]: node
        for node, _, _ in everything
        if isinstance(node.get("@id"), str) and len(node) > 1
    }
    for node, key, parent in everything:
        types = {short(kind).lower() for kind in _all(node, "@type")}
        if types & _TYPES or (not types and key in ("review", "reviews") and len(node) > 1):
            yield _review(node, parent, named, words)
        elif "positiveNotes" in node or "negativeNotes" in node:
            yield PageReview(pros=_notes(node, "positiveNotes"), cons=_notes(node, "negativeNotes"))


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

    bodies = _all(node, "reviewBody") or _all(node, "description") or _all(node, "text")
    product = _text(follow("itemReviewed")) or _text(parent)
    title, author = _text(_first(node, "headline", "name", "summary")), _text(follow("author"))
    metadata = (value for name in _METADATA if name in node for value in _all(node, name))
    return PageReview(
        element=node["@element"] if _is_element(node.get("@element")) else None,
        text="\n".join(filter(None, map(_text, bodies))),
        title="" if title == product or (len(author) > 2 and author in title) else title,
        rating=_rating(follow("reviewRating") or _first(node, "rating") or node, words),
        date=iso_date(_text(_first(node, "datePublished", "dateCreated", "dtreviewed"))),
        product=product.partition("\n")[0][:200] or None,
        pros=_notes(node, "positiveNotes"),
        cons=_notes(node, "negativeNotes"),
        metadata=tuple(
            filter(_is_element, (v.get("@element") if isinstance(v, dict) else v for v in metadata))
        ),
        is_page=not parent,
        complete="reviewBody" in node,
    )


def _rating(node: Any, words: CueWords) -> PageRating | None:
    if not isinstance(node, dict):
        node = {"ratingValue": node}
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
        seen = shown(given, words) if _is_element(given) else stated(_text(given), words, bare=True)
        if seen is None:
            return None
        value, best = seen.value, seen.best or best
    if best is not None and worst is not None:
        if worst > best:  # school marks, where 1 is the best
            value, best = worst + best - value, worst
        elif worst < 0:
            value, best = value - worst, best - worst
    return PageRating(value, best or None)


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
    if not isinstance(value, str):
        return str(value) if type(value) in (int, float) else ""
    value = html.unescape(value)
    if not value.replace("\n", "").isprintable():
        value = _UNSTORABLE.sub("", value)
    if "<" in value and _TAG.search(value):
        return text_of(lxml_html.document_fromstring(f"<html><p>{value}"))
    return "\n".join(map(squeezed, value.strip().splitlines()))
