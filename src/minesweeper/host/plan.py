"""What an organiser chooses for a room."""

from typing import Any, NamedTuple

MOST_IN_COOP = 30
UNTITLED = "Minesweeper"  # Stored as it is, and translated where it is shown.


class Plan(NamedTuple):
    title: str
    format: str  # race, points, knockout or coop.
    level: str  # Of the first round: a level's name, or `WxHxMINES`.
    rounds: int  # Of a points tournament.
    minutes: int  # For each round.
    later_levels: tuple[str, ...] = ()  # From the second round on. The last one repeats.
    lives: int = 1  # This many mines end a player's round, or in co-op the team's.
    penalty_seconds: int = 0  # Added to the time for each mine that is forgiven.

    @property
    def boards_vary(self) -> bool:
        return any(level != self.level for level in self.later_levels)

    def level_of(self, round_number: int) -> str:
        """The board of a round. The first is 1."""
        return (self.level, *self.later_levels)[:round_number][-1]

    def to_row(self) -> dict[str, Any]:
        """As columns of the table of rooms."""
        return self._asdict() | {"later_levels": " ".join(self.later_levels)}

    @classmethod
    def from_row(cls, row: Any) -> "Plan":
        fields = {name: getattr(row, name) for name in cls._fields}
        fields["later_levels"] = tuple(row.later_levels.split())
        return cls(**fields)
