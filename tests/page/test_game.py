"""Whole games in the page: time, refreshes and records."""

from playwright.sync_api import expect

from tests.app.tab import Tab
from tests.page.player import PHONE

HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
}"""


def test_expert_survives_a_refresh_and_a_restart_and_the_record_stays(start):
    context, player = start()
    player.level("expert")
    player.until("state.rows.length === 16")
    player.click(15, 8)
    mine = player.peek().cells.index("*")
    player.flag(mine % 30, mine // 30)
    player.until("state.minesLeft === 98 && state.elapsedMs > 1200")
    before = player.state
    after = player.reload().state
    assert after == before | {"status": "paused", "elapsedMs": after["elapsedMs"]}
    assert after["elapsedMs"] >= before["elapsedMs"]
    context.close()

    context, player = start()
    assert player.state == after
    player.button("Continue").click()
    player.win()
    expect(player.note).to_contain_text("New best time!")
    ms = player.state["elapsedMs"]
    assert player.note.bounding_box()["y"] > player.point(0, 15)[1]
    context.close()

    context, player = start()
    assert player.records("Expert") == [f"{ms / 1000:.3f} s", "1", "1", "1", "1"]
    context.close()


def test_pausing_or_leaving_the_tab_stops_the_clock_and_hides_the_board(visit):
    player = visit().fresh()
    player.click(3, 0)
    player.click(1, 0)
    player.flag(0, 0)
    player.expect_cell(0, 0, "F")
    for pause in player.button("Pause").click, lambda: player.page.evaluate(HIDE):
        assert player.picture(3, 0) != player.picture(1, 0)
        pause()
        player.expect_status("paused")
        stopped = player.state
        player.click(4, 4)
        player.settle()
        assert player.state == stopped
        assert player.picture(3, 0) == player.picture(1, 0)
        assert player.picture(0, 0) == player.picture(4, 4)
        player.button("Continue").click()
        player.until(f"state.elapsedMs > {stopped['elapsedMs']}")


def test_a_custom_board_is_checked_before_it_replaces_the_game(visit):
    player = visit()
    player.click(4, 4)
    player.expect_status("playing")
    rows = player.rows
    player.custom(10, 10, 100)
    expect(player.dialog).to_contain_text("from 1 to 91")
    player.close_panel()
    player.expect_status("playing")
    assert player.rows == rows
    player.custom(255, 255, 5000)
    player.until("state.rows.length === 255")
    player.click(3, 3)
    player.expect_cell(3, 3, "0")
    assert player.records("Beginner") == ["none", "1", "0", "0", "0"]


def test_the_same_seed_gives_the_same_games_as_under_cpython(visit):
    player, tab = visit(seed=7), Tab(entropy=",".join(["7"] * 16))
    for level in "intermediate", "expert", "20x12x70":
        player.set("level", level)
        tab.send("game.attributes", level=level).move("open", 5, 5)
        player.click(5, 5)
        for x, y in [*list(tab.find("."))[::9], next(tab.find("*"))]:
            tab.move("open", x, y)
            player.click(x, y)
        player.expect_status("lost")
        assert player.rows == tab.rows


def test_touch_opens_flags_chords_and_wins(visit):
    player = visit(PHONE).fresh()
    player.tap(3, 0)
    player.press(2, 0, 0.6)
    player.tap(3, 0)
    player.expect_cell(4, 0, "0")
    player.button("Flag").tap()
    player.tap(0, 0)
    player.expect_cell(0, 0, "F")
    player.button("Flag").tap()
    player.button("Pause").tap()
    player.expect_status("paused")
    player.reload()
    player.button("Continue").tap()
    player.expect_status("playing")
    player.win(player.tap)
    player.button("New game").last.tap()
    player.expect_status("ready")
    player.tap(0, 0)
    player.expect_status("lost")
