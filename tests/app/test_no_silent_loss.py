"""No single press, other tab or other release throws anything away."""

import base64
import json

import pytest

from tests.app.tab import Storage, Tab, nodes
from tests.app.test_compete import daily, run, start, win
from tests.app.test_viewer import drop, links, lost


def waiting(tab):
    body = tab.send("levels.show").screen["panel"]["body"]
    sends = [node[1].get("send", {}) for node in nodes(body)]
    tab.send("game.close_panel")
    return [send["id"] for send in sends if send.get("type") == "levels.continue"]


def continued(tab):
    return tab.send("levels.continue", id=waiting(tab)[-1])


def watch(tab):
    return tab.send("opening.link", fragment=links(lost())[0]).send("viewer.tick")


def board_file(tab):
    saved = lost().send("viewer.current").send("sharing.save", extension="mbf").screen["download"]
    return drop(tab, saved["name"], base64.b64decode(saved["base64"]))


DISPLACERS = {
    "play on": lambda tab: watch(tab).press("Play on from here"),
    "board link": lambda tab: tab.send("opening.link", fragment=links(lost())[1]),
    "ghost link": lambda tab: tab.send("opening.link", fragment=links(lost())[2]),
    "board file": board_file,
    "daily": lambda tab: daily(tab, "intermediate"),
    "challenge": lambda tab: tab.send("challenges.play", goal="speed", grade=1),
    "level during a replay": lambda tab: watch(tab).send("game.level", level="expert"),
}
GAMES = {
    "ordinary": lambda: Tab().begin(),
    "gone back": lambda: Tab().begin().lose().press("Go back"),
    "daily": lambda: start(daily(Tab())),
    "challenge": lambda: run("streak").move("open", 4, 4),
}


@pytest.mark.parametrize("displace", DISPLACERS)
@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_something_displaces_waits_in_the_game_menu(game, displace):
    tab = GAMES[game]()
    rows, results = tab.rows, [key for key in tab.storage if key.startswith("result/")]
    assert "waits in the Game menu" in DISPLACERS[displace](tab).note
    assert [key for key in tab.storage if key.startswith("result/")] == results
    assert continued(Tab(tab.storage)).rows == rows


@pytest.mark.parametrize("press", [{"kind": "game.level", "level": "expert"}, {"kind": "game.new"}])
def test_the_days_attempt_outlasts_a_level_tab_and_the_face(press):
    tab = start(daily(Tab()))
    rows = tab.rows
    assert "waits in the Game menu" in tab.send(**press).note
    assert daily(tab).rows == rows
    assert "Streak: 1 day" in tab.send("game.resume").win().banner


def test_ordinary_restarts_and_later_daily_attempts_stay_one_press():
    tab = start(daily(start(daily(Tab())).lose())).send("game.new").begin().send("game.new")
    tab.begin().send("game.level", level="expert")
    assert (tab.screen["panel"], waiting(tab), tab.records()[1]) == (None, [], 2)


def test_a_level_tab_leaves_a_run_as_it_stands():
    tab = win(run("streak")).send("game.new").move("open", 4, 4).send("game.level", level="expert")
    tab.send("challenges.play", goal="streak", grade=1).send("game.resume")
    assert "2 of 3 wins" in tab.win().banner


def test_another_grade_asks_before_it_ends_a_run():
    tab = win(win(win(run("streak")).send("game.new")).send("game.new"))
    win(tab.send("game.new")).send("challenges.play", goal="streak", grade=1)
    assert "ends your run of Win streak 2, which stands at 1 of 10 wins" in tab.panel
    assert (
        "Continue Win streak 2: 1 of 10"
        in tab.press("Cancel").send("compete.show", topic="challenges").panel
    )
    tab.send("challenges.play", goal="streak", grade=1).press("End the run")
    assert tab.banner.startswith("Win streak 1. Win 3")


def test_the_face_asks_before_it_fails_a_run_and_says_what_it_did():
    tab = win(run("streak")).send("game.new").move("open", 4, 4).send("game.new")
    assert "ends your run of Win streak 1 at 1 of 3 wins" in tab.panel
    assert tab.press("Cancel").status == "playing"
    assert "ended the run" in tab.send("game.new").press("Give up").banner
    assert "was a miss" in run("no-flags").move("open", 4, 4).send("game.new").banner


