"""The page at `rooms/`, where a room is made or found."""

from minesweeper.host.messages import FindRoom, MakeRoom
from minesweeper.host.views import maker_key, plan_form
from minesweeper.text.language import _, pgettext
from minesweeper.ui import widgets
from minesweeper.ui.rooms import RoomFrame
from minesweeper.ui.widgets import tag


def screen(*, may_make: bool) -> RoomFrame:
    code = tag("input", name="code", required=True, autocapitalize="characters", autocomplete="off")
    # Translators: a short button beside the box for the code.
    find = widgets.field(_("Room code"), code), tag("button", pgettext("to a room", "Go"))
    make = *plan_form.fields(), widgets.buttons(tag("button", _("Make the room")))
    head = tag("h2", _("Race together")), tag("p", _("One no-guess board for everyone."))
    page = tag(
        "div.stack.landing",
        tag("header", *head),
        tag("div.stack.known"),
        widgets.group(_("Join a room"), tag("form.across", *find, send=FindRoom())),
        widgets.group(
            _("Make a room"),
            tag("form.stack", *make, send=MakeRoom()) if may_make else maker_key.form(),
        ),
        tag(
            "div.buttons.links",
            tag("a", _("Clubs"), href="../clubs/"),
            # Translators: a link to the ordinary game.
            tag("a", _("Play alone"), href="../"),
        ),
    )
    return {"scene": "lobby", "banner": [page]}
