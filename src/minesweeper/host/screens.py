"""What a room looks like to each visitor. Forms go in the banner, which seldom changes."""

from functools import cached_property

from minesweeper.app import ui, words
from minesweeper.app.ui import Child, Node, tag
from minesweeper.app.view import Frame
from minesweeper.host import bars, invitation, tables
from minesweeper.host.room import Room, now_ms
from minesweeper.host.tournament import FORMATS, finishing_order
from minesweeper.host.visitor import Visitor, encode

NAME_LENGTH = 20
_UNSAVED = "The results cannot be saved yet. The host keeps trying."


class Shared:
    """The parts that are the same for all, built once for each redraw."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._notes: dict[object, str] = {}

    def note(self, visitor: Visitor) -> str:
        """What is under the banner for someone who is not racing, as JSON."""
        kind = visitor.projector, bool(visitor.key), visitor.link, bool(visitor.qr)
        if kind not in self._notes:
            self._notes[kind] = encode([tag("div.stack", *self._body(visitor))])
        return self._notes[kind]

    def _body(self, visitor: Visitor) -> list[Child]:
        room = self._room
        if room.race:
            title = tag("h3", room.tournament.next_round), tag("strong", name="left")
            trouble = ui.error(_UNSAVED if room.unsaved else "")
            return [trouble, tag("div.clock-line", *title), self.race, ui.buttons(_stop(visitor))]
        invited = not room.why_closed and (visitor.projector or not room.rounds)
        invite = invitation.card(room.code, visitor.link, visitor.qr) if invited else None
        return [tag("div.columns", invite, *self.state), _links(room, visitor)]

    @cached_property
    def places(self) -> dict[int, int]:
        return finishing_order(self._room.rounds[-1])

    @cached_property
    def race(self) -> Node | None:
        return bars.everyone(self._room, self._room.race) if self._room.race else None

    @cached_property
    def winners(self) -> str:
        room = self._room
        if not room.tournament.over:
            return ""
        names = [room.players[s.player].name for s in room.tournament.standings() if s.place == 1]
        if len(names) > 3:
            return f"{len(names)} players share first place"
        return f"{' and '.join(names)} {'wins' if len(names) == 1 else 'win'}!"

    @cached_property
    def state(self) -> list[Node]:
        room = self._room
        if not room.rounds:
            return [tables.roll(room)]
        if room.plan.format == "knockout":
            return [tables.bracket(room)]
        last = tables.section("Last round", tables.results(room, len(room.rounds)))
        return [tables.standings(room), last]


def screen(room: Room, visitor: Visitor, shared: Shared) -> Frame:
    race, player = room.race, visitor.player
    if race and player is not None and player in race.heat_of:
        game = race.games.get(player)
        line = f"{room.tournament.next_round} · {words.count(room.plan.minutes, 'minute')}"
        if game and now_ms() >= race.end_ms:
            line = _UNSAVED if room.unsaved else "The round is over."
        elif game and game.over:
            line = f"{'Cleared!' if game.status == 'won' else 'A mine.'} Waiting for the others."
        banner = tag("div.status", tag("p", line), _stop(visitor))
        note = encode([bars.beside_board(race, player)])
        return {"scene": "race", "banner": [banner], "note": note}
    plan = room.plan
    about = FORMATS[plan.format], words.level_name(plan.level), words.count(plan.minutes, "minute")
    head = tag("header", tag("h2", plan.title), tag("p.quiet", " · ".join(about)))
    return {
        "scene": "projector" if visitor.projector else "lobby",
        "title": plan.title,
        "banner": [tag("div.stack", head, *_next_step(room, visitor, shared))],
        "note": shared.note(visitor),
    }


def _stop(visitor: Visitor) -> Node | None:
    return ui.button("End the round", "room.confirm") if visitor.key else None


def verdict(room: Room, player: int | None, shared: Shared) -> str:
    """How the last round went for a player."""
    results = room.rounds[-1]
    if player is None or player not in results:
        return ""
    outcome = tables.outcome(results[player])
    if room.plan.format != "knockout":
        return f"Your result: {outcome}, place {shared.places[player]} of {len(results)}."
    matches = (match for stage in room.tournament.stages for match in stage)
    last = len(room.rounds) - 1
    winner = next(m.winner for m in matches if player in m.sides and last in m.races)
    won = "You won the final" if room.tournament.over else "You go through"
    fate = "A tie, so you race again" if winner is None else won if winner == player else ""
    return f"Your result: {outcome}. {fate or 'You are out'}."


def _next_step(room: Room, visitor: Visitor, shared: Shared) -> list[Child]:
    parts: list[Child] = []
    name = room.tournament.next_round
    if shared.winners:
        parts.append(tag("p.champion", shared.winners))
    if room.interrupted:
        parts.append(tag("p.news", "The host was restarted, so the last round is to be run again."))
    if room.rounds and not room.race and (last := verdict(room, visitor.player, shared)):
        parts.append(tag("p", last))
    if visitor.player is None and not visitor.projector and not room.tournament.over:
        parts.append(tag("p", room.why_closed) if room.why_closed else _join_form(visitor))
    if room.race or room.tournament.over:
        return parts
    if visitor.player is not None:
        racing = not room.rounds or any(visitor.player in heat for heat in room.tournament.heats)
        you = tag("strong", room.players[visitor.player].name)
        waiting = "" if visitor.key else " The organiser starts each round."
        if racing:
            parts.append(tag("p", "You are ", you, f".{waiting}"))
    if visitor.key:
        label = f"Start: {name}" if room.rounds else "Start"
        parts.append(tag("button.main", label, send={"type": "room.start"}))
    elif room.rounds:
        parts.append(tag("p", f"Next: {name}"))
    return parts


def _join_form(visitor: Visitor) -> Node:
    box = tag("input", name="name", maxlength=NAME_LENGTH, required=True, autocomplete="nickname")
    label = "Nickname, if you are playing too" if visitor.key else "Nickname"
    join = ui.field(label, box), tag("button", "Join")
    return tag("form.across", *join, send={"type": "room.join"})


def _links(room: Room, visitor: Visitor) -> Node | None:
    if visitor.projector:
        return None
    return tag(
        "div.buttons.links",
        ui.button("Replays", "room.replays") if room.rounds else None,
        tag("a", "Results (CSV)", href="results.csv", download=True) if room.rounds else None,
        ui.button("Organise", "room.organise") if visitor.key else None,
        tag("a", "Projector view", href="watch", target="_blank"),
        tag("a", "New room", href="../") if room.tournament.over else None,
        tag("a", "Play alone", href="../../", target="_blank"),
    )


def panel(title: str, *body: Child, wide: bool = False) -> Frame:
    return {"panel": {"title": title, "body": [*filter(None, body)], "wide": wide}}


def replays(room: Room, number: int) -> Frame:
    choices = {n: f"{n} of {len(room.rounds)}" for n in range(1, len(room.rounds) + 1)}
    chooser = ui.select(choices, number, name="round", send={"type": "room.replays"})
    table = tables.results(room, number, replays=True)
    return panel("Replays", ui.field("Round", chooser), table, wide=True)


def organise(room: Room, visitor: Visitor) -> Frame:
    removals = [
        ui.button(f"Remove {player.name}", "room.remove", player=number, name=player.name)
        for number, player in room.players.items()
    ]
    return panel(
        "Organise",
        ui.copyable("Link for players", visitor.link),
        ui.copyable("Link for organisers", f"{visitor.link}#organiser={visitor.key}"),
        tag("p.quiet", "Whoever has the second link controls this room. Keep it to yourself."),
        ui.group("Players", *removals) if removals and not room.begun else None,
    )


def confirm_end() -> Frame:
    choices = ui.button("End it", "room.stop"), ui.button("Cancel", "game.close_panel")
    text = tag("p", "Whoever is still playing is placed by how far they have got.")
    return panel("End the round?", text, ui.buttons(*choices))
