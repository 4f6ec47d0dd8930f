"""Private addresses. The stand-in resolver sends every name to the test's own servers."""

import pytest
from loopback import held, moved, page, reviews_of

from lexmine.core.errors import SourceError
from lexmine.crawler.fetch import fetch
from lexmine.crawler.sites import addresses
from lexmine.db import frontier

SECRET = page(reviews=["secret"])


@pytest.mark.parametrize(
    "address",
    [
        "127.0.0.1",
        "10.1.2.3",
        "172.16.0.1",
        "192.168.1.1",
        "169.254.1.1",
        "100.64.0.1",
        "0.0.0.0",
        "224.0.0.1",
        "::1",
        "::",
        "fe80::1",
        "fc00::1",
        "::ffff:10.0.0.1",
        "64:ff9b::a00:1",
        "2002:a00:1::",
    ],
)
def test_private_ranges(address):
    assert not addresses.is_public(address)


def test_public_ranges():
    assert all(map(addresses.is_public, ["11.0.0.1", "2600::1", "::ffff:11.0.0.1"]))


def test_no_link_redirect_or_search_result_leads_to_an_unnamed_private_host(serve, project):
    inner = serve({"*": SECRET})
    targets = [f"http://inner.test:{inner.port}/", f"{inner.url}/"]
    site = serve({f"/{n}": moved(target) for n, target in enumerate(targets)})
    site.routes |= {"/": page(*targets, "/0", "/1"), "/hit": moved(f"{inner.url}/b"), "/s": SECRET}
    named = f"http://shop.test:{site.port}"
    project.crawl(named)
    frontier.enqueue(project.db, [*targets, f"{named}/hit", f"http://alias.test:{site.port}/s"])
    assert project.crawl().counts["pages private"] == 4
    with pytest.raises(SourceError, match="private address"):
        fetch(f"{named}/0")
    assert not inner.requests and not held(project)


def test_robots_txt_cannot_redirect_to_a_private_host(serve, project):
    inner = serve({"*": SECRET})
    site = serve({"/robots.txt": moved(inner.url), "/": page()})
    assert "private address" in project.crawl(site.url).errors[0]
    assert not inner.requests


def test_a_name_that_turns_private_after_its_check_is_refused(serve, project, monkeypatch):
    inner, verdicts = serve({"*": SECRET}), iter([True])
    monkeypatch.setattr(addresses, "is_public", lambda _: next(verdicts, False))
    project.crawl()
    frontier.enqueue(project.db, [f"http://turncoat.test:{inner.port}/"])
    assert project.crawl().counts["pages failed"] == 1
    assert not inner.requests


def test_search_results_on_public_hosts_are_fetched_politely(serve, project, monkeypatch):
    monkeypatch.setattr(addresses, "is_public", lambda _: True)
    last = serve({"/": page("/on", reviews=["kettle"])})
    first = serve({"/robots.txt": "User-agent: *\nDisallow: /no", "/": moved(last.url)})
    project.crawl()
    frontier.enqueue(project.db, [first.url, f"{first.url}/no"])
    assert not project.crawl().errors
    assert held(project) == reviews_of("kettle")
    assert first.asked == last.asked == {"/": 1}


def test_the_users_proxy_is_used(serve, project, monkeypatch):
    proxy = serve({"http://shop.test:1/": page(reviews=["kettle"])})
    monkeypatch.setenv("http_proxy", proxy.url)
    project.crawl("http://shop.test:1/")
    assert held(project) == reviews_of("kettle")


def test_only_http_is_fetched(serve, project, tmp_path):
    (path := tmp_path / "secret.html").write_text(SECRET)
    site = serve({"/": page(path.as_uri(), "/a"), "/a": moved(path.as_uri())})
    project.crawl(site.url)
    assert not held(project)
    with pytest.raises(SourceError, match="no web address"):
        fetch(f"{site.url}/a")
