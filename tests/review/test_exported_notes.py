"""Notes leave the project with their terms."""

import pytest

from lexmine.crawler.files.tables import read_table


@pytest.mark.parametrize("suffix", ["tsv", "csv", "xlsx"])
def test_a_note_is_exported_and_does_not_hinder_an_import(cafe, tmp_path, suffix):
    cafe.judge("cosy", "subjective", note="warm")
    cafe.export(path := tmp_path / f"lexicon.{suffix}")
    header, rows = read_table(path, lambda cells: "term" in cells)
    found = [dict(zip(header, cells, strict=False)) for _, cells in rows]
    assert {row["term"]: row["note"] for row in found if row.get("note")} == {"cosy": "warm"}
    assert cafe.import_lexicon(path).errors == []
