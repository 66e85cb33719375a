"""Looking through finished games for errors, newest first, while the Mistakes tab is open.

What is left to do follows from storage alone, so it can be cut short at any point.
"""

from minesweeper.app.session import DIALOG_LANE, Session
from minesweeper.app.storage.findings import Findings
from minesweeper.app.storage.table import REPLAYS, Task
from minesweeper.text.language import _, ngettext
from minesweeper.ui.frames import Node
from minesweeper.ui.messages import ShowLearn
from minesweeper.ui.widgets import tag

# Games between two writings of the tab. Few at first, so that drills can start early.
_FEWEST, _MOST = 3, 25


def search(session: Session, ids: list[str], done: int) -> Task[Node | None]:
    """Go on with these, after so many games. Gives the progress to show, or None if all is done."""
    storage = session.context.storage
    size = min(max(done, _FEWEST), _MOST)
    while ids:
        rows = yield from storage.get_many(REPLAYS + name for name in ids[:size])
        games = [(name, str(rows[REPLAYS + name])) for name in ids[:size] if REPLAYS + name in rows]
        ids = ids[size:]
        if games:
            batch = _Batch(session, games, done, len(ids))
            batch.ask()
            line, share = batch.progress()
            bar = tag("progress", name="searched", value=share)
            return tag("label.searching", tag("span", line, name="searching"), bar)
        size = _MOST
    return None


class _Batch:
    def __init__(self, session: Session, games: list[tuple[str, str]], done: int, later: int):
        self._session, self._context = session, session.context
        self._games, self._done, self._later = games, done, later

    def progress(self) -> tuple[str, float]:
        left = len(self._games) + self._later
        # Translators: {count} games are left.
        line = ngettext(
            "Looking through your games: {count} to go.",
            "Looking through your games: {count} to go.",
            left,
        )
        return line, self._done / (self._done + left)

    def ask(self) -> None:
        replay, jobs = self._games[0][1], self._context.jobs
        jobs.ask(DIALOG_LANE, "mistakes.find", replay, then=self._found, failed=self._failed)

    def _found(self, rows: list[object] | None) -> None:
        context, session = self._context, self._session
        found = Findings.of(self._games.pop(0)[0], rows)
        context.storage.put(found.key, found.dump())
        self._done += 1
        if (session.dialog, session.learn_topic) != ("learn", "mistakes"):
            return
        if self._games:
            line, share = self.progress()
            context.screen.frame["values"] = {"searching": line, "searched": share}
            self.ask()
            return
        context.posted.append(ShowLearn(topic="mistakes"))
        if not self._later:
            context.screen.say(_("Your games have been looked through."))

    def _failed(self, why: str) -> None:
        self._context.screen.frame["values"] = {"searching": why}
        self._context.screen.say(why)
