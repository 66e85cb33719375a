"""Records, and the games of the past, in words."""

import time

from minesweeper.analysis.results import PRACTICE, RECORDS, TIMES, Result, Tally
from minesweeper.text import dates, numbers, words
from minesweeper.text.language import N_, _

# Translators, of "{gain}": {gain} and {old} are times such as "1.250 s".
# Translators, of "{new}": {new} and {old} are the new record and the one before.

RECORD_NAMES = {
    "time": N_("Best time"),
    # Translators: the best time in a game played without flags.
    "no_flags": N_("Best, no flags"),
    # Translators: 3BV is the least number of clicks that clears a board. Keep it as it is.
    "pace": N_("Best 3BV/s"),
    "efficiency": N_("Best efficiency"),
}
_BEATEN = {
    "time": N_("New best time! {gain} faster than {old}."),
    "no_flags": N_("New best without flags! {gain} faster than {old}."),
    "pace": N_("New best 3BV/s! {new}, up from {old}."),
    "efficiency": N_("New best efficiency! {new}, up from {old}."),
}


def figure(record: str, value: float, more_places: int = 0) -> str:
    """A value of a `Series`."""
    if record in TIMES:
        return words.seconds(round(1000 * value))
    if record == "pace":
        return numbers.decimal(value, 2 + more_places)
    return numbers.percent(value / 100, more_places)


def score(record: str, value: int, more_places: int = 0) -> str:
    """A score of a `Best`."""
    unit = 1e3 if record in TIMES else 1e6 if record == "pace" else 1e4
    return figure(record, value / unit, more_places)


def beaten(tally: Tally, game_id: str) -> list[str]:
    """The records that the latest game has set, and by how much. Empty if it set none."""
    held = {it: best for it in RECORDS if (best := tally.best(it)) and best.id == game_id}
    if "time" in held and held["time"].second is None:
        return [_("New best time!")]
    if "time" in held and held.get("no_flags") == held["time"]:
        del held["no_flags"]  # It would say the same again.
    said = []
    for record, (new, _id, old) in held.items():
        if old is None:
            said.append(_("Your first win without flags here!") if record == "no_flags" else "")
        elif record in TIMES:
            said.append(_(_BEATEN[record], gain=words.seconds(old - new), old=words.seconds(old)))
        else:
            more = next((n for n in range(4) if score(record, new, n) != score(record, old, n)), 4)
            figures = {"new": score(record, new, more), "old": score(record, old, more)}
            said.append(_(_BEATEN[record], **figures))
    return list(filter(None, said))


def date_of(game: Result) -> str:
    return dates.date_time(time.localtime(game.ended // 1000)) if game.ended else _("No date")


def origin(game: Result) -> str:
    """Who played an imported game, and in what. Empty for one that was played here."""
    if not game.imported:
        return ""
    # Translators: in place of a player's name.
    return words.listed(filter(None, (game.player or _("No name"), game.program)))


def group_name(group: str) -> str:
    if group == PRACTICE:
        # Translators: games on a board that the player could have seen before.
        return _("Known boards")
    level, _space, no_guess = group.partition(" ")
    name = words.level_name(level)
    # Translators: a level such as "Expert", on boards that never need a guess.
    return _("{level}, no-guess", level=name) if no_guess else name
