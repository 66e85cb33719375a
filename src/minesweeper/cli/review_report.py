"""What `minesweeper replay --review` prints."""

from dataclasses import asdict
from typing import Any

from minesweeper.analysis.review import Lesson, Review
from minesweeper.text.review import luck, topic_label, waste


def as_lines(review: Review) -> list[str]:
    counts = ", ".join(f"{name} {count}" for name, count in review.counts().items())
    lines = [f"Moves: {counts}.", luck(review), waste(review)]
    for move in review.moves:
        if move.judgement != "safe":
            odds = f"{move.risk:.0%} risk, best {move.least_risk:.0%}"
            lines.append(
                f"{move.ms / 1000:.2f} s: {move.judgement} at ({move.x}, {move.y}), {odds}."
            )
    for pause in review.hesitations:
        label = topic_label(pause.topic)
        lines.append(f"{pause.ms / 1000:.2f} s: {pause.pause_ms / 1000:.1f} s spent on {label}.")
    for topic in dict.fromkeys(lesson.topic for lesson in review.practice):
        times = (f"{it.ms / 1000:.2f} s" for it in review.practice if it.topic == topic)
        lines.append(f"Practise {topic_label(topic)} ({', '.join(times)}).")
    return lines


def as_fields(review: Review) -> dict[str, Any]:
    return {
        "moves": [{k: v for k, v in asdict(m).items() if k != "event"} for m in review.moves],
        "survival": review.survival,
        "idle_clicks": review.idle_clicks,
        "undone_flags": review.undone_flags,
        "unused_flags": review.unused_flags,
        "hesitations": [_lesson(lesson) for lesson in review.hesitations],
        "practice": [_lesson(lesson) for lesson in review.practice],
    }


def _lesson(lesson: Lesson) -> dict[str, Any]:
    return {
        "cause": lesson.cause,
        "ms": lesson.ms,
        "pause_ms": lesson.pause_ms,
        "topic": topic_label(lesson.topic),  # The English labels are public, and a test pins them.
        "position": str(lesson.position),
    }
