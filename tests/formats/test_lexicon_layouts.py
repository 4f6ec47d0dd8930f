"""Scales, sheets, sections and odd rows in other people's lexicons."""

import pytest
from exchange_support import cli, entries
from openpyxl import Workbook

from lexmine import Project
from lexmine.core.errors import InputError
from lexmine.lexicon import formats
from lexmine.lexicon.formats.source import ImportOptions, LexiconFile

SIGNS = {"snappy": 1, "laggy": -1}
GRADED = {"snappy": 0.75, "laggy": -0.5, "into": "objective", "desk": "objective"}


@pytest.fixture
def read(tmp_path):
    """What a text, or a workbook of sheets, says of each term. The file is kept as `source`."""

    def read(content, name="list.txt", **options):
        if isinstance(content, dict):
            book = Workbook(write_only=True)
            for title, rows in content.items():
                sheet = book.create_sheet(title)
                for row in rows:
                    sheet.append([row] if isinstance(row, str) else row)
            book.save(path := tmp_path / "list.xlsx")
        else:
            (path := tmp_path / name).write_text(content, "utf-8")
        read.source = LexiconFile(path, ImportOptions(**options))
        read.format, terms = formats.read_imported(read.source)
        read.categories = {t.term: t.categories for t in terms if t.categories}
        return {t.term + "*" * t.wildcard: t.polarity or t.decision for t in terms}

    return read


@pytest.mark.parametrize(
    ("text", "scale"),
    [
        ("word\tvalence\nsnappy\t8\nlaggy\t3\ninto\t4.8\ndesk\t5.6\n", (1, 9)),
        ("snappy\t8\nlaggy\t3\ninto\t4.8\ndesk\t5.6\n", (1, 9)),
        ("snappy\t.875\t.9\nlaggy\t.25\t.1\ninto\t.48\t.3\ndesk\t.55\t.2\n", (0, 1)),
        ("item,rank,mean\nsnappy,10,8\nlaggy,13,3\ninto,12,4.8\ndesk,11,5.6\n", (1, 9)),
        ("word,valence,category\nsnappy,8,a\nlaggy,3,a\ninto,4.8,b\ndesk,5.6,b\n", (1, 9)),
        ("snappy,2\nlaggy,7\ninto,5.2\ndesk,4.4\n", (9, 1)),
        ("term,valence\nsnappy,0.75\nlaggy,-0.5\ninto,-0.04\ndesk,0.1\n", None),
    ],
)
def test_the_middle_of_a_graded_scale_is_neutral(read, text, scale):
    assert read(text, scale=scale) == GRADED
    assert read(text, scale=scale, neutral=0)["desk"] > 0


def test_neutral_words_stay_out_of_the_lexicon(tmp_path):
    (path := tmp_path / "norms.csv").write_text("snappy,8\nlaggy,3\ninto,4.8\n")
    assert cli("import", tmp_path / "p.db", path, "--scale", 1, 9).exit_code == 0
    with Project(tmp_path / "p.db") as project:
        assert set(entries(project)) == set(SIGNS)


def test_a_list_of_opinion_words_keeps_its_faint_ones(read):
    assert read("word,score\nokay,0.1\nlaggy,-0.5\n") == {"okay": 0.1, "laggy": -0.5}


def test_signed_scores_that_crowd_around_zero_are_graded(read):
    found = read("".join(f"w{n}x,{(n / 50 - 1) ** 3:.3f}\n" for n in range(101)))
    assert (found["w0x"], found["w70x"]) == (-1, "objective")


@pytest.mark.parametrize("header", ["word,valence,category", "word,score,category"])
def test_scores_beside_categories_are_not_dropped(read, header):
    with pytest.raises(InputError, match="--scale"):
        read(f"{header}\nsnappy,8,speed\nlaggy,3,speed\n")
    assert read(f"{header}\nsnappy,1,speed\nlaggy,-1,speed\n") == SIGNS
    assert read.categories["laggy"] == ("speed",)


def test_decimal_commas_need_no_header(read):
    assert read("flott;0,75\nlahm;-0,5\n") == {"flott": 0.75, "lahm": -0.5}


def test_quoted_terms_lose_their_quotes(read):
    assert read('"snappy"\t5\n"laggy"\t-5\n') == SIGNS


def test_underscores_join_phrases_but_not_emoticons(read):
    found = read("term,label\nrip_off,negative\na_cut_above,positive\no_o,negative\n^_^,positive\n")
    assert set(found) == {"rip off", "a cut above", "o_o", "^_^"}


