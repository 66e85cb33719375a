"""Players, results and standings, as trees."""

from minesweeper.host.rooms.room import Room
from minesweeper.host.tournament import Round, finishing_order
from minesweeper.host.views import coop_results, progress_note, wording
from minesweeper.text import numbers, words
from minesweeper.text.language import _, ngettext, pgettext
from minesweeper.ui.frames import Node
from minesweeper.ui.widgets import Child, table, tag


def name_of(room: Room, player: int) -> str:
    """A removed player keeps their line in a bracket, but their name may be why they went."""
    entry = room.players[player]
    # Translators: in place of the nickname of a player whom the organiser removed.
    return _("(removed)") if entry.removed else entry.name


def names(room: Room) -> list[Node]:
    # Translators: after the nickname of a player who is not connected.
    away = " ", tag("span.quiet", _("(away)"))
    return [
        tag("li", player.name, *(() if number in room.tabs else away))
        for number, player in room.players.items()
        if not player.removed
    ]


def player_count(room: Room) -> str:
    return ngettext("{count} player", "{count} players", len(room.tournament.players))


def players(room: Room) -> Node:
    joined, nobody = names(room), tag("p.players.quiet", _("Nobody has joined yet."))
    return _section(player_count(room), tag("ul.players", *joined) if joined else nobody)


def last_round(room: Room) -> Node:
    caption = _("Results of round {number}", number=len(room.rounds))
    rows = result_rows(room, room.tournament.rounds[-1]).values()
    results = table(caption, (_("Player"), result_head(room)), rows)
    raced = () if room.plan.format == "coop" else room.tournament.rounds[-1].values()
    # Translators: the most recent round, which need not be the final one.
    return _section(_("Last round"), results, progress_note.under(raced))


def standings(room: Room) -> Node:
    """The columns are in the order in which they decide."""
    rows = (
        (
            placed(room, row.place, row.player),
            numbers.whole(row.points),
            str(row.cleared),
            words.seconds(row.ms) if row.cleared else "",
        )
        for row in room.tournament.standings()
    )
    # Translators: points in this event, as opposed to the club's season.
    points = _("Event points") if room.club else _("Points")
    heads = _("Player"), points, pgettext("number of boards", "Cleared"), _("Time")
    # Translators: the overall table of a tournament.
    return _section(_("Standings"), table(_("Standings"), heads, rows))


def placed(room: Room, place: int, player: int) -> str:
    # Translators: a row of results, as in "3. Ann".
    return _("{place}. {name}", place=place, name=name_of(room, player))


def result_head(room: Room) -> str:
    # Translators: a noun: a co-op player's part of the cells opened.
    return pgettext("of the work", "Share") if room.plan.format == "coop" else _("Result")


def result_rows(room: Room, results: Round) -> dict[int, list[Child]]:
    if room.plan.format == "coop":
        return {
            player: [name_of(room, player), coop_results.share(results[player])]
            for player in coop_results.by_share(results)
        }
    return {
        player: [placed(room, place, player), wording.result(results[player])]
        for player, place in finishing_order(results).items()
    }


def _section(title: str, *body: Child) -> Node:
    return tag("section", tag("h3", title), *body)
