"""Steps on the review page."""

from playwright.sync_api import expect


def press(tab, key, then):
    tab.keyboard.press(key)
    shown(tab, then)


def shown(tab, term):
    expect(tab.locator("#card[aria-busy=false] h1")).to_have_text(term)


def find(tab, term):
    tab.fill("[name=search]", term)
    press(tab, "Enter", term)


def stored(tab, project):
    expect(tab.locator("#status")).to_have_text("Saved")
    return {verdict.term: (verdict.decision, verdict.polarity) for verdict in project.verdicts()}
