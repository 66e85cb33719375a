"""The stored replays."""

from minesweeper.app.vault import Task, Vault
from minesweeper.core.record import Record
from minesweeper.formats import packed

PREFIX = "replay/"


def load(vault: Vault, game_id: str, date: int) -> Task[Record | None]:
    """A game's replay, or None if it was thinned out or cannot be read."""
    key = PREFIX + game_id
    return vault.decode((yield from vault.between(key, key)), _read, date).get(key)


def _read(text: object) -> Record:
    return packed.unpack(text if isinstance(text, str) else "", "A stored replay")
