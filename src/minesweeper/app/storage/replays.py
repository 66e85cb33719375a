"""The stored replays, and the room that they take."""

from collections.abc import Callable

from minesweeper.analysis.metrics import measure
from minesweeper.analysis.results import Result
from minesweeper.app.storage import imported_ids, results
from minesweeper.app.storage.table import REPLAYS, Pages, Rows, Storage, Task
from minesweeper.core.errors import FormatError, NewerFormatError
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.record import Record, info_of
from minesweeper.core.versions import Form
from minesweeper.formats import game_modes, packed
from minesweeper.text.language import N_, _, ngettext, sentences
from minesweeper.text.words import megabytes

LIMIT = 100_000_000  # Characters, which are all ASCII.
SPACE = "space"  # The key of their total size, kept so that saving need not add them up.
SPACE_FORM = Form(
    N_("The size of the replays is damaged."),
    N_("The size of the replays comes from a newer version of the game."),
)
# The first and last keys at which an imported replay may be found that can be removed for room.
_IMPORTED = f"{SPACE}/imported"
_EXPORT = N_("To keep a copy, export a backup in Settings.")
_SAFE = N_("Results and the replays of personal bests are always kept.")


def load(storage: Storage, game_id: str) -> Task[Record | None]:
    """A game's replay, or None if it was removed for room or cannot be read."""
    return storage.load(REPLAYS + game_id, _read)


def keep(storage: Storage, record: Record) -> Task[str]:
    """Store a counted game's replay. Gives what the player should be told, if anything."""
    key = REPLAYS + info_of(record)["id"]
    if (yield from storage.get(key)) is not None:
        return ""
    room = Room()
    yield from room.add(storage, {key: packed.pack(record)}, {})
    return room.news()


def standing(text: str) -> tuple[int, ...]:
    """That of the result which it shows. A damaged replay has the lowest."""
    try:
        game = Playthrough.of(_read(text))
        if game.info.get("kind") == "imported":
            game.assisted = game_modes.fairness(game_modes.mode_of(game.record)) == "unfair"
        return results.standing(results.of(game, measure(game.record), "", game.ms, 0))
    except NewerFormatError:
        raise
    except FormatError:
        return ()


def remove_if_not_of(storage: Storage, result: Result) -> Task[None]:
    """Remove a game's replay if it shows another ending than this one."""
    key = REPLAYS + result.id
    if (text := (yield from storage.get(key))) is None:
        return
    total = yield from used(storage)
    try:
        if standing(text) == results.standing(result):
            return
        storage.remove(key)
    except NewerFormatError as error:
        storage.set_aside({key: text}, error)
    _set_used(storage, total - len(str(text)))


def remove(storage: Storage, keys: list[str]) -> Task[int]:
    """Gives how many of these there were."""
    total, sizes = (yield from used(storage)), []
    for key in keys:
        if (text := (yield from storage.get(key))) is not None:
            sizes.append(len(str(text)))
            storage.remove(key)
    if sizes:
        _set_used(storage, total - sum(sizes))
    return len(sizes)


def put_imported(storage: Storage, rows: dict[str, str]) -> Task[None]:
    """Store replays of new games, for which room has been made."""
    if rows:
        _set_used(storage, (yield from used(storage)) + sum(map(len, rows.values())))
        yield from _put(storage, rows)


