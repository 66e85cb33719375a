"""The starter against the engine, and the fairness of its deals."""

import json
import subprocess
from collections import Counter
from math import comb, sqrt
from pathlib import Path

import pytest

from minesweeper.app.storage import pending, settings
from minesweeper.app.storage.autosave import restore
from minesweeper.core.layout import Layout, allowed_cells
from minesweeper.core.record import RECORD, event_rows, events_of
from minesweeper.core.rules import LEVELS, MAX_SIDE, Rules
from minesweeper.formats.packed import unpack
from tests.app.tab import Storage, Tab

GAMES = 1500
COMPARED = ("status", "minesLeft", "clock", "sound")


def starter(*arguments):
    built = f"export const levels = {json.dumps(LEVELS)}, maxSide = {MAX_SIDE}"
    built += f", formats = {{record: {RECORD.version}, pending: {pending.FORM.version}}};"
    command = ["node", Path(__file__).with_name("play.mjs"), *map(str, arguments)]
    done = subprocess.run(command, input=built, stdout=subprocess.PIPE, text=True, check=True)
    return map(json.loads, done.stdout.splitlines())


def engine(chosen, **start):
    rows = {settings.PREFIX + name: settings.dump(name, value) for name, value in chosen.items()}
    tab = Tab(Storage(rows), **start)
    tab.runs_jobs = False
    return tab


def compare(tab, game, since):
    """Make the starter's moves from a step on, and check every frame."""
    cells = list(game["first"]["board"]["cells"])
    for number, (message, frame, changes) in enumerate(game["steps"]):
        if number == since:
            assert tab.cells == cells
        for cell, look in changes:
            cells[cell] = look
        if number < since:
            continue
        tab.frames.clear()
        tab.send(message["type"], message["at"] - tab.now, **message)
        ours = tab.frames[0]
        assert tab.cells == cells
        assert frame.get("say") == ours.get("say")
        if "status" in frame:
            assert [frame.get(name) for name in COMPARED] == [ours.get(name) for name in COMPARED]
        assert tab.status == frame.get("status", tab.status)


def test_random_games_give_the_same_frames_and_events_and_can_be_taken_over(monkeypatch):
    endings = Counter()
    for game in starter("games", GAMES):
        bitmap = next((bytes.fromhex(e[4]) for e in game["events"] if e[1] == "deal"), b"")

        def same_deal(rules, first, chance, bitmap=bitmap):
            layout = Layout.from_bitmap(rules.width, rules.height, bitmap)
            mines = {cell for cell, held in enumerate(layout.cells) if held == "*"}
            assert mines <= set(allowed_cells(rules, first))
            return layout

        monkeypatch.setattr(Layout, "deal", same_deal)
        try:
            Rules.parse(game["settings"]["level"], "safe")
        except ValueError:
            assert game["first"]["level"] == "beginner"
            game["settings"]["level"] = "beginner"
        tabs = [(engine(game["settings"]), 0)]
        if handed := game["handed"]:
            tab = engine(game["settings"], **{k: handed[k] for k in ("at", "taken", "pending")})
            tabs.append((tab, handed["step"]))
        for tab, since in tabs:
            assert tab.screen["level"] == game["first"]["level"]
            compare(tab, game, since)
            assert events(tab)[: len(game["events"])] == game["events"]
        endings[tab.status] += 1
    assert min(endings["won"], endings["lost"]) > GAMES / 5


def events(tab):
    if replays := [text for key, text in tab.storage.items() if key.startswith("replay/")]:
        (record,) = map(unpack, replays)
    else:
        record = restore({k: v for k, v in sorted(tab.storage.items()) if "seat/" in k}).record
    return [list(row) for row in event_rows(events_of(record))]


@pytest.mark.parametrize(
    ("first_click", "cell", "free"),
    [("opening", 0, 8), ("opening", 6, 3), ("safe", 5, 11), ("off", 5, 12)],
)
def test_every_allowed_layout_is_dealt_equally_often(first_click, cell, free):
    layouts, each = comb(free, 2), 500
    counts = Counter(starter("deals", layouts * each, "4x3x2", first_click, cell))
    assert len(counts) == layouts
    chi_squared = sum((count - each) ** 2 / each for count in counts.values())
    assert chi_squared < layouts - 1 + 4 * sqrt(2 * (layouts - 1))
