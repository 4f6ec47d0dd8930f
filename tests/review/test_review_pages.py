"""The pages, in Chromium."""

import cafes
import pytest
from playwright.sync_api import expect

from lexmine.db.connection import transaction
from lexmine.db.verdicts import Verdict

expect.set_options(timeout=20_000)


@pytest.fixture
def tab(chromium, review_site):
    """The review page. No test may raise a script error or ask another host for anything."""
    tab, faults = chromium.new_page(), []
    tab.on("pageerror", lambda error: faults.append(error))
    tab.on("request", lambda r: r.url.startswith(review_site.address) or faults.append(r.url))
    tab.goto(review_site.link)
    expect(tab.locator("h1")).to_have_text("cosy")
    yield tab
    tab.context.close()
    assert faults == []


def press(tab, key, then):
    tab.keyboard.press(key)
    expect(tab.locator("h1")).to_have_text(then)


def stored(tab, project):
    expect(tab.locator("#status")).to_have_text("Saved")
    return {verdict.term: (verdict.decision, verdict.polarity) for verdict in project.verdicts()}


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
    tab.get_by_label("Phrases").first.click()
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


def test_verdicts_wait_for_a_run_that_is_writing(cafe, tab):
    with transaction(cafe.db):
        press(tab, "r", "loud")
        press(tab, "r", "strong")
        expect(tab.get_by_role("alert")).to_contain_text("2 changes not stored yet")
    assert list(stored(tab, cafe)) == ["cosy", "loud"]
    expect(tab.get_by_role("alert")).to_be_empty()


def test_the_reviewer_is_told_of_a_verdict_that_was_not_stored(cafe, tab):
    tab.context.clear_cookies()
    tab.keyboard.press("r")
    expect(tab.get_by_role("alert")).to_contain_text("Your verdict on “cosy” was not stored")
    expect(tab.locator("#terms .objective")).to_have_count(0)
    expect(tab.locator("#undo")).to_be_disabled()
    assert cafe.verdicts() == []


def test_the_overview_leads_back_to_a_term(cafe, tab):
    cafe.judge("cosy", "subjective")
    tab.get_by_role("link", name="Overview").click()
    expect(tab.locator("dd")).to_have_text(["5", "4", "1", "1", "10", "1"])
    expect(tab.locator("#growth .term")).to_have_text(["2", "4"])
    expect(tab.locator("#yields td")).to_contain_text(["cafes.example", "3", "1"])
    expect(tab.locator("circle")).to_have_count(5)
    tab.locator("circle.own").click()
    expect(tab.locator("h1")).to_have_text("bravo")
