"""The calendar, and playing its past days."""

import pytest

from tests.app.tab import Tab, nodes
from tests.app.test_compete import daily, start


def buttons(tab):
    found = (node[1] for node in nodes(tab.screen["panel"]["body"]))
    return {it.get("aria-label") or it.get("title"): it.get("send") for it in found}


def days(tab):
    return [it["day"] for it in buttons(tab).values() if it and it["type"] == "daily.day"]


def attempts(tab):
    return {key: text for key, text in tab.storage.items() if key.startswith("daily/")}


def yesterday(tab, label="Beginner 9\u00d79"):
    tab.send("compete.show")
    return tab.send("daily.day", day=days(tab)[-1]).press(label)


def test_a_past_day_has_its_own_board_and_counts_for_nothing():
    tab = yesterday(Tab(days=1))
    assert tab.peek() == daily(Tab()).peek()
    assert tab.banner == "Daily 2027-01-15. A past day does not count."
    assert tab.banner in tab.screen["say"]
    assert tab.move("open", 0, 0).status == "ready"
    tab = Tab(start(tab).storage, days=1, entropy="2").send("game.resume").win()
    assert tab.banner == "Daily 2027-01-15. A past day does not count. Calendar"
    assert "Streak: 0 days" in tab.send("compete.show").panel
    assert (attempts(tab), tab.records()[1]) == ({}, 0)
    assert attempts(start(tab.send("game.new")).lose()) == {}


def test_a_past_day_shows_how_it_was_played_later():
    tab = start(yesterday(Tab())).lose()
    tab = start(yesterday(tab, "Beginner played later, not won")).win()
    best = f"{tab.screen['clock']['ms'] / 1000:.3f} s"
    assert "record" not in tab.note
    assert f"best {best} Intermediate 16\u00d716 " in tab.send("daily.day", day="2027-01-14").panel
    assert "later" not in tab.send("daily.day", day="2027-01-13").panel
    assert "Won past daily" in tab.send("history.show").panel


def test_the_result_of_that_day_stands():
    tab = Tab(start(daily(Tab())).lose().storage, days=1, entropy="2")
    before = attempts(tab)
    assert "Beginner lost" in buttons(tab.send("compete.show"))
    assert attempts(start(yesterday(tab, "Beginner lost")).win()) == before


def test_an_attempt_that_was_started_on_its_day_is_finished_and_counts():
    tab = Tab(start(daily(Tab())).send("game.new").storage, days=1, entropy="2")
    assert "Streak: 1 day" in yesterday(tab, "Beginner started").send("game.resume").win().banner


def test_games_in_progress_wait():
    tab = Tab().begin()
    assert "waits in the Game menu" in yesterday(tab).note
    rows = start(tab).rows
    menu = daily(tab).send("levels.show").panel
    assert "Continue Beginner daily 2027-01-14, not counted" in menu
    assert menu.count("Continue Beginner") == 2
    assert (yesterday(tab).rows, tab.records()[1]) == (rows, 0)


def test_the_calendar_offers_every_past_day_and_no_other():
    tab = Tab().send("compete.show")
    assert days(tab) == [f"2027-01-{day:02}" for day in range(1, 15)]
    assert buttons(tab)["Month after"] is None
    assert days(tab.press("\u2039")) == [f"2026-12-{day:02}" for day in range(1, 32)]
    assert days(tab.press("\u2039").press("30").press("Back to the calendar"))[0] == "2026-11-01"
    assert days(tab.press("\u203a").press("\u203a"))[-1] == "2027-01-14"
    assert buttons(tab.send("compete.show", month="2000-01"))["Month before"] is None
    assert days(tab.send("compete.show", month="2027-02"))[-1] == "2027-01-14"


@pytest.mark.parametrize("day", ["2027-01-16", "2026-02-30", "20260301", "1999-12-31", "soon"])
def test_a_day_without_a_board_is_refused(day):
    tab = Tab().begin()
    for kind in "daily.day", "daily.play":
        assert "no daily board for" in tab.send(kind, level="beginner", day=day).screen["alert"]
        assert (tab.status, tab.screen["panel"]) == ("playing", None)
