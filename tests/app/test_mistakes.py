"""The queue of the player's own errors, and drills, by messages and frames."""

import json
import random

import pytest

from minesweeper.analysis.scenes import Scene
from minesweeper.app.storage import findings, kinds
from minesweeper.app.storage.autosave import restore
from minesweeper.app.storage.pending import Pending
from minesweeper.core.errors import FormatError
from minesweeper.core.playthrough import Playthrough
from minesweeper.formats.packed import unpack
from tests.app.tab import Storage, Tab, nodes
from tests.app.test_keeping import SAMPLES, export, import_
from tests.app.test_viewer import EDGE, links, lost

SAMPLE = json.loads((SAMPLES / "mistakes-1.json").read_text())


def opened(tab):
    return tab.send("learn.show", topic="mistakes")


def drilling(storage, days=0):
    return opened(Tab(storage, seat=f"day {days}", days=days)).send("drills.start")


def aim(tab):
    """The move that solves the drill, and the one that gets the same cell wrong."""
    rows = {k: v for k, v in sorted(tab.storage.items()) if k.startswith(f"seat/{tab.seat}/")}
    scene = Scene.parse(restore(rows).info["scene"])
    y, x = divmod(scene.targets[0], scene.width)
    moves = ("flag", x, y), ("open", x, y)
    return moves if scene.rows[y][x] == "m" else moves[::-1]


def solve(tab, ms=1000):
    return tab.move(*aim(tab)[0], ms)


def one_mistake():
    return Tab(layout=EDGE).move("open", 0, 2).move("open", 2, 0).move("open", 1, 0)


def rows_of(storage, prefix):
    return {key: text for key, text in storage.items() if key.startswith(prefix)}


def test_no_job_starts_until_the_tab_opens():
    tab = one_mistake().send("game.new")
    assert "mistakes.find" not in json.dumps(tab.frames)
    assert "Due now 1 Due later 0 Learned 0" in opened(Tab(tab.storage)).panel
    assert not any("jobs" in frame for frame in opened(Tab(tab.storage)).frames)


def test_a_game_that_the_starter_played_is_looked_through():
    game = Playthrough.of(unpack(*rows_of(one_mistake().storage, "replay/").values()))
    row = {f"pending/b/{game.info['id']}": Pending(game, "board", game.ms, 1234).dump()}
    assert "Due now 1" in opened(Tab(Storage(row))).panel


def test_the_tab_says_why_it_is_empty():
    assert "Finish a game" in opened(Tab()).panel
    clean = Tab(layout=EDGE).move("open", 0, 2).move("open", 2, 0).win()
    assert "no mistakes so far" in opened(clean).panel


def test_a_long_pause_is_queued_unless_the_game_had_help():
    def slow(tab):
        return opened(tab.move("open", 2, 0, 4000).win()).send("drills.start")

    assert "you hesitated" in slow(Tab(layout=EDGE).move("open", 0, 2)).note
    assert "no mistakes" in slow(Tab(layout=EDGE).move("open", 0, 2).send("hints.odds")).panel


def test_it_returns_turned_at_growing_intervals_until_it_is_solved_quickly():
    storage, day, shown = one_mistake().storage, 0, []
    for ms, days in (20_000, 1), (1000, 3), (20_000, 7), (1000, 14), (1000, 30):
        tab = drilling(storage, day)
        shown.append(tab.rows)
        assert f"comes back in {days} day" in solve(tab, ms).note
        assert "Due now 0" in drilling(storage, day + days - 1).panel
        day += days
    assert len(set(map(tuple, shown))) > 1
    assert "is learned" in solve(drilling(storage, day)).note
    assert "learned every drill" in drilling(storage, 999).panel


@pytest.mark.parametrize(
    "miss", [lambda it: it.move(*aim(it)[1]), lambda it: it.press("Show the answer")]
)
def test_a_miss_counts_even_if_the_page_is_reloaded_before_the_right_move(miss):
    tab = opened(one_mistake()).send("drills.start")
    rows = tab.rows
    assert "Look at row" in tab.screen["say"]
    assert miss(tab).rows == rows
    tab = Tab(tab.storage)
    assert (tab.rows, tab.status) == (rows, "playing")
    assert "clue" in tab.screen["marks"].values()
    assert "in a few minutes" in solve(tab).note
    assert Tab(tab.storage).note.startswith("Solved.")
    assert "due in 10 minutes" in tab.press("Finish").panel


def test_two_tabs_count_one_showing_once():
    storage = one_mistake().storage
    for tab in drilling(storage), opened(Tab(storage)).send("drills.start"):
        assert "in 1 day" in solve(tab).note


