"""Finding the game to start with, and counting those that ended without Python."""

from functools import partial

from minesweeper.app import endings, modes
from minesweeper.app.features import play
from minesweeper.app.features.base import Feature, handles
from minesweeper.app.features.catching_up import catch_up
from minesweeper.app.modes.base import Mode
from minesweeper.app.modes.classic import Classic
from minesweeper.app.storage import autosave, drawings, pending, unfinished
from minesweeper.app.storage.pending import Pending
from minesweeper.app.storage.table import ASIDE, Rows, Task
from minesweeper.core.errors import FormatError, MinesweeperError
from minesweeper.text.language import _, explained
from minesweeper.ui.messages import Prepare, ReopenAnalysis, RestoreAside, Spare, Start, Taken


class Starting(Feature):
    @handles(Prepare)
    def prepare(self, message: Prepare) -> Task[None]:
        """Do what is slow while the starter still answers, so that taking over is not."""
        yield from self._count_pending(message.pending)

    @handles(Start)
    def start(self, message: Start) -> Task[None]:
        context, session, taken = self.context, self.session, message.taken
        yield from context.load_settings()
        # The shell tells of its own failure.
        if not context.page.missing and (why := context.language_error()):
            self.screen.alert(why)
        if message.chosenLevel:
            context.set("level", message.chosenLevel)
        own = yield from self._count_pending(message.pending or {})
        mode = self._latest((yield from self._saved(message.spare)), own, taken)
        try:
            asked = play.asked_for(context, message.level, message.layout)
        except MinesweeperError as error:
            self.screen.alert(explained(error))
            asked = Classic.new(context, "beginner")
        session.show(mode if mode and (taken or mode.worth_keeping) else asked)
        unfinished.remove(self.storage, session.game)
        session.paused_for_dialog = bool(taken and taken["pausedForPanel"])
        # Its frame follows the write, and so also tells the shell which copies it may drop.
        context.later.append(self._after_start)
        if session.game.over and not session.mode.is_exercise:
            yield from play.finish(session)

    def _after_start(self) -> Task[None]:
        """What can wait until Python has taken over."""
        if news := (yield from catch_up(self.session)):
            self.screen.alert(news)
        if (yield from self.storage.read(ASIDE, -1)):
            self.context.posted.append(RestoreAside())
        if (yield from self.storage.get(drawings.SHOWN + self.context.page.seat)):
            self.context.posted.append(ReopenAnalysis())

    def _count_pending(self, copies: Rows) -> Task[list[tuple[Pending, Mode]]]:
        """Put away the pending games that are on no board, and give those of this seat."""
        context, own = self.context, []
        rows = yield from context.copies.read(copies)
        found = self.storage.decode(rows, partial(self._load, f"{context.page.entropy} taken"))
        for key in rows.keys() - found.keys():
            # Storage has it now, either set aside or as it was.
            context.copies.drop(key)
        for key, (row, mode) in found.items():
            seat = pending.seat_of(key)
            if row.ended:
                row.game.run_from(context.now - row.ms)
                yield from endings.count(mode, row.date)
            elif row.state == "waiting":
                self.session.put_by(mode)
            if row.ended or row.state == "waiting":
                yield from autosave.forget(self.storage, seat, row.game.info["id"])
                context.copies.remove(key)
            if seat == context.page.seat:
                own.append((row, mode))
        return own

    def _load(self, seed: str, text: object) -> tuple[Pending, Mode]:
        row = pending.load(text, seed)
        return row, modes.restore(self.context, row.game)

    def _saved(self, spare: Spare | None) -> Task[Mode | None]:
        """The game that this seat had, unless it has been counted."""
        rows = yield from self.storage.read(self.session.autosave.prefix)
        try:
            game = autosave.restore(rows, spare, self.context.new_seed())
            mode = modes.restore(self.context, game) if game else None
        except FormatError as error:
            if rows:
                self.storage.set_aside(rows, error)
            return None
        if mode and mode.game.over and not mode.is_exercise:
            yield from endings.count(mode)
            return mode.saved
        return None if not mode or (yield from endings.is_counted(mode)) else mode

    def _latest(
        self, mode: Mode | None, own: list[tuple[Pending, Mode]], taken: Taken | None
    ) -> Mode | None:
        """The starter's game, if it had one. Any that it displaces waits in the Game menu."""
        taken_id = taken["id"] if taken else None
        for row, other in sorted(own, key=lambda it: it[0].game.info["id"] == taken_id):
            game_id = row.game.info["id"]
            self.context.copies.remove(pending.key_of(self.context.page.seat, game_id))
            if taken and game_id == taken_id:
                row.game.run_from(taken["zero"])
            elif row.ended or row.state != "board":
                continue
            else:
                row.paused()
            if mode and mode.game.info["id"] == game_id:
                if not taken and len(mode.game.events) > len(row.game.events):
                    continue
            elif mode and self.session.put_by(mode):
                self.screen.alert(_("Your earlier unfinished game waits in the Game menu."))
            mode = other
        return mode
