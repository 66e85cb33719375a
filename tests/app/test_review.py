"""The review beside its replay, and what the viewer tells of a game."""

import base64

import pytest

from minesweeper.analysis.metrics import measure
from minesweeper.core.record import Event, Record, events_of
from minesweeper.formats.files import read
from tests.app.tab import Tab, nodes
from tests.app.test_viewer import EDGE, drop, links, lost, watching


def reloaded(tab, **place):
    message = tab.screen["reopen"] | place
    return Tab(tab.storage).send(message["type"], **message)


def saved(extension):
    file = watching(lost()).send("sharing.save", extension=extension).screen["download"]
    return file["name"], base64.b64decode(file["base64"])


def chosen(tab):
    return [it for it in nodes(tab.screen["review"]) if it[1].get("aria-current") == "true"]


def test_a_moment_is_shown_and_said_while_the_list_stays():
    tab = lost().press("Review").send("review.show")
    listed = tab.review
    fatal = next(
        it for it in nodes(tab.screen["review"]) if it[1].get("aria-label") == "Show 4.0 s"
    )
    tab.send("viewer.toggle").send("review.moment", **fatal[1]["send"])
    assert (tab.screen["panel"], tab.review, tab.screen["animate"]) == (None, listed, False)
    assert (tab.rows[0], tab.screen["cursor"]) == ("HH2HH", {"x": 1, "y": 0})
    assert "Mistake: a provable mine. At row 1, column 2." in tab.screen["say"]
    assert len(chosen(tab)) == 1
    assert (chosen(tab.send("viewer.step", by=-1)), tab.screen["marks"]) == ([], {})


@pytest.mark.parametrize("message", ["review.close", "viewer.close", "game.new"])
def test_the_review_goes_with_its_replay(message):
    assert lost().press("Review").send(message).review == ""


def test_a_review_that_is_not_ready_fills_in_without_rebuilding_the_slider():
    tab = lost()
    tab.runs_jobs = False
    assert tab.press("Review").review.startswith("Reviewing")
    before = len(tab.frames)
    assert "Mistakes 1" in tab.run_jobs().review
    assert not any("note" in frame for frame in tab.frames[before:])
    assert tab.screen["paths"]["mistake"] == "M1000 0v17"


def test_both_times_of_a_hesitation_are_labelled():
    tab = Tab(layout=".*.*.*./......./.......").move("open", 0, 2)
    tab.move("open", 0, 0).move("open", 2, 0).move("open", 4, 0, 8200).move("open", 6, 0)
    assert "At 8.4 s. Hesitation: 8.2 s on " in tab.press("Review").review


@pytest.mark.parametrize("name", ["avf-01.avf", "avf-09.avf", "evf-04.evf", "rmv-02.rmv"])
def test_the_slider_reaches_the_end_of_a_real_file_and_its_figures(shared_data, name):
    data = (shared_data / "replays" / name).read_bytes()
    tab, figures = drop(Tab(), name, data), measure(read(data, name))
    slider = next(it[1] for it in nodes(tab.screen["note"]) if it[0] == "input")
    # Without `min`, a browser counts steps from wherever the slider was first put.
    assert (slider["min"], slider.get("step", 1)) == (0, 1)
    halfway = tab.send("viewer.seek", value=slider["max"] // 2).values["about"]
    assert halfway.startswith("Played by ")
    assert f"3BV {figures.bbbv} of" not in halfway
    assert tab.send("viewer.seek", value=slider["max"]).status == "won"
    end = f"3BV {figures.bbbv} of {figures.bbbv}. {figures.bbbv_per_second:.2f} 3BV/s."
    assert tab.values["about"].endswith(end)


def test_odds_follow_the_replay_and_are_never_those_of_another_moment():
    tab = watching(lost()).press("Odds")
    assert tab.rows[0] == "HH2HH"
    odds = tab.screen["odds"]
    assert [odds["cells"].get(cell, odds["rest"]) for cell in "01"] == ["0", "100"]
    tab.runs_jobs = False
    assert tab.send("viewer.step", by=-1).screen["odds"] == {"cells": {}, "rest": ""}
    assert tab.run_jobs().screen["odds"]["rest"]
    assert tab.send("viewer.step", by=1).press("Odds").run_jobs().screen["odds"] is None
    assert tab.press("Odds").press("Close replay").run_jobs().screen["odds"] is None


def from_history():
    tab = lost()
    key = next(key for key in tab.storage if key.startswith("result/"))
    return tab.send("viewer.stored", id=key.rpartition("/")[2])


OPENINGS = {
    "link": lambda: Tab().send("opening.link", fragment=links(lost())[0]),
    "file": lambda: drop(Tab(), *saved("evf")),
    "history": from_history,
    "own game": lambda: lost().press("Review"),
}


@pytest.mark.parametrize("source", OPENINGS)
def test_a_replay_comes_back_after_a_reload_until_it_is_closed(source):
    tab = reloaded(OPENINGS[source](), ms=3500, reviewing=True)
    assert (tab.rows[0], tab.values["time"], tab.values["play"]) == ("HH2HH", 3500, "Play")
    assert "Mistakes 1" in tab.review
    assert reloaded(tab).review == ""
    assert tab.press("Close replay").screen["reopen"] is None


def test_a_damaged_replay_is_not_reopened_again():
    tab = reloaded(lost().press("Review"), record="{")
    assert (bool(tab.screen["alert"]), tab.screen["reopen"], tab.status) == (True, None, "ready")


@pytest.mark.parametrize("extension", ["evf", "mbf", "mine"])
@pytest.mark.parametrize(
    "fail",
    [
        lambda tab: drop(tab, "a.avf", b"nothing"),
        lambda tab: tab.send("opening.link", fragment="#replay=x"),
        lambda tab: tab.send("viewer.stored", id="gone"),
    ],
)
def test_an_error_goes_when_something_does_open(fail, extension):
    tab = fail(Tab())
    assert tab.screen["alert"]
    assert drop(tab, *saved(extension)).screen["alert"] == ""


def test_a_warning_about_storage_stays_when_a_replay_opens():
    tab = drop(Tab(), "a.avf", b"nothing")
    tab.storage.full = True
    assert "storage is full" in drop(tab.begin(), *saved("evf")).screen["alert"]


def test_the_end_of_an_abandoned_replay_says_so_and_names_no_place():
    record = Record.from_json(lost().press("Review").screen["reopen"]["record"])
    events = [*events_of(record)][:-1]
    abandoned = Record(record.rules, [*events, Event(5000, "pointer", 40, 131, 0)], {})
    tab = Tab().send("viewer.reopen", record=abandoned.to_json(), ms=10)
    said = tab.send("viewer.step", by=1).screen["say"]
    assert said == "5.00 of 5.00 s. The game was left unfinished here."


def test_figures_are_folded_until_the_player_is_practised():
    tab, folded = Tab(layout=EDGE), []
    for _ in range(6):
        tab.send("game.new").move("open", 0, 2).win()
        folded.append(any(it[0] == "details" for it in nodes(tab.screen["note"])))
        assert "ZiNi" in tab.note
    assert folded == [True] * 4 + [False] * 2
