"""The Records tab, and the messages that the tabs of its dialog share."""

from collections.abc import Collection

from minesweeper.analysis.results import IMPORTED, PRACTICE, RANKED_LEVELS, RECORDS, Tally
from minesweeper.analysis.selection import NO_GUESS, by_size, is_imported
from minesweeper.app.features import filtered, record_book, today
from minesweeper.app.features.base import Feature, handles
from minesweeper.app.features.filters import SetFilter
from minesweeper.app.features.record_book import GoOn, Watch
from minesweeper.app.features.slices import Work
from minesweeper.app.storage import names, results
from minesweeper.app.storage.settings import FIRST_CLICK
from minesweeper.app.storage.table import REPLAYS, Task
from minesweeper.core.rules import LEVELS
from minesweeper.text import numbers, records, words
from minesweeper.text.language import N_, _, sentences
from minesweeper.ui import widgets
from minesweeper.ui.messages import ReturnToRecords, ShowHistory, ShowRecords, WatchStored
from minesweeper.ui.widgets import Child, tag

_DEALS = {
    "no-guess": N_("No-guess"),
    # Translators: a heading over games from other programs that bear the player's own names.
    "imported": N_("Imported under your names"),
    "imported-no-guess": N_("Imported under your names, no-guess"),
}


class Records(Feature):
    @handles(ShowRecords)
    def show(self, message: ShowRecords) -> Task[None]:
        return record_book.of(self.session).fill("records", self._body())

    @handles(GoOn)
    def go_on(self, message: GoOn) -> Task[None]:
        return record_book.of(self.session).go_on(message.ticket)

    @handles(SetFilter)
    def set_filter(self, message: SetFilter) -> None:
        book = record_book.of(self.session)
        book.filters.change(message)
        self.context.posted.append(book.reopening)

    @handles(filtered.ShowEveryone)
    def show_everyone(self, message: filtered.ShowEveryone) -> None:
        book = record_book.of(self.session)
        book.filters.change(SetFilter(name="source", value="all"))
        self.context.posted.append(
            book.reopening if book.returns_to("statistics") else ShowHistory()
        )

    @handles(Watch)
    def watch(self, message: Watch) -> Task[None]:
        book = record_book.of(self.session)
        game_id = (message.values or {}).get("game", message.id)
        book.watched = Watch(id=game_id, control=message.control)
        if (yield from self.storage.get(REPLAYS + game_id)):
            self.context.posted.append(WatchStored(id=game_id, from_records=True))
        else:
            book.news = _("That game's replay was not kept. Its result still counts.")
            self.context.posted.append(book.reopening)

    @handles(ReturnToRecords)
    def come_back(self, message: ReturnToRecords) -> None:
        book = record_book.of(self.session)
        book.focus = book.watched.control
        self.context.posted.append(book.reopening)

    def _body(self) -> Work[list[Child]]:
        storage, settings = self.storage, self.context.settings
        categories = yield from results.categories(storage)
        for category in set(categories) - {PRACTICE}:
            if not (tally := (yield from results.stored_tally(storage, category))) or tally.partial:
                yield from record_book.of(self.session).games.refresh([category])
        tallies, own = (yield from results.tallies(storage)), (yield from names.own(storage))
        by_deal: dict[str, dict[str, Tally]] = {
            NO_GUESS if settings["noGuess"] else settings["firstClick"]: {}
        }
        for category in sorted(tallies, key=is_imported):
            level, _space, deal = category.partition(" ")
            if not is_imported(category) or tallies[category].best("time", own):
                by_deal.setdefault(deal, {})[level] = tallies[category]
        here = [it for category, it in tallies.items() if not is_imported(category)]
        body = yield from today.summary(storage, categories, here)
        for deal, played in by_deal.items():
            body += _section(deal, played, own if is_imported(deal) else [""])
        footnote = _(
            "Leaving a game after its first opening counts as playing it, and ends a streak. "
            "Assisted games are not counted, though losing one ends a streak."
        )
        others = yield from filtered.unclaimed(self.session, "", categories, empty=False)
        title = tag("summary", _("Which games count"))
        return [others, *body, tag("details.explanation", title, widgets.quiet(footnote))]


def _section(deal: str, played: dict[str, Tally], players: Collection[str]) -> list[Child]:
    def cell(level: str, record: str) -> Child:
        if not (level in played and (best := played[level].best(record, players))):
            # Translators: in place of a record or figure that does not exist yet. A dash will do.
            return _("none")
        figure = records.score(record, best.score)
        return record_book.record_link(best.id, figure, f"{record} {best.id}")

    title = _(_DEALS[deal]) if deal in _DEALS else deal
    if deal in FIRST_CLICK:
        title = words.labelled(_("First click"), _(FIRST_CLICK[deal]))
    body: list[Child] = [tag("h3", title)]
    shown = RECORDS if is_imported(deal) else RECORDS[1:]
    if not is_imported(deal):
        offered = {level for level in LEVELS if level != "evil" or deal == NO_GUESS}
        heads = (
            _("Level"),
            _("Best time"),
            # Translators: a narrow column with the number of games played.
            _("Played"),
            # Translators: a narrow column with the number of games won.
            _("Wins"),
            # Translators: the wins in a row up to now. Keep it short.
            _("Streak"),
            _("Best streak"),
        )
        rows = (
            [words.level_name(it), cell(it, "time"), *_counts(played.get(it, Tally()))]
            for it in sorted({*offered, *played}, key=by_size)
        )
        body.append(widgets.table(title, heads, rows))
    times = {level: best.score for level in played if (best := played[level].best("time", players))}
    if times:
        more = [_("Level"), *(_(records.RECORD_NAMES[it]) for it in shown)]
        rows = (
            [words.level_name(level), *(cell(level, it) for it in shown)]
            for level in sorted(times, key=by_size)
        )
        # Translators: read aloud for a table of personal bests. {title} is its heading.
        body.append(widgets.table(_("More records. {title}", title=title), more, rows))
    if times and not deal.endswith(NO_GUESS):
        body.append(_ranking_sum(times, as_ranked=deal in ("safe", IMPORTED)))
    return body


def _counts(tally: Tally) -> list[str]:
    return list(map(numbers.whole, (tally.played, tally.wins, tally.streak, tally.best_streak)))


def _ranking_sum(times: dict[str, int], *, as_ranked: bool) -> Child:
    if missing := [words.level_name(it) for it in RANKED_LEVELS if it not in times]:
        return widgets.quiet(
            _(
                "The ranking's sum of three best times still needs a win at: {levels}.",
                levels=words.series(missing),
            )
        )
    # Translators: the sum of the best times at three levels, by which players are ranked.
    total = _("Sum of three: {time}.", time=words.seconds(sum(times[it] for it in RANKED_LEVELS)))
    parts = _("It adds your best times at Beginner 8\u00d78, Intermediate and Expert.")
    rule = "" if as_ranked else _("Ranked programs make only the first cell safe.")
    return tag("p", tag("strong", total), " ", tag("span.quiet", sentences(parts, rule)))
