import pytest
from chat_server import expert
from search.search_server import serving

from lexmine import Project
from lexmine.configs.llm import KEY


@pytest.fixture
def server(monkeypatch):
    monkeypatch.delenv(KEY, raising=False)
    with serving() as server:
        server.answer = expert
        yield server


@pytest.fixture
def project(built, server):
    """The test takes four requests, and the budget two."""
    llm = {"model": "stand-in", "url": f"{server.url}/v1", "delay": 0, "max_terms": 16, "batch": 8}
    with Project(built.path, llm=llm) as opened:
        yield opened
