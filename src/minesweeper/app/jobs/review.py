"""The review of a game, as the viewer shows it."""

from collections.abc import Generator
from dataclasses import asdict
from typing import Any

from minesweeper.analysis.review import Lesson, reviewing
from minesweeper.app.reasons import Reason, reason
from minesweeper.core.record import Record
from minesweeper.solver.odds import odds_of


def game(text: str) -> Generator[float, None, dict[str, Any]]:
    review = yield from reviewing(Record.from_json(text))
    return {
        "moves": [asdict(move) for move in review.openings],
        "counts": review.counts(),
        "luck": review.luck(),
        "waste": review.waste(),
        "hesitations": [_lesson(lesson) for lesson in review.hesitations],
        "practice": [_lesson(lesson) for lesson in review.practice],
    }


def _lesson(lesson: Lesson) -> dict[str, Any]:
    nothing = "Nothing was certain here: a guess was needed."
    why = (
        reason(lesson.position, lesson.deduction)
        if lesson.deduction
        else Reason(nothing, nothing, {})
    )
    odds = odds_of(lesson.position)
    facts = {name: getattr(lesson, name) for name in ("cause", "event", "ms", "pause_ms", "topic")}
    return facts | asdict(why) | {"safe": odds.safe, "mines": odds.mines}
