"""Dates and times. The browser shows them in the visitor's zone, and names that zone to forms."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from minesweeper.core.errors import quoted
from minesweeper.host.clubs.open_round import zones
from minesweeper.host.errors import HostError
from minesweeper.text import numbers
from minesweeper.text.language import _
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.widgets import tag

_DAY = {"day": "numeric", "month": "short", "year": "numeric"}
_TYPED = r"(\d{4})-(\d\d)-(\d\d)[T ](\d\d):(\d\d)(?::(\d\d))?"


def day(seconds: int) -> Node:
    return tag("date", at=1000 * seconds, parts=_DAY)


def moment(seconds: int) -> Node:
    parts = _DAY | {"weekday": "short", "hour": "numeric", "minute": "2-digit"}
    return tag("date", at=1000 * seconds, parts=parts)


def field(label: str, name: str, when: datetime) -> Node:
    box = tag("input", type="datetime-local", name=name, value=f"{when:%FT%H:%M}", required=True)
    return widgets.field(label, box)


def zone_field(chosen: str) -> Node:
    names = {zone: zone.replace("_", " ") for zone in sorted(zones())}
    return widgets.field(_("Time zone"), widgets.select(names, chosen, name="zone", translate="no"))


def local(seconds: int, browser_zone: str) -> datetime:
    """In UTC if the host does not know that zone."""
    zone = browser_zone if browser_zone in zones() else "UTC"
    return datetime.fromtimestamp(seconds, ZoneInfo(zone))


def read_zone(name: str) -> str:
    if name not in zones():
        raise HostError("There is no time zone {zone}.", zone=quoted(name))
    return name


def read(text: str, zone: str) -> int:
    """What was chosen in a `field`, as seconds since 1970."""
    where = ZoneInfo(read_zone(zone))
    found = re.fullmatch(_TYPED, numbers.narrow(text).strip())
    try:
        year, month, day, hour, minute, second = map(int, found.groups("0") if found else ())
        return int(datetime(year, month, day, hour, minute, second, 0, where).timestamp())
    except (ValueError, OverflowError):
        # Translators: the example must keep this form.
        raise HostError("Give a date and time, such as 2030-12-31 18:00.") from None
