"""The Time tab of Records: where the time goes, from the reviews of the latest games."""

from collections.abc import Sequence
from itertools import islice

from minesweeper.analysis.results import PRACTICE
from minesweeper.analysis.selection import Selection
from minesweeper.analysis.time_summary import is_telling, summed_up
from minesweeper.analysis.time_use import NEEDLESS
from minesweeper.app.features import filtered, record_book, time_practice, time_rows
from minesweeper.app.features.base import Feature, handles
from minesweeper.app.features.slices import Work
from minesweeper.app.features.time_rows import DrillGuesses, PlayAgain, ShowWait
from minesweeper.app.features.time_search import TAB, TimeSearch
from minesweeper.app.storage import names, results
from minesweeper.app.storage.table import Task
from minesweeper.text.language import _, ngettext, sentences
from minesweeper.ui import widgets
from minesweeper.ui.messages import ClosePanel, ShowTimeUse
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import Child, tag

FIRST_GAMES, MOST_GAMES = 50, 800  # Asking for more doubles them.


class StopOrGoOn(Message, type="time.stop"): ...


class ReviewMore(Message, type="time.more"): ...


class TimeTab(Feature):
    _search: TimeSearch | None = None
    _wanted = FIRST_GAMES
    _has_more = False
    _filters: Sequence[Child] = ()
    _no_games = ""  # Why, if there are none to review.

    @handles(ShowTimeUse)
    def show(self, message: ShowTimeUse) -> Task[None]:
        if self._search:
            self._search.stop()
        return record_book.of(self.session).fill(TAB, self._choose_games())

    def _choose_games(self) -> Work[list[Child]]:
        book, stored = record_book.of(self.session), (yield from results.categories(self.storage))
        categories = [it for it in stored if it != PRACTICE]
        selection = book.filters.selection(stored, self.context.date)
        everyone = selection.source == "all"
        selection = selection._replace(source="") if everyone else selection
        offered = yield from book.games.holding(selection.source, categories)
        selection = yield from filtered.with_level(self.session, selection, offered)
        chosen = yield from book.games.select(selection, categories)
        own = yield from names.own(self.storage)
        mine = (it for it in reversed(chosen) if not it.imported or it.player in own)
        games = list(islice(filter(is_telling, mine), self._wanted + 1))
        self._has_more = self._wanted < min(len(games), MOST_GAMES)
        others = yield from filtered.unclaimed(
            self.session, selection.source, stored, empty=not chosen, everyone=False
        )
        self._filters = [
            *book.filters.controls(stored, offered, selection.group, all_levels=False),
            widgets.quiet(_("Only your own games are reviewed here.") if everyone else ""),
            others,
            None if chosen else book.filters.way_out(),
        ]
        self._no_games = _why_no_games(selection)
        self._search = TimeSearch(self.session, games[: self._wanted], self._write)
        yield from self._search.start()
        return self._body()

    @handles(ReviewMore)
    def more(self, message: ReviewMore) -> None:
        self._wanted = min(2 * self._wanted, MOST_GAMES)
        self.context.posted.append(ShowTimeUse())

    @handles(StopOrGoOn)
    def stop_or_go_on(self, message: StopOrGoOn) -> Task[None]:
        if (search := self._search) and record_book.of(self.session).returns_to(TAB):
            if search.running:
                search.stop()
                self.screen.say(_("Stopped."))
            else:
                yield from search.start()
            self._write()

    @handles(ShowWait)
    def show_wait(self, message: ShowWait) -> Task[None]:
        return time_practice.show_wait(self.session, message)

    @handles(PlayAgain)
    def play_again(self, message: PlayAgain) -> Task[None]:
        reviewed = self._search.reviewed if self._search else []
        return time_practice.play_again(self.session, [game.id for game, _use in reviewed])

    @handles(DrillGuesses)
    def drill_guesses(self, message: DrillGuesses) -> Task[None]:
        reviewed = self._search.reviewed if self._search else []
        ids = [game.id for game, use in reviewed if NEEDLESS in use.costs]
        return time_practice.drill_guesses(self.session, ids)

    def _write(self) -> None:
        record_book.show(self.session, TAB, *self._body())

    def _body(self) -> list[Child]:
        assert self._search
        search, body = self._search, list[Child]()
        if reviewed := search.reviewed:
            summary = summed_up(reviewed)
            basis = sentences(time_rows.basis(summary), _passed_over(search))
            body = [self._status(search, basis), *time_rows.figures(summary), time_rows.method()]
        elif search.left:
            body = [self._status(search, ""), _about()]
        else:
            body = [_about(), self._nothing(search)]
        return [*self._filters, *body]

    def _status(self, search: TimeSearch, basis: str) -> Child:
        """Its one button keeps its name, and so the focus."""
        bar = button = None
        if search.running:
            line, share = search.progress()
            bar = tag(
                "label.searching",
                tag("span", line, name="searching"),
                tag("progress", name="searched", value=share),
            )
            button = widgets.button(_("Stop"), StopOrGoOn(), name="reviewing")
        elif search.left:
            waiting = ngettext(
                "{count} game is not yet reviewed.",
                "{count} games are not yet reviewed.",
                len(search.left),
            )
            basis = sentences(basis, waiting)
            # Translators: a button that resumes work which was stopped.
            button = widgets.button(_("Go on"), StopOrGoOn(), name="reviewing")
        elif self._has_more:
            button = widgets.button(_("More games"), ReviewMore(), name="reviewing")
        told = tag("div", bar, widgets.error(search.failure), widgets.quiet(basis))
        return tag("div.time-status", told, button)

    def _nothing(self, search: TimeSearch) -> Child:
        if search.games:
            return self._status(search, _passed_over(search))
        back = widgets.button(_("Back to the board"), ClosePanel(), name="close")
        return tag("div.time-status", tag("p", tag("strong", self._no_games)), back)


def _why_no_games(selection: Selection) -> str:
    if selection.source == "others":
        return _("Only your own games are reviewed here.")
    if selection.flags or selection.first_click or selection.span:
        return _("No game to review passes these filters.")
    return _("No game to review yet. Win one, or solve a quarter of a board, without help.")


def _about() -> Child:
    about = _(
        "Your replays show where your time goes: on thinking, on moving, on wasted clicks and on "
        "needless guesses, and which patterns slow you most."
    )
    return tag("p", about)


def _passed_over(search: TimeSearch) -> str:
    count = len(search.games) - len(search.left) - len(search.reviewed)
    text = ngettext(
        "{count} game is left out, with no replay or too large a board.",
        "{count} games are left out, with no replay or too large a board.",
        count,
    )
    return text if count else ""
