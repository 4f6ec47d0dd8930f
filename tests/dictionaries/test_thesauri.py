import gzip

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexmine.core.errors import InputError
from lexmine.core.tokens import fold
from lexmine.lexicon.dictionaries import files, links

MYTHES = """\
Fine|3
(adj)|Naïve (informal)|fine|so-so (similar term)|poor (antonym)|quality (generic term)|...ish
(adj)|thin|naïve
(noun)|penalty
grim|2
(adj)|a|b|c|d|e|f|g|h|i|j|k|l|m|n|o|p
(antonym)|(to be) jolly
"""
LMF = """\
<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "WN-LMF-1.1.dtd">
<LexicalResource><Lexicon id="t" language="en">
<LexicalEntry id="e1"><Lemma writtenForm="Snug" partOfSpeech="a"/>
  <Sense id="s1" synset="one"><SenseRelation relType="antonym" target="s3"/></Sense></LexicalEntry>
<LexicalEntry id="e2"><Lemma writtenForm="well padded" partOfSpeech="a"/>
  <Sense id="s2" synset="one"/></LexicalEntry>
<LexicalEntry id="e3"><Lemma writtenForm="bleak" partOfSpeech="a"/>
  <Sense id="s3" synset="two"/></LexicalEntry>
<LexicalEntry id="e4"><Lemma writtenForm="homely" partOfSpeech="s"/>
  <Sense id="s4" synset="three"/></LexicalEntry>
<Synset id="one" partOfSpeech="a"><SynsetRelation relType="similar" target="three"/></Synset>
<Synset id="two" partOfSpeech="a"><SynsetRelation relType="hypernym" target="three"/></Synset>
<Synset id="three" partOfSpeech="s"/>
</Lexicon></LexicalResource>
"""
SNUG = {
    ("snug", "well padded"): 1,
    ("well padded", "snug"): 1,
    ("snug", "bleak"): -1,
    ("well padded", "bleak"): -1,
    ("snug", "homely"): 0.6,
    ("well padded", "homely"): 0.6,
}


def read(path, content=None):
    if content is not None:
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return {(one, other): round(strength, 2) for one, other, strength in links(path)}


@pytest.mark.parametrize(
    ("first", "encoding", "end"),
    [("UTF-8", "utf-8", "\n"), ("UTF-8", "utf-8-sig", "\r\n"), ("ISO8859-1", "latin-1", "\n")],
)
def test_mythes(tmp_path, first, encoding, end):
    found = read(tmp_path / "th.dat", f"{first}\n{MYTHES}".replace("\n", end).encode(encoding))
    assert {other: value for (one, other), value in found.items() if one == "fine"} == {
        "naïve": 1,
        "so-so": 0.6,
        "poor": -1,
        "thin": 0.71,
        "penalty": 1,
    }
    assert (found["grim", "a"], found["grim", "jolly"]) == (0.5, -1)


def test_lmf_even_compressed(tmp_path):
    assert read(tmp_path / "wn.xml.gz", gzip.compress(LMF.encode())) == SNUG


def test_princeton(tmp_path):
    (tmp_path / "index.adj").write_text(
        "  1 A licence.\n"
        "bleak a 1 1 @ 1 0 00000200\nhomely a 1 0 1 0 00000300\n"
        "snug a 1 2 ! & 1 0 00000100\nwell_padded a 1 0 1 0 00000100\n"
    )
    (tmp_path / "data.adj").write_text(
        "  1 A licence.\n"
        "00000100 00 a 02 Snug(p) 0 well_padded 0 002 ! 00000200 a 0101 & 00000300 s 0000 | warm\n"
        "00000200 00 a 01 bleak 0 001 @ 00000300 a 0000 | bare\n"
        "00000300 00 s 01 homely 0 000 | like home\n"
    )
    assert read(tmp_path) == SNUG
    (tmp_path / "data.adj").write_text("00000100 00 a 02 snug")
    with pytest.raises(InputError, match="is damaged"):
        read(tmp_path)


def test_omw(tmp_path):
    rows = [
        "# Test\tfra\thttps://example.org\tMIT",
        "00000100-a\tfra:lemma\tDouillet",
        "00000100-s\tlemma\tbien_chaud",
        "00000100-a\tfra:def\t0\tqui tient chaud",
    ]
    both = {("douillet", "bien chaud"): 1, ("bien chaud", "douillet"): 1}
    assert read(tmp_path / "wn.tab", "\r\n".join(rows)) == both


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("missing.dat", None, "does not exist"),
        (".", None, "no WordNet database"),
        ("th.idx", "UTF-8\n", "It takes a MyThes .dat"),
        ("th.dat", MYTHES, "must name an encoding"),
        ("th.dat", b"\x00\xff\n\x01", "must name an encoding"),
        ("th.dat", b"UTF-8\n\xe9|1\n-|a", "is not in UTF-8"),
        ("wn.tab", "good\tbon", "no synonyms"),
        ("wn.xml", LMF[:400], "not well-formed"),
        ("wn.xml.gz", gzip.compress(LMF.encode())[:60], "cut short"),
        ("wn.xml.gz", gzip.compress(b" " * 5000), "the limit"),
    ],
    ids=range(10),
)
def test_a_wrong_file_is_named(tmp_path, monkeypatch, name, content, message):
    monkeypatch.setattr(files, "MAX_BYTES", 4000)
    with pytest.raises(InputError, match=message):
        read(tmp_path / name, content)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.text("aÉ |()’", max_size=20), max_size=8))
def test_links_are_folded_bounded_and_never_loops(tmp_path_factory, senses):
    path = tmp_path_factory.getbasetemp() / "any.dat"
    found = read(path, "\n".join(["UTF-8", f"a|{len(senses) + 1}", "-|b", *senses]))
    for (one, other), strength in found.items():
        assert one != other == fold(other) != ""
        assert 0 < abs(strength) <= 1
