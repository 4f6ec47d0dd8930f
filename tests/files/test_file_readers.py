"""Files as people save them give the reviews of a clean file, or a message."""

import csv
import gzip
import io
import json
import lzma

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexmine.configs.columns import Columns
from lexmine.core.errors import InputError
from lexmine.core.files import read_lines
from lexmine.core.records import Document, Item
from lexmine.crawler.files import jsons, read, read_rows
from lexmine.crawler.files.cleaning import cleaned
from lexmine.crawler.files.tables import read_table

ROWS = [["Très bon café, vraiment", 4.5], ['"Jamais" plus; décevant\nà éviter', 1]]
EXPECTED = [Document(text, rating=rating, best=5) for text, rating in ROWS]
RECORDS = [{"text": text, "rating": rating} for text, rating in ROWS]


def table(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def read_text(path):
    return "".join(read_lines(path))


@pytest.fixture
def save(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


CSV = table([["text", "rating"], *ROWS])
SAME = {
    "plain.csv": CSV,
    "upper.CSV.gz": gzip.compress(CSV.encode()),
    "bom.csv": CSV.encode("utf-8-sig"),
    "windows.csv": CSV.encode("cp1252"),
    "unicode.txt": table([["text", "rating"], *ROWS], delimiter="\t").encode("utf-16"),
    "tabs.tsv": table([[" Review_Text ", "STARS"], *ROWS], delimiter="\t"),
    "french.csv": table([["Avis", "Note"], *ROWS], delimiter=";").replace("4.5", "4,5"),
    "titled.csv": "sep=,\nReviews\nExported,today\n\n" + CSV + ",\ntext,rating\n,5.5\n",
    "array.json": json.dumps(RECORDS),
    "array.jsonl": json.dumps(RECORDS, indent=1),
    "lines.json": lines(RECORDS),
    "wrapped.json": json.dumps({"message": "ok", "by": [{"a": "b"}], "data": RECORDS}),
    "products.jsonl": lines({"name": "Kettle", "reviews": [record]} for record in RECORDS),
    "replies.json": json.dumps([each | {"replies": [{"text": "Hi"}] * 3} for each in RECORDS]),
    "questions.csv": table(
        [["text", "rating"], ["Why?", "How good?"], ['{"ImportId":"Q1"}'], *ROWS]
    ),
    "answers.csv": table([["text", "rating"], ["Open-Ended Response", "Response"], *ROWS]),
    "feed.jsonl": lines({"content": {"label": t}, "im:rating": {"label": r}} for t, r in ROWS),
    "answered.jsonl": lines([*RECORDS, {"rating": 1, "reviewReply": {"text": "We are sorry"}}]),
    "bbcode.csv": CSV.replace("bon", "[b]bon[/b]"),
    "nested.jsonl": lines(
        {"reviewBody": text, "reviewRating": {"ratingValue": rating, "bestRating": "5"}}
        for text, rating in ROWS
    ),
}


@pytest.mark.parametrize("name", SAME)
def test_every_way_of_saving_gives_the_same_reviews(save, name):
    assert list(read(save(name, SAME[name]))) == EXPECTED


def test_a_workbook_gives_every_sheet_with_reviews(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["About this export"])
    for name, rows in (("New", ROWS), ("Old", [["Fine", 5]])):
        sheet = book.create_sheet(name)
        for row in [["Reviews"], [], ["Text", "Rating"], *rows]:
            sheet.append(row)
    book.save(path := tmp_path / "reviews.xlsx")
    assert list(read(path)) == [*EXPECTED, Document("Fine", rating=5, best=5)]
    assert [review.text for review in read(path, Columns(sheet="Old"))] == ["Fine"]
    with pytest.raises(InputError, match="It has: Sheet, New, Old"):
        list(read(path, Columns(sheet="Other")))


def test_the_encoding_is_found_past_a_long_plain_start(save):
    assert read_text(save("a.txt", b"plain\n" * 50_000 + "déçu".encode("cp1252"))).endswith("déçu")


def test_a_japanese_spreadsheet(save):
    content = "本文,評価\nとても使いやすくて満足しています,星5つのうち4\n".encode("cp932")
    expected = Document("とても使いやすくて満足しています", rating=4, best=5)
    assert list(read(save("a.csv", content))) == [expected]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", '"Good" value, fast\n\nBad\n'),
        ("a.tsv", 'text\tid\n"Good" value, fast\t1\nBad\t2\n'),
        ("a.csv", 'text\n"Good" value, fast\nBad\n'),
        ("index.csv", ',text\n0,"""Good"" value, fast"\n1,Bad\n'),
        ("a.json", json.dumps(['"Good" value, fast', "Bad"])),
    ],
)
def test_texts_alone(save, name, content):
    assert [each.text for each in read(save(name, content))] == ['"Good" value, fast', "Bad"]


