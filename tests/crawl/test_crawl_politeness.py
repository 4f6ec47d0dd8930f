"""Politeness, and sites that misbehave."""

import gzip
import socket
import struct
import threading
import time
from email.utils import formatdate
from itertools import pairwise

import pytest
from loopback import Answer, held, moved, page, reviews_of

from lexmine.core.errors import SourceError
from lexmine.crawler.fetch import fetch
from lexmine.crawler.http import client, retry_after
from lexmine.crawler.sites import politeness

GOOD = page(reviews=["kettle"])


def gaps(site):
    return [after.time - before.time for before, after in pairwise(site.requests)]


def reset(request):
    request.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


def stall(_):
    threading.Event().wait(1)


def drip(request):
    request.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n")
    for _ in range(100):
        request.wfile.write(b"<p>")
        time.sleep(0.02)


def cut_short(request):
    request.reply(Answer(page(reviews=["half"]), headers={"Content-Length": 9999}))


def garbage(request):
    request.wfile.write(b"\0\1 no HTTP\r\n\r\n")


def test_robots_txt_is_obeyed_and_the_contact_is_sent(serve, open_project):
    site = serve({"/": page("/no/a", "/no/but", "/x.php?a", "/in"), "/in": moved("/no/b")})
    site.routes |= {
        "/robots.txt": moved("/rules"),
        "/rules": "\ufeffUser-agent: LexMine\nDisallow: /no\nAllow: /no/but$\nDisallow: /*.php\n\n"
        f"User-agent: *\nDisallow: /\nSitemap: {site.url}/map",
        "/map": f"<urlset><url><loc>{site.url}/mapped</loc></url></urlset>",
        "*": GOOD,
    }
    run = open_project(job={"contact": "me@lab.test\r\nX: y"}).crawl(site.url)
    assert set(site.asked) == {"/rules", "/", "/no/but", "/in", "/map", "/mapped"}
    assert run.counts["pages disallowed"] == 3 and not run.errors
    assert {r.headers["User-Agent"] for r in site.requests} == {"lexmine (+me@lab.test%0D%0AX: y)"}


@pytest.mark.parametrize("robots", [Answer(status=503), Answer(status=429), reset])
def test_nothing_is_fetched_while_robots_txt_fails(serve, project, robots):
    site = serve({"/robots.txt": robots, "/": GOOD})
    run = project.crawl(site.url)
    assert not site.asked and "robots.txt" in run.errors[0] and run.outcome == "failure"
    site.routes["/robots.txt"] = Answer("Disallow: /", 403)
    assert not project.crawl().errors
    assert held(project) == reviews_of("kettle")


@pytest.mark.parametrize(("robots", "delay"), [("", 0.15), ("User-agent: *\nCrawl-delay: 0.15", 0)])
def test_the_delay_parts_all_requests(serve, project, robots, delay):
    site = serve({"/robots.txt": robots, "/": page("/a", "/b"), "/a": moved("/c"), "*": GOOD})
    project.crawl(site.url, delay=delay)
    project.crawl()
    assert len(gaps(site)) == 6 and min(gaps(site)) >= 0.15


@pytest.mark.parametrize("status", [429, 503])
def test_retry_after_is_waited_for(serve, project, status):
    site = serve({"/": [Answer(status=status, headers={"Retry-After": "0.3"}), GOOD]})
    assert not project.crawl(site.url).errors
    assert held(project) == reviews_of("kettle") and gaps(site)[-1] >= 0.3


def test_a_long_retry_after_holds_for_later_runs(serve, project):
    tomorrow = formatdate(time.time() + 86_400, usegmt=True)
    site = serve(
        {"/": page("/a", "/b"), "*": Answer(status=429, headers={"Retry-After": tomorrow})}
    )
    for _ in range(2):
        assert "wait until" in project.crawl(site.url).errors[0]
    assert len(site.requests) == 3


@pytest.mark.parametrize("header", [None, "", "soon", "-5", "nan", "Thu, 01 Jan 1970 00:00:00 GMT"])
def test_a_useless_retry_after_asks_for_nothing(header):
    assert retry_after({"retry-after": header}) == 0


def test_a_struggling_site_is_asked_ever_less_and_does_not_stop_others(serve, project):
    paths = [f"/{n}" for n in range(20)]
    sick, well = serve({"/": page(*paths), "*": Answer(status=503)}), serve({"/": GOOD})
    run = project.crawl(sick.url, well.url)
    assert sick.asked.total() == 1 + 9
    assert all(gap >= politeness.BACKOFF * 2**n for n, gap in enumerate(gaps(sick)[2:]))
    assert all(sick.name in error for error in run.errors) and run.outcome == "partial"
    assert held(project) == reviews_of("kettle")
    sick.routes["*"] = lambda request: page(reviews=[request.path])
    assert not project.crawl().errors
    assert held(project) == reviews_of("kettle", *paths)


