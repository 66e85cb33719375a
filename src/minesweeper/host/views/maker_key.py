"""Asks for the host's key, in place of a form that makes something."""

from minesweeper.host.messages import GiveMakerKey
from minesweeper.text.language import _, pgettext
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.widgets import tag


def form() -> Node:
    box = tag("input", name="key", type="password", required=True, maxlength=100)
    # Translators: the host's password for making rooms, not a key of the keyboard.
    entry = widgets.field(pgettext("password", "Key"), box), tag("button", _("Unlock"))
    return tag(
        "div.stack",
        tag("p", _("This needs a key. Ask whoever runs this host.")),
        tag("form.across", *entry, send=GiveMakerKey()),
    )
