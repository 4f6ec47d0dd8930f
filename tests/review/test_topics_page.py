"""The topics page, in Chromium."""

from playwright.sync_api import expect

from lexmine import Project


def test_a_topic_is_plotted_and_clicks_lead_to_its_sentences(shop, serving, browse):
    shop.topics()
    with serving(shop) as site:
        tab = browse(site.link)
        tab.get_by_role("link", name="Topics").click()
        tab.get_by_label("Find a topic").fill("sou")
        tab.locator("#list a", has_text="soup").click()
        expect(tab.locator("h1")).to_have_text("soup")
        expect(tab.locator("#months g.negative title")).to_contain_text(["2026-03"])
        tab.locator("#products g", has_text="Cedar <3").click()
        expect(tab.locator("#sentences h2")).to_have_text("Sentences: Cedar <3")
        expect(tab.locator("#sentences li")).to_have_count(20)
        tab.get_by_text("More sentences").click()
        expect(tab.locator("#sentences li")).to_have_count(40)
        tab.locator(".words.negative button", has_text="awful").click()
        expect(tab.locator("#sentences h2")).to_have_text("Blame: awful")
        expect(tab.locator("#sentences mark").first).to_have_text("soup was awful")
        expect(tab.locator("#sentences")).not_to_contain_text("7946")


def test_a_project_without_topics_says_so(tab):
    tab.get_by_role("link", name="Topics").click()
    expect(tab.locator("#state")).to_contain_text("No topics yet")


def test_the_page_says_that_counts_are_old_and_follows_new_ones(shop, serving, browse, tmp_path):
    shop.topics()
    shop.db.execute("VACUUM INTO ?", (str(path := tmp_path / "copy.db"),))
    with Project(path) as project, serving(project) as site:
        project.judge("soup", "objective")
        tab = browse(site.link)
        tab.get_by_role("link", name="Topics").click()
        expect(tab.locator("#state")).to_contain_text("older than the lexicon")
        expect(tab.locator("#list")).to_contain_text("soup")
        project.topics()
        expect(tab.locator("#state")).to_be_empty()
        expect(tab.locator("#list")).not_to_contain_text("soup")
