"""What the shell and a tournament host say to each other, besides moves and reading aloud.

A message that only the host's own buttons send is declared in the host.
"""

from typing import Literal, TypedDict

from minesweeper.ui.frames import Clock, Frame, Panel
from minesweeper.ui.protocol import Message


class Secrets(TypedDict, total=False):
    organiser: str
    player: str
    maker: str  # Kept for the whole host.
    club: str  # The code of the club whose event the room is.


class Hello(Message, type="room.hello"):
    """The first message of each connection, with any secrets that the browser has kept."""

    address: str  # The page's own.
    projector: bool = False
    page: str = ""  # What follows `address`, such as `members` in a club.
    organiser: str = ""
    player: str = ""
    maker: str = ""  # The key that a host may ask of those who make rooms.
    screen: str = ""  # A projector's key.
    browser: str = ""  # Random, and the same in all of a browser's tabs.
    club: str = ""  # The room's, once the page has been told. The next two are its secrets.
    clubOrganiser: str = ""
    member: str = ""
    offered: Secrets | None = None  # From the page's link, where they differ from those above.


class DialogClosed(Message, type="room.closed"):
    """A `live` dialog need not be drawn again."""


class Switch(Message, type="room.switch"):
    """The page acts on this itself: it keeps the secret, and says hello again."""

    player: str


class ShowLanguages(Message, type="room.languages"):
    """The page acts on this itself, and on the next: it connects again in the new language."""


class ChooseLanguage(Message, type="room.language"):
    tag: str  # Empty for the browser's.


class Ping(Message, type="room.ping"):
    """Asks for an empty frame, to learn whether the connection still works."""


class Point(Message, type="room.point"):
    """The cell that a co-op player's mouse, finger or keyboard cursor is on. It is never saved."""

    x: int
    y: int


class RoomFrame(Frame, total=False):
    scene: Literal["lobby", "race", "projector"]
    title: str
    newRound: bool  # One is starting, so the page drops its old notice.
    countdown: int  # Seconds until the round starts.
    timeLeft: Clock  # Of the round. It runs down.
    moves: int  # How many the player has made. It is in every answer to a move.
    coop: int | None  # The visitor's seat at a shared board, 0 to watch it, or None once it ends.
    version: int  # Of a shared board, for moves to say what they had `seen`.
    keep: Secrets  # For the browser to store, and to send in each `Hello`.
    go: str  # The code of a room to go to.
    open: str  # The address of another of a club's pages, to go to.
    refused: bool  # The host is closing the connection, and the page must not open another.
    evicted: bool  # With `refused`: it may open another when it is next used.
    live: bool  # The host will keep this `panel` up to date.
    redraw: Panel  # Replaces the live dialog, if that is still open.
    reconnect: bool  # The page is to say hello again, with the secrets that it now has.
