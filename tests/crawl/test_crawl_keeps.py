"""A review stays from the day it is collected, whatever its page shows later."""

import json
import random

import pytest
from loopback import Answer, held, moved, page, review, reviews_of

from lexmine.miner import pages as page_reading
from lexmine.miner.pages import reader
from lexmine.stages.pages import read_pages

LOGIN = '<html><body><form><input name="u"><input type="password"></form>Sign in</body></html>'
CAPTCHA = "<html><body><p>Please tick the box to show us that you are a person.</p></body></html>"
APP = '<html><body><div id="root"></div><script src="/app.js"></script></body></html>'
NO_ENTRY = "User-agent: *\nDisallow: /in"
NOTICE = "<html><body><noscript>Turn on JavaScript to use this site.</noscript></body></html>"


def listing(texts, *links, ratings=None):
    """A page of reviews that are marked up in its HTML, so that a cut falls among them."""
    cards = "".join(
        f'<div itemscope itemtype="https://schema.org/Review"><p itemprop="reviewBody">{text}</p>'
        '<span itemprop="reviewRating" itemscope itemtype="https://schema.org/Rating">'
        f'<meta itemprop="ratingValue" content="{rating}"></span></div>'
        for text, rating in zip(texts, ratings or [5] * len(texts), strict=True)
    )
    return page(*links).replace("</body>", f"{cards}</body>")


def teaser(text):
    return f"{text[:55].rstrip()}..."


