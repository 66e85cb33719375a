"""Turning other programs' replays into results and stored replays, a few at a time."""

import base64
from collections.abc import Generator, Iterator
from dataclasses import replace
from hashlib import sha256
from typing import IO, TypedDict

from minesweeper.analysis.metrics import measure
from minesweeper.analysis.results import IMPORTED, IMPORTED_NO_GUESS
from minesweeper.app.jobs import Part
from minesweeper.app.jobs.chosen_files import ChosenFile
from minesweeper.app.storage import imported_ids, results
from minesweeper.core.errors import MinesweeperError
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.record import Record, events_of, info_of
from minesweeper.formats import dates, game_modes, packed
from minesweeper.formats.collection import NotAReplayError, entries_of
from minesweeper.formats.files import is_backup
from minesweeper.formats.mouse import OTHERS
from minesweeper.formats.presses import PROGRAM
from minesweeper.text.language import explained

# A batch is stored between two of the player's moves, so it has to take well under a frame.
_MOST_GAMES, _MOST_CHARACTERS, _MOST_FILES = 4, 50_000, 100
_END = 1 << 16  # The bytes at each end of a file by which it is recognised.
_KEPT = ("format", "player", "program", *OTHERS)


class Found(TypedDict):
    result: str
    replay: str
    digest: str  # Of the file that it came from.
    ours: bool  # Whether this program wrote it, so that it may have been played here.


class Batch(TypedDict):
    share: float  # How much of the work is done.
    games: list[Found]
    seen: int  # Replays that an earlier import has read.
    others: int  # Files that are not replays.
    backups: list[tuple[str, int]]  # The names and sizes of the game's own backups.
    damaged: list[tuple[str, str]]  # Names and causes.


Batches = Generator[Part | None, None, None]


def chosen(files: list[ChosenFile], seen: list[str]) -> Batches:
    """Gives a `Batch` at a time. Files whose digests have been `seen` are not read again."""
    batch = _empty()
    for share in _read_all(files, set(seen), batch):
        size = sum(len(game["replay"]) for game in batch["games"])
        passed = batch["seen"] + batch["others"] + len(batch["damaged"])
        if len(batch["games"]) >= _MOST_GAMES or size >= _MOST_CHARACTERS or passed >= _MOST_FILES:
            yield Part(batch | {"share": share})
            batch.update(_empty())
        else:
            yield None
    yield Part(batch)


def opened(name: str, text: str, seen: list[str]) -> Batches:
    """The same for one file that has been read already, as base64."""
    data = base64.b64decode(text)
    return chosen([ChosenFile(name, len(data), lambda start, end: data[start:end])], seen)


def _empty() -> Batch:
    return {"share": 1.0, "games": [], "seen": 0, "others": 0, "backups": [], "damaged": []}


def _read_all(files: list[ChosenFile], seen: set[str], batch: Batch) -> Iterator[float]:
    """Add to the batch an entry at a time, and give the share that is done after each."""
    done, total = 0, sum(file.size for file in files) or 1
    for file in files:
        with file.open() as opened_file:
            try:
                ends = _ends(opened_file, file.size)
                opened_file.seek(0)
                if file.name.lower().endswith(".json") and is_backup(opened_file.read(200)):
                    batch["backups"].append((file.name, file.size))
                    entries = []
                else:
                    opened_file.seek(0)
                    entries = entries_of(file.name, opened_file)
            except MinesweeperError as error:
                batch["damaged"].append((file.name, explained(error)))
                entries = []
                yield done / total
            for number, entry in enumerate(entries, 1):
                digest = sha256(b"%b %d" % (ends, number)).hexdigest()[:16]
                try:
                    if digest in seen:
                        batch["seen"] += 1
                    else:
                        batch["games"].append(_found(entry.read(), digest))
                except NotAReplayError:
                    batch["others"] += 1
                except MinesweeperError as error:
                    batch["damaged"].append((entry.name, explained(error)))
                yield (done + file.size * number / len(entries)) / total
        done += file.size


def _ends(file: IO[bytes], size: int) -> bytes:
    """A digest of a file's size and ends. Those hold most replays whole, and a zip's checksums."""
    file.seek(0)
    head = file.read(_END)
    file.seek(max(len(head), size - _END))
    return sha256(b"%d %b%b" % (size, head, file.read(_END))).digest()


def _found(record: Record, digest: str) -> Found:
    info, events = info_of(record), events_of(record)
    began, mode, ms = dates.date_of(record), game_modes.mode_of(record), events[-1].ms
    # Nearly all events are the pointer's, which no figure depends on.
    game = Playthrough.of(Record(record.rules, [it for it in events if it.kind != "pointer"]))
    metrics, fairness = measure(game.record), game_modes.fairness(mode)
    category = f"{game.rules.level} {IMPORTED_NO_GUESS if fairness == 'no-guess' else IMPORTED}"
    # A date with no zone is shown as it stands in the file, and so is taken as local.
    ended = round(1000 * began.timestamp()) + ms if began else 0
    result = results.of(game, metrics, category, ms, ended)
    assert game.board.layout
    result = replace(
        result,
        id=imported_ids.id_of(game.board.layout, result, dates.to_unix(began) if began else 0),
        assisted=fairness == "unfair",
        player=info.get("player", ""),
        program=info.get("program", "") if info.get("kind") == "imported" else PROGRAM,
    )
    kept = {name: info[name][:200] for name in _KEPT if name in info}
    kept |= {"id": result.id, "kind": "imported", "mode": mode}
    kept |= {"date": began.isoformat()} if began else {}
    return {
        "result": result.to_json(),
        "replay": packed.pack(Record(record.rules, events, kept)),
        "digest": digest,
        "ours": result.program == PROGRAM,
    }
