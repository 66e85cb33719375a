"""A race against someone's replay. Only its progress is kept, never its cells."""

import json

from minesweeper.analysis.metrics import Metrics
from minesweeper.app.context import Context
from minesweeper.app.modes.fixed import Fixed
from minesweeper.core.errors import FormatError
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.record import Record, events_of
from minesweeper.core.versions import compact
from minesweeper.formats.game_modes import mode_of
from minesweeper.text import numbers, words
from minesweeper.text.language import _, pgettext, sentences
from minesweeper.ui import links
from minesweeper.ui.widgets import tag

_STEP_MS = 100  # The ghost's bar moves at most this often, but stops on time.


def _percent(game: Playthrough) -> int:
    safe = len(game.board.cells) - game.rules.mines
    return 100 * (safe - game.board.safe_left) // safe


class Ghost(Fixed):
    must_start_at_tick = True

    def __init__(self, context: Context, game: Playthrough) -> None:
        super().__init__(context, game)
        try:
            # When the ghost stopped, and when it reached each percent.
            self._end, *self._reached = map(int, json.loads(game.info["ghost"]))
        except (KeyError, TypeError, ValueError, OverflowError):
            raise FormatError("This game's ghost is damaged.") from None
        self._told = self._stage

    @staticmethod
    def against(context: Context, record: Record) -> "Ghost":
        ghost = Playthrough(record.rules)
        reached: list[int] = []
        for event in events_of(record):
            if ghost.apply(event):
                reached += [event.ms] * (_percent(ghost) - len(reached))
        layout, start = links.board_of(record)
        if start is None:
            raise FormatError("This ghost never got started, so there is nothing to race.")
        info = {"contest": "ghost", "ghost": compact([ghost.ms, *reached])}
        if mode_of(record) == "cheat":
            info["ghost_assisted"] = "yes"
        return Ghost.on(context, layout, start, **info)

    @property
    def caption(self) -> str:
        return _("Ghost race")

    @property
    def title(self) -> str:
        return _("{level} ghost race", level=words.level_name(self.game.rules.level))

    @property
    def _ghost_ms(self) -> int:
        """The ghost's clock. After the game it runs to its end, unless the player beat its time."""
        game = self.game
        if game.status == "ready":
            return -1
        both_cleared = game.status == "won" and len(self._reached) == 100
        return self._end if game.over and not both_cleared else game.elapsed_ms(self.context.now)

    @property
    def _theirs(self) -> int:
        ms = self._ghost_ms
        return sum(at <= ms for at in self._reached)

    @property
    def _stopped(self) -> bool:
        return self._ghost_ms >= self._end

    @property
    def _stage(self) -> int:
        """It is spoken of at each quarter of its way, and when it stops."""
        return 4 if self._stopped else self._theirs // 25

    def shown(self) -> None:
        super().shown()
        self._banner()
        self.screen.say(self._help())

    def moved(self) -> None:
        super().moved()
        self.ticked()

    def ticked(self) -> None:
        self._banner()
        if self.game.over or self._told == (stage := self._stage):
            return
        self._told, theirs, ours = stage, self._theirs, _percent(self.game)
        if not self._stopped:
            self.screen.say(_("Ghost {theirs}%, you {ours}%.", theirs=theirs, ours=ours))
        elif theirs == 100:
            self.screen.say(_("The ghost has cleared the board. You are at {ours}%.", ours=ours))
        else:
            self.screen.say(
                _("The ghost is out at {theirs}%. You are at {ours}%.", theirs=theirs, ours=ours)
            )

    def ended(self, metrics: Metrics) -> None:
        if self.game.over:
            self.screen.say(self.ending_status())

    def win_headline(self) -> str:
        return _("You cleared the board in {time}.", time=words.seconds(self.game.ms))

    def ending_status(self) -> str:
        return sentences(self._outcome(), self._help())

    def _outcome(self) -> str:
        ours, theirs, lead = _percent(self.game), len(self._reached), self._end - self.game.ms
        if ours == theirs == 100:
            gap = words.seconds(abs(lead))
            if lead > 0:
                return _("You beat the ghost by {time}.", time=gap)
            # Translators: both took exactly the same time.
            return _("The ghost wins by {time}.", time=gap) if lead else _("A dead heat!")
        if ours == 100:
            return _("You beat the ghost, which stopped at {theirs}%.", theirs=theirs)
        if theirs == 100:
            return _(
                "The ghost wins: it cleared the board in {time}.", time=words.seconds(self._end)
            )
        if ours == theirs:
            return _("Nobody cleared the board: you both stopped at {ours}%.", ours=ours)
        shares = {"ours": ours, "theirs": theirs}
        if ours > theirs:
            return _("Nobody cleared the board. You got further: {ours}% to {theirs}%.", **shares)
        return _("Nobody cleared the board. The ghost got further: {theirs}% to {ours}%.", **shares)

    def _help(self) -> str:
        """Who had help. The player's own is told only at the end."""
        ours = self.game.over and self.game.assisted
        if self.game.info.get("ghost_assisted"):
            return _("You and the ghost both had help.") if ours else _("The ghost had help.")
        return _("You had help.") if ours else ""

    def _banner(self) -> None:
        game, ours, theirs = self.game, _percent(self.game), self._theirs
        state, own = numbers.percent(theirs / 100), numbers.percent(ours / 100)
        if self._stopped:
            # Translators: the ghost has cleared the board, or has stopped short. Few letters.
            state = pgettext("ghost", "done") if theirs == 100 else pgettext("ghost", "out")
        lanes = (
            tag("label", name, tag("progress", value=percent, max=100), tag("span", shown))
            for name, percent, shown in ((_("You"), ours, own), (_("Ghost"), theirs, state))
        )
        outcome = tag("p", tag("strong", self._outcome())) if game.over else None
        helped = self._help()
        self.screen.banner(tag("div.lanes", *lanes), outcome, helped and tag("p", helped))
        if game.under_way and not self._stopped:
            moves_at = self._reached[theirs] if theirs < len(self._reached) else self._end
            step = self._ghost_ms // _STEP_MS + 1
            self.screen.frame["tickAt"] = min(max(moves_at, step * _STEP_MS), self._end)
