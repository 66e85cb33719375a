"""What the element's `position` and methods ask of the app."""

import random

import pytest

from minesweeper import Game
from tests.app.tab import Tab

ROW = "5x3x2 / ##### / 11211 / 00000"


def show(text, tab=None, **fields):
    return (tab or Tab()).send("position.show", text=text, call=1, **fields)


def script(tab, move, x, y):
    tab.screen["reply"] = None
    return tab.send("game.move", 100, move=move, x=x, y=y, scripted=True, call=2)


def test_a_position_is_played_to_its_end_and_never_counted():
    tab = show(ROW)
    assert (tab.rows, tab.status) == (["HHHHH", "11211", "00000"], "ready")
    assert tab.move("open", 0, 0, 5000).screen["clock"]["ms"] == 0
    tab.move("open", 2, 0).move("open", 4, 0)
    assert (tab.status, tab.screen["clock"]["ms"], tab.note) == ("won", 200, "Solved! Play again")
    tab.press("Play again")
    assert (tab.rows[0], tab.status) == ("HHHHH", "ready")
    assert "That cell had to be a mine" in tab.move("open", 1, 0).note
    assert all(key.startswith("seat/") for key in tab.storage)


def test_a_begun_position_comes_back_and_an_untouched_one_waits_again():
    tab = show(ROW)
    again = Tab(tab.storage)
    assert (again.rows[0], again.status) == ("HHHHH", "ready")
    again.move("open", 0, 0)
    third = show(ROW, Tab(tab.storage), atStart=True)
    assert (third.rows[0], third.status) == ("1HHHH", "playing")


def test_stars_are_hidden_mines_and_untidy_text_is_read():
    for mine, text in enumerate(("\ufeff\r\n 2X2x1\r\n\r\n * h\r\n1 1\r\n", "2x2x1/.*/11/")):
        tab = show(text)
        assert tab.rows == ["HH", "11"]
        assert "50%" in tab.move("open", mine, 0).note


def test_a_flag_that_the_numbers_do_not_prove_gets_no_verdict():
    assert show("5x1x2/F11HH").move("open", 3, 0).note.startswith("Mistake")
    # Odds that doubt this flag would be untrue for a player who trusts it.
    tab = show("3x2x2/FH*/1HH").move("open", 2, 0)
    assert tab.note == "You hit a mine. Try again"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("*../...", "starts with '*..'"),
        ("3x2x1/HHH/11", "Row 2 should have 3 cells"),
        ("3x2x1/HHH/1x1", "Row 2 has 'X'"),
        ("3x3x1//HHH/111/OOO", "Row 3 has the letter O. Did you mean the digit 0?"),
        ("3x2x1/HHH/1i1", "Row 2 has the letter i. Did you mean the digit 1?"),
        ("3x2x2/HHH/131", "impossible"),
        ("3x1x1/F0H", "around (1, 0)"),
        ("3x2x3/HHH/111", "do not fit 3 mines"),
        ("4x1x1/**HH", "do not fit 1 mine"),
        ("2x1x1/1H", "no safe cell left"),
        ("101x100x1" + f"/{'H' * 101}" * 100, "at most 10,000 cells"),
    ],
    ids=lambda it: it[:20],
)
def test_a_bad_position_is_refused_and_the_game_stays(text, cause):
    tab = Tab().begin()
    rows = tab.rows
    assert cause in show(text, tab).screen["alert"]
    assert tab.screen["reply"] == {"call": 1, "error": tab.screen["alert"]}
    assert (tab.rows, tab.status) == (rows, "playing")


def test_any_real_position_shows_as_written_and_a_damaged_one_does_or_is_refused():
    chance, tab, shown = random.Random(1), Tab(), 0
    for seed in range(150):
        game = Game("9x7x12", seed=seed)
        game.open(4, 3)
        text = list(str(game.position))
        if damaged := seed % 3:
            text[chance.randrange(len(text))] = chance.choice("0123F*H/ x\0é")
        rows = "".join(text).replace("*", "H").replace("/", " ").split()[1:]
        if "error" in show("".join(text), tab).screen["reply"]:
            assert damaged
        else:
            assert (tab.rows, tab.status) == (rows, "ready")
            shown += 1
    assert 60 < shown < 140


def test_a_scripted_move_voids_the_record_and_continues_a_paused_game():
    tab = Tab().begin().send("game.pause")
    script(tab, "flag", *next(tab.find("*")))
    assert (tab.status, tab.screen["reply"]) == ("playing", {"call": 2})
    assert "sets no record" in tab.win().note
    assert tab.records()[2] == 0


def test_a_scripted_move_is_answered_only_after_a_slow_deal():
    tab = Tab(level="evil")
    tab.runs_jobs = False
    assert script(tab, "open", 4, 4).screen["reply"] is None
    while not tab.screen["reply"]:
        assert tab.next_step()
    assert tab.status == "playing"


def test_a_script_cannot_play_a_rated_puzzle():
    tab = Tab().send("puzzles.play")
    rows = tab.rows
    assert "A script cannot" in script(tab, "open", 0, 0).screen["reply"]["error"]
    assert tab.rows == rows
