"""One spelling for each web address, and the site that it belongs to."""

import re
from functools import lru_cache
from urllib.parse import urlsplit, urlunsplit

from lexmine.core.errors import ConfigError

MAX_LENGTH = 2000
COMMON_CRAWL = "commoncrawl://"

_PORTS = {"http": 80, "https": 443}
_HOST = re.compile(r"[a-z0-9_.-]+|[0-9a-f:.]+")
_SESSION = re.compile(r";jsessionid=[^/]*", re.IGNORECASE)
_TRACKING = re.compile(
    r"(utm_\w+|(fb|g|d|y|tw|tt|ms)clid|msclkid|[gw]braid|gad_source|srsltid|igshid|mc_[ce]id|_g[al]"
    r"|_hs\w+|[pm]t[km]_\w+|pk_\w+|ref_|ref_src|phpsessid|jsessionid|aspsessionid\w*|sessionid"
    r"|oscsid|zenid|replytocom)(=|$)",
    re.IGNORECASE,
)


@lru_cache(maxsize=20_000)
def canonical(url: str) -> str | None:
    """A URL without its fragment and tracking, its parameters in order of name.

    None unless it is a well-formed http or https URL with no login in it.
    """
    from w3lib.url import safe_url_string

    try:
        parts = urlsplit(safe_url_string(url))
        host, port = parts.hostname or "", parts.port
    except ValueError:
        return None
    if parts.scheme not in _PORTS or "@" in parts.netloc or not _HOST.fullmatch(host):
        return None
    netloc = f"[{host}]" if ":" in host else host
    if port not in (None, _PORTS[parts.scheme]):
        netloc += f":{port}"
    pairs = dict.fromkeys(p for p in parts.query.split("&") if p and not _TRACKING.match(p))
    query = "&".join(sorted(pairs, key=lambda pair: pair.partition("=")[0]))
    url = urlunsplit((parts.scheme, netloc, _SESSION.sub("", parts.path) or "/", query, ""))
    return url if len(url) <= MAX_LENGTH else None


def site_of(url: str) -> str:
    """A canonical URL's host without `www.`, and its port if that is unusual."""
    return url.split("/", 3)[2].removeprefix("www.")


def start_url(given: str) -> str:
    """The canonical form of a URL that the user has typed."""
    if url := canonical(given):
        return url
    shown = re.sub(r"[^/]*@", "...@", given)[:200]
    raise ConfigError(
        f"'{shown}' is no address to crawl. Write it as https://example.com/reviews, with no login."
    )
