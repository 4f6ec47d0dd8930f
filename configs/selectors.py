"""CSS selectors by which a job tells where one site keeps its reviews."""

from typing import Annotated
from urllib.parse import urlsplit

from msgspec import Meta, Struct

from lexmine.core.errors import ConfigError


class Selectors(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One `[[selectors]]` table. The others are sought inside each `review`, or the whole page."""

    site: str
    """A host, with its subdomains."""
    review: str | None = None
    text: str | None = None
    rating: str | None = None
    best: Annotated[float, Meta(gt=0)] | None = None
    """The top of the scale, where a rating does not state it."""
    pros: str | None = None
    cons: str | None = None

    def __post_init__(self) -> None:
        from cssselect import SelectorError
        from lxml.cssselect import CSSSelector
        from lxml.etree import XPathError
        from lxml.html import fromstring

        for name in ("review", "text", "rating", "pros", "cons"):
            if (css := getattr(self, name)) is not None:
                try:
                    CSSSelector(css, translator="html")(fromstring("<p>"))
                except (SelectorError, XPathError) as error:
                    raise ConfigError(
                        f"The `{name}` selector for {self.site}, {css!r}, is not CSS: {error}"
                    ) from error

    def covers(self, url: str) -> bool:
        """Whether a page may be of this site, as any saved file may."""
        site, host = _host(self.site if "//" in self.site else f"//{self.site}"), _host(url)
        return not host or f".{host}".endswith(f".{site}")


def _host(url: str) -> str:
    try:
        return (urlsplit(url).hostname or "").removeprefix("www.")
    except ValueError:
        return ""
