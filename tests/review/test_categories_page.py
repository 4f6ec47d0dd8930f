"""The categories page, in a browser."""

from cafes import MARKUP
from playwright.sync_api import expect

from lexmine.db import categories
from lexmine.db.categories import CategoryScore


def test_terms_are_kept_put_out_and_added(cafe, tab):
    scores = {"cosy": 0.9, "loud": 0.8, MARKUP: 0.55}
    rows = [CategoryScore(t, "room", score, score > 0.6, "grown", 5) for t, score in scores.items()]
    categories.publish(cafe.db, rows)

    def verdicts():
        expect(tab.locator("#status")).to_have_text("Saved")
        return {each.term: each.belongs for each in categories.verdicts(cafe.db)}

    tab.click("text=Categories")
    expect(tab.locator("#terms th")).to_have_text([*scores])
    expect(tab.locator("#terms mark").first).to_have_text("cosy", ignore_case=True)
    for key in ("ArrowDown", "y", "n"):
        tab.keyboard.press(key)
    assert verdicts() == {"cosy": True, "loud": False}
    expect(tab.locator("#names small")).to_have_text("1")

    tab.reload()
    tab.click("tr:has(th:text-is('loud')) [aria-pressed=true]")
    assert verdicts() == {"cosy": True}
    tab.fill("[name=search]", "Draughty")
    tab.click("#add")
    expect(tab.locator("#terms th")).to_have_text(["draughty"])
    assert verdicts() == {"cosy": True, "draughty": True} and tab.title() != "ran"
