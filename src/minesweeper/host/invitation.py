"""The link, code and QR code by which people find a room."""

import ipaddress
import re
from functools import lru_cache
from urllib.parse import urlsplit

import segno

from minesweeper.app import ui
from minesweeper.app.ui import Node, tag
from minesweeper.host.visitor import RefusedError

_MARGIN = 4  # Scanners need this many blank modules around a code.


def link(page: object, shared_origin: str) -> str:
    """A room's address, from the one that a page has. Only the page knows a proxy's prefix."""
    found = re.fullmatch(r"(https?://[\w.:\[\]-]{1,100})(/[!-~]{0,100})", str(page), re.ASCII)
    if not found:
        raise RefusedError("The host could not read this page's address.")
    return (shared_origin if shared_origin and _is_local(found[1]) else found[1]) + found[2]


def _is_local(address: str) -> bool:
    try:
        name = urlsplit(address).hostname or ""
        return name == "localhost" or ipaddress.ip_address(name).is_loopback
    except ValueError:
        return False


@lru_cache(256)
def qr(address: str) -> Node:
    rows = segno.make(address, error="m", micro=False).matrix
    runs = (
        f"M{run.start()} {y}.5h{len(run[0])}"
        for y, row in enumerate(rows)
        for run in re.finditer(b"\1+", bytes(row))
    )
    side = len(rows) + 2 * _MARGIN
    box = f"-{_MARGIN} -{_MARGIN} {side} {side}"
    path = tag("path", d="".join(runs))
    return tag("svg.qr", path, viewBox=box, role="img", aria_label="QR code of the room's link")


def card(code: str, address: str, picture: Node | None) -> Node:
    local = "This link works only on this computer. For others, start the host with --bind 0.0.0.0."
    return tag(
        "section.invite",
        tag("h3", "Room ", tag("span.code", code)),
        picture,
        tag("p.address", address),
        ui.copyable("Link to join", address),
        tag("p.quiet", local) if picture and _is_local(address) else None,
    )
