"""Opening a replay's review, showing its moments, and starting its drills."""

from typing import TypeVar

from minesweeper.app.features import viewer
from minesweeper.app.features.base import Feature, handles
from minesweeper.app.features.findings import ShowMoment, StartDrill
from minesweeper.app.jobs.review import ShownLesson, ShownMove
from minesweeper.app.modes.review_drill import ReviewDrill
from minesweeper.text import words
from minesweeper.text.language import _, sentences
from minesweeper.ui import board
from minesweeper.ui.frames import Marks
from minesweeper.ui.messages import CloseReview, ShowReview

_Moment = TypeVar("_Moment", ShownMove, ShownLesson)


class Review(Feature):
    @handles(ShowReview)
    def show(self, message: ShowReview) -> None:
        if playback := viewer.watching(self.session):
            self.session.close_dialog()
            viewer.set_reviewing(self.session, playback, reviewing=True)

    @handles(CloseReview)
    def close(self, message: CloseReview) -> None:
        if playback := viewer.watching(self.session):
            viewer.set_reviewing(self.session, playback, reviewing=False)

    @handles(ShowMoment)
    def show_moment(self, message: ShowMoment) -> None:
        """Show the board as it was just before a move, with what there was to see."""
        playback = viewer.watching(self.session)
        if not (playback and (review := playback.review)):
            return
        width = playback.record.rules.width
        marks: Marks = {}
        texts = []
        move = _at(message.event, review["moves"])
        if move and move["judgement"] != "safe":
            marks[cell := move["y"] * width + move["x"]] = "guess"
            texts.append(move["description"])
            # Translators: read aloud: where a move was made, as "row 1, column 2".
            self.screen.say(move["description"], _("At {place}.", place=words.place(cell, width)))
        if lesson := _at(message.event, review["practice"] + review["hesitations"]):
            marks |= {int(cell): mark for cell, mark in lesson["marks"].items()}
            texts.append(lesson["text"])
            self.screen.say(lesson["speech"])
        playback.playing_at = None
        frame = playback.to_place(message.event)
        frame["pointer"] = None  # It would hide the mark on the cell that was opened.
        if move or marks:
            subject = move["y"] * width + move["x"] if move else min(marks)
            frame["cursor"] = board.cursor(subject, width)
        moment = viewer.Moment(message.event, marks, sentences(*texts))
        viewer.show(self.session, playback, frame, moment)

    @handles(StartDrill)
    def start_drill(self, message: StartDrill) -> None:
        playback = viewer.watching(self.session)
        if (
            playback
            and playback.review
            and (lesson := _at(message.event, playback.review["practice"]))
        ):
            lessons = playback.review["practice"]
            self.session.switch(ReviewDrill.of(self.context, playback.record, lessons, lesson))


def _at(event: int, moments: list[_Moment]) -> _Moment | None:
    return next((moment for moment in moments if moment["event"] == event), None)
