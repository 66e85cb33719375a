"""Speaks to a host as the room page does, and runs the real command."""

import json
import re
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import urlopen

from websockets.sync.client import connect

from minesweeper import Position, probabilities


def chances(rows):
    """Of a mine in each covered cell of a beginner board, from only what a player sees."""
    odds = probabilities(Position.parse("9x9x10\n" + "\n".join(rows)))
    return {(x, y): odds[y][x] for y in range(9) for x in range(9) if rows[y][x] == "H"}


def safe_cells(rows):
    return [cell for cell, chance in chances(rows).items() if chance == 0]


def riskiest(rows):
    return max(odds := chances(rows), key=odds.get)


def text_of(tree):
    if isinstance(tree, str):
        return tree
    return " ".join(text_of(child) for child in tree if not isinstance(child, dict))


def get(address):
    with urlopen(address, timeout=20) as response:
        return response.read()


class Client:
    def __init__(self, address, *, origin=None, via=None, forwarded=None, lang="", **hello):
        self.address, self.secrets, self.frames, self.page, self.cells = address, hello, [], {}, []
        options = {"origin": origin, "proxy": None, "max_queue": None, **(via or {})}
        if forwarded:
            options["additional_headers"] = {"X-Forwarded-For": forwarded}
        opening = connect(f"ws{address[4:]}socket{lang and '?lang='}{lang}", **options)
        self.socket = opening.__enter__()
        self.send("room.hello", address=address, **hello)

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def next(self):
        frame = json.loads(self.socket.recv(timeout=20))
        self.frames.append(frame)
        self.page |= frame
        self.secrets |= frame.get("keep", {})
        if "board" in frame:
            self.cells = list(frame["board"]["cells"])
        for start, looks in frame.get("changes", ()):
            self.cells[start : start + len(looks)] = looks
        return frame

    def until(self, field):
        while field not in (frame := self.next()):
            pass
        return frame

    def ask(self, kind, **fields):
        """Send a command, and return what the host objects to, if anything."""
        self.send(kind, **fields)
        return self.until("alert")["alert"]

    @property
    def text(self):
        return " ".join(map(text_of, self.page.get("banner", []) + self.page.get("note", [])))

    def sees(self, words):
        while words not in self.text:
            self.next()
        return self

    def join(self, name):
        assert self.ask("room.join", values={"name": name}) == ""
        return self

    def racing(self):
        while not (self.page.get("scene") == "race" and self.page.get("status") == "playing"):
            self.next()
        return self

    def move(self, kind, x, y, **fields):
        self.send("game.move", move=kind, x=x, y=y, **fields)
        return self.until("moves")

    @property
    def rows(self):
        return re.findall(".{9}", "".join(self.cells))

    def win(self):
        self.racing()
        while self.page["status"] == "playing":
            for x, y in safe_cells(self.rows):
                self.move("open", x, y)
        assert self.page["status"] == "won"

    def lose(self):
        self.racing()
        while self.page["status"] == "playing":
            self.move("open", *riskiest(self.rows))
        assert self.page["status"] == "lost"

    def close(self):
        self.socket.close()


@contextmanager
def hosting(database, port=0, source=None, ending=None):
    """`minesweeper host`, which is killed at the end, or sent the signal `ending`.

    `source` is the `src` folder of another release to run.
    """
    command = [sys.executable, "-m", "minesweeper", "host", "--port", str(port)]
    arguments = [*command, "--database", str(database)]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, cwd=source) as process:
        try:
            yield re.search(r"(http://\S+/)rooms/", process.stdout.readline())[1]
        finally:
            if ending:
                process.send_signal(ending)
            else:
                process.kill()
