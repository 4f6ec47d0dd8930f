import pytest
from search_server import serving

from lexmine import Project


@pytest.fixture
def server():
    with serving() as server:
        yield server


@pytest.fixture
def project(tmp_path, server):
    """Every provider's address is the loopback server's."""
    urls = dict.fromkeys(("searxng", "mediawiki", "brave", "infini-gram"), server.url)
    search = {"urls": urls, "delay": 0, "pages": 1}
    words = {"markers": ["very", "a real"]}
    with Project(tmp_path / "p.db", contact="me@lab.example", words=words, search=search) as opened:
        yield opened
