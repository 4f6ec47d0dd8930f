"""The main path in Firefox, driven through Marionette."""

import shutil

import pytest

from lexmine.db.verdicts import Verdict

driver = pytest.importorskip("marionette_driver", reason="It needs Python 3.12 or earlier.")
QUIET = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
}


@pytest.fixture
def firefox(tmp_path, monkeypatch):
    monkeypatch.setenv("MOZ_DISABLE_NONLOCAL_CONNECTIONS", "1")
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if program is None:
        pytest.skip("There is no Firefox on the PATH. On Debian: apt install firefox-esr")
    log = str(tmp_path / "firefox.log")
    browser = driver.marionette.Marionette(
        bin=program, headless=True, port=0, prefs=QUIET, gecko_log=log
    )
    try:
        browser.start_session()
        yield browser
    finally:
        browser.cleanup()


def test_judge_undo_add_and_look_at_the_overview(cafe, review_site, firefox):
    def see(selector, text):
        script = "return document.querySelector(arguments[0])?.textContent"
        driver.Wait(firefox, 30).until(lambda _: firefox.execute_script(script, [selector]) == text)

    def press(keys, then):
        firefox.actions.sequence("key", "keyboard").send_keys(keys).perform()
        see("#card[aria-busy=false] h1", then)

    firefox.navigate(review_site.link)
    see("h1", "cosy")
    press("nwarm\ue006a", "loud")
    press("r", "strong")
    press("u", "loud")
    firefox.find_element(driver.By.ID, "fact").click()
    see("h1", "strong")
    press("/a gem\ue006", "a gem")
    press("a", "That was the last one")
    see("#status", "Saved")
    assert cafe.verdicts() == [
        Verdict("a gem", "subjective", 0.6),
        Verdict("cosy", "subjective", 0.5, "warm"),
        Verdict("loud", "fact", -0.4),
    ]
    firefox.find_element(driver.By.LINK_TEXT, "Overview").click()
    see("dd", "7")
