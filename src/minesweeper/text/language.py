"""Translation. Text for players is a whole sentence with named fields, and passes through here.

The library and the command line never set a language, so they stay English.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from minesweeper.core.errors import N_, MinesweeperError, parts_of

__all__ = [
    "ENGLISH",
    "N_",
    "Language",
    "_",
    "current",
    "explained",
    "ngettext",
    "pgettext",
    "sentences",
    "speaking",
]

FIELD = re.compile(r"\{(\w+)(?::,)?\}")
_MONTHS = "January February March April May June July August September October November December"
_DATES = {
    "date": "{y}-{MM}-{dd}",
    "day": "{MM}-{dd}",
    "long": "{d} {MMMM} {y}",
    "month": "{LLLL} {y}",
}


@dataclass(frozen=True, eq=False)
class Language:
    """Plain data, which the build makes from a PO file. What it leaves out is as in English."""

    tag: str = "en"
    name: str = "English"
    # By the English text, after its context and U+0004 if it has one. A plural has a list.
    messages: Mapping[str, str | Sequence[str]] = field(default_factory=dict, repr=False)
    # The plural form of 0 to 199, a digit each. Larger counts repeat the second hundred.
    plurals: str = field(default="10" + "1" * 198, repr=False)
    space: str = " "  # Between sentences.
    decimal: str = "."
    group: str = ","
    grouped_from: int = 1000
    percent: str = "{number}%"
    dates: Mapping[str, str] = field(default_factory=lambda: _DATES)
    months: Sequence[str] = tuple(_MONTHS.split())
    months_in_dates: Sequence[str] = tuple(_MONTHS.split())
    weekdays: Sequence[str] = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")

    @classmethod
    def from_json(cls, data: str | bytes) -> "Language":
        return cls(**json.loads(data))

    def text(self, key: str, english: str) -> str:
        found = self.messages.get(key, english)
        # A PO file has one entry for a text that is also the singular of a plural.
        return found if isinstance(found, str) else self.plural(key, key, 1)

    def plural(self, one: str, many: str, count: int) -> str:
        forms, count = self.messages.get(one), abs(int(count))
        if forms is None or isinstance(forms, str):
            return one if count == 1 else many
        return forms[int(self.plurals[count if count < 100 else 100 + count % 100])]

    def whole(self, number: int) -> str:
        return f"{number:,}".replace(",", self.group if abs(number) >= self.grouped_from else "")


ENGLISH = Language()
# A context variable, since on a host each visitor's task can have a language of its own.
current = ContextVar("language", default=ENGLISH)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = current.set(language)
    try:
        yield
    finally:
        current.reset(token)


def _(text: str, /, **fields: object) -> str:
    return filled(current.get().text(text, text), fields)


def pgettext(context: str, text: str, /, **fields: object) -> str:
    """For a short text that means different things in different places."""
    return filled(current.get().text(f"{context}\4{text}", text), fields)


def ngettext(one: str, many: str, count: int, /, **fields: object) -> str:
    """The form for this count, which fills the field `count`."""
    language = current.get()
    return filled(language.plural(one, many, count), fields | {"count": language.whole(count)})


def sentences(*texts: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return current.get().space.join(filter(None, texts))


def explained(error: MinesweeperError) -> str:
    """An error's message in the player's language."""
    template, fields = parts_of(error)
    causes = {k: explained(v) for k, v in fields.items() if isinstance(v, MinesweeperError)}
    return _(template, **fields | causes)


def filled(text: str, fields: Mapping[str, object]) -> str:
    """Not with `str.format`, through which a translation could fail or reach into a value."""

    def written(found: re.Match[str]) -> str:
        value = fields.get(found[1], found[0])
        if ":" in found[0] and isinstance(value, int):
            return current.get().whole(value)
        return str(value)

    return FIELD.sub(written, text) if fields else text
