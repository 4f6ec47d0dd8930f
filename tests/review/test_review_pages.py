"""The pages, in Chromium."""

import cafes
from playwright.sync_api import expect
from reviewing import find, press, shown, stored

from lexmine.db import documents, lexicon
from lexmine.db.connection import transaction
from lexmine.db.verdicts import Verdict


def test_a_card_shows_examples_and_evidence(tab):
    expect(tab.locator("mark")).to_have_text(["Cosy", "cosy", "cosy"])
    expect(tab.locator(".examples a").first).to_have_attribute("href", next(iter(cafes.REVIEWS)))
    expect(tab.locator(".examples")).not_to_contain_text("7946")
    strongest = ["After “very”", "High or low ratings", "General meaning"]
    expect(tab.locator(".features span:visible")).to_have_text(strongest)
    tab.get_by_text("All 4 values").click()
    labels = ["High or low ratings", "General meaning", "After “very”", "Never heard of"]
    expect(tab.locator("details span:visible")).to_have_text(labels)


def test_one_key_gives_a_verdict_and_one_takes_it_back(cafe, tab):
    for key, following in zip("afrm", cafes.UNCERTAIN[1:], strict=False):
        press(tab, key, following)
    assert stored(tab, cafe) == {
        "cosy": ("subjective", 0.5),
        "loud": ("subjective", 0.4),
        "strong": ("objective", None),
        cafes.MARKUP: ("ambiguous", None),
    }
    for term in (cafes.MARKUP, "strong", "loud"):
        press(tab, "u", term)
    expect(tab.locator("#accept")).to_contain_text("Accept as negative")
    assert list(stored(tab, cafe)) == ["cosy"]


def test_undo_brings_back_an_earlier_verdict(cafe, tab):
    cafe.judge("loud", "subjective", 0.9, "lively")
    tab.get_by_label("Reviewed").click()
    expect(tab.locator("#note")).to_have_value("lively")
    press(tab, "w", "That was the last one")
    assert stored(tab, cafe) == {}
    tab.get_by_label("Disputed").click()
    expect(tab.locator("h1")).to_have_text("bravo")
    press(tab, "u", "loud")
    stored(tab, cafe)
    assert cafe.verdicts() == [Verdict("loud", "subjective", 0.9, "lively")]


def test_a_missing_term_is_added_with_a_polarity_and_a_note(cafe, tab):
    tab.keyboard.type("/A Rare Find")
    press(tab, "Enter", "a rare find")
    tab.keyboard.press("ArrowRight")
    tab.keyboard.type("nfrom a menu\na")
    stored(tab, cafe)
    assert cafe.verdicts() == [Verdict("a rare find", "subjective", 0.7, "from a menu")]


def test_filters_narrow_a_queue_and_survive_a_reload(tab):
    tab.select_option("[name=sign]", "negative")
    expect(tab.locator("#terms span")).to_have_text(["loud", "stale"])
    tab.reload()
    expect(tab.locator("#terms span")).to_have_text(["loud", "stale"])


def test_a_long_queue_is_read_to_its_end_without_a_gap(cafe, tab):
    with transaction(cafe.db):
        for number in range(130):
            cafes.score(cafe.db, f"phrase {number}", words=2, count=1000 - number)
    tab.fill("[name=search]", "phrase 9")
    expect(tab.locator("h1")).to_have_text("phrase 9")
    tab.locator("[name=queue][value=phrases]").click()
    expect(tab.locator("h1")).to_have_text(cafes.MARKUP)
    tab.evaluate(
        """async () => {
          while (!document.querySelector(".ending")) {
            document.querySelector("#reject").click();
            await new Promise((resolve) => setTimeout(resolve));
          }
        }"""
    )
    assert len(stored(tab, cafe)) == 132


def test_crawled_markup_and_addresses_stay_inert(tab):
    tab.locator("#terms li").nth(3).click()
    expect(tab.locator("blockquote")).to_have_text(f"So {cafes.MARKUP} is <b>bold</b> and loud.")
    expect(tab.locator("#card img, #terms img, blockquote b, .examples a")).to_have_count(0)


def test_the_page_shows_the_weight_that_is_exported(cafe, tab):
    expect(tab.locator("#weight")).to_have_text("Exported weight +0.30, as fitted")
    press(tab, "a", "loud")
    tab.locator("#polarity").fill("-1")
    expect(tab.locator("#weight")).to_have_text("Exported weight −1.00")
    for key, following in zip("act", cafes.UNCERTAIN[2:], strict=False):
        press(tab, key, following)
    stored(tab, cafe)
    entries = [lexicon.entry(cafe.db, term) for term in cafes.UNCERTAIN[:4]]
    expected = [("opinion", 0.3), ("opinion", -1), ("fact", 0.1), ("topic", 0)]
    assert [(entry.kind, entry.weight) for entry in entries] == expected


def test_a_note_outlasts_moving_on_undo_and_a_reload(cafe, tab):
    tab.keyboard.type("nwarm\n")
    press(tab, "a", "loud")
    press(tab, "u", "cosy")
    expect(tab.locator("#note")).to_have_value("warm")
    press(tab, "j", "loud")
    tab.keyboard.type("nmusic")
    expect(tab.locator("#status")).to_have_text("1 change waiting")
    tab.reload()
    shown(tab, "cosy")
    press(tab, "r", "loud")
    assert list(stored(tab, cafe)) == ["cosy"]
    notes = cafe.db.execute("SELECT term, note FROM lexicon WHERE note IS NOT NULL")
    assert dict(notes) == {"cosy": "warm", "loud": "music"}


def test_the_term_that_was_typed_is_the_one_that_is_judged(cafe, tab):
    tab.select_option("[name=sign]", "positive")
    find(tab, "tale")
    press(tab, "a", "That was the last one")
    find(tab, "stale")
    expect(tab.locator("#terms small")).to_have_text(["5"])
    assert list(stored(tab, cafe)) == ["tale"]


def test_a_mouse_gives_one_verdict_at_a_time_in_a_narrow_window(cafe, tab):
    tab.set_viewport_size({"width": 800, "height": 700})
    tab.locator("#reject").dblclick(delay=60)
    press(tab, "Space", "loud")
    tab.locator("#next").click()
    shown(tab, "strong")
    tab.locator("#terms li").nth(1).click()
    shown(tab, "loud")
    assert list(stored(tab, cafe)) == ["cosy"]


def test_the_overview_leads_back_to_a_term(cafe, tab):
    cafe.judge("cosy", "subjective")
    tab.get_by_role("link", name="Overview").click()
    expect(tab.locator("dd")).to_have_text(["5", "4", "1", "1", "10", "1"])
    expect(tab.locator("#growth .term")).to_have_text(["1", "3", "5"])
    expect(tab.locator("#yields td")).to_contain_text(["cafes.example", "3", "1"])
    expect(tab.locator("circle")).to_have_count(5)
    tab.locator("#points text", has_text="bravo").click()
    shown(tab, "bravo")


def test_the_overview_waits_for_its_figures_and_lists_every_source(cafe, tab):
    for number in range(40):
        documents.source_id(cafe.db, f"/data/{number}.csv", f"/data/{number}.csv")
    tab.route("**/summary?*", lambda route: route.abort())
    tab.get_by_role("link", name="Overview").click()
    expect(tab.get_by_role("alert")).to_contain_text("does not answer")
    tab.unroute("**/summary?*")
    expect(tab.locator("#yields tr")).to_have_count(43)