def test_next_skips_once_for_a_double_press_and_ends_at_the_waiting_game():
    tab = one_mistake()
    tab.send("game.new").move("open", 0, 2).move("open", 2, 0).move("open", 1, 0)
    rows = tab.send("game.level", level="beginner").begin().rows
    assert "1 drill after this" in opened(tab).send("drills.start").banner
    assert "the last drill" in tab.send("drills.next").send("drills.next", 100).banner
    assert "Due now 1 Due later 1" in solve(tab).send("game.new", 1000).panel
    assert tab.rows == rows


def test_a_search_that_is_cut_short_goes_on_newest_first_within_its_limit(monkeypatch):
    monkeypatch.setattr(findings, "MOST_GAMES", 6)
    tab = one_mistake()
    for _ in range(7):
        tab.send("game.new").move("open", 0, 2).move("open", 2, 0).move("open", 1, 0)
    ids = sorted(key.removeprefix("replay/") for key in rows_of(tab.storage, "replay/"))
    del tab.storage["replay/" + ids[-2]]
    tab.runs_jobs = False
    assert "Looking through your games: 5 to go." in opened(tab).panel
    tab.send("learn.show", topic="course").run_jobs()
    assert list(rows_of(tab.storage, "errors/")) == ["errors/" + ids[-1]]
    assert "Due now" not in tab.panel
    tab = opened(Tab(tab.storage).send("opening.link", fragment=links(lost())[0]))
    assert "Due now 5" in tab.panel
    assert "Looking" not in tab.panel
    (label,) = (
        it[1]["aria-label"] for it in nodes(tab.screen["panel"]["body"]) if "img" in it[1].values()
    )
    assert label.endswith("5 mistakes. Per game, oldest first: 1; 1; 1; 1; 1.")


def test_a_damaged_replay_is_passed_over():
    tab = one_mistake()
    tab.storage |= dict.fromkeys(rows_of(tab.storage, "replay/"), "Bxx")
    assert "Looking" not in opened(tab).panel
    assert not tab.screen["alert"]


def test_backups_merge_to_the_later_answer_in_either_order():
    storage = one_mistake().storage
    earlier = export(solve(drilling(storage)))
    later = export(solve(drilling(storage, 1)))
    for files in (earlier, later), (later, earlier):
        tab = Tab()
        for file in files:
            import_(tab, file)
        for prefix in "drill/", "errors/":
            assert rows_of(tab.storage, prefix) == rows_of(storage, prefix) != {}


def test_a_reviews_drill_leads_back_to_it_after_a_reload():
    tab = Tab().begin()
    rows = tab.rows
    tab.send("opening.link", fragment=links(lost())[0]).send("review.show").press("Drill")
    tab = Tab(tab.storage)
    assert "Drill 1 of 2" in tab.banner
    assert "Drill 2 of 2" in solve(tab).press("Next drill").banner
    assert "Close replay" in Tab(Storage(tab.storage)).send("drills.back").note
    assert solve(tab).press("Finish").screen["viewing"]
    assert tab.send("viewer.close").rows == rows
    assert not rows_of(tab.storage, "drill/")


def test_the_stored_sample_is_read():
    assert "Due now 1" in opened(Tab(Storage(SAMPLE), days=9)).panel


def test_mutated_rows_are_refused_or_can_be_drilled():
    rng, refused = random.Random(1), 0
    for _ in range(300):
        key, text = rng.choice(sorted(SAMPLE.items()))
        place = rng.randrange(len(text))
        text = text[:place] + rng.choice(["", *'.*Focsm/"[]-09']) + text[place + 1 :]
        try:
            kinds.load(key, text)
        except FormatError:
            refused += 1
        else:
            tab = drilling(Storage({key: text}), 9999).send("drills.answer")
            assert tab.screen["panel"] or "Next drill" in tab.note or "Finish" in tab.note
    assert 0 < refused < 300


def test_leaving_the_drills_brings_back_the_lost_game_with_its_verdict():
    tab = one_mistake()
    before, results = (tab.rows, tab.note), rows_of(tab.storage, "result/")
    opened(tab).send("drills.start").send("learn.leave")
    assert ((tab.rows, tab.note), rows_of(tab.storage, "result/")) == (before, results)
    assert tab.press("Go back").status == "playing"


def test_a_wrong_move_has_a_way_back_to_the_task():
    tab = drilling(one_mistake().storage)
    task = tab.note, tab.screen["marks"]
    tab.move(*aim(tab)[1]).press("Back to the task")
    assert (tab.note, tab.screen["marks"]) == task
