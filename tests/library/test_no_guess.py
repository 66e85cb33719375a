import copy
import json
import pickle

import pytest

from minesweeper import Game, MinesweeperError, Record, Rules, probabilities
from minesweeper.core.record import events_of
from minesweeper.core.rng import Rng
from minesweeper.solver.noguess import deal_no_guess


def won_by_logic(game):
    game.open(3, 4)
    while game.status == "playing":
        odds = probabilities(game.position)
        safe = [(x, y) for y, row in enumerate(odds) for x, risk in enumerate(row) if risk == 0]
        if not safe:
            return False
        for cell in safe:
            game.open(*cell)
    return game.status == "won"


def test_logic_wins_every_no_guess_game_but_evil_alone_is_not_one():
    assert all(won_by_logic(Game("9x9x20", seed=seed, no_guess=True)) for seed in range(10))
    assert won_by_logic(Game("evil", seed=1, no_guess=True))
    assert not won_by_logic(Game("evil", seed=1))


@pytest.mark.parametrize("first_click", ["opening", "safe", "off"])
def test_a_seed_gives_the_dealers_board_and_the_record_is_as_the_pages(first_click):
    game = Game(Rules(9, 8, 18, first_click), seed="s", no_guess=True)
    game.open(2, 1)
    assert game.rules == Rules(9, 8, 18, "opening")
    assert events_of(game.record)[0].data == deal_no_guess(game.rules, 11, Rng("s")).bitmap().hex()
    assert json.loads(game.record.to_json())["info"] == {"kind": "no-guess"}


@pytest.mark.parametrize(
    "again",
    [
        copy.deepcopy,
        lambda game: pickle.loads(pickle.dumps(game)),
        lambda game: Game.from_record(Record.from_json(game.record.to_json())),
    ],
)
def test_a_copy_made_before_the_deal_is_no_guess_too(again):
    game = Game("9x9x24", no_guess=True)
    game.flag(0, 0)
    game.flag(0, 0)
    assert won_by_logic(again(game))
    assert game.status == "ready"


def test_a_board_with_no_room_for_an_opening_is_refused_at_once():
    with pytest.raises(MinesweeperError, match=r"no-guess game starts with an opening.*1 to 7"):
        Game(Rules(4, 4, 10, "safe"), no_guess=True)


def test_a_deal_that_fails_leaves_the_game_as_it_was():
    game = Game("5x2x1", seed=1, no_guess=True)
    with pytest.raises(MinesweeperError, match="Use fewer mines"):
        game.open(2, 0)
    assert (game.status, events_of(game.record)) == ("ready", [])
    game.flag(0, 0)
    assert game.mines_left == 0


def test_a_subclass_with_the_released_arguments_still_works():
    class Mine(Game):
        def __init__(self, rules):
            super().__init__(rules, seed=1)

    assert type(Mine.from_layout("*..")) is Mine
    assert type(Mine.from_record(Game(no_guess=True).record)) is Mine
