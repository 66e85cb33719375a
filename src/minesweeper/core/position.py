"""What the player may know: open numbers, flags and the mine total."""

from dataclasses import dataclass

from minesweeper.core.errors import FormatError, quoted
from minesweeper.core.rules import check_sides, parse_size

_MAX_CHARACTERS = 1_000_000
# Other programs write a covered cell as `.`, `?` or `I`, and a flag as `O`.
_TIDY = str.maketrans(".?IO", "HHHF", " \t")


@dataclass(frozen=True, slots=True)
class Position:
    """A board as seen. `rows` hold `0` to `8`, `F` (a flag) and `H` (covered).

    `mines` is the total, flagged or not. `str()` gives the text that `parse` reads.
    """

    width: int
    height: int
    mines: int
    rows: tuple[str, ...]

    def __post_init__(self) -> None:
        check_sides(self.width, self.height)
        if not 0 <= self.mines <= self.width * self.height:
            raise FormatError(
                f"Mines must be from 0 to {self.width * self.height}, not {self.mines}."
            )
        if len(self.rows) != self.height:
            raise FormatError(f"The position should have {self.height} rows, not {len(self.rows)}.")
        for number, row in enumerate(self.rows, 1):
            if stray := row.strip("012345678FH"):
                raise FormatError(
                    f"Row {number} has {quoted(stray[0])}. Use 0 to 8, F for a flag, "
                    "and H or . for a covered cell."
                )
            if len(row) != self.width:
                raise FormatError(f"Row {number} should have {self.width} cells, not {len(row)}.")

    @classmethod
    def parse(cls, text: str) -> "Position":
        """Read a line `WxHxMINES` and then the rows. Case, spaces and blank lines are free."""
        if len(text) > _MAX_CHARACTERS:
            raise FormatError(f"A position can have at most {_MAX_CHARACTERS:,} characters.")
        lines = [line.strip() for line in text.lstrip("\ufeff").splitlines() if line.strip()]
        size = parse_size(lines[0]) if lines else None
        if size is None:
            found = f"it starts with {quoted(lines[0])}" if lines else "this is empty"
            raise FormatError(f"A position starts with a line such as 9x9x10, but {found}.")
        return cls(*size, tuple(line.upper().translate(_TIDY) for line in lines[1:]))

    def __str__(self) -> str:
        return "\n".join((f"{self.width}x{self.height}x{self.mines}", *self.rows))
