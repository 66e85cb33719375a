"""How a co-op board went. The team has one result, and each player a share of it."""

from minesweeper.host.tournament import RaceResult, Round
from minesweeper.host.views import wording
from minesweeper.text import words
from minesweeper.text.language import _, ngettext, sentences


def team_result(results: Round) -> str:
    result = next((it for it in results.values() if it.outcome != "absent"), None)
    if result is None:
        return _("Nobody made a move.")
    percent = wording.percent(result.progress)
    if result.outcome == "cleared":
        return _("Cleared together in {time}!", time=words.seconds(result.ms))
    if result.outcome == "mine":
        # Translators: {percent} is how much of the board was opened, as in "62%".
        return _("The team ran out of lives at {percent}.", percent=percent)
    # Translators: {percent} is how much of the board was opened, as in "62%".
    return _("The team stopped at {percent}.", percent=percent)


def for_player(results: Round, player: int | None) -> str:
    own = None if player is None else results.get(player)
    if own is None or own.outcome == "absent":
        return team_result(results)
    opened = _("Your share of the cells opened is {percent}.", percent=wording.percent(own.share))
    return sentences(team_result(results), opened)


def by_share(results: Round) -> list[int]:
    return sorted(results, key=lambda it: (results[it].outcome == "absent", -results[it].share, it))


def share(result: RaceResult) -> str:
    if result.outcome == "absent":
        return wording.short_result(result)
    percent = wording.percent(result.share)
    if not result.mines:
        return percent
    return ngettext(
        "{percent}, {count} mine hit",
        "{percent}, {count} mines hit",
        result.mines,
        percent=percent,
    )
