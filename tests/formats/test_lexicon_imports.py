"""Reading other people's lexicons, and what an import does to a project."""

import gzip

import pytest
from exchange_support import cli, entries, exported, project_at, put, verdict

from lexmine.core.errors import ConfigError, InputError
from lexmine.db import imports
from lexmine.lexicon import formats
from lexmine.lexicon.formats.source import ImportOptions, LexiconFile
from lexmine.project import Project

HALVES = {"snappy": 0.5, "laggy": -0.5}
SIGNS = {"snappy": 1.0, "laggy": -1.0}
SAMPLES = [
    (
        "vader",
        "snappy\t2.0\t0.5\t[2, 2]\nlaggy\t-2.4\t0.4\t[-2, -3]",
        {"snappy": 0.5, "laggy": -0.6},
    ),
    ("afinn", "snappy\t3\nlaggy mess\t-2\n", {"snappy": 0.6, "laggy mess": -0.4}),
    (
        "mpqa",
        "type=weaksubj len=1 word1=snappy pos1=adj stemmed1=n priorpolarity=positive\n"
        "type=strongsubj len=1 word1=laggy pos1=adj stemmed1=n m priorpolarity=negative\n"
        "type=weaksubj len=1 word1=feel pos1=verb stemmed1=y priorpolarity=neutral\n",
        {"snappy": 0.5, "laggy": -1.0, "feel": "ambiguous"},
    ),
    ("list", ";;;\n; Words: Negative\n; not positive\n\nlaggy\n;(\n", {"laggy": -1.0, ";(": -1.0}),
    (
        "inquirer",
        "Entry,Source,Positiv,Negativ,POS,Othtags,Defined\nSNAPPY#1,H4,Positiv,,,Modif,| 95% adj\n"
        "SNAPPY#2,H4,,Negativ,,Modif,| 5% adj\nLAGGY,H4,,Negativ,,,\nAFT,H4,,,POS,,\nOF,H4,,,,,\n",
        SIGNS | {"aft": None},
    ),
    (
        "sentiwordnet",
        "# POS\tID\na\t1\t0.75\t0\tsnappy#1 top_notch#1\tfast\na\t2\t0\t0\tsnappy#2 flat#1\tcold\n",
        {"snappy": 0.5, "top notch": 0.75},
    ),
    (
        "sentiws",
        "Murks|NN\t-0.5\tMurkses\nflott|ADJX\t0.25\t\n",
        {"murks": -0.5, "murkses": -0.5, "flott": 0.25},
    ),
    (
        "textblob",
        '<sentiment><word form="snappy" polarity="0.25"/><word form="snappy" polarity="0.75"/>'
        '<word form="red" polarity="0" subjectivity="0"/></sentiment>',
        {"snappy": 0.5, "red": "objective"},
    ),
    (
        "quanteda",
        "tone:\n  pos: [snappy]\n  neg:\n    - laggy\nassent: [yes]\n",
        SIGNS | {"yes": None},
    ),
    ("sentiws", '"Murks|NN";"-0,5";"Murkses"\n', {"murks": -0.5, "murkses": -0.5}),
    ("spacy", '{"label": "NEG", "pattern": "Laggy mess"}\n', {"laggy mess": -1.0}),
    ("table", "word,score\nsnappy,0.5\nlaggy,-0.5\n", HALVES),
    ("table", "My list\n\nID;Wort;Wert\n1;Snappy;0,5\n\n2;LAGGY;−0,5\n", HALVES),
    ("table", "My list\nid\titem\tmean\n1\tsnappy\t0.5\n2\tlaggy\t-0.5\n", HALVES),
    ("table", "snappy\t0.5\nlaggy\t-0.5\n", HALVES),
    ("table", "snappy,Positive\nvalue,neutral\nlaggy,NEG\n", SIGNS | {"value": "objective"}),
    ("table", "word,sentiment,score\nsnappy,positive,0.5\nlaggy,negative,0.5\n", HALVES),
    ("table", "term,pos,neg\nsnappy,0.75,0.25\nlaggy,0,0.5\n", HALVES),
    ("table", "Word,Negative,Positive\nSNAPPY,0,2009\nLAGGY,2011,0\nOLD,-2020,0\nCAR,0,0\n", SIGNS),
    (
        "table",
        "snappy\tjoy\t1\nsnappy\tpositive\t1\nsnappy\tnegative\t0\nlaggy\tnegative\t1\n",
        SIGNS,
    ),
    (
        "table",
        "word,score\nCafe\u0301,0.25\ncafé,0.75\nodd,1\nodd,-1\n",
        {"café": 0.5, "odd": "ambiguous"},
    ),
]


