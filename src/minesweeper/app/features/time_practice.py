"""Where the Time tab's buttons lead, when that depends on the player's own games."""

from functools import partial
from typing import Any

from minesweeper.analysis.time_use import NEEDLESS
from minesweeper.app.features import record_book, viewer
from minesweeper.app.features.time_rows import ShowWait
from minesweeper.app.job_client import Then
from minesweeper.app.modes.fixed import Fixed
from minesweeper.app.modes.queue_drill import QueueDrill
from minesweeper.app.session import DIALOG_LANE, Session
from minesweeper.app.storage import findings, replays
from minesweeper.app.storage.findings import Findings
from minesweeper.app.storage.table import REPLAYS, Task
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.record import Record, events_of
from minesweeper.formats import packed
from minesweeper.text import words
from minesweeper.text.language import _, sentences
from minesweeper.ui import board, widgets
from minesweeper.ui.messages import ReturnToRecords, ShowTimeUse
from minesweeper.ui.widgets import tag

_WAITING = "time practice"  # The dialog's name. Closing it calls the work off.
_GAMES_DRILLED = 3  # Looked through at each press, if the Mistakes tab has not done so.


def show_wait(session: Session, wait: ShowWait) -> Task[None]:
    if not (record := (yield from _replay(session, [wait.id]))):
        return
    arguments = packed.pack(record), wait.event, wait.subject == NEEDLESS
    _ask(session, "time_use.moment", arguments, partial(_show_moment, session, record, wait))


def _show_moment(session: Session, record: Record, wait: ShowWait, why: list[Any]) -> None:
    text, speech, marks = why[0], why[1], {int(cell): it for cell, it in why[2].items()}
    move, width = events_of(record)[wait.event], record.rules.width
    cell, time = move.y * width + move.x, words.rough_seconds(wait.ms, 2)
    waited = _("You took {time} to decide here.", time=time)
    if wait.subject == NEEDLESS or not marks:
        marks[cell] = "guess"
        waited = _("You took {time} to decide here, and guessed.", time=time)
    playback = viewer.watch(session, record, playing=False)
    playback.way_back = ReturnToRecords()
    record_book.of(session).watched = record_book.Watch(id=wait.id, control=f"show {wait.subject}")
    frame = playback.to_place(wait.event)
    frame["pointer"], frame["cursor"] = None, board.cursor(cell, width)
    viewer.show(session, playback, frame, viewer.Moment(wait.event, marks, sentences(waited, text)))
    session.context.screen.say(waited, speech)


def play_again(session: Session, ids: list[str]) -> Task[None]:
    """The board of the first of these games that has a replay, from the same first click."""
    if not (record := (yield from _replay(session, ids))):
        return
    layout, width = Playthrough.of(record).board.layout, record.rules.width
    game = Playthrough(record.rules)
    first = next(it for it in events_of(record) if game.apply(it) and game.status != "ready")
    assert layout
    session.switch(Fixed.on(session.context, layout, first.y * width + first.x))
    text = _(
        "You have played this board. Press the face to repeat it, until you need not think. "
        "It sets no record."
    )
    session.context.screen.footnote(widgets.quiet(text))
    session.context.screen.say(text)


def drill_guesses(session: Session, ids: list[str], most: int = _GAMES_DRILLED) -> Task[None]:
    """`ids` are of games with needless guesses, newest first."""
    context = session.context
    for place, name in enumerate(ids if most else ()):
        if (yield from context.storage.get(findings.PREFIX + name)) is None and (
            replay := (yield from context.storage.get(REPLAYS + name))
        ):
            then = partial(_found, session, name, ids[place + 1 :], most - 1)
            _ask(session, "mistakes.find", (str(replay),), then)
            return
    if drill := (yield from QueueDrill.first_due(context, cause="needless guess")):
        session.switch(drill)
    else:
        _say_in_tab(session, _("No drill of a needless guess is due now."))


def _found(session: Session, name: str, ids: list[str], most: int, rows: Any) -> Task[None]:
    found = Findings.of(name, rows)
    session.context.storage.put(found.key, found.dump())
    return drill_guesses(session, ids, most)


def _replay(session: Session, ids: list[str]) -> Task[Record | None]:
    for name in ids:
        if record := (yield from replays.load(session.context.storage, name)):
            return record
    _say_in_tab(session, _("That game's replay is no longer kept."))
    return None


def _say_in_tab(session: Session, text: str) -> None:
    record_book.of(session).news = text
    session.context.posted.append(ShowTimeUse())


def _ask(session: Session, work: str, arguments: tuple[object, ...], then: Then) -> None:
    def done(result: object) -> Task[None] | None:
        return then(result) if session.dialog == _WAITING else None

    def failed(why: str) -> None:
        if session.dialog == _WAITING:
            _say_in_tab(session, why)

    bar = tag("label.loading", _("Looking at your game…"), tag("progress"))
    session.open_dialog(_WAITING, _("Records"), bar)
    session.context.jobs.ask(DIALOG_LANE, work, *arguments, then=done, failed=failed)
