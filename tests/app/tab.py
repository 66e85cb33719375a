"""Stands in for the shell: sends messages, keeps the screen, and does the storing."""

import base64
import itertools
import json

from minesweeper.app.dispatcher import Dispatcher
from minesweeper.app.jobs import JobRunner
from minesweeper.app.storage.autosave import restore

_dates = itertools.count(1_800_000_000_000, 10)


class Storage(dict):
    blocked = full = False


def nodes(tree):
    if isinstance(tree, list):
        if tree and isinstance(tree[0], str) and isinstance(tree[1:2] and tree[1], dict):
            yield tree
        for child in tree:
            yield from nodes(child)


def text(tree):
    if isinstance(tree, str):
        return tree
    children = tree[2:] if tree[1:2] and isinstance(tree[1], dict) else tree
    return " ".join(" ".join(map(text, children)).split())


class Tab:
    def __init__(self, storage=None, seat="a", days=0, **start):
        self.storage = Storage() if storage is None else storage
        self.seat, self.now = seat, 0
        self.days = days  # How far ahead of the others this tab's calendar is.
        self.screen = {"alert": "", "panel": None}
        self.frames, self.values = [], {}
        self.runs_jobs = True  # Whether jobs are done at once.
        self.runs_slices = True  # Whether an export or import goes on to its end at once.
        self.file, self.saved = b"", []  # The chosen backup, and those that were exported.
        self._slice, self._parts = None, ""
        self.chosen = []  # The names and bytes of the files for a job to read.
        self._next = []
        self._dispatcher = Dispatcher(json.dumps({"seat": seat, "entropy": seat} | start))
        self._runner = JobRunner(lambda place, start, end: self.chosen[place][1][start:end])
        self.send("start.game", start.get("at", 0), **start)

    def send(self, kind, after_ms=0, **fields):
        self.now += after_ms
        self.screen["say"] = ""
        message = {"type": kind, **self._stamp(), **fields}
        while message:
            message = self._step(message)
        while self.runs_slices and self.next_slice():
            pass
        return self.run_jobs() if self.runs_jobs else self

    def next_slice(self):
        """False if none was asked for."""
        if self._next:
            message = self._next.pop(0) | self._stamp()
            while message:
                message = self._step(message)
            return True
        asked, self._slice = self._slice, None
        if asked:
            data = base64.b64encode(self.file[asked["start"] : asked["end"]]).decode()
            message = {"type": "backup.slice", "ticket": asked["ticket"], "base64": data}
            message |= self._stamp()
            while message:
                message = self._step(message)
        return bool(asked)

    def _stamp(self):
        return {"at": self.now, "date": next(_dates) + self.days * 86_400_000}

    def run_jobs(self):
        while self.next_step():
            pass
        return self

    def next_step(self):
        """Do one step of a job. False if there is none to do."""
        news = self._runner.step()
        message = news and news != "{}" and json.loads(news) | self._stamp()
        while message:
            message = self._step(message)
        while self.runs_slices and self._next:
            self.next_slice()
        return bool(news)

    def _ask(self, message):
        return json.loads(self._dispatcher.send(json.dumps(message)))

    def _step(self, message):
        frame = self._ask(message)
        while "read" in frame:
            start, end, limit = frame["read"]
            rows = sorted(row for row in self.storage.items() if start <= row[0] <= end)
            rows = None if self.storage.blocked else rows[:-limit] if limit < 0 else rows[-limit:]
            frame = self._ask({"type": "engine.rows", "rows": rows})
        self._show(frame)
        if write := frame.get("write"):
            if self.storage.full:
                return {"type": "engine.failed", "cause": "QuotaExceededError"}
            for start, end in write["drop"]:
                for key in [key for key in self.storage if start <= key <= end]:
                    del self.storage[key]
            self.storage.update(write["put"])
        return {"type": "engine.more"} if frame.get("more") else None

    def _show(self, frame):
        self.frames.append(frame)
        said = f"{self.screen['say']} {frame.get('say', '')}".strip()
        self.screen |= frame | {"say": said}
        self.values |= frame.get("values", {})
        self._slice = frame.get("slice", self._slice)
        self._next += [frame["next"]] if "next" in frame else []
        part = frame.get("filePart", {"text": ""})
        self._parts = self._parts + part["text"] if part else ""
        if part and "name" in part:
            self.saved.append(self._parts.encode())
            self._parts = ""
        for job in frame.get("jobs", ()):
            if "choice" in job:
                job["files"] = [(name, len(data)) for name, data in self.chosen]
            self._runner.add(json.dumps(job))
        if "board" in frame:
            self.cells = list(frame["board"]["cells"])
        for start, looks in frame.get("changes", ()):
            self.cells[start : start + len(looks)] = looks

    @property
    def rows(self):
        width, cells = self.screen["board"]["width"], "".join(self.cells)
        return [cells[start : start + width] for start in range(0, len(cells), width)]

    @property
    def status(self):
        return self.screen["status"]

    @property
    def note(self):
        return text(self.screen["note"])

    @property
    def banner(self):
        return text(self.screen["banner"])

    @property
    def panel(self):
        return text(self.screen["panel"]["body"])

    @property
    def review(self):
        return text(self.screen["review"])

    def press(self, label, **fields):
        """Press the button with these words, in the dialog, or else around the board."""
        trees = self.screen["panel"]["body"] if self.screen["panel"] else self.screen["note"]
        trees = trees if self.screen["panel"] else trees + self.screen["review"]
        message = next(n[1]["send"] for n in nodes(trees) if "send" in n[1] and text(n) == label)
        return self.send(message["type"], **message | fields)

    def move(self, move, x, y, after_ms=100):
        return self.send("game.move", after_ms, move=move, x=x, y=y)

    def set(self, name, value):
        return self.send("settings.set", name=name, value=value).send("game.close_panel")

    def peek(self):
        rows = {k: v for k, v in sorted(self.storage.items()) if k.startswith(f"seat/{self.seat}/")}
        return restore(rows).board.layout

    def find(self, look):
        """The covered cells that hold `*` or `.`."""
        layout = self.peek()
        for cell, held in enumerate(layout.cells):
            if held == look and self.cells[cell] == "H":
                yield cell % layout.width, cell // layout.width

    def begin(self):
        self.send("game.new").move("open", 4, 4)
        assert self.status == "playing"
        return self

    def win(self, ms_a_move=100):
        for x, y in self.find("."):
            self.move("open", x, y, ms_a_move)
        assert self.status == "won"
        return self

    def lose(self):
        return self.move("open", *next(self.find("*")))

    def records(self, level="Beginner"):
        """Best time, played, wins, streak and best streak, under the present first-click rule."""
        self.send("records.show")
        rows = (row[2:] for row in nodes(self.screen["panel"]["body"]) if row[0] == "tr")
        cells = next([text(cell) for cell in row[1:]] for row in rows if text(row[0]) == level)
        self.send("game.close_panel")
        return [cells[0], *(int(it.replace(",", "")) for it in cells[1:])]
