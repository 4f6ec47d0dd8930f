"""One spelling for each web address, and the site that it belongs to."""

import re
from functools import lru_cache
from urllib.parse import urlsplit, urlunsplit

from lexmine.core.errors import URL_LOGIN, ConfigError

MAX_LENGTH = 2000
COMMON_CRAWL = "commoncrawl://"

PORTS = {"http": 80, "https": 443}
_HOST = re.compile(r"[a-z0-9_.-]+|[0-9a-f:.]+")
_SESSION = re.compile(r";jsessionid=[^/]*", re.IGNORECASE)
_TRACKING = re.compile(
    r"(utm_\w+|(fb|g|d|y|tw|tt|ms)clid|msclkid|[gw]braid|gad_source|srsltid|igshid|mc_[ce]id|_g[al]"
    r"|_hs\w+|[pm]t[km]_\w+|pk_\w+|ref_|ref_src|phpsessid|jsessionid|aspsessionid\w*|sessionid"
    r"|oscsid|zenid|replytocom)(=|$)",
    re.IGNORECASE,
)


def canonical(url: str) -> str | None:
    """The one spelling of a URL: `tidy`, with its parameters in order of name."""
    return (found := tidy(url)) and in_order(found)


def in_order(url: str) -> str:
    """A tidy URL with its parameters in order of name."""
    path, mark, query = url.partition("?")
    if "&" not in query:
        return url
    return path + mark + "&".join(sorted(query.split("&"), key=lambda p: p.partition("=")[0]))


@lru_cache(maxsize=20_000)
def tidy(url: str) -> str | None:
    """A URL without its fragment and tracking.

    None unless it is a well-formed http or https URL with no login in it.
    """
    from w3lib.url import safe_url_string

    try:
        parts = urlsplit(safe_url_string(url))
        host, port = parts.hostname or "", parts.port
    except ValueError:
        return None
    if parts.scheme not in PORTS or "@" in parts.netloc or not _HOST.fullmatch(host):
        return None
    netloc = f"[{host}]" if ":" in host else host
    if port not in (None, PORTS[parts.scheme]):
        netloc += f":{port}"
    pairs = dict.fromkeys(p for p in parts.query.split("&") if p and not _TRACKING.match(p))
    query = "&".join(pairs)
    url = urlunsplit((parts.scheme, netloc, _SESSION.sub("", parts.path) or "/", query, ""))
    return url if len(url) <= MAX_LENGTH else None


def site_of(url: str) -> str:
    """A canonical URL's host without `www.`, and its port if that is unusual."""
    return url.split("/", 3)[2].removeprefix("www.")


def has_login(source: str) -> bool:
    return "://" in source and URL_LOGIN.search(source.replace(" ", "")) is not None


def refusal(given: str) -> ConfigError:
    """The error for a URL that cannot be crawled. It shows no login."""
    shown = re.sub(r"(^\w+://)?.*@", r"\1...@", given, flags=re.DOTALL)[:200]
    return ConfigError(
        f"'{shown}' is no address to crawl. Write it as https://example.com/reviews, with no login."
    )


def start_url(given: str) -> str:
    """The tidy form of a URL that the user has typed."""
    if url := tidy(given):
        return url
    raise refusal(given)
