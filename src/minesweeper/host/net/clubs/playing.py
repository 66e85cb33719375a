"""A club's socket while its member makes an attempt. No move waits, except a game's last."""

import contextlib
from typing import Any, cast

from minesweeper.host import open_round_messages as messages
from minesweeper.host.errors import HostError
from minesweeper.host.limits import Limits
from minesweeper.host.messages import Play
from minesweeper.host.net.clubs import open_rounds
from minesweeper.host.net.clubs.open_club import OpenClub, Viewer
from minesweeper.host.net.play import too_many_moves
from minesweeper.host.rooms.attempt import Attempt
from minesweeper.host.rooms.attempts import Attempts
from minesweeper.host.rooms.clock import now_ms
from minesweeper.host.store.clubs import attempts
from minesweeper.host.store.clubs.attempts import AttemptId
from minesweeper.host.store.database import Store
from minesweeper.host.views.clubs import attempt as views
from minesweeper.host.views.clubs.visit import Visit
from minesweeper.text.language import speaking
from minesweeper.ui.frames import Frame
from minesweeper.ui.messages import Move
from minesweeper.ui.rooms import Point, RoomFrame

Taken = Play | messages.BeginAttempt | messages.AskToGiveUp | messages.GiveUp


class Playing:
    def __init__(
        self, store: Store, limits: Limits, kept: Attempts, club: OpenClub, viewer: Viewer
    ) -> None:
        self._store, self._limits, self._attempts = store, limits, kept
        self._club, self._viewer = club, viewer
        self._attempt: Attempt | None = None
        self._phase: object = None
        self._sent: dict[str, object] = {}

    async def resume(self) -> None:
        """Go back to an attempt under way, on the front page or its round's own."""
        found: list[AttemptId] = []

        def look(visit: Visit) -> RoomFrame:
            if visit.member is not None:
                theirs = attempts.of_member(self._store, visit.club.code, visit.member)
                found.extend(it for it in theirs if self._viewer.page in ("", it.key))
            return {}

        if self._viewer.keys.member:
            await self._club.act(self._viewer, look)
        if found:
            # The page has its own button for trying again.
            with contextlib.suppress(HostError):
                await self._show(found[0])

    async def answer(self, message: Taken) -> RoomFrame:
        if isinstance(message, messages.BeginAttempt):
            return await self._begin(message.key)
        attempt, now = self._attempt, now_ms()
        if not attempt or not attempt.started or attempt.gone or isinstance(message, Point):
            return {"moves": 0} if isinstance(message, Move) else {}
        if isinstance(message, Move):
            return await self._move(attempt, message)
        if isinstance(message, messages.AskToGiveUp):
            return {} if attempt.over(now) else {"panel": views.confirm_giving_up()}
        if isinstance(message, messages.GiveUp):
            attempt.give_up(now)
        if attempt.over(now):
            await self._attempts.finish(attempt)
        if isinstance(message, messages.GiveUp):
            return {"panel": None}
        return cast(RoomFrame, attempt.race.read(attempt.which.member, message, now))

    def leave(self) -> None:
        if self._attempt:
            self._attempt.tabs.remove(self._draw)
        self._attempt = self._viewer.playing = None

    async def _begin(self, key: str) -> RoomFrame:
        begun: list[AttemptId] = []

        def begin(visit: Visit) -> RoomFrame:
            begun.append(open_rounds.begin(self._store, visit, key, self._attempts.process))
            return {"alert": ""}

        frame = await self._club.act(self._viewer, begin)
        if not await self._show(begun[0]):
            raise HostError("You have had your attempt at this board.")
        return frame

    async def _show(self, which: AttemptId) -> bool:
        attempt = await self._attempts.find(which)
        if attempt and attempt is not self._attempt and self._viewer in self._club.viewers:
            self.leave()
            self._attempt, self._phase, self._sent = attempt, None, {}
            self._viewer.playing, self._viewer.leave_attempt = which.member, self.leave
            attempt.tabs.append(self._draw)
            self._draw({})
        return bool(attempt)

    async def _move(self, attempt: Attempt, message: Move) -> RoomFrame:
        member, now = attempt.which.member, now_ms()
        if attempt.race.moves(member) >= self._limits.moves:
            return too_many_moves(self._limits.moves) | {"moves": attempt.race.moves(member)}
        frame = attempt.move(message, now)
        if attempt.over(now):
            await self._attempts.finish(attempt)
            # The whole board has been drawn by now, and the result said.
            frame = {"sound": frame["sound"]} if attempt.result and "sound" in frame else {}
        elif "changes" in frame:
            for tab in attempt.tabs:
                if tab != self._draw:
                    tab({**frame, "say": "", "sound": ""})
        return cast(RoomFrame, frame) | {"moves": attempt.race.moves(member)}

    def _draw(self, extra: Frame) -> None:
        """Send whatever has changed. An ending waits until it has been saved."""
        attempt, now = self._attempt, now_ms()
        if not attempt or (attempt.over(now) and not attempt.judged.is_set()):
            return
        frame: dict[str, Any] = dict(extra)
        phase = attempt.countdown(now), attempt.result, attempt.unsaved, attempt.gone
        if phase != self._phase:
            with speaking(self._viewer.language):
                screen, board = dict(views.screen(attempt)), views.board(attempt, now)
            frame |= {key: it for key, it in screen.items() if self._sent.get(key) != it}
            frame |= board
            self._phase, self._sent = phase, screen
        if frame:
            self._viewer.channel.send(cast(RoomFrame, frame))
