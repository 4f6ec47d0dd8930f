import shutil
from threading import Thread

import cafes
import pytest
from playwright.sync_api import sync_playwright

from lexmine.project import Project

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


@pytest.fixture
def cafe(tmp_path):
    cafes.build(tmp_path / "cafés #1.db")
    with Project(tmp_path / "cafés #1.db") as project:
        yield project


@pytest.fixture
def review_site(cafe):
    site = cafe.review_site()
    thread = Thread(target=site.run)
    thread.start()
    yield site
    site.stop()
    thread.join()


@pytest.fixture(scope="module")
def chromium():
    program = shutil.which("chromium")
    if program is None:
        pytest.skip("There is no `chromium` on the PATH. On Debian: apt install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)
