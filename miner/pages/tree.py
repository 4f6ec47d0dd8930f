"""Parses a page, within limits of size, depth and time."""

import re
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

from lxml import etree
from trafilatura.utils import load_html
from w3lib.encoding import html_to_unicode

from lexmine.core.errors import InputError

Element: TypeAlias = Any
"""An element of lxml, which has no type hints."""

MAX_BYTES = 10_000_000
MAX_ELEMENTS = 200_000
MAX_DEPTH = 250
"""The parser silently drops whatever follows the 256th level."""
MAX_SECONDS = 20.0

_TOO_DEEP = etree.XPath(f"boolean({'/*' * (MAX_DEPTH + 1)})")
_COUNT = etree.XPath("count(//*)")
_MENUS = etree.XPath(
    "//ul[li[4]/a][not(li/text()[normalize-space()] | li/*[not(self::a or self::ul)])]"
    "[not(.//p)][normalize-space(li)]"
)
_ICON_NAMES = etree.XPath("//*[not(*)][contains(@class, 'material-')][self::i or self::span]")
_CLOSERS = re.compile(r"</(?i:html|body)\s*>")  # the parser would stop at them
_EMOJI = re.compile("emoji|smil[ei]")
_BINARY = re.compile(r"%PDF-|[^\0]{0,200}\0")


def parse(body: bytes, content_type: str | None) -> Element:
    """The page's root element, without what no one reads and would only cost time."""
    _check_size(body)
    _, text = html_to_unicode(content_type, body)
    if _BINARY.match(text):
        raise InputError("This is not a web page: it holds binary data.")
    if len(text) > MAX_BYTES // 4:
        _check_size(text.encode())
    root = load_html(f"<!DOCTYPE html>\n{_CLOSERS.sub('', text)}<p>")
    if root is None:
        raise InputError("The page cannot be parsed as HTML.")
    if _TOO_DEEP(root):
        raise InputError(f"The page nests more than {MAX_DEPTH} elements deep.")
    if len(text) > MAX_ELEMENTS and _COUNT(root) > MAX_ELEMENTS:
        raise InputError(f"The page has more than {MAX_ELEMENTS:,} elements.")
    _tidy(root, text)
    return root


def _tidy(root: Element, text: str) -> None:
    """Empty menus, and put icons in the form that the cues read."""
    etree.strip_elements(root, "style", "select", with_tail=False)
    for menu in list(root.iter("nav")):  # an unclosed menu may hold the whole page
        if menu.find(".//p") is None:
            menu.clear(keep_tail=True)
    for icon in _ICON_NAMES(root) if "material-" in text else ():
        icon.set("class", f"{icon.get('class')} {icon.text}")
        icon.text = None
    for image in root.iter("img"):
        if _EMOJI.search(image.get("class", "")) and len(image.get("alt", "")) <= 2:
            image.tag, image.text = "span", image.get("alt")
    for field in root.iter("textarea"):  # a form that asks for pros and cons lists none
        for label in field.itersiblings("label", preceding=True):
            label.clear(keep_tail=True)
            break
    for menu in _MENUS(root):
        del menu[2:]


def empty_scripts(root: Element) -> None:
    """Once their data has been read, they only cost time."""
    for script in root.iter("script"):
        if "ld+json" not in script.get("type", ""):  # trafilatura may need an article's body
            script.clear(keep_tail=True)


def _check_size(body: bytes) -> None:
    if len(body) > MAX_BYTES:
        raise InputError(f"The page is larger than {MAX_BYTES // 10**6} MB.")


class _TimeUp(BaseException):
    """Not an Exception, which trafilatura would catch."""


def _time_up(*_: object) -> None:
    raise _TimeUp


@contextmanager
def deadline() -> Iterator[None]:
    """Limits processor time, so that a busy machine refuses no more pages than an idle one.

    Only the main thread gets signals; elsewhere, the other limits bound the time.
    """
    if not hasattr(signal, "SIGVTALRM") or threading.current_thread() != threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGVTALRM, _time_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, MAX_SECONDS)
    try:
        yield
    except _TimeUp:
        raise InputError(f"The page takes more than {MAX_SECONDS:g} seconds to read.") from None
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
