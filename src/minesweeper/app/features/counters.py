"""The panel of counters. While it is switched on, it is brought up to date after every message."""

from bisect import bisect_left
from functools import cached_property, partial

from minesweeper.analysis.board_metrics import BoardMetrics
from minesweeper.analysis.counters import Counters
from minesweeper.analysis.results import PRACTICE
from minesweeper.app.features.base import Feature, handles
from minesweeper.app.features.playback import Playback
from minesweeper.app.modes.base import Mode
from minesweeper.app.session import COUNTERS_LANE, Session
from minesweeper.app.storage import results
from minesweeper.app.storage.table import REPLAYS, Task
from minesweeper.core.playthrough import Playthrough
from minesweeper.text import numbers, words
from minesweeper.text.language import N_, _
from minesweeper.ui.frames import Tree
from minesweeper.ui.messages import UpdateCounters
from minesweeper.ui.widgets import tag

_NONE = "\u2013"
# Each counter's label, and what it means.
_PROGRESS = {
    "time": (N_("Time"), N_("The time since the first opening")),
    # Translators: a counter, of about 10 letters: the best time.
    "best": (N_("Best"), N_("Your best time at this level")),
    # Translators: a counter, of about 10 letters: ahead of the best time, or behind it.
    "pace": (N_("Pace"), N_("Your time less what your best game took to open as many cells")),
    # Translators: a counter, of about 10 letters: opened cells.
    "opened": (N_("Opened"), N_("The safe cells that are open")),
    "flags": (N_("Flags"), N_("The flags that you have set, right or wrong")),
    # Translators: a counter, of about 10 letters: the length of the pointer's way.
    "path": (N_("Path"), N_("How far the pointer has gone, at 16 pixels a cell")),
}
_CLICKS = {
    "clicks": (N_("Clicks"), N_("Left clicks, right clicks and chords together")),
    # Translators: a counter, of about 10 letters: left clicks.
    "left": (N_("Left"), N_("Left clicks")),
    # Translators: a counter, of about 10 letters: right clicks.
    "right": (N_("Right"), N_("Right clicks")),
    "double": (N_("Chords"), N_("Chords, whichever way they were made")),
    "speed": (N_("Clicks/s"), N_("Clicks a second")),
    # Translators: a counter, of about 10 letters: wasted clicks.
    "wasted": (N_("Wasted"), N_("Clicks that changed nothing")),
}
_HIDDEN = {
    "bbbv": (N_("3BV"), N_("Solved 3BV, and the board's. Hidden while a game counts")),
    "rate": (N_("3BV/s"), N_("Solved 3BV a second. Hidden while a game counts")),
    # Translators: a counter, of about 10 letters: the estimated time.
    "estimated": (N_("Estimated"), N_("The whole board at this speed. Hidden while a game counts")),
    "efficiency": (N_("Efficiency"), N_("Solved 3BV a click, or IOE. Hidden while a game counts")),
    "zini": (N_("ZiNi"), N_("About the fewest clicks with flags. Hidden while a game counts")),
    # Translators: a counter, of about 10 letters: blank areas.
    "openings": (N_("Openings"), N_("The board's blank areas. Hidden while a game counts")),
}
_GROUPS = _PROGRESS, _CLICKS, _HIDDEN


class _Subject:
    """The game or replay that is counted, and what has been worked out about it."""

    def __init__(self, source: Mode | Playback) -> None:
        self.source = source
        self.best_id, self.best_ms = "", 0  # As they stood when it came to the board.
        self.best_replay = ""  # Packed, until its progress is known.
        self.zini = ""
        self._game, self._counters = source.game, Counters(source.game.rules)

    def counters(self) -> Counters:
        # A replay starts a new game in order to go backwards.
        if (game := self.source.game) is not self._game:
            self._game, self._counters = game, Counters(game.rules)
        self._counters.follow(game.events)
        return self._counters

    @property
    def shows_all(self) -> bool:
        """Whether figures that depend on the mines may be shown, and there are mines."""
        source = self.source
        free = isinstance(source, Playback) or source.game.over or not source.competitive
        return free and source.game.board.layout is not None

    @cached_property
    def bbbv_and_openings(self) -> tuple[int, int]:
        assert self.source.game.board.layout
        work = BoardMetrics(self.source.game.board.layout)
        return work.bbbv, work.openings


