"""Where a crawl starts, and which links it spends its budget on."""

import gzip
import re
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from loopback import Answer, held, moved, page, reviews_of

from lexmine.core.errors import ConfigError
from lexmine.core.urls import canonical, site_of
from lexmine.db import frontier

XML = {"Content-Type": "application/xml"}


def word(number):
    return re.sub(r"\d", lambda digit: "bcdfghjklm"[int(digit[0])] + "a", str(number))


def test_follows_links_on_the_named_site_only(serve, project):
    other = serve({"*": page(reviews=["stranger"])})
    links = ("a", "/a#top", "/a?utm_source=x", "/b?y=2&x=1", "/b?x=1&y=2&fbclid=3", "/logo.png")
    odd = (other.url, "mailto:a@b.test", "javascript:go()", "http://[bad", "/away", "//")
    site = serve(
        {
            "/": page(*links, *odd, '<a rel="nofollow" href="/cart">cart</a>'),
            "/a": page("c", reviews=["kettle"], head='<base href="/deep/">'),
            "/deep/c": page("/x", reviews=["lamp"], head='<meta name=robots content="nofollow">'),
            "/b?x=1&y=2": page(head='<meta http-equiv="Refresh" content="0; URL=/café">'),
            "/caf%C3%A9": page(reviews=["sofa"]),
            "/away": moved(other.url),
        }
    )
    run = project.crawl(site.url)
    assert held(project) == reviews_of("kettle", "lamp", "sofa")
    assert site.asked == dict.fromkeys(site.routes, 1)
    assert not other.requests and not run.errors
    assert (run.counts["pages fetched"], run.counts["pages read"]) == (5, 5)
    assert project.job.sources == (site.url,)


def test_named_sites_may_link_to_each_other(serve, project):
    shop = serve({"/": page(), "/hidden": page(reviews=["kettle"])})
    blog = serve({"/": page("/post"), "/post": page(f"{shop.url}/hidden")})
    project.crawl(shop.url, blog.url)
    assert held(project) == reviews_of("kettle")


def test_sitemaps_indexes_and_gzip(serve, project):
    site = serve({"/a": page(reviews=["kettle"]), "/b?x=1&y=2": page(reviews=["lamp"])})
    names = 'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:i="urn:image"'
    urls = (
        f'\ufeff\n<?xml version="1.0"?><!-- by hand --><urlset {names}><url><i:image><i:loc>/i'
        f"</i:loc></i:image><loc> {site.url}/b?x=1&amp;y=2 </loc></url></urlset>"
    )
    maps = "".join(f"<sitemap><loc>{site.url}/{n}</loc></sitemap>" for n in ("m.xml.gz", "m.txt"))
    site.routes |= {
        "/index.xml": Answer(f"<sitemapindex {names}>{maps}</sitemapindex>", headers=XML),
        "/m.xml.gz": Answer(gzip.compress(urls.encode()), headers={"Content-Type": "x/gzip"}),
        "/m.txt": Answer(f"{site.url}/a\r\n", headers={"Content-Type": "text/plain"}),
    }
    assert not project.crawl(f"{site.url}/index.xml").errors
    assert held(project) == reviews_of("kettle", "lamp")


@pytest.mark.parametrize(
    "feed",
    [
        "<rss><channel><image><url>/i</url></image><item><link>/a</link></item></channel></rss>",
        '<feed xmlns="http://www.w3.org/2005/Atom"><entry><link rel="edit" href="/edit"/>'
        '<link href="/a"/></entry></feed>',
        '<r:RDF xmlns:r="urn:r" xmlns="urn:rss"><item><link><![CDATA[/a]]></link></item></r:RDF>',
    ],
)
def test_feeds_even_when_served_as_html(serve, project, feed):
    site = serve({"/feed": feed, "/a": page(reviews=["kettle"])})
    project.crawl(f"{site.url}/feed")
    assert held(project) == reviews_of("kettle")
    assert set(site.asked) == {"/feed", "/a"}


def test_a_feed_of_another_site_is_reported(serve, project):
    other = serve()
    site = serve({"/": f"<rss><item><link>{other.url}/a</link></item></rss>"})
    assert other.url in project.crawl(site.url).errors[0]
    assert not other.requests


def test_patterns_and_their_later_change(serve, open_project):
    routes = {path: page(reviews=[path]) for path in ("/r/a", "/r/b?print=1", "/news")}
    site = serve(routes | {"/": page(*routes)})
    project = open_project(include=["/r/"], exclude=["print="])
    assert project.crawl(site.url).counts["pages excluded"] == 2
    assert held(project) == reviews_of("/r/a")
    open_project(include=[]).crawl()
    assert held(project) == reviews_of("/r/a", "/news")


