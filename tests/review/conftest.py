import shutil
from contextlib import contextmanager
from threading import Thread

import cafes
import pytest
from playwright.sync_api import expect, sync_playwright

from lexmine.project import Project

expect.set_options(timeout=20_000)
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest.fixture
def cafe(tmp_path):
    cafes.build(tmp_path / "cafés #1.db")
    with Project(tmp_path / "cafés #1.db") as project:
        yield project


@pytest.fixture
def serving():
    @contextmanager
    def serving(project, port=0):
        site = project.review_site(port)
        (thread := Thread(target=site.run)).start()
        try:
            yield site
        finally:
            site.stop()
            thread.join()

    return serving


@pytest.fixture
def review_site(cafe, serving):
    with serving(cafe) as site:
        yield site


@pytest.fixture(scope="module")
def chromium():
    program = shutil.which("chromium")
    if program is None:
        pytest.skip("There is no `chromium` on the PATH. On Debian: apt install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def browse(chromium):
    """Opens a link in a new browser, which may raise no script error and ask no other host."""
    tabs, faults = [], []

    def browse(link):
        tabs.append(tab := chromium.new_context().new_page())
        tab.on("pageerror", lambda error: faults.append(error))
        tab.on("request", lambda r: r.url.startswith("http://127.0.0.1:") or faults.append(r.url))
        tab.goto(link)
        return tab

    yield browse
    for tab in tabs:
        tab.context.close()
    assert faults == []


@pytest.fixture
def tab(browse, review_site):
    expect((tab := browse(review_site.link)).locator("h1")).to_have_text("cosy")
    return tab
