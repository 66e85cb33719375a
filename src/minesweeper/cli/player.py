"""Loads a user's function from `Position` to `x, y`, and plays a game with it."""

import importlib
import operator
import os
import random
import reprlib
import sys
import traceback
from collections.abc import Callable, Mapping, Set
from pathlib import Path
from typing import Any

from minesweeper.core.layout import Layout
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.position import Position
from minesweeper.core.record import Event
from minesweeper.core.rules import Rules

Player = Callable[[Position], object]

_MS_A_MOVE = 250  # Made up, so that a replay can be watched.


class PlayerError(Exception):
    """What the player did wrong, and its own traceback if it raised."""

    def __init__(self, cause: str, trace: str = "") -> None:
        super().__init__(cause, trace)
        self.cause, self.trace = cause, trace


def load(name: str) -> Player:
    """The function `MODULE:FUNCTION`. The module may be given as the path of a `.py` file."""
    module, _, function = (part.strip() for part in name.rpartition(":"))
    folder = Path.cwd()
    sys.path.insert(0, str(folder))
    if module.endswith(".py"):
        path = folder / module
        if not path.is_file():
            raise PlayerError(f"There is no file {path}.")
        folder, module = path.parent, path.stem
        sys.path.insert(0, str(folder))
    try:
        found: Any = importlib.import_module(module)
    except BaseException as error:
        if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
            raise PlayerError(f"There is no module {module} in {folder}, or installed.") from None
        raise _raised(f"Importing {module}", error) from None
    # The file shows when another module of the same name was found first.
    source = getattr(found, "__file__", None) or f"Python's module {module}"
    try:
        player: Player = operator.attrgetter(function)(found)
    except AttributeError:
        raise PlayerError(f"There is no {function} in {source}.") from None
    if not callable(player):
        raise PlayerError(f"{function} is {reprlib.repr(player)}, not a function.")
    return player


def seed_randomness(seed: str, game: int) -> None:
    """Make a random player's game the same in whichever process it is played."""
    random.seed(f"player {seed!a} {game}")
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(random.Random(f"numpy {seed!a} {game}").getrandbits(32))


def play(player: Player, rules: Rules, layout: Layout, first: int) -> Playthrough:
    """A whole game, in which the cell `first` is opened for the player."""
    game = Playthrough(rules)
    game.assist()  # Keeps the replay out of a person's records.
    game.apply(Event.deal(layout))
    y, x = divmod(first, rules.width)
    game.move("open", x, y, 0)
    while not game.over:
        game.move("open", *_ask(player, game.board.position), game.ms + _MS_A_MOVE)
    return game


def _ask(player: Player, position: Position) -> tuple[int, int]:
    try:
        answer = player(position)
        cell = _as_cell(answer)  # A generator runs only here.
    except BaseException as error:
        raise _raised("It", error) from None
    if cell is None:
        raise PlayerError(f"It returned {reprlib.repr(answer)}, not two integers x, y.")
    x, y = cell
    if not (0 <= x < position.width and 0 <= y < position.height):
        raise PlayerError(
            f"It chose {reprlib.repr(cell)}, which is off the board: x is the column, from 0 to "
            f"{position.width - 1}, and y the row, from 0 to {position.height - 1}."
        )
    if position.rows[y][x] != "H":
        raise PlayerError(f"It chose {cell}, which is already open: x is the column and y the row.")
    return cell


def _as_cell(answer: Any) -> tuple[int, int] | None:
    if isinstance(answer, Set | Mapping | bytes):  # They would unpack, but not as meant.
        return None
    try:
        x, y = answer
        if isinstance(x, bool) or isinstance(y, bool):
            return None
        return operator.index(x), operator.index(y)
    except (TypeError, ValueError):
        return None


def _raised(subject: str, error: BaseException) -> PlayerError:
    report = traceback.TracebackException.from_exception(error)
    ours = f"{Path(__file__).parent}{os.sep}", importlib.__file__, "<frozen importlib"
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(ours)]
    did = "called sys.exit" if isinstance(error, SystemExit) else f"raised {type(error).__name__}"
    return PlayerError(f"{subject} {did}.", "".join(report.format()).rstrip())
