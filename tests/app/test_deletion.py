"""The warning that a browser may delete the records, and the offer to install."""

import pytest

from tests.app.tab import Tab

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) {WEBKIT} CriOS/126.0 Safari/604.1"
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Version/17.5 Safari/605.1.15"
CHROME = "Mozilla/5.0 (Macintosh) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0 Safari/537.36"
FIREFOX = "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0"


def tell(tab, kind="keeping.won", agent=IPHONE, **facts):
    usual = {"touch": True, "installed": False, "installable": False, "persisted": False}
    return tab.send(kind, browser={"agent": agent} | usual | facts)


def test_the_warning_follows_the_first_win_and_then_stays_in_settings():
    tab = tell(Tab().begin().win())
    assert tab.note.startswith("You won")
    assert tab.note.endswith("after seven days without a visit. Back up Install")
    assert "seven days" in tab.screen["say"]
    assert "New best time!" in tab.screen["say"]
    backup = tab.press("Back up").saved[-1]
    assert b"told/" not in backup
    later = tell(Tab(tab.storage, seat="b").begin().win())
    assert "may delete" not in later.note
    assert "seven days" in later.send("settings.show").panel


@pytest.mark.parametrize(
    ("agent", "touch", "risk", "steps"),
    [
        (IPHONE, True, "seven days", "Add to Home Screen"),
        (MAC, True, "seven days", "Add to Home Screen"),
        (MAC, False, "seven days", "Add to Dock"),
        (MAC.replace("17.5", "16.4"), False, "seven days", None),
        (CHROME, False, "short of space", None),
        (FIREFOX, True, "short of space", None),
    ],
)
def test_the_advice_fits_the_browser(agent, touch, risk, steps):
    tab = tell(Tab().send("settings.show"), "settings.browser", agent, touch=touch)
    assert risk in tab.panel
    assert ("Install" in tab.panel) == bool(steps)
    if steps:
        assert steps in tab.press("Install").panel
        assert "export a backup here, and import" in tab.panel


@pytest.mark.parametrize("safe", ["installed", "persisted"])
def test_records_that_are_safe_need_no_warning(safe):
    tab = tell(Tab().begin().win(), **{safe: True})
    assert "may delete" not in tab.note + tab.send("settings.show").panel
    assert ("Install" in tab.panel) == (safe != "installed")


def test_the_warning_waits_for_a_result_that_counts_and_is_still_showing():
    tab = Tab(layout="*.").move("open", 1, 0)
    assert "may delete" not in tell(tab).note
    tab.send("game.level", level="beginner").begin().win()
    assert "may delete" not in tell(tab.begin()).note
    assert "may delete" in tell(tab.win()).note
