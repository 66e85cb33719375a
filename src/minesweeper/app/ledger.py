"""Stored results, and each mode's tally of them."""

from minesweeper.analysis.results import PRACTICE, Result, Tally
from minesweeper.app.vault import DERIVED, Task, Vault

PREFIX = "result/"


def key_of(mode: str, game_id: str) -> str:
    return f"{PREFIX}{mode}/{game_id}"


def results(vault: Vault, mode: str, date: int, limit: int = 0) -> Task[list[Result]]:
    """A mode's results, oldest first; with a `limit`, the latest so many, as in `Read`."""
    rows = yield from vault.read(key_of(mode, ""), limit)
    return list(vault.decode(rows, Result.from_json, date).values())


def modes(vault: Vault) -> Task[list[str]]:
    """Every mode that has a result, practice included."""
    return vault.folders(PREFIX)


def tally(vault: Vault, mode: str, date: int) -> Task[Tally]:
    key = DERIVED + mode
    stored = vault.decode((yield from vault.between(key, key)), Tally.from_json, date)
    if stored:
        return stored[key]
    counted = Tally.of((yield from results(vault, mode, date)))
    if counted != Tally():
        vault.put(key, counted.to_json())
    return counted


def tallies(vault: Vault, date: int) -> Task[dict[str, Tally]]:
    """The tally of every mode that has been played."""
    found = {}
    for mode in (yield from modes(vault)):
        if mode != PRACTICE:
            found[mode] = yield from tally(vault, mode, date)
    return found


def file(vault: Vault, result: Result) -> Task[Tally]:
    """Count a result, unless it is there already, and return its mode's tally."""
    key = key_of(result.mode, result.id)
    counted = Tally()
    if result.mode != PRACTICE:
        counted = yield from tally(vault, result.mode, result.ended)
    if (yield from vault.get(key)) is None:
        vault.put(key, result.to_json())
        if result.mode != PRACTICE:
            counted.add(result)
            vault.put(DERIVED + result.mode, counted.to_json())
    return counted