def test_a_double_press_of_the_face_only_closes_a_replay():
    tab = watch(Tab().begin()).send("game.new").send("game.new", 200)
    assert (tab.status, tab.records()[1]) == ("paused", 0)
    assert tab.send("game.new", 2000).status == "ready"


def test_closing_the_dialog_calls_off_a_daily_that_is_being_dealt():
    tab = Tab().begin()
    tab.runs_jobs = False
    assert (daily(tab).status, "Dealing" in tab.panel) == ("paused", True)
    assert (tab.send("game.close_panel").run_jobs().status, tab.banner) == ("playing", "")


def test_a_crowded_custom_board_is_told_how_it_can_be_had():
    values = {"width": "3", "height": "3", "mines": "8"}
    assert "First click to safe" in Tab().send("levels.custom", values=values).panel


def test_the_last_custom_size_is_remembered():
    tab = Tab().send("levels.custom", values={"width": "12", "height": " 7", "mines": "15"})
    body = (
        Tab(tab.send("game.level", level="expert").storage)
        .send("levels.show")
        .screen["panel"]["body"]
    )
    assert [n[1]["value"] for n in nodes(body) if "inputmode" in n[1]] == ["12", "7", "15"]


@pytest.mark.parametrize("empty", ["width", "height", "mines"])
def test_an_empty_field_is_asked_for(empty):
    values = {"width": "9", "height": "9", "mines": "9", empty: ""}
    panel = Tab().send("levels.custom", values=values).panel
    assert "''" not in panel
    assert empty in panel.partition("Enter ")[2][:25]


def test_settings_reach_another_tab_and_its_untouched_board():
    first = Tab()
    second = Tab(first.storage, "b")
    first.set("theme", "dark").set("noGuess", True)
    assert second.send("settings.changed").screen["settings"]["theme"] == "dark"
    assert second.note == "No-guess board: start anywhere."


@pytest.mark.parametrize(("name", "value"), [("firstClick", "opening"), ("noGuess", True)])
def test_a_level_with_no_room_for_an_opening_still_starts(name, value):
    first = Tab().set("firstClick", "safe")
    second = Tab(first.storage, "b")
    first.send("levels.custom", values={"width": "3", "height": "3", "mines": "8"})
    tab = Tab(second.set(name, value).storage, "c")
    assert (tab.screen["alert"], tab.rows) == ("", ["HHH"] * 3)
    assert "only the first cell is safe" in tab.note
    assert tab.move("open", 0, 0).status == "won"


@pytest.mark.parametrize("prefix", ["result/", "replay/", "waiting/"])
def test_what_a_newer_release_wrote_is_left_alone_and_counts_when_it_runs_again(prefix):
    storage = daily(Tab().begin().win().begin()).storage
    key = next(key for key in storage if key.startswith(prefix))
    original = storage[key]
    newer = "Y3g" if prefix == "replay/" else json.dumps(json.loads(original) | {"format": 99})
    storage = Storage({k: text for k, text in storage.items() if "tally/" not in k} | {key: newer})
    tab = Tab(storage).send("viewer.stored", id=key.rpartition("/")[2]).send("history.show")
    tab.send("levels.show").send("game.level", level="beginner").begin().win()
    assert storage[key] == newer
    assert any("newer version" in frame.get("alert", "") for frame in tab.frames)
    storage[key] = original
    assert (Tab(storage).records()[1:3], len(waiting(Tab(storage)))) == ([2, 2], 1)


@pytest.mark.parametrize("text", ["2x1x0\n00", "3x1x1\n3HH", "2x1x2\nHH", "9x9x\x1f10"])
def test_an_odd_position_stops_nothing_and_can_be_closed(text):
    tab = Tab().begin()
    rows = tab.rows
    drop(tab, "odd.mine", text.encode())
    if tab.screen["viewing"]:
        tab.send("reading.status").press("Close position")
    else:
        assert "could not be opened" in tab.screen["alert"]
    assert tab.rows == rows


def test_the_note_and_its_marks_go_back_to_their_owner():
    tab = lost().send("viewer.current").press("Drill").move("flag", 1, 0)
    verdict = tab.note, tab.screen["marks"]
    tab.send("hints.odds").send("hints.odds")
    assert (tab.note, tab.screen["marks"]) == verdict
    assert watch(tab).note != verdict[0]
    assert (tab.press("Close replay").note, tab.screen["marks"]) == verdict
