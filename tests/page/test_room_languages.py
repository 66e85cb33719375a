"""A room's pages in a language of long words, on a small phone."""

import re
from contextlib import closing

from playwright.sync_api import expect

from minesweeper.host.limits import Limits
from minesweeper.host.server import host_app
from minesweeper.host.store.database import Store
from minesweeper.text.language import ENGLISH
from tests import overflow
from tests.host.client import Client, safe_cells
from tests.host.staged import ORGANISER, stage
from tests.page.axe import violations
from tests.page.player import PHONE
from tests.pseudo import long, long_translation
from tests.serving import serve

NAMES = "Ann", "Bob", "Cy", "Dee", "Eve"
KEPT = *NAMES, "Club night", r"\b[0-9A-Z]{6}\b", "rooms/", "English", "docs/languages.md"
NARROW = PHONE | {"viewport": {"width": 360, "height": 740}}


def test_every_page_fits_and_switching_keeps_the_game(visit, pseudo_site, tmp_path):
    languages = {"en": ENGLISH, "uk": long_translation().host}
    limits = Limits(countdown_seconds=0, linger_seconds=0)
    with (
        closing(Store(str(tmp_path / "rooms.db"))) as store,
        serve(host_app(pseudo_site, store, limits, languages=languages)) as url,
    ):
        player = visit(NARROW, f"{url}rooms/?lang=uk")
        page, found = player.page, []

        def check(words):
            expect(page.get_by_text(long(words)).filter(visible=True).first).to_be_visible()
            found.extend(f"{words}: {fault}" for fault in overflow.faults(page, KEPT))

        def press(words):
            page.get_by_role("button", name=long(words)).first.click()

        def room(rounds, then, **plan):
            address = f"{url}rooms/{stage(store, NAMES, rounds, **plan)}/"
            page.goto(address + then)
            return address

        page.locator("[name=level]").select_option("list")
        check("Boards")
        press("Make the room")
        page.wait_for_url(re.compile(r"/rooms/\w{6}/\?lang=uk$"))
        check("Nobody has joined yet.")
        page.locator("button.language").click()
        check("Match the browser")
        assert violations(page) == []
        player.button("Українська").last.click()
        page.wait_for_url(re.compile(r"/$"))

        # From here on, the stored setting chooses.
        page.goto(f"{url}rooms/nowhere")
        expect(page.locator("html")).to_have_attribute("lang", "uk")
        keys = f"#organiser={ORGANISER}&player=Ann"
        room(1, keys, format="knockout")
        check("Semi-finals")
        room(1, "watch")
        check("Language")
        with closing(Client(room(0, keys, format="coop", lives=3), organiser=ORGANISER)) as other:
            other.ask("room.start")
            check("End the round")
        address = room(1, keys)
        check("Standings")
        for buttons, words in (
            (["Replays"], "Watch"),
            (["My link"], "Personal link"),
            (["Organise"], "Remove several"),
            (["Organise", "Links"], "Link for organisers"),
            (["Organise", "Edit"], "Issue a new link"),
        ):
            for button in buttons:
                press(button)
            check(words)
            page.keyboard.press("Escape")
            expect(player.dialog).to_be_hidden()
        press("Start")
        player.expect_status("playing")
        x, y = safe_cells(player.rows)[0]
        with closing(Client(address, player="Ann")) as other:
            other.racing().move("flag", x, y)
        player.expect_cell(x, y, "F")
        check("Away")
        assert found == []

        before = player.rows
        page.locator("button.language").click()
        player.button("English").click()
        expect(player.note.get_by_role("progressbar", name="You")).to_be_visible()
        expect(page.locator("html")).to_have_attribute("lang", "en")
        assert (player.rows, player.state["status"]) == (before, "playing")

        # The game has the same setting, and keeps it once Python has read its storage.
        page.locator("button.language").click()
        player.button("Українська").click()
        expect(page.locator("html")).to_have_attribute("lang", "uk")
        page.goto(url)
        player.ready()
        press("Settings")
        expect(player.dialog.locator("[name=language]")).to_have_value("uk")


def test_a_language_that_failed_to_download_comes_with_the_next_connection(
    visit, pseudo_site, tmp_path
):
    languages = {"en": ENGLISH, "uk": long_translation().host}
    with (
        closing(Store(str(tmp_path / "rooms.db"))) as store,
        serve(host_app(pseudo_site, store, Limits(), languages=languages)) as url,
    ):
        player = visit(NARROW, f"{url}rooms/{stage(store, NAMES, 1)}/#player=Ann")
        page = player.page
        expect(page.get_by_role("heading", name="Standings")).to_be_visible()
        page.route("**/*.uk.json", lambda route: route.fulfill(json={}))
        page.locator("button.language").click()
        player.button("Українська").click()
        expect(page.get_by_text("could not be downloaded").first).to_be_visible()
        page.locator("button.language").click()
        expect(page.locator(".languages [aria-pressed=true]")).to_have_text("English")

        page.unroute("**/*.uk.json")
        # The socket closes at its next ping or command.
        page.evaluate("""() => {
            const { send } = WebSocket.prototype;
            WebSocket.prototype.send = function () {
                WebSocket.prototype.send = send;
                this.close();
            };
        }""")
        page.keyboard.press("Escape")
        expect(player.dialog).to_be_hidden()
        player.button("Replays").click()
        expect(page.get_by_role("heading", name=long("Standings"))).to_be_visible()
        expect(page.locator("html")).to_have_attribute("lang", "uk")
