import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
import trafilatura
from hypothesis import given, settings
from hypothesis import strategies as st
from paging import ARTICLE, all_text, data, page, read, reviews, sides

from lexmine.configs.cues import load_cues
from lexmine.configs.pack import load_pack
from lexmine.core.errors import ConfigError, InputError
from lexmine.miner.pages import tree
from lexmine.miner.pages.reader import read_page

EN = load_pack("en")
FRENCH = "Cette bouilloire chauffe très vite, mais son couvercle s'est cassé après une semaine."
ENGLISH = "It boils in no time at all, and the handle stays cool even when it is full."


def marked(*texts):
    return data([{"@type": "Review", "reviewBody": text} for text in texts])


def own_pack(folder, lang, cues=None):
    words = "markers = ['x']\npositive_seeds = ['y']\nnegative_seeds = ['z']"
    (folder / "pack.toml").write_text(words)
    if cues:
        (folder / "cues.toml").write_text(cues, "utf-8")
    return load_pack(lang, str(folder))


def test_a_page_in_another_language_is_named_and_set_aside():
    parsed = read(f"<p>{FRENCH}</p>", pack=EN)
    assert (parsed.lang, parsed.documents) == ("fr", ())
    parsed = read(f"<p>{FRENCH}</p>")
    assert (parsed.lang, all_text(parsed)) == ("fr", FRENCH)


def test_a_foreign_review_is_set_aside_and_a_terse_one_is_kept():
    parsed = read(ARTICLE, marked(ENGLISH, FRENCH, "Super!"), pack=EN)
    assert [text for text, _, _ in reviews(parsed)] == [ENGLISH, "Super!"]
    assert parsed.foreign == 1
    assert pickle.loads(pickle.dumps(parsed)) == parsed


def test_a_wrong_lang_attribute_does_not_hide_a_page():
    assert read_page(f"<html lang=de>{ARTICLE}".encode(), "", pack=EN).documents


def test_a_language_that_the_identifier_lacks(tmp_path):
    pack = own_pack(tmp_path, "tok")
    text = "ilo telo ni li pona mute tawa mi. ona li seli e telo kepeken tenpo lili."
    assert all_text(read(f"<p>{text}</p>", pack=pack)) == text
    assert read_page(f"<html lang=fr><p>{FRENCH}".encode(), "", pack=pack).lang == "fr"


def test_a_users_cues_are_used(tmp_path):
    pack = own_pack(tmp_path, "nl", "pros.sure = ['Voordelen']\ncons.sure = ['Nadelen']")
    body = (
        "<h3>Voordelen</h3><p>Het water kookt heel snel</p><h3>Nadelen</h3><p>Hij is erg luid</p>"
    )
    assert sides(read(body, pack=pack)) == (["Het water kookt heel snel"], ["Hij is erg luid"])


@pytest.mark.parametrize("cues", ["pros.shure = []", "ratings = ['stars']", "closers = ['']"])
def test_wrong_cues_are_named(tmp_path, cues):
    with pytest.raises(ConfigError, match=r"cues\.toml"):
        load_cues(own_pack(tmp_path, "nl", cues).folder)


@pytest.mark.parametrize(
    ("encoding", "head", "header"),
    [
        ("utf-8", "", None),
        ("utf-16", "", None),
        ("cp1252", "", None),
        ("cp1252", "<meta charset=iso-8859-1>", None),
        ("utf-8", "<meta charset=iso-8859-1>", "text/html; charset=utf-8"),
    ],
)
def test_encodings(encoding, head, header):
    body = page(f"<p>{FRENCH}</p>", head).encode(encoding)
    assert all_text(read_page(body, "", content_type=header)) == FRENCH


@pytest.mark.parametrize(
    "html",
    [
        f"<html><body><p>Hello</p></body></html>{ARTICLE}",
        f"<?xml version='1.0' encoding='utf-8'?>{ARTICLE}",
        "<div>" * 240 + ARTICLE,
        f"<p>A stray \x01 byte</p>{ARTICLE}",
    ],
)
def test_no_page_is_cut_short(html):
    assert "as well as the right" in all_text(read_page(html.encode(), ""))


