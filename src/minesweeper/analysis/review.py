"""A game gone over move by move: what was proved, what was luck, and what to practise."""

from collections import Counter
from collections.abc import Generator
from dataclasses import asdict, dataclass, field, replace
from math import prod
from typing import Any, Literal

from minesweeper.analysis.verdict import Judgement, judge
from minesweeper.core.board import FLAG
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.position import Position
from minesweeper.core.record import MOVES, Event, Record, events_of
from minesweeper.core.slices import finished
from minesweeper.solver.deductions import explain, simplest_safe
from minesweeper.solver.odds import odds_of
from minesweeper.solver.proofs import Deduction

JUDGEMENTS: tuple[Judgement, ...] = ("safe", "forced guess", "needless guess", "mistake")
_MOST_LESSONS = 3
_SHORTEST_HESITATION_MS = 400


@dataclass(frozen=True, slots=True)
class Opening:
    """A click or chord that opened something. `event` is its place in the record."""

    event: int
    ms: int
    x: int
    y: int
    judgement: Judgement
    risk: float = 0.0
    least_risk: float = 0.0
    fatal: bool = False
    exact: bool = True


@dataclass(frozen=True, slots=True)
class Lesson:
    """A position just before `event`, and what there was to see in it."""

    cause: Literal["mistake", "needless guess", "hesitation"]
    event: int
    ms: int
    position: Position
    deduction: Deduction | None
    pause_ms: int = 0

    @property
    def topic(self) -> str:
        if not self.deduction:
            return "choosing a guess"
        hardest = self.deduction.hardest()
        if hardest.pattern:
            return f"the {hardest.pattern} pattern"
        return {
            "one number": "reading one number",
            "chain": "a chain of numbers",
            "mine count": "counting the mines",
        }.get(hardest.kind, f"{hardest.kind} together")


@dataclass(slots=True)
class Review:
    openings: list[Opening] = field(default_factory=list)
    idle_clicks: int = 0  # They changed nothing.
    undone_flags: int = 0  # Clicks that took a mark off again.
    unused_flags: int = 0  # No chord made use of them.
    hesitations: list[Lesson] = field(default_factory=list)
    practice: list[Lesson] = field(default_factory=list)

    @property
    def guesses(self) -> list[Opening]:
        return [move for move in self.openings if move.judgement.endswith("guess")]

    @property
    def survival(self) -> float:
        """The chance of living through all of the game's guesses."""
        return prod(1 - move.risk for move in self.guesses)

    def counts(self) -> dict[Judgement, int]:
        counted = Counter(move.judgement for move in self.openings)
        return {judgement: counted[judgement] for judgement in JUDGEMENTS}

    def luck(self) -> str:
        guesses = self.guesses
        if not guesses:
            return "No luck was involved: there were no guesses."
        these = "the one guess" if len(guesses) == 1 else f"all {len(guesses)} guesses"
        fatal = guesses[-1].fatal
        if self.survival >= 0.5:
            verdict = "Unlucky" if fatal else "A little luck"
        else:
            verdict = "The odds caught up" if fatal else "Lucky"
        return f"{verdict}: the chance of surviving {these} was {self.survival:.0%}."

    def waste(self) -> str:
        return (
            f"Wasted clicks: {self.idle_clicks} changed nothing, {self.undone_flags} undid a flag, "
            f"and {self.unused_flags} set a flag that no chord used."
        )

    def summary(self) -> list[str]:
        counts = ", ".join(f"{name} {count}" for name, count in self.counts().items())
        lines = [f"Moves: {counts}.", self.luck(), self.waste()]
        for move in self.openings:
            if move.judgement != "safe":
                odds = f"{move.risk:.0%} risk, best {move.least_risk:.0%}"
                lines.append(
                    f"{move.ms / 1000:.2f} s: {move.judgement} at ({move.x}, {move.y}), {odds}."
                )
        for pause in self.hesitations:
            lines.append(
                f"{pause.ms / 1000:.2f} s: {pause.pause_ms / 1000:.1f} s spent on {pause.topic}."
            )
        lines += (
            f"Practise {lesson.topic} ({lesson.ms / 1000:.2f} s)." for lesson in self.practice
        )
        return lines

    def to_dict(self) -> dict[str, Any]:
        def plain(lesson: Lesson) -> dict[str, Any]:
            names = "cause", "ms", "pause_ms", "topic"
            return {name: getattr(lesson, name) for name in names} | {
                "position": str(lesson.position)
            }

        return {
            "moves": [{k: v for k, v in asdict(m).items() if k != "event"} for m in self.openings],
            "survival": self.survival,
            "idle_clicks": self.idle_clicks,
            "undone_flags": self.undone_flags,
            "unused_flags": self.unused_flags,
            "hesitations": [plain(lesson) for lesson in self.hesitations],
            "practice": [plain(lesson) for lesson in self.practice],
        }


