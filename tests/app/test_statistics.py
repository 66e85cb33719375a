"""Charts, filters, records and today's summary, over games from here and elsewhere."""

import base64
import csv
import json
import random
from dataclasses import replace
from datetime import date

import pytest

from minesweeper.analysis import series
from minesweeper.analysis.results import Result, Tally
from minesweeper.app.features.filters import midnight
from minesweeper.app.storage import names, results, table
from minesweeper.text import records
from tests.app.tab import Storage, Tab, nodes, text
from tests.app.test_compete import daily, start
from tests.app.test_history import change, listed, spoken_chart
from tests.app.test_keeping import SAMPLES, export, import_

DAY = 86_400_000
LONG_AGO = midnight(1_700_000_000_000) + DAY // 2
CHARTS = "time", "pace", "efficiency", "win rate", "best time", "best pace", "scatter", "table"


def game(number, ms=9000, category="beginner opening", **fields):
    """It ended on day `number`, and has that id."""
    level, ended = category.partition(" ")[0], LONG_AGO + number * DAY
    won = Result(f"{number:05}", category, level, "won", ms, ended, False, 20, 20, 25)
    return replace(won, **fields)


def tab_with(games, own=("1 2",)):
    storage = Storage({results.key_of(it.mode, it.id): it.to_json() for it in games})
    for name in own:
        storage[f"name/{name}"] = names.FORM.dump({"name": name, "mine": True, "date": 1})
    return Tab(storage)


def mixed_history():
    imported = {"category": "beginner imported", "program": "0.52"}
    return tab_with(
        [
            game(0, 4000, ended=0, player="1 2", **imported),
            game(1, 8000),
            game(2, 7000, no_flags=True, bbbv=12, solved_bbbv=12),
            game(3, 500, outcome="lost"),
            game(4, 600, outcome="abandoned"),
            game(5, 5000, player="1 2", **imported),
            game(6, 1000, player="=3", **imported),
            game(7, 900, assisted=True),
        ]
    )


@pytest.mark.parametrize("message", ["statistics.show", "time.show"])
def test_tabs_open_on_the_most_played_of_the_players_own_levels(message):
    played = [("1x1x0", "Bob")] * 5 + [("4x4x2", "1 2"), *[("expert", "1 2")] * 2]
    games = (game(n, 9000, f"{it} imported", player=by) for n, (it, by) in enumerate(played))
    body = tab_with(games).send(message).screen["panel"]["body"]
    levels = next(it for it in nodes(body) if it[1].get("name") == "group")[2:]
    assert [(it[1]["value"], it[1]["selected"]) for it in levels] == [
        ("expert", True),
        ("4x4x2", False),
    ]


def test_filters_that_leave_nothing_say_why_and_can_be_cleared():
    tab = mixed_history().send("history.show")
    tab.send("records.filter", name="first_click", value="safe")
    assert "Imported games do not say their first-click rule" in tab.panel
    assert "1 to 6 of 6" in tab.press("Clear filters").panel


def test_closing_the_dialog_says_that_it_stopped_the_export():
    tab = tab_with(many(1200)).send("history.show")
    tab.runs_slices = False
    tab.press("Export CSV").send("game.close_panel").next_slice()
    assert "The CSV export was stopped." in tab.screen["alert"]


def many(count, seed=0):
    chance = random.Random(seed)
    return [
        game(
            n,
            chance.randrange(3000, 9000),
            ended=LONG_AGO + 60_000 * n,
            outcome=chance.choice(["won", "won", "lost", "abandoned"]),
            assisted=chance.random() < 0.1,
            no_flags=chance.random() < 0.3,
            left=chance.randrange(15, 30),
        )
        for n in range(count)
    ]


def dots(tab):
    body = tab.screen["panel"]["body"]
    return [n[1]["send"] for n in nodes(body) if n[1].get("class") == "dot"]


def dotted(tab):
    return [int(send["id"]) for send in dots(tab)]


def perform(storage, task):
    """A task on storage that has only unwritten rows."""
    storage.blocked = True
    with pytest.raises(StopIteration) as done:
        next(task)
    return done.value.value


def test_each_source_has_its_own_games_and_others_are_never_the_players():
    tab = mixed_history().send("history.show")
    assert listed(tab) == [7, 5, 3, 2, 1, 0]
    assert "No date Beginner 1 2, 0.52 Won 4.000" in tab.panel
    wanted = {"here": [7, 3, 2, 1], "imported": [5, 0], "others": [6], "all": [7, 6, 5, 3, 2, 1, 0]}
    assert {source: listed(change(tab, "source", source)) for source in wanted} == wanted
    assert "Best time 1.000 s" in tab.press("Statistics").panel
    assert "Best time 4.000 s" in change(tab, "source", "").panel
    assert "Win rate 50% 2 of 4 games" in tab.panel
    assert tab.records()[0] == "7.000 s"
    imported = tab.send("records.show").panel.partition("Imported under your names")[2]
    assert "Beginner 4.000 s none 5.00 80%" in imported


