"""One member's results and replays."""

from minesweeper.host import club_messages as messages
from minesweeper.host.clubs import seasons
from minesweeper.host.clubs.contest import Contest, Game
from minesweeper.host.views import progress_note, wording
from minesweeper.host.views.clubs import open_round_words, parts, season_page, times
from minesweeper.host.views.clubs.snapshot import Snapshot
from minesweeper.host.views.clubs.visit import Visit
from minesweeper.text import words
from minesweeper.text.language import _, ngettext
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.widgets import Child, button, tag

_PAGE_LENGTH = 30


def page(snapshot: Snapshot, visit: Visit, member: int, number: int = 1) -> list[Child]:
    """`number` is which page of their results, from 1."""
    if member not in visit.club.members or number < 1:
        return []
    played = [it for it in reversed(snapshot.contests) if member in it.entries]
    shown = played[(number - 1) * _PAGE_LENGTH : number * _PAGE_LENGTH]
    ratings = snapshot.ratings.history.get(member, {})
    rows = [_row(it, member, ratings.get(it.address)) for it in shown]
    newer = tag("a", _("Newer results"), href=f"member-{member}-{number - 1}")
    older = tag("a", _("Older results"), href=f"member-{member}-{number + 1}")
    return [
        parts.section(
            visit.club.members[member].name,
            tag("p", _summary(snapshot, member)),
            _actions(visit, member),
        ),
        parts.section(
            _("Results"),
            tag("ul.rows", *rows) if rows else widgets.quiet(_("No results yet.")),
            progress_note.under(game.result for it in shown for game in it.entries[member].games),
            parts.actions(
                newer if number > 1 else None,
                older if len(played) > number * _PAGE_LENGTH else None,
            ),
        ),
    ]


def _summary(snapshot: Snapshot, member: int) -> str:
    club, rating = snapshot.club, snapshot.ratings.now.get(member)
    if club.members[member].removed is not None:
        return _("No longer a member")
    # Translators: a rating is a number for a member's strength, as in chess.
    facts = [_("Not rated yet") if rating is None else _("Rating {rating}", rating=rating)]
    if row := next((it for it in snapshot.table(club.season) if it.member == member), None):
        # Translators: {season} is a season's name, and {place} a rank such as 3.
        standing = ngettext(
            "{season}: place {place}, with {count} point",
            "{season}: place {place}, with {count} points",
            row.points,
            season=season_page.title_of(club, club.season),
            place=row.place,
        )
        facts.append(standing)
    return parts.facts(*facts)


def _actions(visit: Visit, member: int) -> Node | None:
    found = []
    if member == visit.member:
        found += [
            button(_("Personal link"), messages.ShowOwnLink()),
            # Translators: a button that makes this browser forget which member you are.
            button(_("Sign out"), messages.AskToSignOut()),
        ]
    if visit.organiser:
        found.append(button(_("Rename"), messages.AskForMemberName(member=member)))
        if member in visit.club.roster:
            found += [
                button(_("Issue a new link"), messages.AskToIssueLink(member=member)),
                button(_("Remove the member"), messages.AskToRemoveMember(member=member)),
            ]
        else:
            back = messages.RemoveMember(member=member, removed=False)
            # Translators: a button that makes a removed member a member again.
            found.append(button(_("Bring back"), back))
    return parts.actions(*found)


def _row(contest: Contest, member: int, rating: int | None) -> Node:
    facts = []
    if contest.ranked:
        place, total = seasons.member_places(contest)[member], len(contest.entries)
        facts.append(
            # Translators: {place} is a rank, such as 3.
            ngettext(
                "Place {place} of {count} member",
                "Place {place} of {count} members",
                total,
                place=place,
            )
        )
    if contest.counts:
        earned = seasons.points(contest)[member]
        facts.append(ngettext("{count} season point", "{count} season points", earned))
    if rating is not None:
        facts.append(_("Rating {rating}", rating=rating))
    name = open_round_words.name(contest.title, contest.address)
    if contest.still_open:
        # Translators: said of a round that can still be played.
        facts.append(_("Still open"))
    title = tag("a", tag("strong", name), href=contest.address)
    games = (_game(contest, name, game) for game in contest.entries[member].games)
    head = tag("div.title-row", title, tag("span", times.day(contest.at)))
    return tag("li", tag("div", head, widgets.quiet(parts.facts(*facts)), *games))


def _game(contest: Contest, name: str, game: Game) -> Node:
    result = wording.result(game.result, in_sentence=bool(game.round))
    if game.round:
        result = _("Round {number}: {result}", number=game.round, result=result)
    watch, save = (words.labelled(it, parts.facts(name, result)) for it in (_("Watch"), _("Save")))
    links = [tag("a", _("Watch"), href=game.replay, target="_blank", aria_label=watch)]
    if contest.ranked and not game.result.mines:  # EVF cannot hold a game with lives.
        evf = f"{game.replay}.evf"
        links.append(tag("a", _("Save"), href=evf, download=True, aria_label=save))
    return tag("p.game", tag("span", result), *(links if game.replay else ()))