def saved(folder, text, name="lexicon.txt", encoding="utf-8"):
    (folder / name).write_bytes(text.encode(encoding))
    return folder / name


def said(source):
    format, claims = formats.read_imported(source)
    return format, {claim.term: claim.polarity or claim.decision for claim in claims}


@pytest.mark.parametrize(("format", "text", "expected"), SAMPLES)
@pytest.mark.parametrize(("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-16")])
def test_a_format_is_recognised_and_read(tmp_path, format, text, expected, newline, encoding):
    source = LexiconFile(saved(tmp_path, text.replace("\n", newline), encoding=encoding))
    assert said(source) == (format, expected)
    assert not source.problems


def test_a_compressed_list_takes_its_polarity_from_its_name(tmp_path):
    (path := tmp_path / "positive-words.txt.gz").write_bytes(gzip.compress(b"snappy\n"))
    assert said(LexiconFile(path)) == ("list", {"snappy": 1.0})


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("word,valence\nsnappy,7\nlaggy,3\n", {"scale": (1, 9)}, "--scale"),
        ("a,b,c\nsnappy,0.5,-1\nlaggy,-0.5,1\n", {"score_column": "B"}, "--score-column"),
    ],
)
def test_an_ambiguous_table_names_the_option_that_settles_it(tmp_path, text, options, message):
    with pytest.raises(InputError, match=message):
        said(LexiconFile(saved(tmp_path, text)))
    assert said(LexiconFile(saved(tmp_path, text), ImportOptions(**options))) == ("table", HALVES)


@pytest.mark.parametrize(
    ("text", "format", "message"),
    [
        ("snappy\nlaggy\n", None, "--polarity"),
        ("word,score\nsnappy,1\nlaggy,(1)\nslow,(1)\n", None, "scores such as"),
        ("", None, "does not show"),
        ("word,score\n", None, "gives no term"),
        ("snappy\t2\n", "mpqa", "line 1"),
        ("<sentiment", None, "not valid XML"),
        ("a: &x [b]\nc: *x\n", "quanteda", "aliases"),
        ("[" * 100, "quanteda", "levels"),
        ('{"term": "x", "decision": "subjective", "polarity": 7, "weight": 0}', None, "-1 to 1"),
    ],
)
def test_a_bad_file_is_refused_and_leaves_no_database(tmp_path, text, format, message):
    with pytest.raises(InputError, match=message):
        Project(tmp_path / "p.db").import_lexicon(saved(tmp_path, text), format=format)
    assert not (tmp_path / "p.db").exists()


LIWC = (
    "\ufeff%\n01\t\tposemo\n02   negemo\n3\tspeed\n%\nsnapp*\t\t01\t3\n\nlaggy 02 3\n"
    "kind\t<of>3/1\nlike\t(02 3)1/3\nbroken\t99\nfast\t3\n"
)


def test_a_messy_liwc_file_is_read_and_its_bad_line_named(tmp_path):
    path = saved(tmp_path, LIWC, "x.dic")
    assert said(LexiconFile(path))[1] == {
        "snapp": 1,
        "laggy": -1,
        "kind": 1,
        "like": None,
        "fast": None,
    }
    with Project(tmp_path / "p.db") as project:
        (error,) = project.import_lexicon(path).errors
    assert "line 11: '99'" in error
    assert cli("import", tmp_path / "p.db", path).exit_code == 3


def test_a_mistyped_label_is_named(tmp_path):
    rows = "".join(f"w{letter},positive\n" for letter in "abcde")
    said(source := LexiconFile(saved(tmp_path, f"word,label\n{rows}laggy,negtive\n")))
    assert "line 7: 'negtive'" in source.problems[0]


def test_xml_that_is_cut_short_gives_its_whole_lines_and_says_so(tmp_path):
    source = LexiconFile(
        saved(tmp_path, '<sentiment>\n<word form="snappy" polarity="1"/>\n<word fo')
    )
    assert said(source)[1] == {"snappy": 1}
    assert "line 3" in source.problems[0]


