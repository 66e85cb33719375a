"""What a screen reader is told."""

from tests.app.tab import Tab

LAYOUT = "*.*../...../*...*/...../*.*.."


def test_moves_are_summed_up():
    tab = Tab(layout=LAYOUT)
    moves = ("open", 3, 0), ("chord", 3, 0), ("flag", 2, 0), ("open", 2, 0), ("chord", 3, 0)
    assert [tab.move(*move).screen["say"] for move in moves] == [
        "1.",
        "It needs 1 more flag first.",
        "Flagged. 5 mines left.",
        "Flagged, so it stays closed.",
        "Opened 4 cells. 14 to go.",
    ]
    assert "mine at row 3, column 1" in tab.move("open", 0, 2).screen["say"]


def test_neighbours_are_read_in_groups_as_they_lie_on_the_screen():
    tab = Tab(layout=LAYOUT).move("open", 1, 0).move("flag", 0, 1)
    said = tab.send("reading.neighbours", x=0, y=0).screen["say"]
    assert said == "Covered: below right. Flag: below. 2: right."
    said = tab.send("reading.neighbours", x=0, y=0, turned=True).screen["say"]
    assert said == "Covered: below right. Flag: right. 2: below."


def test_next_goes_round_the_unfinished_numbers_and_a_pause_tells_nothing():
    tab = Tab(layout=LAYOUT).move("open", 1, 0).move("open", 3, 3)
    assert tab.send("reading.next", x=1, y=0).screen["cursor"] == {"x": 3, "y": 3}
    assert tab.send("reading.next", x=3, y=3).screen["cursor"] == {"x": 1, "y": 0}
    tab.send("game.pause")
    for key in "reading.next", "reading.neighbours":
        assert tab.send(key, x=1, y=1).frames[-1] == {"say": "Paused."}
