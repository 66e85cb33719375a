"""How games ended, and the records that follow from that."""

import zlib
from collections.abc import Iterable
from dataclasses import MISSING, dataclass, field, fields
from sys import intern
from typing import Any, NamedTuple

from minesweeper.core.errors import N_, FormatError
from minesweeper.core.versions import Fields, Form

OUTCOMES = ("won", "lost", "abandoned")
PRACTICE = "practice"  # The mode of every game on a known board. It keeps no records.
# Games from other programs have these in place of a first-click rule, so they are tallied apart.
IMPORTED, IMPORTED_NO_GUESS = "imported", "imported-no-guess"
MASTERY_GAMES = 100
RANKED_LEVELS = ("8x8x10", "intermediate", "expert")  # The ranking adds up their best times.
TIMES = ("time", "no_flags")  # The records that are won by the least. The others go to the most.
RECORDS = (*TIMES, "pace", "efficiency")
_TOO_BIG = 2**47


def _to_format_2(fields: Fields) -> Fields:
    """Format 2 may name the player and program of an imported game, and a known board's kind."""
    return fields


def _tally_to_format_2(old: Fields) -> Fields:
    """Format 1 had two records. The others are unknown until the results are counted again."""
    ms, pace = old.pop("best_ms", None), old.pop("best_pace", None)
    bests = {
        "time": [ms, old.pop("best_id", None), None],
        "pace": [pace, old.pop("best_pace_id", None), None],
    }
    kept = {name: best for name, best in bests.items() if best[1] != ""}
    return old | {"bests": {"": kept}, "size": old.get("played"), "checksum": 0, "partial": True}


RESULT = Form(
    N_("A result is damaged."),
    N_("A result comes from a newer version of the game. Update to open it."),
    migrations=(_to_format_2,),
)
TALLY = Form(
    # Translators: records are personal bests.
    N_("A summary of records is damaged."),
    N_("A summary of records comes from a newer version of the game. Update to open it."),
    migrations=(_tally_to_format_2,),
)


@dataclass(frozen=True, slots=True)
class Result:
    id: str  # Starts with the date, so that ids sort by age.
    mode: str
    level: str
    outcome: str
    ms: int
    ended: int  # Milliseconds since 1970, or 0 if an imported game has no date.
    assisted: bool = False
    bbbv: int = 0
    solved_bbbv: int = 0
    left: int = 0
    right: int = 0
    double: int = 0
    no_flags: bool = False
    player: str = ""  # These two are empty for a game that was played here.
    program: str = ""
    kind: str = ""  # Of a game on a known board, such as `daily`.

    @property
    def imported(self) -> bool:
        return self.mode.endswith((IMPORTED, IMPORTED_NO_GUESS))

    @property
    def clicks(self) -> int:
        return self.left + self.right + self.double

    @property
    def pace(self) -> float | None:
        """3BV/s."""
        return 1000 * self.solved_bbbv / self.ms if self.ms else None

    @property
    def efficiency(self) -> float | None:
        return self.solved_bbbv / self.clicks if self.clicks else None

    @property
    def checksum(self) -> int:
        told_by = self.id, self.outcome, self.ms, self.ended, self.assisted, self.left, self.player
        return zlib.crc32(ascii(told_by).encode())

    @property
    def scores(self) -> dict[str, int]:
        """Its figure for each record that it can hold: milliseconds, or else millionths."""
        if self.outcome != "won" or self.assisted:
            return {}
        scores = {"time": self.ms, "no_flags": self.ms} if self.no_flags else {"time": self.ms}
        for name, ratio in ("pace", self.pace), ("efficiency", self.efficiency):
            if ratio:
                scores[name] = min(round(1e6 * ratio), _TOO_BIG - 1)
        return scores

    def to_json(self) -> str:
        return _dump(self, RESULT)

    @classmethod
    def from_json(cls, text: object) -> "Result":
        values = RESULT.load(text)
        _check(values, _RESULT_TYPES, _RESULT_NEEDS, RESULT)
        if values["outcome"] not in OUTCOMES:
            raise FormatError("A result is damaged: it has no outcome.")
        # A long history is held in memory, and these repeat.
        for name in values.keys() & ("mode", "level", "outcome", "player", "program"):
            values[name] = intern(values[name])
        return cls(**values)


class Best(NamedTuple):
    score: int  # As in `Result.scores`.
    id: str
    second: int | None = None  # The next best score, which is the one that a new record beat.


