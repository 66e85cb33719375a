"""The board of one `<mine-sweeper>`: which game is on it, its clock, and what covers it."""

from collections.abc import Callable

from minesweeper.app import endings, modes
from minesweeper.app.context import Context, Step
from minesweeper.app.modes.base import Mode
from minesweeper.app.storage import unfinished
from minesweeper.app.storage.autosave import Autosave
from minesweeper.app.storage.table import Task
from minesweeper.core.errors import FormatError
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.rules import Rules
from minesweeper.text.language import _
from minesweeper.ui import board, widgets
from minesweeper.ui.frames import Frame
from minesweeper.ui.messages import ClosePanel
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import Child

VIEW_LANE = "view"  # For the jobs of a `View`. News of other jobs waits until it is closed.
VIEW_ODDS_LANE = "view odds"
COUNTERS_LANE = "counters"  # They count a view in place of the game.
VIEW_LANES = VIEW_LANE, VIEW_ODDS_LANE, COUNTERS_LANE
DIALOG_LANE = "dialog"  # For those of a dialog, which may be open over a view.
IMPORT_LANE = "import"  # It goes on whatever the board shows.


class View:
    """Something that the board shows in place of the game, such as a replay."""

    game: Playthrough  # What is read aloud.
    takes_presses = False  # Whether the shell sends presses on its cells, as `DrawCell`.
    way_back: Message | None = None  # What leads to where the player came from, if not the game.

    def status(self) -> str:
        """What to read aloud in place of the game's status, if anything."""
        return ""

    def closed(self) -> None:
        """The board has gone on to something else."""

    def covered(self) -> Frame:
        """A dialog has opened over it."""
        return {}


class Watcher:
    def game_changed(self) -> None:
        """Another game is on the board."""

    def cells_changed(self) -> None:
        """A move has changed the board."""


