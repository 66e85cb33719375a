"""The Settings panel."""

from minesweeper.app import files, ui
from minesweeper.app.page import Page
from minesweeper.app.settings import SETTINGS
from minesweeper.app.ui import Message
from minesweeper.core.errors import RulesError
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.record import Record
from minesweeper.core.rules import Rules

BACKUP_LIMIT = 200_000_000
_GROUPS = {
    "Playing": ("firstClick", "holdMs", "clickChords", "questionMarks"),
    "Look and sound": ("theme", "cellSize", "sound"),
}


def on_show(page: Page, message: Message) -> None:
    show(page)


def on_set(page: Page, message: Message) -> None:
    name, value = message["name"], message["value"]
    value = next((key for key in SETTINGS[name].choices or () if str(key) == value), value)
    news = None
    try:
        if name == "firstClick":
            news = _change_first_click(page, value)
        page.set(name, value)
    except RulesError as error:
        news = ui.error(f"That rule does not fit your level. {error}")
    show(page, news)


def _change_first_click(page: Page, rule: str) -> ui.Node | None:
    game = page.game
    if game.info["kind"] != "random":
        Rules.parse(page.settings["level"], rule)
        return None
    rules = Rules.parse(game.rules.level, rule)
    if game.status != "ready":
        return ui.tag("p.news", "The new rule starts with your next game.", role="status")
    page.show(Playthrough.of(Record(rules, game.events, game.info), page.new_seed()))
    return None


def show(page: Page, news: ui.Child = None) -> None:
    groups = (
        ui.group(legend, *(_control(page, name) for name in names))
        for legend, names in _GROUPS.items()
    )
    data = ui.group(
        "Your games and records",
        ui.tag("p.quiet", "They are kept only in this browser. One file holds them all."),
        ui.buttons(
            ui.button("Export", "backup.export"),
            files.picker("Import", "backup.import", BACKUP_LIMIT),
        ),
    )
    page.panel("Settings", news, *groups, data)


def _control(page: Page, name: str) -> ui.Node:
    label, _, choices = SETTINGS[name]
    value, send = page.settings[name], {"type": "options.set", "name": name}
    if choices:
        return ui.field(label, ui.select(choices, value, name=name, send=send))
    box = ui.tag("input", type="checkbox", name=name, checked=value, send=send)
    return ui.tag("label.tick", box, label)
