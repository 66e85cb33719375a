"""A board's size, its mine count and what the first click is promised."""

import re
from dataclasses import dataclass
from typing import Literal, cast, get_args

from minesweeper.core.errors import RulesError, quoted
from minesweeper.core.typed import narrow

FirstClick = Literal["opening", "safe", "off"]
FIRST_CLICKS: tuple[FirstClick, ...] = get_args(FirstClick)
MAX_SIDE = 255
LEVELS = {
    "beginner": (9, 9, 10),
    "intermediate": (16, 16, 40),
    "expert": (30, 16, 99),
    "evil": (30, 20, 130),
}


def parse_size(text: str) -> tuple[int, int, int] | None:
    """Read `WxHxMINES`, or give None if the text is not of that form."""
    # A Russian keyboard has only the Cyrillic letter that looks the same.
    parts = [part.strip() for part in re.split("[x\u00d7\u0445]", narrow(text).lower())]
    if len(parts) != 3 or not all(part.isdecimal() and len(part) < 12 for part in parts):
        return None
    return int(parts[0]), int(parts[1]), int(parts[2])


def check_sides(width: int, height: int) -> None:
    if type(width) is not int or not 1 <= width <= MAX_SIDE:
        raise RulesError(
            "The width must be from 1 to {most}, not {width}.", most=MAX_SIDE, width=repr(width)
        )
    if type(height) is not int or not 1 <= height <= MAX_SIDE:
        raise RulesError(
            "The height must be from 1 to {most}, not {height}.", most=MAX_SIDE, height=repr(height)
        )


@dataclass(frozen=True, slots=True)
class Rules:
    """What is to be dealt.

    `first_click` is "opening" (the first cell and its neighbours are clear), "safe" (the cell
    is) or "off". Impossible values raise `MinesweeperError` with the allowed range.
    """

    width: int
    height: int
    mines: int
    first_click: FirstClick = "opening"

    def __post_init__(self) -> None:
        for name in "width", "height", "mines":
            value = getattr(self, name)
            if not isinstance(value, int) and hasattr(value, "__index__"):  # Such as NumPy's.
                object.__setattr__(self, name, value.__index__())
        check_sides(self.width, self.height)
        if self.first_click not in FIRST_CLICKS:
            # Translators: keep "opening", "safe" and "off", which are typed.
            raise RulesError(
                "The first click must be opening, safe or off, not {value}.",
                value=quoted(self.first_click),
            )
        clear = min(self.width, 3) * min(self.height, 3) if self.first_click == "opening" else 1
        most = self.width * self.height - clear
        if most < 1:
            raise RulesError(
                "There is no room for a mine on a {width}x{height} board: the number of cells "
                "must be over {clear}, with sides from 1 to {longest}.",
                width=self.width,
                height=self.height,
                clear=clear,
                longest=MAX_SIDE,
            )
        if type(self.mines) is not int or not 1 <= self.mines <= most:
            raise RulesError(
                "Mines must be from 1 to {most} on a {width}x{height} board, not {mines}.",
                most=most,
                width=self.width,
                height=self.height,
                mines=repr(self.mines),
            )

    @classmethod
    def parse(cls, level: str, first_click: str = "opening") -> "Rules":
        """Read a level's name, or `WxHxMINES`."""
        size = LEVELS.get(level.strip().lower()) or parse_size(level)
        if size is None:
            # Translators: keep "WxHxMINES". {levels} are English names, which are typed.
            raise RulesError(
                "There is no level {level}. Use {levels} or WxHxMINES, such as 20x20x60.",
                level=quoted(level),
                levels=", ".join(LEVELS),
            )
        return cls(*size, cast(FirstClick, first_click))

    @property
    def level(self) -> str:
        """The level's name, or `WxHxMINES` if it has none."""
        size = self.width, self.height, self.mines
        named = (name for name, level in LEVELS.items() if level == size)
        return next(named, "{}x{}x{}".format(*size))


class NoMines(Rules):
    """The rules of a given board with no mines. We never deal one, but other programs do."""

    def __post_init__(self) -> None:
        check_sides(self.width, self.height)


def given_rules(width: int, height: int, mines: int, first_click: FirstClick) -> Rules:
    """The rules of a board that comes with its layout."""
    return (
        NoMines(width, height, 0, "safe")
        if mines == 0
        else Rules(width, height, mines, first_click)
    )