def test_wrong_arguments_are_named_and_leave_no_project(open_project, tmp_path):
    with pytest.raises(ConfigError, match="not a regular expression"):
        open_project(include=["*/reviews/*"]).crawl("http://a.test")
    for url in ("a.test/reviews", "file:///reviews.html", "http://me:secret@a.test/"):
        with pytest.raises(ConfigError, match="no address to crawl") as raised:
            open_project().crawl(url)
        assert "secret" not in str(raised.value)
    assert not list(tmp_path.iterdir())


def test_the_page_budget_holds_over_sites_and_the_next_run_goes_on(serve, project):
    routes = {f"/{n}": page(f"/{n + 1}", reviews=[word(n)]) for n in range(8)} | {"/8": page()}
    sites = serve(routes), serve(routes)
    run = project.crawl(*(f"{site.url}/0" for site in sites), max_pages=7)
    assert sum(site.asked.total() for site in sites) == run.counts["pages fetched"] == 7
    assert run.counts["pages left"] == 2 and not run.errors
    assert project.crawl(max_pages=100).counts["pages fetched"] == 11


def test_the_time_budget_ends_a_run_without_error(serve, open_project):
    site = serve({"*": lambda request: page(f"{request.path}x")})
    run = open_project(max_minutes=0.01, delay=0.1).crawl(site.url)
    assert site.asked.total() <= 6 and run.counts["pages left"] and not run.errors


def test_the_budget_goes_to_links_like_those_that_yielded_reviews(serve, open_project):
    chaff = [f"/{kind}/{word(n)}-{n}" for kind in ("tag", "user", "news") for n in range(200)]
    routes = {"/": page(*chaff, "/list/1"), "*": page()}
    for n in range(1, 30):
        items = [f"/en/item/{word(n)}-{k}/reviews" for k in range(10)]
        routes[f"/list/{n}"] = page(*items, f"/list/{n + 1}")
        routes |= {item: page(reviews=[item]) for item in items}
    site = serve(routes)
    project = open_project()
    project.crawl(site.url, max_pages=80)
    assert len(held(project)) >= 60
    before = len(held(project))
    open_project().crawl(max_pages=40)  # what was learnt lasts
    assert len(held(project)) - before >= 33


def test_long_pagination_is_followed_to_its_end(serve, project):
    routes = {f"/l?page={n}": page(f"/l?page={n + 1}", f"/i/{n}") for n in range(1, 90)}
    site = serve(routes | {f"/i/{n}": page(reviews=[word(n)]) for n in range(1, 90)})
    project.crawl(f"{site.url}/l?page=1")
    assert len(held(project)) == 89


def calendar(request):
    month = int(request.path.split("/")[2])
    days = [f"/cal/{month}/{day}" for day in range(1, 29)]
    text = "<p>There are no events at all in this month, so please come back another time.</p>" * 5
    return page(f"/cal/{month + 1}", f"/cal/{month - 1}", *days).replace("</body>", text)


def filters(request):
    extra = (f"{request.path}&{name}={value}" for name, value in product("abcdefg", range(4)))
    return page(*extra, reviews=["kettle"])


@pytest.mark.parametrize(
    ("entrance", "trap"),
    [("/cal/5000", calendar), ("/s?q=1", filters), ("/a/", lambda _: page("a/", "b/"))],
)
def test_traps_are_left(serve, project, entrance, trap):
    site = serve({"/": page(entrance, "/r"), "/r": page(reviews=["kettle"]), "*": trap})
    run = project.crawl(site.url, max_pages=1500)
    assert held(project) == reviews_of("kettle")
    assert run.counts["pages trap"] and not run.counts["pages left"]
    assert site.asked.total() < 700


def test_search_results_are_fetched_once_and_not_followed(serve, project):
    site = serve({"/": page(), "/hit": moved("/page"), "/page": page("/on", reviews=["kettle"])})
    project.crawl(site.url)
    assert frontier.enqueue(project.db, [f"{site.url}/hit", f"{site.url}/", "file:///x"]) == 1
    project.crawl()
    project.crawl()
    assert held(project) == reviews_of("kettle")
    assert site.asked == {"/": 3, "/hit": 1, "/page": 1}


@pytest.mark.parametrize(
    ("given_url", "expected"),
    [
        ("HTTP://Www.Shop.test:80", "http://www.shop.test/"),
        ("https://shop.test/a;jsessionid=1?b=2&a=1&UTM_x=3#c", "https://shop.test/a?a=1&b=2"),
        ("https://bücher.test/é x", "https://xn--bcher-kva.test/%C3%A9%20x"),
        ("http://shop.test:99999/", None),
        ("http://", None),
    ],
)
def test_canonical(given_url, expected):
    assert canonical(given_url) == expected


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("aW.:/?&=#%;[]@ é\\0\n8", max_size=20))
def test_a_canonical_url_is_its_own_canonical_form(rest):
    for url in filter(None, (canonical(f"http://{rest}"), canonical(f"http://a.test/{rest}"))):
        assert canonical(url) == url and site_of(url)
