"""Importing many replays: what is added, what is told, and what is left alone."""

import io
import json
import time
import zipfile

import pytest

from minesweeper.analysis.metrics import measure
from minesweeper.analysis.results import Result
from minesweeper.app.storage import names, replays, seen_files
from minesweeper.core.layout import Layout
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.record import info_of
from minesweeper.formats.files import read, write
from minesweeper.formats.packed import unpack
from minesweeper.ui.messages import ShowHistory, ShowRecords, ShowStatistics, ShowTimeUse
from tests.app.tab import Storage, Tab, nodes
from tests.app.test_history import Cramped, stored
from tests.app.test_keeping import SAMPLES, export, import_
from tests.app.test_viewer import drop


def replay(number, player="Ann", *, ms=None, won=True, kind="evf", **info):
    """A game on day `number`, which took that many seconds and one."""
    date = time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(1_600_000_000 + 86_400 * number))
    about = {"kind": "imported", "player": player, "program": "Arbiter", "date": date} | info
    game = Playthrough.on(Layout.parse("...*.*."), about)
    game.move("open", 0, 0, 0)
    game.move("open", 4, 0, 500)
    game.move("open", 6 if won else 3, 0, ms or 1000 * (number + 1))
    return f"{player}-{number}.{kind}", write(game.record, kind)


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files:
            archive.writestr(name, content)
    return "games.zip", data.getvalue()


def as_set(files):
    games = (b"game\0" + len(data).to_bytes(4) + data for _, data in files)
    return "games.evfs", bytes(3) + b"".join(games)


def bring(tab, *files):
    tab.chosen = files
    return tab.send("importing.files")


def begun(tab, files, steps):
    """An import that has got so far."""
    tab.runs_jobs = False
    bring(tab, *files)
    for _ in range(steps):
        tab.next_step()
    return tab


def games(tab):
    return sorted(map(Result.from_json, stored(tab, "result/").values()), key=lambda it: it.id)


def ticked(tab):
    boxes = (n[1] for n in nodes(tab.screen["panel"]["body"]) if n[1].get("type") == "checkbox")
    return {box["send"]["name"] for box in boxes if box["checked"]}


def assert_space_adds_up(tab):
    size = sum(map(len, stored(tab, "replay/").values()))
    assert json.loads(tab.storage["space"])["replays"] == size


MANY = [replay(number) for number in range(20)]


