"""How figures and cells are put into words, for the eye and the ear."""

import time


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def seconds(ms: int) -> str:
    return f"{ms // 1000}.{ms % 1000:03d} s"


def day_of(date: int) -> str:
    """The UTC date of a time in milliseconds since 1970."""
    return time.strftime("%Y-%m-%d", time.gmtime(date // 1000))


def minutes(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02d}"


def percent(share: float) -> str:
    """A whole percentage that never rounds to a certainty which is not one."""
    whole = round(100 * share)
    if 0 < share < 1 and whole in (0, 100):
        return "under 1%" if whole == 0 else "over 99%"
    return f"{whole}%"


def place(cell: int, width: int) -> str:
    return f"row {cell // width + 1}, column {cell % width + 1}"


def level_name(level: str) -> str:
    if level.isalpha():
        return level.capitalize()
    width, _, rest = level.partition("x")
    height, _, mines = rest.partition("x")
    return f"{width}\u00d7{height}/{mines}"
