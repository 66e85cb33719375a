"""A board as RGB pixels, in the classic colours."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from minesweeper.core.board import COVERED, EXPLODED, FLAG, MINE, ZERO

Pixels = NDArray[np.uint8]
Colour = tuple[int, int, int]

_SIDE = 16
_FACE, _LIGHT, _SHADOW = (192, 192, 192), (255, 255, 255), (128, 128, 128)
_BLACK, _RED = (0, 0, 0), (255, 0, 0)
# Shapes are rows of dots, each dot two pixels square.
_DIGITS: list[tuple[Colour, str]] = [
    ((0, 0, 255), ".#. ##. .#. .#. ###"),
    ((0, 128, 0), "###. ...# .##. #... ####"),
    (_RED, "###. ...# .##. ...# ###."),
    ((0, 0, 128), "#..# #..# #### ...# ...#"),
    ((128, 0, 0), "#### #... ###. ...# ###."),
    ((0, 128, 128), ".##. #... ###. #..# .##."),
    (_BLACK, "#### ...# ..#. .#.. .#.."),
    ((96, 96, 96), ".##. #..# .##. #..# .##."),
]
_MINE = "#.#.# .###. ##### .###. #.#.#"
_CLOTH, _POLE = ".##. .### .##. .... ....", "#... #... #... #... #..."


def picture(cells: bytearray, width: int) -> Pixels:
    """An array of pixel rows, pixel columns and 3 channels."""
    tiles: Pixels = _tiles()[np.frombuffer(cells, np.uint8).reshape(-1, width)]
    return tiles.swapaxes(1, 2).reshape(-1, width * _SIDE, 3)


@cache
def _tiles() -> Pixels:
    """The picture of a cell, by the character that it shows."""
    tiles = np.full((128, _SIDE, _SIDE, 3), _FACE, np.uint8)
    tiles[EXPLODED] = _RED
    tiles[:, 0] = tiles[:, :, 0] = _SHADOW
    for raised in tiles[COVERED], tiles[FLAG]:
        raised[:2] = raised[:, :2] = _LIGHT
        raised[-2:, 1:] = raised[1:, -2:] = _SHADOW
    for code, (colour, shape) in enumerate(_DIGITS, ZERO + 1):
        _draw(tiles[code], colour, shape)
    _draw(tiles[MINE], _BLACK, _MINE)
    _draw(tiles[EXPLODED], _BLACK, _MINE)
    _draw(tiles[FLAG], _RED, _CLOTH)
    _draw(tiles[FLAG], _BLACK, _POLE)
    return tiles


def _draw(tile: Pixels, colour: Colour, shape: str) -> None:
    dots = np.array([[dot == "#" for dot in row] for row in shape.split()])
    ys, xs = dots.repeat(2, axis=0).repeat(2, axis=1).nonzero()
    tile[ys + _SIDE // 2 - dots.shape[0], xs + _SIDE // 2 - dots.shape[1]] = colour
