"""What `minesweeper bot` reports, as text and as JSON fields."""

from collections import Counter
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from rich.text import Text

from minesweeper.cli.console import printable
from minesweeper.solver.bot import interval


class WinRate(NamedTuple):
    wins: int
    games: int

    def fields(self) -> dict[str, object]:
        return {"wins": self.wins, "interval": interval(self.wins, self.games)}

    def text(self, opening: str = "Won") -> Text:
        low, high = interval(self.wins, self.games)
        rate = f"{opening} {self.wins:,} of {self.games:,}: {self.wins / self.games:.2%}"
        return Text.assemble((rate, "bold"), f" (95% interval {low:.2%} to {high:.2%})")


class Comparison:
    """A player against the solver. `pairs` counts games by whether each won, the player first."""

    def __init__(self, name: str, pairs: Counter[tuple[bool, bool]]) -> None:
        games, both = pairs.total(), pairs[True, True]
        self._name = name
        self._only_player, self._only_solver = pairs[True, False], pairs[False, True]
        self._player = WinRate(both + self._only_player, games)
        self._solver = WinRate(both + self._only_solver, games)
        self._difference = (self._only_player - self._only_solver) / games
        self._interval = paired_interval(self._only_player, self._only_solver, games)

    def fields(self) -> dict[str, object]:
        return self._solver.fields() | {
            "player": self._name,
            "player_wins": self._player.wins,
            "player_interval": interval(*self._player),
            "only_player": self._only_player,
            "only_solver": self._only_solver,
            "difference": self._difference,
            "difference_interval": self._interval,
        }

    def text(self) -> Text:
        name = printable(self._name)
        low, high = self._interval
        if low > 0 or high < 0:
            verdict = f"{name if low > 0 else 'The solver'} is stronger."
        else:
            verdict = "These games do not show which is stronger."
        return Text.assemble(
            self._player.text(f"{name} won"),
            "\n",
            self._solver.text("The solver won"),
            "\n",
            (f"Difference: {100 * self._difference:+.2f} points", "bold"),
            f" (95% interval {100 * low:+.2f} to {100 * high:+.2f}). {verdict}\n",
            f"Won only by {name}: {self._only_player:,}. ",
            f"Only by the solver: {self._only_solver:,}.",
        )


def paired_interval(only_first: int, only_second: int, games: int) -> tuple[float, float]:
    """Bonett and Price's 95% interval for the difference of two win rates on the same boards.

    It adds one game of each kind, so that it is not empty when the two never differed.
    """
    first, second = (only_first + 1) / (games + 2), (only_second + 1) / (games + 2)
    middle = first - second
    half = NormalDist().inv_cdf(0.975) * sqrt((first + second - middle**2) / (games + 2))
    return max(middle - half, -1.0), min(middle + half, 1.0)
