"""Keeps the open pages of a club up to date. All is read from the database, by any process."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, cast

from minesweeper.host.errors import RefusedError, StoreError, log
from minesweeper.host.rooms.visitor import Channel
from minesweeper.host.store.clubs import clubs
from minesweeper.host.store.database import Store, digest
from minesweeper.host.views.clubs.screens import Screens
from minesweeper.host.views.clubs.snapshot import Snapshot
from minesweeper.host.views.clubs.visit import Keys, Visit, identify
from minesweeper.host.views.missing import no_board
from minesweeper.text.language import Language, speaking
from minesweeper.ui.rooms import RoomFrame


@dataclass(eq=False)
class Viewer:
    """Someone who has one of a club's pages open."""

    channel: Channel
    link: str
    page: str
    keys: Keys
    language: Language  # Other visitors' tasks draw their page too.
    keyed: bool = False  # They are a member, or the organiser.
    playing: int | None = None  # The member whose attempt their page shows. It draws itself.
    leave_attempt: Callable[[], None] = lambda: None
    asking: bool = False  # They are owed an answer, and will refresh the club after it.
    drawn: object = None  # What their screen was drawn from.
    sent: dict[str, Any] = field(default_factory=dict)


class OpenClub:
    def __init__(self, store: Store, code: str, turns: asyncio.Semaphore) -> None:
        """`turns` is shared by all clubs, so that they cannot take the threads that races need."""
        self.viewers: list[Viewer] = []
        self._store, self._code, self._turns = store, code, turns
        self._stamp: object = None
        self._snapshot: Snapshot | None = None
        self._refreshing = asyncio.Lock()

    async def watch(self, seconds: float) -> None:
        while True:
            await asyncio.sleep(seconds)
            try:
                await self.refresh()
            except StoreError as error:
                log.warning("Club %s could not be read: %s", self._code, error.driver_message)
            except RefusedError as error:
                for viewer in self.viewers:
                    if not viewer.asking:
                        viewer.channel.drop(error)

    async def refresh(self) -> None:
        """Send each viewer whatever has changed for them."""
        async with self._refreshing, self._turns:
            for viewer, frame in await asyncio.to_thread(self._frames, list(self.viewers)):
                viewer.channel.protect(viewer.keyed)
                if self._shut_out(viewer):
                    viewer.leave_attempt()
                    frame |= no_board()
                if viewer.playing is None:
                    viewer.channel.send(frame)

    async def act(self, viewer: Viewer, action: Callable[[Visit], RoomFrame]) -> RoomFrame:
        """Run an action in a thread, for the viewer as their secrets now show them to be."""

        def run() -> RoomFrame:
            club = clubs.read(self._store, self._code)
            return action(identify(club, viewer.keys, viewer.link, int(time.time())))

        async with self._turns:
            frame = await asyncio.to_thread(run)
        kept, keys = frame.get("keep", {}), viewer.keys
        viewer.keys = Keys(kept.get("organiser", keys.organiser), kept.get("player", keys.member))
        return frame

    def _shut_out(self, viewer: Viewer) -> bool:
        """Whether their page shows the attempt of a member whose link they no longer hold."""
        if viewer.playing is None or not self._snapshot:
            return False
        return self._snapshot.club.member_with(digest(viewer.keys.member)) != viewer.playing

    def _frames(self, viewers: list[Viewer]) -> list[tuple[Viewer, RoomFrame]]:
        now = int(time.time())
        with self._store.transaction() as connection:
            stamp = clubs.stamp(connection, self._code), now // 60
        if stamp != self._stamp or not self._snapshot:
            self._snapshot = Snapshot(self._store, self._code, now, self._snapshot)
            self._stamp = stamp
        screens, frames = Screens(self._snapshot), []
        for viewer in viewers:
            if self._shut_out(viewer):
                viewer.drawn, viewer.sent = None, {}
            elif viewer.playing is not None:
                continue
            if viewer.drawn != (drawn := (stamp, viewer.keys)):
                visit = identify(self._snapshot.club, viewer.keys, viewer.link, now)
                with speaking(viewer.language):
                    screen = dict(screens.of(visit, viewer.page))
                news = {key: it for key, it in screen.items() if viewer.sent.get(key) != it}
                viewer.drawn, viewer.sent = drawn, screen
                viewer.keyed = visit.organiser or visit.member is not None
                if news:
                    frames.append((viewer, cast(RoomFrame, news)))
        return frames
