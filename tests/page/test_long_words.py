"""The window, Game, Compete and Help on a narrow phone, in the made-up language of long words."""

from playwright.sync_api import expect

from tests.overflow import faults
from tests.page.player import PHONE
from tests.pseudo import long

NARROW = PHONE | {"viewport": {"width": 360, "height": 640}}


def test_nothing_overflows_or_stays_english(visit, pseudo_url):
    player = visit(NARROW, pseudo_url, locale="uk")
    found = {}

    def check(name):
        found[name] = faults(player.page)

    def tab(name):
        button = player.dialog.locator(f".tabs [name={name}]")
        button.click()
        expect(button).to_have_attribute("aria-pressed", "true")

    player.tap(4, 4)
    player.until("state.status !== 'ready'")
    check("window")
    player.open_panel(long("Game")).locator("summary").click()
    check("game")
    player.page.keyboard.press("Escape")

    player.open_panel(long("Help"))
    for name in "basics", "controls", "tips", "keys":
        tab(name)
        check(name)
    player.button(long("Change keys")).click()
    expect(player.dialog.locator(".binding").first).to_be_visible()
    check("change keys")
    player.page.keyboard.press("Escape")

    player.open_panel(long("Compete"))
    for name in "friends", "challenges", "daily":
        tab(name)
        check(name)
    player.dialog.locator(".choice").first.click()
    expect(player.banner).to_contain_text(long("Your first attempt counts."))
    check("daily board")
    player.open_panel(long("Compete"))
    tab("challenges")
    player.dialog.locator(".grades button").first.click()
    expect(player.element.locator(".caption")).to_have_text(long("Challenge"))
    check("challenge")
    assert {name: it for name, it in found.items() if it} == {}
