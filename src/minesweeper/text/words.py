"""How figures, cells and levels are put into words, for the eye and the ear."""

from collections.abc import Iterable

from minesweeper.core.rules import LEVELS, parse_size
from minesweeper.text import numbers
from minesweeper.text.language import N_, _, pgettext

RANKING_BEGINNER = "8x8x10"  # It has a name only for players: `Rules.level` gives its size.
# The size of each level that has a name, in the menu's order.
NAMED_LEVELS = {**LEVELS, RANKING_BEGINNER: (8, 8, 10)}
_LEVELS = {
    RANKING_BEGINNER: N_("Beginner 8\u00d78"),
    # Translators: this and the next are the levels. Use their classic names.
    "beginner": N_("Beginner"),
    "intermediate": N_("Intermediate"),
    "expert": N_("Expert"),
    # Translators: the level above Expert.
    "evil": N_("Evil"),
}


def seconds(ms: int) -> str:
    # Translators: a time with decimals, so use the symbol for seconds.
    return _("{seconds} s", seconds=numbers.decimal(ms / 1000, 3))


def rough_seconds(ms: float, places: int = 1) -> str:
    # Translators: a time with decimals, so use the symbol for seconds.
    return _("{seconds} s", seconds=numbers.decimal(ms / 1000, places))


def minutes(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02d}"


def megabytes(size: int) -> str:
    if 0 < size < 1e5:
        return _("under 0.1 MB")
    return _("{size} MB", size=numbers.decimal(round(size / 1e6, 1)))


def percent(share: float) -> str:
    """A whole percentage that never rounds to a certainty which is not one."""
    whole = round(100 * share)
    if 0 < share < 1 and whole in (0, 100):
        return _("under 1%") if whole == 0 else _("over 99%")
    return numbers.percent(whole / 100)


def place(cell: int, width: int) -> str:
    # Translators: where a cell is. Many sentences use it as it is.
    return _("row {row}, column {column}", row=cell // width + 1, column=cell % width + 1)


def places(cells: Iterable[int], width: int) -> str:
    # Translators: what stands between places such as "row 1, column 2" in a list.
    return _("; ").join(place(cell, width) for cell in cells)


def listed(items: Iterable[str]) -> str:
    """Facts about one thing, with a comma between them."""
    # Translators: what stands between facts, as in "9x9, 10 mines".
    return _(", ").join(items)


def series(items: Iterable[str]) -> str:
    """Things of one kind, between which Chinese puts another comma."""
    # Translators: what stands between things of one kind, as in "A, B, C".
    return pgettext("series", ", ").join(items)


def all_of(items: Iterable[str]) -> str:
    """Items with "and" before the last."""
    *others, last = items
    # Translators: the end of a list, as in "A, B and C".
    return _("{others} and {last}", others=series(others), last=last) if others else last


def labelled(label: str, value: object) -> str:
    # Translators: a label and what it stands for, as in "Time: 12 s".
    return _("{label}: {value}", label=label, value=value)


def level_name(level: str) -> str:
    if level in _LEVELS:
        return _(_LEVELS[level])
    size = parse_size(level)
    return "{}\u00d7{}/{}".format(*size) if size else level
