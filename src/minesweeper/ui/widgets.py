"""Panels as plain data: `[tag, attributes, *children]`. The shell builds them, text as text.

`send` is the message that a button, form or field sends. `shell` names something that only
the browser can do, such as choosing a file.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from minesweeper.text.language import _, current
from minesweeper.ui.frames import Node, Panel, Tree
from minesweeper.ui.protocol import Message

Child = Tree | None
_WIDE_STOPS = "\u3002", "\uff01", "\uff1a", "\uff1f"


def tag(name: str, /, *children: Child, send: Message | None = None, **attributes: Any) -> Node:
    """`tag("p.quiet", "Hello", aria_live="off")`: classes follow the name after dots."""
    name, *classes = name.split(".")
    named = {key.replace("_", "-"): value for key, value in attributes.items()}
    if send:
        named["send"] = send.to_json()
    if classes:
        named["class"] = " ".join(classes)
    if " " in children and not current.get().space:
        children = _without_double_gaps(children)
    return [name, named, *(child for child in children if child)]


def _without_double_gaps(children: Sequence[Child]) -> tuple[Child, ...]:
    """Chinese and Japanese punctuation has its own gap, so no space follows it."""

    def has_gap(child: Any) -> bool:
        if isinstance(child, list):
            return has_gap(child[-1])
        return isinstance(child, str) and child.endswith(_WIDE_STOPS)

    pairs = zip((None, *children), children, strict=False)
    return tuple(child for before, child in pairs if child != " " or not has_gap(before))


def trees(*children: Child) -> list[Tree]:
    return [child for child in children if child]


def panel(name: str, title: str, *body: Child, wide: bool = False) -> Panel:
    return {"name": name, "title": title, "body": trees(*body), "wide": wide}


def button(label: str, message: Message, **attributes: Any) -> Node:
    return tag("button", label, type="button", send=message, **attributes)


def file_button(label: str, message: Message, limit: int) -> Node:
    """It lets the player choose a file, and sends that in the message. Several are imported."""
    return button(label, message, shell={"pick": limit})


def choice(name: str, detail: str, send: Message, *, current: bool = False, key: str = "") -> Node:
    """A wide button, for lists of things to start."""
    label = tag("strong", name), tag("span", f" {detail}")
    named = {"name": key} if key else {}
    return tag("button.choice", *label, send=send, aria_current=str(current).lower(), **named)


def copyable(label: str, text: str) -> Node:
    """Text to pass on, with Copy and, where the browser has a share sheet, Share."""
    box = tag("input", value=text, readonly=True)
    copy = tag(
        # Translators: a verb, on a button.
        "button",
        _("Copy"),
        shell={"copy": text},
        aria_label=_("Copy: {label}", label=label),
    )
    shared = {"url" if text.startswith(("http://", "https://")) else "text": text}
    share = tag(
        # Translators: a verb, on a button.
        "button",
        _("Share"),
        shell={"share": shared},
        aria_label=_("Share: {label}", label=label),
    )
    return tag("div.across.copyable", field(label, box), copy, share)


def tabs(topics: Mapping[str, tuple[str, Message]], chosen: str) -> Node:
    """A row of tabs: for each one's name, its label and its message."""
    row = (
        tag("button", label, name=name, send=message, aria_pressed=str(name == chosen).lower())
        for name, (label, message) in topics.items()
    )
    return tag("div.tabs", *row)


def buttons(*children: Child) -> Node:
    return tag("div.buttons", *children)


def group(legend: str, *children: Child) -> Node:
    return tag("fieldset", tag("legend", legend), *children)


def field(label: str, control: Node) -> Node:
    return tag("label.entry", tag("span", label), control)


def number(name: str, value: int | str, *, decimal: bool = False, **attributes: Any) -> Node:
    """A box with a phone's numeric keypad. Its text is sent as typed, for Python to read.

    `type="number"` would drop the full-width digits of a Chinese or Japanese keyboard.
    """
    keypad = "decimal" if decimal else "numeric"
    usual: dict[str, Any] = {"inputmode": keypad, "autocomplete": "off", "size": 5, "maxlength": 20}
    return tag("input", name=name, value=value, **usual | attributes)


def select(choices: Mapping[Any, str], chosen: Any, **attributes: Any) -> Node:
    """A drop-down list. Its message's `value` is the chosen key as text."""
    options = (
        tag("option", label, value=str(key), selected=key == chosen)
        for key, label in choices.items()
    )
    return tag("select", *options, **attributes)


def table(caption: str, heads: Sequence[Child], rows: Iterable[Sequence[Child]]) -> Node:
    """A table whose first column names its rows. It scrolls sideways where it must."""
    body = (
        tag("tr", tag("th", row[0], scope="row"), *(tag("td", cell) for cell in row[1:]))
        for row in rows
    )
    head = tag("thead", tag("tr", *(tag("th", head, scope="col") for head in heads)))
    inner = tag("table", head, tag("tbody", *body))
    return tag("div.sheet", inner, role="region", aria_label=caption, tabindex="0")


def diagram(label: str, rows: Sequence[str]) -> Node:
    """A small picture of a board, in the characters that frames use for cells."""
    return tag("diagram", rows=list(rows), label=label)


def error(text: str) -> Node | None:
    return tag("p.error", text, role="alert") if text else None


def news(text: str) -> Node | None:
    return tag("p.news", text, role="status") if text else None


def quiet(text: str) -> Node | None:
    return tag("p.quiet", text) if text else None
