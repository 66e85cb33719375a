"""Forgiving races, custom boards, and a board for each round."""

import random

import pytest

from minesweeper.core.playthrough import Playthrough
from minesweeper.core.record import is_forgiving
from minesweeper.formats.packed import unpack
from minesweeper.host.errors import HostError
from minesweeper.host.plan import Plan
from minesweeper.host.plan_rules import MINE_COSTS, checked
from minesweeper.host.rooms.race import deal
from minesweeper.host.rooms.races import new_race
from minesweeper.host.views import wording
from minesweeper.host.views.plan_form import read_plan
from minesweeper.ui.messages import Move

DEALT = deal("beginner", "1")
MINES = [cell for cell, look in enumerate(DEALT.layout.cells) if look == "*"]
SAFE = [cell for cell in range(81) if cell not in MINES]


def race_of(cost):
    race = new_race(read_plan({"cost": cost}), DEALT, [[1, 2]])
    race.start(0)
    return race


def click(race, player, cells, ms=1000):
    return [race.move(player, Move(move="open", x=c % 9, y=c // 9), ms) for c in cells][-1]


def test_a_penalty_is_on_the_clock_in_the_result_and_in_the_replay():
    race = race_of("10 seconds")
    frame = click(race, 1, MINES[:1], 3000)
    assert (frame["status"], frame["changes"]) == ("playing", [(MINES[0], "X")])
    assert (frame["clock"]["ms"], frame["minesLeft"]) == (13_000, 9)
    assert frame["say"].endswith("10 seconds added. 5 lives left.")
    for kind in "open", "flag":
        again = Move(move=kind, x=MINES[0] % 9, y=MINES[0] // 9)
        assert "changes" not in race.move(1, again, 3000)
    click(race, 1, SAFE, 5000)
    click(race, 2, SAFE, 14_000)
    assert race.result(1)[:5] == ("cleared", 15_000, 1000, 1, 10_000)
    assert race.result(2).rank < race.result(1).rank
    assert wording.result(race.result(1)) == "15.000 s (1 mine cost 10 s)"
    slipped, clean = map(unpack, race.replays({1: "Ann", 2: "Bob"}).values())
    replay = Playthrough.of(slipped)
    assert (replay.status, replay.ms, replay.penalty_ms) == ("won", 5000, 10_000)
    assert not is_forgiving(clean)


def test_the_last_life_ends_the_round_and_shows_no_other_mine():
    race = race_of("3 lives")
    assert click(race, 1, MINES[:2])["say"].endswith("1 life left.")
    assert click(race, 1, MINES[2:3])["status"] == "lost"
    cells = race.board(1, 1000)["board"]["cells"]
    assert (cells.count("X"), cells.count("*"), race.result(1).mines) == (3, 0, 3)


@pytest.mark.parametrize("cost", list(MINE_COSTS)[1:])
def test_clicking_everything_loses_to_slow_careful_play(cost):
    for seed in range(20):
        race = race_of(cost)
        click(race, 1, random.Random(seed).sample(range(81), 81))
        click(race, 2, SAFE, 290_000)
        assert race.result(1).outcome == "mine"
        assert race.result(1).progress <= 800
        assert race.result(2).rank < race.result(1).rank


def test_each_round_has_its_own_board_and_the_last_repeats(start, database):
    host = start(database)
    boards = " Beginner, 12 \u00d7 8/15;"
    code, organiser, ann = host.room("Ann", level="list", boards=boards, cost="5 seconds")
    plan = host.store.load(code).plan
    assert plan == Plan("Minesweeper", "race", "beginner", 3, 5, ("12x8x15",), 10, 5)
    assert checked(plan) == plan
    for number, cells in enumerate((81, 96, 96), 2):
        organiser.send("room.start")
        assert len(ann.racing().cells) == cells
        y, x = divmod(ann.cells.index("H"), ann.page["board"]["width"])
        ann.move("flag", x, y)
        organiser.send("room.stop")
        ann.sees(f"Next: Race {number}")


@pytest.mark.parametrize(
    ("form", "why"),
    [
        ({"level": "custom", "width": "9", "height": "", "mines": "9"}, "whole numbers"),
        ({"level": "list", "boards": " , "}, "List a board"),
        ({"level": "list", "boards": "hard"}, "no board 'hard'. Use Beginner, Intermediate"),
        ({"level": "list", "boards": "10\u044510\u042523"}, "from 5 to 22 mines"),
        ({"level": "list", "boards": "10x10x23"}, "from 5 to 22 mines"),
        ({"level": "list", "boards": "10x10x4"}, "from 5 to 22 mines"),
        ({"level": "list", "boards": "51x10x60"}, "from 8 to 50"),
        ({"level": "list", "boards": "101x7x60", "format": "coop"}, "from 8 to 100"),
        ({"level": "list", "boards": "evil," * 4, "format": "points"}, "3 at most, not 4"),
        ({"cost": "nothing"}, "must be one of"),
    ],
)
def test_a_board_that_cannot_be_dealt_is_refused_with_the_reason(form, why):
    with pytest.raises(HostError, match=why):
        read_plan(form)


@pytest.mark.parametrize("level", ["8x8x3", "8x8x14", "8x50x88", "100x8x40", "100x100x2200"])
def test_the_boards_at_the_limits_can_be_dealt(level):
    plan = read_plan({"format": "coop", "level": "list", "boards": level})
    assert deal(plan.level, "1").begin(0).status == "playing"


def test_a_mangled_list_of_boards_is_read_or_refused():
    rng, read = random.Random(1), 0
    for _ in range(500):
        letters = list("beginner, 20x20x70")
        for _ in range(rng.randint(1, 3)):
            letters[rng.randrange(len(letters))] = rng.choice(["", *"09x,/ -\0\u00b2\u0663{"])
        try:
            plan = read_plan({"level": "list", "boards": "".join(letters)})
        except HostError:
            continue
        read += 1
        assert checked(plan) == plan
    assert read
