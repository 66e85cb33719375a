"""Backups merge: in any order, losing nothing, and saying what they did."""

import itertools
import json
import random

import pytest

from minesweeper.analysis.results import Result, Tally
from minesweeper.app.features import merging
from minesweeper.app.storage import backup_file, replays, results
from tests.app.tab import Storage, Tab
from tests.app.test_compete import daily, run, start, win
from tests.app.test_keeping import SAMPLES, export, import_
from tests.app.test_no_silent_loss import waiting


def rows_of(tab):
    return json.loads(export(tab))["rows"]


def file_of(rows):
    return backup_file.FORM.dump({"kind": "minesweeper backup", "rows": rows}).encode()


def under(storage, prefix):
    return {key: text for key, text in storage.items() if key.startswith(prefix)}


def copy_of(tab, seat="b"):
    other = Tab(seat=seat)
    import_(other, export(tab))
    return other.send("game.resume")


def flag(tab, number=0):
    return tab.move("flag", *list(tab.find("*"))[number])


def assert_consistent(storage):
    counted = [Result.from_json(text) for text in under(storage, "result/").values()]
    assert len({result.id for result in counted}) == len(counted)
    for result in counted:
        if replay := storage.get(f"replay/{result.id}"):
            assert replays.standing(replay) == results.standing(result)
    for key, text in under(storage, "tally/").items():
        tally, own = Tally.from_json(text), [it for it in counted if key == f"tally/{it.mode}"]
        assert tally.partial or tally == Tally.of(own)
    space = json.loads(storage.get("space", '{"replays":0}'))["replays"]
    assert space == sum(map(len, under(storage, "replay/").values()))


def play(tab, chance):
    tab.send("game.resume")
    step = chance.choice(("move", "move", "move", "win", "lose", "leave", "set", "daily", "run"))
    if step == "set":
        tab.set("theme", chance.choice(("dark", "modern", "classic")))
    elif step == "daily":
        if daily(tab).status == "ready":
            start(tab)
    elif step == "run":
        tab.send("challenges.play", goal=chance.choice(("streak", "no-flags")), grade=1)
    elif step == "leave" or tab.status in ("won", "lost"):
        tab.send("game.new", confirmed=True)
    elif tab.status == "playing" and step == "win":
        tab.win(chance.randrange(50, 500))
    elif tab.status == "playing" and step == "lose":
        tab.lose()
    elif tab.status == "playing":
        tab.move("open", *chance.choice(list(tab.find("."))))
    if tab.status == "ready":
        tab.move("open", 4, 4)


def merged(*files):
    tab = Tab(seat="z")
    for data in files:
        assert "Nothing" not in import_(tab, data)
        assert_consistent(tab.storage)
    return export(tab)


@pytest.mark.parametrize("seed", range(8))
def test_merging_is_a_join(seed):
    chance = random.Random(seed)
    tabs = [Tab(seat=seat, entropy=f"{seat}{seed}") for seat in "abc"]
    for _ in range(60):
        tab, other = chance.sample(tabs, 2)
        if chance.random() < 0.25:
            import_(tab, export(other))
        else:
            play(tab, chance)
    a, b, c = files = [export(tab.send("game.pause")) for tab in tabs]
    whole = json.loads(merged(a, b, c))["rows"]
    others = [*itertools.permutations(files), (a, merged(b, c)), (a, b, a, c, c, b)]
    for order in others:
        assert json.loads(merged(*order))["rows"] == whole
    for tab in tabs:
        for data in chance.sample(files, 3):
            import_(tab, data)
        assert rows_of(tab) == whole
        assert_consistent(tab.storage)
    for data in files:
        for key, text in under(json.loads(data)["rows"], "result/").items():
            assert '"won"' not in text or '"won"' in whole[key]


def test_a_win_elsewhere_replaces_giving_up_here_and_brings_its_replay():
    home = Tab().begin()
    away = copy_of(home).win()
    gave_up = export(home.send("game.new"))
    assert "now counts as a win" in import_(home, export(away))
    assert "1 game ended better here" in import_(away, gave_up)
    assert home.records() == away.records()
    assert home.records()[1:3] == [1, 1]
    assert under(home.storage, "replay/") == under(away.storage, "replay/")


