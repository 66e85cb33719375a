"""The replay viewer. It borrows the board; the player's own game waits, paused, behind it."""

from bisect import bisect_left
from functools import partial
from typing import Any

from minesweeper.app import replays, ui, words
from minesweeper.app.actions import practice
from minesweeper.app.page import Page
from minesweeper.app.playback import Playback
from minesweeper.app.ui import Message, tag
from minesweeper.app.vault import Task
from minesweeper.core.record import Record, info_of

_SPEEDS = {speed: f"{speed:g}\u00d7" for speed in (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)}
# On the timeline each judgement has a shape of its own, as a path from its place.
_SHAPES = {"safe": "v5", "forced guess": "v11", "needless guess": "v17", "mistake": "v17"}


def watch(page: Page, record: Record, *, playing: bool = True) -> None:
    playback = Playback(record)
    page.lend_board(playback.whole())
    page.playback = playback
    playback.playing_at = page.now if playing else None
    _controls(page, playback)
    show(page, playback.to_place(0 if playing else len(playback.events)))
    player = info_of(record).get("player")
    level = words.level_name(record.rules.level)
    page.say(
        f"Replay{f' by {player}' if player else ''}: {level}, {words.seconds(playback.total_ms)}."
    )
    page.thinking.ask(
        "review",
        "review.game",
        record.to_json(),
        then=partial(_reviewed, page, playback),
        failed=page.alert,
        progress=partial(_progressed, page, playback),
    )


def on_current(page: Page, message: Message) -> None:
    """Review the game that has just ended."""
    watch(page, page.game.record, playing=False)
    _open_review(page)


def _open_review(page: Page) -> None:
    # Imported here because that panel is built on this module.
    from minesweeper.app.actions.review import on_show

    on_show(page, {})


def on_stored(page: Page, message: Message) -> Task[None]:
    record = yield from replays.load(page.vault, message["id"], page.date)
    if record:
        watch(page, record)
    else:
        page.frame["panel"] = None
        page.alert("That game's replay is no longer kept.")


def _progressed(page: Page, playback: Playback, share: float) -> None:
    playback.progress = share
    page.frame["values"] = {"review": _review_label(playback), "progress": share}


def _reviewed(page: Page, playback: Playback, review: dict[str, Any]) -> None:
    playback.review = review
    _controls(page, playback)
    if playback.awaited:
        _open_review(page)
    else:
        page.say("The review is ready.")


def _review_label(playback: Playback) -> str:
    return "Review" if playback.review else f"Reviewing {playback.progress:.0%}"


def _controls(page: Page, playback: Playback) -> None:
    def button(name: str, label: str, message: str, spoken: str = "", **fields: Any) -> ui.Node:
        named = {"aria_label": spoken, "title": spoken} if spoken else {}
        return tag("button", label, name=name, send={"type": message, **fields}, **named)

    values = _values(playback)
    slider = tag(
        "input",
        type="range",
        name="time",
        max=playback.total_ms,
        step=10 if playback.total_ms % 10 == 0 else 1,
        value=values["time"],
        aria_label="Time in milliseconds",
        send={"type": "viewer.seek"},
    )
    speed = ui.select(
        _SPEEDS, playback.speed, name="speed", aria_label="Speed", send={"type": "viewer.speed"}
    )
    page.note(
        tag(
            "div.viewer",
            tag("div.timeline", _timeline(playback), slider),
            tag(
                "div.row",
                button("back", "\u2039", "viewer.step", "Step back", by=-1),
                button("play", values["play"], "viewer.toggle"),
                button("forward", "\u203a", "viewer.step", "Step forward", by=1),
                speed,
                button("review", _review_label(playback), "review.show"),
            ),
            tag(
                "div.row",
                button("on", "Play on from here", "viewer.play_on"),
                button("share", "Share", "sharing.show"),
                button("close", "Close replay", "viewer.close"),
            ),
            tag("p", values["caption"], name="caption"),
        )
    )


def _timeline(playback: Playback) -> ui.Node:
    paths: dict[str, str] = {}
    for move in playback.review["moves"] if playback.review else ():
        place = round(1000 * move["ms"] / max(playback.total_ms, 1))
        paths[move["judgement"]] = (
            f"{paths.get(move['judgement'], '')}M{place} 0{_SHAPES[move['judgement']]}"
        )
    marks = (tag(f"path.{name.split()[0]}", d=path) for name, path in paths.items())
    return tag("svg", *marks, viewBox="0 0 1000 17", preserveAspectRatio="none", aria_hidden="true")


def describe(move: dict[str, Any]) -> str:
    """One reviewed move in words."""
    if move["judgement"] == "safe":
        return "Proven safe."
    if move["judgement"] == "mistake":
        return "Mistake: a provable mine."
    risk = f"{'' if move['exact'] else 'about '}{words.percent(move['risk'])} risk"
    if move["judgement"] == "needless guess":
        return f"Needless guess: {risk} while a cell was safe."
    return f"Forced guess: {risk}, the best being {words.percent(move['least_risk'])}."


def _values(playback: Playback) -> dict[str, Any]:
    caption = f"{playback.ms / 1000:.2f} of {playback.total_ms / 1000:.2f} s."
    moves = playback.review["moves"] if playback.review else []
    if shown := bisect_left(moves, playback.place, key=lambda move: move["event"]):
        caption += f" Move {shown}. {describe(moves[shown - 1])}"
    elif player := info_of(playback.record).get("player"):
        caption += f" Played by {player}."
    play = "Play" if playback.playing_at is None else "Pause"
    return {"time": round(playback.ms), "play": play, "caption": caption}


def show(page: Page, frame: dict[str, Any]) -> None:
    """Show a frame of the playback, with the controls to match."""
    playback = page.playback
    assert playback
    if playback.ended:
        playback.playing_at = None
    page.frame |= frame | {"values": _values(playback), "animate": playback.playing_at is not None}


def on_tick(page: Page, message: Message) -> None:
    if (playback := page.playback) and playback.playing_at is not None:
        # A hidden tab sends no ticks, and must not jump when it is shown again.
        passed = min(page.now - playback.playing_at, 500)
        playback.playing_at = page.now
        show(page, playback.to_time(playback.ms + passed * playback.speed))


def on_toggle(page: Page, message: Message) -> None:
    if playback := page.playback:
        playback.playing_at = page.now if playback.playing_at is None else None
        show(page, (playback.to_place(0) if playback.ended else {}) | {"marks": {}})


def on_seek(page: Page, message: Message) -> None:
    if playback := page.playback:
        show(page, playback.to_time(int(message["value"])) | {"marks": {}})


def on_step(page: Page, message: Message) -> None:
    if playback := page.playback:
        playback.playing_at = None
        show(page, playback.step(message["by"]) | {"marks": {}})
        if playback.place:
            _, kind, x, y, _ = playback.events[playback.place - 1]
            where = words.place(y * playback.record.rules.width + x, playback.record.rules.width)
            page.say(f"{kind.capitalize()} at {where}. {page.frame['values']['caption']}")


def on_speed(page: Page, message: Message) -> None:
    if page.playback:
        page.playback.speed = float(message["value"])


def on_play_on(page: Page, message: Message) -> None:
    if playback := page.playback:
        place = playback.place - playback.game.over
        # A board with no mines dealt yet would be a different board.
        dealt = next((i + 1 for i, event in enumerate(playback.events) if event.kind == "deal"), 0)
        practice.play_on(page, playback.record, max(place, dealt))


def on_close(page: Page, message: Message) -> None:
    page.take_board_back()
