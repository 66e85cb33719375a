"""Press, drag and release, with a real mouse."""

import pytest
from playwright.sync_api import expect

COVERED = ["HHHHH"] * 5


@pytest.fixture
def player(regular):
    return regular.fresh()


@pytest.fixture
def mouse(player):
    return player.page.mouse


@pytest.fixture
def flagged(player):
    """The 1 at (3, 0) is open and has its flag."""
    player.click(3, 0)
    player.flag(2, 0)
    player.expect_cell(2, 0, "F")
    return player


def face(player):
    looks = "smile", "gasp", "dead", "shades"
    return [look for look in looks if player.element.locator(f".{look}").is_visible()]


def test_a_press_sinks_and_follows_and_only_the_release_opens(player, mouse):
    raised = player.picture(1, 0)
    player.hover(1, 0)
    mouse.down()
    sunken = player.picture(1, 0)
    assert sunken != raised
    assert face(player) == ["gasp"]
    player.hover(3, 0)
    assert (player.picture(1, 0), player.picture(3, 0), player.rows) == (raised, sunken, COVERED)
    mouse.up()
    player.expect_cell(3, 0, "1")
    assert (player.rows[0], face(player)) == ("HHH1H", ["smile"])


def test_a_release_off_the_board_does_nothing(player, mouse):
    player.hover(0, 0)
    mouse.down()
    mouse.move(5, 5)
    mouse.up()
    player.settle()
    assert (player.rows, player.picture(0, 0)) == (COVERED, player.picture(1, 1))


def test_a_flag_drops_on_the_press_protects_its_cell_and_starts_no_clock(player, mouse):
    player.hover(0, 0)
    mouse.down(button="right")
    player.expect_cell(0, 0, "F")
    assert face(player) == ["smile"]
    mouse.up(button="right")
    player.click(0, 0)
    player.settle()
    assert (player.state["status"], player.state["minesLeft"]) == ("ready", 5)
    player.page.keyboard.down("Control")
    player.click(0, 0)
    player.page.keyboard.up("Control")
    player.settle()
    assert player.rows == COVERED


@pytest.mark.parametrize(
    "steps",
    [
        "+left +right -left -right",
        "+left +right -right -left",
        "+right +left -left -right",
        "+middle -middle",
        "+Shift +left -left -Shift",
        "double",
    ],
)
def test_each_way_to_chord(flagged, mouse, steps):
    flagged.hover(3, 0)
    for step in steps.split():
        if step == "double":
            flagged.click(3, 0, click_count=2)
        elif "Shift" in step:
            (flagged.page.keyboard.down if step[0] == "+" else flagged.page.keyboard.up)("Shift")
        else:
            (mouse.down if step[0] == "+" else mouse.up)(button=step[1:])
    flagged.settle()
    assert flagged.rows[:3] == ["HHF10", "HH121", "HHHHH"]


def test_both_buttons_sink_the_block_and_the_spent_left_button_opens_nothing(player, mouse):
    raised = player.picture(0, 0)
    player.hover(1, 1)
    mouse.down()
    mouse.down(button="right")
    assert [player.picture(n, n) == raised for n in range(4)] == [False, False, False, True]
    mouse.up(button="right")
    player.hover(0, 0)
    mouse.up()
    player.settle()
    assert (player.rows, player.picture(0, 0)) == (COVERED, raised)


def test_the_one_and_a_half_click(player, mouse):
    player.click(3, 0)
    player.hover(2, 0)
    mouse.down(button="right")
    player.hover(3, 0)
    mouse.down()
    mouse.up()
    mouse.up(button="right")
    player.expect_cell(4, 0, "0")


def test_a_single_click_chords_only_as_a_setting_and_a_double_click_only_opens(player):
    for setting in True, False:
        player.choose("Chord with a single click", setting)
        player.fresh().flag(2, 0)
        player.click(3, 0, click_count=2, delay=60)
        player.settle()
        assert player.rows[0] == "HHF1H"
        player.click(3, 0)
        player.settle()
        assert player.rows[0] == ("HHF10" if setting else "HHF1H")


def test_chording_beside_a_wrong_flag_loses(player):
    player.click(3, 0)
    player.flag(3, 1)
    player.click(3, 0, button="middle")
    player.expect_status("lost")
    assert (player.rows[:3], face(player)) == (["*HX10", "HH1W1", "*HHH*"], ["dead"])
    expect(player.note).to_contain_text("Wrong flag.")


def test_losing_the_focus_lets_go(player, mouse):
    player.hover(0, 0)
    mouse.down()
    player.page.evaluate("dispatchEvent(new Event('blur'))")
    mouse.up()
    player.settle()
    assert player.rows == COVERED


def test_a_win_wears_sunglasses_and_f2_and_the_face_start_again(player):
    for restart in lambda: player.page.keyboard.press("F2"), player.button("New game").click:
        player.win()
        assert (face(player), player.state["minesLeft"]) == (["smile", "shades"], 0)
        restart()
        player.expect_status("ready")


def test_a_double_click_on_continue_and_f2_in_a_dialog_leave_the_game_alone(flagged, mouse):
    rows = flagged.rows
    flagged.element.evaluate("game => game.shadowRoot.activeElement.blur()")
    flagged.page.keyboard.press("p")
    flagged.button("Continue").hover()
    for count in 1, 2:
        mouse.down(click_count=count)
        mouse.up(click_count=count)
        flagged.expect_status("playing")
    flagged.open_panel("Help")
    flagged.page.keyboard.press("F2")
    flagged.close_panel()
    flagged.settle()
    assert (flagged.rows, flagged.state["status"]) == (rows, "playing")
