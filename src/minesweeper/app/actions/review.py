"""The Review panel, and the drills that it offers."""

from functools import partial
from typing import Any

from minesweeper.analysis.metrics import measure
from minesweeper.app import ui, words
from minesweeper.app.actions import practice, viewer
from minesweeper.app.page import Page
from minesweeper.app.playback import Playback
from minesweeper.app.ui import Message, tag
from minesweeper.core.record import Record

_COUNTS = {
    "safe": "Proven safe",
    "forced guess": "Forced guesses",
    "needless guess": "Needless guesses",
    "mistake": "Mistakes",
}
_MOST_LISTED = 30


def on_show(page: Page, message: Message) -> None:
    playback = page.playback
    if not playback:
        return
    review = playback.review
    playback.playing_at = None
    playback.awaited = not review
    viewer.show(page, {})
    if not review:
        bar = tag("progress", name="progress", value=playback.progress)
        page.panel(
            "Review",
            tag("p", _headline(playback.record)),
            tag("label", "Reviewing ", bar),
            wide=True,
        )
        return
    risky = [move for move in review["moves"] if move["judgement"] != "safe"]
    moments = (
        _item(
            move["ms"],
            viewer.describe(move) + " It lost the game." * move["fatal"],
            "Show",
            event=move["event"],
        )
        for move in risky[-_MOST_LISTED:]
    )
    pauses = (
        _item(
            pause["ms"],
            f"{pause['pause_ms'] / 1000:.1f} s on {pause['topic']}.",
            "Show",
            event=pause["event"],
        )
        for pause in review["hesitations"]
    )
    drills = (
        _item(
            lesson["ms"],
            f"{lesson['topic'].capitalize()}, after a {lesson['cause']}.",
            "Drill",
            event=lesson["event"],
        )
        for lesson in review["practice"]
    )
    counts = (
        tag(f"li.{name.split()[0]}", tag("strong", str(review["counts"][name])), f" {label}")
        for name, label in _COUNTS.items()
    )
    page.panel(
        "Review",
        tag("p", _headline(playback.record)),
        tag("ul.counts", *counts),
        tag("p", review["luck"]),
        tag("p", review["waste"]),
        *_section("Guesses and mistakes", list(moments)),
        *_section("Longest hesitations", list(pauses)),
        *(
            _section("Most worth practising", list(drills))
            or [tag("p", "Nothing to practise here.")]
        ),
        wide=True,
    )


def _headline(record: Record) -> str:
    figures = measure(record)
    outcome = "Won in" if figures.won else "Ended after"
    solved = figures.bbbv if figures.won else f"{figures.solved_bbbv} of {figures.bbbv}"
    level = words.level_name(record.rules.level)
    line = f"{level}. {outcome} {words.seconds(figures.ms)}, 3BV {solved}"
    if figures.bbbv_per_second:
        line += f", {figures.bbbv_per_second:.2f} 3BV/s"
    return f"{line}, {figures.left} left, {figures.right} right and {figures.double} double clicks."


def _section(title: str, items: list[ui.Node]) -> list[ui.Node]:
    return [tag("h3", title), tag("ul.moments", *items)] if items else []


def _item(ms: int, text: str, label: str, event: int) -> ui.Node:
    time = f"{ms / 1000:.1f} s"
    send = {"type": "review.drill" if label == "Drill" else "review.moment", "event": event}
    button = tag("button", label, send=send, aria_label=f"{label} {time}")
    return tag("li", tag("span.time", time), tag("span", text), button)


def _lesson(playback: Playback, event: int, *groups: str) -> dict[str, Any] | None:
    lessons = (lesson for group in groups for lesson in (playback.review or {}).get(group, ()))
    return next((lesson for lesson in lessons if lesson["event"] == event), None)


def on_moment(page: Page, message: Message) -> None:
    """Show the board as it was just before a move, with what there was to see."""
    playback, event = page.playback, message["event"]
    if not (playback and playback.review):
        return
    viewer.show(page, playback.to_place(event) | {"panel": None})
    marks, texts, speech = {}, [], []
    if move := _lesson(playback, event, "moves"):
        cell = move["y"] * playback.record.rules.width + move["x"]
        if move["judgement"] != "safe":
            marks[str(cell)] = "guess"
            texts.append(viewer.describe(move))
            speech.append(f"{texts[0]} At {words.place(cell, playback.record.rules.width)}.")
    if lesson := _lesson(playback, event, "practice", "hesitations"):
        marks |= lesson["marks"]
        texts.append(lesson["text"])
        speech.append(lesson["speech"])
    page.frame["marks"] = marks
    page.frame["values"]["caption"] = " ".join(texts)
    page.say(" ".join(speech))


def on_drill(page: Page, message: Message) -> None:
    playback = page.playback
    if playback and (lesson := _lesson(playback, message["event"], "practice")):
        task = f"Drill: {lesson['topic']}. Open a cell, or flag one, that you can prove."
        practice.play_on(page, playback.record, lesson["event"], task)
        clues = (cell for cell, mark in lesson["marks"].items() if len(mark) == 1)
        page.frame["marks"] = dict.fromkeys(clues, "clue")
        before = bytes(page.game.board.cells)
        page.watchers["drill"] = partial(_answered, page, lesson, before)


def _answered(page: Page, lesson: dict[str, Any], before: bytes) -> None:
    game = page.game
    if game.over:
        return
    _, kind, x, y, _ = game.events[-1]
    cell = y * game.rules.width + x
    near = game.board.around(cell) if kind == "chord" else (cell,)
    changed = {other for other in near if before[other] != game.board.cells[other]}
    if kind in ("flag", "mark") and game.board.can_open(cell):
        return
    right = changed <= set(lesson["mines" if kind in ("flag", "mark") else "safe"])
    found = any(lesson["marks"].get(str(other)) in ("safe", "mine") for other in changed)
    if not right:
        verdict = "That could not be proved. Here is what could:"
    else:
        verdict = "Right." if found else "That works too. The game's moment was this:"
    page.frame["marks"] = lesson["marks"]
    page.note(tag("p", tag("strong", verdict), " ", lesson["text"]))
    page.say(f"{verdict} {lesson['speech']}")
    page.watchers["drill"] = partial(_clear, page)


def _clear(page: Page) -> None:
    del page.watchers["drill"]
    page.frame["marks"] = {}
    page.note()
