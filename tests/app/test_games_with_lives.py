"""Replays of co-op games and forgiving races, in the viewer and the library."""

from pathlib import Path

import pytest

from minesweeper.analysis.metrics import measure
from minesweeper.analysis.review import review
from minesweeper.core.errors import FormatError
from minesweeper.core.record import Record, events_of
from minesweeper.formats.files import read, write
from minesweeper.formats.game_modes import fairness, mode_of
from minesweeper.formats.packed import pack, unpack
from minesweeper.ui import links
from tests.app.tab import Tab

COOP = unpack((Path(__file__).parents[1] / "samples" / "coop-2.txt").read_text().strip())
RACE = Record(
    COOP.rules,
    [it._replace(player=0, x=10 if it.kind == "forgive" else it.x) for it in events_of(COOP)],
)


def watching(record, kind="replay"):
    return Tab().send("opening.link", fragment=links.link("", kind, record))


def test_a_coop_replay_shows_who_did_what():
    tab = watching(COOP).send("viewer.seek", value=4000).send("viewer.seek", value=2000)
    team = tab.screen["team"]
    assert [name for name, _ in team["members"].values()] == ["Ann", "Bob"]
    assert [team["cells"].get(str(cell)) for cell in (0, 1, 4, 6)] == [1, 2, None, None]
    assert (tab.status, tab.rows[0][0]) == ("playing", "X")
    assert tab.values["about"] == "Co-op, 2 players. 1 mine hit."
    assert tab.send("viewer.step", by=-1).screen["say"].startswith("By Ann. Open at")
    assert "Ann 0 0% 1" in " ".join(tab.press("Review").review.split())
    assert "Play on" not in tab.note
    assert "EVF" not in tab.press("Share").panel


def test_a_forgiving_replay_counts_its_penalty_and_is_judged_up_to_its_first_mine():
    tab = watching(RACE).send("viewer.seek", value=4000)
    assert tab.screen["clock"]["ms"] == 14_000
    assert "1 mine hit. 10 seconds added." in tab.values["about"]
    assert "judged only up to the first mine" in tab.press("Review").review
    assert "lost the game" not in tab.review
    judged = review(RACE)
    assert ([move.ms for move in judged.moves], judged.undone_flags) == ([0, 1000], 0)


@pytest.mark.parametrize("record", [COOP, RACE])
def test_a_game_with_lives_is_no_rival_and_fits_only_our_own_files(record):
    assert watching(record, "ghost").screen["viewing"]
    assert fairness(mode_of(record)) == "unfair"
    assert measure(record).ms == 4000
    assert read(write(record, "json"), "game.json") == record == unpack(pack(record))
    for extension in "evf", "rawvf":
        with pytest.raises(FormatError, match="played with lives"):
            write(record, extension)
