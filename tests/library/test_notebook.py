"""Pictures and arrays of games and positions."""

import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest

from minesweeper import Game, MinesweeperError, Position, draw
from minesweeper.solver import odds

SVG = "{http://www.w3.org/2000/svg}"


def cells(svg):
    """The elements that draw each cell, in row order."""
    root = ElementTree.fromstring(str(svg))
    drawings = {f"#{group.get('id')}": group for group in root.find(f".//{SVG}defs")}
    return [
        drawings[use.get("{http://www.w3.org/1999/xlink}href")] for use in root.iter(f"{SVG}use")
    ]


def labels(picture):
    return ["".join(cell.itertext()) for cell in cells(picture)]


def shapes(picture):
    return [b"".join(map(ElementTree.tostring, cell)) for cell in cells(picture)]


def test_an_array_has_the_numbers_and_minus_one_for_all_else():
    game = Game.from_layout("*..*/....")
    game.open(1, 0)
    game.flag(2, 0)
    expected = [[-1, 1, -1, -1], [-1, -1, -1, -1]]
    array = np.asarray(game)
    assert (array.dtype, array.tolist()) == (np.int8, expected)
    array[:] = 5
    game.open(0, 0)
    assert np.asarray(game, dtype=float).tolist() == np.asarray(game.position).tolist() == expected
    assert np.array([game, game]).shape == (2, 2, 4)
    assert np.asarray(Position.parse("9x1x0\n012345678")).tolist() == [list(range(9))]


def test_numpy_is_not_imported_nor_the_drawing_until_it_is_needed():
    code = (
        "import sys, minesweeper as m; assert 'minesweeper.library' not in sys.modules;"
        "m.draw(m.Game(), odds=True); assert 'numpy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("with_odds", [False, True])
def test_a_picture_tells_nothing_of_the_hidden_mines_until_the_end(with_odds):
    games = Game.from_layout("*../..*"), Game.from_layout("..*/*..")
    for game in games:
        game.open(1, 0)
    assert len({str(draw(game, odds=with_odds)) for game in games}) == 1
    for game in games:
        game.open(0, 0)
    assert len({str(draw(game, odds=with_odds)) for game in games}) == 2


def test_a_notebook_gets_a_drawing_of_its_own_for_each_kind_of_cell():
    position = Position.parse("11x1x0\n012345678FH")
    assert len(set(shapes(position._repr_svg_()))) == 11
    game = Game.from_layout("**...")
    game.flag(2, 0)
    game.open(0, 0)
    assert len(set(shapes(game._repr_svg_()))) == 4
    assert draw(game)._repr_svg_() == game._repr_svg_()


def test_odds_are_percentages_that_never_round_to_a_certainty():
    assert labels(draw(Position.parse("4x2x2\n1...\n1..."), odds=True))[:4] == [
        "",
        "50",
        "25",
        "25",
    ]
    for mines, label in (1, "<1"), (254, ">99"):
        assert set(labels(draw(Position(255, 1, mines, ("H" * 255,)), odds=True))) == {label}
    mine, safe, wrong_flag = shapes(draw(Position.parse("4x1x1\n1..F"), odds=True))[1:]
    assert len({mine, safe, wrong_flag, *shapes(draw(Position.parse("2x1x1\nF.")))}) == 5


def test_a_lost_game_has_the_odds_of_its_last_move():
    game = Game.from_layout("*.*.")
    game.open(0, 0)
    assert labels(draw(game, odds=True)) == ["50"] * 4


def test_an_estimate_says_so(monkeypatch):
    position = Position.parse("5x3x3\n.....\n.1.2.\n.....")
    assert "Estimated" not in str(draw(position, odds=True))
    monkeypatch.setattr(odds, "STEPS", 0)
    assert "Estimated" in str(draw(position, odds=True))


def test_what_cannot_be_drawn_is_refused():
    with pytest.raises(MinesweeperError, match="impossible"):
        draw(Position.parse("2x1x1\n8."), odds=True)
    with pytest.raises(TypeError, match="not a Record"):
        draw(Game().record)