def test_every_role(save):
    record = {
        "Summary": "Wow",
        "body": "It works.",
        "pros": ["quiet", "cheap"],
        "cons": "big\n\nugly",
    }
    record |= {"rating": None, "label": "Positive", "date": "2024-03-01", "asin": 17}
    pros, cons = ([Item(text, "column") for text in t] for t in (record["pros"], ["big", "ugly"]))
    assert list(read(save("a.jsonl", lines([record])))) == [
        Document("Wow\nIt works.", tuple(pros), tuple(cons), 1, 1, "2024-03-01", "17")
    ]


def test_a_table_without_a_header_takes_columns_by_number(save):
    columns = Columns(text="2", label="1", high=("2",), low=("1",))
    reviews = read(save("a.csv", "2,Good\n1,Bad\n"), columns)
    assert [(each.text, each.share) for each in reviews] == [("Good", 1), ("Bad", 0)]


def test_empty_records_can_be_kept(save):
    path = save("a.jsonl", '{"text": "a"}\n{"text": null}\n{"id": 3}\n{"text": NaN}\n{"text": "b"}')
    assert [each.text for _, _, each in read_rows(path)] == ["a", "", "", "", "b"]
    assert [each.text for each in read(path)] == ["a", "b"]


@pytest.mark.parametrize("name", ["a.jsonl", "a.json"])
def test_text_is_cleaned(save, name):
    record = {
        "text": "<b>Good</b><br /><br />value &amp;amp; 3<4 &copy=1\r\nfine\0 \ud83d. I <3 it"
    }
    content = json.dumps([record] if name == "a.json" else record)
    [review] = read(save(name, content))
    assert review.text.replace("?", "") == "Good\nvalue & 3<4 &copy=1\nfine . I <3 it"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "Reviews\nwho,said,kind\nA,Good,review\n", "columns are: who, said, kind"),
        ("a.jsonl", '{"who": "A", "said": "Good"}', "--text. Its columns are: who, said"),
        ("a.csv", 'text,id\nFine,1\n"Cut sh', "line 3 is cut short"),
        ("a.csv", "text,id\nFine,1\nGood, cheap,2\n", "Row 3: it has 3 cells"),
        ("a.csv", "text,rating\nFine,5\nGood,superb\n", "Row 3: 'superb'"),
        ("a.csv", "text,rating\nFine,6/5\n", "outside its scale"),
        ("a.jsonl", '{"text": "a"}\n{"text": ', "Row 2: it is not JSON"),
        ("a.json", '[{"text": "a"}, {"text": ', "not valid JSON after 1 records"),
        ("a.json", '{"text": ["a", "b"]}', "a record of its own"),
        ("a.json", "[" * 1000, "nests deeper"),
        ("a.txt", "a" * 10_000_001, "line 1 is past"),
        ("a.csv.gz", gzip.compress(CSV.encode())[:-12], "cut short"),
        ("a.csv", bytes(range(256)) * 4, "not a text file"),
        ("a.xlsx", CSV, "not a workbook"),
        ("a.pdf", CSV, "one of the endings"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_named_with_the_cause(save, name, content, message):
    with pytest.raises(InputError, match=message) as error:
        list(read(save(name, content)))
    assert name in str(error.value)


def test_a_named_column_must_exist(save):
    with pytest.raises(InputError, match=r"no column 'mark'\. Its columns are: text, rating"):
        list(read(save("a.csv", CSV), Columns(rating="mark")))


def test_a_table_gives_line_numbers_with_or_without_a_header(save):
    path = save("a.csv", "good;1\n\nbad;-1\n")
    header, rows = read_table(path, lambda cells: "term" in cells)
    assert (header, list(rows)) == (None, [(1, ["good", "1"]), (3, ["bad", "-1"])])


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.lists(st.text(' ,;|\t"\nabé語'), max_size=6), st.sampled_from(",;\t|"))
def test_any_cells_survive_any_separator(tmp_path_factory, texts, separator):
    path = tmp_path_factory.mktemp("table") / "a.csv"
    rows = [["text", "id"], *([text, "1"] for text in texts)]
    path.write_text(table(rows, delimiter=separator), "utf-8", newline="")
    assert [each.text for _, _, each in read_rows(path)] == [*map(cleaned, texts)]


