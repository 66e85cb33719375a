"""One puzzle of a rush: three minutes of them, harder and harder, until the third miss."""

from dataclasses import replace

from minesweeper.analysis.answers import Answer
from minesweeper.app.context import Context
from minesweeper.app.jobs.puzzles import MadePuzzle
from minesweeper.app.modes.puzzle import PuzzleBoard, puzzle_game
from minesweeper.app.storage import puzzles
from minesweeper.app.storage.puzzles import RUSH_MISSES, RUSH_MS, Rush
from minesweeper.app.storage.table import Task
from minesweeper.core.playthrough import Playthrough
from minesweeper.text import words
from minesweeper.text.answers import answer_reason
from minesweeper.text.language import _, ngettext, sentences
from minesweeper.text.proofs import Reason
from minesweeper.ui import board, widgets
from minesweeper.ui.messages import Move, PlayRush
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import tag

# A press this soon was meant for the puzzle before.
_DOUBLE_PRESS_MS = 250


def progress_of(rush: Rush) -> str:
    # Translators: a rush so far: puzzles solved, wrong answers, and a time such as "2:45".
    return _(
        "{score} solved, {misses} of {most} misses, {time} left",
        score=rush.score,
        misses=rush.misses,
        most=RUSH_MISSES,
        time=words.minutes(max(0, RUSH_MS - rush.ms + 999)),
    )


class RushPuzzle(PuzzleBoard):
    timed = True

    def __init__(self, context: Context, game: Playthrough) -> None:
        super().__init__(context, game)
        self._before = Rush.load(game.info.get("rush"))
        self._after: Rush | None = None  # Once this puzzle is done with.
        self._restored = game.status != "playing"

    @staticmethod
    def new(context: Context, made: MadePuzzle, rush: Rush) -> "RushPuzzle":
        return RushPuzzle(context, puzzle_game(context, made, "rush", rush=rush.dump()))

    @property
    def rush(self) -> Rush:
        ms = min(RUSH_MS, self._before.ms + self.game.elapsed_ms(self.context.now))
        return self._after or replace(self._before, ms=ms)

    @property
    def done(self) -> bool:
        return self._after is not None

    def restart_message(self) -> Message:
        return PlayRush(afresh=self._after is None or self._after.over)

    def restart_warning(self) -> str:
        if self._after or not self._before.score:
            return ""
        return sentences(_("This starts a new rush, and ends the present one."), self._standing())

    def _standing(self) -> str:
        # Translators: ends the line "3 solved, 1 of 3 misses, 2:45 left" as a sentence.
        return _("{progress}.", progress=progress_of(self.rush))

    def shown(self) -> None:
        self._write_heading()
        self.screen.note(self, tag("p", self.task))
        self.screen.say(self._standing(), self.task)
        if self._restored or self._after:
            self.context.later.append(self._catch_up)

    def ticked(self) -> None:
        if self._after is None and self.rush.over:
            self._finish(self.rush, _("Time is up."), self.solution()[1])
        elif self._after is None:
            self._store()

    def takes(self, move: Move) -> bool:
        self.ticked()
        too_soon = self._before.ms > 0 and self.game.elapsed_ms(self.context.now) < _DOUBLE_PRESS_MS
        return self._after is None and not too_soon and super().takes(move)

    def answered(self, answer: Answer) -> bool:
        rush = self.rush
        if not answer.right:
            # Translators: a wrong answer. The third ends the rush.
            self._finish(replace(rush, misses=rush.misses + 1), _("A miss."), answer_reason(answer))
        elif not answer.flags:
            self._after = replace(rush, score=rush.score + 1)
            self._store()
            self.screen.say(_("Right."))
            self.context.posted.append(PlayRush())
        return answer.right

    def _catch_up(self) -> Task[None]:
        """After a reload, the stored rush may be past this puzzle."""
        stored = yield from self.context.storage.load(self._before.key, Rush.load)
        before = self._before
        if stored and (
            stored.over or (stored.score, stored.misses) != (before.score, before.misses)
        ):
            if stored.score > before.score:
                self._finish(stored, _("Right."), Reason())
            else:
                verdict = _("A miss.") if stored.misses > before.misses else _("Time is up.")
                self._finish(stored, verdict, self.solution()[1])

    def _finish(self, rush: Rush, verdict: str, why: Reason) -> None:
        """The clock waits while the player reads why."""
        self._after = rush
        self._store()
        label = _("New rush") if rush.over else _("Next puzzle")
        self.respond(
            verdict, why, widgets.button(label, self.restart_message(), name="next", title="F2")
        )
        if rush.over:
            self.context.later.append(self._sum_up)
        self.game.resume(self.context.now)
        self.screen.frame |= board.counters(self.game, self.context.now)
        self.screen.frame["clock"]["runs"] = False

    def _sum_up(self) -> Task[None]:
        rush = self.rush
        others = [
            it.score for it in (yield from puzzles.rushes(self.context.storage)) if it.id != rush.id
        ]
        best = max(others, default=0)
        # Translators: {count} is of puzzles.
        score = ngettext(
            "The rush is over: {count} solved.", "The rush is over: {count} solved.", rush.score
        )
        # Translators: the best score in a rush: the most puzzles solved.
        standing = _("A new best!") if rush.score > best else _("Your best is {score}.", score=best)
        self.heading(tag("strong", score), " ", standing)
        self.screen.say(sentences(score, standing))

    def _store(self) -> None:
        self.context.storage.put(self.rush.key, self.rush.dump())
        self._write_heading()

    def _write_heading(self) -> None:
        # Translators: the name of a mode: as many puzzles as possible in three minutes.
        self.heading(tag("strong", _("Rush")), " ", progress_of(self.rush))
