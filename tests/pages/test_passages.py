from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexmine.configs.pack import load_pack
from lexmine.miner.passages import passages, says_nothing


def split(text, lang="en"):
    found = passages(text, "review", load_pack(lang))
    return [
        f"{passage.cue or ''}{MARKS[passage.kind]}{text[passage.start : passage.end]}"
        for passage in found
    ]


MARKS = {"review": "", "pro": "+", "con": "-"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Great game. Cons: laggy", ["Great game.", "inline-laggy"]),
        ("Cons: laggy. I love it.", ["inline-laggy.", "I love it."]),
        (
            "PROS: fun. Cheap. CONS: short. Overall a good buy.",
            ["inline+fun. Cheap.", "inline-short.", "Overall a good buy."],
        ),
        ("Nice one Pros: fun Cons: short", ["Nice one", "inline+fun", "inline-short"]),
        ("**Pros:** fun\n**Cons:** short", ["inline+fun", "inline-short"]),
        ("Good - the music\nBad - the plot", ["inline+the music", "inline-the plot"]),
        (
            "Pros:\n- fun\n\n- cheap\n\nCons\n- short\nBuy it.",
            ["heading+- fun\n\n- cheap", "heading-- short", "Buy it."],
        ),
        (
            "The good\nfun\ncheap\nThe bad\nshort\n\nBuy it.",
            ["heading+fun\ncheap", "heading-short", "Buy it."],
        ),
        ("Hm.\n+ fun\n+cheap\n- short", ["Hm.", "sign+fun", "sign+cheap", "sign-short"]),
        ("Pros:\r\nfun\r\nCons:\r\nshort\r\n", ["heading+fun", "heading-short"]),
        (
            "Fun. Downside of this game is the lag, but I love it.",
            ["Fun.", "wording-the lag", ", but I love it."],
        ),
    ],
)
def test_labels_give_their_side(text, expected):
    assert split(text) == expected


@pytest.mark.parametrize(
    ("lang", "text", "clause"),
    [
        ("en", "My only complaint is the noise.", "wording-the noise"),
        ("fr", "Très bien. Seul bémol, le bruit.", "wording-le bruit"),
        ("fr", "Les + : rapide\nLes - : bruyant", "inline-bruyant"),
        ("es", "Lo mejor del hotel es la piscina.", "wording+la piscina"),
        ("de", "Einziges Manko ist der Deckel.Sonst gut.", "wording-der Deckel"),
        ("ja", "この本の良いところは、分かりやすさです。", "wording+分かりやすさです"),
        ("ja", "デメリットは重いことです。", "wording-重いことです"),
        ("ja", "【良い点】軽い【悪い点】高い", "inline-高い"),
    ],
)
def test_each_language(lang, text, clause):
    assert clause in split(text, lang)


@pytest.mark.parametrize(
    "text",
    [
        "I weighed the pros and cons: it is worth it.",
        "Pros and Cons: there are many.",
        "Good\nIt does the job.",
        "It is so good: buy it. For: anyone.",
        "That is not the only problem with it is it?",
        "The only problem is nothing.",
        "A list:\n- one thing\n- another",
        "Call\n+44 20 7946 0000\n- weekdays only",
        "☐ Bad\n☑ Average\n☐ Good\n☐ Superb",
        "The Haunting (original) is better... much better.",
        "Its title (translated) means the red house.",
    ],
)
def test_other_text_keeps_its_kind(text):
    assert " ".join(split(text)).split() == text.replace("(translated)", "").split()


@pytest.mark.parametrize("end", ["... Full review", "…Read more", " ... (more)", "[…] See more »"])
def test_a_cut_off_word_and_its_label_are_left_out(end):
    assert split(f"Lovely room but a disappoin{end}") == ["Lovely room but a"]
    assert split(f"A disappoin{end}\nNext one") == ["A", "Next one"]


ENGLISH = "The room was clean and the staff were very kind to us."
SPANISH = "La habitación estaba limpia y el personal fue muy amable con nosotros."


@pytest.mark.parametrize(
    "field",
    [
        "(Translated by Google) {en}\n\n(Original)\n{es}",
        "{es}\n\n(Translated by Google)\n{en}",
        "[Machine translation] {en} [Original] {es}",
    ],
)
@pytest.mark.parametrize(("en", "es"), [(ENGLISH, SPANISH), ("Superb", "Genial")])
def test_only_one_half_of_a_translation_is_mined(field, en, es):
    assert split(field.format(en=en, es=es), "en") == [en]
    assert split(field.format(en=en, es=es), "es") == [es]


@pytest.mark.parametrize(
    ("lang", "empty", "real"),
    [
        (
            "en",
            "None|N/A|n/a.|No complaints!|Can’t think of any|-|Nothing so far",
            "No parking|Not much pay|Bad|Problems",
        ),
        ("fr", "RAS|R.A.S.|Rien à signaler|Je n'en vois pas", "Pas de parking|Rien ne marche"),
        ("es", "Ninguno|Nada que destacar", "Sin wifi|Malo"),
        ("de", "Keine|Bisher nichts gefunden", "Kein Parkplatz"),
        ("ja", "特になし|特にありません。", "駐車場がない"),
    ],
)
def test_items_that_say_nothing(lang, empty, real):
    items = [*empty.split("|"), *real.split("|")]
    assert [item for item in items if says_nothing(item, load_pack(lang))] == empty.split("|")


PIECES = ["Pros", "Cons", ":", ": ", " - ", "\n", "\n\n", "+ ", "- ", ". ", " ", "it is fine", "İ"]
PIECES += ["the downside is ", "... Read more", "(Translated by Google)", "(Original)", "【", "】"]
EN = load_pack("en")


@settings(max_examples=500, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_passages_are_in_order_and_never_overlap(text):
    found = passages(text, "text", EN)
    assert all(0 <= passage.start < passage.end <= len(text) for passage in found)
    assert all(first.end <= second.start for first, second in pairwise(found))
    assert all((passage.kind == "text") == (passage.cue is None) for passage in found)