def test_a_title_that_reviews_share_names_their_product(save):
    path = save(
        "shop.csv", table([["title", "text"], *(["Best Cafe", f"No. {n}"] for n in range(6))])
    )
    assert next(read(path)) == Document("No. 0", product="Best Cafe")
    assert next(read(path, Columns(title="title"))).text == "Best Cafe\nNo. 0"


def test_a_damaged_xz_file_is_named(save):
    packed = lzma.compress(CSV.encode())
    with pytest.raises(InputError, match="damaged"):
        list(read(save("bad.csv.xz", packed[:30] + bytes(8) + packed[38:])))


FRENCH = "text\n" + "Très déçu, le café était froid à l'arrivée\nÉquipe très agréable\n" * 2
JAPANESE = "text\nとても使いやすくて満足しています\n音がうるさくて眠れませんでした\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((FRENCH, "mac-roman"), (FRENCH, "cp850"), (JAPANESE, "euc-jp")),
        ("text\n房間很乾淨，早餐也很豐富\n", "big5"),
        ("text\nХороший чайник, всем советую\n", "cp866"),
        ("text\n배송이 빠르고 품질도 좋습니다\n", "euc-kr"),
        ("text\nŚwietny czajnik, działa bez zarzutu\n", "cp1250"),
    ],
)
def test_older_encodings(save, text, encoding):
    assert read_text(save("a.csv", text.encode(encoding))) == text


@pytest.mark.parametrize("text", ["text\naprès\n", FRENCH * 30, JAPANESE])
def test_a_row_in_another_encoding_is_refused(save, text):
    with pytest.raises(InputError, match=r"begins as utf-8.*another encoding.*trop cher"):
        read_text(save("a.csv", text.encode() + "déjà trop cher\n".encode("cp1252")))


@pytest.mark.parametrize(
    ("text", "encoding", "row"),
    [
        (FRENCH, "cp1252", "Déjà cassé, c’est nul"),
        (FRENCH, "mac-roman", "Déjà cassé après un mois"),
        ("text\n" + "Хороший чайник и быстрая доставка\n" * 3, "cp1251", "Сломался через неделю"),
    ],
)
def test_a_row_of_utf_8_below_an_older_encoding(save, text, encoding, row):
    path = save("a.csv", text.encode(encoding) + f'"{row}"\n'.encode())
    assert list(read(path))[-1].text == row


@pytest.mark.parametrize(
    ("foot", "kept"),
    [
        ("Total,8", []),
        ("TOTAL:,8\nAverage,4", []),
        (",\nAverage,4", []),
        ("Mean,3.67", []),
        ("Average,3", ["Average"]),
        ("Total,1\nFine,4", ["Total", "Fine"]),
    ],
)
def test_rows_that_sum_up_a_table_are_no_reviews(save, foot, kept):
    path = save("a.csv", f"text,rating\nA,5\nB,3\n{foot}\n")
    assert [each.text for each in read(path)] == ["A", "B", *kept]


