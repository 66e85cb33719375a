"""Importing other programs' replays. One piece of work runs at a time, and play can go on."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from minesweeper.app.features import filtered, importing_games, slices, viewer
from minesweeper.app.features import importing_dialog as dialog
from minesweeper.app.features.base import Feature, handles
from minesweeper.app.features.importing_dialog import Outcome
from minesweeper.app.features.importing_games import Removal
from minesweeper.app.features.importing_run import Run
from minesweeper.app.features.playback import Playback
from minesweeper.app.features.slices import Pause, Work
from minesweeper.app.job_client import Then
from minesweeper.app.jobs.importing import Batch
from minesweeper.app.session import IMPORT_LANE
from minesweeper.app.storage import names
from minesweeper.app.storage.table import Task, performed
from minesweeper.core.errors import MinesweeperError
from minesweeper.text import numbers
from minesweeper.text.language import _, current, explained, ngettext, sentences
from minesweeper.ui import widgets
from minesweeper.ui.messages import (
    GoOnImporting,
    ImportFiles,
    ImportOpened,
    ListingFolder,
    ShowImporting,
)
from minesweeper.ui.widgets import tag

DIALOG = "importing"


@dataclass
class _Slices:
    work: Work[Any]
    then: Then
    ticket: str


class Importing(Feature):
    _busy: Run | Removal | None = None
    _slices: _Slices | None = None
    _share = 0.0
    _outcome: Outcome | None = None  # Of the last import or removal.
    _language = ""  # That of the outcome.
    _counts: Counter[str] | None = None  # The games of each name, as last counted.
    _every_name = False
    _offered_by: Playback | None = None  # The replay that is being added.

    @handles(ShowImporting)
    def show(self, message: ShowImporting) -> Task[None]:
        if message.news or message.error:
            waiting = self._outcome.backups if self._outcome else {}
            rest = {
                it: size for it, size in waiting.items() if message.error or it != message.backup
            }
            self._outcome = Outcome(
                "", [message.news] if message.news else [], message.error, backups=rest
            )
        elif self._language != current.get().tag:
            self._outcome = None
        self._language = current.get().tag
        if not self._busy:
            self.screen.activity()
        yield from self._show()
        if not self._busy:
            yield from self._count_names()

    @handles(ListingFolder)
    def wait_for_listing(self, message: ListingFolder) -> None:
        if not self._busy:
            bar = tag("label.loading", _("Looking through the folder…"), tag("progress"))
            self.session.open_dialog("listing", _("Import games"), bar)

    @handles(ImportFiles)
    def import_files(self, message: ImportFiles) -> Task[None]:
        return self._import(lambda seen: self._ask("importing.chosen", seen, files=message.choice))

    @handles(ImportOpened)
    def import_opened(self, message: ImportOpened) -> Task[None]:
        if not self._busy:
            self._offered_by = viewer.watching(self.session)
        return self._import(partial(self._ask, "importing.opened", message.name, message.base64))

    @handles(GoOnImporting)
    def go_on(self, message: GoOnImporting) -> Task[None]:
        if self._slices and self._slices.ticket == message.ticket:
            yield from self._run_slice(self._slices)

    @handles(dialog.Cancel)
    def cancel(self, message: dialog.Cancel) -> Task[None]:
        if self._busy:
            yield from self._stop("")

    @handles(dialog.Dismiss)
    def dismiss(self, message: dialog.Dismiss) -> None:
        if not self._busy:
            self.screen.activity()

    @handles(dialog.ShowAllNames)
    def show_all_names(self, message: dialog.ShowAllNames) -> Task[None]:
        self._every_name = True
        return self._show()

    @handles(dialog.ChooseName)
    def choose_name(self, message: dialog.ChooseName) -> Task[None]:
        yield from importing_games.choose_name(self.storage, message.name, mine=message.value)
        # Writing the dialog again would scroll it away from the name.
        hint = dialog.names_hint(self._counts or Counter(), (yield from names.own(self.storage)))
        self.screen.frame["values"] = {dialog.HINT: hint}

    @handles(dialog.RemoveName)
    def remove(self, message: dialog.RemoveName) -> Task[None]:
        def warn(games: list[Any]) -> Task[None] | None:
            self._counts = importing_games.by_name(games)
            if self.session.dialog != DIALOG:
                return None
            if not (count := self._counts[message.name]):
                return self._show()
            body = dialog.removal_warning(message.name, count)
            self.session.open_dialog("confirm", _("Remove games"), *body)
            return None

        if not (message.confirmed or self._busy):
            # Another tab may have added or removed games since they were listed.
            yield from self._in_slices(importing_games.read(self.storage), warn)
        elif (yield from self._begin(removal := Removal(self.storage, message.name))):
            yield from self._in_slices(removal.run(), lambda _: self._end(""))

    # An import.

    def _import(self, ask: Callable[[list[str]], None]) -> Task[None]:
        if (yield from self._begin(run := Run(self.storage))):
            yield from self._in_slices(run.prepare(), ask)

    def _ask(self, work: str, *arguments: Any, files: int | None = None) -> None:
        self.context.jobs.ask(
            IMPORT_LANE,
            work,
            *arguments,
            then=lambda _: self._end(""),
            failed=self._stop,
            part=self._add,
            files=files,
            lasting=True,
        )

    def _add(self, batch: Batch) -> Task[None]:
        assert isinstance(self._busy, Run)
        self._share = batch["share"]
        return self._in_slices(self._busy.add(batch), self._added)

    def _added(self, result: None) -> None:
        self.context.jobs.resume(IMPORT_LANE)
        self._show_progress()

    # Any work.

    def _begin(self, work: Run | Removal) -> Task[bool]:
        if self._busy:
            running = (
                _("Games are still being removed.")
                if isinstance(self._busy, Removal)
                else _("An import is still running.")
            )
            refused = (
                _("Nothing more was removed. Try again when it has ended.")
                if isinstance(work, Removal)
                else _("The new files were not taken. Add them again when it has ended.")
            )
            yield from self._show(sentences(running, refused))
            return False
        self._busy, self._share, self._outcome = work, 0.0, None
        self.screen.activity(dialog.progress_under_board(self._label()))
        yield from self._show()
        return True

    def _in_slices(self, work: Work[Any], then: Then) -> Task[None]:
        self._slices = _Slices(work, then, self.context.new_id())
        return self._run_slice(self._slices)

    def _run_slice(self, running: _Slices) -> Task[None]:
        try:
            step = yield from slices.run_slice(running.work, None)
        except MinesweeperError as error:
            yield from self._stop(explained(error))
            return
        if isinstance(step, Pause):
            self.screen.frame["next"] = GoOnImporting(ticket=running.ticket).to_json()
            self._share = max(self._share, step.share)
            self._show_progress()
        else:
            self._slices = None
            yield from performed(running.then(step))

    def _stop(self, cause: str) -> Task[None]:
        self.context.jobs.cancel(IMPORT_LANE)
        self._slices = None
        if isinstance(self._busy, Removal):
            return self._end(sentences(cause, _("The removal was stopped.")))
        again = _("The import was stopped. Import the same files again for the rest.")
        return self._end(sentences(cause, again))

    def _end(self, problem: str) -> Task[None]:
        work, self._busy, unclaimed = self._busy, None, 0
        playback, self._offered_by = self._offered_by, None
        self._language = current.get().tag
        if isinstance(work, Run):
            yield from work.finish()
            self._outcome = dialog.outcome_of(work, problem)
            self._counts = self._counts if work.names is None else work.names
            own = yield from names.own(self.storage)
            unclaimed = sum(count for name, count in work.added_by.items() if name not in own)
            if playback and playback is self.session.view and (work.added or work.known):
                viewer.withdraw_offer(self.session, playback)
        else:
            assert work
            self._outcome = Outcome(_removed(work), problem=problem)
            self._counts = (self._counts or Counter()) - Counter({work.name: work.removed})
        self.screen.say(self._outcome.headline, *self._outcome.details, problem)
        if unclaimed:
            self.screen.say(filtered.unclaimed_words(unclaimed))
        if self.session.dialog == DIALOG:
            self.screen.activity()
            yield from self._show()
        else:
            self.screen.activity(dialog.outcome_under_board(self._outcome, unclaimed))
        yield from self._count_names()

    def _count_names(self) -> Task[None]:
        def counted(games: list[Any]) -> Task[None]:
            before, self._counts = self._counts, importing_games.by_name(games)
            if self.session.dialog == DIALOG and before != self._counts:
                yield from self._show()

        return self._in_slices(importing_games.read(self.storage), counted)

    # What is shown.

    def _label(self) -> str:
        return _("Removing…") if isinstance(self._busy, Removal) else _("Importing…")

    def _so_far(self) -> str:
        if isinstance(work := self._busy, Run):
            fields = {"added": numbers.whole(work.added), "known": numbers.whole(work.known)}
            # Translators: both are numbers of games.
            return _("New games: {added}. Here already: {known}.", **fields)
        return _removed(work) if work else ""

    def _show_progress(self) -> None:
        if self._busy:
            bars = dict.fromkeys((dialog.BAR, f"{dialog.BAR}-under"), self._share)
            self.screen.frame.setdefault("values", {}).update(
                bars, **{dialog.COUNT: self._so_far()}
            )

    def _show(self, error: str = "") -> Task[None]:
        outcome, counts = self._outcome, self._counts
        if self._busy:
            body = [widgets.error(error), *dialog.progress(self._label(), self._so_far())]
            self._show_progress()
        else:
            own = yield from names.own(self.storage)
            counting = tag("label.loading", _("Looking for imported games…"), tag("progress"))
            listed = (
                counting if counts is None else dialog.names(counts, own, every=self._every_name)
            )
            offer = dialog.offer(outcome, history=bool(counts))
            body = (
                [*dialog.report(outcome), *offer, listed, outcome.damaged]
                if outcome
                else [*offer, listed]
            )
        self.session.open_dialog(DIALOG, _("Import games"), *body)


def _removed(removal: Removal) -> str:
    return ngettext("Removed {count} game.", "Removed {count} games.", removal.removed)
