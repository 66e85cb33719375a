"""A season's table: on its page, in short on the front page, and as CSV."""

from collections.abc import Iterable

from minesweeper.analysis.spreadsheet import text_cell, write_csv
from minesweeper.host import club_messages as messages
from minesweeper.host.clubs.club import Club
from minesweeper.host.clubs.seasons import SeasonRow
from minesweeper.host.names import TITLE_LENGTH
from minesweeper.host.views.clubs import parts, roster, times
from minesweeper.host.views.clubs.snapshot import Snapshot
from minesweeper.host.views.clubs.visit import Visit
from minesweeper.host.views.wording import with_markup
from minesweeper.text import numbers
from minesweeper.text.language import _, pgettext
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node, Panel
from minesweeper.ui.widgets import Child, button, tag

_LEADERS = 5


def title_of(club: Club, number: int) -> str:
    return club.seasons[number].title or _untitled(number)


def scoring() -> Node:
    return parts.explanation(
        _("How points are scored"),
        _("An event gives a member one point for playing, and one for each member placed below."),
        _("Co-op gives only the first, and guests do not count. Equal totals go to more wins."),
    )


def leaders(snapshot: Snapshot, visit: Visit) -> Node:
    """The top of the present season's table, and the visitor's own row."""
    club = visit.club
    rows = snapshot.table(club.season)
    shown = [it for n, it in enumerate(rows) if n < _LEADERS or it.member == visit.member]
    # Translators: a link to all the rows of a season's table.
    whole = tag("a", _("Whole table"), href="season") if rows else None
    title = title_of(club, club.season)
    return parts.section(title, _table(club, title, shown), action=whole)


def page(snapshot: Snapshot, visit: Visit, number: int) -> list[Child]:
    club = visit.club
    if number not in club.seasons:
        return []
    title, rows = title_of(club, number), snapshot.table(number)
    csv = tag("a", _("Table (CSV)"), href=f"season-{number}.csv", download=True)
    every = [
        tag("a", title_of(club, n), href=f"season-{n}", aria_current=n == number and "page")
        for n in reversed(club.seasons)
    ]
    listed = tag("ul.in-line", *(tag("li", it) for it in every))
    return [
        parts.section(
            title,
            _dates(club, number),
            _table(club, title, rows),
            scoring(),
            _organising(club, number) if visit.organiser else None,
            action=csv if rows else None,
        ),
        parts.section(_("All seasons"), listed) if len(every) > 1 else None,
    ]


def to_csv(snapshot: Snapshot, number: int) -> str:
    members, ratings = snapshot.club.members, snapshot.ratings.now
    rows = (
        (place, text_cell(members[member].name), *totals, ratings.get(member, ""))
        for place, member, *totals in snapshot.table(number)
    )
    # Without a byte order mark, Excel misreads nicknames that are not ASCII.
    return "\ufeff" + write_csv(("place", "member", "points", "wins", "played", "rating"), rows)


def ask_for_new(club: Club) -> Panel:
    ends = tag("p", _("The present season ends now, and its table is kept. Ratings carry on."))
    field, message = _title_field("", club.season + 1), messages.StartSeason(after=club.season)
    return parts.form(_("New season"), _("Start the season"), message, ends, field)


def ask_for_title(club: Club, number: int) -> Panel:
    field = _title_field(club.seasons[number].title, number)
    return parts.form(
        _("Rename"),
        pgettext("what was changed in a form", "Save"),
        messages.RenameSeason(season=number),
        field,
    )


def confirm_merge(club: Club) -> Panel:
    *_earlier, before, present = club.seasons
    about = _(
        "“{before}” carries on, and takes over any results of “{present}”.",
        before=title_of(club, before),
        present=title_of(club, present),
    )
    message = messages.MergeSeason(season=club.season)
    return parts.form(_("Undo the new season"), _("Merge the seasons"), message, tag("p", about))


def _untitled(number: int) -> str:
    return _("Season {number}", number=number)


def _title_field(value: str, number: int) -> Node:
    label = pgettext("of a season", "Name")
    return parts.text_field(label, "title", value, TITLE_LENGTH, _untitled(number))


def _dates(club: Club, number: int) -> Node:
    first, ends = times.day(club.seasons[number].starts), club.season_ends(number)
    if ends is None:
        # Translators: when a season began. {first} is a date.
        return tag("p", *with_markup(_("Since {first}"), first=first))
    # Translators: a season's first and last dates.
    return tag("p", *with_markup(_("From {first} to {last}"), first=first, last=times.day(ends)))


def _table(club: Club, title: str, rows: Iterable[SeasonRow]) -> Node | None:
    cells: list[list[Child]] = [
        [roster.placed(place, roster.link(club, member)), *map(numbers.whole, totals)]
        for place, member, *totals in rows
    ]
    # Translators: column heads, with little room. The last counts the events played.
    heads = _("Member"), _("Points"), _("Wins"), pgettext("number of events", "Played")
    return widgets.table(title, heads, cells) if cells else widgets.quiet(_("No results yet."))


def _organising(club: Club, number: int) -> Node | None:
    present = number == club.season
    back = button(_("Undo the new season"), messages.AskToMergeSeason())
    return parts.actions(
        button(_("Rename"), messages.AskForSeasonTitle(season=number)),
        button(_("New season"), messages.AskForSeason()) if present else None,
        back if present and len(club.seasons) > 1 else None,
    )
