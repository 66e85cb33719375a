"""Pieces that several of a club's pages and dialogs use."""

from minesweeper.text.language import _
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node, Panel
from minesweeper.ui.messages import ClosePanel
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import Child, button, tag


def section(title: str, *body: Child, action: Child = None) -> Node:
    return tag("section.stack", tag("div.title-row", tag("h3", title), action), *body)


def actions(*buttons: Child) -> Node | None:
    return tag("div.buttons.start", *buttons) if any(buttons) else None


def form(title: str, verb: str, message: Message, *body: Child) -> Panel:
    """A dialog that sends its fields, or is cancelled."""
    answers = widgets.buttons(tag("button", verb), button(_("Cancel"), ClosePanel()))
    return widgets.panel(message.type, title, tag("form.stack", *body, answers, send=message))


def subject(name: str) -> Node:
    """Whom or what a dialog is about, apart from its sentences so that no language inflects it."""
    return tag("p", tag("strong", name))


def facts(*texts: str) -> str:
    return " · ".join(filter(None, texts))


def explanation(title: str, *lines: str) -> Node:
    return tag("details", tag("summary", title), *map(widgets.quiet, lines))


def text_field(label: str, name: str, value: str, most: int, default: str = "") -> Node:
    """With a `default`, it may be left empty."""
    box = tag(
        "input",
        name=name,
        value=value,
        maxlength=most,
        placeholder=default or False,
        required=not default,
        autofocus=True,
        autocomplete="off",
    )
    return widgets.field(label, box)
