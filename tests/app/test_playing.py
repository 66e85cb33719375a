"""The page's behaviour, by messages and frames."""

import json

import pytest

from tests.app.tab import Tab


def test_records_count_wins_losses_and_abandoned_games_once():
    tab = Tab().begin().win(500)
    assert "New best time!" in tab.note
    assert "just for fun" in tab.note
    tab.begin().win(1)
    best = tab.records()[0]
    assert tab.begin().win(900).note.count(f"Your best is {best}. 3 wins in a row.") == 1
    tab.begin().send("game.new").send("game.new")
    assert tab.records() == [best, 4, 3, 0, 3]
    tab.begin().lose().move("open", 0, 0).begin().win()
    assert Tab(tab.storage).records() == [best, 6, 4, 1, 3]


def test_each_first_click_rule_has_its_own_records():
    tab = Tab().begin().win()
    assert tab.set("firstClick", "safe").records() == ["none", 0, 0, 0, 0]
    assert tab.set("firstClick", "opening").records()[1:] == [1, 1, 1, 1]


def test_a_new_first_click_rule_waits_for_the_next_game():
    tab = Tab().begin().set("firstClick", "off").win()
    assert tab.records()[1] == 0


def test_a_fixed_board_sets_no_record_and_the_face_repeats_it():
    tab = Tab(layout="*../...").move("open", 2, 0).move("open", 0, 1)
    assert "no record" in tab.note
    assert tab.send("game.new").move("open", 0, 0).rows == ["XHH", "HHH"]
    assert "3\u00d72" not in tab.send("records.show").panel


def test_question_marks_are_a_setting_and_protect_nothing():
    tab = Tab(layout="*../...")
    assert tab.move("flag", 1, 0).move("flag", 1, 0).rows[0] == "HHH"
    tab.set("questionMarks", True).move("flag", 1, 0).move("flag", 1, 0)
    assert (tab.rows[0], tab.screen["minesLeft"]) == ("H?H", 1)
    assert tab.move("open", 1, 0).rows[0] == "H1H"


@pytest.mark.parametrize(
    ("width", "mines", "message"),
    [
        ("300", "5", "1 to 255"),
        ("", "5", "1 to 255"),
        ("9.5", "5", "1 to 255"),
        ("9", "80", "1 to 72"),
    ],
)
def test_an_impossible_board_gets_the_range_and_the_game_stays(width, mines, message):
    tab = Tab().begin()
    rows = tab.rows
    tab.send("levels.custom", values={"width": width, "height": "9", "mines": mines})
    assert message in tab.panel
    assert (tab.send("game.close_panel").status, tab.rows) == ("playing", rows)


def test_a_bad_attribute_is_reported_and_a_game_still_starts():
    tab = Tab(layout="*./*")
    assert "Row 2" in tab.screen["alert"]
    assert len(tab.rows) == 9


def test_the_level_and_settings_are_remembered():
    tab = Tab().send("game.level", level="expert").set("holdMs", "650")
    again = Tab(tab.storage)
    assert (again.screen["level"], again.screen["settings"]["holdMs"]) == ("expert", 650)


def test_a_restart_restores_the_game_paused_and_gives_no_time_back():
    tab = Tab().begin()
    tab.move("flag", *next(tab.find("*"))).send("game.tick", 2900)
    again = Tab(tab.storage)
    assert (again.status, again.rows, again.screen["clock"]["ms"]) == ("paused", tab.rows, 4000)
    assert Tab(tab.storage).screen["clock"]["ms"] == 4000
    assert Tab(tab.storage).send("game.resume").win().records()[1:3] == [1, 1]


def test_a_finished_game_is_not_resumed():
    assert Tab(Tab().begin().lose().storage).status == "ready"


def test_no_frame_holds_a_mine_before_the_end():
    tab = Tab().begin()
    painted = [(frame.get("board"), frame.get("changes")) for frame in tab.frames]
    assert "*" not in json.dumps(painted)


def test_a_move_writes_only_itself():
    tab = Tab(level="100x100x2000").begin()
    for x, y in list(tab.find("*"))[:300]:
        tab.move("flag", x, y)
    assert len(json.dumps(tab.frames[-1]["write"])) < 100


@pytest.mark.parametrize("topic", ["Basics", "Controls", "Keys", "Tips"])
def test_help_stops_the_clock_until_it_is_closed(topic):
    tab = Tab().begin().send("help.show", 50).press(topic)
    assert tab.status == "paused"
    assert tab.send("game.close_panel", 60_000).screen["clock"] == {
        "ms": 50,
        "at": tab.now,
        "runs": True,
    }
