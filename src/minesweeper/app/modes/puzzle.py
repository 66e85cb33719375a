"""A puzzle: open a cell that the position proves safe. Only the first answer is rated."""

from functools import partial

from minesweeper.analysis.answers import Answer
from minesweeper.analysis.hints import easiest_safe
from minesweeper.analysis.puzzle_rating import Rating
from minesweeper.app.context import Context
from minesweeper.app.jobs.puzzles import MadePuzzle
from minesweeper.app.modes.exercise import Exercise, answer_button, prepared
from minesweeper.app.storage import puzzles
from minesweeper.app.storage.table import Task
from minesweeper.core.errors import FormatError
from minesweeper.core.layout import Layout
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.record import Record
from minesweeper.solver.odds import odds_of
from minesweeper.text import words
from minesweeper.text.answers import answer_reason
from minesweeper.text.hints import it_is_at
from minesweeper.text.language import _, sentences
from minesweeper.text.proofs import Reason, reason
from minesweeper.text.themes import theme_name
from minesweeper.ui import board, widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.messages import PlayPuzzle, SharePuzzle, ShowAnswer
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import tag

_RECENT = 20  # Tries that are searched for this puzzle's, which other tabs may have followed.


def puzzle_game(context: Context, made: MadePuzzle, kind: str, **info: str) -> Playthrough:
    about = {"kind": kind, "theme": made["theme"], "difficulty": str(made["rating"]), **info}
    game = prepared(context, Layout.parse(made["layout"]), made["rows"], **about)
    game.info["events"] = str(len(game.events))
    return game


class PuzzleBoard(Exercise):
    """What a puzzle and a rush share."""

    def __init__(self, context: Context, game: Playthrough) -> None:
        super().__init__(context, game)
        try:
            self.theme, self.difficulty = game.info["theme"], int(game.info["difficulty"][:4])
            self._set = Playthrough.of(game.record, until=int(game.info["events"]))
        except (KeyError, ValueError):
            raise FormatError("A saved puzzle is damaged.") from None

    @property
    def as_set(self) -> Record:
        return self._set.record

    @property
    def solved(self) -> bool:
        return self.game.board.safe_left < self._set.board.safe_left

    @property
    def task(self) -> str:
        if self.theme == "best-guess":
            return _("No cell is certainly safe. Open the one with the least risk.")
        return _("Open a cell that you can prove is safe.")

    def solution(self) -> tuple[int, Reason]:
        """A cell to open, and why."""
        position = self._set.board.position
        odds = odds_of(position)
        if odds.safe:
            hint = easiest_safe(position, odds)
            why = reason(position, hint.deduction)
            speech = sentences(why.speech, it_is_at(hint.cell, position.width))
            return hint.cell, Reason(why.text, speech, why.marks | {hint.cell: "safe"})
        risk, cell = min((it, cell) for cell, it in enumerate(odds.chance) if it is not None)
        # Translators: {risk} is such as "12%".
        text = _(
            "The cell with a question mark has the least risk, {risk}.", risk=words.percent(risk)
        )
        return cell, Reason(text, sentences(text, it_is_at(cell, position.width)), {cell: "guess"})


