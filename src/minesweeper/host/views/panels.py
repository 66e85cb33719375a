"""A room's dialogs."""

from minesweeper.host.messages import EndRound, ShowReplays
from minesweeper.host.rooms.race import Race
from minesweeper.host.rooms.room import Room
from minesweeper.host.views import replay_list
from minesweeper.text.language import _
from minesweeper.ui import widgets
from minesweeper.ui.frames import Panel
from minesweeper.ui.messages import ClosePanel
from minesweeper.ui.widgets import button, panel, tag


def replays(room: Room, number: int) -> Panel:
    rounds = replay_list.round_names(room)
    chooser = widgets.select(rounds, number, name="round", send=ShowReplays())
    games = replay_list.replays(room, number)
    tab = widgets.quiet(_("A replay opens in a new tab."))
    choice = tag("div.stack", widgets.field(_("Round"), chooser), tab)
    return panel("replays", _("Replays"), choice, *games, wide=True)


def confirm_end(room: Room, race: Race | None, *, call_off: bool) -> Panel | None:
    """Nothing once that race is over, so that the dialog cannot end a later one.

    If it has said that the round will not count, as `call_off` tells, that holds while it is open.
    """
    if race is None or room.race is not race or race.has_ended(room.now_ms()):
        return None
    if not call_off:
        outcome = _("Whoever is still playing is placed by how far they have got.")
    elif not race.untouched:
        outcome = _("Play has begun since you asked. If you end it here, it will not count.")
    elif race.games:
        outcome = _("Nobody has moved yet, so it will not count.")
    else:
        outcome = _("It has not started, so it will not count.")
    return panel(
        "confirm",
        _("End the round"),
        tag("p", outcome),
        widgets.buttons(
            # Translators: "it" is the round.
            button(_("End it"), EndRound(call_off=call_off)),
            button(_("Cancel"), ClosePanel()),
        ),
    )
