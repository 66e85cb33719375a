"""Every kind of row that a backup holds, and which of two copies is kept.

The copy of higher rank is kept, and of equal ranks the greater text. That is a total order, so
copies can be merged in any order and any number of times. A new kind of row is a line in `KINDS`.
"""

import re
from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from minesweeper.analysis.results import Result
from minesweeper.app.goals import GOALS
from minesweeper.app.storage import (
    attempts,
    course,
    drawings,
    drills,
    findings,
    names,
    puzzles,
    replays,
    results,
    runs,
    seen_files,
    settings,
    timings,
    unfinished,
)
from minesweeper.app.storage.attempts import Attempt
from minesweeper.app.storage.runs import Run
from minesweeper.app.storage.table import ASIDE, DERIVED, REPLAYS, TOLD
from minesweeper.core.errors import FormatError, NewerFormatError, quoted
from minesweeper.formats.packed import PACKED
from minesweeper.text import dates, words
from minesweeper.text.language import _

T = TypeVar("T")
# Never exported or imported.
LOCAL = DERIVED, TOLD, replays.SPACE, drawings.SHOWN, seen_files.PREFIX
_PACKED = re.compile(r"[A-Za-z0-9_-]+")


class Kind(NamedTuple, Generic[T]):
    load: Callable[[Any], T]  # Raises `FormatError`.
    keys: Callable[[T], list[str]] | None  # Where it may be stored, if its contents say so.
    rank: Callable[[T], Any] | None  # None where `Merge` keeps more than one copy.
    replaced: Callable[[T, T], str] | None = None  # What to say when the second replaces the first.


def _text(text: object) -> str:
    if not isinstance(text, str):
        raise FormatError("Data that was set aside is damaged.")
    return text


def _packed(text: object) -> str:
    """Unpacking every replay would take minutes. A damaged one is set aside when it is opened."""
    if not (isinstance(text, str) and _PACKED.fullmatch(text)):
        raise PACKED.error()
    return text


def _result_replaced(old: Result, new: Result) -> str:
    if results.standing(old) == results.standing(new):
        return ""
    day = dates.iso_date(attempts.day_of(min(new.ended, 10**14)))
    fields = {"level": words.level_name(new.level), "day": day}
    if new.outcome != "won":
        # Translators: {day} is a date. Two devices had copies of the same game.
        return _("A game of {day} ({level}) now counts as the copy that went further.", **fields)
    fields["time"] = words.seconds(new.ms)
    if old.outcome == "won":
        return _("A win of {day} ({level}) was replaced by a better one in {time}.", **fields)
    return _("A game of {day} ({level}) that was not won now counts as a win in {time}.", **fields)


def _attempt_replaced(old: Attempt, new: Attempt) -> str:
    fields = {"level": words.level_name(new.level), "day": dates.iso_date(new.day)}
    if old.id == new.id:
        return _("The daily board of {day} ({level}) now shows how it ended elsewhere.", **fields)
    return _("The daily board of {day} ({level}) now shows an earlier attempt.", **fields)


def _run_replaced(old: Run, new: Run) -> str:
    fields = {"goal": _(GOALS[old.goal].name), "grade": old.grade}
    if old.id != new.id:
        # Translators: {goal} is a challenge's name, to put in quotes, and {grade} a number.
        later = _("Your run of {goal} {grade} was replaced by a later run.", **fields)
        return "" if old.over else later
    if new.over:
        # Translators: {goal} is a challenge's name, to put in quotes, and {grade} a number.
        return _("Your run of {goal} {grade} now stands as it ended elsewhere.", **fields)
    # Translators: {goal} is a challenge's name, to put in quotes, and {grade} a number.
    return _("Your run of {goal} {grade} was replaced by the copy that went further.", **fields)


def _cleared_replaced(old: Run, new: Run) -> str:
    fields = {"goal": _(GOALS[new.goal].name), "grade": new.grade, "time": words.minutes(new.ms)}
    # Translators: {goal} is a challenge's name, to put in quotes, and {grade} a number.
    return _("Your time for {goal} {grade} is now {time}.", **fields)


KINDS: dict[str, Kind[Any]] = {
    results.PREFIX: Kind(Result.from_json, results.keys, results.rank, _result_replaced),
    REPLAYS: Kind(_packed, None, replays.standing),
    unfinished.PREFIX: Kind(unfinished.load, unfinished.keys, None),
    attempts.PREFIX: Kind(Attempt.load, lambda it: [it.key], attempts.rank, _attempt_replaced),
    course.PREFIX: Kind(course.load, lambda it: [it.key], lambda it: it.stage),
    runs.LATEST: Kind(Run.load, lambda it: it.keys, runs.rank, _run_replaced),
    runs.CLEARED: Kind(Run.load, lambda it: it.keys, lambda it: -it.ms, _cleared_replaced),
    findings.PREFIX: Kind(findings.Findings.load, lambda it: [it.key], findings.rank),
    timings.PREFIX: Kind(timings.load, lambda it: [it.key], timings.rank),
    drills.PREFIX: Kind(drills.Queued.load, lambda it: [it.key], drills.rank),
    settings.PREFIX: Kind(settings.load, lambda it: [it.key], lambda it: it.date),
    puzzles.TRIES: Kind(puzzles.Try.load, lambda it: [it.key], lambda it: it.puzzles),
    puzzles.RUSHES: Kind(puzzles.Rush.load, lambda it: [it.key], lambda it: (it.score, it.ms)),
    drawings.PREFIX: Kind(drawings.load, lambda it: [it.key], lambda it: it.date),
    names.PREFIX: Kind(names.load, lambda it: [it.key], lambda it: it.date),
    ASIDE: Kind(_text, None, None),
}


def prefix_of(key: str) -> str:
    return key.partition("/")[0] + "/"


def load(key: str, text: object) -> Any:
    """A row's value. A kind that is not known here is taken to be a later release's."""
    kind = KINDS.get(prefix_of(key))
    if not kind and isinstance(text, str):
        raise NewerFormatError("The entry {key} comes from a newer version.", key=quoted(key))
    if kind:
        value = kind.load(text)
        if not kind.keys or key in kind.keys(value):
            return value
    raise FormatError("The entry {key} is damaged.", key=quoted(key))


def check(key: str, text: object) -> None:
    """Refuse a damaged row. A later release's passes."""
    try:
        load(key, text)
    except NewerFormatError:
        return
