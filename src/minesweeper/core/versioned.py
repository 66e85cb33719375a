"""JSON that carries a format version: the form of everything that is stored."""

import json
from typing import Any

from minesweeper.core.errors import FormatError, NewerFormatError

FORMAT = 1

compact = json.JSONEncoder(separators=(",", ":")).encode


def dump(fields: dict[str, Any]) -> str:
    return compact({"format": FORMAT, **fields})


def load(text: object, what: str) -> dict[str, Any]:
    """Read what `dump` wrote. `what` names it in errors, as in "The saved game"."""
    try:
        fields = json.loads(text.lstrip("\ufeff")) if isinstance(text, str) else None
    except (ValueError, RecursionError):
        raise FormatError(f"{what} is damaged or cut short: it is not valid JSON.") from None
    version = fields.pop("format", None) if isinstance(fields, dict) else None
    if not isinstance(fields, dict) or type(version) is not int or version < 1:
        raise FormatError(f"{what} is damaged or not ours: it has no format version.")
    if version > FORMAT:
        raise NewerFormatError(
            f"{what} comes from a newer version of the game (format {version}). Update to open it."
        )
    return fields
