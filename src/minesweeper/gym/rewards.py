"""What each outcome of a step is worth."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, fields
from numbers import Real

from minesweeper.core.errors import MinesweeperError, quoted


@dataclass(frozen=True, slots=True)
class Rewards:
    win: float = 1.0
    loss: float = -1.0
    safe: float = 0.0  # A step that opens a safe cell, the last one too.
    progress: float = 0.0  # Shared out over all the safe cells, as they open.
    repeat: float = -0.01  # A step on a cell that is open already.


def read_rewards(given: object) -> Rewards:
    """The defaults, with the values that a user's dict names."""
    if given is None:
        return Rewards()
    if not isinstance(given, Mapping):
        raise MinesweeperError(
            f"rewards must be a dict, such as {{'win': 10}}, not {quoted(given)}."
        )
    names = [field.name for field in fields(Rewards)]
    for name, value in given.items():
        if name not in names:
            raise MinesweeperError(f"There is no reward {quoted(name)}. Use {', '.join(names)}.")
        if not isinstance(value, Real) or not math.isfinite(value):
            raise MinesweeperError(f"The reward {name} must be a finite number, not {value!r}.")
    return Rewards(**{name: float(value) for name, value in given.items()})
