"""Fingers on a 390x844 screen."""

import pytest
from playwright.sync_api import expect

from tests.page.player import PHONE, SIDEWAYS

DEVICE = PHONE


@pytest.fixture
def player(regular):
    return regular.fresh()


def cell_size(player):
    return abs(sum(player.point(1, 0)) - sum(player.point(0, 0)))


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


def test_on_a_small_phone_the_whole_board_stays_in_sight_after_a_loss(visit):
    player = visit(PHONE | {"viewport": {"width": 375, "height": 667}}).set("level", "expert")
    player.tap(26, 8)
    mine = player.peek().cells.rindex("*")
    player.tap(mine % 30, mine // 30)
    expect(player.button("Go back")).to_be_in_viewport(ratio=1)
    expect(player.element.locator(".field")).to_be_in_viewport(ratio=0.99)
