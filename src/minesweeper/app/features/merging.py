"""Merging a backup, or what was set aside, into storage and onto the board."""

from collections.abc import Callable

from minesweeper.analysis.results import PRACTICE
from minesweeper.app import endings, modes
from minesweeper.app.features import deleted_runs, merge_report
from minesweeper.app.features.catching_up import catch_up
from minesweeper.app.features.settings import deal_again
from minesweeper.app.features.slices import Pause, Work
from minesweeper.app.session import Session
from minesweeper.app.storage import aside, backup_file, kinds, results, settings, unfinished
from minesweeper.app.storage.merge import Merge
from minesweeper.app.storage.pending import Pending
from minesweeper.app.storage.table import ASIDE, REPLAYS, Pages, Rows, Task
from minesweeper.core.errors import FormatError
from minesweeper.text.language import _, ngettext

PIECE = 1 << 18  # Bytes of the file in one slice.
_MOST_UNSAVED = 20_000_000  # Characters that may pile up in memory while storage refuses them.
_LATE = REPLAYS, unfinished.PREFIX  # What becomes of these depends on the results.


class Merging:
    def __init__(self, session: Session) -> None:
        self._session, self._context = session, session.context
        self._storage = storage = session.context.storage
        self._merge = Merge(storage, lambda game: modes.restore(self._context, game).category)
        self._settings = session.context.settings
        self._news: list[str] = []
        self._restored = 0
        self.began = False  # Whether anything may have changed.

    def import_file(self, size: int) -> Work[list[str]]:
        """The file is read three times, so that none of it has to be held."""
        yield from self._read(size, 0, _check)
        self.began = True
        yield from self._read(size, 1, lambda rows: self._add(rows, late=False))
        yield from self._recount(0.6)  # The best replays are spared by the tallies.
        yield from self._read(size, 2, lambda rows: self._add(rows, late=True))
        yield from self._restore()
        yield from deleted_runs.end(self._context, self._merge, 0.95)
        yield from self._recount(0.95)
        return (yield from self.finish())

    def restore(self) -> Work[list[str]]:
        """Put back what was set aside."""
        yield from self._restore()
        if not self._restored:
            return []
        yield from deleted_runs.end(self._context, self._merge, 0.95)
        yield from self._recount(0.95)
        yield from self._changed()
        self._follow_settings(level=False)
        back = _("Data that had been set aside could be read again, and is back.")
        return [back, *merge_report.changes(self._merge), *self._news]

    def finish(self) -> Task[list[str]]:
        """Show what has been merged so far, and say what that is."""
        session, merge = self._session, self._merge
        yield from self._changed()
        self._follow_settings(level=True)
        free, _busy = yield from session.waiting()
        theirs = [mode for mode in free if mode.game.info["id"] in merge.games]
        # The player may have closed the dialog, and be looking at something else.
        if theirs and not (session.game.under_way or session.view) and session.dialog:
            mode = theirs.pop(0)
            unfinished.remove(self._storage, mode.game)
            session.show(mode, close_dialog=False)
            self._news.append(_("Your unfinished game is on the board."))
        menu = ngettext(
            "The Game menu has {count} unfinished game from the backup.",
            "The Game menu has {count} unfinished games from the backup.",
            len(theirs),
        )
        return merge_report.report(merge, [*self._news, *[menu] * bool(theirs)])

    def _read(self, size: int, turn: int, use: Callable[[Rows], Task[None]]) -> Work[None]:
        reader = backup_file.Reader()
        for start in range(0, size or 1, PIECE):
            end = min(start + PIECE, size)
            data = yield Pause(0.3 * (turn + start / (size or 1)), start, end)
            if data is None or len(data) != end - start:
                raise FormatError("The browser could not read the file.")
            yield from use(reader.feed(data, last=end == size))

    def _add(self, rows: Rows, *, late: bool) -> Task[None]:
        if self._storage.unsaved_size > _MOST_UNSAVED:
            raise FormatError("This browser's storage cannot take the rest.")
        # The language belongs to the device, and a change would take the report away.
        rows = {key: text for key, text in rows.items() if key != f"{settings.PREFIX}language"}
        if rows := {key: text for key, text in rows.items() if key.startswith(_LATE) == late}:
            yield from self._merge.add(rows)
            # A frame with settings makes the page paint itself afresh.
            yield from self._changed(any(key.startswith(settings.PREFIX) for key in rows))

    def _changed(self, settings_too: bool = True) -> Task[None]:
        if settings_too:
            yield from self._context.load_settings()
        if news := (yield from catch_up(self._session)):
            self._news.append(news)
        self._context.screen.frame |= {"merged": True, "hold": True}

    def _follow_settings(self, *, level: bool) -> None:
        merge, now = self._merge, self._context.settings
        if not (merge.added[settings.PREFIX] or merge.replaced[settings.PREFIX]):
            return
        self._news += merge_report.settings(self._settings, now)
        if now != self._settings:
            deal_again(self._session, now["level"] if level else "")

    def _restore(self) -> Work[None]:
        pages = Pages(self._storage, ASIDE)
        while page := (yield from pages.next()):
            self._restored += yield from aside.restore(
                self._storage, self._merge, page, self._count
            )
            yield Pause(0.9)

    def _count(self, row: Pending) -> Task[None]:
        row.game.run_from(self._context.now - row.ms)
        yield from endings.count(modes.restore(self._context, row.game), row.date)

    def _recount(self, share: float) -> Work[None]:
        categories, self._merge.categories = self._merge.categories - {PRACTICE}, set()
        for category in sorted(categories):
            recount = results.Recount(self._storage, category)
            while (yield from recount.read_more()):
                yield Pause(share)
            yield from recount.finish()


def _check(rows: Rows) -> Task[None]:
    yield from ()
    for key, text in rows.items():
        kinds.check(key, text)
