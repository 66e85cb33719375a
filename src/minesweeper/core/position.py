"""What the player may know: open numbers, flags and the mine total."""

from dataclasses import dataclass

from minesweeper.core.errors import N_, FormatError, quoted
from minesweeper.core.rules import check_sides, parse_size
from minesweeper.core.typed import narrow

# Translators, of "{sign}": {sign} is a character that does not belong there.

_MAX_CHARACTERS = 1_000_000
# Other programs write a covered cell as `.`, `?`, `#` or `I`, and a flag as `O`.
_TIDY = str.maketrans(".?#IO", "HHHHF", " \t")
_AS_INT8 = bytes.maketrans(b"012345678FH", b"\0\1\2\3\4\5\6\7\10\xff\xff")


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
                "Mines must be from 0 to {most}, not {mines}.",
                most=self.width * self.height,
                mines=self.mines,
            )
        if len(self.rows) != self.height:
            raise FormatError(
                "The position should have {height} rows, not {rows}.",
                height=self.height,
                rows=len(self.rows),
            )
        for number, row in enumerate(self.rows, 1):
            if stray := row.strip("012345678FH"):
                raise FormatError(
                    "Row {row} has {sign}. Use 0 to 8, F for a flag, "
                    "and H, # or . for a covered cell.",
                    row=number,
                    sign=quoted(stray[0]),
                )
            if len(row) != self.width:
                raise FormatError(
                    "Row {row} should have {width} cells, not {length}.",
                    row=number,
                    width=self.width,
                    length=len(row),
                )

    @classmethod
    def parse(cls, text: str) -> "Position":
        """Read a line `WxHxMINES` and then the rows. Case, spaces and blank lines are free."""
        if len(text) > _MAX_CHARACTERS:
            raise FormatError(
                "A position can have at most {limit:,} characters.", limit=_MAX_CHARACTERS
            )
        lines = [
            line.strip() for line in narrow(text).lstrip("\ufeff").splitlines() if line.strip()
        ]
        if not lines:
            raise FormatError("A position starts with a line such as 9x9x10, but this is empty.")
        if any(map(_are_numbered, lines[:2], lines[1:])):
            # Translators: "solve" is a command. Keep it, and the signs.
            raise FormatError(
                "This grid has column and row numbers, as solve prints it. Leave those out, and "
                "the percentages too: after a line such as 9x9x10, write one sign a cell. "
                "Use 0 to 8, F for a flag, and H, # or . for a covered cell."
            )
        size = parse_size(lines[0])
        if size is None:
            raise FormatError(
                "A position starts with a line such as 9x9x10, but it starts with {line}.",
                line=quoted(lines[0]),
            )
        return cls(*size, tuple(line.upper().translate(_TIDY) for line in lines[1:]))

    def __str__(self) -> str:
        return "\n".join((f"{self.width}x{self.height}x{self.mines}", *self.rows))

    @property
    def __array_interface__(self) -> dict[str, object]:
        """What `numpy.asarray` reads: int8, height by width, and -1 where covered or flagged."""
        cells = bytearray("".join(self.rows), "ascii").translate(_AS_INT8)
        return {"shape": (self.height, self.width), "typestr": "|i1", "data": cells, "version": 3}

    def _repr_svg_(self) -> str:
        # A notebook looks for this method on the class. The drawing stays out of the page.
        from minesweeper.library.game import draw

        return str(draw(self))


def _are_numbered(line: str, following: str) -> bool:
    """Whether these are the numbers of the columns, and a row that starts with its own."""
    columns, row = line.split(), following.replace(">", " ").split()
    first = 1 if columns[0] == "1" else 0
    counted = all(name == str(number) for number, name in enumerate(columns, first))
    return counted and len(row) == len(columns) + 1 and row[0] == columns[0]


def doubts(text: str) -> list[str]:
    """Warnings about signs that `Position.parse` may not read as they were meant, in English."""
    signs = set("".join(narrow(text).lstrip("\ufeff").strip().upper().splitlines()[1:]))
    found = []
    if "." in signs and not signs.isdisjoint("H?#I"):
        found.append(
            N_("Every dot was read as a covered cell. If you meant an open blank, write 0.")
        )
    if "O" in signs and not signs.isdisjoint("012345678"):
        found.append(
            N_("The letter O was read as a flag. If you meant an open blank, write the digit 0.")
        )
    return found