@pytest.mark.parametrize("format", ["liwc", "quanteda"])
def test_categories_and_wildcards_are_exported_and_decide_nothing_alone(tmp_path, format):
    with project_at(tmp_path / "p.db", {"fast": 0.7}) as project:
        project.import_lexicon(saved(tmp_path, LIWC))
        project.release("one")
        fast = entries(project)["fast"]
        assert (fast.polarity, fast.origin, fast.categories) == (0.7, "mined", ("speed",))
        assert set(entries(project, everything=True)) == {"fast", "laggy", "kind"}
        today = exported(project, format).read_bytes()
        path = exported(project, format, release="one")
    assert path.read_bytes() == today
    found = {
        c.term + "*" * c.wildcard: (c.polarity, set(c.categories))
        for c in formats.read_imported(LexiconFile(path))[1]
    }
    assert found["snapp*"] == (1, {"posemo", "speed"})
    assert found["fast"] == (1, {"speed"})
    assert found["like"] == (0, {"speed"})


def test_wildcards_cover_candidates_and_yield_to_closer_entries(tmp_path):
    text = "%\n1\tpositive\n2\tnegative\n%\nsnap*\t1\nsnappi*\t2\nsnapped\t2\n"
    with Project(tmp_path / "p.db") as project:
        project.import_lexicon(saved(tmp_path, text))
        for term in ("snappy", "snappish", "snapped", "snap out", "snare"):
            put(project, "candidates", term=term)
        imports.expand_wildcards(project.db)
        found = {term: entry.polarity for term, entry in entries(project).items()}
    assert found == {"snappy": 1, "snappish": -1, "snapped": -1}


def test_imports_stand_beside_discoveries_and_under_verdicts(tmp_path):
    text = "word,polarity,joy\nsnappy,positive,1\nlaggy,negative,0\nsick,negative,0\n"
    with project_at(tmp_path / "p.db", {"plush": 0.5}) as project:
        verdict(project, "sick", "subjective", 0.5)
        project.import_lexicon(saved(tmp_path, text, "core.csv"))
        found = entries(project)
    assert {term: (e.origin, e.polarity, e.source, e.categories) for term, e in found.items()} == {
        "plush": ("mined", 0.5, "", ()),
        "snappy": ("import", 1, "core.csv", ("joy",)),
        "laggy": ("import", -1, "core.csv", ()),
        "sick": ("verdict", 0.5, "core.csv", ()),
    }


def test_a_later_file_wins_until_it_is_removed_and_a_file_replaces_itself(tmp_path):
    def polarities():
        return {term: entry.polarity for term, entry in entries(project).items()}

    with Project(tmp_path / "p.db") as project:
        project.import_lexicon(saved(tmp_path, "sick,-1\nold,-1\n", "a.csv"))
        project.import_lexicon(saved(tmp_path, "sick,-1\nlaggy,-1\n", "a.csv"))
        project.import_lexicon(saved(tmp_path, "sick\n", "b.txt"), polarity="positive")
        assert polarities() == {"sick": 1, "laggy": -1}
        assert cli("import", project.path, "--remove", "b.txt").exit_code == 0
        assert polarities() == {"sick": -1, "laggy": -1}
        with pytest.raises(ConfigError, match=r"There are: a\.csv"):
            project.remove_import("b.txt")


@pytest.mark.parametrize("format", ["liwc", "quanteda"])
def test_no_wildcard_or_category_brings_back_a_rejected_word(tmp_path, format):
    def listed(**how):
        claims = formats.read_imported(LexiconFile(exported(project, format, **how)))[1]
        return {c.term + "*" * c.wildcard: set(c.categories) for c in claims if "snapp" in c.term}

    with project_at(tmp_path / "p.db", {}) as project:
        for term in ("snappy", "snapper"):
            put(project, "candidates", term=term)
        project.import_lexicon(saved(tmp_path, LIWC))
        verdict(project, "snappy", "subjective", 0.5)
        project.release("before")
        verdict(project, "snapper", "objective")
        assert listed() == {"snappy": {"posemo", "speed"}, "snapper": {"speed"}}
        assert "snapp*" in listed(release="before")
        assert "against its verdict (1)" in str(project.export(tmp_path / "out", format))
