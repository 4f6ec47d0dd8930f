"""An element's text as the lines that a reader sees, each tied to its place in the tree."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from lexmine.miner.pages.tree import Element

Display = Literal["", "none", "block"]
"""As in CSS. The empty string leaves it to the tag."""
HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_BLOCKS = HEADINGS | {
    *("address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details"),
    *("div", "dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "header", "hr"),
    *("legend", "li", "main", "nav", "ol", "p", "pre", "section", "summary", "table", "tbody"),
    *("td", "tfoot", "th", "thead", "tr", "ul"),
    *("ab", "cell", "item", "list", "quote", "row"),  # as trafilatura renames them
}
_UNSEEN = {
    *("audio", "canvas", "iframe", "img", "link", "meta", "noscript", "object", "rp", "rt"),
    *("script", "select", "style", "svg", "template", "textarea", "title", "video"),
}
_TITLES = HEADINGS | {"dt", "th"}
_SEPARATORS = "-–—"
"""Left between a hidden name and date, they would pass for the sign of a con."""
_TYPED = re.compile(r"\S[ \r]*\n(?:\r?\n\S|[-+•*] )")
"""Line breaks that a writer typed and a style sheet keeps, unlike those of indented markup."""
_LINK, _BOLD, _BLOCK, _BREAK, _SKIP, _APART = 1, 2, 4, 8, 16, 32
_ROLES = (
    dict.fromkeys((*_BLOCKS, "head"), _BLOCK)
    | dict.fromkeys((*_TITLES, "summary", "legend", "caption"), _BLOCK | _BOLD)
    | dict.fromkeys(_UNSEEN, _SKIP)
    | dict.fromkeys(("b", "strong", "u"), _BOLD)
    | {"a": _LINK | _APART, "button": _LINK | _BLOCK}
    | dict.fromkeys(("span", "time", "label"), _APART)
    | dict.fromkeys(("br", "lb"), _BREAK)
)


@dataclass(slots=True)
class Line:
    text: str
    block: Element
    """The innermost block around the line."""
    item: Element | None
    """The innermost list item around it."""
    linked: bool
    bold: bool
    lead: str
    """Its first words, if they are set apart in an element of their own."""
    gap: bool
    """Whether an empty line stands before it."""


class RenderedText:
    """The lines of `root`, with each element shown as `display` says."""

    def __init__(self, root: Element, display: Callable[[Element], Display] | None = None) -> None:
        self.root = root
        self.lines: list[Line] = []
        self.spans: dict[Element, range] = {}
        """The lines of each block that has any."""
        self._display, self._hid = display, False
        self._parts: list[str] = []
        self._style, self._gap = _LINK | _BOLD, False
        self._walk(root, root, None, 0)
        self._end(root, None)
        self.spans[root] = range(len(self.lines))

    @property
    def texts(self) -> list[str]:
        return [line.text for line in self.lines]

    def around(self, at: int) -> Iterator[tuple[Element, range]]:
        """The blocks around a line, from the innermost out, with their lines."""
        block = self.lines[at].block
        while block is not self.root:
            if block in self.spans:
                yield block, self.spans[block]
            block = block.getparent()
        yield block, self.spans[block]

    def _walk(self, element: Element, block: Element, item: Element | None, style: int) -> None:
        parts, display, touching = self._parts, self._display, False
        if text := element.text:
            self._add(text, block, item, style)
        for child in element:
            tag = child.tag
            role = _ROLES.get(tag) or ("-" in tag and len(child) and _BLOCK)  # a custom element
            if display and role != _SKIP and (shown := display(child)):
                self._hid |= shown == "none"
                role = _SKIP if shown == "none" else role | _BLOCK
            if tag == "img" and block.tag in _TITLES and not block.text and len(block) == 1:
                self._add(child.get("alt", ""), block, item, style)  # a drawn label
            elif role == _SKIP:
                if parts:
                    parts.append(" ")
            elif role & _BLOCK:
                if parts:
                    self._end(block, item)
                first = len(self.lines)
                inner = child if tag == "li" or tag == "dd" else item
                self._walk(child, child, inner, style | role & (_LINK | _BOLD))
                if parts:
                    self._end(child, inner)
                if first < len(self.lines):
                    self.spans[child] = range(first, len(self.lines))
            elif role == _BREAK:
                self._break(block, item)
            else:
                if touching and parts and role & _APART and child.get("class"):
                    parts.append(" ")
                self._walk(child, block, item, style | role & (_LINK | _BOLD))
            if text := child.tail:
                self._add(text, block, item, style)
            touching = not text

    def _add(self, text: str, block: Element, item: Element | None, style: int) -> None:
        words = text.strip()
        if "\n" in words and _TYPED.search(words):
            for piece in words.split("\n")[:-1]:
                self._add(piece, block, item, style)
                self._break(block, item)
            text = text[text.rindex("\n", 0, len(text.rstrip())) :]
        if words:
            if len(words) > 1 or not self._parts:
                self._style &= style
            self._parts.append(text)
        elif self._parts:
            self._parts.append(" ")

    def _break(self, block: Element, item: Element | None) -> None:
        blank = not self._parts
        self._end(block, item)
        self._gap = blank

    def _end(self, block: Element, item: Element | None) -> None:
        if parts := self._parts:
            text, style = squeezed("".join(parts)), self._style
            lead = parts[0].strip() if len(parts) > 1 else ""
            if len(text) > 1 or not self._hid or text not in _SEPARATORS:
                linked, bold = bool(style & _LINK), bool(style & _BOLD)
                self.lines.append(Line(text, block, item, linked, bold, lead, self._gap))
            parts.clear()
            self._style, self._gap, self._hid = _LINK | _BOLD, False, False


def squeezed(text: str) -> str:
    """With single spaces, which most texts have already."""
    text = text.strip()
    return text if text.isprintable() and "  " not in text else " ".join(text.split())


def text_of(element: Element) -> str:
    if not len(element):
        return squeezed(element.text or "")
    return "\n".join(RenderedText(element).texts)
