"""The player's settings. Each has its own key, so tabs changing different ones do not clash."""

import re
from typing import Any, NamedTuple, cast

from minesweeper.app.storage import keys
from minesweeper.app.storage.table import Storage, Task
from minesweeper.core.errors import N_, FormatError, NewerFormatError, RulesError, quoted
from minesweeper.core.rules import Rules
from minesweeper.core.versions import Fields, Form
from minesweeper.ui.frames import Settings

PREFIX = "setting/"


def _to_format_2(fields: Fields) -> Fields:
    """Format 2 has the date of the choice, so that a merge can keep the later one."""
    return fields | {"date": 0}


FORM = Form(
    N_("A setting is damaged."),
    N_("A setting comes from a newer version of the game."),
    migrations=(_to_format_2,),
)


class Choice(NamedTuple):
    name: str
    value: Any
    date: int  # Milliseconds since 1970.

    @property
    def key(self) -> str:
        return PREFIX + self.name


class Setting(NamedTuple):
    label: str
    default: Any
    choices: dict[Any, str] | None = None  # None for a tick box.


FIRST_CLICK = {
    # Translators: a choice for "First click": it always opens a blank area.
    "opening": N_("Opens an area"),
    # Translators: a choice for "First click": it never hits a mine, as in Microsoft Windows.
    "safe": N_("First cell safe (Windows)"),
    # Translators: a choice for "First click": no protection, so it may hit a mine.
    "off": N_("Off (hardcore)"),
}
_HOLDS = {ms: f"{ms / 1000:g}" for ms in (250, 350, 450, 650, 1000)}
_THEMES = {
    # Translators: a theme: light or dark, as the device is set.
    "system": N_("Match the system"),
    # Translators: a theme, grey as in Windows.
    "classic": N_("Classic"),
    # Translators: a theme.
    "dark": N_("Dark"),
    # Translators: a theme, with flat cells.
    "modern": N_("Modern"),
    # Translators: a theme.
    "contrast": N_("High contrast"),
}
_SIZES = {
    # Translators: a cell size: the board fills the room that it has.
    0: N_("Fit the screen"),
    # Translators: a cell size: 16 pixels, as in Windows.
    16: N_("Original"),
    # Translators: a cell size.
    24: N_("Small"),
    # Translators: a cell size.
    32: N_("Medium"),
    # Translators: a cell size.
    44: N_("Large"),
    # Translators: a cell size.
    60: N_("Huge"),
}

SETTINGS = {
    # Translators: a setting: how the first click of a game is protected.
    "firstClick": Setting(N_("First click"), "opening", FIRST_CLICK),
    "noGuess": Setting(N_("No-guess boards: logic is always enough"), False),
    # Translators: a tick box: a second right click puts a "?" on a cell.
    "questionMarks": Setting(N_("Question marks"), False),
    # Translators: a tick box. To chord is to open the cells around a number that has its flags.
    "clickChords": Setting(N_("Chord with a single click"), False),
    # Translators: a setting: how long a finger rests on a cell to flag it.
    "holdMs": Setting(N_("Hold to flag"), 450, _HOLDS),
    # Translators: a setting: the colours of the game.
    "theme": Setting(N_("Theme"), "system", _THEMES),
    "cellSize": Setting(N_("Cell size"), 0, _SIZES),
    # Translators: a tick box for sound effects.
    "sound": Setting(N_("Sounds"), False),
    # Translators: a tick box that shows live figures beside the board.
    "counters": Setting(N_("Counters: clicks, speed and pace"), False),
}
_LEVELS = {"level": "beginner", "custom": "20x20x60"}
_USUAL = {name: it.default for name, it in SETTINGS.items()}
DEFAULTS = cast(Settings, {**_LEVELS, "keys": {}, "language": "", **_USUAL})


def read(storage: Storage) -> Task[list[Choice]]:
    """Those that the player has chosen."""
    return list(storage.decode((yield from storage.read(PREFIX)), load, reused=True).values())


def put(storage: Storage, name: str, value: Any, date: int) -> None:
    _check(name, value)
    storage.put(PREFIX + name, dump(name, value, date))


def dump(name: str, value: Any, date: int = 0) -> str:
    return FORM.dump({"name": name, "value": value, "date": date})


def load(text: object) -> Choice:
    match FORM.load(text):
        case {"name": str(name), "value": value, "date": int(date)} if 0 <= date < 2**53:
            try:
                _check(name, value)
            except FormatError:
                # A later release can add a setting, or a choice, without changing the form.
                if type(value) is type(dict(DEFAULTS).get(name, value)):
                    raise NewerFormatError(FORM.newer) from None
                raise
            return Choice(name, value, date)
    raise FORM.error()


def _check(name: str, value: Any) -> None:
    if name == "keys" and keys.are_usable(value):
        return
    # Any tag, since another site or release may have languages that this one lacks.
    if name == "language" and isinstance(value, str) and re.fullmatch("[A-Za-z0-9-]{0,35}", value):
        return
    if name in _LEVELS and isinstance(value, str):
        try:
            Rules.parse(value, "off")
        except RulesError as error:
            raise FormatError("The saved level is damaged. {cause}", cause=error) from None
    elif (
        name not in SETTINGS
        or type(value) is not type(SETTINGS[name].default)
        or value not in (SETTINGS[name].choices or (False, True))
    ):
        raise FormatError(
            "The setting {name} cannot be {value}.", name=quoted(name), value=quoted(value)
        )
