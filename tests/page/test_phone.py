"""Fingers on a 390x844 screen."""

import math

import pytest
from playwright.sync_api import expect

from tests.page.player import PHONE, SIDEWAYS
from tests.page.test_starter import Download

DEVICE = PHONE


@pytest.fixture
def player(regular):
    return regular.fresh()


def cell_size(player):
    return abs(sum(player.point(1, 0)) - sum(player.point(0, 0)))


def in_sight(player, x, y):
    box, (left, top) = player.element.locator(".view").bounding_box(), player.point(x, y)
    return 0 < left - box["x"] < box["width"] and 0 < top - box["y"] < box["height"]


def off_centre(player, x, y):
    """How far a cell is from the middle of the view, in pixels."""
    box = player.element.locator(".view").bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    return math.dist(player.point(x, y), middle)


def rest(player):
    """Let the page answer a change of size, and take taps again after scrolling."""
    player.page.evaluate(
        """async () => {
            for (const _ of "12") await new Promise(requestAnimationFrame);
            await new Promise((resolve) => setTimeout(resolve, 150));
        }"""
    )


def pinch(player, factor):
    x, y = player.point(15, 8)
    drag(player, [(x - 50, y), (x + 50, y)], [(x - 50 * factor, y), (x + 50 * factor, y)])


def drag(player, starts, ends):
    player.touch("touchStart", *starts)
    for step in range(1, 9):
        share = step / 8
        pairs = zip(starts, ends, strict=True)
        player.touch(
            "touchMove", *((x + (u - x) * share, y + (v - y) * share) for (x, y), (u, v) in pairs)
        )
    player.touch("touchEnd")


@pytest.mark.parametrize("android", [True, False])
def test_a_hold_flags_exactly_once_with_feedback(player, android):
    player.page.evaluate("window.buzzes = 0; navigator.vibrate = () => buzzes++; 0")
    player.touch("touchStart", player.point(0, 0))
    player.expect_cell(0, 0, "F")
    if android:
        player.element.get_by_role("gridcell").first.dispatch_event("contextmenu")
    player.page.wait_for_timeout(600)
    player.touch("touchEnd")
    player.settle()
    assert (player.rows[0], player.state["status"]) == ("FHHHH", "ready")
    assert player.page.evaluate("[buzzes, getSelection().toString()]") == [1, ""]


def test_a_doubtful_press_flags_and_the_hold_time_is_a_setting(player):
    player.press(0, 0, 0.33, wait=False)
    player.expect_cell(0, 0, "F")
    player.choose("Hold to flag", "1000")
    player.press(1, 0, 0.33, wait=False)
    player.expect_cell(1, 0, "2")
    player.choose("Hold to flag", "450")


def test_a_slid_finger_or_two_fingers_open_nothing(player):
    drag(player, [player.point(0, 0)], [player.point(2, 0)])
    player.touch("touchStart", player.point(0, 0), player.point(2, 0))
    player.touch("touchEnd")
    player.settle()
    assert player.rows == ["HHHHH"] * 5


