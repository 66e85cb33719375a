"""The top of the screen for anyone not racing: what has happened, and what they can do next."""

from minesweeper.host import messages
from minesweeper.host.names import NICKNAME_LENGTH
from minesweeper.host.rooms.joining import event_ended, join_refusal
from minesweeper.host.rooms.room import Room
from minesweeper.host.rooms.visitor import Visitor
from minesweeper.host.views import club_event, personal_links, plan_words, upcoming, wording
from minesweeper.host.views.outcomes import Outcomes
from minesweeper.host.views.wording import with_markup
from minesweeper.text.language import _, current, explained
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.widgets import Child, tag


def banner(room: Room, visitor: Visitor, outcomes: Outcomes) -> Node:
    return tag(
        "div.stack", header(room), club_event.heading(room), *_next_step(room, visitor, outcomes)
    )


def header(room: Room) -> Node:
    plan = room.plan
    about = (
        _(wording.FORMATS[plan.format]),
        *plan_words.about(
            plan, len(room.rounds), racing=bool(room.race), over=room.tournament.over
        ),
        wording.time_limit(plan.minutes),
    )
    return tag("header", tag("h2", wording.title(plan)), widgets.quiet(" · ".join(about)))


def _next_step(room: Room, visitor: Visitor, outcomes: Outcomes) -> list[Child]:
    player, over = visitor.player, room.tournament.over
    parts: list[Child] = [outcomes.winners, personal_links.lost_place(visitor)]
    if room.interrupted:
        restarted = _("The server was restarted, so the last round is to be run again.")
        parts.append(tag("p.news", restarted))
    if room.called_off:
        parts.append(tag("p.news", _("The organiser called the round off, so it does not count.")))
    if not room.race:
        parts += [tag("p", text) for text in outcomes.of(player)]
    if room.listing and room.listing.cancelled:
        return [*parts, tag("p.news", explained(event_ended(room)))]
    parts.append(club_event.as_guest(room, visitor))
    if player is None and not visitor.projector and not over:
        refusal = join_refusal(room)
        way_in = club_event.way_in(room, visitor, _join_form(visitor))
        if not refusal:
            parts.append(way_in)
        elif not visitor.organiser:
            parts.append(tag("p", explained(refusal)))
        elif room.joining_closed:
            # Translators: no new players are taken.
            parts.append(tag("p", _("Joining is closed.")))
    if player is not None and not over:
        you = _who_and_when(room, visitor, player)
        parts.append(personal_links.with_button(you) if visitor.player_secret else you)
    if room.race or over:
        return parts
    coming = wording.next_round(room.tournament)
    if visitor.organiser:
        # Translators: a verb, on a button. {round} is a name such as "Round 2 of 3" or "Final".
        label = _("Start: {round}", round=coming) if room.rounds else _("Start")
        parts.append(tag("button.main", label, send=messages.StartRound()))
    elif room.rounds:
        # Translators: {round} is a name such as "Round 2 of 3" or "Final".
        parts.append(tag("p", _("Next: {round}", round=coming)))
    return parts


def _who_and_when(room: Room, visitor: Visitor, player: int) -> Node:
    name = tag("strong", room.players[player].name)
    after, still_in = [], True
    if room.tournament.stages:
        after.append(upcoming.in_knockout(room, player))
        still_in = bool(after[0])
    elif room.race:
        after.append(upcoming.for_late_joiner(room))
    if still_in and not (room.race or visitor.organiser):
        after.append(_("The organiser starts each round."))
    # Translators: {name} is the nickname under which they play.
    you = with_markup(_("You are {name}."), name=name)
    return tag("p", *you, *(current.get().space + text for text in after if text))


def _join_form(visitor: Visitor) -> Node:
    box = tag(
        "input", name="name", maxlength=NICKNAME_LENGTH, required=True, autocomplete="nickname"
    )
    label = _("Nickname, if you are playing too") if visitor.organiser else _("Nickname")
    # Translators: a button: become a player in this room.
    join = widgets.field(label, box), tag("button", _("Join"))
    return tag("form.across", *join, send=messages.Join())
