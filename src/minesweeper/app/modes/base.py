"""The questions that every mode answers."""

from minesweeper.analysis.metrics import Metrics
from minesweeper.analysis.results import PRACTICE, Tally
from minesweeper.app.context import Context
from minesweeper.app.job_client import Then
from minesweeper.app.storage.table import Task
from minesweeper.core.playthrough import Playthrough
from minesweeper.text import words
from minesweeper.text.language import _
from minesweeper.ui.messages import Move
from minesweeper.ui.protocol import Message


class Mode:
    """One game, and what it is for. Whatever must outlast a reload goes in the game's `info`."""

    is_exercise = False  # Whether it is no game: it gets no help, result or place in the Game menu.
    may_turn = True  # Whether a wide board may be turned to fit an upright phone.
    takes_scripts = True  # Whether a page's script may move, which counts as help.
    follows_settings = False  # Whether an unstarted board is dealt again when they change.
    repeats_board = False  # Whether the face starts this very board again.
    deals_slowly = False  # Whether the first opening has to wait for `deal`.
    # Under way, it is given up for another game unless one of these has it wait in the Game menu.
    waits_at_restart = False
    waits_at_level_change = False

    def __init__(self, context: Context, game: Playthrough) -> None:
        self.context, self.screen, self.game = context, context.screen, game

    # How it is dealt and played.

    def deal(self, first: int, then: Then, failed: Then) -> None:
        """Start a job that gives the layout's cells."""
        raise NotImplementedError

    def refusal(self, move: Move) -> str:
        """Why this move may not be made, if so."""
        return ""

    def takes(self, move: Move) -> bool:
        """Whether a move that is not refused is to be made. A mode may answer it instead."""
        return True

    def first_hint(self) -> str:
        """What Hint says before anything is open."""
        return _("The first click is a guess. The middle tends to open the most.")

    def shown(self) -> None:
        """It has been put on the board."""

    def moved(self) -> None:
        """Its cells have changed."""

    def ticked(self) -> None:
        """A second of play has passed, or the clock has reached a frame's `tickAt`."""

    # How it ends, and what it counts for.

    @property
    def category(self) -> str:
        """The records that it counts for."""
        return PRACTICE

    @property
    def competitive(self) -> bool:
        """Whether it can still set a record or count in a contest."""
        counts = self.category != PRACTICE or "contest" in self.game.info
        return counts and not self.game.assisted

    def ended(self, metrics: Metrics) -> Task[None] | None:
        """It is won, lost or given up. After a crash this can come twice."""
        return None

    def win_headline(self) -> str:
        """What is written and said first when the board has been cleared."""
        return _("You won in {time}.", time=words.seconds(self.game.ms))

    def ending_status(self) -> str:
        """What to read aloud as the status of the ended game, where Won or Lost would not do."""
        return ""

    def standing(self, tally: Tally) -> list[str]:
        """What an unaided win means for the records, a line at a time."""
        return [_("A known board sets no record.")]

    def restart_warning(self) -> str:
        """What giving it up would cost besides the board, if anything."""
        return ""

    def restart_message(self) -> Message | None:
        """What the face sends, where a feature has to find the next board."""
        return None

    def next_game(self) -> Task["Mode | None"]:
        """What the face starts. None for an ordinary game."""
        yield from ()
        return None

    # What is stored.

    @property
    def title(self) -> str:
        """Its name in the Game menu."""
        return words.level_name(self.game.rules.level)

    @property
    def caption(self) -> str:
        """Its short name in the title bar."""
        return "" if self.is_exercise else words.level_name(self.game.rules.level)

    @property
    def worth_keeping(self) -> bool:
        """Whether it comes back after a reload, and can wait in the Game menu."""
        return self.game.under_way or (not self.game.over and self.game.board.flags > 0)

    @property
    def saved(self) -> "Mode":
        """What a reload brings."""
        return self
