"""Keys for levels, restarting and the pointer, and the panel of counters."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from minesweeper.app.storage.autosave import restore
from minesweeper.core.record import MOVES
from tests.page.axe import violations
from tests.page.player import DESKTOP, PHONE

POINTER_KEYS = {"left": "a", "right": "d", "middle": "x"}


@pytest.fixture(scope="module")
def player(regular):
    regular.open_panel("Settings").get_by_label("Counters").check()
    regular.button("Change keys").click()
    for name, key in zip(("Open", "Flag", "Chord"), POINTER_KEYS.values(), strict=True):
        box = regular.dialog.get_by_role("textbox", name=f"{name} at the pointer")
        box.press(key)
        expect(box).to_have_value(key.upper())
    box.press("F5")
    expect(regular.dialog.get_by_role("alert")).to_contain_text("The browser needs that key")
    expect(box).to_have_value("X")
    assert violations(regular.page) == []
    regular.close_panel()
    return regular


def send(player, kind, fields, seconds=0):
    """Input that Playwright cannot make: from another layout, or at a stated time."""
    session = player.page.context.new_cdp_session(player.page)
    session.send(f"Input.dispatch{kind}Event", fields | ({"timestamp": seconds} if seconds else {}))
    session.detach()


def type_key(player, key, code, seconds=0, **fields):
    for kind in "keyDown", "keyUp":
        send(player, "Key", {"type": kind, "key": key, "code": code, **fields}, seconds)


def test_keys_at_the_pointer_record_what_the_buttons_do(player):
    mouse, keyboard = player.page.mouse, player.page.keyboard
    steps = "3,0 +left -left 2,0 +right 3,0 +left -left -right 3,1 +middle -middle 1,0 +left -left"
    records = []
    for by_key in False, True:
        player.fresh().element.evaluate("game => game.focus()")
        for step in steps.split():
            act = "down" if step[0] == "+" else "up"
            if "," in step:
                player.hover(*map(int, step.split(",")))
            elif by_key:
                getattr(keyboard, act)(POINTER_KEYS[step[1:]])
            else:
                getattr(mouse, act)(button=step[1:])
        player.expect_cell(1, 0, "2")
        player.settle()
        events = [it[1:] for it in restore(player.stored("seat/")).events]
        # Which of the pointer's moves are noted depends on time.
        held = [0] + [data for kind, _, _, data, _ in events if kind == "pointer"]
        presses = [now for before, now in pairwise(held) if now != before]
        records.append(([it for it in events if it[0] in MOVES], presses))
    assert records[0] == records[1]
    assert [it[0] for it in records[1][0]] == ["open", "flag", "chord", "chord", "open"]


def test_space_and_the_middle_button_restart_only_a_game_that_is_seen_to_be_over(player):
    now = player.page.evaluate("Date.now()") / 1000
    player.fresh().element.evaluate("game => game.focus()")
    for key in "Home", "PageUp":
        player.page.keyboard.press(key)
    type_key(player, " ", "Space", now)
    player.expect_status("lost")
    x, y = player.point(2, 2)

    def middle(seconds):
        for kind in "mousePressed", "mouseReleased":
            press = {"type": kind, "x": x, "y": y, "button": "middle", "clickCount": 1}
            send(player, "Mouse", press, seconds)

    type_key(player, " ", "Space", now + 0.1)
    type_key(player, " ", "Space", now + 1, autoRepeat=True)
    middle(now + 0.2)
    player.open_panel("Help")
    player.close_panel()
    assert player.state["status"] == "lost"
    middle(now + 1)
    player.expect_status("ready")
    player.click(0, 0)
    player.expect_status("lost")
    player.page.keyboard.press("Space")
    player.expect_status("ready")


def test_space_restarts_after_a_dialog_unless_the_keyboard_opened_it(player):
    player.fresh().click(0, 0)
    player.expect_status("lost")
    player.page.wait_for_timeout(450)  # Any sooner, Space is taken as meant for the lost game.
    player.open_panel("Records")
    player.close_panel()
    player.page.keyboard.press("Tab")
    player.page.keyboard.press("Space")
    expect(player.dialog).to_be_visible()
    player.close_panel()
    player.page.keyboard.press("Space")
    player.expect_status("ready")


def test_level_keys_warn_during_a_game_and_work_on_other_layouts(player):
    player.fresh().click(3, 0)
    player.expect_status("playing")
    player.page.keyboard.press("ArrowLeft")
    type_key(player, "\u0430", "KeyF")  # Russian.
    player.expect_cell(2, 0, "F")
    type_key(player, "f", "KeyY")  # Dvorak.
    player.expect_cell(2, 0, "H")
    for look in "FH":
        type_key(player, "Process", "KeyF")  # An input method that is switched on.
        player.expect_cell(2, 0, look)
    type_key(player, "é", "Digit2")  # AZERTY.
    expect(player.speech).to_have_text("Press 2 again to leave this game.")
    assert len(player.rows) == 5
    type_key(player, "é", "Digit2")
    player.until("state.rows.length === 16")
    player.element.evaluate("game => game.shadowRoot.activeElement.blur()")
    player.page.keyboard.press("8")
    player.until("state.rows.length === 8")
    expect(player.element.locator(".caption")).to_have_text("Beginner 8\u00d78")


def test_keys_outside_the_element_are_left_alone(player):
    player.fresh().click(3, 0)
    player.hover(0, 0)
    player.page.evaluate("document.body.appendChild(document.createElement('input')).focus()")
    for key in "a", "1", "1", "F2":
        player.page.keyboard.press(key)
    expect(player.page.locator("body > input")).to_have_value("a11")
    player.page.locator("body > input").evaluate("input => input.remove()")
    player.settle()
    assert player.rows[0] == "HHH1H"


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["under", "beside"])
def test_the_counters_keep_off_the_board_and_never_move_it(player, device):
    player.page.set_viewport_size(device["viewport"])
    player.fresh()
    field, panel = player.element.locator(".field"), player.element.locator(".counters")
    board, box = field.bounding_box(), panel.bounding_box()
    beside = box["x"] + box["width"] <= board["x"]
    assert beside if device is DESKTOP else box["y"] >= board["y"] + board["height"]
    player.click(3, 0)
    expect(panel.locator("[data-count=opened]")).to_have_text("1/19")
    assert (field.bounding_box(), panel.bounding_box()) == (board, box)
    assert violations(player.page) == []


def test_chosen_keys_work_before_python_is_up(player):
    player.page.context.route("**/worker.js", lambda route: None)
    player.page.reload()
    player.started().page.keyboard.press("F2")
    player.expect_status("ready")
    player.page.keyboard.press("2")
    player.until("state.rows.length === 16")
    player.hover(5, 5)
    player.page.keyboard.press("a")
    player.expect_cell(5, 5, "0")
    expect(player.element.locator("[data-engine=starter] .counters")).to_be_visible()
