"""Figures after a game, stored replays, Statistics and History."""

import base64
import csv
import json

from minesweeper.analysis.results import Result, Tally
from minesweeper.app.storage import replays
from minesweeper.app.storage import results as stored_results
from minesweeper.core.playthrough import Playthrough
from minesweeper.formats.packed import unpack
from tests.app.tab import Storage, Tab, nodes, text
from tests.app.test_keeping import export, import_

LINE = "...*.*."


def stored(tab, prefix):
    return {key.rpartition("/")[2]: v for key, v in tab.storage.items() if key.startswith(prefix)}


def with_games(outcomes, levels=("beginner",)):
    """Game n took n + 1 seconds, give or take a minute, and has the id n."""
    storage = Storage()
    for n, outcome in enumerate(outcomes):
        level, ms = levels[n % len(levels)], 1000 * (n + 1) + 60_000 * (n % 2)
        result = Result(f"{n:05}", f"{level} opening", level, outcome, ms, n + 1, False, 20, 20, 25)
        storage[stored_results.key_of(result.mode, result.id)] = result.to_json()
    return Tab(storage)


def listed(tab):
    sends = (node[1].get("send", {}) for node in nodes(tab.screen["panel"]["body"]))
    return [int(send["id"]) for send in sends if send.get("type") == "records.watch"]


def spoken_chart(tab):
    body = tab.screen["panel"]["body"]
    return next(n[1]["aria-label"] for n in nodes(body) if n[1].get("role") == "img")


def change(tab, name, value):
    send = next(
        n[1]["send"] for n in nodes(tab.screen["panel"]["body"]) if n[1].get("name") == name
    )
    return tab.send(send["type"], **send, value=value)


def test_the_note_has_the_figures_of_a_win_and_of_a_loss():
    tab = Tab(layout=LINE).move("open", 0, 0).move("flag", 3, 0, 500)
    tab.move("open", 4, 0, 500).move("open", 6, 0, 500)
    assert "3BV 3 3BV/s 2.00 Clicks 4 Efficiency 75% ZiNi 3 Flags used" in tab.note
    tab.send("game.new").move("open", 0, 0).move("open", 3, 0, 2000)
    assert "Time 2.000 s Estimated 6.0 s 3BV 1/3 3BV/s 0.50 Clicks 2 Efficiency 50%" in tab.note
    assert tab.note.endswith("No flags Go back Review")


def test_a_board_with_a_wrong_flag_is_not_said_to_have_none():
    tab = Tab(layout=LINE).move("open", 0, 0).move("flag", 4, 0).move("open", 3, 0)
    assert tab.note.endswith("No mine flagged Go back Review")


def test_the_zini_of_a_large_board_comes_later():
    tab = Tab(layout="/".join(["*" + "." * 39] + ["." * 40] * 39))
    tab.runs_jobs = False
    assert "ZiNi …" in tab.move("open", 20, 20).note
    assert "ZiNi 1 " in tab.run_jobs().note


def test_every_game_is_stored_with_its_replay_in_one_write():
    tab = Tab().begin().win().begin().lose().press("Go back").win().begin().send("game.new")
    results = {name: Result.from_json(row) for name, row in stored(tab, "result/").items()}
    assert [result.outcome for result in results.values()] == ["won", "lost", "won", "abandoned"]
    for name, result in results.items():
        game = Playthrough.of(unpack(tab.storage[f"replay/{name}"]))
        assert (game.status, game.ms) == (result.outcome.replace("abandoned", "paused"), result.ms)
    for frame in tab.frames:
        kinds = [key.partition("/")[0] for key in frame.get("write", {"put": ()})["put"]]
        assert kinds.count("result") == kinds.count("replay")


def test_a_backup_carries_replays():
    home, away = Tab().begin().win().begin().lose(), Tab()
    import_(away, export(home))
    assert stored(away, "replay/") == stored(home, "replay/")
    assert away.storage["space"] == home.storage["space"]


def test_a_damaged_replay_is_set_aside_when_it_is_opened():
    tab = Tab().begin().win()
    (name,) = stored(tab, "replay/")
    tab.storage[f"replay/{name}"] = tab.storage[f"replay/{name}"][:-9]
    assert "set aside" in tab.send("viewer.stored", id=name).screen["alert"]


def test_the_oldest_replays_are_thinned_after_a_warning_but_never_a_best(monkeypatch):
    monkeypatch.setattr(replays, "LIMIT", 4000)
    tab = Tab().begin().win(1).begin().win(50)
    tally = Tally.from_json(tab.storage["tally/beginner opening"])
    for number in range(30):
        tab.begin().lose()
        if number == 5:
            del tab.storage["space"]
    alerts = [frame["alert"] for frame in tab.frames if frame.get("alert")]
    assert "At the limit" in alerts[0]
    assert "the oldest had to go" in alerts[-1]
    names, kept = sorted(stored(tab, "result/")), stored(tab, "replay/")
    bests = {best.id for best in tally.bests[""].values()}
    assert len(names) == 32
    assert kept.keys() == bests | set(names[len(bests) - len(kept) :])
    assert json.loads(tab.storage["space"])["replays"] == sum(map(len, kept.values())) <= 4000


