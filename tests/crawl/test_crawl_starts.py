"""Whole sites, from the address that a user would type."""

import asyncio
import gzip

import pytest
from loopback import Answer, held, moved, page, reviews_of


def shop(home):
    """Three listing pages, a sitemap index with an unlinked item, and robots rules."""
    robots = f"User-agent: *\nDisallow: /cart\nDisallow: /*?sort=\nSitemap: {home}/index.xml"
    items = f"<urlset><url><loc>{home}/item/unlinked</loc></url></urlset>"
    index = f"<sitemapindex><sitemap><loc>{home}/items.xml.gz</loc></sitemap></sitemapindex>"
    routes = {
        "/": moved("/en/", 301),
        "/en/": page("/", "/cart", "list?page=1", "list?sort=price"),
        "/robots.txt": robots,
        "/index.xml": index,
        "/items.xml.gz": Answer(gzip.compress(items.encode())),
        "/item/unlinked": page(reviews=["unlinked"]),
    }
    for n in (1, 2, 3):
        pager = (f'<a href="?page={k}">{k}</a>' for k in (1, 2, 3))
        routes[f"/en/list?page={n}"] = page(f"{home}/item/{n}?utm_source=list", *pager)
        routes[f"/item/{n}"] = page("/en/", "/cart/add", reviews=[n])
    return routes


ALL = reviews_of(1, 2, 3, "unlinked")


@pytest.mark.parametrize(
    ("typed", "real"), [("shop.test", "www.shop.test"), ("www.shop.test", "shop.test")]
)
def test_a_start_that_redirects_to_the_sites_other_name(serve, project, typed, real):
    site = serve()
    routes = shop(home := f"http://{real}:{site.port}")

    def answer(request):
        at_home = home == f"http://{request.headers['Host']}"
        return routes[request.path] if at_home else moved(home + request.path, 301)

    site.routes = {"*": answer, "/robots.txt": answer}
    assert not project.crawl(f"http://{typed}:{site.port}").errors
    assert held(project) == ALL and set(site.asked) < set(routes)
    routes |= {"/en/": page("/item/new"), "/item/new": page(reviews=["new"])}
    run = project.crawl()
    assert not run.errors and run.counts["new documents"] == 1


def test_a_start_that_redirects_to_https(serve, project, monkeypatch, certificate):
    """Ports 80 and 443 stand for the two servers' own."""
    tls, trusted = certificate
    monkeypatch.setenv("SSL_CERT_FILE", str(trusted))
    secure = serve(shop("https://www.shop.test"), tls)
    plain = serve({path: moved(f"https://www.shop.test{path}") for path in ("/", "/robots.txt")})
    ports, connect = {80: plain.port, 443: secure.port}, asyncio.SelectorEventLoop.sock_connect
    monkeypatch.setattr(
        asyncio.SelectorEventLoop,
        "sock_connect",
        lambda loop, sock, address: connect(loop, sock, ("127.0.0.1", ports[address[1]])),
    )
    for url in (["http://shop.test"], []):
        assert not project.crawl(*url).errors and held(project) == ALL


def test_a_start_that_moved_to_another_site_works_once_that_is_named(serve, project):
    new = serve()
    new.routes, old = shop(new.url), serve({"/": moved(new.url)})
    assert f"name {new.url}" in project.crawl(old.url).errors[0] and not new.requests
    assert not project.crawl(new.url).errors and not project.crawl().errors
    assert held(project) == ALL


def test_a_feed_on_a_host_of_its_own(serve, project):
    blog = serve({"/": page(), "/a": page(reviews=["kettle"])})
    feeds = serve({"/": f"<rss><item><link>{blog.url}/a</link></item></rss>"})
    assert not project.crawl(feeds.url, blog.url).errors and not project.crawl().errors
    assert held(project) == reviews_of("kettle")
