"""Numbers as the player's language writes them, and as its keyboards type them."""

from minesweeper.text.language import current, filled

# Full-width forms, the ideographic space and full stop, and what input methods give for a hyphen.
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_NARROW |= {0x3000: 0x20, 0x3002: 0x2E, 0x3001: 0x2C, 0x30FC: 0x2D, 0x2212: 0x2D}


def whole(number: int) -> str:
    """With its thousands set apart."""
    return current.get().whole(number)


def decimal(number: float, places: int | None = None, *, signed: bool = False) -> str:
    """With so many places, or else with as few as it needs. Thousands are not set apart."""
    form = ("+" if signed else "") + ("g" if places is None else f".{places}f")
    return format(number, form).replace(".", current.get().decimal)


def percent(share: float, places: int = 0) -> str:
    """A share of 1 as a percentage. For odds there is `words.percent`."""
    return filled(current.get().percent, {"number": decimal(100 * share, places)})


def narrow(typed: str) -> str:
    """Typed digits, letters and signs in ASCII, though an input method made them full-width."""
    return typed.translate(_NARROW)


def narrow_decimal(typed: str) -> str:
    """The same, with a point for a decimal comma: ready for `float`."""
    return narrow(typed).replace(",", ".")
