"""Formats, rounds and results in words."""

from collections.abc import Sequence
from string import Formatter

from minesweeper.host.plan import UNTITLED, Plan
from minesweeper.host.tournament import Match, RaceResult, Tournament
from minesweeper.text import numbers, words
from minesweeper.text.language import N_, _, ngettext, pgettext
from minesweeper.ui.frames import Node, Tree

FORMATS = {
    # Translators: a format: separate races, with a running total of points.
    "race": N_("Single races"),
    "points": N_("Points tournament"),
    # Translators: a format: single elimination.
    "knockout": N_("Knockout"),
    # Translators: a format: everyone clears one board together.
    "coop": N_("Co-op"),
}
# By the number of matches in a knockout's stage.
# Translators: the stages of a knockout.
_STAGES = {1: N_("Final"), 2: N_("Semi-finals"), 4: N_("Quarter-finals")}
_TIE_BREAKS = {
    # Translators: a race that is run again because a match of that stage was tied.
    1: N_("Final tie-break"),
    2: N_("Semi-finals tie-break"),
    4: N_("Quarter-finals tie-break"),
}


def title(plan: Plan) -> str:
    return shown_title(plan.title)


def shown_title(stored: str) -> str:
    return _("Minesweeper") if stored == UNTITLED else stored


def stage_name(stage: Sequence[Match]) -> str:
    # Translators: a knockout's stage with 16, 32, 64 or 128 players left: "round of 16".
    return _(_STAGES.get(len(stage), N_("Last {players}")), players=2 * len(stage))


def next_round(tournament: Tournament) -> str:
    return round_name(tournament, tournament.rounds_played + 1)


def round_name(tournament: Tournament, number: int) -> str:
    """Of a round that has been played or, unless it is a knockout's, any to come."""
    plan = tournament.plan
    if plan.format == "points":
        # Translators: a round is one board that all of a room's players race on.
        return _("Round {number} of {total}", number=number, total=plan.rounds)
    if plan.format == "race":
        # Translators: a noun, as in "Race 3".
        return _("Race {number}", number=number)
    if plan.format == "coop":
        # Translators: the name of a co-op round, as in "Board 3".
        return _("Board {number}", number=number)
    stage = tournament.current_stage
    if number <= tournament.rounds_played:
        raced = (it for it in tournament.stages if any(number - 1 in match.races for match in it))
        stage = next(raced, stage)
    if not stage:
        return _("Knockout")
    if any(match.races and match.races[0] < number - 1 for match in stage):
        # Translators: a tied match of the "round of 16" (or 32, 64, 128) is raced again.
        name = _TIE_BREAKS.get(len(stage), N_("Last {players} tie-break"))
        return _(name, players=2 * len(stage))
    return stage_name(stage)


def percent(thousandths: int) -> str:
    return numbers.percent(thousandths / 1000, 1 if thousandths % 10 else 0)


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count)


def time_limit(minutes: int) -> str:
    return ngettext("{count} minute", "{count} minutes", minutes)


def result(race: RaceResult, *, in_sentence: bool = False) -> str:
    outcome = _outcome_in_sentence(race) if in_sentence else _outcome(race)
    if not race.mines:
        return outcome
    fields = {"result": outcome, "seconds": race.penalty_ms // 1000}
    if race.penalty_ms:
        return ngettext(
            "{result} ({count} mine cost {seconds} s)",
            "{result} ({count} mines cost {seconds} s)",
            race.mines,
            **fields,
        )
    return ngettext(
        "{result} ({count} life lost)", "{result} ({count} lives lost)", race.mines, **fields
    )


def _outcome(race: RaceResult) -> str:
    if race.outcome == "mine":
        # Translators: a result: the player hit a mine with "62%" of the board opened.
        return _("Mine at {percent}", percent=percent(race.progress))
    if race.outcome == "unfinished":
        # Translators: a result: the round ended with "62%" of the board opened.
        return _("Stopped at {percent}", percent=percent(race.progress))
    return short_result(race)


def _outcome_in_sentence(race: RaceResult) -> str:
    """Some languages take no capital after a colon."""
    match race.outcome:
        case "cleared":
            return short_result(race)
        case "mine":
            return pgettext("after a colon", "Mine at {percent}", percent=percent(race.progress))
        case "unfinished":
            return pgettext("after a colon", "Stopped at {percent}", percent=percent(race.progress))
        case "absent":
            return pgettext("after a colon", "No move")


def short_result(race: RaceResult) -> str:
    """For the bracket, where a name must fit beside it."""
    match race.outcome:
        case "cleared":
            return words.seconds(race.ms)
        case "mine":
            # Translators: "Mine at 62%", as short as can be.
            return _("Mine {percent}", percent=percent(race.progress))
        case "unfinished":
            return percent(race.progress)
        case "absent":
            # Translators: the player made no move, though they may have been there.
            return pgettext("race result", "No move")


def winners(names: Sequence[str]) -> str:
    if len(names) == 1:
        return _("{name} wins!", name=names[0])
    if len(names) in (2, 3):
        # Translators: {names} is two or three nicknames: "Ann and Bob".
        return _("{names} win!", names=words.all_of(names))
    return ngettext(
        "{count} player shares first place", "{count} players share first place", len(names)
    )


def with_markup(sentence: str, **fields: Node) -> list[Tree]:
    """Fill a translated sentence's fields with elements, wherever its language puts them."""
    parts: list[Tree] = []
    for text, name, _spec, _conversion in Formatter().parse(sentence):
        parts += [text, fields[name]] if name else [text]
    return parts
