"""Any file that we know, read by its content and written by its extension."""

import re
from importlib import import_module

from minesweeper.core.errors import FormatError, MinesweeperError, quoted
from minesweeper.core.layout import Layout
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.position import Position
from minesweeper.core.record import MAX_EVENTS, Record, info_of, is_forgiving
from minesweeper.formats.names import tidy
from minesweeper.formats.reading import Cursor, DamageError, too_many_events

# Translators, of "{format}": {format} is a name such as "AVF", and {cause} a clause such as "it has
#   no mines."
# Translators, of "{choices}": {choices} is a list of extensions.

MAX_BYTES = 16_000_000
READABLE = ("avf", "rmv", "mvf", "evf", "rawvf", "mbf", "abf", "mine", "json")
WRITABLE = ("evf", "rawvf", "mbf", "abf", "mine", "json")
BACKUP_MARK = "minesweeper backup"

_HEAD = 200_000  # Enough for the longest list of mines and what follows it.


def read(data: bytes, name: str = "") -> Record | Layout | Position:
    """A game, a mine layout or a position. `name` only settles what the content leaves open."""
    if is_backup(data):
        raise FormatError("This is a backup of the game, not one game.")
    check_length(len(data))
    text = as_text(data)
    if not text.strip():
        raise FormatError("The file is empty.")
    extension = name.rpartition(".")[2].lower().replace("abf", "mbf")
    signed = _by_signature(data, text[:_HEAD])
    shaped = _by_shape(data)
    # The content's signature comes first, then the name, and last the shapes that it fits.
    kinds = sorted(signed, key=lambda kind: kind != extension)
    kinds += [extension] * (extension in READABLE) + shaped
    failures = []
    for kind in dict.fromkeys(kinds):
        try:
            return _read_as(kind, data, text)
        except MinesweeperError as error:
            known = kind in signed or (kind == extension and kind in shaped)
            failures.append(_explained(error, kind.upper(), known=known))
    if data.startswith(b"PK\3\4") or extension == "evfs":
        raise FormatError("This is a zip or a set of replays, not one game.")
    if failures:
        raise failures[0]
    raise FormatError(
        "This is not a Minesweeper file that we know: AVF, RMV, MVF, EVF, RAWVF, MBF, ABF, "
        ".mine or a game record in JSON."
    )


def is_backup(data: bytes) -> bool:
    """Whether a file starts like the page's backup, even if an editor saved it as UTF-16."""
    head = data[:200].replace(b"\0", b"")
    return re.search(rb'"kind"\s*:\s*"%b"' % BACKUP_MARK.encode(), head) is not None


