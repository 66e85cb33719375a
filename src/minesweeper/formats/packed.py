"""A record as short URL-safe text, for links and for the stored history.

It is base64url of a version byte and a zlib stream. The stream has a line of JSON (rules, info,
deals and the event count) and then five columns of variable-length integers: each event's kind,
time step, x, y and data. Places are steps from the last event of the same kind.
"""

import base64
import json
import zlib
from dataclasses import astuple

from minesweeper.core import versioned
from minesweeper.core.errors import FormatError, NewerFormatError
from minesweeper.core.record import (
    KINDS,
    MAX_EVENTS,
    Event,
    Record,
    events_of,
    info_of,
    read_record,
)

MAX_CHARACTERS = 4_000_000
_MAX_BYTES = 12 * MAX_EVENTS


def pack(record: Record) -> str:
    events = events_of(record)
    columns = [bytearray() for _ in range(5)]
    last_ms, last = 0, dict.fromkeys(KINDS, (0, 0))
    for ms, kind, x, y, data in events:
        last_x, last_y = last[kind]
        extra = data if isinstance(data, int) else 0
        values = KINDS.index(kind), ms - last_ms, x - last_x, y - last_y, extra
        last_ms, last[kind] = ms, (x, y)
        for column, value in zip(columns, values, strict=True):
            value = 2 * value if value >= 0 else -2 * value - 1
            while value > 127:
                column.append(value & 127 | 128)
                value >>= 7
            column.append(value)
    deals = [event.data for event in events if event.kind == "deal"]
    head = versioned.compact([astuple(record.rules), info_of(record), deals, len(events)])
    stream = zlib.compress(head.encode() + b"\n" + b"".join(columns), 9)
    return base64.urlsafe_b64encode(bytes([versioned.FORMAT]) + stream).decode().rstrip("=")


def unpack(text: str, what: str = "The replay") -> Record:
    """Read what `pack` wrote. `what` names it in errors. Play it back to check its sense."""
    head, _, body = _inflate(text, what).partition(b"\n")
    damaged = FormatError(f"{what} is damaged: its contents make no sense.")
    try:
        rules, info, deals, count = json.loads(head)
        deals = list(deals)
    except (TypeError, ValueError, RecursionError):
        raise damaged from None
    if type(count) is not int or not 0 <= count <= MAX_EVENTS:
        raise damaged
    values, value, shift = [], 0, 0
    for byte in body:
        value |= (byte & 127) << shift
        shift += 7
        if byte < 128:
            values.append(~(value >> 1) if value & 1 else value >> 1)
            value = shift = 0
        elif shift > 42:
            raise damaged
    if len(values) != 5 * count:
        raise damaged
    events, ms, last = [], 0, dict.fromkeys(KINDS, (0, 0))
    columns = (values[count * place : count * (place + 1)] for place in range(5))
    for code, step, across, down, data in zip(*columns, strict=True):
        if not 0 <= code < len(KINDS) or (KINDS[code] == "deal" and not deals):
            raise damaged
        kind, ms = KINDS[code], ms + step
        x, y = last[kind] = last[kind][0] + across, last[kind][1] + down
        events.append(Event(ms, kind, x, y, deals.pop(0) if kind == "deal" else data))
    return read_record({"rules": rules, "info": info, "events": events})


def _inflate(text: str, what: str) -> bytes:
    if len(text) > MAX_CHARACTERS:
        raise FormatError(f"{what} is too long: the limit is {MAX_CHARACTERS:,} characters.")
    cut_short = FormatError(f"{what} is cut short or damaged.")
    try:
        data = base64.b64decode(text + "=" * (-len(text) % 4), b"-_", validate=True)
    except ValueError:
        raise cut_short from None
    if data[1:2] != b"\x78" or not data[0]:
        raise cut_short
    if data[0] > versioned.FORMAT:
        raise NewerFormatError(f"{what} comes from a newer version of the game. Update to open it.")
    stream = zlib.decompressobj()
    try:
        body = stream.decompress(data[1:], _MAX_BYTES)
    except zlib.error:
        raise cut_short from None
    if len(body) == _MAX_BYTES:
        raise FormatError(f"{what} is too long: the limit is {MAX_EVENTS:,} events.")
    if not stream.eof:
        raise cut_short
    return body
