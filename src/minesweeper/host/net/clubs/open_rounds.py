"""What answers the messages about open rounds and the daily board, other than play."""

from collections.abc import Callable
from typing import Any

from minesweeper.core.errors import MinesweeperError
from minesweeper.host import open_round_messages as messages
from minesweeper.host.clubs.open_round import OpenRound, Results
from minesweeper.host.errors import HostError
from minesweeper.host.limits import Limits
from minesweeper.host.rooms.attempt import secret_deal
from minesweeper.host.store.clubs import attempts, clubs, open_rounds
from minesweeper.host.store.clubs.attempts import AttemptId
from minesweeper.host.store.database import Store
from minesweeper.host.views.clubs import attempt
from minesweeper.host.views.clubs import open_round_forms as forms
from minesweeper.host.views.clubs.visit import Visit
from minesweeper.text.language import _
from minesweeper.ui.protocol import Message
from minesweeper.ui.rooms import RoomFrame


def begin(store: Store, visit: Visit, key: str, process: str) -> AttemptId:
    """Use up the visitor's attempt, unless they have begun it already."""
    chosen, member = _playable(store, visit, key)
    which = AttemptId(visit.club.code, key, member)
    with store.transaction() as connection:
        dealt = open_rounds.deal(connection, which.club, key)
    attempts.begin(store, which, process, chosen, dealt or _deal(chosen.level))
    return which


def _playable(store: Store, visit: Visit, key: str) -> tuple[OpenRound, int]:
    if visit.member is None:
        raise HostError("Only the club's members can play.")
    chosen, results = _find(store, visit, key)
    if results.get(visit.member):
        raise HostError("You have had your attempt at this board.")
    if visit.member not in results and not chosen.takes_attempts(visit.now):
        raise open_rounds.has_closed()
    return chosen, visit.member


def _find(store: Store, visit: Visit, key: str) -> tuple[OpenRound, Results]:
    code, found = visit.club.code, None
    with store.transaction() as connection:
        if key.isascii() and key.isprintable():
            found = open_rounds.find_or_today(connection, code, key, visit.now)
        if found is None:
            raise HostError("That round is no longer open.")
        return found, open_rounds.results(connection, code, open_rounds.among([found])).get(key, {})


def _deal(level: str) -> str:
    try:
        return secret_deal(level)
    except HostError:
        raise
    except MinesweeperError as error:
        raise HostError("{cause}", cause=error) from None


def _ask(store: Store, limits: Limits, visit: Visit, message: messages.AskToAttempt) -> RoomFrame:
    return {"panel": attempt.confirm_beginning(_playable(store, visit, message.key)[0])}


def _form(store: Store, limits: Limits, visit: Visit, message: messages.ShowRoundForm) -> RoomFrame:
    return {"panel": forms.round_form(message.zone, visit.now)}


def _add(store: Store, limits: Limits, visit: Visit, message: messages.AddRound) -> RoomFrame:
    new = forms.read_round(message, visit.now)
    open_rounds.add(store, visit.club.code, new, _deal(new.level))
    return {"panel": None, "say": _("Saved.")}


def _close(store: Store, limits: Limits, visit: Visit, message: messages.CloseRound) -> RoomFrame:
    chosen, _results = _own_round(store, visit, message.key)
    if not message.confirmed:
        return {"panel": forms.confirm_closing(chosen)}
    open_rounds.close_early(store, visit.club.code, chosen.key, visit.now)
    return {"panel": None, "say": _("This round has closed.")}


def _delete(store: Store, limits: Limits, visit: Visit, message: messages.DeleteRound) -> RoomFrame:
    chosen, results = _own_round(store, visit, message.key)
    if not message.confirmed:
        return {"panel": forms.confirm_deleting(chosen, len(results))}
    open_rounds.delete(store, visit.club.code, chosen.key)
    return {"panel": None, "open": "./"}


def _own_round(store: Store, visit: Visit, key: str) -> tuple[OpenRound, Results]:
    chosen, results = _find(store, visit, key)
    if chosen.day:
        raise HostError("A daily board closes by itself, and cannot be deleted.")
    return chosen, results


def _daily_form(
    store: Store, limits: Limits, visit: Visit, message: messages.ShowDailyForm
) -> RoomFrame:
    with store.transaction() as connection:
        present = open_rounds.daily(connection, visit.club.code)
    return {"panel": forms.daily_form(present, message.zone)}


def _daily(store: Store, limits: Limits, visit: Visit, message: messages.ChooseDaily) -> RoomFrame:
    chosen = forms.read_daily(message.values or {})
    with clubs.change(store, visit.club.code) as connection:
        open_rounds.set_daily(connection, visit.club.code, chosen)
    return {"panel": None, "say": _("Saved.")}


def _renew(store: Store, limits: Limits, visit: Visit, message: messages.RenewDaily) -> RoomFrame:
    if not message.confirmed:
        return {"panel": forms.confirm_renewing()}
    open_rounds.renew_daily(store, visit.club.code, visit.now)
    return {"panel": None, "say": _("Saved.")}


HANDLERS: dict[type[Message], Callable[[Store, Limits, Visit, Any], RoomFrame]] = {
    messages.AskToAttempt: _ask,
    messages.ShowRoundForm: _form,
    messages.AddRound: _add,
    messages.CloseRound: _close,
    messages.DeleteRound: _delete,
    messages.ShowDailyForm: _daily_form,
    messages.ChooseDaily: _daily,
    messages.RenewDaily: _renew,
}
