"""What a visitor to `clubs/` may ask for: to find a club, or to make one."""

import asyncio
import secrets

from minesweeper.host.club_messages import FindClub, MakeClub
from minesweeper.host.errors import HostError
from minesweeper.host.limits import Limits
from minesweeper.host.messages import GiveMakerKey
from minesweeper.host.names import read_code
from minesweeper.host.net.clubs.organising import title_in
from minesweeper.host.net.makers import Makers
from minesweeper.host.net.rate_limit import HourlyLimit
from minesweeper.host.store.clubs import clubs
from minesweeper.host.store.database import Store, digest
from minesweeper.host.views.clubs import landing
from minesweeper.ui.protocol import Message
from minesweeper.ui.rooms import Hello, RoomFrame


class ClubLanding:
    def __init__(self, store: Store, limits: Limits, makers: Makers) -> None:
        self._store, self._limits, self.makers = store, limits, makers
        self._new_clubs = HourlyLimit(limits.new_clubs_an_hour)

    def screen(self, hello: Hello) -> RoomFrame:
        may_make = self.makers.allow(hello.maker)
        return landing.screen(may_make=may_make, import_bytes=self._limits.club_file_bytes)

    def count_new_club(self, hello: Hello, address: str) -> None:
        """Refuse someone who may not make or import a club now."""
        self.makers.check(hello)
        if not self._new_clubs.take(address):
            raise HostError(
                "One address may make or import {most} clubs an hour. Try again later.",
                most=self._limits.new_clubs_an_hour,
            )

    async def command(self, message: Message, address: str, hello: Hello) -> RoomFrame:
        match message:
            case FindClub(values=form):
                code = read_code((form or {}).get("code", ""))
                if not await asyncio.to_thread(clubs.versions, self._store, [code]):
                    raise clubs.no_such_club()
                return {"go": code}
            case GiveMakerKey(values=key):
                return self.makers.unlock((key or {}).get("key", ""))
            case MakeClub():
                title, secret = title_in(message.values), secrets.token_urlsafe(18)
                self.count_new_club(hello, address)
                new = title, digest(secret), self._limits.clubs
                code = await asyncio.to_thread(clubs.create, self._store, *new)
                return {"go": code, "keep": {"organiser": secret}}
        return {}
