"""How games ended, and the records that follow from that."""

from collections.abc import Iterable
from dataclasses import MISSING, dataclass, fields
from typing import Any, TypeVar

from minesweeper.core import versioned
from minesweeper.core.errors import FormatError
from minesweeper.core.playthrough import Playthrough

OUTCOMES = ("won", "lost", "abandoned")
DEALT = ("random", "no-guess")  # The kinds of game whose board nobody has seen.
PRACTICE = "practice"  # The mode of every game on a known board. It keeps no records.


def mode_of(game: Playthrough) -> str:
    """The name under which a game's records are kept, such as `expert opening`."""
    kind = game.info.get("kind")
    if kind not in DEALT:
        return PRACTICE
    return f"{game.rules.level} {game.rules.first_click if kind == 'random' else kind}"


@dataclass(frozen=True, slots=True)
class Result:
    id: str  # Starts with the date, so that ids sort by age.
    mode: str
    level: str
    outcome: str
    ms: int
    ended: int  # Milliseconds since 1970.
    assisted: bool = False

    def to_json(self) -> str:
        return _dump(self)

    @classmethod
    def from_json(cls, text: object) -> "Result":
        result = _load(cls, text, "A result")
        if result.outcome not in OUTCOMES:
            raise FormatError("A result is damaged: it has no outcome.")
        return result


@dataclass(slots=True)
class Tally:
    """One mode's records. It can always be counted again from the results."""

    played: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    best_ms: int = 0
    best_id: str = ""  # Empty until there is a win.

    @classmethod
    def of(cls, results: Iterable[Result]) -> "Tally":
        tally = cls()
        for result in sorted(results, key=lambda result: (result.ended, result.id)):
            tally.add(result)
        return tally

    def add(self, result: Result) -> None:
        # An assisted game is not counted, but asking for help cannot save a streak from a loss.
        if result.outcome != "won":
            self.streak = 0
        if result.assisted:
            return
        self.played += 1
        if result.outcome != "won":
            return
        self.wins += 1
        self.streak += 1
        self.best_streak = max(self.best_streak, self.streak)
        if not self.best_id or result.ms < self.best_ms:
            self.best_ms, self.best_id = result.ms, result.id

    def to_json(self) -> str:
        return _dump(self)

    @classmethod
    def from_json(cls, text: object) -> "Tally":
        return _load(cls, text, "A summary of records")


_Stored = TypeVar("_Stored", Result, Tally)


def _dump(value: Result | Tally) -> str:
    return versioned.dump({field.name: getattr(value, field.name) for field in fields(value)})


def _load(kind: type[_Stored], text: object, what: str) -> _Stored:
    values: dict[str, Any] = versioned.load(text, what)
    types = kind.__annotations__
    # Only a result may leave out values that have defaults.
    needed = {f.name for f in fields(kind) if kind is Tally or f.default is MISSING}
    if not needed <= values.keys() or not all(
        type(value) is types.get(name) and (type(value) is not int or 0 <= value < 2**47)
        for name, value in values.items()
    ):
        raise FormatError(f"{what} is damaged: a value is missing or of the wrong kind.")
    return kind(**values)
