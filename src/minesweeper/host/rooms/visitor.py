"""Someone who has a room open in one tab."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from minesweeper.host.errors import RefusedError
from minesweeper.text.language import Language, current
from minesweeper.ui.frames import Panel
from minesweeper.ui.rooms import RoomFrame


class Channel(Protocol):
    """The way to a visitor's page. No method waits."""

    address: str
    used: float

    def protect(self, keyed: bool = True) -> None: ...

    def send(self, frame: RoomFrame, note_json: str = "") -> None: ...

    def send_encoded(self, text: str) -> None: ...

    def drop(self, why: RefusedError | None = None) -> None: ...


class Dialog(NamedTuple):
    """An open dialog that follows the room."""

    draw: Callable[[], Panel | None]
    shown: Panel
    covers_board: bool  # It stays open when a racer's board is shown.


@dataclass(eq=False, slots=True)
class Visitor:
    channel: Channel
    link: str  # The room's address, as others can reach it.
    projector: bool
    # Whatever is written for them outside their own task needs `speaking(visitor.language)`.
    language: Language = field(default_factory=current.get)
    player: int | None = None
    organiser_secret: str = ""  # Empty unless this is the organiser.
    player_secret: str = ""  # As the browser holds it, even if it no longer works.
    removed_as: int | None = None  # The removed player whose secret that is.
    member: int | None = None  # Of the room's club.
    member_digest: str = ""
    keyed_projector: bool = False
    browser: str = ""  # The same for all of one browser's tabs.
    dialog: Dialog | None = None
    just_removed: set[int] = field(default_factory=set)  # Since Organise was opened.

    @property
    def organiser(self) -> bool:
        return bool(self.organiser_secret)

    @property
    def keyed(self) -> bool:
        return self.organiser or self.keyed_projector or self.player is not None

    def become(self, player: int | None, removed_as: int | None = None) -> None:
        self.player, self.removed_as = player, removed_as
        self.channel.protect(self.keyed)


def by_language(visitors: Iterable[Visitor]) -> dict[Language, list[Visitor]]:
    groups: dict[Language, list[Visitor]] = {}
    for visitor in visitors:
        groups.setdefault(visitor.language, []).append(visitor)
    return groups
