"""The Game panel: choosing a level, or a custom board."""

from minesweeper.app import files, shelf, ui, words
from minesweeper.app.actions import game, options
from minesweeper.app.page import Page
from minesweeper.app.ui import Message
from minesweeper.app.vault import Task
from minesweeper.core.errors import RulesError
from minesweeper.core.rules import LEVELS, MAX_SIDE, Rules

_FIELDS = ("width", "height", "mines")


def on_show(page: Page, message: Message) -> Task[None]:
    yield from shelf.gather(page, message)
    yield from _show(page)


def on_set(page: Page, message: Message) -> Task[None]:
    return _show(page, news=options.change(page, message))


def on_continue(page: Page, message: Message) -> Task[None]:
    return shelf.take(page, message["id"])


def on_custom(page: Page, message: Message) -> Task[None]:
    values = message["values"]
    width, height, mines = (_number(values[name]) for name in _FIELDS)
    try:
        first_click = "opening" if page.settings["noGuess"] else page.settings["firstClick"]
        rules = Rules(width, height, mines, first_click)  # type: ignore[arg-type]
    except RulesError as error:
        yield from _show(page, values, str(error))
    else:
        yield from game.on_level(page, {"level": rules.level})


def _number(text: str) -> int | str:
    """The number typed, or the text itself for `Rules` to refuse with the allowed range."""
    try:
        return int(text[:20])
    except ValueError:
        return text[:20]


def _show(
    page: Page, values: dict[str, str] | None = None, error: str = "", news: ui.Child = None
) -> Task[None]:
    values = values or {name: str(getattr(page.game.rules, name)) for name in _FIELDS}
    levels = (
        ui.choice(
            words.level_name(level),
            f"{width}\u00d7{height}, {mines} mines" + (", no-guess" if level == "evil" else ""),
            {"type": "game.level", "level": level},
            current=level == page.game.rules.level,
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
    waiting = [
        ui.choice(
            f"Continue {words.level_name(kept.rules.level)}",
            words.seconds(kept.ms),
            {"type": "levels.continue", "id": kept.info["id"]},
        )
        for kept in (yield from shelf.games(page))
    ]
    page.panel(
        "Game",
        ui.group("Unfinished games", *waiting) if waiting else None,
        ui.tag("div.choices", *levels),
        options.control(page, "noGuess", "levels.set"),
        news,
        ui.tag("form", custom, send={"type": "levels.custom"}, novalidate=True),
        ui.buttons(
            ui.tag("span.quiet", "Or drop a file on the board."),
            files.picker("Open a replay or board", "opening.file", files.REPLAY_LIMIT),
        ),
    )