def check_length(size: int, limit: int = MAX_BYTES) -> None:
    if size > limit:
        raise FormatError("The file is too large: the limit is {limit} MB.", limit=limit // 10**6)


def write(thing: Record | Layout | Position, extension: str) -> bytes:
    """The bytes of a file, or a `FormatError` if that format cannot hold the thing."""
    kind = extension.lower().removeprefix(".")
    if kind not in WRITABLE:
        choices = ", ".join(f".{each}" for each in WRITABLE)
        if not kind:
            raise FormatError(
                "Cannot write a file with no extension. Use {choices}.", choices=choices
            )
        raise FormatError(
            "Cannot write {extension} files. Use {choices}.",
            extension=quoted(f".{kind}"),
            choices=choices,
        )
    if isinstance(thing, Position):
        if kind != "mine":
            raise FormatError("A position does not say where the mines are, so it fits only .mine.")
        return f"{thing}\n".encode()
    if isinstance(thing, Layout):
        if kind not in ("mbf", "abf"):
            raise FormatError("A mine layout has no moves, so it fits only .mbf and .abf.")
        return _mbf(thing)
    game = Playthrough.of(thing)
    layout = game.board.layout
    if kind == "mine":
        return write(game.board.position, kind)
    if not thing.rules.mines and kind in ("mbf", "abf"):
        raise FormatError("The board has no mines, which .{extension} cannot hold.", extension=kind)
    if kind == "json":
        return f"{thing.to_json()}\n".encode()
    if layout is None:
        raise FormatError("The game has no mines yet: they are dealt at the first opening.")
    if kind in ("mbf", "abf"):
        return _mbf(layout)
    if is_forgiving(thing):
        raise FormatError(
            "The game was played with lives, which .{extension} cannot hold. Use .json.",
            extension=kind,
        )
    data: bytes = import_module(f"minesweeper.formats.{kind}").write(game, layout)
    return data


def as_text(data: bytes) -> bytes:
    """The file as a text format would see it: with no byte order mark, and not in UTF-16."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16", "replace").encode()
    return data.removeprefix(b"\xef\xbb\xbf")


def _by_signature(data: bytes, text: bytes) -> list[str]:
    lower = text.lower()
    signs = {
        "rmv": data.startswith(b"*rmv"),
        "mvf": data.startswith(b"\x11Minesweeper Clone"),
        "avf": b"\3" <= data[5:6] <= b"\6" and re.search(rb"\[[0-3]\|[\dW]", data[:_HEAD]),
        "json": re.match(rb'\s*\{\s*"(format|rules|info|events)"', text),
        "mine": re.match(rb"\s*\d+(\s*([xX]|\xc3\x97|\xd1\x85|\xd0\xa5)\s*\d+){2}", text),
        "rawvf": (b"board" in lower or b"rawvf" in lower)  # Much quicker than the search.
        and re.search(rb"(?:^|[\r\n])[ \t]*(?:board|rawvf_version)[ \t]*:", lower),
    }
    return [kind for kind, seen in signs.items() if seen]


def _by_shape(data: bytes) -> list[str]:
    """The formats with no signature whose header this could be."""
    head = data[:12].ljust(12, b"\0")
    # MBF and old MVF both start with a board.
    mines = int.from_bytes(head[2:4])
    board, end = 0 < mines < head[0] * head[1], 4 + 2 * mines
    old_mvf = board and len(data) > end + 20
    old_mvf = old_mvf and max(data[4:end:2]) < head[0] and max(data[5:end:2]) < head[1]
    bare_mvf = data.startswith(b"\0\0") and 1 <= head[7] <= 12 and head[9] == 7  # It has a date.
    rows, columns, high, low, pixels = head[2 + (head[0] >= 3) :][:5]
    shapes = {
        "mbf": board and len(data) == end,
        "evf": head[0] <= 4 and (high << 8 | low) < rows * columns and pixels >= 5,
        "mvf": old_mvf or bare_mvf,
    }
    return [kind for kind, fits in shapes.items() if fits]


def _read_as(kind: str, data: bytes, text: bytes) -> Record | Layout | Position:
    if kind == "mbf":
        file = Cursor(data)
        layout = file.board()
        if file.at < len(data):
            raise DamageError("it goes on after its last mine.")
        if not layout.mines:
            raise DamageError("it has no mines.")
        return layout
    if kind == "mine":
        return Position.parse(text.decode("utf-8", "replace"))
    if kind == "json":
        return _read_json(text)
    from minesweeper.formats.mouse import play

    replay = import_module(f"minesweeper.formats.{kind}").read(text if kind == "rawvf" else data)
    return play(replay, kind.upper()).record


def _read_json(text: bytes) -> Record:
    # Counted before parsing, which takes many times the text's size in memory.
    if text.count(b"[") + text.count(b"{") > MAX_EVENTS + 4 or text.count(b",") > 7 * MAX_EVENTS:
        raise too_many_events()
    record = Record.from_json(text.decode("utf-8", "replace"))
    if len(Playthrough.of(record).events) > MAX_EVENTS:
        raise too_many_events()
    info = info_of(record)
    info |= {key: tidy(info[key]) for key in ("format", "player", "program") if key in info}
    return record


def _explained(error: MinesweeperError, name: str, *, known: bool) -> FormatError:
    if not isinstance(error, DamageError):
        return error if isinstance(error, FormatError) else FormatError("{cause}", cause=error)
    if known:
        return FormatError("The {format} file is damaged: {cause}", format=name, cause=error)
    return FormatError("The file is damaged, or is not {format}: {cause}", format=name, cause=error)


def _mbf(layout: Layout) -> bytes:
    mines = (divmod(cell, layout.width) for cell, shown in enumerate(layout.cells) if shown == "*")
    size = bytes([layout.width, layout.height]) + layout.mines.to_bytes(2)
    return size + b"".join(bytes([x, y]) for y, x in mines)