def test_flags_and_dates_filter_both_tabs():
    tab = mixed_history().send("history.show").press("Filters")
    assert listed(change(tab, "flags", "no-flags")) == dotted(tab.press("Statistics")) == [2]
    change(tab.press("Clear filters"), "dates", "between")
    first, last = (str(date.fromtimestamp((LONG_AGO + n * DAY) // 1000)) for n in (2, 5))
    assert dotted(tab.send("records.filter", name="days", values={"first": first})) == [2, 5]
    for days in {"first": last, "last": first}, {"last": "2024-02-30"}, {"last": "0002-01-01"}:
        tab.send("records.filter", name="days", values=days)
        assert any(n[1].get("class") == "error" for n in nodes(tab.screen["panel"]["body"]))
    tab.send("records.filter", name="days", values={"last": first})
    assert listed(tab.press("History")) == [2, 1]
    assert listed(change(tab, "dates", "undated")) == [0]
    assert listed(change(tab, "dates", "7")) == []


def test_undated_games_are_only_in_charts_that_need_no_date():
    tab = mixed_history().send("statistics.show")
    assert dotted(tab) == [1, 2, 5]
    assert "1 game has no date, and is left out." in tab.panel
    assert dotted(change(tab, "chart", "scatter")) == [2, 0, 1, 5]
    assert "12 1 7.000 s 1.71" in change(tab, "chart", "table").panel
    assert "20 3 4.000 s 5.00 No date" in tab.panel


def test_the_progression_has_each_best():
    tab = tab_with(game(n, ms) for n, ms in enumerate([9000, 9500, 8000, 8000, 7000, 7500]))
    assert dotted(tab.send("statistics.chart", value="best time")) == [0, 2, 4]
    assert "improved 2 times since 9.000 s" in spoken_chart(tab)


def test_history_hides_left_games_and_sorts_by_what_it_shows():
    levels = "expert", "100x100x9", "8x8x10", "beginner", "intermediate"
    games = [game(n, category=f"{it} safe", ended=LONG_AGO - n) for n, it in enumerate(levels)]
    games += game(5, outcome="abandoned"), game(6, category="evil imported", ended=0, player="1 2")
    tab = tab_with(games).send("history.show")
    assert listed(tab) == [0, 1, 2, 3, 4, 6]
    assert listed(tab.press("Date")) == [4, 3, 2, 1, 0, 6]
    assert listed(tab.press("Level")) == [2, 3, 4, 0, 6, 1]
    assert 5 in listed(change(tab, "left", True))


def test_history_names_a_daily_board():
    assert "Won daily" in start(daily(Tab())).win().send("history.show").panel


def test_the_csv_has_the_player_and_no_made_up_date():
    download = mixed_history().send("history.export").screen["download"]
    rows = list(csv.DictReader(base64.b64decode(download["base64"]).decode().splitlines()))
    assert [rows[0][it] for it in ("ended_utc", "player", "program")] == ["", "1 2", "0.52"]
    assert [row["player"] for row in rows[4:]] == ["", "1 2", "'=3", ""]


@pytest.mark.parametrize("leave", ["viewer.close", "game.new"])
def test_a_point_opens_its_replay_and_leaving_comes_back_to_the_chart(leave):
    tab = Tab().begin().win().begin().move("flag", 0, 0).send("statistics.chart", value="scatter")
    tab.send("records.watch", **dots(tab)[0])
    assert tab.screen["viewing"]
    assert "Time against 3BV" in spoken_chart(tab.send(leave))
    assert (tab.screen["viewing"], tab.status) == (False, "paused")
    assert tab.send("game.close_panel").screen["panel"] is None


def test_a_point_without_a_replay_says_so_in_place():
    tab = mixed_history().send("statistics.show")
    assert "replay was not kept" in tab.send("records.watch", **dots(tab)[0]).panel
    assert dotted(tab) == [1, 2, 5]


def test_a_long_history_shows_progress_first_and_a_light_chart_of_all_of_it():
    games = many(3000)
    tab = tab_with(games)
    tab.runs_slices = False
    assert "Going through your games" in tab.send("statistics.show").panel
    assert tab.values["records-bar"] > 0
    tab.next_slice()
    tab.send("game.close_panel").next_slice()
    assert (tab.screen["panel"], tab.next_slice()) == (None, False)
    tab.runs_slices = True
    wins = series.unaided_wins(games)
    assert f"Chart of {len(wins):,} wins" in spoken_chart(tab.send("statistics.show"))
    times = [games[n].ms for n in dotted(tab)]
    assert len(times) <= series.MOST_POINTS + 1
    assert (min(times), max(times)) == (min(it.ms for it in wins), max(it.ms for it in wins))
    assert Tally.from_json(tab.storage["tally/beginner opening"]) == Tally.of(games)
    download = tab.send("history.export").screen["download"]
    assert len(base64.b64decode(download["base64"]).splitlines()) == 3001


def test_the_copy_in_memory_follows_other_tabs_merges_and_removals():
    def count():
        return int(
            text(tab.send("history.show").screen["panel"]["body"]).split(" of ")[1].split()[0]
        )

    tab = tab_with(game(n, ended=n + 1) for n in range(1, 601))
    assert count() == 600
    Tab(tab.storage, seat="b").begin().win()
    frames = len(tab.frames)
    assert count() == 601
    assert len(tab.frames) == frames + 1  # It has read only the latest.
    import_(tab.send("game.close_panel"), export(tab_with([game(0)])))
    assert count() == 602
    del tab.storage["result/beginner opening/00007"], tab.storage["tally/beginner opening"]
    assert count() == 601


def test_a_tally_is_not_stored_if_the_results_changed_while_they_were_read():
    tab = tab_with(many(1200))
    tab.runs_slices = False
    tab.send("records.show")
    tab.storage["result/beginner opening/"] = game(0, 1, id="").to_json()
    del tab.storage["tally/beginner opening"]
    while tab.next_slice():
        pass
    assert tab.records()[0] == "0.001 s"


@pytest.mark.parametrize("seed", range(5))
def test_the_figures_of_a_selection_agree_with_the_tally(seed):
    games = many(300, seed)
    tally, wins = Tally.of(games), series.unaided_wins(games)
    assert series.Form.of(games) == tuple(getattr(tally, it) for it in series.Form._fields)
    for record, best in tally.bests[""].items():
        found = series.Series.of(record, wins)
        assert found.games[found.best].id == best.id


def test_imports_in_any_order_give_one_tally_and_spare_only_the_players_records():
    games = [
        replace(it, mode="beginner imported", player="ab"[n % 2], ms=it.ms // 500 * 500)
        for n, it in enumerate(many(90))
    ]
    random.Random(1).shuffle(games)
    storage = table.Storage()
    for first in range(0, 90, 20):
        new = perform(storage, results.add_all(storage, games[: first + 20]))
        assert new == games[first : first + 20]
    tally = perform(storage, results.tally(storage, "beginner imported"))
    assert tally == Tally.of(games)
    names.put(storage, names.Name("a", True, 1))
    spared = perform(storage, results.record_ids(storage))
    assert spared == {best.id for best in tally.bests["a"].values()}


def test_a_released_tally_is_counted_again_for_its_new_records():
    storage = Storage(json.loads((SAMPLES / "storage-1.json").read_text()))
    old = Tally.from_json(storage["tally/beginner opening"])
    Tab(storage).send("records.show")
    new = Tally.from_json(storage["tally/beginner opening"])
    assert (new.best("time"), new.best("pace")) == (old.best("time"), old.best("pace"))
    assert (old.best("efficiency"), new.best("efficiency").id) == (None, old.best_id)


def test_the_samples_of_format_2_open():
    rows = json.loads((SAMPLES / "results-2.json").read_text())
    tally = Tally.from_json(rows.pop("tally/beginner imported"))
    games = [Result.from_json(it) for it in rows.values()]
    assert tally == Tally.of(it for it in games if it.imported)
    assert {(it.player, it.kind) for it in games} == {("Player", ""), ("", "daily")}


def test_the_ranking_sum_says_what_is_missing():
    games = [game(n, 1001 * n, f"{it} safe") for n, it in ((1, "8x8x10"), (2, "intermediate"))]
    assert "still needs a win at: Expert." in tab_with(games).send("records.show").panel
    games.append(game(3, 50_000, "expert safe"))
    assert "Sum of three: 53.003 s." in tab_with(games).send("records.show").panel


def test_today_has_only_todays_games_from_here():
    tab = mixed_history()
    assert "Today" not in tab.send("records.show").panel
    tab.send("game.close_panel").begin().win(1).begin().lose()
    assert "Today 2 games" in tab.send("records.show").panel
    assert "Beginner: Won 1 of 2. Best 0.0" in tab.panel


def test_today_agrees_with_the_table_and_names_its_records():
    tab = Tab().begin().win().begin().lose().begin().send("hints.next").win()
    assert tab.records()[1:3] == [2, 1]
    assert "Beginner: Won 1 of 2." in tab.send("records.show").panel
    assert "1 assisted game is not counted." in tab.panel
    assert "New records: time, time without flags, 3BV/s, efficiency." in tab.panel


def test_a_personal_best_says_what_it_beat():
    tab = tab_with([game(1, 60_000, left=2)]).begin().win()
    gain = (60_000 - tab.screen["clock"]["ms"]) / 1000
    assert f"New best time! {gain:.3f} s faster than 60.000 s." in tab.screen["say"]
    assert "up from 0.33." in tab.note
    assert "first win without flags" in tab.note
    assert "efficiency!" not in tab.note
    assert tab.screen["sound"] == "record"
    assert tab.begin().win(5000).screen["sound"] == "won"


def test_a_narrow_record_is_given_with_enough_places_to_see_it():
    tally = Tally.of([game(1, 9000), game(2, 8999, left=24)])
    assert records.beaten(tally, "00002") == [
        "New best time! 0.001 s faster than 9.000 s.",
        "New best 3BV/s! 2.2225, up from 2.2222.",
        "New best efficiency! 83%, up from 80%.",
    ]
