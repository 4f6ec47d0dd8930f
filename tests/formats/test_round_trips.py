"""What is written in a format is read back from it."""

import tempfile
from pathlib import Path

import pytest
from exchange_support import entries, exported, project_at
from hypothesis import example, given, settings
from hypothesis import strategies as st

from lexmine.configs.pack import load_pack
from lexmine.core.tokens import fold
from lexmine.db.exports import FileEntry
from lexmine.lexicon import exporting, formats
from lexmine.lexicon.formats.base import Export
from lexmine.lexicon.formats.cells import inert, plain
from lexmine.project import Project

TERMS = {"अच्छा": 0.8, "面白い": 0.6, "décevant": -0.6, "d'enfer": 1.0, '"a"&<b>': -0.8, "=)": 0.6}
NUMERIC = ["tsv", "csv", "xlsx", "jsonl", "vader", "afinn", "textblob"]


@pytest.mark.parametrize("format", formats.WRITABLE)
def test_an_export_is_recognised_and_imported_again(tmp_path, format):
    with project_at(tmp_path / "a.db", TERMS) as first, Project(tmp_path / "b.db") as second:
        assert not second.import_lexicon(exported(first, format)).errors
        found = {term: entry.polarity for term, entry in entries(second).items()}
    signs = {term: polarity / abs(polarity) for term, polarity in TERMS.items()}
    assert found == (TERMS if format in NUMERIC else signs)


@pytest.mark.parametrize("format", ["tsv", "csv", "xlsx", "jsonl"])
def test_full_formats_keep_every_column(tmp_path, format):
    row = {
        "polarity": -0.25,
        "lean": 0.5,
        "high": 3,
        "low": 1,
        "weight_min": 0.1,
        "weight_max": 0.7,
    }
    with project_at(tmp_path / "p.db", {"sick": row}) as project:
        assert entries(project, format) == {
            "sick": FileEntry(
                "sick",
                "sick",
                "adjective",
                10,
                0.9,
                "subjective",
                -0.25,
                0.5,
                "mined",
                3,
                1,
                0.1,
                0.7,
                "opinion",
            )
        }


terms = (
    st.text("abé語 '\"\\=+-@*?$%#&<>:;,|()[]{}0.", min_size=1, max_size=8).map(fold).filter(bool)
)


@pytest.mark.parametrize("format", [name for name in formats.WRITABLE if name != "spacy"])
@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.dictionaries(terms, st.sampled_from([-1.0, 1.0]), min_size=1, max_size=8))
@example({":<": 1.0, ":)": -1.0})
def test_any_term_comes_back_or_is_counted_as_left_out(format, signs):
    signs |= {"fine": 1.0}
    rows = [
        FileEntry(t, t, "", 1, 1.0, "subjective", s, s, "mined", kind="opinion")
        for t, s in signs.items()
    ]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"lexicon.{format}")
        result = exporting.write(Export(rows, load_pack("en"), "weight"), format, path)
        found = {entry.term: entry.weight for entry in formats.read(path, format)}
    assert found.items() <= signs.items()
    assert len(found) == result.terms == len(signs) - result.left_out.total()


@settings(derandomize=True, database=None)
@given(st.text("a'=+-@ \t"))
def test_a_guarded_cell_is_no_formula_and_reads_back(text):
    assert not inert(text).startswith(("=", "+", "-", "@", "\t"))
    assert plain(inert(text)) == text
