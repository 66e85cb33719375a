"""Races, as the page's socket sees them."""

import csv
import json
import threading
from http.client import HTTPConnection
from urllib.error import HTTPError

import pytest

from minesweeper import Game
from minesweeper.formats import files
from minesweeper.host.errors import StoreError
from minesweeper.ui import links
from tests.host.client import get, safe_cells


def results(client):
    return list(
        csv.DictReader(get(client.address + "results.csv").decode("utf-8-sig").splitlines())
    )


def test_a_race_from_the_countdown_to_its_results_and_replays(start):
    host = start(countdown_seconds=1)
    code, organiser, ann, bob = host.room("Ann", "=Bob, <b>")
    organiser.ask("room.start")
    assert set(ann.until("countdown")["board"]["cells"]) == {"H"}
    assert "changes" not in ann.move("open", 0, 0)
    assert ann.racing().rows == bob.racing().rows
    assert "0" in ann.cells
    ann.send("game.move", move="flag", x=-1, y=-1, now=-5000, ms=0)
    ann.win()
    while organiser.until("values")["values"]["state1"] != "Cleared":
        pass
    bob.lose()
    ann.sees("place 1 of 2")
    first, second = results(organiser)
    assert (first["player"], first["outcome"], first["points"]) == ("Ann", "cleared", "2")
    assert (second["player"], second["outcome"], second["points"]) == ("'=Bob, <b>", "mine", "0")

    game = Game.from_record(files.read(get(ann.address + "replays/1-1.evf")))
    assert (game.status, f"{game.elapsed_ms() / 1000:.3f}") == ("won", first["seconds"])
    connection = HTTPConnection(host.url.split("/")[2])
    connection.request("GET", f"/rooms/{code}/replays/1-2")
    site, fragment = connection.getresponse().getheader("Location").split("#")
    connection.close()
    connection.request("GET", f"/rooms/{code}/replays/1-2?lang=en")
    assert connection.getresponse().getheader("Location") == f"../../../?lang=en#{fragment}"
    connection.close()
    assert (site, Game.from_record(links.read(fragment)[1]).status) == ("../../../", "lost")


def test_nobody_learns_a_mine_or_anothers_cells_before_the_round_ends(start):
    host = start()
    code, organiser, ann, bob = host.room("Ann", "Bob")
    projector = host.visit(code, projector=True, **organiser.secrets | bob.secrets)
    organiser.ask("room.start")
    opening = ann.racing().rows
    wrong = safe_cells(opening)[0]
    ann.move("flag", *wrong)
    covered = [(i % 9, i // 9) for i, look in enumerate(ann.cells) if look == "H"]
    for cell in covered * 2:
        ann.move("flag", *cell, marks=True)
    for cell in covered:
        if ann.page["status"] == "playing":
            ann.move("open", *cell)
    again = host.visit(code, **ann.secrets)
    again.until("board")
    assert again.cells == ann.cells
    assert {look for look in ann.cells if not look.isdigit()} == set("HFX")
    assert (ann.cells.count("X"), ann.cells.count("F")) == (1, 1)
    for x, y in covered:
        again.send("reading.neighbours", x=x, y=y)
        assert "Mine:" not in again.until("say")["say"]
    with pytest.raises(HTTPError, match="404"):
        get(ann.address + "replays/1-1.evf")
    assert results(organiser) == []

    assert "changes" not in projector.move("open", *wrong)
    assert bob.racing().move("flag", -1, -1)["moves"] == 1
    assert bob.rows == opening
    bob.win()
    for watcher in organiser, projector:
        watcher.sees("Standings")
        assert not any("board" in frame or "changes" in frame for frame in watcher.frames)
    assert organiser.secrets["organiser"] not in json.dumps(projector.frames + ann.frames)


def test_a_dropped_player_comes_back_to_the_same_game_and_both_tabs_follow_it(start):
    host = start()
    code, organiser, ann = host.room("Ann")
    organiser.ask("room.start")
    ann.move("flag", *safe_cells(ann.racing().rows)[0])
    ann.close()
    back, other = (host.visit(code, **ann.secrets).racing() for _ in range(2))
    assert back.cells == ann.cells
    back.move("flag", *reversed(divmod(back.cells.index("F"), 9)))
    other.until("changes")
    assert other.cells == back.cells != ann.cells


def test_a_round_does_not_wait_for_the_absent_and_the_organiser_can_end_it(start):
    host = start(away_seconds=0)
    code, organiser, ann, bob = host.room("Ann", "Bob", format="points", rounds="2")
    bob.close()
    organiser.ask("room.start")
    ann.win()
    organiser.sees("Round 2 of 2").sees("Standings")
    host.visit(code).join("Late")
    organiser.ask("room.start")
    ann.move("flag", *safe_cells(ann.racing().rows)[0])
    organiser.send("room.stop")
    organiser.sees("Ann wins!")
    outcomes = [row["outcome"] for row in results(organiser)]
    assert outcomes == ["cleared", "absent", "unfinished", "absent", "absent"]
    assert "over" in organiser.ask("room.start")


def test_the_time_limit_is_on_the_hosts_clock(start, monkeypatch):
    _, organiser, ann = start().room("Ann", minutes="1")
    organiser.ask("room.start")
    cell = safe_cells(ann.racing().rows)[0]
    ann.move("flag", -1, -1)
    late = ann.page["clock"]["at"] + 60_000
    monkeypatch.setattr("minesweeper.host.rooms.clock.now_ms", lambda: late)
    assert "changes" not in ann.move("open", *cell)
    ann.sees("Stopped at 0%")
    assert results(ann)[0]["seconds"] == "60.000"


def test_a_result_waits_for_the_database_and_moves_do_not(start, monkeypatch):
    host = start()
    code, organiser, ann = host.room("Ann")
    organiser.ask("room.start")
    add, end, stuck, free = (
        host.store.add_player,
        host.store.end_round,
        *(threading.Event() for _ in range(2)),
    )

    def slow(*arguments):
        stuck.set()
        assert free.wait(20)
        add(*arguments)

    def failing(*arguments):
        raise StoreError("The database is away.")

    monkeypatch.setattr(host.store, "add_player", slow)
    monkeypatch.setattr(host.store, "end_round", failing)
    leaver = host.visit(code)
    leaver.send("room.join", values={"name": "Bob"})
    assert stuck.wait(20)
    ann.win()
    free.set()
    leaver.close()
    organiser.sees("cannot be saved yet")
    assert "Standings" not in json.dumps(organiser.frames)
    monkeypatch.setattr(host.store, "end_round", end)
    organiser.sees("Standings").sees("Bob")
    assert results(ann)[0]["outcome"] == "cleared"
