"""The figures of the Time tab, each with a way to practise it."""

from minesweeper.analysis.move_themes import SIMPLE
from minesweeper.analysis.time_summary import Subject, TimeSummary
from minesweeper.analysis.time_use import FORCED, NEEDLESS
from minesweeper.text import numbers, words
from minesweeper.text.language import _, ngettext, sentences
from minesweeper.text.themes import theme_name
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.messages import PlayLesson, PlayPuzzle, PlayRush
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import Child, tag


class ShowWait(Message, type="time.wait"):
    """The moment in a stored replay just before an event."""

    id: str
    event: int
    ms: int
    subject: str


class DrillGuesses(Message, type="time.drill"): ...


class PlayAgain(Message, type="time.again"): ...


def figures(summary: TimeSummary) -> list[Child]:
    heading = _("A whole board takes you {time}", time=_seconds(summary.ms))
    dearest = max((it.extra_ms for it in summary.patterns), default=0)
    patterns = [_pattern(it, dearest) for it in summary.patterns]
    return [
        tag("h3", heading),
        tag("ul.time-rows", *_parts(summary), role="list"),
        tag("h3", _("What slows you most, in seconds a board")),
        tag("ol.time-rows", *patterns, role="list")
        if patterns
        else tag("p", _("In these games no pattern took you longer than a simple move.")),
    ]


def basis(summary: TimeSummary) -> str:
    # Translators: what the figures are based on. {wins} is the number of those games won.
    games = ngettext(
        "From {count} game, {wins} won.",
        "From {count} games, {wins} won.",
        summary.games,
        wins=numbers.whole(summary.wins),
    )
    if summary.wins == summary.games:
        return games
    return sentences(games, _("A loss counts as the share of a board that it solved."))


def method() -> Node:
    lines = (
        _(
            "Moving is the pointer's last approach to each click, and the press. The rest of the "
            "time is thinking. A wasted click takes at most your usual time for a move."
        ),
        _(
            "A wait leaves out the pointer's travel, and belongs to the simplest pattern that "
            "proved the next move. A pattern costs what it took beyond your pace on simple moves "
            "in the same game, so its seconds are part of your thinking. The replay cannot tell "
            "where you were really looking."
        ),
    )
    title = tag("summary", _("How this is worked out"))
    return tag("details.explanation", title, *map(widgets.quiet, lines))


def _parts(summary: TimeSummary) -> list[Node]:
    def part(name: str, title: str, detail: str, *buttons: Child) -> Node:
        share = summary.parts[name] / (summary.ms or 1)
        # Translators: {share} is a percentage of the time that a game takes.
        detail = sentences(_("{share} of the time.", share=words.percent(share)), detail)
        return _row(title, summary.parts[name], share, detail, *buttons)

    def rush(name: str) -> Node:
        return _practise(name, _("Practise thinking fast, in a puzzle rush"), PlayRush())

    rows = []
    if summary.without_path < summary.games:
        again = _practise("moving", _("Practise moving, on a board that you know"), PlayAgain())
        rows += [
            # Translators: "Thinking" is a noun, for a part of a game's time.
            part("thinking", _("Thinking"), _("The pointer rests or wanders."), rush("thinking")),
            # Translators: "Moving" is the time spent moving the mouse, and the sentence says where
            # to.
            part("moving", _("Moving"), _("To the next cell, and clicking it."), again),
        ]
    if summary.without_path:
        # Translators: "them" is thinking and moving the mouse.
        why = ngettext(
            "{count} game has no mouse path to tell them apart, as with touch or keys.",
            "{count} games have no mouse path to tell them apart, as with touch or keys.",
            summary.without_path,
        )
        rows.append(part("unsplit", _("Thinking and moving"), why, rush("unsplit")))
    lesson = PlayLesson(lesson="clicks")
    # Translators: {clicks} is an average for each board, with a decimal, such as 4.5.
    clicks = _(
        "{clicks} a board: idle clicks, and flags undone or never chorded.",
        clicks=numbers.decimal(summary.wasted_clicks, 1),
    )
    saving = _practise("wasted", _("Practise saving clicks, in a lesson"), lesson)
    rows.append(part("wasted", _("Wasted clicks"), clicks, saving))
    title = _("Needless guesses")
    if not (needless := summary.needless):
        return [*rows, _row(title, 0, 0, _("You never guessed while a cell was safe."))]
    guesses = sentences(
        # Translators: {guesses} is an average for each board, with decimals, such as 0.25.
        _(
            "{guesses} a board, while a cell was safe.",
            guesses=numbers.decimal(summary.needless_guesses, 2),
        ),
        # Translators: "they" are the needless guesses.
        ngettext("They lost {count} game.", "They lost {count} games.", summary.needless_losses)
        if summary.needless_losses
        else "",
    )
    drills = _practise(NEEDLESS, _("Practise on your own needless guesses"), DrillGuesses())
    return [*rows, part("needless", title, guesses, _show(needless, title), drills)]


def _pattern(subject: Subject, dearest: float) -> Node:
    title = _("Forced guesses") if subject.name == FORCED else theme_name(subject.name)
    mean, longest = _seconds(subject.mean_ms), _seconds(subject.longest.ms)
    # Translators: how often a pattern came up in the player's games.
    met = ngettext("Met {count} time.", "Met {count} times.", subject.moves)
    # Translators: a wait is the time spent thinking before a move.
    waits = _("Mean wait {mean}, longest {longest}.", mean=mean, longest=longest)
    detail = sentences(met, waits if subject.moves > 1 else _("The wait was {time}.", time=mean))
    if subject.name == SIMPLE:
        title = _("Finding a simple move")
        detail = _(
            "Pauses of up to {longest} before a move that one number proved.", longest=longest
        )
    spoken = _("Practise in puzzles: {pattern}", pattern=title)
    puzzles = _practise(subject.name, spoken, PlayPuzzle(theme=subject.name))
    share = subject.extra_ms / dearest
    return _row(title, subject.extra_ms, share, detail, _show(subject, title), puzzles)


def _row(title: str, ms: float, share: float, detail: str, *buttons: Child) -> Node:
    bar = tag("svg", tag("rect", width=f"{share:.1%}", height="100%"), aria_hidden="true")
    figure = tag("strong", title), tag("b", _seconds(ms))
    return tag("li", *figure, bar, widgets.quiet(detail), widgets.buttons(*buttons))


def _practise(name: str, spoken: str, message: Message) -> Node:
    return widgets.button(
        # Translators: a verb, on a small button.
        _("Practise"),
        message,
        name=f"practise {name}",
        aria_label=spoken,
        title=spoken,
    )


def _show(subject: Subject, title: str) -> Node:
    ms, game, event = subject.longest
    message = ShowWait(id=game, event=event, ms=ms, subject=subject.name)
    spoken = _("Show the longest wait: {pattern}", pattern=title)
    return widgets.button(
        # Translators: a verb, on a small button.
        _("Show"),
        message,
        name=f"show {subject.name}",
        aria_label=spoken,
        title=spoken,
    )


def _seconds(ms: float) -> str:
    return words.rough_seconds(ms, 2)
