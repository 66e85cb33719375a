"""Open rounds and the daily board on a club's front page, and what can be done with each."""

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sql

from minesweeper.host import open_round_messages as messages
from minesweeper.host.clubs.club import Club
from minesweeper.host.clubs.open_round import OpenRound, Results, ended
from minesweeper.host.store.clubs import open_rounds
from minesweeper.host.store.clubs.open_rounds import IS_OPEN
from minesweeper.host.tournament import finishing_order
from minesweeper.host.views import progress_note, wording
from minesweeper.host.views.clubs import parts, times
from minesweeper.host.views.clubs.open_round_words import about, title
from minesweeper.host.views.clubs.visit import Visit
from minesweeper.text import words
from minesweeper.text.language import N_, _, ngettext
from minesweeper.ui.frames import Node
from minesweeper.ui.widgets import Child, button, tag

EARLIER_PAGE = "earlier"


class Listing(NamedTuple):
    current: Sequence[tuple[OpenRound, Results]]  # Daily boards first.
    has_earlier: bool
    renewable: bool  # An import has closed today's daily board.


def load(connection: sql.Connection, club: Club, now: int) -> Listing:
    current = open_rounds.rounds(connection, club.code, IS_OPEN)
    today = open_rounds.daily(connection, club.code).round_at(now)
    if today and all(it.key != today.key for it in current):
        current.append(open_rounds.find(connection, club.code, today.key) or today)
    results = open_rounds.results(connection, club.code, open_rounds.among(current))
    current.sort(key=lambda it: not it.day)
    listed = [(it, results.get(it.key, {})) for it in current]
    renewable = bool(open_rounds.cut_short_daily(connection, club.code, now))
    return Listing(listed, open_rounds.has_closed_any(connection, club.code), renewable)


def draw(listing: Listing, visit: Visit) -> Node | None:
    if not (listing.current or listing.has_earlier or visit.organiser):
        return None
    items = [_item(it, results, visit) for it, results in listing.current]
    earlier = tag("a", _("Past rounds"), href=EARLIER_PAGE)
    organising = (
        button(_("Daily board settings"), messages.ShowDailyForm()),
        # Translators: a button that deals a new daily board in place of today's.
        button(_("Renew today's board"), messages.RenewDaily()) if listing.renewable else None,
    )
    return parts.section(
        # Translators: the heading over boards that members can play whenever they like.
        _("Play any time"),
        tag("ul.rows.open-rounds", *items) if items else tag("p", _("No round is open.")),
        progress_note.under(results.get(visit.member or 0) for _it, results in listing.current),
        parts.actions(
            *(organising if visit.organiser else ()), earlier if listing.has_earlier else None
        ),
        action=button(_("New round"), messages.ShowRoundForm()) if visit.organiser else None,
    )


def closing(it: OpenRound, now: int) -> list[Child]:
    if it.closed:
        # Translators: said of a round. {time} is a date and a time.
        sentence = N_("Closed: {time}")
    elif it.takes_attempts(now):
        # Translators: said of a round. {time} is a date and a time.
        sentence = N_("Closes: {time}")
    else:
        sentence = N_("Closed: {time}. Attempts that were under way may finish.")
    return [*wording.with_markup(_(sentence), time=times.moment(it.closes))]


def own_part(it: OpenRound, results: Results, visit: Visit) -> Node | None:
    """The visitor's result, or their way to play."""
    name = f"play-{it.key}"
    if visit.member is None:
        return None
    if visit.member not in results:
        if not it.takes_attempts(visit.now):
            return None
        ask, label = messages.AskToAttempt(key=it.key), words.labelled(_("Play"), title(it))
        # Translators: a button that leads to a member's attempt at a board.
        return tag("button.main", _("Play"), send=ask, name=name, aria_label=label)
    if (result := results[visit.member]) is None:
        go_on = messages.BeginAttempt(key=it.key)
        return tag("button.main", _("Continue"), send=go_on, name=name)
    placed = finishing_order(ended(results))
    # Translators: {result} is a time, or such as "Mine at 5%". Then a rank, as in "place 3 of 12".
    said = _(
        "Your result: {result}, place {place} of {players}.",
        result=wording.result(result, in_sentence=True),
        place=placed[visit.member],
        players=len(placed),
    )
    return tag("p", said)


def _item(it: OpenRound, results: Results, visit: Visit) -> Node:
    own, done = own_part(it, results, visit), visit.member in ended(results)
    # Translators: how many members have played a round.
    played = ngettext("{count} has played", "{count} have played", len(results))
    text = tag(
        "div",
        tag("a", tag("strong", title(it)), href=it.key),
        tag("p.quiet", parts.facts(about(it), played if results else "")),
        tag("p.quiet", *closing(it, visit.now)),
        own if done else None,
    )
    return tag("li", text, None if done else own)
