import json
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from threading import Thread

import pytest
from click.testing import CliRunner
from paging import ARTICLE, data, page

from lexmine.cli import lexmine

REVIEW = {
    "@type": "Review",
    "reviewBody": "I like it. My only complaint is the noise.",
    "reviewRating": {"ratingValue": 8, "bestRating": 10},
}


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "kettle.html"
    body = f"<article>{ARTICLE}<p>Pros: light</p><p>Cons: dear</p><q>Mine leaks.</q></article>"
    path.write_text(page(body, data(REVIEW)), "utf-8")
    return path


def inspect(*arguments):
    result = CliRunner().invoke(lexmine, ["inspect", *map(str, arguments)])
    return result.exit_code, [json.loads(line) for line in result.stdout.splitlines()]


def test_everything_read_is_shown(saved):
    code, (row,) = inspect(saved)
    assert (code, row["source"], row["lang"]) == (0, str(saved), "en")
    assert (row["pros"], row["cons"]) == (["light"], ["dear"])
    assert "brushed steel" in row["text"] and "Pros: light" in row["text"]
    assert [(each["rating"], each["best"]) for each in row["reviews"]] == [(8, 10)]
    assert {"side": "con", "text": "the noise", "cue": "wording"} in row["items"]
    assert (row["found_by"], row["rated_by"]) == (["JSON-LD"], ["markup"])


def test_a_page_with_no_reviews_brings_advice_on_selectors(saved, tmp_path, caplog):
    caplog.set_level("INFO", "lexmine")
    inspect(saved)
    assert "selectors" not in caplog.text
    (plain := tmp_path / "plain.html").write_text(page(ARTICLE))
    inspect(plain, saved)
    assert "1 of 2 pages" in caplog.text and "[[selectors]]" in caplog.text


def test_a_refused_page_has_its_line_and_the_rest_go_on(saved, tmp_path):
    (deep := tmp_path / "deep.html").write_text("<div>" * 300)
    code, rows = inspect(deep, tmp_path / "missing.html", saved)
    assert code == 3
    assert "deep" in rows[0]["error"] and "Cannot read" in rows[1]["error"]
    assert rows[0]["pros"] == [] and rows[2]["pros"] == ["light"]


def test_lang_sets_other_languages_aside(saved):
    _, (row,) = inspect(saved, "--lang", "fr")
    assert (row["lang"], row["text"], row["reviews"]) == ("en", "", [])


def test_a_jobs_selectors_apply_to_a_fetched_page(saved, tmp_path):
    (job := tmp_path / "job.toml").write_text("[[selectors]]\nsite = '127.0.0.1'\ntext = 'q'")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        site = f"http://127.0.0.1:{server.server_port}"
        _, rows = inspect(f"{site}/{saved.name}", f"{site}/gone", "--config", job)
        server.shutdown()
    assert [review["text"] for review in rows[0]["reviews"]] == ["Mine leaks."]
    assert "404" in rows[1]["error"]
