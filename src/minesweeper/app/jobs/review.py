"""The review of a game, as the viewer shows it."""

from collections.abc import Generator
from typing import TypedDict

from minesweeper.analysis.review import Cause, JudgedMove, Lesson, reviewing
from minesweeper.analysis.scenes import Scene
from minesweeper.analysis.verdict import Judgement
from minesweeper.core.layout import Layout
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.record import Record
from minesweeper.text import review as wording


class ShownMove(TypedDict):
    event: int
    ms: int
    x: int
    y: int
    judgement: Judgement
    risk: float
    least_risk: float
    fatal: bool
    exact: bool
    description: str


class ShownLesson(TypedDict):
    cause: Cause
    event: int
    ms: int
    pause_ms: int
    summary: str  # Its line in the review.
    text: str
    speech: str
    marks: dict[int, str]
    scene: str  # What a drill of it shows, if there is anything to find.


class ReviewedGame(TypedDict):
    moves: list[ShownMove]
    counts: dict[Judgement, int]
    luck: str
    waste: str
    hesitations: list[ShownLesson]
    practice: list[ShownLesson]


def game(text: str) -> Generator[float, None, ReviewedGame]:
    record = Record.from_json(text)
    review = yield from reviewing(record)
    layout = Playthrough.of(record).board.layout
    practice = (_lesson(it, wording.practice_summary(it), layout) for it in review.practice)
    return {
        "moves": [_move(move) for move in review.moves],
        "counts": review.counts(),
        "luck": wording.luck(review),
        "waste": wording.waste(review),
        "hesitations": [
            _lesson(it, wording.hesitation_summary(it), None) for it in review.hesitations
        ],
        "practice": [lesson for lesson in practice if lesson["scene"]],
    }


def _move(move: JudgedMove) -> ShownMove:
    return {
        "event": move.event,
        "ms": move.ms,
        "x": move.x,
        "y": move.y,
        "judgement": move.judgement,
        "risk": move.risk,
        "least_risk": move.least_risk,
        "fatal": move.fatal,
        "exact": move.exact,
        "description": wording.describe(move),
    }


def _lesson(lesson: Lesson, summary: str, layout: Layout | None) -> ShownLesson:
    scene = layout and lesson.deduction and Scene.of(layout, lesson.position, lesson.deduction)
    why = wording.lesson_reason(lesson)
    return {
        "cause": lesson.cause,
        "event": lesson.event,
        "ms": lesson.ms,
        "pause_ms": lesson.pause_ms,
        "summary": summary,
        "text": why.text,
        "speech": why.speech,
        "marks": why.marks,
        "scene": str(scene or ""),
    }
