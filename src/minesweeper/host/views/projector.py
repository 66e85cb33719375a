"""The projector view: slides, which the shell fits to the screen and shows a page at a time."""

from collections.abc import Iterable
from itertools import islice

from minesweeper.host.rooms.coop import Coop
from minesweeper.host.rooms.joining import join_refusal
from minesweeper.host.rooms.race import Race
from minesweeper.host.rooms.room import Room
from minesweeper.host.tournament import Match, Standing, finishing_order
from minesweeper.host.views import (
    bars,
    bracket,
    coop,
    coop_results,
    invitation,
    racing,
    tables,
    wording,
)
from minesweeper.host.views.timeline import MOST_GAMES
from minesweeper.text import words
from minesweeper.text.language import _, ngettext
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.rooms import ShowLanguages
from minesweeper.ui.widgets import Child, button, tag

_FEW_RACERS = 4  # So few have their names above their bars, which then fill the screen.


def note(room: Room, link: str) -> Node:
    race, invite = room.race, None
    if not race and not join_refusal(room):
        invite = invitation.card(room.code, link, with_qr=True)
    top = racing.heading(room) if race else []
    if isinstance(race, Coop):
        top.append(coop.summary())
    slides = _racing(room, race) if race else _between_rounds(room)
    # The show starts again from its first page when this changes.
    phase = f"{len(room.rounds)}{'-racing' if race else ''}"
    footer = _footer(room, link)
    main = tag("div.main", *top, tag("div.slides", *slides, data_phase=phase), footer)
    return tag("div.show", invite, main)


def _racing(room: Room, race: Race) -> list[Child]:
    if isinstance(race, Coop):
        return [_slide("", coop.mates(room, race))]
    heats = [bars.rows(room, heat) for heat in bars.heats(room, race) if heat]
    if room.plan.format == "knockout":
        items = [tag("li.heat", *heat) for heat in heats]
    else:
        items = [tag("li", bar) for heat in heats for bar in heat]
    few = sum(map(len, heats)) <= _FEW_RACERS
    return [tag("section.slide", tag("ul.paged.racers" + ".few" * few, *items))]


def _between_rounds(room: Room) -> list[Child]:
    if room.tournament.stages:
        places = _places(room) if room.tournament.over else None
        return [_replay(room), *_knockout(room), places]
    if room.rounds:
        return [_replay(room), _shares(room) if room.plan.format == "coop" else _standings(room)]
    names = tables.names(room)
    nobody = tag("li.quiet", _("Nobody has joined yet."))
    return [_slide(tables.player_count(room), names or [nobody])]


def _slide(title: str, items: Iterable[Node], detail: str = "") -> Node:
    heading = tag("div.heading", tag("h3", title), widgets.quiet(detail)) if title else None
    return tag("section.slide", heading, tag("ul.paged", *items))


def _row(place: int, name: str, *figures: str) -> Node:
    cells = (tag("span", figure) for figure in figures)
    # Translators: a place in a table of results, as in "3."
    first = tag("span", _("{place}.", place=place))
    return tag("li", tag("div.row", first, tag("span.name", name), *cells))


def _standings(room: Room) -> Node:
    last, over = room.tournament.rounds[-1], room.tournament.over

    def detail(row: Standing) -> str:
        if over:
            return _cleared(row)
        return wording.short_result(last[row.player]) if row.player in last else ""

    rows = (
        _row(row.place, room.players[row.player].name, detail(row), wording.points(row.points))
        for row in room.tournament.standings()
    )
    if over:
        rule = _("Equal points go to more boards cleared, then to less time on them.")
        return _slide(_("Final standings"), rows, rule)
    about = _("With each player's result in round {number}", number=len(room.rounds))
    return _slide(_("Standings"), rows, about)


