"""Replays in the page: dropping, watching, reviewing, linking, and real mouse input."""

import base64

from playwright.sync_api import expect

from minesweeper.analysis.metrics import measure
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.record import Record, events_of
from minesweeper.formats.files import read
from minesweeper.formats.packed import unpack
from tests.page.axe import violations
from tests.page.player import PHONE

DROP = """(game, [name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))], name));
    game.parentNode.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def drop(player, path):
    player.element.evaluate(DROP, [path.name, base64.b64encode(path.read_bytes()).decode()])


def last_game(player) -> Record:
    expect(player.button("Review")).to_be_visible()
    stored = player.stored("replay/")
    return unpack(stored[max(stored)])


def test_a_game_is_reviewed_drilled_and_watched_with_its_pointer(visit):
    player = visit().fresh(".*.*./...../.....")
    player.click(0, 2)
    player.expect_status("playing")
    for x in 4, 3, 2:
        player.hover(x, 1)
        player.page.wait_for_timeout(40)
    player.click(1, 0, delay=150)
    path = [
        (e.x // 16, e.y // 16, e.data) for e in events_of(last_game(player)) if e.kind == "pointer"
    ]
    assert {(3, 1, 0), (1, 0, 1)} <= set(path)

    player.button("Review").click()
    expect(player.review).to_contain_text("Most worth practising")
    assert violations(player.page) == []
    player.button("Close review").click()
    expect(player.review).to_be_hidden()
    assert violations(player.page) == []
    player.button("Step back").click()
    player.expect_status("playing")
    player.button("Play").click()
    player.expect_status("lost")
    expect(player.element.locator(".pointer")).to_be_visible()
    player.button("Review").click()
    player.review.get_by_role("button", name="Drill").first.click()
    expect(player.note).to_contain_text("Open or flag")
    player.flag(1, 0)
    expect(player.note).to_contain_text("Right.")


def test_a_real_expert_replay_is_dropped_watched_reviewed_and_sent(visit, shared_data):
    player = visit()
    drop(player, shared_data / "replays" / "avf-06.avf")
    player.until("state.rows.length === 16 && state.elapsedMs > 300")
    player.button("Review").click()
    expect(player.review).to_contain_text("Won in 49.250 s, 3BV 127")
    player.button("Share").click()
    link = player.dialog.get_by_role("textbox", name="This replay", exact=True).input_value()
    assert violations(player.page) == []
    assert len(link) < 8000

    friend = visit(PHONE, link)
    friend.element.get_by_role("slider").fill("49250")
    friend.expect_status("won")
    expect(friend.button("Close replay")).to_be_in_viewport(ratio=1)


def test_real_replays_of_every_format_give_the_same_figures_in_the_page(visit, shared_data):
    player = visit()
    # tests/formats reads them all, with the same code.
    paths = sorted((shared_data / "replays").glob("*-0[124].*"))
    assert len({path.suffix for path in paths}) == 5
    for path in paths:
        drop(player, path)
        expect(player.review).to_be_hidden()
        player.element.locator("[name=review]").dispatch_event("click")
        figures = measure(read(path.read_bytes(), path.name))
        clicks = (
            f"Left clicks: {figures.left}. Right clicks: {figures.right}. Chords: {figures.double}."
        )
        expect(player.review).to_contain_text(clicks)
        expect(player.review).to_contain_text(
            f"{figures.ms / 1000:.3f} s, 3BV {figures.solved_bbbv}"
        )


def test_a_real_replay_as_real_mouse_input_counts_as_the_importer_does(visit, shared_data):
    player = visit()
    for name in "avf-01.avf", "avf-19.avf", "avf-21.avf":
        record = read((shared_data / "replays" / name).read_bytes(), name)
        imported = Playthrough.of(record)
        player.fresh("/".join(imported.board.layout.rows))
        (left, top), (right, _) = player.point(0, 0), player.point(1, 0)
        size, held = right - left, 0
        for _, kind, x, y, buttons, _ in events_of(record):
            if kind != "pointer" or buttons == held:
                continue
            x, y = (
                max(-2, min(x, 16 * record.rules.width)),
                max(-2, min(y, 16 * record.rules.height)),
            )
            player.page.mouse.move(left + (x - 7.5) * size / 16, top + (y - 7.5) * size / 16)
            for bit, button in (1, "left"), (2, "right"), (4, "middle"):
                if (buttons ^ held) & bit:
                    (player.page.mouse.down if buttons & bit else player.page.mouse.up)(
                        button=button
                    )
            held = buttons
        for button in "left", "right":
            player.page.mouse.up(button=button)
        ours, theirs = measure(last_game(player)), measure(record)
        assert "".join(player.rows) == imported.board.cells.decode()
        assert (ours.left, ours.right, ours.double) == (theirs.left, theirs.right, theirs.double)