@pytest.mark.parametrize(
    "table",
    [
        {"text": {"0": "A", "1": "B"}, "rating": {"0": 5, "1": 1}},
        {"text": ["A", "B"], "rating": [5, 1]},
        {"columns": ["text", "rating"], "index": [0, 1], "data": [["A", 5], ["B", 1]]},
    ],
)
def test_a_table_in_json(save, table):
    found = read(save("a.json", json.dumps(table)))
    assert [(each.text, each.rating) for each in found] == [("A", 5), ("B", 1)]


def test_rows_in_json_with_no_header_take_columns_by_number(save):
    path = save("a.json", '[["A", 5], ["B", 1]]')
    with pytest.raises(InputError, match="columns are: 1, 2"):
        list(read(path))
    assert [each.rating for each in read(path, Columns(text="1", rating="2"))] == [5, 1]


A, B, C = ({"text": text, "rating": 5} for text in "ABC")


@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize(
    "value",
    [
        {"kettle": [A, B], "lamp": [C]},
        {"r1": A, "r2": B, "r3": C},
        {"count": 3, "data": {"r1": A, "r2": B, "r3": C}},
        {"kettle": {"r1": A, "r2": B}, "lamp": {"r3": C}},
        {"kettle": {"price": 9, "reviews": [A, B]}, "lamp": {"price": 4, "reviews": [C]}},
        {"pinned": [A], "others": [B, C], "users": [{"name": "Ann"}]},
        [{"text": "On sale", "rating": 4, "reviews": [A, B]}, {"reviews": []}, {"reviews": [C]}],
        [[A, B], [C]],
        [each | {"votes": [{"kind": "Useful"}] * 4} for each in (A, B, C)],
        [{"text": {"full": text, "language": "en"}} for text in "ABC"],
    ],
)
def test_all_of_a_nested_file_is_read(save, value, indent):
    assert [each.text for each in read(save("a.json", json.dumps(value, indent=indent)))] == [
        *"ABC"
    ]


def test_a_long_array_is_read_in_parts(save, monkeypatch):
    monkeypatch.setattr(jsons, "CHUNK", 2)
    content = json.dumps(
        {"a": {"data": [A, B, C] * 3}, "users": [{"n": 1}] * 5, "z": [A]}, indent=1
    )
    assert "".join(each.text for each in read(save("a.json", content))) == "ABCABCABCA"


def test_keys_name_products_or_labels(save):
    path = save("a.json", json.dumps({"kettle": [A], "lamp": [B]}))
    assert [each.product for each in read(path)] == ["kettle", "lamp"]
    path = save("a.json", json.dumps({"positive": [{"text": "A"}], "negative": [{"text": "B"}]}))
    assert [each.share for each in read(path)] == [1, 0]


def test_nested_pros_and_cons(save):
    path = save("a.json", json.dumps([{"more": {"positiveText": "A", "negativeText": "B"}}]))
    assert list(read(path)) == [Document("", (Item("A", "column"),), (Item("B", "column"),))]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.tsv", "\twho\tsaid\n1\tAnn\tIt is fine\n2\tBo\tIt is not\n"),
        ("a.txt", "who;said\nAnn;It is fine\nBo;It is not\n"),
        ("a.json", '[{"who": "A", "said": "It is fine", "tags": [{"t": "x"}, {"t": "y"}]}]'),
        ("a.json", '{"tags": [{"t": "x"}], "data": [{"who": "A", "said": "It is fine"}]}'),
    ],
)
def test_the_true_columns_are_listed(save, name, content):
    with pytest.raises(InputError, match="columns are: who, said"):
        list(read(save(name, content)))
    assert next(read(save(name, content), Columns(text="said"))).text == "It is fine"


@pytest.mark.parametrize("separator", ",;|\t")
def test_a_table_saved_as_text(save, separator):
    rows = [["Export"], ["email", "text", "rating"], *(["a@b.test", *row] for row in ROWS)]
    assert list(read(save("a.txt", table(rows, delimiter=separator)))) == EXPECTED


