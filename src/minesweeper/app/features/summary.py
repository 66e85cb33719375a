"""What is written under the board when a game ends."""

from minesweeper.analysis.metrics import Metrics, measure
from minesweeper.analysis.results import Result, Tally
from minesweeper.analysis.zini import zini
from minesweeper.app.modes.base import Mode
from minesweeper.app.storage import results
from minesweeper.app.storage.table import Storage, Task
from minesweeper.core.board import WRONG_FLAG
from minesweeper.text import numbers, records, words
from minesweeper.text.language import N_, _
from minesweeper.text.verdicts import LossVerdict
from minesweeper.ui import widgets
from minesweeper.ui.frames import Marks
from minesweeper.ui.messages import GoBack, ReviewGame
from minesweeper.ui.widgets import tag

_MOST_CELLS_AT_ONCE = 1000  # The ZiNi of a larger board is a job.
_PRACTISED_WINS, _PRACTISED_GAMES = 5, 50  # Either makes a player practised.

# Seconds a mine, at most.
_RATINGS = (
    # Translators: the fastest of seven playful ratings of a win's speed. The rest are animals.
    (0.6, N_("Lightning bolt")),
    (1.0, N_("Peregrine falcon")),
    (1.8, N_("Cheetah")),
    (3.0, N_("Greyhound")),
    # Translators: a playful rating for a middling speed. Any hard-working animal will do.
    (5.0, N_("Busy beaver")),
    (9.0, N_("Careful cat")),
    (float("inf"), N_("Wise tortoise")),
)


def is_newcomer(storage: Storage, tally: Tally | None) -> Task[bool]:
    """Games of every kind count. The tally of one kind mostly spares reading them."""
    if tally and (tally.wins >= _PRACTISED_WINS or tally.played >= _PRACTISED_GAMES):
        return False
    rows = yield from storage.read(results.PREFIX, _PRACTISED_GAMES)
    wins = sum(it.outcome == "won" for it in storage.decode(rows, Result.from_json).values())
    return wins < _PRACTISED_WINS and len(rows) < _PRACTISED_GAMES


def sum_up_again(mode: Mode) -> Task[None]:
    """For a game that has been counted, and comes back to the board."""
    newcomer = yield from is_newcomer(mode.context.storage, None)
    Summary(mode, measure(mode.game.record), newcomer=newcomer).tell(None)


class Summary:
    """The note is written again as the verdict and the ZiNi come in."""

    def __init__(self, mode: Mode, metrics: Metrics, *, newcomer: bool) -> None:
        self._mode, self._screen, self._metrics = mode, mode.screen, metrics
        self._headline = ""
        self._details: list[str] = []
        self._news = ""  # What a loss means for its race or run.
        self._marks: Marks = {}
        self._zini = "…"
        self._newcomer = newcomer
        self._set_record = False

    def tell(self, tally: Tally | None) -> None:
        game, jobs, alert = self._mode.game, self._mode.context.jobs, self._screen.alert
        layout = game.board.layout
        assert layout
        if len(layout.cells) <= _MOST_CELLS_AT_ONCE:
            self._zini = str(zini(layout))
        else:
            board = layout.width, layout.height, layout.cells
            jobs.ask("figures", "figures.zini", *board, then=self._hear_zini, failed=alert)
        if self._metrics.won:
            self._headline = self._mode.win_headline()
            assisted = _("An assisted game sets no record.")
            standing = self._mode.standing(tally) if tally else []
            self._details = [assisted] if game.assisted else standing
            self._screen.say(self._headline, *self._details)
            if tally and records.beaten(tally, game.info["id"]):
                self._set_record, self._screen.frame["sound"] = True, "record"
        else:
            self._headline, self._details = _("You hit a mine."), [_("Looking at why…")]
            # It waits for the verdict, which would otherwise be heard in its place.
            self._news = self._screen.frame.pop("say", "") if tally else ""
            record = game.record.to_json()
            jobs.ask(
                "verdict", "teach.verdict", record, then=self._hear_verdict, failed=self._no_verdict
            )
        self._write()

    def _hear_zini(self, clicks: int) -> None:
        self._zini = str(clicks)
        self._write()

    def _hear_verdict(self, verdict: LossVerdict) -> None:
        self._headline, self._details = verdict["title"], [verdict["text"]]
        self._marks = verdict["marks"]
        self._screen.say(self._news, verdict["title"], verdict["speech"])
        self._write()

    def _no_verdict(self, why: str) -> None:
        self._details = []
        self._screen.say(self._news)
        self._screen.alert(why)
        self._write()

    def _write(self) -> None:
        metrics = self._metrics
        name = "p.headline.new-record" if self._set_record else "p.headline"
        details = (part for it in self._details for part in (" ", tag("span", it)))
        line = tag(name, tag("strong", self._headline), *details)
        figures = (
            tag("li", name, value and tag("b", f" {value}")) for name, value in self._figures()
        )
        # Translators: a game's statistics, such as its 3BV and clicks.
        listed = tag("ul.game-figures", *figures, aria_label=_("Figures"))
        if self._newcomer:
            listed = tag("details.folded-figures", tag("summary", _("Figures")), listed)
        pace = metrics.ms / 1000 / max(metrics.mines, 1)
        rating = next(_(name) for most, name in _RATINGS if pace <= most)
        extra = (
            tag("span.quiet", _("Rating, just for fun: {rating}", rating=rating))
            if metrics.won
            # Translators: a button that takes back the losing move, to play on as practice.
            else widgets.button(_("Go back"), GoBack())
        )
        self._screen.note(
            self,
            line,
            listed,
            tag("div.afterwards", extra, widgets.button(_("Review"), ReviewGame())),
            marks=self._marks,
        )

    def _figures(self) -> list[tuple[str, str]]:
        metrics = self._metrics
        figures = [(_("3BV"), str(metrics.bbbv))]
        if not metrics.won:
            figures = [(_("Time"), words.seconds(metrics.ms))]
            if metrics.estimated_ms:
                # Translators: before the time that a lost game would have taken to win.
                figures.append((_("Estimated"), words.rough_seconds(metrics.estimated_ms)))
            figures.append((_("3BV"), f"{metrics.solved_bbbv}/{metrics.bbbv}"))
        if metrics.bbbv_per_second is not None:
            figures.append((_("3BV/s"), numbers.decimal(metrics.bbbv_per_second, 2)))
        figures.append((_("Clicks"), str(metrics.clicks)))
        if metrics.efficiency is not None:
            figures.append((_("Efficiency"), numbers.percent(metrics.efficiency)))
        # Translators: whether the game was played without flags (NF) or with them.
        flags = _("No flags") if metrics.no_flags else _("Flags used")
        # Players count a game as no-flags even if a safe cell was flagged.
        if metrics.no_flags and WRONG_FLAG in self._mode.game.board.cells:
            flags = _("No mine flagged")
        # Translators: the players' term for the fewest clicks with flags. Leave it as it is.
        return [*figures, (_("ZiNi"), self._zini), (flags, "")]
