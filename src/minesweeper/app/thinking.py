"""The page's side of the jobs that run in the second worker."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from minesweeper.app.ui import Message
from minesweeper.app.vault import Task

Then = Callable[[Any], Task[None] | None]


@dataclass
class _Waiting:
    ticket: str
    then: Then
    failed: Then
    progress: Then | None


class Thinking:
    def __init__(self, name: str) -> None:
        self.jobs: list[dict[str, Any]] = []  # For the next frame.
        self._waiting: dict[str, _Waiting] = {}
        self._name, self._tickets = name, 0

    def ask(
        self,
        lane: str,
        work: str,
        *arguments: Any,
        then: Then,
        failed: Then,
        progress: Then | None = None,
    ) -> None:
        """Start a job, in place of the lane's last. `failed` is given the cause as a sentence."""
        self._tickets += 1
        ticket = f"{self._name} {self._tickets}"
        self._waiting[lane] = _Waiting(ticket, then, failed, progress)
        self.jobs.append({"lane": lane, "ticket": ticket, "work": work, "arguments": arguments})

    def busy(self, lane: str) -> bool:
        return lane in self._waiting

    def cancel(self, lane: str) -> None:
        if self._waiting.pop(lane, None):
            self.jobs.append({"lane": lane})

    def cancel_all(self) -> None:
        for lane in list(self._waiting):
            self.cancel(lane)

    def hear(self, news: Message) -> Task[None] | None:
        waiting = self._waiting.get(news["lane"])
        if not waiting or waiting.ticket != news["ticket"]:
            return None
        if "progress" in news:
            return waiting.progress(news["progress"]) if waiting.progress else None
        del self._waiting[news["lane"]]
        return waiting.failed(news["error"]) if "error" in news else waiting.then(news["result"])
