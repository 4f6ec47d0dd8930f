"""What a page's bytes say apart from its text: where it is from, and whether it is all there."""

import re

from lexmine.core.urls import canonical, site_of
from lexmine.db.readings import Barrier

LITTLE = 400
"""Characters of text. A page with more has something to read, whatever else it asks for."""

_PASSWORD = re.compile(rb"""<input\s[^<>]*?type\s*=\s*["']?password""", re.IGNORECASE)
_NOSCRIPT = re.compile(rb"<noscript[^<>]*>(?:(?!</?noscript).){0,600}?javascript", re.I | re.S)
_SCRIPT = re.compile(rb"<script(?![^<>]*json)", re.IGNORECASE)
_LINK = re.compile(rb"<a\s", re.IGNORECASE)
_OWN_ADDRESS = re.compile(
    rb"""<(?=[^<>]{0,500}?(?:=["']?canonical|og:url|saved from url))"""
    rb"""[^<>]{0,500}?(https?://[\w.:-]+)"""
)


def is_closed(body: bytes) -> bool:
    return b"</html" in body[-10_000:].lower()


def barrier(body: bytes, text: str) -> Barrier | None:
    """What a page without reviews asks for in place of its content."""
    if len(text) >= LITTLE:
        return None
    if _PASSWORD.search(body):
        return "login"
    empty = not text and _SCRIPT.search(body) and not _LINK.search(body)
    return "javascript" if empty or "javascript" in text.lower() or _NOSCRIPT.search(body) else None


def site(url: str, body: bytes) -> str:
    """A saved page is from the site that it names as its own, or else from its folder."""
    if url.startswith("file:") and (own := _OWN_ADDRESS.search(body, 0, 100_000)):
        url = own[1].decode()
    home = canonical("/".join(url.split("/", 3)[:3]))
    return site_of(home) if home else url.rpartition("/")[0]
