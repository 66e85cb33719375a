"""Learn, replays and reviews in a language of long words, on the narrowest phone."""

from pathlib import Path

from playwright.sync_api import expect

from tests.overflow import faults
from tests.page.player import PHONE
from tests.pseudo import long

NARROW = PHONE | {"viewport": {"width": 360, "height": 740}}
COOP = (Path(__file__).parents[1] / "samples" / "coop-2.txt").read_text().strip()
KEPT = "3?BV", "ZiNi", "H{2,}", "Ann", "Bob?"


def test_everything_is_translated_and_fits(visit, pseudo_url):
    player = visit(NARROW, pseudo_url, locale="uk").fresh(".*.*./...../.....")
    page, review, found = player.page, player.element.locator(".review"), []

    def press(label):
        # A quick press of the mouse could be dropped as half of a double click.
        place = player.dialog if player.dialog.is_visible() else player.element
        place.get_by_role("button", name=long(label)).first.press("Enter")

    def check(place, text):
        expect(place).to_contain_text(long(text))
        found.extend(f"{text}: {it}" for it in faults(page, KEPT))

    def learn(tab, text):
        if not player.dialog.is_visible():
            player.open_panel(long("Learn"))
        press(tab)
        check(player.dialog, text)

    for cell in (0, 2), (2, 0), (1, 0):
        player.tap(*cell)
    player.expect_status("lost")
    press("Review")
    check(review, "It lost the game.")
    player.element.evaluate("game => game.lang = 'en'")
    expect(review).to_contain_text("Mistake: a provable mine.")
    expect(player.note).to_contain_text("Close replay")
    player.element.evaluate("game => game.lang = 'uk'")
    check(review, "a provable mine")
    press("Drill")
    check(player.note, "Open or flag")
    learn("Mistakes", "Mistakes by theme")
    press("Start the drills")
    check(player.banner, "last drill")
    learn("Course", "Saving clicks")
    press("Flags")
    check(player.note, "reminds you")
    player.flag(0, 0)
    check(player.note, "Next step")
    learn("Course", "Continue")
    learn("Puzzles", "By theme")
    press("One number")
    check(player.note, "Show the answer")
    press("Show the answer")
    check(player.note, "Next puzzle")
    learn("Puzzles", "Your rating")
    press("Rush")
    check(player.banner, "misses")
    learn("Analysis", "An empty board")
    player.dialog.locator("textarea").fill("5x3x2\nhhhhh\n11211\nhhhhh")
    press("Open")
    check(player.note, "are safe")
    press("Share")
    check(player.dialog, "Save as a file")
    page.keyboard.press("Escape")
    learn("Analysis", "Your positions")
    page.evaluate("link => location.hash = link", f"#replay={COOP}")
    check(player.note, "Co-op")
    press("Review")
    check(review, "Mines hit")
    assert found == []