def cut(html):
    """It ends inside a review."""
    return html[: html.index("really", 2 * len(html) // 3)]


def wait(project, days):
    """Move the crawl's memory back in time."""
    sql = (
        "UPDATE frontier SET due = max(due - ?1, 0), visited = visited - ?1, failing = failing - ?1"
    )
    project.db.execute(sql, (days * 86_400,))


def texts(project):
    sql = "SELECT text FROM documents WHERE kind = 'text'"
    return sorted(line for (text,) in project.db.execute(sql) for line in text.split("\n"))


def read_again(project, monkeypatch):
    monkeypatch.setattr(page_reading, "VERSION", page_reading.VERSION + 1)
    with project.workspace.running("mine") as run:
        read_pages(project.workspace, run)
    return run


def test_a_site_that_shows_only_its_newest(serve, project, monkeypatch):
    site = serve()
    for night in range(8):
        site.routes["/"] = page(reviews=range(50 + 10 * night, 10 * night, -1))
        assert not project.crawl(site.url).errors
    assert held(project) == reviews_of(*range(1, 121))
    assert read_again(project, monkeypatch).counts["pages read"] == 1
    assert held(project) == reviews_of(*range(1, 121))


HUNDRED = reviews_of(*range(100))


@pytest.mark.parametrize(
    "wall",
    [
        listing([*map(teaser, HUNDRED[:2])]).replace("</body>", '<input type="password"></body>'),
        listing(HUNDRED[:1]),
        CAPTCHA,
        APP,
        cut(listing(HUNDRED)),
        moved("/login"),
        "<div>" * 50_000,
    ],
    ids=["teasers", "soft 404", "captcha", "script", "cut", "login", "unreadable"],
)
def test_a_wall_takes_nothing_away_and_is_reported(serve, project, monkeypatch, wall):
    intro = "<p>Our readers have sent us a great many letters about this kettle over the years.</p>"
    whole = listing(HUNDRED).replace("</nav>", f"</nav>{intro}")
    site = serve({"/": whole, "/login": LOGIN})
    project.crawl(site.url)
    before = texts(project)
    site.routes["/"] = wall
    for _ in range(2):
        run = project.crawl()
        assert "stopped yielding" in run.errors[0] and run.outcome == "partial"
        assert project.status().warnings == run.errors
        read_again(project, monkeypatch)
        assert (
            held(project) == HUNDRED and before and set(texts(project)) - {"Sign in"} == {*before}
        )
    site.routes["/"] = whole
    assert not project.crawl().errors and not project.status().warnings
    assert held(project) == HUNDRED


def test_a_walled_page_is_asked_for_again_and_later_only_status_tells(serve, open_project):
    site = serve({"/": page("/a"), "/a": page(reviews="abc")})
    project = open_project()
    project.crawl(site.url)
    site.routes["/a"] = CAPTCHA
    wait(project, 8)
    warned = []
    for _ in range(20):
        warned.append(bool(project.crawl().errors))
        wait(project, 1)
    assert warned[:2] == [True, True] and not any(warned[9:])
    assert 5 <= site.asked["/a"] <= 9 and project.status().warnings


def test_a_site_that_shortens_its_pages_is_soon_believed(serve, project):
    site = serve()
    warned = []
    for names in (range(40), range(38, 43), range(40, 45)):
        site.routes["/"] = page(reviews=names)
        warned.append(bool(project.crawl(site.url).errors))
    assert warned == [False, True, False] and not project.status().warnings


@pytest.mark.parametrize(
    ("routes", "cause"),
    [
        ({"*": moved("/login"), "/login": LOGIN}, "a login"),
        ({"/": page("/a", "/b"), "*": moved("/go"), "/go": moved("/in"), "/in": LOGIN}, "a login"),
        ({"/": page("/a", "/b"), "*": moved("http://accounts.test/")}, "a login"),
        ({"/": page("/a", "/b"), "*": moved("/in"), "/robots.txt": NO_ENTRY}, "a login"),
        ({"/": page("/a", "/b", "/c"), "*": moved("/in?a"), "/in?a": CAPTCHA}, "a login"),
        ({"*": APP}, "JavaScript"),
        ({"/": page("/a", "/b"), "*": NOTICE}, "JavaScript"),
    ],
)
def test_a_site_behind_a_barrier_is_reported_each_run(serve, project, routes, cause):
    site = serve(routes)
    for _ in range(2):
        assert cause in project.crawl(site.url).errors[0]
        assert cause in project.status().warnings[0]
    site.routes = {"*": page(reviews=["kettle"])}
    assert not project.crawl().errors and not project.status().warnings


def test_a_login_page_among_others_is_no_barrier(serve, project):
    site = serve({"/": page("/in", "/cart", "/r"), "/in": LOGIN, "/cart": moved("/in")})
    site.routes["/r"] = page(reviews=["kettle"])
    assert not project.crawl(site.url).errors and not project.crawl().errors


@pytest.mark.parametrize("start", ["/list", "/own/0"])
def test_teasers_and_own_pages_count_once(serve, project, start):
    full = reviews_of(*range(20))
    routes = {f"/own/{n}": listing([text], "/list") for n, text in enumerate(full)}
    site = serve(routes | {"/list": listing([*map(teaser, full)], *routes)})
    project.crawl(site.url + start)
    assert held(project) == full


def test_an_edit_replaces_its_earlier_self(serve, project):
    def signed(text, stars):
        marked = {
            "@type": "Review",
            "reviewBody": text,
            "author": "Ann",
            "datePublished": "2026-05-01",
        }
        data = json.dumps(marked | {"reviewRating": {"ratingValue": stars, "bestRating": 5}})
        return page(head=f'<script type="application/ld+json">{data}</script>')

    edited = review("kettle").replace("really", "fairly")
    site = serve({"/": [signed(review("kettle"), 5), signed(edited, 3)]})
    for _ in range(2):
        project.crawl(site.url)
    assert project.db.execute("SELECT text, rating FROM documents").fetchall() == [(edited, 3)]


def test_a_page_of_text_that_shrinks_still_adds_what_is_new(serve, project):
    chance, site, posts, warned = random.Random(0), serve(), [], []
    for many in (60, 10, 10):
        posts += [review("".join(chance.choices("abcdefgh", k=8))) for _ in range(many)]
        shown = "".join(f"<p>{post}</p>" for post in posts[-many:])
        site.routes["/"] = f"<html><body><article>{shown}</article></body></html>"
        warned.append(bool(project.crawl(site.url).errors))
    assert texts(project) == sorted(posts) and warned == [False, True, False]


def test_text_that_leaves_a_page_stays_once(serve, project):
    posts = [review(name) for name in ("kettle", "lamp", "sofa", "table", "chair", "rug")]
    site = serve()
    for night in (0, 1, 2, 3, 1):
        shown = "".join(f"<p>{post}</p>" for post in posts[night : night + 3])
        site.routes["/"] = f"<html><body><article>{shown}</article></body></html>"
        assert not project.crawl(site.url).errors
    assert texts(project) == sorted(posts)


def test_a_newer_reader_corrects_the_stored_pages(serve, project, monkeypatch):
    """The older reader glued a label to each review, and took a notice for one."""
    right, label = reader.read_page, " Report abuse"

    def wrong(body, *arguments, **options):
        return right(body.replace(b"home.", f"home.{label}".encode()), *arguments, **options)

    def lay_out(first, second):
        site.routes = {"/1": page("/2", reviews=first), "/2": page(reviews=second)}

    site = serve()
    monkeypatch.setattr(reader, "read_page", wrong)
    for first, second in (("abc", "def"), ("xab", "cde")):
        lay_out(first, second)
        project.crawl(f"{site.url}/1")
    monkeypatch.setattr(reader, "read_page", right)
    read_again(project, monkeypatch)
    assert held(project) == sorted([*reviews_of(*"xabcde"), review("f") + label])


@pytest.mark.parametrize("broken", [lambda *_, **__: reader.ParsedPage("en"), None])
def test_a_broken_reader_loses_nothing_of_earlier_fetches(serve, project, monkeypatch, broken):
    site = serve({"/": [page(reviews="abc"), page(reviews="bcd")]})
    for _ in range(2):
        project.crawl(site.url)
    monkeypatch.setattr(reader, "read_page", broken)
    read_again(project, monkeypatch)
    assert held(project) == reviews_of(*"abcd")


def test_a_newer_reader_that_misses_a_review_loses_none(serve, project, monkeypatch):
    project.crawl(serve({"/": listing(reviews_of(*"abcd"))}).url)
    right, fewer = reader.read_page, listing(reviews_of(*"abc")).encode()
    monkeypatch.setattr(reader, "read_page", lambda _, *rest, **more: right(fewer, *rest, **more))
    read_again(project, monkeypatch)
    assert held(project) == reviews_of(*"abcd")


def test_selectors_drop_what_was_taken_for_a_review(serve, open_project, monkeypatch):
    open_project().crawl(serve({"/": listing(reviews_of(*"abcd"))}).url)
    chosen = {"site": "127.0.0.1", "review": "body > div:nth-of-type(-n+3)"}
    read_again(project := open_project(job={"selectors": [chosen]}), monkeypatch)
    assert held(project) == reviews_of(*"abc")


def test_a_body_is_read_before_the_next_replaces_it(serve, project):
    site = serve({"/": [page(reviews="ab"), page(reviews="cd")]})
    project.crawl(site.url)
    project.db.executescript(  # as a kill between storing and reading leaves it
        "DELETE FROM holdings; UPDATE pages SET reader = NULL, read_digest = NULL, versions = 0"
    )
    project.crawl()
    assert held(project) == reviews_of(*"abcd")


def shares(project):
    return dict(project.db.execute("SELECT rating, max(share) FROM documents GROUP BY 1"))


@pytest.mark.parametrize("keep", [True, False])
@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_a_scale_is_the_sites_whichever_page_comes_first(serve, open_project, order, keep):
    low = listing(reviews_of(*"ab"), ratings=[5, 2])
    pages = [low, listing(reviews_of(*"cd"), ratings=[9, 7])]
    site, other = serve(), serve({"/": listing(reviews_of(*"ef"), ratings=[4, 1])})
    project = open_project(keep_pages=keep)
    for n in order:
        site.routes[f"/p{'ab'[n]}"] = pages[n]
        project.crawl(f"{site.url}/p{'ab'[n]}", other.url)
    site.routes["/pa"] = listing(reviews_of(*"ga"), ratings=[3, 5])
    project.crawl()
    assert shares(project) == {9: 0.9, 7: 0.7, 5: 0.5, 3: 0.3, 2: 0.2, 4: 0.8, 1: 0.2}


def test_one_stray_mark_is_no_scale(serve, project):
    routes = {f"/i/{n}": listing([review(n)], ratings=[4]) for n in range(10)}
    routes["/i/x"] = listing([review("x")], ratings=[10])
    project.crawl(serve(routes | {"/": page(*routes)}).url)
    assert shares(project)[4] == 0.8


def test_saved_pages_share_the_scale_of_their_own_site(project, tmp_path):
    (folder := tmp_path / "saved").mkdir()
    for name, host, rating in (("a", "ten", 9), ("b", "ten", 5), ("c", "five", 4)):
        own = f'<head><link href="https://{host}.test/{name}" rel="canonical">'
        html = listing([review(name)], ratings=[rating]).replace("<head>", own)
        (folder / f"{name}.html").write_text(html)
    project.add(folder)
    assert shares(project) == {9: 0.9, 5: 0.5, 4: 0.8}


class Shop:
    """Lists its newest reviews, six to a page, and gives some only as teasers with a link."""

    def __init__(self, chance):
        self.chance, self.names, self.count, self.faults = chance, [], 0, {}
        self.shown = set()
        self.publish(20)

    def publish(self, many):
        self.names = [*range(self.count + many, self.count, -1), *self.names][:36]
        self.count += many

    def live_a_day(self):
        self.publish(self.chance.randint(0, 8))
        if self.chance.random() < 0.3:
            self.names.remove(self.chance.choice(self.names[8:]))
        faults = ["403", "404", "500", "reset", "captcha", "teasers", "soft 404", "cut", "login"]
        self.faults = {
            f"/list/{self.chance.randint(1, 6)}": self.chance.choice(faults) for _ in "ab"
        }

    def __call__(self, request):
        kind, _, number = request.path[1:].partition("/")
        if kind != "list":
            return listing([review(number)]) if kind == "own" else LOGIN
        n = int(number)
        names = self.names[6 * n - 6 : 6 * n]
        links = [f"/own/{name}" for name in names if name % 4 == 0]
        links += [f"/list/{n + 1}"] * (6 * n < len(self.names))
        said = [review(name) if name % 4 else teaser(review(name)) for name in names]
        match self.faults.get(request.path):
            case "403" | "404" | "500" as status:
                return Answer(status=int(status))
            case "reset":
                return None
            case "captcha":
                return CAPTCHA
            case "login":
                return moved("/login")
            case "teasers":
                return listing([teaser(review(name)) for name in names if name in self.shown][:2])
            case "soft 404":
                return listing([review(min(self.shown))])
            case "cut" if len(names) == 6 and set(names) <= self.shown:
                return cut(listing(said, *links))
        self.shown.update(names)
        return listing(said, *links)


@pytest.mark.parametrize("seed", range(2))
def test_a_month_of_nightly_crawls_ends_with_exactly_what_was_shown(serve, project, seed):
    shop = Shop(chance := random.Random(seed))
    site = serve({"*": shop})
    for night in range(30):
        short = night % 29 and chance.random() < 0.2
        project.crawl(f"{site.url}/list/1", max_pages=3 if short else 1000)
        wait(project, 1)
        if night < 28:
            shop.live_a_day()
        else:
            shop.faults = {}
    assert held(project) == reviews_of(*shop.shown)
    assert shop.shown >= set(shop.names) and len(shop.shown) >= 0.97 * shop.count > 100
