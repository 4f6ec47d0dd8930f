"""Lets in only the browser that opened the site's link, and only writes from the site's pages."""

import secrets
from collections.abc import Awaitable, Callable
from typing import Any

from datasette import Request, Response

from lexmine.review.plugin import HOME

Message = dict[str, Any]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Message, Any, Send], Awaitable[None]]

HEADERS = [
    # Datasette's own pages have inline scripts; the review pages add a stricter policy.
    (
        b"content-security-policy",
        b"default-src 'self' 'unsafe-inline' data:; frame-ancestors 'none'",
    ),
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
    (b"x-dns-prefetch-control", b"off"),
]


class Login:
    """`key` logs a browser in. `ticket` does so once: other users can see a browser's arguments."""

    def __init__(self, app: App, port: int) -> None:
        self.app = app
        self.cookie = f"lexmine_{port}"
        self.key, self.ticket = secrets.token_urlsafe(), secrets.token_urlsafe()

    async def __call__(self, scope: Message, receive: Any, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message = message | {"headers": [*message["headers"], *HEADERS]}
            await send(message)

        if response := self._intercept(Request(scope, receive)):
            await response.asgi_send(send_guarded)
        else:
            await self.app(scope | {"actor": {"id": "reviewer"}}, receive, send_guarded)

    def _intercept(self, request: Any) -> Any:
        """The response to a request that is to go no further."""
        token = request.args.get("token", "")
        if _same(token, self.ticket):
            self.ticket, token = secrets.token_urlsafe(), self.key
        if _same(token, self.key):
            response = Response.redirect(HOME)
            response.set_cookie(self.cookie, self.key, httponly=True)
            return response
        if not _same(request.cookies.get(self.cookie, ""), self.key):
            return Response.text("To log in, open the link that `lexmine review` printed.", 403)
        own_page = request.headers.get("origin") == f"http://{request.host}"
        if request.method not in ("GET", "HEAD") and not own_page:
            return Response.text("Only the review page may write.", 403)
        return None


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(), secret.encode())