def test_seven_files_are_seven_games_with_their_own_dates_players_and_programs():
    tab = bring(Tab(), *reversed(MANY[:7]))
    assert "Imported 7 games." in tab.panel
    assert [it.ms for it in games(tab)] == [1000, 2000, 3000, 4000, 5000, 6000, 7000]
    first = games(tab)[0]
    assert (first.player, first.program, first.mode) == ("Ann", "Arbiter", "7x1x2 imported")
    assert time.localtime(first.ended // 1000)[:6] == (2020, 9, 13, 12, 26, 41)
    assert "Replay by Ann" in tab.send("viewer.stored", id=first.id).screen["say"]
    assert_space_adds_up(tab)


def test_other_files_are_counted_and_damaged_ones_listed():
    name, data = MANY[1]
    others = ("notes.txt", b"hello"), ("board.mbf", bytes([3, 1, 0, 1, 0, 0])), ("empty", b"")
    tab = bring(Tab(), MANY[0], (name, data[:-20]), ("bad.zip", b"PK"), *others)
    assert "Imported 1 game. 2 files could not be read. 3 files are not replays" in tab.panel
    assert f"{name} The EVF file is damaged" in tab.panel
    assert "bad.zip The zip is damaged" in tab.panel
    assert "No replays were found" in bring(tab, *others).panel
    assert "No replays were found" in bring(tab).panel


def test_a_file_that_the_browser_can_no_longer_read_is_listed():
    tab = Tab()
    tab.runs_jobs = False
    bring(tab, *MANY[:2]).chosen = MANY[0], ("gone", b"")
    assert "Ann-1.evf The browser could not read the file." in tab.run_jobs().panel
    assert len(games(tab)) == 1


def test_a_game_is_added_once_whatever_holds_it():
    formats = [replay(0, kind=kind) for kind in ("rawvf", "json")]
    undated = replay(1, date="")
    tab = bring(Tab(), *MANY[:3], *formats, undated, zipped([*MANY[:4], as_set(MANY[:5])]))
    assert "Imported 5 games. 10 more were copies of games in these files." in tab.panel
    before = games(tab)
    assert "No game was imported. 5 games were" in bring(Tab(tab.storage), *MANY[:5]).panel
    assert games(tab) == before


def test_two_tabs_at_once_add_each_game_once():
    one = begun(Tab(), MANY, 6)
    other = bring(Tab(one.storage, seat="b"), *MANY)
    assert "Imported 16 games." in other.panel
    assert "Imported 4 games. 16 games were here already." in one.run_jobs().panel
    assert_space_adds_up(one)


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs time zones")
def test_devices_in_two_zones_merge_to_the_same_games(monkeypatch):
    files = [*MANY[:3], replay(3, mode="upk")]
    tabs = []
    with monkeypatch.context() as patch:
        for zone in "EAST-9", "WEST+8":
            patch.setenv("TZ", zone)
            time.tzset()
            tabs.append(bring(Tab(), *files))
    time.tzset()
    east, west = tabs
    backups = export(east), export(west)
    import_(east, backups[1])
    import_(west, backups[0])
    assert len(games(east)) == len(stored(east, "replay/")) == 4
    for prefix in "result/", "replay/", "name/":
        assert stored(east, prefix) == stored(west, prefix)
    assert not any(key.startswith("seen/") for key in json.loads(backups[0])["rows"])


@pytest.mark.parametrize("kind", ["evf", "rawvf", "json"])
def test_a_game_that_was_played_here_and_exported_is_not_added(kind):
    tab = Tab().begin().win().begin().lose().press("Go back").win().begin().send("game.new", 900)
    files = [(f"a.{kind}", write(unpack(it), kind)) for it in stored(tab, "replay/").values()]
    assert "No game was imported. 4 games were here already." in bring(tab, *files).panel
    assert "Imported 4 games." in bring(Tab(), *files).panel


def test_imported_games_leave_the_records_set_here_alone():
    tab = Tab(level="7x1x2").move("open", 0, 0)
    if tab.status == "playing":
        tab.win(9000)
    before = {key: text for key, text in tab.storage.items() if key.startswith(("tally", "res"))}
    assert before.items() < bring(tab, *MANY).storage.items()


def test_modes_are_kept_apart_and_unfair_ones_set_no_record():
    modes = "standard", "no-guess", "cheat", "upk"
    tab = bring(Tab(), *(replay(number, mode=mode) for number, mode in enumerate(modes)))
    assert [(it.mode.split()[1], bool(it.scores)) for it in games(tab)] == [
        ("imported", True),
        ("imported-no-guess", True),
        ("imported", False),
        ("imported", False),
    ]
    assert "2 games were played with help or on a known board" in tab.panel


def test_an_undated_game_has_no_date():
    (game,) = games(bring(Tab(), replay(0, date="")))
    assert (game.ended, game.id[:13]) == (0, "0" * 13)


def test_a_cancelled_import_goes_on_without_reading_what_it_has(monkeypatch):
    tab = begun(Tab(), [zipped(MANY)], 9).press("Cancel").run_jobs()
    assert "The import was stopped." in tab.panel
    assert len(games(tab)) == len(stored(tab, "replay/")) == 8
    reads = []
    monkeypatch.setattr("minesweeper.formats.files.read", lambda *it: reads.append(1) or read(*it))
    assert "Imported 12 games. 8 games were" in bring(Tab(tab.storage), zipped(MANY)).panel
    assert len(reads) == 12


def test_play_goes_on_and_the_outcome_is_told_under_the_board():
    tab = begun(Tab(), MANY, 5).press("Hide").begin()
    assert "Importing…" in tab.note
    tab.next_step()
    assert "Review" in tab.win().note
    assert "Importing…" in tab.note
    tab.send("viewer.current").run_jobs()
    assert len(games(tab)) == 21
    assert "Imported 20 games." in tab.send("viewer.close").note
    assert "Imported 20 games." in tab.press("Details").panel
    assert "Imported" not in tab.send("game.close_panel").note
    assert "Imported 20 games." in tab.send("importing.show").panel


def test_a_hint_does_not_wait_for_the_import():
    tab = begun(Tab().begin(), MANY, 1).press("Hide").send("hints.odds")
    while not (tab.screen["odds"] or {}).get("cells"):
        assert tab.next_step()
    assert games(tab) == []


def test_a_second_import_is_refused_while_one_runs():
    tab = begun(Tab(), MANY, 5)
    assert "still running. The new files were not taken." in tab.send("importing.files").panel
    assert "Imported 20 games." in tab.run_jobs().panel


def test_one_replay_opens_in_the_viewer_and_can_be_added():
    tab = drop(Tab(), *MANY[0])
    assert (tab.screen["viewing"], games(tab)) == (True, [])
    assert "Imported 1 game." in tab.press("Add to History").panel
    assert "No name is ticked" in tab.panel
    assert "Only the" in tab.send("importing.name", name="Ann", value=True).values["importing-hint"]
    assert "Add to History" not in tab.send("game.close_panel").note


def test_an_added_replay_is_on_the_page_that_history_opens_on():
    tab = bring(Tab(), *MANY[1:]).send("game.close_panel")
    drop(tab, *replay(0, "Bob")).press("Add to History").press("History")
    assert "Bob" in tab.panel
    assert "11 to 20 of 20" in tab.panel


def test_counts_follow_what_another_tab_has_imported():
    one = begun(Tab(), MANY[:10], 6)
    other = bring(Tab(one.storage, seat="b"), *MANY[:15])
    assert "Ann 15 games" in one.run_jobs().panel
    bring(other, *MANY)
    assert "Remove the 20 imported games" in one.press("Remove").panel


def test_games_under_no_name_of_the_players_are_pointed_out():
    tab = begun(Tab(), [replay(0), replay(1, "Bob")], 0).press("Hide").run_jobs()
    said = "2 imported games are not under your names. Choose names"
    assert said in tab.note
    for message in ShowRecords(), ShowStatistics(), ShowTimeUse(), ShowHistory():
        assert said in tab.send(message.to_json()["type"]).panel
    assert "1 to 2 of 2" in tab.press("Show everyone").panel
    assert "Only your own games" in tab.send(ShowTimeUse().to_json()["type"]).panel


def test_backups_among_the_files_wait_for_a_press_each():
    backups = [(f"{it}.json", export(Tab(seat=it).begin().win())) for it in "bc"]
    tab = bring(Tab(), MANY[0], *backups)
    assert "Imported 1 game. Found 2 backups." in tab.panel
    for number, (name, tab.file) in enumerate(backups, 1):
        assert name in tab.panel
        assert len(games(tab)) == number
        assert "Imported 1 new result." in tab.press("Import backup").panel
        assert tab.screen["panel"]["name"] == "importing"
        assert name not in tab.panel


def test_a_backup_that_is_opened_or_dropped_is_offered_and_a_damaged_one_says_so():
    tab = Tab()
    tab.file = export(Tab(seat="b").begin().win())[:-9]
    tab.chosen = [("mine.json", tab.file)]
    assert "Found 1 backup." in drop(tab, *tab.chosen[0]).panel
    assert "Nothing was imported." in tab.press("Import backup").panel
    assert not games(tab)


@pytest.mark.parametrize("holder", [zipped, as_set])
def test_one_zip_or_set_is_imported(holder):
    tab = Tab()
    tab.chosen = [holder(MANY[:3])]
    assert "Imported 3 games." in drop(tab, *tab.chosen[0]).panel


def test_the_commonest_name_is_the_players_until_they_choose():
    tab = bring(Tab(), *MANY[:3], replay(30, "Bob"), replay(31, ""))
    assert "Ann 3 games Remove (no name) 1 game Remove Bob 1 game" in tab.panel
    assert ticked(tab) == {"Ann"}
    assert ticked(bring(tab, *(replay(40 + it, "Bob") for it in range(4)))) == {"Bob"}
    tab.send("importing.name", name="", value=True)
    assert ticked(bring(tab, *MANY)) == {"Bob", ""}
    assert ticked(Tab(tab.storage).send("importing.show")) == {"Bob", ""}
    elsewhere = Tab()
    import_(elsewhere, export(tab))
    assert ticked(elsewhere.send("importing.show")) == {"Bob", ""}


def test_a_names_games_are_removed_after_a_warning_and_can_come_back():
    tab = Tab().begin().win()
    backup = export(bring(tab, *MANY, replay(30, "")))
    assert "Remove the 20 imported games of Ann" in tab.press("Remove").panel
    assert len(games(tab.press("Cancel"))) == 22
    assert "Removed 20 games." in tab.press("Remove").press("Remove").panel
    assert "Removed 1 game." in tab.press("Remove").press("Remove").panel
    assert [it.imported for it in games(tab)] == [False]
    assert len(stored(tab, "replay/")) == 1
    assert_space_adds_up(tab)
    restored = Tab(Storage(tab.storage))
    import_(restored, backup)
    assert len(games(restored)) == 22
    assert "Imported 20 games." in bring(tab, *MANY).panel


@pytest.mark.parametrize("order", [1, -1])
def test_past_the_allowance_results_stay_and_so_do_the_best_and_newest_replays(monkeypatch, order):
    monkeypatch.setattr(replays, "LIMIT", 4000)
    tab = Tab().begin().lose().begin().lose()
    own = stored(tab, "replay/")
    bring(tab, *[*MANY, replay(50, won=False)][::order])
    kept = stored(tab, "replay/")
    seconds = [it.ms // 1000 for it in games(tab) if it.imported and it.id in kept]
    assert (len(games(tab)), seconds[0]) == (23, 1)
    assert 2 < len(seconds) < 15
    assert seconds[1:] == list(range(22 - len(seconds), 21))
    assert own.items() < kept.items()
    assert f"{21 - len(seconds)} imported games are kept as results only" in tab.panel
    assert sum(map(len, kept.values())) <= 3600
    assert_space_adds_up(tab)


def test_imported_replays_make_way_before_older_ones_of_games_played_here(monkeypatch):
    monkeypatch.setattr(replays, "LIMIT", 4000)
    tab = Tab().begin().lose().begin().lose()
    bring(tab, *(replay(9000 + number) for number in range(20))).send("game.close_panel")
    for _ in range(5):
        tab.begin().lose()
    assert "had to go" in tab.screen["alert"]
    assert {it.id for it in games(tab) if not it.imported} < stored(tab, "replay/").keys()
    assert_space_adds_up(tab)


def test_a_browser_with_no_room_keeps_the_results_and_the_replays_that_it_has():
    tab = Cramped().begin().lose()
    tab.room = False
    assert "20 imported games are kept as results only" in bring(tab, *MANY).panel
    assert "no room for more replays" in tab.panel
    tab.room = True
    tab.send("game.close_panel").begin().lose()
    assert (len(games(tab)), len(stored(tab, "replay/"))) == (22, 2)
    assert_space_adds_up(tab)


def test_full_storage_stops_the_import():
    tab = Tab()
    tab.storage.full = True
    assert "storage cannot take the rest" in bring(tab, *MANY).panel


def test_the_samples_still_open():
    rows = json.loads((SAMPLES / "imported-1.json").read_text())
    tab = Tab(Storage(rows)).send("importing.show")
    assert ("Ann 1 game" in tab.panel, ticked(tab)) == (True, {"Ann"})
    assert "1 game was here already" in bring(tab, replay(0, kind="rawvf")).panel
    assert len(seen_files.digests_in({k: v for k, v in rows.items() if "seen/" in k})) == 1
    assert tab.send("viewer.stored", id=games(tab)[0].id).screen["alert"] == ""
    result = Result.from_json((SAMPLES / "result-2.json").read_text())
    assert (result.player, result.program, result.imported) == ("Ann", "Arbiter", True)
    assert names.load((SAMPLES / "name-1.json").read_text())[:2] == ("Ann", True)


def test_real_replays_keep_their_figures(shared_data):
    paths = [it for it in (shared_data / "replays").iterdir() if it.stat().st_size < 20_000]
    tab = bring(Tab(), *((it.name, it.read_bytes()) for it in paths))
    assert "could not be read" not in tab.panel
    expected = (measure(read(it.read_bytes(), it.name)) for it in paths)
    figures = {(it.ms, it.bbbv, it.solved_bbbv, it.clicks) for it in expected}
    assert {(it.ms, it.bbbv, it.solved_bbbv, it.clicks) for it in games(tab)} == figures
    for game in games(tab):
        assert info_of(unpack(tab.storage[f"replay/{game.id}"]))["id"] == game.id
