"""A summary of the games that were played here today."""

from minesweeper.analysis.results import PRACTICE, Result, Tally
from minesweeper.analysis.selection import by_size, group_of, is_imported
from minesweeper.analysis.series import Series, unaided_wins
from minesweeper.app.features.filters import midnight
from minesweeper.app.storage import results
from minesweeper.app.storage.table import Storage, Task
from minesweeper.text import numbers, records, words
from minesweeper.text.language import N_, _, ngettext, sentences
from minesweeper.ui.widgets import Child, tag

_RECORDS = {
    # Translators: in a list after "New records:".
    "time": N_("time"),
    # Translators: in a list after "New records:".
    "no_flags": N_("time without flags"),
    "pace": N_("3BV/s"),
    # Translators: in a list after "New records:".
    "efficiency": N_("efficiency"),
}


def summary(storage: Storage, categories: list[str], tallies: list[Tally]) -> Task[list[Child]]:
    groups: dict[str, list[Result]] = {}
    for category in sorted(categories, key=by_size):
        if not is_imported(category) and (games := (yield from _read(storage, category))):
            groups.setdefault(group_of(category), []).extend(games)
    if not groups:
        return []
    games = [it for group in groups.values() for it in group]
    bests = {(name, best.id) for it in tallies for name, best in it.bests.get("", {}).items()}
    # Translators: {time} is their total, such as "12 min".
    total = ngettext(
        "{count} game, with {time} on the clock.",
        "{count} games, with {time} on the clock.",
        len(games),
        time=_duration(sum(it.ms for it in games)),
    )
    lines = (
        tag("li", tag("strong", _label(group)), " ", _line(group, played), _set(played, bests))
        for group, played in groups.items()
    )
    return [tag("h3", _("Today")), tag("div.today", tag("p", total), tag("ul", *lines))]


def _read(storage: Storage, category: str) -> Task[list[Result]]:
    """Keys go by when games began, so this reads back until the games are older than today."""
    start, end, count = midnight(storage.date), midnight(storage.date, 1), 50
    while True:
        games = yield from results.read(storage, category, count)
        if len(games) < count or games[0].ended < start:
            return [it for it in games if start <= it.ended < end]
        count *= 4


def _duration(ms: int) -> str:
    hours, minutes = divmod(round(ms / 60_000), 60)
    if hours:
        return _("{hours} h {minutes} min", hours=hours, minutes=minutes)
    return _("{minutes} min", minutes=minutes) if ms >= 90_000 else words.rough_seconds(ms, 0)


def _label(group: str) -> str:
    if group == PRACTICE:
        return _("Dailies, races and practice:")
    # Translators: a level's name, before what was played on it.
    return _("{level}:", level=records.group_name(group))


def _set(games: list[Result], bests: set[tuple[str, str]]) -> Child:
    """The records that these games hold."""
    held = [_(it) for name, it in _RECORDS.items() if any((name, g.id) in bests for g in games)]
    names = words.series(held)
    news = (
        _("New records: {names}.", names=names)
        if held[1:]
        else _("New record: {names}.", names=names)
    )
    return tag("div", news) if held else None


def _line(group: str, games: list[Result]) -> str:
    if group == PRACTICE:
        return ngettext(
            "{count} game, which sets no record.", "{count} games, which set no record.", len(games)
        )
    # As in the tables below, an assisted game is neither played nor won.
    wins, counted = unaided_wins(games), sum(not it.assisted for it in games)
    # Translators: both are counts of games.
    score = _("Won {wins} of {games}.", wins=numbers.whole(len(wins)), games=numbers.whole(counted))
    said = [score if counted else ""]
    if wins:
        # Translators: the best time of today.
        said.append(_("Best {time}.", time=words.seconds(min(it.ms for it in wins))))
    if len(wins) > 1 and (paces := Series.of("pace", wins).values):
        mean = words.rough_seconds(sum(it.ms for it in wins) / len(wins))
        pace = records.figure("pace", sum(paces) / len(paces))
        said.append(_("Average {time} and {pace} 3BV/s.", time=mean, pace=pace))
    if helped := len(games) - counted:
        said.append(
            ngettext(
                "{count} assisted game is not counted.",
                "{count} assisted games are not counted.",
                helped,
            )
        )
    return sentences(*said)