class Puzzle(PuzzleBoard):
    def __init__(self, context: Context, game: Playthrough) -> None:
        super().__init__(context, game)
        self.rating: Rating | None = None  # The player's, once it is known.
        self._rated = "linked" not in game.info
        self._missed = False
        self._change = ""

    @staticmethod
    def new(context: Context, made: MadePuzzle, chosen: str, rating: Rating) -> "Puzzle":
        """`chosen` is the theme that the player asked for, if any."""
        puzzle = Puzzle(context, puzzle_game(context, made, "puzzle", chosen=chosen))
        puzzle.rating = rating
        return puzzle

    @staticmethod
    def from_link(context: Context, made: MadePuzzle) -> "Puzzle":
        return Puzzle(context, puzzle_game(context, made, "puzzle", linked="1"))

    def restart_message(self) -> Message:
        return PlayPuzzle(theme=self.game.info.get("chosen", ""))

    def shown(self) -> None:
        super().shown()
        self._write_heading()
        if self.rating is None:
            self.context.later.append(self._load_rating)
        if self.solved:
            self.respond(_("Solved."), Reason(), *self._buttons(solved=True))
        else:
            self.screen.note(
                self, tag("p", self.task), widgets.buttons(*self._buttons(solved=False))
            )
            rules = self.game.rules
            # Translators: read aloud; its size in cells.
            size = _("A puzzle of {width} by {height}.", width=rules.width, height=rules.height)
            self.screen.say(size, self.task)

    def answered(self, answer: Answer) -> bool:
        why, solved = answer_reason(answer), self.solved
        if not answer.right:
            self._record(solved=False)
            # Translators: the move may be right, but nothing on the board proves it.
            verdict = _("Wrong.") if answer.verdict == "disproved" else _("Not proved.")
            if self.theme == "best-guess" and answer.verdict == "unproved" and not answer.flags:
                # Translators: another cell has less risk.
                verdict = _("Not the safest.")
        elif solved and answer.verdict != "proved":
            # Past its answer the board is the player's to explore, but a guess could explode.
            verdict = _("The puzzle is done.")
            self.respond(verdict, why, *self._buttons(solved=True))
            return False
        elif answer.flags and not solved:
            verdict = _("That is a mine.")
            why = Reason(self.task, self.task)
        else:
            self._record(solved=True)
            if not answer.flags:
                why = Reason(why.text, why.speech, why.marks | {answer.cell: "safe"})
            verdict, solved = _("Right.") if solved or self._missed else _("Solved!"), True
        self.respond(verdict, why, *self._buttons(solved=solved))
        return answer.right

    def show_answer(self) -> None:
        if not self.solved:
            self._record(solved=False)
            cell, why = self.solution()
            # Translators: its explanation follows.
            self.respond(_("The answer:"), why, *self._buttons(solved=False, given_up=True))
            self.screen.frame["cursor"] = board.cursor(cell, self.game.rules.width)

    def _buttons(self, *, solved: bool, given_up: bool = False) -> list[Node]:
        share = widgets.button(_("Share"), SharePuzzle(), name="share")
        onward = widgets.button(_("Next puzzle"), self.restart_message(), name="next", title="F2")
        return [onward if solved or given_up else answer_button(ShowAnswer()), share]

    def _record(self, *, solved: bool) -> None:
        if not (self._missed or self.solved):
            self._missed = not solved
            self.context.later.append(partial(self._rate, solved=solved))

    def _load_rating(self) -> Task[None]:
        latest = yield from puzzles.tries(self.context.storage, _RECENT)
        self.rating = puzzles.rating_after(latest)
        self._missed |= any(it.game == self.game.info["id"] and not it.solved for it in latest)
        self._write_heading()

    def _rate(self, *, solved: bool) -> Task[None]:
        context, game_id = self.context, self.game.info["id"]
        latest = yield from puzzles.tries(context.storage, _RECENT)
        before = self.rating = puzzles.rating_after(latest)
        if self._rated and all(it.game != game_id for it in latest):
            after = self.rating = before.after(self.difficulty, solved=solved)
            # After the last try, even if that came from a clock that is ahead.
            last = latest[-1].id[:13] if latest else ""
            date = max(context.date, int(last) + 1 if last.isdecimal() else 0)
            name = f"{date:013d}{context.new_id()[13:]}"
            entry = puzzles.Try(name, game_id, self.theme, self.difficulty, solved, *after)
            context.storage.put(entry.key, entry.dump())
            self._change = f"{after.value - before.value:+d}"
        self._write_heading(answered=True)

    def _write_heading(self, *, answered: bool = False) -> None:
        # The theme would give the answer away, unless the player chose it.
        known = answered or self.solved or self._missed or self.game.info.get("chosen")
        title = theme_name(self.theme) if known else _("Puzzle")
        standing = ""
        if not self._rated:
            # Translators: the puzzle was opened from a link, so the player's rating stays.
            standing = _("From a link, so it is not rated.")
        elif self.rating and self._change:
            # Translators: an Elo rating. {change} is such as "+12".
            standing = _(
                "Your rating: {rating} ({change}).", rating=self.rating.value, change=self._change
            )
        elif self.rating:
            standing = _("Your rating: {rating}.", rating=self.rating.value)
        # Translators: {title} is "Puzzle" or a theme, and {rating} such as 1200.
        about = _("{title}, difficulty about {rating}.", title=title, rating=self.difficulty)
        self.heading(tag("strong", about), " ", standing)
