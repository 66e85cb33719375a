"""Choosing a daily board, and sharing the day's results."""

from collections.abc import Sequence

from minesweeper.analysis.results import PRACTICE, Result
from minesweeper.app.features.base import Feature, handles
from minesweeper.app.features.calendar import (
    ShowDay,
    has_board,
    month_table,
    outcome_of,
    results_of,
)
from minesweeper.app.modes.base import Mode
from minesweeper.app.modes.daily import Daily, day_title, streak_line
from minesweeper.app.modes.past_daily import PastDaily
from minesweeper.app.session import Session
from minesweeper.app.storage import attempts, results
from minesweeper.app.storage.attempts import Attempt
from minesweeper.app.storage.table import Task
from minesweeper.core.errors import MinesweeperError, quoted
from minesweeper.core.layout import Layout
from minesweeper.core.rules import LEVELS
from minesweeper.text import dates, words
from minesweeper.text.language import _, ngettext, sentences
from minesweeper.ui import addresses, widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.messages import ShowCompete
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import Child, tag


class PlayDaily(Message, type="daily.play"):
    level: str
    day: str = ""  # Empty for today.


class DailyBoards(Feature):
    @handles(ShowDay)
    def show_day(self, message: ShowDay) -> Task[None]:
        day = self._checked(message.day)
        played = yield from attempts.read(self.storage)
        known, kind = (
            (yield from results.read(self.storage, PRACTICE)),
            results.past_daily_kind(day),
        )
        about = _("A past day does not count: your streak and that day's results stay as they are.")
        begun = any(it.day == day and it.outcome == "started" for it in played)
        exception = _("Only an attempt that you started on the day can still be finished.")
        self.session.open_dialog(
            "past-daily",
            day_title(day),
            tag("p", sentences(about, exception if begun else "")),
            _choices(played, day, asked=day, later=[it for it in known if it.kind == kind]),
            widgets.buttons(widgets.button(_("Back to the calendar"), ShowCompete(month=day[:7]))),
        )

    @handles(PlayDaily)
    def play(self, message: PlayDaily) -> Task[None]:
        """Start a level's daily board, or go on with the one that was begun."""
        context, session, level = self.context, self.session, message.level
        today = attempts.day_of(context.date)
        day = self._checked(message.day or today)
        first = yield from attempts.first(self.storage, day, level)
        if first and (yield from session.go_on_with(lambda it: it.game.info["id"] == first.id)):
            return

        def is_begun(mode: Mode) -> bool:
            return isinstance(mode, PastDaily) and (mode.day, mode.game.rules.level) == (day, level)

        if day != today and (yield from session.go_on_with(is_begun)):
            return

        def dealt(board: tuple[str, int]) -> None:
            if session.dialog == "dealing":
                (width, height, _mines), (cells, start) = LEVELS[level], board
                layout = Layout(width, height, cells)
                mode, name = (Daily, "daily") if day == today else (PastDaily, "past-daily")
                session.switch(mode.on(context, layout, start, kind="daily", contest=name, day=day))

        def failed(why: str) -> None:
            if session.dialog == "dealing":
                session.close_dialog()
                self.screen.alert(why)

        session.close_view()
        # A dialog, so that a tap meant for the daily cannot start the board that is still there.
        bar = tag("label.loading", _("Dealing the board…"), tag("progress"))
        session.open_dialog("dealing", _("Daily board"), bar)
        context.jobs.ask("daily", "deal.daily", day, level, then=dealt, failed=failed)

    def _checked(self, day: str) -> str:
        if not has_board(day, self.context.date):
            raise MinesweeperError("There is no daily board for {day}.", day=quoted(day))
        return day


def _choices(
    played: list[Attempt], day: str, asked: str = "", later: Sequence[Result] = ()
) -> Node:
    """`later` are the games on this day's boards since it ended."""
    done = {attempt.level: outcome_of(attempt) for attempt in played if attempt.day == day}

    def choice(level: str) -> Node:
        told = done.get(level), _since([it for it in later if it.level == level])
        detail = words.listed(filter(None, told)) or "{}\u00d7{}".format(*LEVELS[level])
        return widgets.choice(words.level_name(level), detail, PlayDaily(level=level, day=asked))

    return tag("div.choices", *map(choice, LEVELS))


def _since(games: list[Result]) -> str:
    wins = [it for it in games if it.outcome == "won"]
    if times := [it.ms for it in wins if not it.assisted]:
        # Translators: a past daily board, played after its day.
        return _("played later, best {time}", time=words.seconds(min(times)))
    if wins:
        return _("played later, won with help")
    return _("played later, not won") if games else ""


def overview(session: Session, month: str) -> Task[list[Child]]:
    date, mode, site = session.context.date, session.mode, session.context.page.site
    today = attempts.day_of(date)
    played = yield from attempts.read(session.context.storage)
    about = _(
        "The same for everyone, with no guessing. Your first attempt counts. New at midnight UTC."
    )
    days = attempts.streak(played, date)
    # A board that was begun before midnight is still yesterday's.
    day = mode.day if isinstance(mode, Daily) and mode.game.over else today
    # It says nothing of the board, not even how far a lost game got.
    fields = {"day": dates.iso_date(day), "results": results_of(played, day)}
    # Translators: {results} is a list such as "Beginner won in 9 s; Expert lost".
    told = _("Minesweeper daily {day}: {results}.", **fields)
    result = f"{sentences(told, streak_line(days) if days > 1 else '')} {site}#daily"
    finished = any(it.day == day and it.outcome != "started" for it in played)
    choices = _choices(played, today), widgets.quiet(about)
    streak = ngettext("Streak: {count} day", "Streak: {count} days", days)
    return [
        widgets.copyable(_("Your result, with no spoilers"), result) if finished else None,
        addresses.warning(site) if finished else None,
        tag(
            "div.pair",
            widgets.group(_("Today, {day}", day=dates.iso_date(today)), *choices),
            widgets.group(streak, *month_table(played, date, month)),
        ),
    ]
