"""A site on loopback that answers as a test tells it to, and remembers what it was asked."""

import json
import threading
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import md5
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Answer:
    body: bytes | str = b""
    status: int = 200
    headers: dict = field(default_factory=dict)


@dataclass
class Request:
    path: str
    headers: dict
    time: float


class Site(ThreadingHTTPServer):
    """`routes` maps a path to HTML, an Answer, a function of the handler, or a list of such.

    The route "*" answers every other path.
    """

    def __init__(self, routes=None, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.routes, self.requests = routes or {}, []
        self.port = self.server_address[1]
        self.name = f"127.0.0.1:{self.port}"
        self.url = f"http{'s' * bool(tls)}://{self.name}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def asked(self):
        return Counter(r.path for r in self.requests if r.path != "/robots.txt")

    def handle_error(self, *_):
        """Clients hang up in many tests."""

    def close(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        routes = self.server.routes
        self.server.requests.append(Request(self.path, dict(self.headers), time.time()))
        other = None if self.path == "/robots.txt" else routes.get("*")
        answer = routes.get(self.path, other or Answer(status=404))
        if isinstance(answer, list):
            answer = answer.pop(0) if len(answer) > 1 else answer[0]
        if callable(answer):
            answer = answer(self)
        if answer is None:
            self.close_connection = True
        else:
            self.reply(answer if isinstance(answer, Answer) else Answer(answer))

    def reply(self, answer):
        body = answer.body.encode() if isinstance(answer.body, str) else answer.body
        status, etag = answer.status, f'"{md5(body).hexdigest()}"'
        if status == 200 and self.headers["If-None-Match"] == etag:
            status, body = 304, b""
        self.send_response(status)
        usual = {"Content-Type": "text/html; charset=utf-8", "Content-Length": len(body)}
        for name, value in (usual | {"ETag": etag} | answer.headers).items():
            if value is not None:
                self.send_header(name, str(value))
        self.end_headers()
        with suppress(OSError):
            self.wfile.write(body)

    def log_message(self, *_):
        pass


def moved(location, status=302):
    return Answer(status=status, headers={"Location": location})


def review(name):
    return f"I bought the {name} last spring, and it is a really wonderful thing to have at home."


def page(*links, reviews=(), head=""):
    """A page with links, and with a marked-up review of each thing that is named."""
    marked = [
        {"@type": "Review", "reviewBody": review(name), "reviewRating": {"ratingValue": 5}}
        for name in reviews
    ]
    data = json.dumps({"@context": "https://schema.org", "@type": "Product", "review": marked})
    script = f'<script type="application/ld+json">{data}</script>' * bool(reviews)
    anchors = " ".join(link if "<" in link else f'<a href="{link}">link</a>' for link in links)
    return f'<html lang="en"><head>{head}{script}</head><body><nav>{anchors}</nav></body></html>'


def held(project):
    """The text of each of a project's reviews."""
    return sorted(
        t for (t,) in project.db.execute("SELECT text FROM documents WHERE kind = 'review'")
    )


def reviews_of(*names):
    return sorted(map(review, names))
