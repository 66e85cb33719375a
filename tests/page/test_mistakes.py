"""A mistake comes back as a drill, by touch."""

from playwright.sync_api import expect

from tests.page.axe import violations
from tests.page.player import PHONE


def test_a_mistake_comes_back_and_survives_a_reload(visit):
    player = visit(PHONE).fresh(".*.*./...../.....")
    for cell in (0, 2), (2, 0), (1, 0):
        player.tap(*cell)
    player.expect_status("lost")
    player.open_panel("Learn")
    player.button("Mistakes").tap()
    expect(player.dialog.get_by_role("img", name="Per game")).to_be_visible(timeout=30_000)
    assert violations(player.page) == []
    player.dialog.get_by_role("button", name="Start the drills").tap()
    expect(player.note).to_contain_text("marked number")
    rows = player.rows
    player.reload()
    expect(player.note).to_contain_text("marked number")
    assert player.rows == rows
    assert violations(player.page) == []
    player.button("Show the answer").tap()
    expect(player.note).to_contain_text("Flag row")
    # A tap this soon in the same place would be half of a double tap.
    player.button("Finish").click()
    expect(player.dialog).to_contain_text("The next drill is due in 10 minutes.")