class CounterPanel(Feature):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._subject: _Subject | None = None
        self._sent: dict[str, str] = {}
        # By a best game's id: the cells that were open after each of its moves, and when.
        self._progress: dict[str, list[tuple[int, int]]] = {}

    @handles(UpdateCounters)
    def update(self, message: UpdateCounters) -> None:
        view, mode = self.session.view, self.session.mode
        source = view if isinstance(view, Playback) else None if view or mode.is_exercise else mode
        if not source:
            return
        if not self._subject:
            self.screen.frame["counters"] = _lists()
        if not self._subject or self._subject.source is not source:
            self._subject = _Subject(source)
            self.context.later.append(partial(self._find_best, self._subject))
        self._ask_for_more(self._subject)
        counts = {name: _NONE for group in _GROUPS for name in group} | self._counts(self._subject)
        if news := {name: text for name, text in counts.items() if self._sent.get(name) != text}:
            self.screen.frame["counts"], self._sent = news, counts

    def _counts(self, subject: _Subject) -> dict[str, str]:
        source, counters = subject.source, subject.counters()
        game = source.game
        ms = round(source.ms) if isinstance(source, Playback) else game.elapsed_ms(self.context.now)
        # A running clock is read only once a second, so its fractions would stutter.
        running = isinstance(source, Mode) and game.status == "playing"
        safe = len(game.board.cells) - game.rules.mines
        opened = safe - game.board.safe_left
        counts = {
            "time": words.rough_seconds(ms - ms % 1000, 0) if running else _hundredths(ms),
            "opened": f"{opened}/{safe}",
            "flags": str(counters.flags),
            "path": str(round(counters.path)),
            "clicks": str(counters.clicks),
            "left": str(counters.left),
            "right": str(counters.right),
            "double": str(counters.double),
            "wasted": str(counters.wasted),
        }
        if ms:
            counts["speed"] = numbers.decimal(1000 * counters.clicks / ms, 2)
        if subject.best_id:
            counts["best"] = _hundredths(subject.best_ms)
        progress = self._progress.get(subject.best_id, [])
        if opened and (move := bisect_left(progress, (opened, 0))) < len(progress):
            gap = ms - progress[move][1]
            # Adding zero turns a negative zero into a plain one.
            signed = numbers.decimal(round(gap / 1000, 1) + 0.0, 1, signed=True)
            counts["pace"] = _("{seconds} s", seconds=signed.replace("-", "\u2212"))
        return counts | (_hidden_counts(subject, counters, ms) if subject.shows_all else {})

    def _category(self, game: Playthrough) -> str:
        """What has no records of its own is compared with an ordinary game of its level."""
        mode, settings, level = self.session.mode, self.context.settings, game.rules.level
        if mode.category != PRACTICE and mode.game.rules.level == level:
            return mode.category
        no_guess = settings["noGuess"] or level == "evil"
        return f"{level} {'no-guess' if no_guess else settings['firstClick']}"

    def _find_best(self, subject: _Subject) -> Task[None]:
        tally = yield from results.tally(self.storage, self._category(subject.source.game))
        subject.best_id, subject.best_ms = tally.best_id, tally.best_ms
        if tally.best_id and tally.best_id not in self._progress:
            subject.best_replay = str((yield from self.storage.get(REPLAYS + tally.best_id)) or "")

    def _ask_for_more(self, subject: _Subject) -> None:
        """What could delay a click is a job. Another game or view cancels it."""
        jobs, layout = self.context.jobs, subject.source.game.board.layout
        if jobs.busy(COUNTERS_LANE):
            return

        def hear_progress(progress: list[list[int]]) -> None:
            self._progress[subject.best_id] = [(opened, ms) for opened, ms in progress]
            subject.best_replay = ""

        def hear_zini(clicks: int | str) -> None:
            subject.zini = str(clicks)

        ask = partial(jobs.ask, COUNTERS_LANE)
        if subject.best_replay:
            replay = subject.best_replay
            ask("figures.progress", replay, then=hear_progress, failed=lambda _: hear_progress([]))
        elif layout and subject.shows_all and not subject.zini:
            board = layout.width, layout.height, layout.cells
            ask("figures.zini", *board, then=hear_zini, failed=lambda _: hear_zini(_NONE))


def _hundredths(ms: int) -> str:
    return words.rough_seconds(ms, 2)


def _hidden_counts(subject: _Subject, counters: Counters, ms: int) -> dict[str, str]:
    bbbv, openings = subject.bbbv_and_openings
    solved = bbbv if subject.source.game.status == "won" else counters.solved_bbbv()
    counts = {"bbbv": f"{solved}/{bbbv}", "openings": str(openings), "zini": subject.zini or "…"}
    if ms:
        counts["rate"] = numbers.decimal(1000 * solved / ms, 2)
    if ms and solved:
        counts["estimated"] = words.rough_seconds(ms * bbbv / solved)
    if counters.clicks:
        counts["efficiency"] = numbers.percent(solved / counters.clicks)
    return counts


def _lists() -> list[Tree]:
    def row(name: str, label: str, meaning: str) -> Tree:
        return tag("div", tag("dt", _(label)), tag("dd", data_count=name), title=_(meaning))

    return [tag("dl", *(row(name, *texts) for name, texts in it.items())) for it in _GROUPS]