@dataclass(slots=True)
class Tally:
    """One mode's records. It can always be counted again from the results.

    Imported games come in any order and from anyone, so they have only `bests` and no counts.
    """

    played: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    recent: str = ""  # W or L for each of the latest games.
    best_mastery: int = 0
    bests: dict[str, dict[str, Best]] = field(default_factory=dict)  # By player, then by record.
    size: int = 0  # How many results it is of, counted or not.
    checksum: int = 0  # The sum of its results', by which a copy of them is known to be whole.
    partial: bool = False  # Whether it has to be counted again for all its records and checksum.

    @property
    def mastery(self) -> int:
        return self.recent.count("W")

    @property
    def best_ms(self) -> int:
        return best.score if (best := self.best("time")) else 0

    @property
    def best_id(self) -> str:
        """Empty until there is a win."""
        return best.id if (best := self.best("time")) else ""

    def best(self, record: str, players: Iterable[str] = ("",)) -> Best | None:
        held = (self.bests[it][record] for it in players if record in self.bests.get(it, ()))
        return min(held, key=lambda it: (_cost(record, it.score), it.id), default=None)

    @classmethod
    def of(cls, results: Iterable[Result]) -> "Tally":
        tally = cls()
        for result in sorted(results, key=by_date):
            tally.add(result)
        return tally

    def add(self, result: Result) -> None:
        self.size += 1
        self.checksum = (self.checksum + result.checksum) % _TOO_BIG
        if result.mode == PRACTICE:
            return
        for record, score in result.scores.items():
            if not self.partial or record in ("time", "pace"):
                self._offer(record, score, result)
        if result.imported:
            return
        # A loss ends the streak even if assisted, or a hint would be a way to protect it.
        if result.outcome != "won":
            self.streak = 0
        if result.assisted:
            return
        self.played += 1
        self.recent = (self.recent + "LW"[result.outcome == "won"])[-MASTERY_GAMES:]
        if result.outcome != "won":
            return
        self.wins += 1
        self.streak += 1
        self.best_streak = max(self.best_streak, self.streak)
        self.best_mastery = max(self.best_mastery, self.mastery)

    def _offer(self, record: str, score: int, result: Result) -> None:
        bests = self.bests.setdefault(result.player, {})
        if (best := bests.get(record)) is None:
            bests[record] = Best(score, result.id)
            return
        cost, older = _cost(record, score), result.imported and result.id < best.id
        if cost < _cost(record, best.score) or (score == best.score and older):
            bests[record] = Best(score, result.id, best.score)
        elif best.second is None or cost < _cost(record, best.second):
            bests[record] = best._replace(second=score)

    def to_json(self) -> str:
        return _dump(self, TALLY)

    @classmethod
    def from_json(cls, text: object) -> "Tally":
        values = TALLY.load(text)
        _check(values, _TALLY_TYPES, set(_TALLY_TYPES), TALLY)
        bests = {player: _read_bests(held) for player, held in values.pop("bests").items()}
        return cls(**values, bests=bests)


def by_date(result: Result) -> tuple[int, str]:
    """The order in which games ended. Those with no date come first."""
    return result.ended, result.id


def _cost(record: str, score: int) -> int:
    return score if record in TIMES else -score


_RESULT_TYPES = Result.__annotations__
_RESULT_NEEDS = {it.name for it in fields(Result) if it.default is MISSING}
_TALLY_TYPES = Tally.__annotations__ | {"bests": dict}
_BEST_TYPES = {"score": int, "id": str, "second": int}


def _dump(value: Result | Tally, form: Form) -> str:
    return form.dump({it.name: getattr(value, it.name) for it in fields(value)})


def _check(values: Fields, types: dict[str, Any], needed: set[str], form: Form) -> None:
    for name, value in values.items():
        kind = type(value)
        if kind is not types.get(name) or (kind is int and not 0 <= value < _TOO_BIG):
            break
    else:
        if needed <= values.keys():
            return
    raise form.error(FormatError("A value is missing or of the wrong kind."))


def _read_bests(held: object) -> dict[str, Best]:
    if not isinstance(held, dict) or not all(type(it) is list for it in held.values()):
        raise TALLY.error()
    bests = {}
    for record, parts in held.items():
        values = {name: it for name, it in zip(Best._fields, parts, strict=False) if it is not None}
        _check(values, _BEST_TYPES, {"score", "id"}, TALLY)
        bests[record] = Best(**values)
    return bests
