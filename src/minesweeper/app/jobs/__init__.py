"""Long work. It runs in a second worker, so that it never delays a click.

The job `a.b` is the function `b` in the module `a`. It takes and returns plain JSON values. A
generator can be cancelled wherever it yields, and may yield its progress from 0 to 1, or a `Part`.
"""

import json
from collections.abc import Generator
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple

from minesweeper.app.jobs.chosen_files import ChosenFile, ReadBytes
from minesweeper.core.errors import MinesweeperError
from minesweeper.core.versions import compact
from minesweeper.text.language import Language, current, explained, speaking
from minesweeper.ui.messages import JobNews

_Steps = Generator[dict[str, Any], None, None]


class Part(NamedTuple):
    """Yielded by a job whose result is too large to hold. It then waits until it is resumed."""

    value: Any


class JobRunner:
    """Each lane holds one job; a new one, or one with no `work`, ends the one before."""

    def __init__(self, read_bytes: ReadBytes) -> None:
        self._lanes: dict[str, _Steps] = {}
        self._background: set[str] = set()
        self._waiting: set[str] = set()  # To be resumed.
        self._read_bytes = read_bytes
        self._language: Language | None = None

    def use_language(self, catalogue: str) -> None:
        """Its JSON, or nothing for English."""
        self._language = Language.from_json(catalogue) if catalogue else None

    def add(self, text: str) -> None:
        """For a `choice`, the shell adds `files`: the name and size of each."""
        job = json.loads(text)
        lane = job["lane"]
        self._waiting.discard(lane)
        if job.get("resume"):
            return
        self._lanes.pop(lane, None)
        (self._background.add if job.get("background") else self._background.discard)(lane)
        if "files" in job:
            files = [
                ChosenFile(name, size, partial(self._read_bytes, place))
                for place, (name, size) in enumerate(job["files"])
            ]
            job["arguments"].insert(0, files)
        if job.get("work"):
            self._lanes[lane] = _run(job)

    def step(self) -> str | None:
        """Do a slice of work, in turns. Gives news for the page, or None when all is done."""
        while ready := [lane for lane in self._lanes if lane not in self._waiting]:
            lane = min(ready, key=self._background.__contains__)
            job = self._lanes.pop(lane)
            with speaking(self._language or current.get()):
                news = next(job, None)
            if news is not None:
                self._lanes[lane] = job
                if "part" in news:
                    self._waiting.add(lane)
                return compact(news)
        return None


def _run(job: dict[str, Any]) -> _Steps:
    module, _, name = job["work"].partition(".")
    news = JobNews(lane=job["lane"], ticket=job["ticket"]).to_json()
    try:
        result = getattr(import_module(f"{__name__}.{module}"), name)(*job["arguments"])
        told = -1.0
        while isinstance(result, Generator):
            try:
                progress = next(result)
            except StopIteration as done:
                result = done.value
                break
            if isinstance(progress, Part):
                yield news | {"part": progress.value}
                continue
            worth_telling = progress is not None and progress >= told + 0.02
            told = progress if worth_telling else told
            yield news | {"progress": progress} if worth_telling else {}
        yield news | {"result": result}
    except MinesweeperError as error:
        yield news | {"error": explained(error)}
