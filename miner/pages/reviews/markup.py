"""JSON-LD, microdata, RDFa and microformats, each read into the shape of JSON-LD."""

import html
import json
import re
from collections.abc import Iterator
from typing import Any

from lxml import etree

from lexmine.miner.pages.tree import Element

Node = dict[str, Any]
"""Properties are texts, numbers, nodes, elements, or lists of them. `@element` is its source."""

_SCRIPTS = etree.XPath("//script[contains(@type, 'ld+json')]/text()", smart_strings=False)
_TRAILING_COMMA = re.compile(r",(?=\s*[}\]])")
_STRAY_BACKSLASH = re.compile(r'(\\["\\/bfnrtu])|\\')
_DECODER = json.JSONDecoder(strict=False)
_OPENING = re.compile(r"[{]|(?<!CDATA)\[(?!CDATA)")

_SYNTAXES = (("itemscope", "itemtype", "itemprop"), ("typeof", "typeof", "property"))
_SCOPES = {scope: etree.XPath(f"//@{scope}/..") for scope, _, _ in _SYNTAXES}
_MICROFORMATS = etree.XPath("//@class[contains(., 'hreview') or contains(., 'h-review')]/..")
_CLASSES = {
    **dict.fromkeys(("description", "e-content", "e-description", "p-description"), "reviewBody"),
    **dict.fromkeys(("p-content",), "reviewBody"),
    **dict.fromkeys(("summary", "p-name", "p-summary"), "name"),
    **dict.fromkeys(("rating", "p-rating"), "ratingValue"),
    **dict.fromkeys(("best", "p-best"), "bestRating"),
    **dict.fromkeys(("worst", "p-worst"), "worstRating"),
    **dict.fromkeys(("dtreviewed", "dt-published", "dt-reviewed"), "datePublished"),
    **dict.fromkeys(("reviewer", "p-author", "p-reviewer"), "author"),
    **dict.fromkeys(("item", "p-item"), "itemReviewed"),
}


def nodes(root: Element) -> Iterator[Any]:
    """The page's outermost nodes. Those that are visible come first."""
    for syntax in _SYNTAXES:
        done: set[Element] = set()
        for element in _SCOPES[syntax[0]](root):
            if element not in done:
                yield _scoped(element, syntax, done)
    for element in _MICROFORMATS(root):
        if {"hreview", "h-review"} & set(element.get("class").split()):
            node: Node = {"@type": "Review", "@element": element}
            _classed(element, node)
            yield node
    for script in _SCRIPTS(root):
        if "eview" in script or "tiveNotes" in script:
            yield from _decoded(script)


def short(name: object) -> str:
    """A type or property without its vocabulary."""
    return name.rpartition("/")[2].rpartition(":")[2] if isinstance(name, str) else ""


def _decoded(script: str) -> list[Any]:
    """The values in a script, which may be written as carelessly as sites do write them."""
    for text in (script, html.unescape(script)):
        for attempt in (text, None):
            mended = attempt or _STRAY_BACKSLASH.sub(r"\1", _TRAILING_COMMA.sub("", text))
            values, at = [], 0
            try:
                while opening := _OPENING.search(mended, at):
                    value, at = _DECODER.raw_decode(mended, opening.start())
                    values.append(value)
            except (ValueError, RecursionError):
                continue
            return values
    return []


def _scoped(element: Element, syntax: tuple[str, str, str], done: set[Element]) -> Node:
    scope, kind, prop = syntax
    done.add(element)
    node: Node = {"@type": element.get(kind, "").split(), "@element": element}
    waiting = list(reversed(element))
    while waiting:
        child = waiting.pop()
        names = child.get(prop)
        if child.get(scope) is None:
            value = child
            waiting.extend(reversed(child))
        else:
            value = _scoped(child, syntax, done)
            names = names or "@graph"
        for name in names.split() if names else ():
            node.setdefault(short(name), []).append(value)
    return node


def _classed(element: Element, node: Node) -> None:
    for child in element:
        names = {_CLASSES.get(name) for name in child.get("class", "").split()} - {None}
        for name in names:
            node.setdefault(str(name), []).append(child)
        if not names & {"author", "itemReviewed"}:
            _classed(child, node)