def test_an_empty_page_has_no_documents():
    assert read_page(b"", "", pack=EN).documents == ()


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        (b"<div>" * 300, "250 elements deep"),
        (b"x" * 10_000_001, "10 MB"),
        (b"<meta charset=latin1>" + b"\xe9" * 5_000_001, "10 MB"),
        (b"<br>" * 200_001, "200,000 elements"),
        (b"%PDF-1.7", "binary"),
        (b"\x89PNG\r\n\x1a\n\0\0", "binary"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_pages_past_a_limit_are_refused(body, reason):
    with pytest.raises(InputError, match=reason):
        read_page(body, "")


def test_a_page_that_never_finishes_is_refused(monkeypatch):
    def spin(*_, **__):
        while True:
            pass

    with monkeypatch.context() as patch:
        patch.setattr(tree, "MAX_SECONDS", 0.05)
        patch.setattr(trafilatura, "bare_extraction", spin)
        with pytest.raises(InputError, match="seconds"):
            read(ARTICLE)
    assert read(ARTICLE).documents


def test_pages_can_be_read_in_a_thread():
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(read, ARTICLE).result() == read(ARTICLE)


TAGS = ["div", "p", "ul", "li", "table", "tr", "td", "th", "dl", "dt", "dd", "h2", "h3", "b", "a"]
TAGS += ["span", "button", "time", "cite", "pre", "form", "meter", "img"]
ATTRIBUTES = [
    *("", "", "", "class=pros", "class=cons", "class=review", "class=stars", "class=author"),
    *("class=review-text", "class=hreview", "class=rating", "class='fa fa-plus'", "class=star-4"),
    *("colspan=2", "rowspan=3", "title='4 of 5'", "data-rating=3", "style=width:60%"),
    *("itemscope itemtype=Review", "itemprop=reviewBody", "itemprop=ratingValue", "typeof=Review"),
    *("itemprop=reviewRating itemscope", "itemprop=positiveNotes", "itemprop=author"),
]
TEXTS = ["Pros", "Cons:", "+", "-", "+ fast", "- loud", "✓", "4/5", "★★☆☆☆", "<br>", "", " "]
TEXTS += [ENGLISH, "Pros: light. Cons: dear", "Reply from us", "1."]
HTML = st.recursive(
    st.sampled_from(TEXTS),
    lambda inner: st.builds(
        lambda tag, attribute, parts, times: f"<{tag} {attribute}>{''.join(parts)}</{tag}>" * times,
        st.sampled_from(TAGS),
        st.sampled_from(ATTRIBUTES),
        st.lists(inner, max_size=5),
        st.sampled_from([1, 1, 2]),
    ),
    max_leaves=30,
)
KEYS = "@type @id @graph @element review reviewBody reviewRating ratingValue bestRating name"
JSON = st.recursive(
    st.sampled_from(["Review", ENGLISH, "4", "<p>", "", 3, -1, 1e400, 10**30, None, True]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from([*KEYS.split(), "positiveNotes", "author"]), inner)
    ),
    max_leaves=15,
)


def check(parsed):
    for document in parsed.documents:
        assert document.text or document.pros or document.cons
        assert document.rating is None or 0 <= document.rating <= document.best
        for items in (document.pros, document.cons):
            texts = [item.text for item in items]
            assert len(set(texts)) == len(texts)
            assert all(text and text == text.strip() and "\n" not in text for text in texts)
    rest = [document for document in parsed.documents if document.kind == "text"]
    assert len(rest) <= 1
    if rest and any(ENGLISH in text.split("\n") for text, _, _ in reviews(parsed)):
        assert ENGLISH not in rest[0].text.split("\n")


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.lists(HTML, max_size=5))
def test_any_tree_gives_sound_documents(parts):
    check(read("".join(parts)))


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(JSON)
def test_any_json_ld_gives_sound_documents(value):
    check(read("", data({"@type": "Product", "review": value})))
