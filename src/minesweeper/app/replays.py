"""The stored replays, and the room that they take."""

from minesweeper.app import ledger, words
from minesweeper.app.vault import REPLAYS, Task, Vault
from minesweeper.core import versioned
from minesweeper.core.errors import FormatError
from minesweeper.core.record import Record, info_of
from minesweeper.formats import packed

LIMIT = 100_000_000  # Characters, which are all ASCII.
SPACE = "space"  # The key of their total size, kept so that saving need not add them up.
_BATCH = 200
_END = REPLAYS + "\uffff"
_SAFE = "Results and the replays of personal bests are always kept."


def load(vault: Vault, game_id: str, date: int) -> Task[Record | None]:
    """A game's replay, or None if it was thinned out or cannot be read."""
    key = REPLAYS + game_id
    return vault.decode((yield from vault.between(key, key)), _read, date).get(key)


def keep(vault: Vault, record: Record, date: int) -> Task[str]:
    """Store a counted game's replay. Gives what the player should be told, if anything."""
    key = REPLAYS + info_of(record)["id"]
    if (yield from vault.get(key)) is not None:
        return ""
    return (yield from add(vault, {key: packed.pack(record)}, date))


def add(vault: Vault, rows: dict[str, str], date: int) -> Task[str]:
    """Store new replays, whose results are already counted, and thin the oldest if need be."""
    before = yield from used(vault, date)
    total = before + sum(map(len, rows.values()))
    for key, text in rows.items():
        vault.put(key, text)
    limit, step = megabytes(LIMIT), LIMIT // 100
    news, removed = "", 0
    if total > LIMIT:
        removed, freed = yield from _thin(vault, total - LIMIT + step, date)
        news = f"Replays have reached their limit of {limit}"
    elif refused := vault.take_refused():
        removed, freed = yield from _thin(vault, step, date, spare={*rows, *refused})
        news = "This browser has no room for more replays"
    elif before < 0.9 * LIMIT <= total:
        news = (
            f"Replays take {megabytes(total)} of their {limit}. At the limit the oldest are "
            f"removed, so export them from Settings if you want them. {_SAFE}"
        )
    if removed:
        total = max(total - freed, 0)
        news += f", so the oldest had to go: {words.count(removed, 'replay')}. {_SAFE}"
    elif news and not news.endswith("."):
        news += ". Export from Settings to keep a copy."
    vault.put(SPACE, versioned.dump({"replays": total}))
    return news


def used(vault: Vault, date: int) -> Task[int]:
    """The size of all replays. They are added up again only if the stored total is lost."""
    stored = vault.decode((yield from vault.between(SPACE, SPACE)), _read_space, date)
    if stored:
        return stored[SPACE]
    total, start = 0, REPLAYS
    while rows := (yield from vault.between(start, _END, -_BATCH)):
        total += sum(len(str(text)) for text in rows.values())
        start = max(rows) + " "
    return total


def megabytes(size: int) -> str:
    return f"{round(size / 1e6, 1):g} MB" if not 0 < size < 1e5 else "under 0.1 MB"


def _thin(
    vault: Vault, wanted: int, date: int, spare: set[str] | None = None
) -> Task[tuple[int, int]]:
    """Remove the oldest replays until `wanted` is freed. Gives their number and size."""
    spare = set(spare or ())
    for tally in (yield from ledger.tallies(vault, date)).values():
        spare |= {REPLAYS + tally.best_id, REPLAYS + tally.best_pace_id}
    removed, freed, start = 0, 0, REPLAYS
    while freed < wanted and (rows := (yield from vault.between(start, _END, -_BATCH))):
        for key, text in rows.items():
            if freed < wanted and key not in spare:
                vault.remove(key)
                removed, freed = removed + 1, freed + len(str(text))
        start = max(rows) + " "
    return removed, freed


def _read(text: object) -> Record:
    return packed.unpack(text if isinstance(text, str) else "", "A stored replay")


def _read_space(text: object) -> int:
    size = versioned.load(text, "The size of the replays").get("replays")
    if type(size) is not int or not 0 <= size < 2**47:
        raise FormatError("The size of the replays is damaged: it is not a number.")
    return size
