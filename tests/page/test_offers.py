"""What depends on the browser: the deletion warning, installing, sharing and being too old."""

import pytest
from playwright.sync_api import expect

from tests.app.test_deletion import IPHONE
from tests.host.client import hosting
from tests.page.axe import violations
from tests.page.player import PHONE, SIDEWAYS

OFFER_INSTALLING = """() => {
    const offer = new Event("beforeinstallprompt", { cancelable: true });
    offer.prompt = async () => (window.prompted = true);
    return dispatchEvent(offer);
}"""
SHARE_SHEET = """navigator.canShare = () => true;
navigator.share = async (data) => {
    window.shared = data;
    throw new DOMException("The sheet was closed", "AbortError");
};"""
NO_SHARE_SHEET = "delete Navigator.prototype.share; delete Navigator.prototype.canShare;"


def with_script(script):
    return lambda context: context.add_init_script(script)


@pytest.mark.parametrize(
    "device",
    [PHONE | {"viewport": {"width": 375, "height": 553}}, SIDEWAYS],
    ids=["upright", "sideways"],
)
def test_an_iphone_is_warned_beside_its_result_and_told_how_to_install(visit, device):
    player = visit(device, user_agent=IPHONE)
    player.win(player.tap)
    expect(player.note).to_contain_text("seven days without a visit")
    for part in ".headline", ".field", ".again", ".afterwards", ".keeping":
        expect(player.element.locator(part)).to_be_in_viewport(ratio=0.99)
    assert violations(player.page) == []
    player.button("Install").click()
    expect(player.dialog).to_contain_text("Add to Home Screen")
    with player.page.expect_download() as download:
        player.dialog.get_by_role("button", name="Export backup").click()
    assert "result/beginner" in download.value.path().read_text("utf-8")


@pytest.mark.parametrize(
    "safe",
    [
        "navigator.standalone = true",
        "if (navigator.storage) navigator.storage.persist = async () => true",
    ],
)
def test_an_app_or_a_browser_that_keeps_the_data_gives_no_warning(visit, safe):
    player = visit(before=with_script(safe))
    player.win()
    player.settle()
    expect(player.note).to_contain_text("New best time")
    expect(player.open_panel("Settings")).not_to_contain_text("may delete")
    expect(player.note).not_to_contain_text("may delete")


def test_installing_is_offered_only_while_the_browser_offers_it(visit):
    player = visit()
    player.settle()
    expect(player.open_panel("Settings")).to_contain_text("short of space")
    expect(player.button("Install")).to_have_count(0)
    assert player.page.evaluate(OFFER_INSTALLING) is False
    player.button("Install").click()
    assert player.page.evaluate("prompted")
    expect(player.button("Install")).to_have_count(0)


@pytest.mark.parametrize("has_sheet", [True, False])
def test_links_go_to_the_share_sheet_where_there_is_one(visit, has_sheet):
    player = visit(PHONE, before=with_script(SHARE_SHEET if has_sheet else NO_SHARE_SHEET))
    player.fresh(".*").tap(0, 0)
    player.button("Review").click()
    player.button("Share").click()
    expect(player.dialog.get_by_role("button", name="Copy:")).to_have_count(3)
    expect(player.dialog.get_by_role("button", name="Share:")).to_have_count(3 * has_sheet)
    if has_sheet:
        player.button("Share: This replay").click()
        link = player.dialog.get_by_role("textbox", name="This replay", exact=True).input_value()
        assert player.page.evaluate("shared") == {"url": link}


@pytest.mark.parametrize(
    "lack",
    [
        "",
        "delete Document.prototype.adoptedStyleSheets",
        "delete Element.prototype.ariaLabel",
        "CSS.supports = () => false",
    ],
    ids=["new", "old Safari", "old Firefox", "old Chrome"],
)
def test_only_an_old_browser_is_told_so_even_if_the_shell_never_runs(visit, lack):
    def prepare(context):
        context.add_init_script(lack)
        context.route("**/*.js", lambda route: route.abort())

    notice = visit(before=prepare, wait=False).page.get_by_text("too old for Minesweeper")
    expect(notice).to_contain_text("Safari or iOS 16.4")
    expect(notice).to_be_visible(visible=bool(lack))


def test_a_room_tells_an_old_browser_too(visit, tmp_path):
    with hosting(tmp_path / "rooms.db") as url:
        player = visit(address=url + "rooms/", before=with_script("CSS.supports = () => false"))
        expect(player.page.get_by_text("too old for Minesweeper")).to_be_in_viewport()
