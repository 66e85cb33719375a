"""The viewer's timeline, buttons and captions."""

from bisect import bisect_left

from minesweeper.app.features.playback import Playback
from minesweeper.core.record import info_of
from minesweeper.text import numbers, words
from minesweeper.text.language import _, ngettext, sentences
from minesweeper.ui import widgets
from minesweeper.ui.frames import Node
from minesweeper.ui.messages import (
    CloseViewer,
    ShowReview,
    ShowSharing,
    StepPlayback,
    TogglePlayback,
    ToggleReplayOdds,
)
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import tag

_SPEEDS = 0.25, 0.5, 1.0, 2.0, 4.0, 8.0
# On the timeline each judgement has a shape of its own, as a path from its place.
_SHAPES = {"safe": "v5", "forced guess": "v11", "needless guess": "v17", "mistake": "v17"}


class Seek(Message, type="viewer.seek"):
    value: str | int = 0


class SetSpeed(Message, type="viewer.speed"):
    value: str = "1"


class PlayOn(Message, type="viewer.play_on"): ...


def timeline_paths(playback: Playback) -> dict[str, str]:
    paths = dict.fromkeys(_SHAPES, "")
    for move in playback.review["moves"] if playback.review else ():
        place = round(1000 * move["ms"] / max(playback.total_ms, 1))
        paths[move["judgement"]] += f"M{place} 0{_SHAPES[move['judgement']]}"
    return paths


def caption_of(playback: Playback) -> str:
    now, total = numbers.decimal(playback.ms / 1000, 2), words.rough_seconds(playback.total_ms, 2)
    # Translators: the place in a replay, as in "1.50 of 9.25 s." Only {total} has its unit.
    time = _("{now} of {total}.", now=now, total=total)
    if playback.ended and not playback.game.over:
        return sentences(time, _("The game was left unfinished here."))
    moves = playback.review["moves"] if playback.review else []
    if shown := bisect_left(moves, playback.place, key=lambda move: move["event"]):
        # Translators: a noun: "Move 12" is the twelfth move.
        return sentences(time, _("Move {number}.", number=shown), moves[shown - 1]["description"])
    return time


def about_of(playback: Playback) -> str:
    """Who played, and how fast up to here."""
    player = info_of(playback.record).get("player")
    said = [_("Played by {player}.", player=player)] if player else []
    if playback.team:
        count = len(playback.team.names)
        said.append(ngettext("Co-op, {count} player.", "Co-op, {count} players.", count))
    if playback.forgiving and (hits := len(playback.game.board.hit)):
        said.append(ngettext("{count} mine hit.", "{count} mines hit.", hits))
    if seconds := playback.game.penalty_ms // 1000:
        # Translators: a penalty for hitting mines.
        said.append(ngettext("{count} second added.", "{count} seconds added.", seconds))
    if playback.assisted:
        # Translators: with hints, odds or the like.
        said.append(_("Played with help."))
    if counts := playback.solved:
        solved, bbbv = counts
        # Translators: 3BV is the fewest clicks that clear a board; {solved} of them are done.
        said.append(_("3BV {solved} of {bbbv}.", solved=solved, bbbv=bbbv))
        if playback.ms >= 1:
            said.append(_("{pace} 3BV/s.", pace=numbers.decimal(1000 * solved / playback.ms, 2)))
    return sentences(*said)


def controls_of(playback: Playback) -> Node:
    def button(name: str, label: str, message: Message, spoken: str = "") -> Node:
        named = {"aria_label": spoken, "title": spoken} if spoken else {}
        return widgets.button(label, message, name=name, **named)

    slider = tag(
        "input",
        type="range",
        name="time",
        min=0,
        max=playback.total_ms,
        value=round(playback.ms),
        aria_label=_("Time in milliseconds"),
        send=Seek(),
    )
    speeds = {it: numbers.decimal(it) + "\u00d7" for it in _SPEEDS}
    speed = widgets.select(
        # Translators: of a replay's playback.
        speeds,
        playback.speed,
        name="speed",
        aria_label=_("Speed"),
        send=SetSpeed(),
    )
    pressed = str(playback.odds_after is not None).lower()
    odds = widgets.button(_("Odds"), ToggleReplayOdds(), name="odds", aria_pressed=pressed)
    # Translators: a button that imports a replay file. History is a tab of Records: use its label.
    add = button("add", _("Add to History"), playback.add) if playback.add else None
    # Translators: a button: take over the replayed game at this moment, as practice.
    play_on = button("on", _("Play on from here"), PlayOn())
    return tag(
        "div.viewer",
        tag("div.timeline", _timeline(), slider),
        tag(
            "div.row",
            # Translators: one move back in a replay.
            button("back", "\u2039", StepPlayback(by=-1), _("Step back")),
            button("play", playback.play_label, TogglePlayback()),
            # Translators: one move on in a replay.
            button("forward", "\u203a", StepPlayback(by=1), _("Step forward")),
            speed,
            None if playback.forgiving else odds,
            button("review", _("Review"), ShowReview()),
        ),
        tag(
            "div.row",
            *(() if playback.forgiving else (play_on, add)),
            button("share", _("Share"), ShowSharing()),
            button("close", _("Close replay"), CloseViewer()),
        ),
        tag("p", caption_of(playback), name="caption"),
        tag("p.quiet", about_of(playback), name="about"),
    )


def _timeline() -> Node:
    marks = (tag(f"path.{name.split()[0]}", name=name) for name in _SHAPES)
    return tag("svg", *marks, viewBox="0 0 1000 17", preserveAspectRatio="none", aria_hidden="true")
