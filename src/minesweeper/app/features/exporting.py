"""Writing everything that is stored to a backup."""

from minesweeper.app.context import Context
from minesweeper.app.features.slices import Pause, Work
from minesweeper.app.storage import attempts, backup_file, backups, replays, results
from minesweeper.app.storage.table import REPLAYS, Pages, Rows
from minesweeper.text.language import _, ngettext

_SLICE = 300_000  # Characters.


class Export:
    def __init__(self, context: Context) -> None:
        self._context, self._storage = context, context.storage
        self._writer, self._files = backup_file.Writer(), 1
        self._share = 0.0

    def run(self) -> Work[list[str]]:
        """Gives what there is to tell."""
        storage = self._storage
        yield from self._write((yield from backups.games(storage)))
        # Only the replays' size is known. The results are taken to be as many.
        space, pages = (yield from replays.used(storage)) or 1, Pages(storage, "")
        size = replay_size = replay_count = result_count = 0
        while page := (yield from pages.next()):
            yield from self._write(backups.others(page))
            for key, text in page.items():
                size += len(str(text))
                replay_size += len(str(text)) * key.startswith(REPLAYS)
                replay_count += key.startswith(REPLAYS)
                result_count += key.startswith(results.PREFIX)
            parts = replay_size / space, result_count / (replay_count or 1)
            self._share = sum(min(part, 1) for part in parts) / 2
            if size > _SLICE:
                size = 0
                self._context.screen.frame["filePart"] = {"text": self._writer.take()}
                yield Pause(self._share)
        self._finish_file(more=False)
        count = self._files
        several = ngettext(
            "The backup is in {count} file.", "The backup is in {count} files.", count
        )
        return [several, _("Keep them all, and import them in any order.")] if count > 1 else []

    def _write(self, rows: Rows) -> Work[None]:
        for key, text in rows.items():
            if not self._writer.add(key, text):
                self._finish_file(more=True)
                yield Pause(self._share)
                self._writer, self._files = backup_file.Writer(), self._files + 1
                self._writer.add(key, text)

    def _finish_file(self, *, more: bool) -> None:
        number = f"-{self._files}" if more or self._files > 1 else ""
        name = f"minesweeper-{attempts.day_of(self._context.date)}{number}.json"
        self._context.screen.frame["filePart"] = {
            "text": self._writer.take(last=True),
            "name": name,
        }
