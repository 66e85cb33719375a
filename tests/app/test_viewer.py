"""The viewer, the review and links, by messages and frames."""

import base64
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.app.tab import Tab, nodes
from tests.app.test_keeping import export

EDGE = ".*.*./...../....."


def lost():
    tab = Tab(layout=EDGE, site="https://example.invalid/game/")
    return tab.move("open", 0, 2).move("open", 2, 0, 3000).move("open", 1, 0, 1000)


def watching(tab):
    return tab.send("viewer.current").send("review.close")


def links(tab):
    body = watching(tab).press("Share").screen["panel"]["body"]
    return ["#" + node[1]["value"].split("#")[1] for node in nodes(body) if node[0] == "input"]


def drop(tab, name, data):
    return tab.send(
        "opening.file", name=name, size=len(data), base64=base64.b64encode(data).decode()
    )


def test_play_step_scrub_and_speed():
    tab = watching(lost())
    assert (tab.status, tab.rows[0]) == ("lost", "HX2*H")
    assert tab.send("viewer.step", by=-1).rows[0] == "HH2HH"
    assert "Move 2. Proven safe." in tab.values["caption"]
    assert tab.send("viewer.seek", value="2999").rows[0] == "HHHHH"
    tab.send("viewer.speed", value="4.0").send("viewer.toggle").send("viewer.tick", 200)
    assert (tab.rows[0], tab.screen["clock"]["ms"], tab.screen["animate"]) == ("HH2HH", 3799, True)
    assert tab.send("viewer.tick", 200).screen["animate"] is False
    assert "Mistake" in tab.values["caption"]
    assert "Mistake." in tab.press("Close replay").note


@settings(max_examples=20)
@given(st.lists(st.integers(0, 4000), min_size=1, max_size=6))
def test_any_way_of_scrubbing_shows_the_same_board(times):
    wandering, direct = watching(lost()), watching(lost()).send("viewer.seek", value=times[-1])
    for ms in times:
        wandering.send("viewer.seek", value=ms)
    assert wandering.rows == direct.rows


def test_the_review_shows_moments_and_drills_them():
    tab = lost().send("viewer.current")
    assert "Mistakes 1" in tab.review
    tab.press("Drill")
    assert (tab.status, tab.rows[0], tab.note[:12]) == ("playing", "HH2HH", "Open or flag")
    assert tab.move("flag", 1, 0).note.startswith("Right.")
    tab = lost().send("viewer.current").press("Drill")
    assert tab.move("flag", 0, 0).note.startswith("Wrong. That cell is safe")
    tab = lost().send("viewer.current").send("review.moment", event=2)
    assert "1-1 pattern" in tab.values["caption"]


def test_a_replay_link_waits_for_the_players_own_game_and_sets_no_record():
    replay, *_ = links(lost())
    tab = Tab().begin()
    rows = tab.rows
    tab.send("opening.link", fragment=replay[:30] + "\r\n" + replay[30:] + ".")
    assert tab.send("viewer.tick", 100).rows == ["HHHHH", "11211", "00000"]
    assert tab.move("open", 1, 0).rows[0] == "HHHHH"
    assert (tab.send("game.new").status, tab.rows) == ("paused", rows)
    tab.send("opening.link", fragment=replay).send("viewer.tick").press("Play on from here").win()
    assert tab.records()[1] == 0
    assert "Unfinished games" in tab.send("levels.show").panel


def test_a_board_link_offers_the_start_and_sets_no_record():
    tab = Tab().send("opening.link", fragment=links(lost())[1])
    assert (tab.status, tab.screen["marks"]) == ("ready", {"10": "safe"})
    assert "no record" in tab.move("open", 0, 2).win().note


def test_format_1_links_open():
    replay, board = (Path(__file__).parents[1] / "samples" / "links-1.txt").read_text().split()
    assert (
        Tab().send("opening.link", fragment=replay).send("viewer.seek", value=4000).status == "lost"
    )
    assert Tab().send("opening.link", fragment=board).move("open", 0, 2).rows[1] == "11211"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda tab, link: tab.send("opening.link", fragment=link[:-9]), "cut short"),
        (lambda tab, link: tab.send("opening.link", fragment="#replay=C" + link[9:]), "newer"),
        (lambda tab, link: drop(tab, "<b>.avf", b"\x89PNG" * 50), "'<b>.avf' could not be opened"),
        (lambda tab, link: tab.send("opening.file", name="a", size=10**9, base64=""), "too big"),
    ],
)
def test_bad_input_leaves_the_game_alone(spoil, cause):
    tab = Tab().begin()
    rows = tab.rows
    spoil(tab, links(lost())[0])
    assert cause in tab.screen["alert"]
    assert (tab.status, tab.rows) == ("playing", rows)


@pytest.mark.parametrize(
    ("label", "shown"),
    [
        ("EVF", "Close replay"),
        ("RAWVF", "Close replay"),
        ("Board (MBF)", "known board"),
        ("Position (.mine)", "Best move"),
    ],
)
def test_what_the_viewer_saves_can_be_dropped_on_the_page(label, shown):
    saved = watching(lost()).press("Share").press(label).screen["download"]
    tab = drop(Tab(), saved["name"], base64.b64decode(saved["base64"]))
    assert (shown in tab.note, len(tab.rows), tab.screen["alert"]) == (True, 3, "")


def test_a_dialog_stops_the_replay_and_a_dropped_backup_is_known():
    tab = watching(lost()).send("viewer.toggle").send("settings.show").send("viewer.tick", 400)
    assert (tab.values["play"], tab.screen["clock"]["ms"]) == ("Play", 0)
    assert "Import backup in Settings" in drop(tab, "b.txt", export(tab)).screen["alert"]