def _shares(room: Room) -> Node:
    last = room.rounds[-1]
    rows = (
        _row(place, tables.name_of(room, player), "", coop_results.share(last[player]))
        for place, player in enumerate(coop_results.by_share(last), 1)
    )
    return _slide(_("Shares of the cells opened"), rows)


def _cleared(row: Standing) -> str:
    if not row.cleared:
        return ""
    time = words.seconds(row.ms)
    # Translators: boards cleared, and the total time on them, such as "61.204 s".
    return ngettext("{count} board in {time}", "{count} boards in {time}", row.cleared, time=time)


def _places(room: Room) -> Node:
    rows = (_row(it.place, room.players[it.player].name) for it in room.tournament.standings())
    return _slide(_("Final standings"), rows)


def _knockout(room: Room) -> list[Node]:
    """The stage just raced and the next: a list of matches each, until the bracket fits."""
    stages, current = room.tournament.stages, room.tournament.current_stage
    raced = [stage for stage in stages if any(match.races for match in stage)]
    shown = [*(stage for stage in raced[-1:] if stage is not current), current]
    slides = [s for it in shown if len(it) > bracket.TREE_MATCHES for s in _stage(room, it)]
    if len(current) <= bracket.TREE_MATCHES:
        title = "" if room.rounds else tables.player_count(room)
        slides.append(_slide(title, [tag("li.whole", bracket.tree(room))]))
    return slides


def _stage(room: Room, stage: list[Match]) -> list[Node]:
    matches = [bracket.match_box(room, it) for it in stage if not bracket.is_bye(room, it)]
    about = "" if room.rounds else tables.player_count(room)
    slides = [_slide(wording.stage_name(stage), matches, about)]
    if stage is room.tournament.current_stage and (byes := bracket.byes(room)):
        names = (tag("li", room.players[player].name) for player in byes)
        # Translators: the players who go on to the next stage without an opponent.
        slides.append(_slide(_("Byes"), names, _("They go straight through to the next stage.")))
    return slides


def _replay(room: Room) -> Node | None:
    if not room.rounds:
        return None
    number, results = len(room.rounds), room.tournament.rounds[-1]
    order = finishing_order(results)
    played = (p for p in order if results[p].outcome != "absent" and not room.players[p].removed)
    best = list(islice(played, MOST_GAMES))
    if not best:
        return None
    games = [
        _game(tables.placed(room, order[player], player), wording.result(results[player]))
        for player in best
    ]
    if room.plan.format == "coop":
        best, games = best[:1], [_game(_("The team"), wording.short_result(results[best[0]]))]
    # Translators: {round} is a name such as "Round 2 of 3" or "Final".
    title = tag("h3", _("Replay: {round}", round=wording.round_name(room.tournament, number)))
    board = words.level_name(room.plan.level_of(number)) if room.plan.boards_vary else ""
    return tag(
        "section.slide",
        tag("div.heading", title, widgets.quiet(board), tag("p.quiet.speed")),
        tag("div.games", *games),
        data_timeline="timelines/" + "-".join(map(str, (number, *best))),
    )


def _game(name: str, result: str) -> Node:
    label = _("Replay: {name}, {result}", name=name, result=result)
    return tag(
        "figure",
        tag("figcaption", tag("strong.name", name), tag("span.time"), tag("span.result", result)),
        tag("canvas", role="img", aria_label=label),
    )


def _footer(room: Room, link: str) -> Node:
    # During a round the invitation gives up its room to the race.
    open_now = room.race and not join_refusal(room)
    return tag(
        "div.footer",
        # Translators: {link} is a web address.
        tag("p", _("Join at {link}", link=link) if open_now else bracket.byes_sentence(room)),
        tag(
            "div.turning",
            tag("span.page"),
            # Translators: a button that stops the pages from turning.
            tag("button.hold", _("Pause"), name="hold", aria_pressed="false"),
            tag("button.next", _("Next page"), name="next"),
        ),
        button(_("Language"), ShowLanguages()),
    )
