"""How lexmine presents itself to servers, and the client with which it calls services."""

from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import TYPE_CHECKING
from urllib.parse import quote

if TYPE_CHECKING:
    import httpx

ROBOT = "lexmine"
"""The name by which a robots.txt addresses this crawler."""


def user_agent(contact: str | None) -> str:
    return f"{ROBOT} (+{quote(contact.strip(), safe=' @:/?=&#%+,;<>')})" if contact else ROBOT


def client(contact: str | None) -> "httpx.Client":
    """It checks certificates, and follows no redirect, which would carry a key to another host."""
    import httpx

    return httpx.Client(
        headers={"User-Agent": user_agent(contact)},
        timeout=httpx.Timeout(60, connect=15),
        follow_redirects=False,
    )


def retry_after(header: str | None) -> float:
    """The seconds that a Retry-After header asks for, as a number or a date; 0 if it does not."""
    try:
        if header and header.strip().replace(".", "", 1).isdecimal():
            return float(header)
        date = parsedate_to_datetime(header or "")
        return max(0, (date.replace(tzinfo=date.tzinfo or UTC) - datetime.now(UTC)).total_seconds())
    except (ValueError, OverflowError):
        return 0