class Room:
    """Stores replays within the limit, and remembers what that took."""

    def __init__(self) -> None:
        self._removed = self._total = 0
        self._at_limit = self._refused = self._near_limit = False

    def add(self, storage: Storage, rows: dict[str, str], stored: Rows) -> Task[None]:
        """Their results are already counted. `stored` has the replays that they replace."""
        before = yield from used(storage)
        total = before + sum(
            len(text) - len(str(stored.get(key, ""))) for key, text in rows.items()
        )
        yield from _put(storage, rows)
        step, removed, freed = LIMIT // 100, 0, 0
        if total > LIMIT:
            removed, freed = yield from _remove_oldest(storage, total - LIMIT + step)
            self._at_limit = True
        elif refused := storage.take_refused():
            removed, freed = yield from _remove_oldest(storage, step, spare={*rows, *refused})
            self._refused = True
        self._near_limit |= before < 0.9 * LIMIT <= total
        self._removed, self._total = self._removed + removed, total - freed
        _set_used(storage, self._total)

    def news(self) -> str:
        """What the player should be told, if anything."""
        limit = megabytes(LIMIT)
        if self._at_limit:
            news = _("Replays have reached their limit of {limit}.", limit=limit)
        elif self._refused:
            news = _("This browser has no room for more replays.")
        elif self._near_limit:
            return sentences(
                _(
                    "Replays take {size} of their {limit}.",
                    size=megabytes(self._total),
                    limit=limit,
                ),
                _("At the limit the oldest are removed."),
                _(_EXPORT),
                _(_SAFE),
            )
        else:
            return ""
        if not self._removed:
            return sentences(news, _(_EXPORT))
        gone = ngettext(
            "So the oldest had to go: {count} replay.",
            "So the oldest had to go: {count} replays.",
            self._removed,
        )
        return sentences(news, gone, _(_SAFE))


def _put(storage: Storage, rows: dict[str, str]) -> Task[None]:
    for key, text in rows.items():
        storage.put(key, text)
    if keys := list(filter(imported_ids.is_imported, rows)):
        keys += (yield from storage.load(_IMPORTED, _read_range, reused=True)) or ()
        _set_range(storage, min(keys), max(keys))


def _set_range(storage: Storage, first: str, last: str) -> None:
    storage.put(_IMPORTED, SPACE_FORM.dump({"first": first, "last": last}))


def _set_used(storage: Storage, total: int) -> None:
    storage.put(SPACE, SPACE_FORM.dump({"replays": max(total, 0)}))


def used(storage: Storage) -> Task[int]:
    """The size of all replays. They are added up again only if the stored total is lost."""
    if (stored := (yield from storage.load(SPACE, _read_space, reused=True))) is not None:
        return stored
    total, pages = 0, Pages(storage, REPLAYS)
    while rows := (yield from pages.next()):
        total += sum(len(str(text)) for text in rows.values())
    return total


def _remove_oldest(
    storage: Storage, wanted: int, spare: set[str] | None = None
) -> Task[tuple[int, int]]:
    """Remove the oldest replays, imported ones first, until `wanted` is freed.

    Gives their number and size.
    """
    spare = {*(spare or ()), *(REPLAYS + it for it in (yield from results.record_ids(storage)))}
    sizes: list[int] = []

    def thin(pages: Pages, removable: Callable[[str], bool]) -> Task[str]:
        """Gives the key at which it stopped."""
        while sum(sizes) < wanted and (rows := (yield from pages.next())):
            for key, text in rows.items():
                if sum(sizes) >= wanted:
                    return key
                if key not in spare and removable(key):
                    storage.remove(key)
                    sizes.append(len(str(text)))
        return pages.start

    if span := (yield from storage.load(_IMPORTED, _read_range, reused=True)):
        pages = Pages(storage, REPLAYS)
        pages.start, pages.end = span
        _set_range(storage, (yield from thin(pages, imported_ids.is_imported)), pages.end)
    yield from thin(Pages(storage, REPLAYS), lambda key: True)
    return len(sizes), sum(sizes)


def _read_range(text: object) -> tuple[str, str]:
    match SPACE_FORM.load(text):
        case {"first": str(first), "last": str(last)} if all(
            key.startswith(REPLAYS) for key in (first, last)
        ):
            return first, last
    raise SPACE_FORM.error()


def _read(text: object) -> Record:
    return packed.unpack(text if isinstance(text, str) else "")


def _read_space(text: object) -> int:
    size = SPACE_FORM.load(text).get("replays")
    if type(size) is not int or not 0 <= size < 2**47:
        raise SPACE_FORM.error()
    return size
