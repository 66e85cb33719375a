"""Nicknames, rooms' names and rooms' codes."""

import re
import secrets
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import combinations

from minesweeper.host import lookalikes
from minesweeper.host.errors import HostError

NICKNAME_LENGTH = 20
TITLE_LENGTH = 40
# No vowels, so that a code spells nothing, and no letter or digit that looks like another.
_CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ2346789"
_CODE_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


def read_code(text: str) -> str:
    """A code as typed, in either case or width and with any spaces. Empty if it cannot be one."""
    code = "".join(unicodedata.normalize("NFKC", text).split()).upper()
    return code if re.fullmatch(f"[{_CODE_LETTERS}]{{{_CODE_LENGTH}}}", code) else ""


def read_nickname(text: str) -> str:
    name = lookalikes.tidy(text)
    if len(name) > NICKNAME_LENGTH or lookalikes.is_blank(name):
        raise HostError("A nickname needs from 1 to {most} characters.", most=NICKNAME_LENGTH)
    if word := lookalikes.mixed_word(name):
        raise HostError(
            "{word} mixes letters of alphabets that look alike. Write each word in one alphabet.",
            word=word,
        )
    return name


def check_distinct(name: str, others: Iterable[str]) -> None:
    """Refuse a nickname that could be taken for one of these."""
    for other in others:
        if name.casefold() == other.casefold():
            raise HostError(
                "Someone here is already called {name}. Choose another nickname.", name=name
            )
        if lookalikes.alike(name, other):
            raise HostError(
                "That looks too much like {name}, who is already here. Choose another nickname.",
                name=other,
            )


def check_list(names: Sequence[str]) -> None:
    """Refuse new nicknames of which one could be taken for another."""
    for first, second in combinations(names, 2):
        if first.casefold() == second.casefold() or lookalikes.alike(second, first):
            raise HostError(
                "The list has both {first} and {second}, which are too alike. Change one.",
                first=first,
                second=second,
            )


def read_title(text: str) -> str:
    title = lookalikes.tidy(text)
    if len(title) > TITLE_LENGTH or lookalikes.is_blank(title):
        raise HostError("A room's name needs from 1 to {most} characters.", most=TITLE_LENGTH)
    return title
