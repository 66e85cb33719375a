"""Lessons, puzzles, drills and the analysis board in another language."""

import json

import pytest

from minesweeper.text.language import speaking
from tests.app.tab import Tab
from tests.app.test_analysis import ROWS, TEXT, empty, paste
from tests.app.test_mistakes import one_mistake, opened, solve
from tests.app.test_viewer import lost
from tests.pseudo import Pseudo, wide

EXERCISES = {
    "lesson": lambda: Tab().send("course.play", lesson="numbers").move("open", 3, 0),
    "puzzle": lambda: Tab().send("puzzles.play", theme="1-1").press(wide("Show the answer")),
    "rush": lambda: Tab().send("puzzles.rush"),
    "drill": lambda: solve(opened(one_mistake()).send("drills.start")),
    "review's drill": lambda: lost().send("viewer.current").press(wide("Drill")),
}


@pytest.mark.parametrize("name", EXERCISES)
def test_an_exercise_stores_no_translated_text_and_comes_back_in_another_language(name):
    with speaking(Pseudo()):
        tab = EXERCISES[name]()
    assert not tab.banner.isascii()
    stored = json.dumps(tab.storage)
    assert "\\uff" not in stored
    again = Tab(tab.storage)
    assert again.banner
    assert (again.banner + again.note).isascii()


def test_the_analysis_board_takes_full_width_digits_and_letters():
    def typed(text):
        return "".join(chr(ord(it) + 0xFEE0) if it.isalnum() else it for it in text)

    assert paste(typed(TEXT)).rows == ROWS
    tab = empty(Tab(), typed("4"), typed("3"), typed("2"))
    assert tab.rows == ["HHHH"] * 3
    assert tab.send("analysis.mines", value=typed("10")).screen["minesLeft"] == 10