@pytest.mark.parametrize("device", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_expert_fits_and_pinches_and_pans_with_the_controls_in_reach(visit, device):
    player = visit(device).set("level", "expert")
    width, height = device["viewport"].values()

    def in_reach():
        for part in ".mines", ".clock", ".face", ".flag", ".view":
            expect(player.element.locator(part)).to_be_in_viewport(ratio=0.99)

    in_reach()
    fitted = cell_size(player)
    assert fitted >= 22
    assert all(
        0 < at < most for at, most in zip(player.point(29, 15), (width, height), strict=True)
    )

    x, y = player.point(15, 8)
    drag(player, [(x - 40, y), (x + 40, y)], [(x - 80, y), (x + 80, y)])
    assert cell_size(player) == pytest.approx(2 * fitted, abs=1)
    assert player.point(15, 8) == pytest.approx([x, y], abs=3)
    drag(player, [(x, y)], [(x - 70, y - 70)])
    assert player.point(15, 8)[1] < y - 30
    in_reach()
    player.settle()
    assert player.state["status"] == "ready"


def test_a_turned_board_is_won_by_touch_alone(visit):
    player = visit(PHONE).set("level", "24x9x12")
    assert player.point(23, 0)[1] > player.point(0, 8)[1]
    player.win(player.tap)
    expect(player.note).to_contain_text("You won")
    expect(player.note).to_be_in_viewport(ratio=1)


def test_on_a_small_phone_the_whole_board_stays_in_sight_after_a_pinch_and_a_loss(visit):
    player = visit(PHONE | {"viewport": {"width": 360, "height": 640}}).set("level", "expert")
    pinch(player, 2)
    pinch(player, 0.4)
    rest(player)
    player.tap(26, 8)
    mine = player.peek().cells.rindex("*")
    player.tap(mine % 30, mine // 30)
    expect(player.button("Go back")).to_be_in_viewport(ratio=1)
    expect(player.element.locator(".field")).to_be_in_viewport(ratio=0.99)


def test_a_zoomed_board_keeps_the_exploded_mine_in_sight_above_the_result(visit):
    player = visit(PHONE).set("layout", "/".join(["." * 16] * 29 + ["*." * 8]))
    player.button("Zoom").tap()
    player.element.locator(".view").evaluate("view => view.scrollTo(0, 1e4)")
    rest(player)
    player.tap(2, 29)
    expect(player.note).to_contain_text("Efficiency")
    expect(player.note).not_to_contain_text("Looking at why")
    rest(player)
    assert cell_size(player) == pytest.approx(40, abs=0.1)
    assert in_sight(player, 2, 29)


@pytest.mark.parametrize("seconds", [0.3, 0.7])
def test_a_slow_press_on_a_satisfied_number_chords(player, seconds):
    player.tap(3, 0)
    player.press(2, 0, 0.3, wait=False)
    player.expect_cell(2, 0, "F")
    player.press(3, 0, seconds)
    player.expect_cell(4, 0, "0")


def test_zoom_closes_in_on_the_last_move_and_keeps_the_place_when_the_phone_turns(visit):
    player = visit(PHONE)
    expect(player.button("Zoom")).to_be_hidden()
    fitted = cell_size(player.set("level", "expert"))
    player.tap(18, 7)
    player.expect_status("playing")
    rows = player.rows
    player.button("Zoom").tap()
    for device in PHONE, SIDEWAYS, PHONE:
        player.page.set_viewport_size(device["viewport"])
        rest(player)
        assert cell_size(player) == pytest.approx(40, abs=0.1)
        assert off_centre(player, 18, 7) < 3
    player.element.locator(".view").evaluate("view => view.scrollBy(40, -160)")
    rest(player)
    player.page.set_viewport_size(SIDEWAYS["viewport"])
    rest(player)
    assert off_centre(player, 14, 8) < 3
    player.page.set_viewport_size(PHONE["viewport"])
    rest(player)
    player.button("Zoom").tap()
    assert (cell_size(player), player.rows) == (pytest.approx(fitted), rows)


def test_zoom_and_flag_mode_work_before_python_and_outlast_its_arrival(visit):
    download = Download()
    player = visit(PHONE, before=download.hold, wait=False).started()
    player.level("expert")
    player.until("state.rows.length === 16")
    player.tap(18, 7)
    player.expect_status("playing")
    player.button("Zoom").tap()
    player.button("Flag").tap()
    assert cell_size(player) == pytest.approx(40, abs=0.1)
    before = player.point(0, 0), player.point(29, 15)
    rest(download.finish(player))
    assert (player.point(0, 0), player.point(29, 15)) == before
    expect(player.button("Flag")).to_have_attribute("aria-pressed", "true")
    expect(player.button("Flag")).to_be_focused()


def test_each_level_remembers_its_zoom_until_the_cell_size_is_set(visit):
    player = visit(PHONE)

    def size_of(level):
        player.open_panel("Game").get_by_role("button", name=level).last.click()
        expect(player.dialog).to_be_hidden()
        return round(cell_size(player))

    fitted = {level: size_of(level) for level in ("Intermediate", "Expert")}
    pinch(player, 2)
    pinched = round(cell_size(player))
    assert size_of("Intermediate") == fitted["Intermediate"]
    player.button("Zoom").tap()
    player.reload()
    assert [size_of("Expert"), size_of("Intermediate")] == [pinched, 40]
    assert pinched > 1.9 * fitted["Expert"]
    player.choose("Cell size", "32")
    assert size_of("Expert") == 32


@pytest.mark.parametrize("device", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_new_game_is_under_the_thumb_and_switches_flag_mode_off(visit, device):
    player = visit(device).set("layout", "/".join(["*." * 15] + ["." * 30] * 15))
    again, flag = player.button("New game").last, player.button("Flag")
    player.tap(1, 0)
    player.expect_status("playing")
    flag.tap()
    player.element.evaluate("game => game.focus()")
    player.page.keyboard.press("Enter")
    expect(player.button("Go back")).to_be_visible()
    expect(again).to_be_in_viewport(ratio=1)
    assert again.bounding_box()["y"] > 0.8 * device["viewport"]["height"]
    again.tap()
    expect(flag).to_have_attribute("aria-pressed", "false")
    assert player.state["status"] == "ready"


def test_flag_mode_outlasts_a_dialog_but_no_kind_of_new_game(player):
    flag = player.button("Flag")
    for start in player.button("New game").tap, player.fresh, lambda: player.level("beginner"):
        flag.tap()
        player.choose("Sounds", False)
        expect(flag).to_have_attribute("aria-pressed", "true")
        start()
        expect(flag).to_have_attribute("aria-pressed", "false")


@pytest.mark.parametrize("name", ["Hint", "Odds"])
def test_one_tap_on_help_costs_no_record(player, name):
    player.tap(1, 0)
    player.expect_status("playing")
    warning = player.element.locator(".warning")
    for _ in range(2):
        player.button(name).tap()
        expect(warning).to_contain_text("Tap again")
        player.button("Flag").tap()
        expect(warning).to_be_hidden()
    player.settle()
    expect(player.note).to_be_empty()
    player.button(name).tap()
    player.button(name).tap()
    expect(player.note).to_contain_text("no record")
