"""What a member sees of their attempt at an open round, from the warning to the result."""

from typing import cast

from minesweeper.core.board import EXPLODED
from minesweeper.core.playthrough import Playthrough
from minesweeper.host.clubs.open_round import OpenRound
from minesweeper.host.open_round_messages import AskToGiveUp, BeginAttempt, GiveUp
from minesweeper.host.rooms.attempt import Attempt
from minesweeper.host.views import progress_note, wording
from minesweeper.host.views.clubs import parts
from minesweeper.host.views.clubs.open_round_words import about, how_it_counts, title
from minesweeper.text import words
from minesweeper.text.language import _, sentences
from minesweeper.ui import widgets
from minesweeper.ui.frames import Panel
from minesweeper.ui.messages import ClosePanel
from minesweeper.ui.rooms import RoomFrame
from minesweeper.ui.widgets import Child, button, panel, tag


def confirm_beginning(chosen: OpenRound) -> Panel:
    warning = _(
        "You have one attempt. It begins after a countdown, and a mine ends it. "
        "The clock keeps running if you leave this page or lose your connection."
    )
    return panel(
        "attempt",
        _("Play"),
        parts.subject(title(chosen)),
        tag("p", about(chosen)),
        tag("p", warning),
        widgets.quiet(how_it_counts(daily=bool(chosen.day))),
        widgets.buttons(
            # Translators: a button that starts a member's one attempt at a board.
            button(_("Begin"), BeginAttempt(key=chosen.key)),
            button(_("Cancel"), ClosePanel()),
        ),
    )


def confirm_giving_up() -> Panel:
    return panel(
        "confirm",
        _("Give up"),
        tag("p", _("You are placed by how far you have got, and cannot try again.")),
        # Translators: a pair of buttons. "Play on" goes back to the game.
        widgets.buttons(button(_("Give up"), GiveUp()), button(_("Play on"), ClosePanel())),
    )


def screen(attempt: Attempt) -> RoomFrame:
    """What is around the board."""
    name, key = title(attempt.round), attempt.round.key
    if attempt.gone:
        gone = _("Your attempt has moved to another tab or device, or its round was deleted.")
        # Translators: a link that loads the page again.
        stack = tag("div.stack", tag("p", gone), tag("p", tag("a", _("Reload"), href=key)))
        return {"scene": "lobby", "title": name, "banner": [stack], "note": []}
    status: list[Child]
    if attempt.result:
        # Translators: the table of everyone's results.
        status = [tag("p", outcome(attempt)), tag("a", _("See the table"), href=key)]
    else:
        left = None if attempt.unsaved else tag("strong.time-left", role="timer")
        status = [tag("p", outcome(attempt) or name), left]
    playing = attempt.started and not (attempt.result or attempt.unsaved)
    give_up = button(_("Give up"), AskToGiveUp()) if playing else None
    return {
        "scene": "race",
        "title": name,
        "banner": [tag("div.status.attempt", *status)],
        "note": [progress_note.under([attempt.result]) or widgets.buttons(give_up)],
    }


def board(attempt: Attempt, now_ms: int) -> RoomFrame:
    """The board, the clocks and what to say, whenever the attempt has entered a new phase."""
    if attempt.gone:
        return {"panel": None, "status": "ready", "clock": {"ms": 0, "at": now_ms, "runs": False}}
    race, member = attempt.race, attempt.which.member
    frame = cast(RoomFrame, race.board(member, now_ms))
    frame["panel"], frame["countdown"] = None, attempt.countdown(now_ms)
    frame["timeLeft"] = {"ms": attempt.ms_left(now_ms), "at": now_ms, "runs": attempt.started}
    if not attempt.started:
        frame["say"] = str(frame["countdown"])
    elif attempt.over(now_ms):
        frame["say"] = sentences(_ending(race.games[member]), outcome(attempt))
    elif not race.moves(member):
        frame["say"], frame["cursor"] = _("Go!"), {"x": race.deal.x, "y": race.deal.y}
    return frame


def _ending(game: Playthrough) -> str:
    if game.status != "lost":
        return _("The board is clear.") if game.over else ""
    place = words.place(game.board.cells.index(EXPLODED), game.rules.width)
    return _("You hit a mine at {place}.", place=place)


def outcome(attempt: Attempt) -> str:
    """Empty until it has ended."""
    if attempt.unsaved:
        return _("Your result cannot be saved yet. The host keeps trying.")
    if not attempt.result:
        return ""
    ran_out = attempt.result.ms >= 60_000 * attempt.round.minutes
    # Translators: {result} is a time, or such as "Mine at 5%".
    result = _("Your result: {result}.", result=wording.result(attempt.result, in_sentence=True))
    return sentences(_("Time is up.") if ran_out else "", result)