def test_a_result_whose_replay_is_gone_does_not_take_the_losers():
    home = Tab().begin()
    won = under(rows_of(copy_of(home).win()), "result/")
    lost = export(home.lose())
    for order in itertools.permutations((file_of(won), lost)):
        assert json.loads(merged(*order))["rows"] == won


@pytest.mark.parametrize("place", ["board", "other tab", "closed tab", "menu"])
@pytest.mark.parametrize("ended", [True, False])
def test_a_game_follows_its_copy_wherever_it_is(place, ended):
    holder = Tab().begin()
    away = copy_of(holder)
    data = export(away.win() if ended else flag(away).send("game.pause"))
    if place == "menu":
        daily(holder)
    importer = holder if place in ("board", "menu") else Tab(holder.storage, "c").begin()
    report = import_(importer, data)
    assert ("1 new result" if ended else "gone further elsewhere") in report
    if place == "other tab":
        assert any(frame.get("merged") for frame in importer.frames)
        assert "board" in holder.send("backup.merged").screen["alert"]
    elif place == "closed tab":
        holder = Tab(holder.storage)
    assert waiting(holder) == []
    if ended:
        assert holder.status == "ready"
    else:
        assert holder.rows == away.rows


def test_a_win_that_beats_an_import_to_the_board_is_kept():
    holder = Tab().begin()
    import_(Tab(holder.storage, "c"), export(copy_of(holder).lose()))
    assert holder.win().records()[1:3] == [1, 1]
    assert_consistent(holder.storage)


def test_both_versions_of_a_game_that_diverged_are_kept_and_it_counts_once():
    home = Tab().begin()
    away = flag(copy_of(home), 1)
    mine = flag(home).rows
    assert "Both versions are kept" in import_(home, export(away))
    for rows in away.rows, mine:
        assert home.send("levels.continue", id=waiting(home)[0]).rows == rows
    home.send("game.resume").win()
    assert (waiting(home), home.records()[1]) == ([], 1)


def test_the_earlier_daily_attempt_stands():
    first, second = start(daily(Tab())).lose(), start(daily(Tab(seat="b"))).win()
    assert "now shows an earlier attempt" in import_(second, export(first))
    assert under(second.storage, "daily/") == under(first.storage, "daily/")


@pytest.mark.parametrize("deleted", [False, True])
@pytest.mark.parametrize("cleared", [False, True])
def test_an_older_backup_does_not_revive_a_run(deleted, cleared):
    tab = win(run("streak"))
    older = export(tab)
    win(tab.send("game.new")).send("game.new")
    win(tab) if cleared else tab.move("open", 4, 4).lose()
    if deleted:
        del tab.storage["run/streak"]  # As release 1.0 did.
    newer = export(tab)
    import_(tab, older)
    other = Tab(seat="b")
    import_(other, older)
    assert "as it ended elsewhere" in import_(other, newer)
    for each in tab, other:
        assert "Continue" not in each.send("compete.show", topic="challenges").panel


def test_the_later_choice_of_a_setting_wins_even_over_a_clock_that_is_ahead():
    older = export(Tab().set("theme", "dark"))
    tab = Tab().set("theme", "modern")
    assert "changed" not in import_(tab, older)
    ahead = export(Tab(days=9).set("theme", "contrast"))
    assert "This setting changed: Theme." in import_(tab, ahead)
    import_(tab.set("theme", "classic"), ahead)
    assert tab.screen["settings"]["theme"] == "classic"


def test_a_format_2_setting_opens():
    storage = Storage({"setting/theme": (SAMPLES / "setting-2.json").read_text()})
    assert Tab(storage).screen["settings"]["theme"] == "dark"


def test_a_newer_releases_rows_are_kept_and_passed_on():
    newer = {
        "result/beginner opening/1": '{"format":99}',
        "setting/theme": '{"format":2,"name":"theme","value":"sepia","date":1}',
        "waiting/2": '{"format":99}',
        "future/kind": "anything",
    }
    tab = Tab()
    assert "4 entries need a newer version" in import_(tab, file_of(newer))
    other = Tab(seat="b")
    for _ in range(2):
        import_(other, export(Tab(tab.storage)))
    kept = [json.loads(text)["rows"] for text in rows_of(other).values()]
    assert sorted(kept, key=str) == sorted(({key: newer[key]} for key in newer), key=str)


