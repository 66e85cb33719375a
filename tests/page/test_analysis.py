"""The analysis board in the page."""

from playwright.sync_api import expect

from tests.page.axe import violations
from tests.page.player import PHONE


def test_a_position_is_drawn_by_touch_keys_and_mouse_and_outlasts_a_reload(visit):
    player = visit(PHONE)
    page = player.page
    player.button("Learn").tap()
    player.button("Analysis").click()
    page.get_by_label("A position as text").fill("5x3x2\nhhhhh\n11211\nhhhhh")
    assert violations(page) == []
    player.button("Open").click()
    player.button("Blank").click()
    player.tap(0, 2)
    player.expect_cell(0, 2, "0")
    player.hover(1, 2)
    page.mouse.down()
    player.hover(4, 2)
    page.mouse.up()
    player.until("state.rows[2] === '00000'")
    expect(player.note).to_contain_text("3 cells are safe. 2 cells are mines.", timeout=60_000)
    for key in "ArrowUp", "ArrowUp", "8":
        page.keyboard.press(key)
    expect(player.speech).to_contain_text("The 8 at row 1, column 2 touches 2 covered cells")
    page.keyboard.press("Control+z")
    player.expect_cell(1, 0, "H")
    page.keyboard.press("w")
    expect(player.speech).to_contain_text("The cell at row 1, column 2 is a mine.")
    assert violations(page) == []
    player.reload().until("state.rows.join() === 'HHHHH,11211,00000'")
    player.button("Close position").click()
    player.expect_status("ready")
    player.tap(4, 4)
    player.until("state.status !== 'ready'")
