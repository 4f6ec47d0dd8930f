"""The links of a page, a sitemap or a feed."""

import gzip
import re
import zlib
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from io import BytesIO
from urllib.parse import urljoin

from lxml import etree
from w3lib.encoding import html_to_unicode

from lexmine.core.urls import canonical, site_of
from lexmine.crawler.archives import is_html
from lexmine.crawler.sites.spider import RefusedError, Reply
from lexmine.db.frontier import Role

MAX_LISTING = 53_000_000
"""Bytes in a sitemap or feed; the sitemap protocol allows 50 MiB."""
MAX_LINKS = 5_000
"""Links taken from one page."""

_LISTING = re.compile(rb"\s*(<[?!][^>]*>\s*)*<(\w+:)?(urlset|sitemapindex|rss|feed|RDF)\b")
_LISTING_NAME = re.compile(r"\.(xml|xml\.gz|rss|atom)(\?|$)", re.IGNORECASE)
_NO_PAGE = re.compile(
    r"[^?]*\.(jpe?g|png|gif|webp|avif|svg|ico|bmp|tiff?|mp[34]|m4[av]|mov|avi|mkv|webm|wav|ogg|flac"
    r"|pdf|docx?|xlsx?|pptx?|od[tsp]|epub|zip|rar|7z|t?gz|bz2|xz|tar|exe|msi|dmg|apk|iso|css|js"
    r"|woff2?|ttf|ics)(\?|$)",
    re.IGNORECASE,
)
_PLAIN = re.compile(r"(/[\w-][\w.-]{0,99}){0,15}/?", re.ASCII)
_PAGER = re.compile(r"\d{1,5}|[\w ]{0,20}(>|›|→)|»")
_NUMBER = re.compile(r"(?<!\d)\d{1,6}(?!\d)")
_REFRESH = re.compile(r"[\d.\s]*[;,]\s*url\s*=\s*['\"]?([^'\"]+)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class FoundLink:
    """A link, and when a sitemap or feed says that its page last changed."""

    url: str
    role: Role
    changed: float | None = None


def listing_links(reply: Reply) -> list[FoundLink] | None:
    """The entries of a sitemap or feed, or None if the reply is neither."""
    body = _unzipped(reply.body).removeprefix(b"\xef\xbb\xbf").lstrip()
    if _LISTING.match(body[:4000]):
        entries = _entries(body)
    elif body.startswith((b"http://", b"https://")) and not is_html(reply.content_type):
        entries = (FoundLink(line, "link") for line in body.decode(errors="replace").split())
    else:
        return None
    base = canonical(reply.url) or reply.url
    return [FoundLink(u, e.role, e.changed) for e in entries if (u := _absolute(base, e.url))]


def page_links(reply: Reply, sites: Collection[str]) -> list[FoundLink]:
    """The links from a page to pages on these sites, unless it asks that none be followed."""
    text = html_to_unicode(reply.content_type, reply.body)[1]
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True, collect_ids=False)
    root = etree.fromstring(text.encode(errors="replace"), parser)
    if root is None or _forbids(reply.headers.get("x-robots-tag", "")):
        return []
    base = canonical(reply.url) or reply.url
    successors, roles = _successors(base), dict[str, Role]()
    for element in root.iter("a", "area", "link", "base", "meta"):
        href, rel = element.get("href"), element.get("rel", "").lower().split()
        if element.tag == "meta":
            content = element.get("content", "")
            if element.get("name", "").lower() in ("robots", "lexmine") and _forbids(content):
                return []
            if element.get("http-equiv", "").lower() == "refresh":
                href = (refresh := _REFRESH.match(content)) and refresh[1]
        elif element.tag == "base":
            base, href = _absolute(base, href or "") or base, None
        elif element.tag == "link" and "next" not in rel:
            continue
        if not href or _elsewhere(href, sites) or not (url := _absolute(base, href)):
            continue
        if _LISTING_NAME.search(url):
            roles.setdefault(url, "listing")
        elif _NO_PAGE.match(url):
            continue
        elif "next" in rel or url in successors or _PAGER.fullmatch((element.text or "").strip()):
            roles[url] = "next"
        elif "nofollow" not in rel:
            roles.setdefault(url, "link")
        if len(roles) == MAX_LINKS:
            break
    return [FoundLink(url, role) for url, role in roles.items() if site_of(url) in sites]


def _elsewhere(href: str, sites: Collection[str]) -> bool:
    """A quick look that spares most links to other sites the cost of being tidied."""
    if not href.startswith(("https://", "http://")) or not href.isascii():
        return href.startswith("#")
    return re.split("[?#]", site_of(href.lower().strip()))[0] not in sites and ":" not in href[6:]


def _absolute(base: str, href: str) -> str | None:
    if href and _PLAIN.fullmatch(href):  # most are, and need no tidying
        return base[: base.index("/", 8)] + href
    try:
        return canonical(urljoin(base, href.strip()))
    except ValueError:
        return None


def _forbids(directives: str) -> bool:
    return bool({"nofollow", "none"} & set(re.split(r"[\s,]+", directives.lower())))


def _successors(url: str) -> set[str]:
    """What the next page would be called: the same, with one number raised by one."""
    numbers = _NUMBER.finditer(url, url.index("/", 8))
    raised = {f"{url[: n.start()]}{int(n[0]) + 1}{url[n.end() :]}" for n in numbers}
    return raised | {f"{url}?page=2", f"{url}?p=2", f"{url.rstrip('/')}/page/2/"}


def _unzipped(body: bytes) -> bytes:
    if not body.startswith(b"\x1f\x8b"):
        return body
    try:
        with gzip.open(BytesIO(body)) as file:
            body = file.read(MAX_LISTING + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise RefusedError("damaged", f"its gzip is damaged: {error}") from error
    if len(body) > MAX_LISTING:
        raise RefusedError("too large", f"it unpacks to over {MAX_LISTING // 10**6} MB")
    return body


def _entries(body: bytes) -> Iterator[FoundLink]:
    """Sitemaps, their indexes, RSS and Atom all give an address and a date under a few names."""
    tags = ("{*}url", "{*}sitemap", "{*}item", "{*}entry")
    parsed = etree.iterparse(BytesIO(body), tag=tags, recover=True, resolve_entities=False)
    with suppress(etree.XMLSyntaxError):
        for _, entry in parsed:
            values: dict[str, str] = {}
            for child in entry.iterchildren("*"):
                value = child.get("href") or child.text
                if value and child.get("rel", "alternate") == "alternate":
                    values.setdefault(child.tag.rpartition("}")[2], value.strip())
            if url := values.get("loc") or values.get("link"):
                date = values.get("lastmod") or values.get("updated") or values.get("pubDate")
                role: Role = "listing" if entry.tag.endswith("sitemap") else "link"
                yield FoundLink(url, role, _time(date or ""))
            entry.clear()


def _time(text: str) -> float | None:
    for parse in (datetime.fromisoformat, parsedate_to_datetime):
        with suppress(ValueError, OverflowError):
            date = parse(text)
            return date.replace(tzinfo=date.tzinfo or UTC).timestamp()
    return None
