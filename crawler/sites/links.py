"""The links of a page, a sitemap or a feed."""

import gzip
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple
from urllib.parse import urljoin

from lxml import etree
from w3lib.encoding import html_to_unicode

from lexmine.core.urls import in_order, site_of, tidy
from lexmine.crawler.archives import is_html
from lexmine.crawler.http import ROBOT
from lexmine.crawler.sites.spider import RefusedError, Reply
from lexmine.db.frontier import Role

MAX_LISTING = 53_000_000
"""Bytes in a sitemap or feed; the sitemap protocol allows 50 MiB."""
MAX_LINKS = 50_000
"""Links taken from one page: as many as a sitemap may hold."""

_LISTING = re.compile(
    rb"(?:\s+|<!--.*?-->|(<\?xml\s[^>]*>)|<(?!!--)[?!][^>]*>)*+"
    rb"(?=<(?:\w+:)?(?:urlset|sitemapindex|rss|feed|RDF)\b)",
    re.DOTALL,
)
"""All before the root element of a sitemap or feed, with the XML declaration as its group."""
_DATES = ("lastmod", "updated", "date", "pubDate", "published")
_NAMED = re.compile(r"\s*([a-z][\w-]*)\s*:(.*)", re.DOTALL)
_VALUED = ("max-snippet", "max-image-preview", "max-video-preview", "unavailable_after")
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


class FoundLink(NamedTuple):
    """A tidy link, and when a sitemap or feed says that its page last changed."""

    url: str
    role: Role
    changed: float | None = None


def listing_links(reply: Reply, sites: frozenset[str]) -> list[FoundLink] | None:
    """The entries of a sitemap or feed, or None if the reply is neither."""
    body = _unzipped(reply.body).removeprefix(b"\xef\xbb\xbf").lstrip()
    if prolog := _LISTING.match(body):
        entries = _entries((prolog[1] or b"") + body[prolog.end() :])
    elif body.startswith((b"http://", b"https://")) and not is_html(reply.content_type):
        entries = (([line], "link", None) for line in body.decode(errors="replace").split())
    else:
        return None
    base, found = tidy(reply.url) or reply.url, []
    for addresses, role, changed in entries:
        if urls := [url for address in addresses if (url := _absolute(base, address))]:
            # A feed's link may lead through a counter on another site, and its permalink not.
            url = min(urls, key=lambda url: site_of(url) not in sites)
            found.append(FoundLink(url, role, changed))
    return found


def page_links(reply: Reply, sites: frozenset[str]) -> list[FoundLink]:
    """The links from a page to pages on these sites, unless it asks that none be followed."""
    text = html_to_unicode(reply.content_type, reply.body)[1]
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True, collect_ids=False)
    root = etree.fromstring(text.encode(errors="replace"), parser)
    if root is None or any(map(_forbids, reply.directives)):
        return []
    base = tidy(reply.url) or reply.url
    successors, links = _successors(in_order(base)), dict[str, FoundLink]()
    for element in root.iter("a", "area", "link", "base", "meta"):
        tag, href, rel = element.tag, element.get("href"), element.get("rel", "").lower().split()
        if tag == "meta":
            content = element.get("content", "")
            if element.get("name", "").lower() in ("robots", ROBOT) and _forbids(content):
                return []
            if element.get("http-equiv", "").lower() == "refresh":
                href = (refresh := _REFRESH.match(content)) and refresh[1]
        elif tag == "base":
            base, href = _absolute(base, href or "") or base, None
        elif tag == "link" and "next" not in rel:
            continue
        if not href:
            continue
        rooted = href.startswith(("/", "https://", "http://"))
        if not (link := _link(base[: base.index("/", 8) + 1] if rooted else base, href, sites)):
            continue
        text = (element.text or "").strip()
        if link.role == "listing":
            links.setdefault(link.url, link)
        elif "next" in rel or in_order(link.url) in successors or _PAGER.fullmatch(text):
            links[link.url] = FoundLink(link.url, "next")
        elif "nofollow" not in rel:
            links.setdefault(link.url, link)
        if len(links) == MAX_LINKS:
            break
    return list(links.values())


@lru_cache(maxsize=5_000)
def _link(base: str, href: str, sites: frozenset[str]) -> FoundLink | None:
    """A link to a page or listing of these sites. A site's menus repeat theirs on every page."""
    if _elsewhere(href, sites) or not (url := _absolute(base, href)) or site_of(url) not in sites:
        return None
    if _LISTING_NAME.search(url):
        return FoundLink(url, "listing")
    return None if _NO_PAGE.match(url) else FoundLink(url, "link")


def _elsewhere(href: str, sites: frozenset[str]) -> bool:
    """A quick look that spares most links to other sites the cost of being tidied."""
    if not href.startswith(("https://", "http://")) or not href.isascii():
        return href.startswith("#")
    return re.split("[?#]", site_of(href.lower().strip()))[0] not in sites and ":" not in href[6:]


def _absolute(base: str, href: str) -> str | None:
    if href and _PLAIN.fullmatch(href):  # most are, and need no tidying
        return base[: base.index("/", 8)] + href
    try:
        return tidy(urljoin(base, href.strip()))
    except ValueError:
        return None


def _forbids(directives: str) -> bool:
    """Whether a robots tag tells this crawler to follow no link.

    A crawler's name, as in `googlebot: nofollow`, holds for the directives after it.
    """
    robot = ROBOT
    for directive in directives.lower().split(","):
        if (named := _NAMED.match(directive)) and named[1] not in _VALUED:
            robot, directive = named.groups()
        words = set(re.sub(r":\s*", ":", directive).split())
        if robot in (ROBOT, "robots") and words & {"nofollow", "none"}:
            return True
    return False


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


def _entries(body: bytes) -> Iterator[tuple[list[str], Role, float | None]]:
    """Sitemaps, their indexes, RSS and Atom all give addresses and a date under a few names."""
    tags = ("{*}url", "{*}sitemap", "{*}item", "{*}entry")
    parsed = etree.iterparse(BytesIO(body), tag=tags, recover=True, resolve_entities=False)
    with suppress(etree.XMLSyntaxError):
        for _, entry in parsed:
            values: dict[str, str] = {}
            for child in entry.iterchildren("*"):
                value = child.get("href") or child.text
                is_link = child.get("isPermaLink", "").lower() != "false"
                if value and is_link and child.get("rel", "alternate") == "alternate":
                    values.setdefault(child.tag.rpartition("}")[2], value.strip())
            addresses = [values[name] for name in ("loc", "link") if name in values]
            if values.get("guid", "").startswith(("http://", "https://")):
                addresses.append(values["guid"])
            date = next((values[name] for name in _DATES if name in values), None)
            role: Role = "listing" if entry.tag.endswith("sitemap") else "link"
            yield addresses, role, _time(date) if date else None
            entry.clear()


def _time(text: str) -> float | None:
    for parse in (datetime.fromisoformat, parsedate_to_datetime):
        with suppress(ValueError, OverflowError):
            date = parse(text)
            return date.replace(tzinfo=date.tzinfo or UTC).timestamp()
    return None