@pytest.mark.parametrize(
    "content",
    [
        {"Read me": ["Our words", "Use with care."], "Negative": ["LAGGY"], "Positive": ["snappy"]},
        {"pos": ["Word", "snappy"], "neg": ["Negative words", "laggy"]},
        {
            "Positive": [("word", "score"), ("snappy", 3)],
            "Negative": [("word", "score"), ("laggy", 3)],
        },
        {"A": [("word", "score"), ("snappy", 1)], "B": [("word", "score"), ("laggy", -1)]},
        {"Sheet1": [("Positive", "Negative"), ("snappy", "laggy")]},
        "# Our list\n# positive\nsnappy\n\n# negative\nlaggy\n",
        "#negative\nlaggy\n#positive\nsnappy\n",
        "[Positive]\nsnappy\n[Negative]\nlaggy\n",
        "Positive words:\nsnappy\nNegative words:\nlaggy\n",
        "POSITIVE\nsnappy\nNEGATIVE\nlaggy\n",
        "# positive\n## speed\nsnappy\n# negative\n# added last year\nlaggy\n",
        "POSITIVE\n\tSNAPPY (1)\nNEGATIVE\n\tSPEED\n\t\tLAGGY (1)\n",
    ],
)
def test_each_side_is_read(read, content):
    assert read(content) == SIGNS
    assert not read.source.problems


@pytest.mark.parametrize(
    "content",
    [
        {"Positive": ["snappy"], "Negative": ["laggy"], "hedges": ["maybe"]},
        "# positive\nsnappy\n# negative\nlaggy\n# hedges\nmaybe\n",
        "POSITIVE\n\tSNAPPY (1)\nNEGATIVE\n\tLAGGY (1)\nHEDGES\n\tMAYBE (1)\n",
    ],
)
def test_a_part_of_no_side_is_a_category(read, content):
    assert read(content) == SIGNS | {"maybe": None}
    assert read.categories == {"maybe": ("hedges",)}


def test_the_word_positive_in_a_plain_list_is_a_term(read):
    assert set(read("plush\npositive\nsnappy\n", "positive-words.txt")) == {
        "plush",
        "positive",
        "snappy",
    }


@pytest.mark.parametrize(
    "odd", ["odd,-99", "odd,999", "Total,0.75", "TOTAL:,17", "Average,0.25", "odd,n/a"]
)
def test_an_odd_row_is_named_and_the_rest_is_right(read, odd):
    found = read(f"word,score\nsnappy,1\nlaggy,-0.5\nokay,0.25\n{odd}\n")
    assert found == {"snappy": 1, "laggy": -0.5, "okay": 0.25}
    assert len(read.source.problems) == 1 and "line 5" in read.source.problems[0]


def test_a_code_for_missing_does_not_make_a_scale_signed(read):
    with pytest.raises(InputError, match="--scale"):
        read("snappy\t8\nlaggy\t3\ndesk\t5\nodd\t-99\n")


def test_mean_may_be_a_term(read):
    assert read("kind,1\nlaggy,-0.5\nmean,-1\n")["mean"] == -1


@pytest.mark.parametrize("header", ["word,label,strength\n", "word,sentiment,score\n", ""])
def test_a_label_gives_the_side_and_a_number_its_strength(read, header):
    rows = "superb,positive,5\nokay,positive,1\nvile,negative,5\nmeh,negative,2\n"
    expected = {"superb": 1, "okay": 0.2, "vile": -1, "meh": -0.4}
    assert read(header + rows) == read(header + rows, scale=(1, 5)) == expected


def test_a_rating_beside_a_label_keeps_its_order(read):
    rows = "superb,positive,5\nokay,positive,4\nvile,negative,1\nmeh,negative,2\n"
    assert read(f"word,label,rating\n{rows}") == {"superb": 1, "okay": 0.5, "vile": -1, "meh": -0.5}


def test_moral_foundations_are_categories_only(read):
    assert read("%\n1\tloyalty.virtue\n2\tHarmVice\n%\nsiege\t1\nmaim\t2\n") == {
        "siege": None,
        "maim": None,
    }
    assert read.categories["siege"] == ("loyalty.virtue",)


def test_a_dicx_file_is_liwc(read):
    text = "DicTerm,tone_pos,tone_neg,speed\nsnapp*,X,,X\nlaggy,,X,\nfast,,,X\n"
    assert read(text, "own.dicx") == {"snapp*": 1, "laggy": -1, "fast": None}
    assert (read.format, read.categories["snapp"]) == ("liwc", ("tone_pos", "speed"))
