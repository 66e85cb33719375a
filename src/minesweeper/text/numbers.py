"""Numbers as the player's language writes them, and as its keyboards type them."""

from minesweeper.core.typed import narrow
from minesweeper.text.language import current, filled

__all__ = ["decimal", "narrow", "narrow_decimal", "percent", "whole"]


def whole(number: int) -> str:
    """With its thousands set apart."""
    return current.get().whole(number)


def decimal(number: float, places: int | None = None, *, signed: bool = False) -> str:
    """With so many places, or else with as few as it needs. Thousands are not set apart."""
    form = ("+" if signed else "") + ("g" if places is None else f".{places}f")
    return format(number, form).replace(".", current.get().decimal)


def percent(share: float, places: int = 0) -> str:
    """A share of 1 as a percentage. For odds there is `words.percent`."""
    return filled(current.get().percent, {"number": decimal(round(100 * share, 10), places)})


def narrow_decimal(typed: str) -> str:
    """In ASCII and with a point for a decimal comma, ready for `float`."""
    return narrow(typed).replace(",", ".")