class Session:
    def __init__(self, context: Context) -> None:
        self.context, self._screen = context, context.screen
        self.autosave = Autosave(context.storage, context.page.seat)
        self.mode = Mode(context, Playthrough(Rules.parse("beginner")))  # Until the start.
        self.view: View | None = None
        self.dialog = ""  # The name of the one that is open.
        self.learn_topic = "course"  # The tab of Learn that was last open.
        self.paused_for_dialog = False
        self.ended_before_exercise: Mode | None = None  # Leaving the exercise brings it back.
        self.watchers: list[Watcher] = []
        self._held: list[Step] = []

    @property
    def game(self) -> Playthrough:
        return self.mode.game

    @property
    def level_change_gives_up(self) -> bool:
        """Whether there is an ordinary game in sight that another level would be the end of."""
        kept = self.view or self.mode.waits_at_level_change or self.mode.is_exercise
        return self.game.under_way and not kept

    def _whole(self) -> Frame:
        return board.whole(self.game, self.context.now) | {"caption": self.mode.caption}

    # Changing games.

    def show(self, mode: Mode, *, close_dialog: bool = True) -> None:
        """Put a game on the board. The one that was there is gone, unless it has been put by."""
        self.mode, self._held = mode, []
        self.paused_for_dialog = False
        self.context.jobs.cancel_for_game()
        self._screen.clear()
        self._screen.frame.pop("changes", None)  # They were to the board before.
        self._set_view(None)
        if close_dialog:
            self.close_dialog()
        for watcher in self.watchers:
            watcher.game_changed()
        mode.shown()
        self._screen.frame |= self._whole()
        self._screen.frame["exercise"] = mode.is_exercise
        self._screen.frame["unturned"] = not mode.may_turn
        self.save()

    def switch(self, mode: Mode) -> None:
        """Put a game on the board. One that is under way waits in the Game menu."""
        waits = self.put_by(self.mode)
        if mode.is_exercise and self.mode.is_exercise:
            mode.game.info["before"] = self.game.info.get("before", "")
        elif mode.is_exercise:
            mode.game.info["before"] = self.game.info["id"] if waits else ""
            self.ended_before_exercise = self.mode if self.game.over else None
        self.show(mode)
        if waits and not mode.is_exercise:
            text = _("Your unfinished game waits in the Game menu.")
            self._screen.footnote(widgets.quiet(text))
            self._screen.say(text)

    def replace(self, mode: Mode) -> Task[None]:
        """Start a game of another level."""
        if self.level_change_gives_up:
            yield from endings.count(self.mode)
            self.show(mode)
        else:
            self.switch(mode)

    def put_by(self, mode: Mode) -> bool:
        game, context = mode.game, self.context
        if mode.is_exercise or not (game.under_way and mode.worth_keeping):
            return False
        game.pause(context.now)
        unfinished.put(context.storage, game)
        context.copies.guard(game, "waiting", context.now, context.date)
        return True

    def waiting(self) -> Task[tuple[list[Mode], list[Mode]]]:
        """The unfinished games that can be continued here, and those that other tabs have."""
        context = self.context
        busy = yield from unfinished.collect(context.storage, context.page.seat, context.open_seats)
        free = []
        for mode in self._restored((yield from unfinished.read(context.storage))):
            if mode.is_exercise or (yield from endings.is_counted(mode)):
                unfinished.remove(context.storage, mode.game)
            else:
                free.append(mode)
        return free, self._restored(busy)

    def continue_game(self, mode: Mode) -> None:
        """Put a waiting game on the board."""
        unfinished.remove(self.context.storage, mode.game)
        self.switch(mode)

    def go_on_with(self, wanted: Callable[[Mode], bool]) -> Task[bool]:
        """Go on with a game that was begun, wherever it is. False if there is none."""
        if self.game.under_way and wanted(self.mode):
            self.close_view()
            return True
        free, busy = yield from self.waiting()
        if any(map(wanted, busy)):
            self.close_dialog()
            self._screen.refuse(_("That game is under way in another tab."))
            return True
        if found := next(filter(wanted, free), None):
            self.continue_game(found)
        return found is not None

    def _restored(self, games: list[Playthrough]) -> list[Mode]:
        found = []
        for game in games:
            try:
                found.append(modes.restore(self.context, game))
            except FormatError:
                continue  # It stays in storage, for a release that knows its mode.
        return found

    # The game on the board.

    def save(self) -> None:
        if entry := self.autosave.save(self.mode.saved.game):
            self._screen.frame["journal"] = entry

    def cells_changed(self) -> None:
        self._screen.clear_footnotes()
        for watcher in self.watchers:
            watcher.cells_changed()
        self.mode.moved()

    def assist(self) -> None:
        self.game.assist(self.context.now)
        self.save()

    def pause(self) -> None:
        self.game.pause(self.context.now)
        self._clock_changed()

    def resume(self) -> None:
        self.game.resume(self.context.now)
        self._clock_changed()

    def _clock_changed(self) -> None:
        self.paused_for_dialog = False
        if not self.view:
            self._screen.frame |= board.counters(self.game, self.context.now)
        self.save()

    # Views.

    def open_view(self, view: View, frame: Frame) -> None:
        """Show something else on the board. The game waits behind it, paused."""
        if not self.view:
            self.pause()
        self._cancel_view_jobs()
        self._set_view(view)
        self.dialog = ""
        self._screen.cover()
        self._screen.frame |= {"pointer": None, "panel": None, **frame, "viewing": True}
        self._screen.frame["editing"] = view.takes_presses

    def close_view(self) -> None:
        """Back to the game, from a view or a dialog."""
        self._cancel_view_jobs()
        self._screen.uncover()
        self._set_view(None)
        self._screen.frame |= self._whole()
        self.close_dialog()
        self.context.later += self._held
        self._held = []

    def leave_view(self) -> None:
        """The player closes it."""
        if self.view and self.view.way_back:
            self.context.posted.append(self.view.way_back)
        self.close_view()

    def _set_view(self, view: View | None) -> None:
        before, self.view = self.view, view
        if before and before is not view:
            before.closed()

    def _cancel_view_jobs(self) -> None:
        for lane in VIEW_LANES:
            self.context.jobs.cancel(lane)

    def hold(self, step: Step) -> None:
        """Keep news for the game until the view is closed."""
        self._held.append(step)

    # Dialogs.

    def open_dialog(self, name: str, title: str, *body: Child, wide: bool = False) -> None:
        """It covers the board, so the clock stops until it is closed."""
        self.dialog = name
        self.pause_for_dialog()
        if self.view:
            self._screen.frame |= self.view.covered()
        self._screen.frame["panel"] = widgets.panel(name, title, *body, wide=wide)

    def confirm(self, title: str, text: str, label: str, message: Message) -> None:
        """Ask before something is thrown away. The button with this label sends the message."""
        choices = widgets.button(label, message), widgets.button(_("Cancel"), ClosePanel())
        self.open_dialog("confirm", title, widgets.tag("p", text), widgets.buttons(*choices))

    def pause_for_dialog(self) -> None:
        if self.dialog and self.game.status == "playing":
            self.pause()
            self.paused_for_dialog = True

    def close_dialog(self) -> None:
        self.dialog, self._screen.frame["panel"] = "", None
        if self.paused_for_dialog:
            self.resume()
