"""Who may read and write, over real HTTP."""

import os
import pty
import re
import signal
import subprocess
import sys

import httpx
import pytest
from reviewing import press, shown, stored

from lexmine.core.errors import ConfigError, DatabaseError
from lexmine.project import Project

REJECT = {"term": "cosy", "decision": "objective"}


@pytest.fixture
def visitor(review_site):
    headers = {"origin": review_site.address}
    with httpx.Client(base_url=review_site.address, headers=headers, trust_env=False) as client:
        yield client


@pytest.fixture
def reviewer(review_site, visitor):
    visitor.get(review_site.link)
    return visitor


def test_a_visitor_can_neither_read_nor_write(cafe, visitor):
    for address in ("/", "/-/review", "/-/review?token=é", "/project/documents.json"):
        assert visitor.get(address).status_code == 403
    assert visitor.post("/-/review/give", json=REJECT).status_code == 403
    assert cafe.verdicts() == []


def test_only_the_sites_own_pages_write(cafe, reviewer):
    elsewhere = {"origin": "http://cafes.example"}
    assert reviewer.post("/-/review/give", json=REJECT, headers=elsewhere).status_code == 403
    assert reviewer.get("/-/review/give", params=REJECT).status_code == 404
    assert reviewer.get("/project", params={"sql": "DELETE FROM scores"}).status_code == 400
    assert cafe.verdicts() == []
    assert reviewer.post("/-/review/give", json=REJECT).status_code == 200
    assert [verdict.term for verdict in cafe.verdicts()] == ["cosy"]


def test_the_link_given_to_a_browser_works_once(review_site, visitor):
    assert visitor.get(review_site.single_use_link, follow_redirects=True).status_code == 200
    visitor.cookies.clear()
    assert visitor.get(review_site.single_use_link).status_code == 403


@pytest.mark.parametrize(
    "body",
    ["{", "[]", '{"term": "cosy", "decision": "yes"}', '{"term": "x", "decision": "subjective"}'],
)
def test_a_wrong_verdict_is_refused_with_a_reason(cafe, reviewer, body):
    response = reviewer.post("/-/review/give", content=body)
    assert (response.status_code, cafe.verdicts()) == (400, [])
    assert response.json()["error"]


def test_a_taken_port_and_a_missing_project_are_named(cafe, review_site, tmp_path):
    with pytest.raises(ConfigError, match="Cannot listen on port"):
        cafe.review_site(httpx.URL(review_site.address).port)
    with pytest.raises(DatabaseError, match="does not exist"):
        Project(tmp_path / "typo.db").review_site()


def test_the_command_prints_a_link_and_stops_cleanly(cafe):
    command = [sys.executable, "-c", "from lexmine.cli import main; main()", "review", cafe.path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            link = server.stdout.readline().strip()
            assert re.match(r"http://127\.0\.0\.1:\d+/", link)
            assert "Least certain" in httpx.get(link, follow_redirects=True, trust_env=False).text
        finally:
            server.send_signal(signal.SIGTERM)
    assert server.returncode == 0


def test_a_terminal_opens_a_link_that_logs_in(cafe, browse, tmp_path):
    os.mkfifo(pipe := tmp_path / "opened")
    (program := tmp_path / "browser").write_text(f'#!/bin/sh\necho "$1" > "{pipe}"\n')
    program.chmod(0o700)
    command = [sys.executable, "-c", "from lexmine.cli import main; main()", "review", cafe.path]
    screen, terminal = pty.openpty()
    env = os.environ | {"BROWSER": str(program)}
    with subprocess.Popen(command, stdout=terminal, env=env) as server:
        try:
            shown(tab := browse(pipe.read_text().strip()), "cosy")
            press(tab, "r", "loud")
            assert list(stored(tab, cafe)) == ["cosy"]
        finally:
            server.terminate()
            os.close(screen)
            os.close(terminal)
