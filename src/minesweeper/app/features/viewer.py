"""The replay viewer. It borrows the board; the player's own game waits, paused, behind it."""

from functools import partial
from typing import NamedTuple

from minesweeper.app import endings
from minesweeper.app.features import practice
from minesweeper.app.features.base import Feature, handles
from minesweeper.app.features.findings import findings
from minesweeper.app.features.playback import Playback
from minesweeper.app.features.viewer_controls import (
    PlayOn,
    Seek,
    SetSpeed,
    about_of,
    caption_of,
    controls_of,
    timeline_paths,
)
from minesweeper.app.jobs.review import ReviewedGame
from minesweeper.app.session import VIEW_LANE, VIEW_ODDS_LANE, Session
from minesweeper.app.storage.table import Task
from minesweeper.core.record import Record, info_of
from minesweeper.text import words
from minesweeper.text.language import N_, _
from minesweeper.ui.frames import Frame, Marks
from minesweeper.ui.messages import (
    CloseViewer,
    PlaybackTick,
    Reopen,
    ReturnToRecords,
    ReviewGame,
    ShowReview,
    StepPlayback,
    TogglePlayback,
    ToggleReplayOdds,
    WatchStored,
)
from minesweeper.ui.protocol import Message

_STEPS = {
    # Translators: read aloud in a replay: a cell was opened at "row 1, column 2".
    "open": N_("Open at {place}."),
    # Translators: read aloud in a replay: a flag was set or removed at "row 1, column 2".
    "flag": N_("Flag at {place}."),
    # Translators: read aloud in a replay: a cell's flag or question mark changed at "row 1, column
    # 2".
    "mark": N_("Mark at {place}."),
    # Translators: read aloud in a replay: a number was chorded at "row 1, column 2".
    "chord": N_("Chord at {place}."),
}


class Moment(NamedTuple):
    """What the review has to show just before an event."""

    event: int
    marks: Marks
    caption: str


def watching(session: Session) -> Playback | None:
    return session.view if isinstance(session.view, Playback) else None


class Viewer(Feature):
    @handles(ReviewGame)
    def review_game(self, message: ReviewGame) -> None:
        watch(self.session, self.session.game.record, playing=False)
        self.context.posted.append(ShowReview())

    @handles(WatchStored)
    def watch_stored(self, message: WatchStored) -> Task[None]:
        if record := (yield from endings.replay_of(self.storage, message.id)):
            playback = watch(self.session, record)
            playback.way_back = ReturnToRecords() if message.from_records else None
        else:
            self.session.close_dialog()
            self.screen.refuse(_("That game's replay is no longer kept."))

    @handles(Reopen)
    def reopen(self, message: Reopen) -> None:
        playback = watch(self.session, Record.from_json(message.record), playing=False)
        show(self.session, playback, playback.to_time(message.ms))
        if message.reviewing:
            self.context.posted.append(ShowReview())

    @handles(PlaybackTick)
    def tick(self, message: PlaybackTick) -> None:
        if (playback := watching(self.session)) and playback.playing_at is not None:
            # A hidden tab sends no ticks, and must not jump when it is shown again.
            passed = min(self.context.now - playback.playing_at, 500)
            playback.playing_at = self.context.now
            show(self.session, playback, playback.to_time(playback.ms + passed * playback.speed))

    @handles(TogglePlayback)
    def toggle(self, message: TogglePlayback) -> None:
        if playback := watching(self.session):
            playback.playing_at = self.context.now if playback.playing_at is None else None
            show(self.session, playback, playback.to_place(0) if playback.ended else {})

    @handles(Seek)
    def seek(self, message: Seek) -> None:
        if playback := watching(self.session):
            show(self.session, playback, playback.to_time(int(message.value)))

    @handles(StepPlayback)
    def step(self, message: StepPlayback) -> None:
        if not (playback := watching(self.session)):
            return
        playback.playing_at = None
        show(self.session, playback, playback.step(message.by))
        if playback.place and (event := playback.events[playback.place - 1]).kind in _STEPS:
            width = playback.record.rules.width
            if playback.game.contains(event.x, event.y):
                if playback.team and (name := playback.team.names.get(event.player)):
                    # Translators: read aloud: who made the move that follows.
                    self.screen.say(_("By {player}.", player=name))
                self.screen.say(
                    _(_STEPS[event.kind], place=words.place(event.y * width + event.x, width))
                )
        self.screen.say(caption_of(playback))

    @handles(SetSpeed)
    def set_speed(self, message: SetSpeed) -> None:
        if playback := watching(self.session):
            playback.speed = float(message.value)

    @handles(ToggleReplayOdds)
    def toggle_odds(self, message: ToggleReplayOdds) -> None:
        if not (playback := watching(self.session)):
            return
        if playback.forgiving:
            # Translators: one that goes on after a mine is hit. Odds are the cells' chances of a
            # mine.
            self.screen.refuse(_("A game with lives has no odds."))
        elif playback.odds_after is None:
            playback.odds_after = -1
            # A finished board has no odds, and those before its last move are the ones wanted.
            if playback.game.over:
                show(self.session, playback, playback.step(-1))
            _follow_odds(self.session, playback)
            self.screen.say(_("Each cell shows its chance of a mine, in percent."))
        else:
            playback.odds_after = None
            self.context.jobs.cancel(VIEW_ODDS_LANE)
            self.screen.odds(None)
            self.screen.say(_("Odds off."))

    @handles(PlayOn)
    def play_on(self, message: PlayOn) -> None:
        if (playback := watching(self.session)) and not playback.forgiving:
            place = playback.place - playback.game.over
            # A board with no mines dealt yet would be a different board.
            deals = (
                index + 1 for index, event in enumerate(playback.events) if event.kind == "deal"
            )
            practice.play_on(self.session, playback.record, max(place, next(deals, 0)))

    @handles(CloseViewer)
    def close(self, message: CloseViewer) -> None:
        self.session.leave_view()


