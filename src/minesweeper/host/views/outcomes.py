"""How the rounds so far have gone, in sentences."""

from collections import Counter
from functools import cached_property

from minesweeper.host.rooms.room import Room
from minesweeper.host.tournament import Match, Standing, finishing_order
from minesweeper.host.views import coop_results, tie_breaks, wording
from minesweeper.text.language import _, ngettext, sentences
from minesweeper.ui.frames import Node
from minesweeper.ui.widgets import tag


class Outcomes:
    """For one drawing of a room, so that places are worked out once for all of its players."""

    def __init__(self, room: Room) -> None:
        self._room = room

    def of(self, player: int | None) -> list[str]:
        """Paragraphs for a player between rounds. At the end, their overall place comes first."""
        if self._room.plan.format == "coop":
            return [coop_results.for_player(it, player) for it in self._room.rounds[-1:]]
        if player is None or not self._room.rounds:
            return [self.deciding_tie_break] if self.deciding_tie_break else []
        parts = [self._last_result(player), self._overall(player)]
        if self._room.tournament.over:
            ties = self._tie_breaks(player)
            parts = [parts[1], *dict.fromkeys([*ties, self.deciding_tie_break]), parts[0]]
        return [part for part in parts if part]

    @cached_property
    def winners(self) -> Node | None:
        room = self._room
        if not room.tournament.over or room.plan.format == "coop":
            return None
        names = [room.players[it.player].name for it in self._standings.values() if it.place == 1]
        return tag("p.champion", wording.winners(names))

    @cached_property
    def deciding_tie_break(self) -> str:
        if not self._room.tournament.over or not self._standings:
            return ""
        return sentences(*self._tie_breaks(next(iter(self._standings))))

    def _last_result(self, player: int) -> str:
        room = self._room
        if player not in room.tournament.rounds[-1]:
            return ""
        result = wording.result(room.tournament.rounds[-1][player], in_sentence=True)
        if room.plan.format != "knockout":
            return _(
                "Your result in the last round: {result}, place {place} of {players}.",
                result=result,
                place=self._places[player],
                players=len(self._places),
            )
        match, tie = self._last_matches[player], ""
        if match.winner is None:
            fate = _("A tie, so you race again.")
        elif match is room.tournament.stages[-1][0]:
            fate = _("You won the final.") if match.winner == player else _("You lost the final.")
        else:
            fate = _("You go through.") if match.winner == player else _("You are out.")
            tie = "" if room.tournament.over else tie_breaks.in_match(room, match)
        return sentences(_("Your result: {result}.", result=result), tie, fate)

    def _overall(self, player: int) -> str:
        room, row = self._room, self._standings.get(player)
        if row is None:
            return ""
        shared = self._sharing[row.place] > 1
        fields = {"place": row.place, "players": len(self._standings)}
        if room.plan.format == "knockout":
            match = self._last_matches.get(player)
            if not room.tournament.over and (not match or match.winner in (None, player)):
                return ""
            if shared:
                return _("Overall you share place {place} of {players}.", **fields)
            return _("Overall you finish in place {place} of {players}.", **fields)
        if shared:
            return ngettext(
                "Overall you share place {place} of {players}, with {count} point.",
                "Overall you share place {place} of {players}, with {count} points.",
                row.points,
                **fields,
            )
        if room.tournament.over:
            return ngettext(
                "Overall you finish in place {place} of {players}, with {count} point.",
                "Overall you finish in place {place} of {players}, with {count} points.",
                row.points,
                **fields,
            )
        return ngettext(
            "Overall you are in place {place} of {players}, with {count} point.",
            "Overall you are in place {place} of {players}, with {count} points.",
            row.points,
            **fields,
        )

    def _tie_breaks(self, player: int) -> list[str]:
        """What parted a player from the nearest above them and the nearest below."""
        room, row = self._room, self._standings.get(player)
        if row is None:
            return []
        if room.plan.format == "knockout":
            match = self._last_matches.get(player)
            found = [tie_breaks.in_match(room, match)] if match else []
        else:
            level = [it for it in self._standings.values() if it.points == row.points]
            above = [it for it in level if it.place < row.place][-1:]
            below = [it for it in level if it.place > row.place][:1]
            found = [tie_breaks.on_points(room, it, row) for it in above]
            found += [tie_breaks.on_points(room, row, it) for it in below]
        return [it for it in found if it]

    @cached_property
    def _places(self) -> dict[int, int]:
        return finishing_order(self._room.tournament.rounds[-1])

    @cached_property
    def _standings(self) -> dict[int, Standing]:
        return {row.player: row for row in self._room.tournament.standings()}

    @cached_property
    def _sharing(self) -> Counter[int]:
        return Counter(row.place for row in self._standings.values())

    @cached_property
    def _last_matches(self) -> dict[int | None, Match]:
        """The last that each player has raced in."""
        matches = (it for stage in self._room.tournament.stages for it in stage if it.races)
        return {side: match for match in matches for side in match.sides}
