"""A verdict is stored, or visibly waits, whatever stands between the page and the database."""

import cafes
import httpx
from playwright.sync_api import expect
from reviewing import press, shown, stored

from lexmine.db.connection import transaction
from lexmine.project import Project


def waiting(tab, count):
    expect(tab.get_by_role("alert")).to_contain_text(f"{count} not stored yet")
    expect(tab.locator("#status")).to_have_text(f"{count} waiting")


def test_a_change_of_queue_and_a_reload_during_a_lock(cafe, tab):
    with transaction(cafe.db):
        press(tab, "r", "loud")
        tab.get_by_label("Disputed").click()
        shown(tab, "bravo")
        press(tab, "f", "That was the last one")
        tab.reload()
        expect(tab.locator("#terms .subjective")).to_have_count(1)
        waiting(tab, "2 changes")
    assert stored(tab, cafe) == {"cosy": ("objective", None), "bravo": ("subjective", -0.8)}
    expect(tab.get_by_role("alert")).to_be_empty()


def test_a_cut_connection(cafe, tab):
    tab.wait_for_load_state("networkidle")
    tab.context.set_offline(True)
    for key, following in zip("rru", ["loud", "strong", "loud"], strict=True):
        press(tab, key, following)
    waiting(tab, "3 changes")
    tab.context.set_offline(False)
    assert list(stored(tab, cafe)) == ["cosy"]


def test_a_verdict_whose_answer_is_lost_counts_once(cafe, tab):
    tab.route("**/give", lambda route: (route.fetch(), route.abort()), times=1)
    press(tab, "r", "loud")
    assert list(stored(tab, cafe)) == ["cosy"]
    assert cafe.db.execute("SELECT count(*) FROM verdict_history").fetchone() == (1,)


def test_a_restart_with_another_project_in_between(cafe, serving, browse, tmp_path):
    with serving(cafe) as site:
        shown(tab := browse(site.link), "cosy")
        tab.wait_for_load_state("networkidle")
    press(tab, "r", "loud")
    waiting(tab, "1 change")
    cafes.build(tmp_path / "other.db")
    port = httpx.URL(site.address).port
    with Project(tmp_path / "other.db") as other, serving(other, port) as stranger:
        tab.context.new_page().goto(stranger.link)
        expect(tab.get_by_role("alert")).to_contain_text("Another project")
        assert other.verdicts() == []
    with serving(cafe) as site:
        expect(tab.get_by_role("alert")).to_contain_text("open the link")
        tab.context.new_page().goto(site.link)
        assert list(stored(tab, cafe)) == ["cosy"]


def test_a_refusal_is_not_covered_by_the_next_verdict(cafe, tab):
    cafe.db.execute(
        "CREATE TRIGGER mine BEFORE INSERT ON verdicts WHEN new.term = 'cosy' "
        "BEGIN SELECT RAISE(ABORT, 'not this one'); END"
    )
    press(tab, "r", "loud")
    press(tab, "r", "strong")
    expect(tab.get_by_role("alert")).to_contain_text("'cosy' is refused: not this one")
    expect(tab.locator("#status")).to_have_text("Not saved")
    expect(tab.locator("#terms .objective span")).to_have_text(["loud"])
