"""The page at `rooms/`, where a room is made or found."""

import re

from minesweeper.app import ui, words
from minesweeper.app.ui import Message, tag
from minesweeper.app.view import Frame
from minesweeper.core.rules import LEVELS
from minesweeper.host.limits import HostError, tidy_name
from minesweeper.host.store import CODE_LENGTH, CODE_LETTERS
from minesweeper.host.tournament import FORMATS, Plan

NO_ROOM = "There is no room with that code. It may have expired."
_TITLE_LENGTH = 40
_CHOICES: dict[str, tuple[str, dict[str, str], str]] = {
    "format": ("Format", FORMATS, "race"),
    "rounds": ("Rounds", {str(number): str(number) for number in range(1, 21)}, "3"),
    "level": ("Level", {level: words.level_name(level) for level in LEVELS}, "beginner"),
    "minutes": (
        "Time limit",
        {str(n): f"{words.count(n, 'minute')} a round" for n in (1, 2, 3, 5, 10, 20, 30)},
        "5",
    ),
}


def screen() -> Frame:
    code = tag("input", name="code", required=True, autocapitalize="characters", autocomplete="off")
    find = ui.field("Room code", code), tag("button", "Go")
    title = tag("input", name="title", maxlength=_TITLE_LENGTH, placeholder="Minesweeper")
    fields = (
        ui.field(label, ui.select(choices, default, name=name))
        for name, (label, choices, default) in _CHOICES.items()
    )
    make = ui.field("Name", title), *fields, ui.buttons(tag("button", "Make the room"))
    page = tag(
        "div.stack.desk",
        tag("header", tag("h2", "Race together"), tag("p", "One no-guess board for everyone.")),
        ui.group("Join a room", tag("form.across", *find, send={"type": "desk.find"})),
        ui.group("Make a room", tag("form.stack", *make, send={"type": "desk.make"})),
        tag("div.buttons.links", tag("a", "Play alone", href="../")),
    )
    return {"scene": "lobby", "banner": [page]}


def read_plan(values: Message) -> Plan:
    chosen = {name: str(values.get(name, default)) for name, (_, _, default) in _CHOICES.items()}
    for name, (label, choices, _) in _CHOICES.items():
        if chosen[name] not in choices:
            raise HostError(f"{label} must be one of {', '.join(choices)}.")
    title = str(values.get("title") or "").strip() or "Minesweeper"
    return Plan(
        tidy_name(title, "A room's name", _TITLE_LENGTH),
        chosen["format"],
        chosen["level"],
        int(chosen["rounds"]),
        int(chosen["minutes"]),
    )


def read_code(text: object) -> str | None:
    """A code as typed: in either case, and with any spaces."""
    code = "".join(str(text).split()).upper()
    return code if re.fullmatch(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}", code) else None