@pytest.mark.parametrize("fault", [reset, stall, drip, cut_short, garbage, Answer(status=500)])
def test_a_fault_is_retried_and_then_reported(serve, open_project, fault):
    site = serve({"/": page("/once", "/always"), "/once": [fault, GOOD], "/always": fault})
    project = open_project(timeout=0.25 if fault in (stall, drip) else 10)
    run = project.crawl(site.url)
    assert held(project) == reviews_of("kettle")
    assert run.counts["pages failed"] == 1 and "/always" in run.errors[0]


def test_a_site_that_blocks_us_is_reported_and_left(serve, project):
    site = serve({"/": page(*(f"/{n}" for n in range(50))), "*": Answer(status=403)})
    assert "blocks this crawler" in project.crawl(site.url).errors[0]
    assert site.asked.total() == 11


@pytest.mark.parametrize(
    ("routes", "cause"),
    [
        ({}, "404"),
        ({"/": Answer(status=403)}, "blocks"),
        ({"/robots.txt": "User-agent: *\nDisallow: /"}, "robots.txt forbids"),
        ({"/": moved("http://other.test/")}, "other.test"),
        ({"/": moved("/")}, "redirects"),
        ({"/": moved("/a"), "/a": moved("/")}, "no page"),
        ({"*": lambda request: moved(f"{request.path}x")}, "redirects"),
        ({"/": Answer("%PDF", headers={"Content-Type": "application/pdf"})}, "application/pdf"),
        ({"/": b"\x1f\x8b no gzip"}, "gzip"),
    ],
)
def test_a_start_url_that_gives_nothing_is_reported_each_run(serve, project, routes, cause):
    site = serve(routes)
    for _ in range(2):
        assert cause in project.crawl(site.url).errors[0]
    assert site.asked.total() <= 24


def test_a_redirect_that_adds_a_session_id_is_followed(serve, project):
    site = serve({"/": moved("/?PHPSESSID=1"), "/?PHPSESSID=1": GOOD})
    project.crawl(site.url)
    assert held(project) == reviews_of("kettle")


def test_size_is_capped_after_decompression(serve, project):
    huge = b"<p>" + b" " * 10_000_001
    routes = {
        "/plain": Answer(huge),
        "/unstated": lambda r: r.reply(Answer(huge, headers={"Content-Length": None})),
        "/packed": Answer(gzip.compress(huge, 1), headers={"Content-Encoding": "gzip"}),
        "/map.xml.gz": Answer(gzip.compress(huge * 6, 1)),
        "/fine": Answer(gzip.compress(GOOD.encode()), headers={"Content-Encoding": "gzip"}),
    }
    run = project.crawl(serve(routes | {"/": page(*routes)}).url)
    assert run.counts["pages too large"] == 4
    assert held(project) == reviews_of("kettle")


@pytest.mark.parametrize(
    ("encoding", "declared", "seen"),
    [
        ("cp1252", "iso-8859-1", "café"),
        ("cp1252", "utf-8", "caf\ufffd"),
        ("utf-16", "utf-8", "café"),
        ("utf-8", "nonsense", "café"),
    ],
)
def test_a_wrong_charset_reads_as_in_a_browser(serve, project, encoding, declared, seen):
    headers = {"Content-Type": f"text/html; charset={declared}"}
    body = page("/a", reviews=["NAME"]).replace("NAME", "café").encode(encoding)
    project.crawl(serve({"/": Answer(body, headers=headers), "/a": GOOD}).url)
    assert held(project) == reviews_of(seen, "kettle")


def test_certificates_are_checked(serve, project, certificate, monkeypatch):
    tls, path = certificate
    site = serve({"/": GOOD}, tls)
    assert "certificate" in project.crawl(f"https://shop.test:{site.port}/").errors[0]
    assert not site.requests
    monkeypatch.setenv("SSL_CERT_FILE", str(path))
    project.crawl()
    assert held(project) == reviews_of("kettle")


def test_fetch_follows_redirects_and_the_service_client_does_not(serve):
    site = serve({"/": moved("/a"), "/a": GOOD, "/loop": moved("/loop")})
    reply = fetch(site.url)
    assert (reply.url, reply.body) == (f"{site.url}/a", GOOD.encode())
    assert reply.content_type == "text/html; charset=utf-8"
    for path, cause in (("/loop", "redirects"), ("/none", "404")):
        with pytest.raises(SourceError, match=cause):
            fetch(site.url + path)
    with client("me@lab.test") as http:
        assert http.get(site.url).status_code == 302
