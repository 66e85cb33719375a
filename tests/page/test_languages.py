"""Choosing, fetching and switching the language, on a site that has the made-up one."""

import re

from playwright.sync_api import expect

from minesweeper.text.languages import choose
from minesweeper.web.languages import installed
from tests.overflow import faults
from tests.page.player import PHONE, Player
from tests.pseudo import long

# Notes every text of the menu that the browser could have painted.
WATCH = """
window.painted = new Set();
(function look() {
    const menu = document.querySelector("mine-sweeper")?.shadowRoot?.querySelector(".menu button");
    if (menu && getComputedStyle(menu).visibility === "visible") painted.add(menu.textContent);
    requestAnimationFrame(look);
})();"""
ARTICLE = """<!doctype html><html lang="uk"><title>Article</title>
<script type="module" src="mine-sweeper.js"></script>
<mine-sweeper layout="*../.../..*"></mine-sweeper>
<mine-sweeper layout="*../.../..*" lang="en-GB"></mine-sweeper>"""


def catalogues(asked):
    return sorted({it.rpartition("/")[2] for it in asked if it.endswith(".json")})


def expect_menu(player, text):
    expect(player.element.locator(".menu button").first).to_have_text(text)


def test_the_browser_chooses_from_the_first_paint_and_a_switch_keeps_the_game(visit, pseudo_url):
    asked, held = [], []

    def before(context):
        context.add_init_script(WATCH)
        context.on("request", lambda request: asked.append(request.url))
        context.route("**/worker.js", lambda route: held.append(route), times=1)

    player = visit(PHONE, pseudo_url, before, wait=False, locale="uk-UA").started()
    page = player.page
    expect_menu(player, long("Game"))
    player.tap(4, 4)
    expect(player.speech).to_contain_text(long("Opened"))
    names = re.findall('"(.*)"', player.element.aria_snapshot())
    assert len(names) > 90
    assert not re.search("[A-Za-z]{2}", " ".join(names))
    page.wait_for_function("() => painted.size")
    assert page.evaluate("[...painted]") == [long("Game")]
    assert (page.title(), page.locator("html").get_attribute("lang")) == (long("Minesweeper"), "uk")
    manifest = page.evaluate(
        "fetch(document.querySelector('link[rel=manifest]').href).then((it) => it.json())"
    )
    assert (manifest["name"], manifest["lang"]) == (long("Minesweeper"), "uk")

    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    rows = player.ready().rows
    assert catalogues(asked) == ["engine.uk.json", "text.uk.json"]
    page.set_viewport_size({"width": 360, "height": 740})
    menu = player.open_panel(long("Settings")).locator("[name=language]")
    assert faults(page, ["English", "docs/languages.md"]) == []
    menu.select_option("en")
    expect(player.dialog.get_by_role("heading").first).to_have_text("Settings")
    player.close_panel()
    player.expect_status("playing")
    assert (player.rows, page.title()) == (rows, "Minesweeper")
    assert not re.search("[\u0400-\u04ff]", player.element.aria_snapshot())

    # The address outranks the setting, until the player chooses again.
    page.goto(f"{pseudo_url}?lang=UK")
    menu = player.ready().open_panel(long("Settings")).locator("[name=language]")
    expect(menu).to_have_value("uk")
    menu.select_option("en")
    player.close_panel()
    expect(page).to_have_url(pseudo_url)
    asked.clear()
    expect_menu(player.reload(), "Game")
    assert (player.rows, catalogues(asked)) == (rows, [])


def test_each_board_of_a_page_and_its_jobs_have_their_own_language(visit, pseudo_url):
    def before(context):
        context.route("**/a.html", lambda it: it.fulfill(body=ARTICLE, content_type="text/html"))

    first = visit(address=f"{pseudo_url}a.html", before=before)
    second = Player(first.page, 1).ready()
    for player in first, second:
        player.element.evaluate("game => game.open(1, 0).then(() => game.open(0, 0))")
    verdict = "Forced guess."
    expect(first.note).to_contain_text(long(verdict), timeout=60_000)
    expect(second.note).to_contain_text(verdict)

    first.page.evaluate("document.documentElement.lang = 'fr'")
    second.element.evaluate("game => (game.lang = 'uk')")
    expect(first.note).to_contain_text(verdict)
    expect(second.note).to_contain_text(long(verdict))
    expect_menu(first, "Game")
    assert first.state["status"] == second.state["status"] == "lost"


def test_the_shell_reads_a_preference_as_the_host_does(visit):
    player = visit(wait=False, before=lambda it: it.route("**/worker.js", lambda route: None))
    window = player.started().element.locator(".window")
    for asked in "es-MX", "zh-CN", "DE_at", "zh-Hant-TW", "fr", "ru-RU", "", "zh", "ja-JP", "est":
        player.element.evaluate("(game, asked) => (game.lang = asked)", asked)
        expect(window).to_have_attribute("lang", choose([asked], installed()))
    player.page.context.unroute_all(behavior="ignoreErrors")


def test_a_language_that_cannot_be_fetched_gives_english_and_says_so(visit, pseudo_url):
    def before(context):
        context.route("**/*.uk.json", lambda route: route.abort())

    player = visit(address=pseudo_url, before=before, locale="uk")
    why = "Українська could not be downloaded. Try again when you are online."
    expect(player.alert).to_contain_text(why)
    expect(player.open_panel("Settings")).to_contain_text(why)
    player.page.context.unroute("**/*.uk.json")
    player.page.evaluate("dispatchEvent(new Event('online'))")
    expect(player.dialog).to_contain_text(long("Theme"))
    expect(player.alert).to_be_hidden()


def test_a_language_that_cannot_be_fetched_leaves_the_present_one(visit):
    player = visit(locale="de-AT", wait=False).started()
    player.page.context.route("**/*.ja.json", lambda route: route.abort())
    player.element.evaluate("game => (game.lang = 'ja')")
    expect(player.alert).to_contain_text("日本語 konnte nicht geladen werden")
    expect(player.element.locator(".window")).to_have_attribute("lang", "de")