def test_prose_with_commas_is_no_table(save):
    texts = ["Good, review later", "Bad, sent back", "Fine, really"]
    assert [each.text for each in read(save("a.txt", "\n".join(texts)))] == texts


@pytest.mark.parametrize(("name", "content"), [("a.txt", "A\nB\n"), ("a.csv", "text\nA\nB\n")])
def test_one_label_for_a_whole_file(save, name, content):
    assert [each.share for each in read(save(name, content), Columns(label="negative"))] == [0, 0]


def test_a_named_label_wins_over_a_rating_that_is_only_found(save):
    path = save("a.csv", "text,score,voted_up\nA,0,true\nB,5,false\n")
    assert [each.share for each in read(path, Columns(label="voted_up"))] == [1, 0]


def test_several_columns_of_text(save):
    path = save("a.csv", "text,rating,text\nA,5,B\n,4,C\n")
    with pytest.raises(InputError, match="--text 'text#1' or --text 'text#2'"):
        list(read(path))
    assert [each.text for each in read(path, Columns(text=("text#1", "text#2")))] == ["A\nB", "C"]


def test_other_names_of_ratings_labels_and_dates(save):
    assert next(read(save("a.csv", "content,rate,at\nA,5,today\n"))) == Document(
        "A", rating=5, best=5, date="today"
    )
    path = save("a.csv", "text,verified,mood\nA,yes,negative\nB,no,neutral\n")
    assert [each.share for each in read(path)] == [0, 0.5]


def test_what_is_not_read_is_named(save, tmp_path, caplog):
    caplog.set_level("INFO", "lexmine")
    book = openpyxl.Workbook()
    book.active.append(["said"])
    sheet = book.create_sheet("Main")
    sheet.append(["text", "mark", "why", "city"])
    sheet.append(["A", 4, "as the soup was cold", "Oslo"])
    book.save(path := tmp_path / "a.xlsx")
    list(read(path))
    list(read(save("a.json", json.dumps(A | {"asked": [{"q": "Does it come in red too?"}]}))))
    assert all(f"'{name}'" in caplog.text for name in ("Sheet", "mark", "why", "asked"))
    assert "city" not in caplog.text


def test_a_few_broken_rows_are_named_and_passed_over(save, caplog):
    assert len(list(read(save("a.jsonl", '{"te\n' + lines([A] * 9) + '{"text": "cu')))) == 9
    assert len(list(read(save("a.csv", "text,id\n" + "A,1\n" * 9 + "B, C,2\n")))) == 9
    assert all(f"Row {row}: it" in caplog.text for row in (1, 11))


def test_rows_come_with_their_numbers_cells_and_any_labels(save):
    path = save("a.csv", 'Survey\n\ntext,label,age\n"A\nB",spam,30\n,,\nC,ham\n,,\n')
    assert [(*record[:3], fields.label) for record, fields, _ in read_rows(path)] == [
        (4, ("text", "label", "age"), ["A\nB", "spam", "30"], "spam"),
        (5, ("text", "label", "age"), ["", "", ""], ""),
        (6, ("text", "label", "age"), ["C", "ham", ""], "ham"),
    ]


def test_a_decimal_comma_is_no_separator(save):
    assert list(read_table(save("a.csv", "gut;0,8\n"), lambda _: False)[1]) == [(1, ["gut", "0,8"])]


def test_input_that_would_take_all_time_or_memory(save, tmp_path):
    assert cleaned("<b>a" + " " * 200_000 + "b [/i]").endswith(" b")
    book = openpyxl.Workbook()
    book.active["A1"], book.active["Z1048576"] = "text", "stray"
    book.save(stray := tmp_path / "a.xlsx")
    for path, message in {
        stray: "reaches to Z1048576",
        save("a.json", '[{"text": "a"},\n' + "[" * 200_000): "nests deeper",
        save("a.jsonl", json.dumps({"text": 'a"' * 4_000_000})): "is past",
    }.items():
        with pytest.raises(InputError, match=message):
            list(read(path))
