"""Export and import, with their progress and Cancel. One runs at a time, and play can go on."""

import base64
from dataclasses import dataclass

from minesweeper.app.features import files, slices
from minesweeper.app.features.base import Feature, handles
from minesweeper.app.features.catching_up import catch_up
from minesweeper.app.features.exporting import Export
from minesweeper.app.features.merging import Merging
from minesweeper.app.features.slices import Pause, Work
from minesweeper.app.storage import backup_file
from minesweeper.app.storage.table import Task
from minesweeper.core.errors import FormatError, MinesweeperError
from minesweeper.text.language import _, explained, sentences
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.messages import (
    ClosePanel,
    ExportBackup,
    ImportBackup,
    MergedElsewhere,
    NextSlice,
    RestoreAside,
    ShowImporting,
    ShowSettings,
)
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import tag

_DIALOG = "backup"
_BAR = "backup-bar"


class Cancel(Message, type="backup.cancel"): ...


@dataclass
class _Job:
    work: Work[list[str]]  # It gives the sentences of its report.
    ticket: str
    title: str = ""  # Empty for one that the player did not ask for.
    label: str = ""
    merging: Merging | None = None  # For an import.
    shown: bool = False
    name: str = ""  # Of the file that is imported.
    began_in: str | None = None  # The dialog.


class Backup(Feature):
    _job: _Job | None = None

    @handles(ExportBackup)
    def export(self, message: ExportBackup) -> Task[None]:
        work, ticket = Export(self.context).run(), self.context.new_id()
        return self._start(_Job(work, ticket, _("Export backup"), _("Exporting…")))

    @handles(ImportBackup)
    def import_(self, message: ImportBackup) -> Task[None]:
        try:
            files.check_size(message, backup_file.LIMIT)
        except FormatError as error:
            why = sentences(_("Nothing was imported."), explained(error))
            self.context.posted.append(_outcome(self.session.dialog, message.name, "", why))
            return
        merging, ticket = Merging(self.session), self.context.new_id()
        work = merging.import_file(message.size)
        yield from self._start(
            _Job(work, ticket, _("Import backup"), _("Importing…"), merging, name=message.name)
        )

    @handles(RestoreAside)
    def restore(self, message: RestoreAside) -> Task[None]:
        if not self._job:
            yield from self._start(_Job(Merging(self.session).restore(), self.context.new_id()))

    @handles(NextSlice)
    def go_on(self, message: NextSlice) -> Task[None]:
        if self._job and self._job.ticket == message.ticket:
            data = None if message.base64 is None else base64.b64decode(message.base64)
            yield from self._run(self._job, data)

    @handles(Cancel)
    def cancel(self, message: Cancel) -> Task[None]:
        if job := self._job:
            yield from self._stop(job, "")

    @handles(MergedElsewhere)
    def follow_other_tab(self, message: MergedElsewhere) -> Task[None]:
        if news := (yield from catch_up(self.session)):
            self.screen.alert(news)

    def _start(self, job: _Job) -> Task[None]:
        if self._job and self._job.title:
            # Translators: "this" is the export or import that is still running.
            self._open_dialog(self._job, _("This has to end first."))
            return
        job.began_in = self.session.dialog
        self._job = job
        yield from self._run(job, None)

    def _run(self, job: _Job, data: bytes | None) -> Task[None]:
        try:
            step = yield from slices.run_slice(job.work, data)
        except MinesweeperError as error:
            yield from self._stop(job, explained(error))
            return
        if not isinstance(step, Pause):
            self._end(job, step)
            return
        self.screen.frame["slice"] = {"ticket": job.ticket, "start": step.start, "end": step.end}
        if not job.title:
            return
        if not job.shown:
            self._open_dialog(job, _("You can play meanwhile."))
        elif self.session.dialog == _DIALOG:
            self.screen.release(self)
        else:
            self.screen.note(
                self, self._bar(job), widgets.button(_("Cancel"), Cancel()), under=True
            )
        self.screen.frame["values"] = {_BAR: step.share}

    def _stop(self, job: _Job, cause: str) -> Task[None]:
        self.screen.frame["filePart"] = None
        if not job.merging:
            self._end(job, [], sentences(_("The export was stopped."), cause))
        elif job.merging.began:
            again = _("The import stopped partway. Import the file again for the rest.")
            self._end(job, (yield from job.merging.finish()), sentences(cause, again))
        else:
            self._end(job, [], sentences(_("Nothing was imported."), cause))

    def _end(self, job: _Job, report: list[str], problem: str = "") -> None:
        session, watching = self.session, self.session.dialog == _DIALOG
        self._job = None
        self.screen.release(self)
        if watching and (job.merging or job.began_in == "settings"):
            self.context.posted.append(
                _outcome(job.began_in, job.name, sentences(*report), problem)
            )
        else:
            if watching:
                session.close_dialog()
            if problem or report:
                self.screen.alert(sentences(problem, *report))

    def _open_dialog(self, job: _Job, hint: str) -> None:
        job.shown = True
        # Translators: a button that closes a dialog while its work goes on.
        choices = widgets.button(_("Cancel"), Cancel()), widgets.button(_("Hide"), ClosePanel())
        body = self._bar(job), widgets.quiet(hint), widgets.buttons(*choices)
        self.session.open_dialog(_DIALOG, job.title, *body)

    def _bar(self, job: _Job) -> Node:
        return tag("label.loading", job.label, tag("progress", name=_BAR, value=0))


def _outcome(dialog: str | None, name: str, news: str, error: str) -> Message:
    """It is told in the dialog where the work began."""
    if dialog == "importing":
        return ShowImporting(backup=name, news=news, error=error)
    return ShowSettings(news=news, error=error)
