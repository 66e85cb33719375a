"""The game itself, in Firefox and WebKit."""

import pytest
from selenium.webdriver import Keys

from tests.browsers.visitor import LEFT, RIGHT
from tests.host.client import hosting, safe_cells
from tests.page.layout import LAYOUT_FAULTS
from tests.page.player import SMALL


def test_a_mouse_flags_chords_and_loses_and_keys_do_the_same(player):
    player.fresh(SMALL)
    player.click((0, 1))
    player.expect_cell(0, 1, "2")
    player.click((0, 0), (0, 2), buttons=(RIGHT,))
    player.expect_cell(0, 2, "F")
    player.click((0, 1), buttons=(LEFT, RIGHT))
    player.expect_cell(1, 1, "3")
    by_mouse = player.rows
    assert [row[:2] for row in by_mouse[:3]] == ["F2", "23", "F1"]
    player.click((2, 0))
    player.expect_cell(2, 0, "X")
    player.expect_status("lost")

    player.keys(Keys.F2)
    player.expect_status("ready")
    player.settle()
    player.keys(Keys.HOME, Keys.PAGE_UP, "f", Keys.DOWN, " ", Keys.DOWN, "f", Keys.UP, "c")
    player.expect_cell(1, 1, "3")
    assert player.rows == by_mouse


def test_a_no_guess_game_is_won_on_its_hints(player):
    player.open_panel("Game")
    player.press("", "[name=noGuess]")
    player.close_panel()
    player.sees(".note", "No-guess board")
    player.begin()
    while (state := player.state)["status"] == "playing":
        player.keys("h")
        player.sees(".note", "There is a safe move.")
        player.keys("h")
        player.sees(".note", "This cell")
        player.keys(" ")
        player.until(f"state.rows.join('') !== '{''.join(state['rows'])}'")
    player.sees(".note", "You won")


def test_a_game_is_reviewed_and_its_link_plays_it_again(player):
    player.fresh(".*.*./...../.....")
    player.click((0, 2))
    player.expect_status("playing")
    player.click((1, 0))
    player.sees(".note", "Mistake.")
    player.press("Review")
    player.sees(".review", "Most worth practising")
    player.press("Share")
    link = player.find(".copyable input").get_property("value")
    player.driver.get("about:blank")
    player.driver.get(link)
    player.until("root?.querySelector('.window.viewing') && state.rows[0][1] === 'X'")


@pytest.mark.parametrize("size", ["390x664", "1200x600"])
def test_expert_fits_the_window(visitor, site, size):
    visitor.driver.get(site.url + size)
    visitor.driver.switch_to.frame(0)
    visitor.await_python().open_panel("Game")
    visitor.press("", "[name=expert]")
    visitor.until("state.rows.length === 16")
    visitor.settle()
    overflow = """const { scrollWidth, scrollHeight } = document.documentElement;
        const below = (it) => root.querySelector(it).getBoundingClientRect().bottom - innerHeight;
        const parts = [".field", ".tools"].map(below);
        return [scrollWidth - innerWidth, scrollHeight - innerHeight, ...parts];"""
    assert visitor.run("return `${innerWidth}x${innerHeight}`") == size
    assert max(visitor.run(overflow)) <= 0


@pytest.mark.parametrize("size", ["390x664", "1200x600"])
def test_a_review_leaves_all_of_an_expert_board_in_sight(visitor, site, size):
    visitor.driver.get(site.url + size)
    visitor.driver.switch_to.frame(0)
    visitor.await_python().fresh("/".join([".*" * 15] + ["." * 30] * 15))
    # As a screen reader clicks, which works on a turned board and inside a frame.
    for place, status in ("row 6, column 1", "playing"), ("row 1, column 2", "lost"):
        cell = f"""root.querySelector('.grid [aria-label$="{place}"]')"""
        visitor.until(cell)
        visitor.run(f"{cell}.click()")
        visitor.expect_status(status)
    visitor.sees(".note", "Mistake.")
    visitor.press("Review")
    visitor.sees(".review", "Guesses and mistakes")
    visitor.find(".moments button").click()
    visitor.expect_status("playing")
    visitor.wait(lambda: visitor.run(f"return ({LAYOUT_FAULTS})(root)") == [], "the layout")


def test_a_race_is_won_on_the_host(visitor, tmp_path):
    with hosting(tmp_path / "rooms.db") as url:
        visitor.driver.get(url + "rooms/")
        visitor.press("Make the room")
        visitor.wait(lambda: not visitor.driver.current_url.endswith("rooms/"), "the room")
        visitor.find("input[name=name]").send_keys("Ann")
        visitor.press("Join")
        visitor.sees(".banner", "You are Ann.")
        visitor.press("Start")
        visitor.expect_status("playing")
        visitor.find("progress")
        while "H" in "".join(rows := visitor.rows):
            x, y = safe_cells(rows)[0]
            visitor.click((x, y))
            visitor.until(f"state.rows[{y}][{x}] !== 'H'")
        visitor.sees(".window", "place 1 of 1")


def test_a_game_is_played_before_python_has_come_and_counted_when_it_does(visitor, site):
    site.holds_python = True
    visitor.driver.get(site.url)
    visitor.until("state?.rows.length")
    visitor.begin()
    wins = {"won": 1, "lost": 0}[visitor.play_out()]
    rows = visitor.rows
    assert visitor.run("return root.querySelector('.window').dataset.engine") == "starter"
    site.holds_python = False
    visitor.until("root.querySelector('[data-engine=python]')")
    assert visitor.rows == rows
    assert visitor.records() == (1, wins)


def test_the_shell_and_python_speak_the_language_of_the_address(visitor, site):
    visitor.driver.get(site.url + "?lang=ru")
    visitor.until("root?.querySelector('[data-engine=python]')")
    assert visitor.run("return document.documentElement.lang") == "ru"
    visitor.open_panel("Справка")
    visitor.sees("dialog", "Как играть")