@pytest.mark.parametrize("by_import", [False, True])
def test_what_was_set_aside_comes_back_once_it_can_be_read(by_import):
    home = start(daily(win(run("streak")).set("theme", "dark"))).win()
    home.send("game.level", level="beginner").begin().lose().begin().send("game.pause")
    whole, storage = rows_of(home), Storage()
    groups = [{key: text} for key, text in whole.items() if not key.startswith("waiting/")]
    for number, rows in enumerate([*groups, under(home.storage, "seat/")]):
        storage[f"aside/{number}"] = json.dumps({"format": 1, "why": "newer", "rows": rows})
    storage["aside/bad"] = bad = json.dumps({"format": 1, "rows": {"replay/1": "AXjai"}})
    if by_import:
        import_(tab := Tab(seat="b"), file_of(storage))
    else:
        storage["tally/beginner opening"] = Tally(played=1).to_json()
        tab = Tab(storage, "b")
        assert "is back" in tab.screen["alert"]
    assert rows_of(tab) == whole | {"aside/bad": bad}
    assert (tab.records(), tab.screen["settings"]["theme"]) == (home.records(), "dark")
    assert_consistent(tab.storage)


@pytest.mark.parametrize("how", ["cancel", "close"])
def test_an_import_can_stop_at_any_slice_and_be_run_again(monkeypatch, how):
    monkeypatch.setattr(merging, "PIECE", 400)
    home = Tab().begin()
    data = export(copy_of(home).win().begin().lose().begin().send("game.pause"))
    whole = json.loads(merged(export(home.lose()), data))["rows"]
    for slices in itertools.count():
        tab = Tab(Storage(home.storage))
        tab.runs_slices, tab.file, before = False, data, dict(tab.storage)
        assert "Importing…" in tab.send("backup.import", size=len(data)).panel
        if not all(tab.next_slice() for _ in range(slices)) or "Imported" in tab.panel:
            break
        if how == "cancel":
            report = tab.press("Cancel").panel
            assert "partway" in report or ("Nothing" in report and tab.storage == before)
        assert_consistent(tab.storage)
        import_(tab := Tab(tab.storage), data)
        assert rows_of(tab) == whole
    assert slices > 10


def test_play_goes_on_during_an_import(monkeypatch):
    monkeypatch.setattr(merging, "PIECE", 100)
    tab = Tab(seat="b").begin()
    tab.runs_slices, tab.file = False, export(Tab().begin().win())
    tab.send("backup.import", size=len(tab.file)).press("Hide")
    for _ in range(12):
        tab.next_slice()
    assert tab.note == "Importing… Cancel"
    tab.win()
    while tab.next_slice():
        pass
    assert "1 new result" in tab.screen["alert"]
    assert tab.records()[1:3] == [2, 2]


def test_more_than_a_file_may_hold_is_exported_as_several(monkeypatch):
    home = Tab().begin().win().begin().lose().begin().win().begin().send("game.pause")
    whole = rows_of(home)
    monkeypatch.setattr(backup_file, "LIMIT", 900)
    home.saved.clear()
    assert "import them in any order" in home.send("backup.export").screen["alert"]
    assert max(map(len, home.saved)) <= 900
    for order in home.saved, home.saved[::-1]:
        tab = Tab(seat="b")
        for data in order:
            import_(tab, data)
        assert under(tab.storage, "re") == under(whole, "re")


def test_a_mutated_backup_is_merged_or_changes_nothing():
    home = start(daily(win(run("streak")).set("theme", "dark"))).win().begin()
    data, chance, refused = export(home), random.Random(1), 0
    for _ in range(300):
        place = chance.randrange(len(data))
        noise = chance.choice((b"", b"x", b"-", b"/", b"0", b"9" * 30, b"e999", b'"'))
        tab = Tab(Storage(home.storage))
        before = dict(tab.storage)
        if "Nothing was" in import_(tab, data[:place] + noise + data[place + 1 :]):
            assert tab.storage == before
            refused += 1
    assert 50 < refused < 280
