"""What robots.txt, robots tags, sitemaps and feeds say is followed as they mean it."""

import ssl

import certifi
import pytest
from loopback import Answer, held, moved, page, reviews_of

from lexmine.crawler.sites import addresses

GOOD = page(reviews=["kettle"])


def test_robots_txt_judges_a_url_as_the_site_writes_it(serve, open_project):
    site = serve({"/robots.txt": "User-agent: *\nDisallow: /*?sort=\nDisallow: /*?all=", "*": GOOD})
    links = ["/list?sort=price&page=2", "/shop?page=2&sort=price", "/more?view=1&all=1"]
    site.routes |= {"/": page(*links, "/go"), "/go": moved("/other?sort=a&page=3")}
    open_project().crawl(site.url, f"{site.url}/start?sort=a&page=1", max_pages=1)
    open_project().crawl(max_pages=50)
    assert set(site.asked) == {"/", "/go", *links[1:]}


@pytest.mark.parametrize(
    ("tags", "followed"),
    [
        (["nofollow", "noarchive"], False),
        (["googlebot: noindex, nofollow", "max-image-preview: none"], True),
        (["googlebot: noindex", "NONE"], False),
        (["otherbot: noindex, LexMine: nofollow"], False),
        (["max-snippet: 20, nofollow"], False),
        (["unavailable_after: Mon, 4 Jan 2027 10:00:00 GMT, nofollow"], False),
    ],
)
def test_robots_headers(serve, project, tags, followed):
    def answer(request):
        lines = "".join(f"X-Robots-Tag: {tag}\r\n" for tag in tags)
        request.wfile.write(f"HTTP/1.0 200 OK\r\n{lines}\r\n{page('/a')}".encode())

    site = serve({"/": answer, "/a": GOOD})
    project.crawl(site.url)
    assert ("/a" in site.asked) == followed


def test_a_meta_tag_on_previews_stops_no_link(serve, project):
    tag = '<meta name="robots" content="index, max-image-preview: none">'
    project.crawl(serve({"/": page("/a", head=tag), "/a": GOOD}).url)
    assert held(project) == reviews_of("kettle")


@pytest.mark.parametrize("public", [True, False])
def test_a_sitemap_on_another_host(serve, project, monkeypatch, caplog, public):
    monkeypatch.setattr(addresses, "is_public", lambda _: public)
    store = serve({"/robots.txt": "User-agent: *\nDisallow: /no", "/page": page(reviews=["other"])})
    site = serve({"/robots.txt": f"Sitemap: {store.url}/index", "/": page(), "/a": GOOD})
    maps = "".join(f"<sitemap><loc>/{name}</loc></sitemap>" for name in ("map", "no", "page"))
    urls = "".join(f"<url><loc>{url}</loc></url>" for url in (f"{site.url}/a", f"{store.url}/b"))
    store.routes |= {
        "/index": f"<sitemapindex>{maps}</sitemapindex>",
        "/map": f"<urlset>{urls}</urlset>",
    }
    assert not project.crawl(site.url).errors
    assert held(project) == reviews_of("kettle") * public
    assert set(store.asked) == ({"/index", "/map", "/page"} if public else set())
    assert public or "private address" in caplog.text


@pytest.mark.parametrize(
    "listing",
    [
        "<!-- a > b, <b>made</b> nightly -->\n<urlset><url><loc>/a</loc></url></urlset>",
        f"<!--{' x' * 5000}--><?xml version='1.0'?><urlset><url><loc>/a</loc></url></urlset>",
        "<rss><item><guid>HOME/a</guid></item><item><guid>tag:7</guid></item></rss>",
        '<rss><item><link>/a</link></item><item><guid isPermaLink="false">HOME/7</guid></item>'
        "</rss>",
        "<rss><item><link>http://counter.test/7</link><guid>HOME/a</guid></item></rss>",
    ],
    ids=range(5),
)
def test_comments_and_permalinks(serve, project, listing):
    site = serve({"/a": GOOD})
    site.routes["/"] = Answer(
        listing.replace("HOME", site.url), headers={"Content-Type": "text/xml"}
    )
    assert not project.crawl(site.url).errors
    assert set(site.asked) == {"/", "/a"}


def test_an_rss_1_date_makes_a_page_due(serve, project):
    item = "<item><link>/a</link><dc:date>{}</dc:date></item>"
    feed = f'<r:RDF xmlns:r="urn:r" xmlns:dc="urn:dc">{item}</r:RDF>'
    site = serve({"/": [feed.format("2020-01-01"), feed.format("2999-01-01T10:00+01:00")]})
    site.routes["/a"] = [GOOD, page(reviews=["kettle", "lamp"])]
    for _ in range(2):
        project.crawl(site.url)
    assert held(project) == reviews_of("kettle", "lamp")


def test_https_works_where_python_has_no_certificates(serve, project, certificate, monkeypatch):
    tls, path = certificate
    monkeypatch.setattr(ssl.SSLContext, "load_default_certs", lambda *_: None)
    monkeypatch.setattr(certifi, "where", lambda: str(path))
    assert not project.crawl(f"https://shop.test:{serve({'/': GOOD}, tls).port}/").errors
    assert held(project) == reviews_of("kettle")


def test_a_proxys_password_goes_to_the_proxy(serve, project, monkeypatch):
    proxy = serve({"http://shop.test:1/": GOOD})
    monkeypatch.setenv("http_proxy", f"http://me:pw@{proxy.name}")
    project.crawl("http://shop.test:1/")
    assert {request.headers["Proxy-Authorization"] for request in proxy.requests} == {
        "Basic bWU6cHc="
    }
