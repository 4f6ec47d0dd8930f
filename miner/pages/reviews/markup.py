"""JSON-LD, microdata, RDFa and microformats, each read into the shape of JSON-LD."""

import html
import json
import re
from collections.abc import Iterator
from typing import Any

from lxml import etree
from lxml import html as lxml_html

from lexmine.miner.pages.rendered import squeezed, text_of
from lexmine.miner.pages.tree import Element

Node = dict[str, Any]
"""Properties are texts, numbers, nodes, elements, or lists of them. `@element` is its source."""

_SCRIPTS = etree.XPath("//script[contains(@type, 'ld+json')]/text()", smart_strings=False)
_DECODER = json.JSONDecoder(strict=False)
_OPENING = re.compile(r'[{](?=\s*")|\[(?=\s*[\[{"]|\d,")|(?<=parse\()"')
_SCRIPT_TOKEN = re.compile(
    r'("(?:[^"\\]|\\.)*+"?)'
    r"|'((?:[^'\\\n]|\\.)*+)'?"
    r"|(?<![\w.])(void 0|![01]|[A-Za-z_$][\w$]*+)(\s*:)?"
    r"|,(?=\s*[}\]])",
    re.DOTALL,
)
_STRAY_BACKSLASH = re.compile(r'(\\["\\/bfnrtu])|\\')
_MOST_FAILURES = 100
_TAG = re.compile(r"</?(?:p|br|div|span|ul|ol|li|b|i|em|strong|a|h\d)\b[^<>]*>", re.IGNORECASE)
_UNSTORABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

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
        if "eview" in script or "Rating" in script or "tiveNotes" in script:
            yield from decoded(script)


def short(name: object) -> str:
    """A type or property without its vocabulary."""
    return name.rpartition("/")[2].rpartition(":")[2] if isinstance(name, str) else ""


def decoded(script: str) -> list[Any]:
    """The objects and arrays in a script: JSON, however careless, or literals of JavaScript."""
    if '":' not in script and "&quot;" in script:
        script = html.unescape(script)
    values, whole = _values(script, 0) if '":' in script or "{" not in script else ([], False)
    return (
        values
        if whole and values
        else _values(_SCRIPT_TOKEN.sub(_as_json, script), _MOST_FAILURES)[0]
    )


def _values(text: str, failures: int) -> tuple[list[Any], bool]:
    """Those found until more than so many cannot be read, and whether the end was reached."""
    values, at = [], 0
    while opening := _OPENING.search(text, at):
        try:
            value, at = _DECODER.raw_decode(text, opening.start())
            values.append(value)
        except (ValueError, RecursionError):
            if (failures := failures - 1) < 0:
                return values, False
            at = opening.end()
    return values, True


def _as_json(token: re.Match[str]) -> str:
    """Quotes a key, and makes null of a variable."""
    string, single, name, colon = token.groups()
    if single is not None:
        string = '"' + single.replace('\\"', '"').replace('"', '\\"') + '"'
    if string:
        return _STRAY_BACKSLASH.sub(r"\1", string) if "\\" in string else string
    return f'"{name}":' if colon else "parse" if name == "parse" else "null" if name else ""


def plain_text(value: object) -> str:
    """A string of data as lines of text, without its tags and entities."""
    if not isinstance(value, str):
        return str(value) if type(value) in (int, float) else ""
    value = html.unescape(value)
    if not value.replace("\n", "").isprintable():
        value = _UNSTORABLE.sub("", value)
    if "<" in value and _TAG.search(value):
        return text_of(lxml_html.document_fromstring(f"<html><p>{value}"))
    return "\n".join(map(squeezed, value.strip().splitlines()))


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
            inner = child.find_class("value") + child.find_class("value-title")
            value = inner[0] if inner and name == "ratingValue" else child
            node.setdefault(str(name), []).append(value)
        if not names & {"author", "itemReviewed"}:
            _classed(child, node)
