"""Takes values from JSON that nothing has checked, and names the one that is wrong."""

import re
from collections.abc import Container
from typing import Any

from minesweeper.core.errors import FormatError, MinesweeperError, NewerFormatError
from minesweeper.formats.packed import unpack

_LARGEST = 2**31 - 1  # In an integer column.
LATEST = 32_503_680_000  # Seconds to the year 3000.


class Fields:
    def __init__(self, value: object, path: str = "") -> None:
        self._path = path
        if not isinstance(value, dict):
            raise FormatError("The field {field} is missing or wrong.", field=path)
        self._values: dict[str, Any] = value

    def wrong(self, name: str) -> FormatError:
        # Translators: {field} is a place in a JSON file, such as events[0].code.
        return FormatError("The field {field} is missing or wrong.", field=self.path(name))

    def path(self, name: str) -> str:
        return f"{self._path}.{name}" if self._path else name

    def of_type(self, name: str, kind: type) -> Any:
        if type(self._values.get(name)) is not kind:
            raise self.wrong(name)
        return self._values[name]

    def text(self, name: str, pattern: str = "(?s).{0,1000}") -> str:
        text: str = self.of_type(name, str)
        if not re.fullmatch(pattern, text):
            raise self.wrong(name)
        return text

    def replay(self, name: str) -> str:
        """A packed record, or nothing."""
        try:
            if packed := self.text(name, "[A-Za-z0-9_=-]*"):
                unpack(packed)
        except NewerFormatError:
            raise
        except MinesweeperError:
            raise self.wrong(name) from None
        return packed

    def flag(self, name: str) -> bool:
        return bool(self.of_type(name, bool))

    def number(self, name: str, allowed: Container[int] = range(_LARGEST)) -> int:
        number: int = self.of_type(name, int)
        if number not in allowed:
            raise self.wrong(name)
        return number

    def number_or_none(self, name: str, allowed: Container[int]) -> int | None:
        return None if self._values.get(name, 0) is None else self.number(name, allowed)

    def child(self, name: str) -> "Fields":
        return Fields(self._values.get(name), self.path(name))

    def items(self, name: str, most: int) -> list[Any]:
        found: list[Any] = self.of_type(name, list)
        if len(found) > most:
            raise FormatError(
                "The field {field} has too many entries: {found:,}. The limit is {most:,}.",
                field=self.path(name),
                found=len(found),
                most=most,
            )
        return found

    def children(self, name: str, most: int) -> list["Fields"]:
        found = enumerate(self.items(name, most))
        return [Fields(it, f"{self.path(name)}[{index}]") for index, it in found]

    def numbered(self, name: str, most: int) -> dict[int, "Fields"]:
        """Children by their `number`s, which must rise."""
        found: dict[int, Fields] = {}
        last = 0
        for child in self.children(name, most):
            last = child.number("number", range(last + 1, 1_000_000))
            found[last] = child
        return found
