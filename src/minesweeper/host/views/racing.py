"""The screens during a round: the line above a racer's board, and what watchers see."""

from minesweeper.host import messages
from minesweeper.host.rooms.coop import Coop
from minesweeper.host.rooms.race import Race
from minesweeper.host.rooms.room import Room
from minesweeper.host.rooms.visitor import Visitor
from minesweeper.host.views import bars, bracket, coop, wording
from minesweeper.text.language import N_, _, ngettext
from minesweeper.ui import widgets
from minesweeper.ui.frames import Clock, Node
from minesweeper.ui.widgets import Child, button, tag

_UNSAVED = N_("The results cannot be saved yet. The server keeps trying.")


def banner(room: Room, race: Race, visitor: Visitor, player: int) -> Node:
    # The shell counts the time down, from what `time_left` says.
    left = tag("strong.time-left", role="timer") if not race.has_ended(room.now_ms()) else None
    return tag("div.status", tag("p", _status(room, race, player)), left, _controls(visitor))


def time_left(room: Room, race: Race, now: int) -> Clock:
    ms = max(0, race.end_ms - now) if race.games else 60_000 * room.plan.minutes
    return {"ms": ms, "at": now, "runs": bool(race.games) and not room.clock.paused}


def heading(room: Room) -> list[Child]:
    name = wording.next_round(room.tournament)
    return [
        widgets.error(_(_UNSAVED) if room.unsaved else ""),
        tag("p.news", _paused(room)) if room.clock.paused and not room.countdown else None,
        tag("div.clock-line", tag("h3", name), tag("strong", name="left")),
    ]


def watched(room: Room, race: Race, visitor: Visitor) -> list[Child]:
    """What is under the banner for someone who is not racing."""
    return [
        *heading(room),
        coop.beside_board(room, race) if isinstance(race, Coop) else bars.everyone(room, race),
        widgets.quiet(bracket.byes_sentence(room)),
        widgets.buttons(_controls(visitor)),
    ]


def _paused(room: Room) -> str:
    return ngettext(
        "The server was away, so the clock is stopped. "
        "The round goes on when players are back, or {count} second after the first of them.",
        "The server was away, so the clock is stopped. "
        "The round goes on when players are back, or {count} seconds after the first of them.",
        round(room.limits.return_seconds),
    )


def _status(room: Room, race: Race, player: int) -> str:
    game = race.games.get(player)
    if game in room.saving:
        return _(_UNSAVED) if room.unsaved else _("Saving…")
    if isinstance(race, Coop) and race.game.over and not room.unsaved:
        return coop.status(race)
    if race.has_ended(room.now_ms()):
        return _(_UNSAVED) if room.unsaved else _("The round is over.")
    if game and game.status == "won":
        return _("Cleared! Waiting for the others.")
    if game and game.status == "lost":
        out = _("Out of lives. Waiting for the others.")
        # Translators: the player has hit a mine, and is out of this round.
        return out if game.board.forgiven else _("A mine. Waiting for the others.")
    if room.clock.paused and not room.countdown:
        return _paused(room)
    return wording.next_round(room.tournament)


def _controls(visitor: Visitor) -> Node | None:
    if not visitor.organiser:
        return None
    return tag(
        "div.organiser-controls",
        button(_("Organise"), messages.ShowOrganising()),
        button(_("End the round"), messages.AskToEndRound()),
    )