def watch(
    session: Session, record: Record, *, playing: bool = True, add: Message | None = None
) -> Playback:
    """`add` is what Add to History sends, if that is offered."""
    context, playback = session.context, Playback(record)
    session.open_view(playback, playback.whole())
    playback.playing_at = context.now if playing else None
    frame = playback.to_place(0 if playing else len(playback.events))
    playback.add, playback.rewrite = add, partial(_write_again, session, playback)
    context.screen.note(playback, controls_of(playback))
    show(session, playback, frame)
    about = {
        "level": words.level_name(record.rules.level),
        "time": words.seconds(playback.total_ms),
    }
    if player := info_of(record).get("player"):
        # Translators: read aloud. {player} played the game, on this level and in this time.
        context.screen.say(_("Replay by {player}: {level}, {time}.", player=player, **about))
    else:
        context.screen.say(_("Replay: {level}, {time}.", **about))
    context.screen.reopen_with(Reopen(record=record.to_json()))
    _ask_for_review(session, playback)
    return playback


def _ask_for_review(session: Session, playback: Playback) -> None:
    if not playback.team:
        session.context.jobs.ask(
            VIEW_LANE,
            "review.game",
            playback.record.to_json(),
            then=partial(_reviewed, session, playback),
            failed=partial(_failed, session, playback),
            progress=partial(_progressed, session, playback),
        )


def _write_again(session: Session, playback: Playback) -> None:
    """The review holds sentences, so it is made again."""
    playback.review, playback.progress, playback.failure = None, 0.0, ""
    session.context.screen.note(playback, controls_of(playback))
    show(session, playback, playback.whole())
    _list(session, playback)
    _ask_for_review(session, playback)


def show(session: Session, playback: Playback, frame: Frame, moment: Moment | None = None) -> None:
    """Show a frame of the playback, with the controls to match."""
    screen = session.context.screen
    if playback.ended:
        playback.playing_at = None
    if "board" in frame:
        screen.frame.pop("changes", None)
    if (
        (unsent := screen.frame.get("team"))
        and (team := frame.get("team"))
        and "board" not in frame
    ):
        frame["team"] = unsent | team | {"cells": unsent["cells"] | team["cells"]}
    screen.frame |= frame
    screen.frame["animate"] = playback.playing_at is not None
    _set_values(
        session,
        time=round(playback.ms),
        play=playback.play_label,
        caption=(moment and moment.caption) or caption_of(playback),
        about=about_of(playback),
    )
    screen.mark(playback, moment.marks if moment else {})
    if playback.moment != (event := moment.event if moment else None):
        playback.moment = event
        _list(session, playback)
    _follow_odds(session, playback)


def withdraw_offer(session: Session, playback: Playback) -> None:
    screen = session.context.screen
    playback.add = None
    screen.note(playback, controls_of(playback))
    screen.frame["paths"] = timeline_paths(playback)


def set_reviewing(session: Session, playback: Playback, *, reviewing: bool) -> None:
    playback.reviewing = reviewing
    _list(session, playback)


def _list(session: Session, playback: Playback) -> None:
    session.context.screen.review(*(findings(playback) if playback.reviewing else ()))


def _set_values(session: Session, **values: str | float) -> None:
    """The controls are changed in place: building them again would end a drag of the slider."""
    session.context.screen.frame.setdefault("values", {}).update(values)


def _follow_odds(session: Session, playback: Playback) -> None:
    if playback.odds_after in (None, playback.changes):
        return
    screen, jobs = session.context.screen, session.context.jobs
    playback.odds_after = playback.changes
    jobs.cancel(VIEW_ODDS_LANE)
    screen.odds({"cells": {}, "rest": ""})
    if playback.game.under_way:
        position = str(playback.game.board.position)
        jobs.ask(VIEW_ODDS_LANE, "teach.overlay", position, then=screen.odds, failed=screen.refuse)


def _progressed(session: Session, playback: Playback, share: float) -> None:
    playback.progress = share
    _set_values(session, progress=share)


def _reviewed(session: Session, playback: Playback, review: ReviewedGame) -> None:
    playback.review = review
    if playback.moment is None:
        _set_values(session, caption=caption_of(playback))
    session.context.screen.frame["paths"] = timeline_paths(playback)
    _list(session, playback)
    session.context.screen.say(_("The review is ready."))


def _failed(session: Session, playback: Playback, why: str) -> None:
    playback.failure = why
    _list(session, playback)
