import numpy
import pytest

import minesweeper
from minesweeper import Game, Rules


@pytest.mark.parametrize("name", ["best_move", "explain", "probabilities", "measure", "review"])
def test_a_game_in_place_of_its_position_or_record_is_told_so(name):
    part = "record" if name in ("measure", "review") else "position"
    with pytest.raises(TypeError, match=f"such as game.{part}, not a Game"):
        getattr(minesweeper, name)(Game())


def test_rules_take_numpys_integers_and_hold_plain_ones():
    rules = Rules(*numpy.array([9, 9, 10]))
    assert rules.level == "beginner"
    assert Game(rules).record.to_json() == Game().record.to_json()
