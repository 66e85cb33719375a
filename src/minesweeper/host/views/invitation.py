"""The link, code and QR code by which people find a room."""

import re
from functools import lru_cache

import segno

from minesweeper.host.errors import RefusedError
from minesweeper.host.views.wording import with_markup
from minesweeper.text.language import _
from minesweeper.ui import addresses, widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.widgets import tag

_MARGIN = 4  # Scanners need this many blank modules around a code.


def link(page: str, shared_origin: str) -> str:
    """A room's address, from the one that a page has. Only the page knows a proxy's prefix."""
    found = re.fullmatch(r"(https?://[\w.:\[\]-]{1,100})(/[!-~]{0,100})", page, re.ASCII)
    if not found:
        raise RefusedError("The host could not read this page's address.")
    is_local = addresses.reach(found[1]) == "computer"
    return (shared_origin if shared_origin and is_local else found[1]) + found[2]


def warning(address: str) -> Node | None:
    """Who cannot open a room's link, if anyone."""
    if addresses.reach(address) != "computer":
        return addresses.warning(address)
    return widgets.quiet(
        _("This link works only on this computer. For others, start the host with --bind 0.0.0.0.")
    )


@lru_cache(256)
def qr_outline(address: str) -> tuple[str, str]:
    """A QR code as an SVG path and its view box."""
    rows = segno.make(address, error="m", micro=False).matrix
    runs = (
        f"M{run.start()} {y}.5h{len(run[0])}"
        for y, row in enumerate(rows)
        for run in re.finditer(b"\1+", bytes(row))
    )
    side = len(rows) + 2 * _MARGIN
    return "".join(runs), f"-{_MARGIN} -{_MARGIN} {side} {side}"


def qr(address: str, label: str) -> Node:
    path, box = qr_outline(address)
    return tag("svg.qr", tag("path", d=path), viewBox=box, role="img", aria_label=label)


def personal_link(label: str, address: str) -> Node:
    """A secret link to scan or copy. Call `qr_outline` in a thread first, so no move waits."""
    # Translators: {label} is "Personal link" or "Link for Ann".
    code = qr(address, _("QR code: {label}", label=label))
    return tag("div.stack.personal-link", code, widgets.copyable(label, address), warning(address))


def _in_two(address: str) -> Node:
    """If it needs two lines, the code stays whole."""
    start, rooms, rest = address.rpartition("rooms/")
    return tag("p.address", start, tag("wbr"), rooms + rest)


def card(code: str, address: str, *, with_qr: bool) -> Node:
    return tag(
        "section.invite",
        # Translators: a room is where players meet to race. {code} is six letters and digits.
        tag("h3", *with_markup(_("Room {code}"), code=tag("span.code", code))),
        qr(address, _("QR code of the room's link")) if with_qr else None,
        _in_two(address),
        widgets.copyable(_("Link to join"), address),
        warning(address) if with_qr else None,
    )
