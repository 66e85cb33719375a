"""Choosing a level."""

from minesweeper import Rules
from tests.app.tab import Tab


def test_the_rankings_beginner_is_a_named_choice_with_its_own_records():
    tab = Tab().send("levels.show").press("Beginner 8\u00d78 8\u00d78, 10 mines")
    assert (len(tab.rows), len(tab.rows[0]), tab.screen["minesLeft"]) == (8, 8, 10)
    tab.move("open", 4, 4).win()
    assert tab.records("Beginner 8\u00d78")[1:3] == [1, 1]
    assert tab.records("Beginner")[1:3] == [0, 0]
    assert Rules(8, 8, 10).level == "8x8x10"
    assert Rules.parse("beginner") == Rules(9, 9, 10)
