"""The keyboard, screen readers and themes."""

import re

import pytest
from playwright.sync_api import expect

from tests.page.axe import violations
from tests.page.player import DESKTOP, PHONE


def focused(player):
    return player.element.locator(":focus")


def tab_to(player, words):
    for _ in range(30):
        player.page.keyboard.press("Tab")
        name = player.element.evaluate(
            "({shadowRoot: {activeElement: it}}) => it?.ariaLabel ?? it?.textContent ?? ''"
        )
        if words in name:
            return
    pytest.fail(f"Tab never reaches {words}")


def test_a_game_is_won_by_keyboard_alone(visit):
    player, cursor = visit(), [0, 0]
    keyboard = player.page.keyboard

    def open_cell(x, y):
        for axis, goal, keys in (0, x, ("Left", "Right")), (1, y, ("Up", "Down")):
            for _ in range(abs(goal - cursor[axis])):
                keyboard.press("Arrow" + keys[goal > cursor[axis]])
            cursor[axis] = goal
        keyboard.press("Space")

    tab_to(player, "row 1, column 1")
    keyboard.press("Tab")
    expect(focused(player)).to_have_text("Flag")
    keyboard.press("Shift+Tab")
    player.win(open_cell)
    expect(player.speech).to_contain_text("You won")
    keyboard.press("Home")
    expect(focused(player)).to_have_accessible_name(re.compile("column 1$"))
    tab_to(player, "Records")
    keyboard.press("Enter")
    expect(player.dialog).to_contain_text("Best time")
    keyboard.press("Escape")
    expect(focused(player)).to_have_text("Records")
    keyboard.press("?")
    expect(player.dialog).to_contain_text("Next unfinished number")


def test_cells_say_their_state_place_and_needs_but_not_while_paused(regular):
    player = regular.fresh()
    player.element.evaluate("game => game.focus()")
    for keys, name in (
        ("End ArrowLeft Enter", "1, needs 1 mine, row 1, column 4"),
        ("ArrowLeft f", "flag, row 1, column 3"),
        ("n", "1, needs no more, row 1, column 4"),
        ("c", "1, done, row 1, column 4"),
        ("p", "paused, row 1, column 4"),
    ):
        for key in keys.split():
            player.page.keyboard.press(key)
        expect(focused(player)).to_have_accessible_name(name)
    expect(player.element.get_by_role("gridcell", name="paused")).to_have_count(25)
    for key in "p", "r":
        player.page.keyboard.press(key)
    expect(player.speech).to_contain_text("Flag: left.")
    for key in "Home", "Space":
        player.page.keyboard.press(key)
    expect(focused(player)).to_have_accessible_name("exploded mine, row 1, column 1")


@pytest.mark.parametrize("key", ["Space", "Enter"])
def test_space_and_enter_continue_after_a_refresh_and_after_the_pause_button(visit, key):
    player = visit()
    player.click(4, 4)
    player.settle()
    rows = player.rows
    for pause in player.reload, player.button("Pause").click:
        pause()
        player.expect_status("paused")
        player.page.keyboard.press(key)
        player.expect_status("playing")
    assert player.rows == rows


def test_starting_a_game_puts_the_focus_on_the_board(regular):
    for start in (
        lambda: regular.level("intermediate"),
        regular.button("New game").click,
        lambda: regular.open_panel("Game").get_by_role("button", name="Beginner 9").last.click(),
        lambda: regular.custom(9, 9, 12),
    ):
        regular.element.evaluate("game => game.shadowRoot.activeElement?.blur()")
        start()
        expect(focused(regular)).to_have_role("gridcell")


def test_the_keyboard_reaches_the_far_corner_of_a_big_board(regular):
    regular.set("level", "200x200x100").element.evaluate("game => game.focus()")
    for key in "End", "PageDown", "f":
        regular.page.keyboard.press(key)
    expect(focused(regular)).to_have_accessible_name("flag, row 200, column 200")
    expect(focused(regular)).to_be_in_viewport()


@pytest.mark.parametrize(
    ("theme", "device"),
    [("classic", DESKTOP), ("dark", PHONE), ("modern", PHONE), ("contrast", DESKTOP)],
)
def test_axe_finds_nothing_on_any_screen(visit, theme, device):
    player = visit(device).fresh()
    player.choose("Theme", theme)
    player.click(1, 0)
    player.button("Pause").click()
    player.expect_status("paused")
    assert violations(player.page) == []
    player.button("Continue").click()
    player.expect_status("playing")
    player.click(0, 0)
    expect(player.note).to_contain_text("mine")
    assert violations(player.page) == []
    for name in "Game", "Records", "Settings", "Help":
        player.open_panel(name)
        assert violations(player.page) == [], name
        player.close_panel()
    player.open_panel("Help")
    for topic in "Controls", "Keys", "Tips":
        player.button(topic).click()
        expect(player.button(topic)).to_have_attribute("aria-pressed", "true")
        assert violations(player.page) == [], topic


def test_forced_colours_and_the_cell_size_reach_the_board(visit):
    player = visit(forced_colors="active", color_scheme="dark").fresh()
    player.choose("Cell size", "16")
    picture = player.picture(2, 2)
    pixels = picture.split(",")
    assert len(pixels) == 16 * 16 * 4
    assert "192" not in pixels
    player.choose("Theme", "modern")
    assert player.picture(2, 2) == picture


def test_sounds_are_off_until_asked_for(visit):
    count = "window.tones = 0; OscillatorNode.prototype.stop = () => tones++"
    player = visit(before=lambda context: context.add_init_script(count)).fresh()
    player.click(1, 0)
    player.choose("Sounds", True)
    assert player.page.evaluate("tones") == 0
    player.click(3, 0)
    player.page.wait_for_function("() => tones > 0")
