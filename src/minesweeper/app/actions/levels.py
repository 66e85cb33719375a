"""The Game panel: choosing a level, or a custom board."""

from minesweeper.app import ui, words
from minesweeper.app.actions import game
from minesweeper.app.page import Page
from minesweeper.app.ui import Message
from minesweeper.app.vault import Task
from minesweeper.core.errors import RulesError
from minesweeper.core.rules import LEVELS, MAX_SIDE, Rules

_FIELDS = ("width", "height", "mines")


def on_show(page: Page, message: Message) -> None:
    _show(page, {name: str(getattr(page.game.rules, name)) for name in _FIELDS})


def on_custom(page: Page, message: Message) -> Task[None]:
    values = message["values"]
    width, height, mines = (_number(values[name]) for name in _FIELDS)
    try:
        rules = Rules(width, height, mines, page.settings["firstClick"])  # type: ignore[arg-type]
    except RulesError as error:
        _show(page, values, str(error))
    else:
        yield from game.on_level(page, {"level": rules.level})


def _number(text: str) -> int | str:
    """The number typed, or the text itself for `Rules` to refuse with the allowed range."""
    try:
        return int(text[:20])
    except ValueError:
        return text[:20]


def _show(page: Page, values: dict[str, str], error: str = "") -> None:
    levels = (
        ui.tag(
            "button.choice",
            ui.tag("strong", words.level_name(level)),
            ui.tag("span", f" {width}\u00d7{height}, {mines} mines"),
            send={"type": "game.level", "level": level},
            aria_current=str(level == page.game.rules.level).lower(),
        )
        for level, (width, height, mines) in LEVELS.items()
    )
    inputs = (
        ui.field(name.capitalize(), ui.tag("input", name=name, value=values[name], type="number"))
        for name in _FIELDS
    )
    custom = ui.group(
        "Custom board",
        ui.tag("div.across", *inputs),
        ui.error(error),
        ui.buttons(ui.tag("span.quiet", f"Up to {MAX_SIDE} each way."), ui.tag("button", "Start")),
    )
    page.panel(
        "New game",
        ui.tag("div.choices", *levels),
        ui.tag("form", custom, send={"type": "levels.custom"}, novalidate=True),
    )
