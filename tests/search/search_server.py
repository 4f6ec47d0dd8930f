"""A loopback server that answers as a test tells it, and the answers of each service."""

import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        parts = urlsplit(self.path)
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        params = json.loads(sent) if sent else dict(parse_qsl(parts.query))
        self.server.calls.append(SimpleNamespace(path=parts.path, headers=self.headers, **params))
        answer = self.server.answer(self.server.calls[-1])
        if answer is None:
            return  # the connection closes unanswered
        status, body, headers = answer if isinstance(answer, tuple) else (200, answer, {})
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_GET

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.calls, server.url = [], f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def searxng(*snippets, blocked=()):
    results = [
        {"url": f"https://reviews.example/{number}", "title": "A review", "content": text}
        for number, text in enumerate(snippets)
    ]
    return {"results": results, "unresponsive_engines": [[name, "CAPTCHA"] for name in blocked]}


def mediawiki(total, *snippets, **others):
    found = [{"ns": 0, "title": "Café society", "pageid": 7, "snippet": s} for s in snippets]
    site = {"server": "https://wiki.example", "articlepath": "/wiki/$1"}
    query = {"searchinfo": {"totalhits": total}, "search": found, "general": site}
    return {"batchcomplete": "", "query": query, **others}
