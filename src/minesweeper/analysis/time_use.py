"""Where one game's time went. docs/records.md defines each figure."""

from collections import Counter, defaultdict
from collections.abc import Generator
from typing import NamedTuple

from minesweeper.analysis.move_themes import SIMPLE, MoveThemes
from minesweeper.analysis.review import JudgedMove, Review, opened_by, reviewing
from minesweeper.analysis.series import median
from minesweeper.analysis.travel import travel_times
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.record import MOVES, Event, Record, events_of, info_of
from minesweeper.solver.puzzles.themes import THEMES

# `unsplit` is thinking and moving together, in a game with no pointer path.
PARTS = "thinking", "moving", "unsplit", "wasted", "needless"
FORCED, NEEDLESS = "best-guess", "needless"
SUBJECTS = (*THEMES, NEEDLESS)
_LONGEST_WAIT_MS = 30_000  # Past this the player has probably looked away.
_USUAL_MS, _USUAL_MEDIANS = 1000, 4  # A simple move's wait is a pause once it passes both.


class Cost(NamedTuple):
    """The moves of one theme in a game, and the longest wait before any of them."""

    moves: int
    waited_ms: int
    extra_ms: int  # Beyond the game's pace on simple moves. It may be negative.
    longest_ms: int
    longest_event: int


class TimeUse(NamedTuple):
    parts: dict[str, int]  # Milliseconds, which add up to the game's time.
    costs: dict[str, Cost]  # By theme, and for `NEEDLESS`.
    wasted_clicks: int
    lost_needlessly: bool


class _Click(NamedTuple):
    event: int
    gap_ms: int  # Since the click before.
    theme: str | None  # None if it was wasted, or if nothing is known to prove it.


def timing(record: Record) -> Generator[float | None, None, TimeUse]:
    review = yield from reviewing(record)
    clicks = yield from _clicks(record, review)
    events = events_of(record)
    travel = travel_times(events)
    simple = [it.gap_ms for it in clicks if it.theme == SIMPLE]
    click_ms = round(median(simple)) if simple else 0
    rest = "unsplit" if travel is None else "thinking"
    parts, waits, waited = Counter[str](), defaultdict[str, dict[int, int]](dict), 0
    for event, gap_ms, theme in clicks:
        moving = travel[event] if travel else 0
        if event in review.wasted:
            # Players click idly while they think, so the rest of the gap is the next move's.
            wasted = min(gap_ms, click_ms)
            parts["wasted"] += wasted
            gap_ms, moving = gap_ms - wasted, max(0, moving - wasted)
        parts["moving"] += moving
        waited += gap_ms - moving
        if theme:
            parts["needless" if theme == NEEDLESS else rest] += waited
            waits[theme][event], waited = waited, 0
    parts[rest] += (events[-1].ms if events else 0) - parts.total()
    pace = _pace(list(waits.get(SIMPLE, {}).values()))
    return TimeUse(
        {name: parts[name] for name in PARTS},
        {theme: _cost(it, pace) for theme, it in waits.items()},
        len(review.wasted),
        any(it.fatal and it.exact and it.judgement == "needless guess" for it in review.moves),
    )


def _clicks(record: Record, review: Review) -> Generator[None, None, list[_Click]]:
    """Those made while the clock ran."""
    game = Playthrough(record.rules, info=info_of(record))
    themes, judged = MoveThemes(game.board), {it.event: it for it in review.moves}
    clicks, last_ms = [], 0
    for index, event in enumerate(events_of(record)):
        if event.kind in MOVES and game.status == "playing":
            wasted = index in review.wasted
            theme = None if wasted else _theme(game, themes, event, judged.get(index))
            clicks.append(_Click(index, event.ms - last_ms, theme))
            last_ms = event.ms
            yield
        game.apply(event)
    return clicks


def _theme(
    game: Playthrough, themes: MoveThemes, event: Event, judged: JudgedMove | None
) -> str | None:
    if not judged:
        cell, layout = event.y * game.rules.width + event.x, game.board.layout
        return themes.of([cell], mine=True) if layout and layout.cells[cell] == "*" else None
    if judged.judgement == "safe":
        return themes.of(opened_by(game, event), mine=False) or "chain"
    if judged.judgement == "mistake":
        return None
    return NEEDLESS if judged.judgement == "needless guess" and judged.exact else FORCED


def _pace(waits: list[int]) -> float:
    """A mean, since other themes are judged by theirs, but one that pauses cannot drag up."""
    if not waits:
        return 0
    usual = max(_USUAL_MS, _USUAL_MEDIANS * median(waits))
    kept = [it for it in waits if it <= usual]
    return sum(kept) / len(kept)


def _cost(waits: dict[int, int], pace: float) -> Cost:
    waited = sum(min(it, _LONGEST_WAIT_MS) for it in waits.values())
    longest = max(waits, key=waits.__getitem__)
    return Cost(len(waits), waited, round(waited - pace * len(waits)), waits[longest], longest)
