"""The one crossing between the shell and Python: a message in, a frame out."""

import json
from functools import partial
from typing import Any

from minesweeper.app.context import Context, Step
from minesweeper.app.features import Features
from minesweeper.app.session import DIALOG_LANE, IMPORT_LANE, VIEW_LANES, Session
from minesweeper.app.storage.table import Rows, Task, performed
from minesweeper.app.storage_health import StorageHealth
from minesweeper.core.errors import MinesweeperError
from minesweeper.core.versions import compact
from minesweeper.text.language import current, explained, speaking
from minesweeper.ui.frames import Frame, Reply
from minesweeper.ui.messages import (
    Connect,
    JobNews,
    More,
    Move,
    Stamp,
    StoredRows,
    UpdateCounters,
    WriteFailed,
)


class Dispatcher:
    def __init__(self, connect: str) -> None:
        self._context = Context(Connect.from_json(json.loads(connect)))
        self._session = Session(self._context)
        self._features = Features(self._session)
        self._health = StorageHealth(self._context)
        self._task: Task[None] | None = None
        self._reply: Reply | None = None
        self._reply_awaits_deal = False

    def send(self, message: str) -> str:
        """JSON in and out."""
        with speaking(self._context.language or current.get()):
            return compact(self._answer(json.loads(message)))

    def _answer(self, fields: dict[str, Any]) -> Frame:
        kind = fields["type"]
        if kind == StoredRows.type:
            rows = StoredRows.from_json(fields).rows
            self._health.read(succeeded=rows is not None)
            return self._advance(dict(rows or ()))
        if kind == WriteFailed.type:
            self._health.write_failed(WriteFailed.from_json(fields).cause)
            return self._finish()
        self._health.writes_done()
        step = self._context.later.popleft() if kind == More.type else partial(self._handle, fields)
        self._task = self._run(step)
        return self._advance(None)

    def _handle(self, fields: dict[str, Any]) -> Task[None] | None:
        context, session = self._context, self._session
        stamp = Stamp.from_json(fields)
        context.now, context.storage.date = max(context.now, stamp.at), stamp.date
        context.open_seats = stamp.held
        if stamp.call:
            self._reply, self._reply_awaits_deal = {"call": stamp.call}, fields["type"] == Move.type
        for at, x, y, buttons in stamp.path or ():
            session.game.point(x, y, buttons, at)
        # A move saves the path with itself, in one entry.
        if stamp.path and fields["type"] != Move.type:
            session.save()
        if fields["type"] != JobNews.type:
            return self._features.handle(fields)
        news = JobNews.from_json(fields)
        if session.view and news.lane not in (*VIEW_LANES, DIALOG_LANE, IMPORT_LANE):
            session.hold(partial(context.jobs.hear, news))
            return None
        return context.jobs.hear(news)

    def _run(self, step: Step) -> Task[None]:
        posted, earlier = self._context.posted, self._reply
        try:
            yield from performed(step())
            while posted:
                yield from performed(self._features.handle(posted.popleft().to_json()))
            if self._context.settings["counters"]:
                yield from performed(self._features.handle(UpdateCounters().to_json()))
        except MinesweeperError as error:
            self._context.screen.refuse(explained(error))
            if self._reply and self._reply is not earlier:
                self._reply["error"] = explained(error)

    def _advance(self, rows: Rows | None) -> Frame:
        assert self._task
        try:
            return {"read": next(self._task) if rows is None else self._task.send(rows)}
        except StopIteration:
            return self._finish()

    def _finish(self) -> Frame:
        context = self._context
        self._health.report()
        frame = context.screen.take_frame()
        if changes := context.storage.take_changes(context.now):
            frame["write"] = changes
        if context.jobs.unsent:
            frame["jobs"], context.jobs.unsent = context.jobs.unsent, []
        if context.later:
            frame["more"] = True
        elif self._reply and not (self._reply_awaits_deal and context.jobs.busy("deal")):
            frame["reply"], self._reply = self._reply, None
        return frame
