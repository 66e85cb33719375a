"""What the player can ask for. A feature owns its state, and takes the messages of one prefix."""

from importlib import import_module
from typing import Any

from minesweeper.app.features.base import Feature, Handler
from minesweeper.app.session import Session
from minesweeper.app.storage.table import Task
from minesweeper.core.errors import quoted
from minesweeper.ui.protocol import MessageError

_FEATURES = {
    "start": "start.Starting",
    "game": "play.Play",
    "position": "position.Positions",
    "levels": "levels.Levels",
    "hints": "hints.Hints",
    "reading": "reading.Reading",
    "practice": "practice.GoingBack",
    "viewer": "viewer.Viewer",
    "review": "review.Review",
    "sharing": "sharing.Sharing",
    "opening": "opening.Opening",
    "importing": "importing.Importing",
    "learn": "learn.Learn",
    "course": "course.Course",
    "welcome": "welcome.Welcome",
    "drills": "drills.Drills",
    "puzzles": "puzzles.Puzzles",
    "analysis": "analysis.Analysis",
    "compete": "compete.Compete",
    "daily": "daily.DailyBoards",
    "challenges": "challenges.Challenges",
    "records": "records.Records",
    "statistics": "statistics.Statistics",
    "time": "time_use.TimeTab",
    "history": "history.History",
    "settings": "settings.Settings",
    "language": "languages.Languages",
    "keys": "keys.Keys",
    "counters": "counters.CounterPanel",
    "keeping": "keeping.Keeping",
    "backup": "backup.Backup",
    "help": "help.Help",
}


class Features:
    """A feature is imported when its first message arrives, so the start pays only for playing."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._unloaded = dict(_FEATURES)
        self._handlers: dict[str, tuple[Feature, Handler]] = {}

    def handle(self, fields: dict[str, Any]) -> Task[None] | None:
        kind = fields["type"]
        if name := self._unloaded.pop(kind.partition(".")[0], None):
            module, _, class_name = name.partition(".")
            feature = getattr(import_module(f"{__name__}.{module}"), class_name)(self._session)
            self._session.watchers.append(feature)
            for handler in vars(type(feature)).values():
                if isinstance(handler, Handler):
                    self._handlers[handler.kind.type] = feature, handler
        if kind not in self._handlers:
            raise MessageError("There is no message {type}. Reload the page.", type=quoted(kind))
        feature, handler = self._handlers[kind]
        return handler.method(feature, handler.kind.from_json(fields))