class Cramped(Tab):
    """Storage refuses a write that has a replay, until `room` is set."""

    room = True

    def _show(self, frame):
        super()._show(frame)
        puts = frame.get("write", {"put": ()})["put"]
        self.storage.full = not self.room and any(key.startswith("replay/") for key in puts)


def test_a_replay_that_does_not_fit_leaves_its_result_stored_and_older_ones_make_way():
    tab = Cramped().begin().lose()
    tab.room = False
    tab.begin().lose()
    names = sorted(stored(tab, "result/"))
    assert (len(names), list(stored(tab, "replay/"))) == (2, names[:1])
    assert f"replay/{names[1]}" in json.loads(export(tab))["rows"]
    tab.room = True
    assert "no room for more replays" in tab.begin().lose().screen["alert"]
    assert sorted(stored(tab, "replay/")) == sorted(stored(tab, "result/"))[1:]


def test_a_passing_failure_costs_no_replay():
    tab = Tab().begin().lose().begin()
    tab.storage.full = True
    tab.lose().send("game.tick", 6000)
    tab.storage.full = False
    tab.send("game.tick", 6000).begin().lose()
    assert len(stored(tab, "replay/")) == len(stored(tab, "result/")) == 3


def test_statistics_count_bests_streaks_and_mastery():
    tab = with_games(["won"] * 90 + ["lost"] * 50 + ["won"] * 10)
    panel = tab.send("records.show").press("Statistics").panel
    assert "Best time 1.000 s 1970-01-01 Best, no flags none Best 3BV/s 20.00" in panel
    assert "Best efficiency 80% 1970-01-01 Win rate 67% 100 of 150 games" in panel
    assert "Streak 10 Best 90 Mastery 50 Wins in last 100 Best mastery 90" in panel
    assert "Best 1.000 s, latest 210.000 s." in spoken_chart(tab)
    assert "3BV/s by date. Best 20.00, latest 0.10." in spoken_chart(change(tab, "chart", "pace"))


def test_statistics_open_with_no_games_and_with_a_win_in_no_time():
    tab = Tab(level="9x9x72")
    assert "Best time none" in tab.send("statistics.show").panel
    tab.send("game.close_panel").move("open", 4, 4)
    assert "Best time 0.000 s" in tab.send("statistics.show").panel
    assert "Best 3BV/s none" in tab.panel


def test_starting_saving_and_the_records_never_read_the_whole_history():
    storage = with_games(["won"] * 600).begin().lose().storage
    spoiled = stored_results.key_of("beginner opening", "00000")
    storage[spoiled] = "unreadable"
    tab = Tab(storage).begin().lose().send("records.show")
    assert (tab.screen["alert"], storage[spoiled]) == ("", "unreadable")


def test_history_pages_sorts_and_filters():
    tab = with_games(["won", "won", "lost"] * 8, ("beginner", "expert")).send("history.show")
    assert listed(tab) == list(range(23, 13, -1))
    assert listed(tab.press("Next").press("Next")) == [3, 2, 1, 0]
    assert listed(tab.press("Date")) == list(range(10))
    assert listed(tab.send("history.sort", column="time")) == list(range(0, 20, 2))
    assert listed(tab.press("Next"))[:4] == [20, 22, 1, 3]
    assert listed(tab.send("history.sort", column="time"))[:2] == [23, 21]
    heads = [n for n in nodes(tab.screen["panel"]["body"]) if n[1].get("aria-sort")]
    assert [(text(head), head[1]["aria-sort"]) for head in heads] == [("Time", "descending")]
    change(tab, "group", "beginner")
    assert listed(change(tab, "wins", True)) == [22, 18, 16, 12, 10, 6, 4, 0]


def test_the_csv_has_every_game_and_no_formula():
    levels = "expert", '=HYPERLINK("a","b")', "\t+1", "a;@b", "a\n-1"
    download = with_games(["won"] * 15, levels).send("history.export").screen["download"]
    lines = base64.b64decode(download["base64"]).decode().splitlines()
    rows = list(csv.DictReader(lines))
    assert [row["id"] for row in rows] == [f"{n:05}" for n in range(15)]
    first = [rows[0][name] for name in ("level", "mode", "seconds", "3bv_per_second", "efficiency")]
    assert first == ["expert", "opening", "1.000", "20.000", "0.800"]
    cells = [cell for row in rows for cell in row.values() if cell]
    assert all(cell[0] not in "=+-@\t" and ";" not in cell for cell in cells)
