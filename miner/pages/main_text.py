"""What a page says apart from its reviews."""

import logging
from collections.abc import Iterator, Sequence

import trafilatura
from lxml import etree
from trafilatura.settings import Extractor

from lexmine.core.tokens import SENTENCE_ENDS
from lexmine.miner.pages.rendered import Line, RenderedText
from lexmine.miner.pages.tree import Element

_PROSE, _SENTENCE = 80, 25
"""Bytes in a line of running text, at the least, and in one that ends as a sentence does."""
_ASIDE = 0.25
"""Running text of less than this share of the reviews' is taken as it is, without trafilatura."""
_MENU = 2
"""A block of so many lines, all of them links, is a menu."""
_BOXES = (
    *("body", "div", "ul", "li", "article", "section"),
    *("header", "footer", "aside", "main", "form", "nav"),
)
_OPTIONS = Extractor(fast=True, output_format="txt")
_WORDLESS = ("svg", "img", "picture", "link", "meta", "input", "iframe")

logging.getLogger("trafilatura").setLevel(logging.CRITICAL)


def main_text(rendered: RenderedText, reviews: Sequence[str]) -> tuple[list[str], list[str]]:
    """The lines of the main text, and of readers' comments."""
    if size := sum(map(len, reviews)):
        openings = {line[:40] for review in reviews for line in review.split("\n")}
        rest = [text for text in prose(rendered) if text[:40] not in openings]
        if sum(map(len, rest)) <= _ASIDE * size:
            return rest, []
    etree.strip_elements(rendered.root, *_WORDLESS, with_tail=False)
    for block in _dispensable(rendered, rendered.root):
        block.clear(keep_tail=True)
    page = trafilatura.bare_extraction(rendered.root, options=_OPTIONS)
    if page is None or isinstance(page, dict):
        return [], []
    return RenderedText(page.body).texts, RenderedText(page.commentsbody).texts


def _dispensable(rendered: RenderedText, parent: Element) -> Iterator[Element]:
    """The outermost blocks with no text or with only links, on which trafilatura spends long."""
    for block in parent.iterchildren(*_BOXES):
        span = rendered.spans.get(block, ())
        menu = len(span) >= _MENU and all(rendered.lines[at].linked for at in span)
        if menu or not (span or block.text_content().strip()):
            yield block
        else:
            yield from _dispensable(rendered, block)


def prose(rendered: RenderedText) -> list[str]:
    """The lines of running text."""
    return [line.text for line in rendered.lines if _runs(line)]


def _runs(line: Line) -> bool:
    least = _SENTENCE if line.text[-1] in SENTENCE_ENDS else _PROSE
    if line.linked or len(line.text.encode()) < least:
        return False
    return all(each.tag != "footer" for each in (line.block, *line.block.iterancestors()))