def review(record: Record) -> Review:
    return finished(reviewing(record))


def reviewing(record: Record) -> Generator[float, None, Review]:
    """Yields its progress from 0 to 1 between moves."""
    events, result = events_of(record), Review()
    game = Playthrough(record.rules)
    board = game.board
    proved: set[int] = set()
    flags: set[int] = set()  # Standing, and not yet used by a chord.
    pauses, last_ms = [], 0
    for index, event in enumerate(events):
        cell = event.y * board.width + event.x
        cells = _opened_by(game, event)
        opening = None
        if cells:
            opening = _judged(game, event, index, cells, proved)
            if event.kind == "chord":
                flags.difference_update(board.around(cell))
            yield 0.9 * index / len(events)
        started = game.status != "ready"
        if not game.apply(event):
            result.idle_clicks += event.kind in MOVES and started
            continue
        if started:
            pauses.append((event.ms - last_ms, index))
        last_ms = event.ms
        if opening:
            result.openings.append(replace(opening, fatal=board.exploded))
        elif board.cells[cell] == FLAG:
            flags.add(cell)
        else:
            flags.discard(cell)
            result.undone_flags += 1
    result.unused_flags = len(flags)

    usual = sorted(pauses)[(len(pauses) - 1) // 2][0] if pauses else 0
    for pause, index in sorted(pauses, reverse=True)[:_MOST_LESSONS]:
        if pause >= max(_SHORTEST_HESITATION_MS, 2 * usual):
            result.hesitations.append(_lesson(record, "hesitation", index, pause))
            yield 0.95
    errors = [
        m for m in result.openings if m.judgement in ("mistake", "needless guess") and m.exact
    ]
    errors.sort(key=lambda move: (move.fatal, move.risk), reverse=True)
    lessons = [
        _lesson(record, "mistake" if move.judgement == "mistake" else "needless guess", move.event)
        for move in errors[:_MOST_LESSONS]
    ]
    taught = {lesson.event for lesson in lessons}
    lessons += (lesson for lesson in result.hesitations if lesson.event not in taught)
    # One of each topic first, so that the list does not say one thing three times.
    topics = [lesson.topic for lesson in lessons]
    order = sorted(range(len(lessons)), key=lambda place: topics[place] in topics[:place])
    result.practice = [lessons[place] for place in order if lessons[place].deduction][
        :_MOST_LESSONS
    ]
    return result


def _opened_by(game: Playthrough, event: Event) -> list[int]:
    if not game.contains(event.x, event.y):
        return []
    cell = event.y * game.rules.width + event.x
    if event.kind == "chord":
        return game.board.chord_targets(cell)
    return [cell] if event.kind == "open" and game.board.can_open(cell) else []


def _judged(
    game: Playthrough, event: Event, index: int, cells: list[int], proved: set[int]
) -> Opening:
    protected = game.status == "ready" and game.rules.first_click != "off"
    # What was proved safe stays so, which spares most moves a count.
    if protected or proved.issuperset(cells):
        return Opening(index, event.ms, event.x, event.y, "safe")
    odds = odds_of(game.board.position)
    proved.update(odds.safe)
    verdict = judge(odds, cells)
    y, x = divmod(verdict.cell, game.rules.width)
    risks = verdict.risk, verdict.least_risk
    return Opening(index, event.ms, x, y, verdict.judgement, *risks, exact=odds.exact)


def _lesson(
    record: Record,
    cause: Literal["mistake", "needless guess", "hesitation"],
    index: int,
    pause_ms: int = 0,
) -> Lesson:
    """The reason for what the player went on to do, if it has one; or else the easiest move."""
    game, event = Playthrough.of(record, until=index), events_of(record)[index]
    position = game.board.position
    odds = odds_of(position)
    cells = _opened_by(game, event) or [event.y * position.width + event.x]
    certain = [c for c in cells if c in odds.mines] or [c for c in cells if c in odds.safe]
    if certain and cause != "needless guess":
        deduction = explain(position, certain[0], mine=certain[0] in odds.mines)
    else:
        deduction = simplest_safe(position, odds)
    return Lesson(cause, index, event.ms, position, deduction, pause_ms)
