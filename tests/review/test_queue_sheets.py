"""A queue goes out to a spreadsheet and comes back."""

import csv

import cafes
import openpyxl
import pytest
from click.testing import CliRunner

from lexmine.cli import lexmine
from lexmine.core.errors import InputError
from lexmine.db.verdicts import Verdict

ANSWERS = ["accept", "Positive", "reject", "ambiguous", "negative"]
STORED = {
    Verdict("cosy", "subjective", 0.5),
    Verdict("loud", "subjective", 0.4),
    Verdict("strong", "objective", 0.2),
    Verdict(cafes.MARKUP, "ambiguous", 0.1),
    Verdict("=sum(a1)", "subjective", -0.1),
}


def queue(project, *arguments):
    return CliRunner().invoke(lexmine, ["queue", str(project.path), *map(str, arguments)])


def test_a_workbook_round_trip(cafe, tmp_path):
    path = tmp_path / "queue.xlsx"
    assert queue(cafe, "-o", path).output.endswith(": 8\n")
    sheet = (book := openpyxl.load_workbook(path)).active
    assert {cell.data_type for row in sheet for cell in row} == {"s", "n"}
    assert sheet["I2"].value == "Too [cosy] for six, so ring ••••••••••••• first."
    for number, answer in enumerate(ANSWERS, 2):
        sheet.cell(number, 2, answer)
    book.save(path)
    for _ in range(2):
        assert queue(cafe, "--read", path).output.endswith(": 5\n")
        assert set(cafe.verdicts()) == STORED


@pytest.mark.parametrize(("suffix", "separator"), [(".csv", ","), (".tsv", "\t")])
def test_a_text_round_trip(cafe, tmp_path, suffix, separator):
    cafe.write_queue(path := tmp_path / f"queue{suffix}")
    assert cafe.read_queue(path) == 0
    rows = list(csv.reader(path.read_text("utf-8-sig").splitlines(), delimiter=separator))
    assert rows[5][0] == "'=sum(a1)"
    for row, answer in zip(rows[1:], ANSWERS, strict=False):
        row[1] = answer
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=separator).writerows(rows)
    cafe.read_queue(path)
    assert set(cafe.verdicts()) == STORED


def test_a_sheet_as_people_type_it(cafe, tmp_path, caplog):
    text = "Mardi\n\nVerdict;TERM;Polarity;Note\nAccept; Cosy ;-0,25;serré\nnegative;Café raté\n"
    (path := tmp_path / "mine.csv").write_text(text + ";loud;;ask\n", "utf-16")
    assert cafe.read_queue(path) == 2
    assert cafe.verdicts() == [
        Verdict("café raté", "subjective", -0.6),
        Verdict("cosy", "subjective", -0.25, "serré"),
    ]
    assert "row 5: 'café raté' is a new term" in caplog.text
    assert cafe.db.execute("SELECT note FROM lexicon WHERE term = 'loud'").fetchone() == ("ask",)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("loud,acept,", "'acept' is no verdict"),
        ("loud,accept,4", "'4' is not a number from -1 to 1"),
        ("loud,accept,nan", "'nan' is not a number"),
        ("lowd,accept,", "has no score"),
        (",reject,", "must not be empty"),
        ("COSY,reject,", "Row 2 has another verdict"),
    ],
)
def test_one_wrong_row_stores_nothing(cafe, tmp_path, row, message):
    (path := tmp_path / "wrong.csv").write_text(f"term,verdict,polarity\ncosy,accept,\n{row}\n")
    with pytest.raises(InputError, match=f"row 3: .*{message}"):
        cafe.read_queue(path)
    assert cafe.verdicts() == []


def test_an_export_is_not_taken_for_verdicts(cafe, tmp_path):
    (path := tmp_path / "lexicon.csv").write_text("term,decision,polarity\ncosy,subjective,1\n")
    with pytest.raises(InputError, match="'term' and 'verdict'"):
        cafe.read_queue(path)


def test_a_filled_sheet_is_never_replaced(cafe, tmp_path):
    (path := tmp_path / "queue.csv").write_text("an hour's work")
    result = queue(cafe, "phrases", "-o", path)
    assert (result.exit_code, path.read_text()) == (1, "an hour's work")
    assert "File exists" in result.output


def test_two_peoples_sheets_with_facts_topics_and_strengths(cafe, tmp_path):
    sheets = {
        "one": "cosy,accept,0.5,0.5\nloud,fact,-1,-0.4\nstrong,topic,0.2,0.2\n",
        "two": "strong,accept,0.2,0.2\n",
    }
    for name, rows in sheets.items():
        (path := tmp_path / f"{name}.csv").write_text("term,verdict,polarity,proposed\n" + rows)
        assert queue(cafe, "--read", path, "--reviewer", name).exit_code == 0
    found = {entry.term: (entry.kind, entry.weight) for entry in cafe.queue("reviewed")}
    assert found == {"cosy": ("opinion", 0.3), "loud": ("fact", -1), "strong": ("", 0)}
    assert [entry.term for entry in cafe.queue("disagreements")] == ["strong"]
