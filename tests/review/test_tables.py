"""Datasette's pages, filters and CSVs against plain SQL, for every table and view."""

import csv
from io import StringIO

import httpx
import pytest

from lexmine.db.connection import transaction


@pytest.fixture
def client(built, serving, tmp_path):
    (path := tmp_path / "words.tsv").write_text("term\tpolarity\nsturdy\t0.6\nshoddy\t-0.7\n")
    built.import_lexicon(path)
    built.release("first")
    terms = [entry.term for entry in built.queue("common", limit=3)]
    for term, decision in zip(terms, ("subjective", "fact", "topic"), strict=True):
        built.judge(term, decision, note="seen", reviewer="one")
        built.judge(term, "subjective", reviewer="two")
    with serving(built) as site, httpx.Client(base_url=site.address, trust_env=False) as client:
        client.get(site.link)
        yield client


def tables(db):
    sql = (
        "SELECT name FROM sqlite_master WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite*'"
    )
    return [name for (name,) in db.execute(sql).fetchall()]


def downloaded(client, address, **params):
    csv.field_size_limit(2**30)
    response = client.get(f"/project{address}.csv", params=params, timeout=60)
    return list(csv.DictReader(StringIO(response.raise_for_status().text, newline="")))


def test_every_table_opens_and_downloads_whole(built, client):
    with transaction(built.db):
        many = [(f"word{number}",) for number in range(1500)]
        built.db.executemany("INSERT INTO verdicts VALUES (?, 'objective', NULL, NULL)", many)
    for name in tables(built.db):
        assert client.get(f"/project/{name}", timeout=60).status_code == 200, name
        rows = downloaded(client, f"/{name}", _size="max")
        assert len(rows) == built.db.execute(f"SELECT count(*) FROM {name}").fetchone()[0], name
    for row in ("import_files/1", "documents/1", "import_entries/sturdy,0,1"):
        assert client.get(f"/project/{row}").status_code == 200, row
    assert len(downloaded(client, "", sql="SELECT * FROM verdicts LIMIT 1200")) == 1200
    texts = [text for (text,) in built.db.execute("SELECT text FROM documents ORDER BY id")]
    assert [row["text"] for row in downloaded(client, "/documents")] == texts
    assert client.get("/project.csv", params={"sql": "DELETE FROM scores"}).status_code == 400


def test_every_number_filters_as_in_sql(built, client):
    db, checked = built.db, set()
    for name in tables(db):
        for (column,) in db.execute("SELECT name FROM pragma_table_xinfo(?)", (name,)).fetchall():
            numbers = db.execute(
                f"SELECT \"{column}\" FROM {name} WHERE typeof(\"{column}\") IN ('integer', 'real')"
            ).fetchall()
            if not numbers:
                continue
            bar = round(sorted(numbers)[len(numbers) // 2][0], 1)
            params = {f"{column}__gte": bar, "_size": 0}
            found = client.get(f"/project/{name}.json", params=params, timeout=60).json()
            sql = f'SELECT count(*) FROM {name} WHERE "{column}" >= {bar}'
            assert found["filtered_table_rows_count"] == db.execute(sql).fetchone()[0], sql
            checked.add(f"{name}.{column}")
    assert {"lexicon.confident", "lexicon.weight", "evidence.value"} <= checked
    confident = downloaded(client, "/lexicon", confident=1)
    assert {row["term"] for row in confident} == {entry.term for entry in built.entries()}


def test_a_term_links_to_its_examples(built, client):
    [entry] = built.queue("common", length="words", limit=1)
    link = f"/project/examples?term={entry.term}"
    assert f'href="{link}"' in client.get("/project/lexicon", params={"term": entry.term}).text
    assert "col-as_written" in client.get(link).text
