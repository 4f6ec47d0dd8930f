"""How lexmine presents itself to servers, and the client with which it calls services."""

import time
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from lexmine.core.errors import SourceError

if TYPE_CHECKING:
    import httpx

ROBOT = "lexmine"
"""The name by which a robots.txt addresses this crawler."""
ATTEMPTS = 3
MAX_WAIT = 90.0
"""Seconds. A service that asks for a longer pause is left for a later run."""
MAX_SECONDS = 120.0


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


def is_transient(status: int) -> bool:
    """Whether the same request may succeed in a moment."""
    return status >= 500 or status in (408, 429)


def retry_after(headers: Mapping[str, str]) -> float:
    """The seconds that a Retry-After header asks for, as a number or a date; 0 if it does not."""
    header = headers.get("retry-after")
    try:
        if header and header.strip().replace(".", "", 1).isdecimal():
            return float(header)
        date = parsedate_to_datetime(header or "")
        return max(0, (date.replace(tzinfo=date.tzinfo or UTC) - datetime.now(UTC)).total_seconds())
    except (ValueError, OverflowError):
        return 0


class CallError(SourceError):
    """A call failed for good. The message goes on from the service's name, as "answered 500"."""

    def __init__(self, problem: str, status: int, *, final: bool) -> None:
        super().__init__(problem)
        self.status = status
        self.final = final
        """Whether other calls to the service would fail too."""


@dataclass
class PacedClient:
    """Calls one service with a pause between calls, and tries again after a transient failure."""

    client: "httpx.Client"
    delay: float
    max_bytes: int
    asked_wait: Callable[[Mapping[str, str]], float] = retry_after
    is_busy: Callable[[bytes], bool] = lambda _: False
    """Whether a body says "try later", although its status is good."""
    _ready: float = 0.0

    def call(
        self, method: str, url: str, good: Container[int] = (200,), **request: Any
    ) -> tuple[int, bytes]:
        """The status and body of a good answer. The body of any other is left unread."""
        import httpx

        for attempt in range(1, ATTEMPTS + 1):
            time.sleep(max(0.0, self._ready - time.monotonic()))
            status, wait = 0, 0.0
            try:
                with self.client.stream(method, url, **request) as response:
                    status, wait = response.status_code, self.asked_wait(response.headers)
                    problem = f"answered {status}"
                    if status in good:
                        if not self.is_busy(body := self._body(response)):
                            return status, body
                        status, problem = 0, "is too busy"
            except (httpx.HTTPError, httpx.InvalidURL) as error:
                status, problem = 0, f"did not answer ({error or type(error).__name__})"
            finally:
                self._ready = time.monotonic() + self.delay
            if wait > MAX_WAIT:
                problem += f", and asks for a pause of {wait:,.0f} seconds"
                raise CallError(problem, status, final=True)
            if status and not is_transient(status):
                break
            self._ready = time.monotonic() + max(wait, self.delay * 2**attempt)
        raise CallError(problem, status, final=0 < status < 500 and status not in (400, 408))

    def _body(self, response: "httpx.Response") -> bytes:
        body, deadline = bytearray(), time.monotonic() + MAX_SECONDS
        for chunk in response.iter_bytes():
            body += chunk
            if len(body) > self.max_bytes or time.monotonic() > deadline:
                limits = f"{self.max_bytes // 10**6} MB, or for over {MAX_SECONDS:.0f} seconds"
                raise CallError(f"sent more than {limits}", response.status_code, final=True)
        return bytes(body)
