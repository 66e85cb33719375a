"""Playing before Python has arrived, and the hand-over to it."""

import json

import pytest
from playwright.sync_api import expect

from minesweeper.app.storage import pending
from tests.page.axe import violations
from tests.page.player import DESKTOP, PHONE, SMALL, Player


class Download:
    """Holds back Python until it is let go."""

    def __init__(self):
        self.held, self.holding = [], True

    def hold(self, context):
        self.holding = True
        context.route("**/pyodide.asm.wasm", self._asked)

    def _asked(self, route):
        self.held.append(route) if self.holding else route.continue_()

    def finish(self, player):
        self.holding = False
        for route in self.held:
            route.continue_()
        self.held = []
        return player.ready()


@pytest.fixture
def download():
    return Download()


@pytest.fixture
def early(visit, download):
    return lambda device=DESKTOP, **options: visit(
        device, before=download.hold, wait=False, **options
    ).started()


def mines(player):
    """Of the starter's latest game."""
    for _ in range(200):
        rows = player.stored("pending/")
        games = [pending.load(text) for text in rows.values()]
        if layouts := [
            row.game.board.layout for row in games if row.game.under_way and not row.ended
        ]:
            return layouts[-1]
        player.page.wait_for_timeout(50)
    raise TimeoutError


def begin(player, act=None):
    (act or player.click)(4, 4)
    player.expect_status("playing")
    return mines(player)


def win(player, act=None):
    for cell in player.safe_cells(begin(player, act)):
        (act or player.click)(*cell)
    player.expect_status("won")


def lose(player):
    y, x = divmod(begin(player).cells.index("*"), 9)
    player.click(x, y)
    player.expect_status("lost")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "touch"])
def test_games_are_counted_once_though_the_tab_closed_before_python_came(early, download, device):
    player = early(device)
    win(player, player.tap if device is PHONE else None)
    expect(player.note).to_contain_text("You won in")
    ms = player.state["elapsedMs"]
    player.page.keyboard.press("F2")
    lose(player)
    player.page.keyboard.press("F2")
    begin(player)
    expect(player.open_panel("Game")).to_contain_text("gives up the game under way")
    player.button("Beginner 8\u00d78").click()
    expect(player.element.locator(".caption")).to_have_text("Beginner 8\u00d78")
    other = Player(player.page.context.new_page())
    address = player.page.url
    player.page.close()
    download.held = []
    other.page.goto(address)
    assert len(other.started().rows) == 8
    download.finish(other)
    for _ in range(2):
        assert other.records("Beginner") == [f"{ms / 1000:.3f} s", "3", "1", "0", "1"]
        assert (len(other.stored("replay/")), len(other.rows)) == (3, 8)
        other.reload()
    assert other.stored("pending/") == {}


def test_the_keyboard_a_screen_reader_and_the_events_work_from_the_starter_on(early):
    player = early().fresh()
    player.page.evaluate("addEventListener('gameover', (e) => (window.heard = e.detail.status))")
    player.element.evaluate("game => game.focus()")
    for key, said in ("f", "Flagged. 5 mines left."), ("ArrowRight Space", "2."):
        for press in key.split():
            player.page.keyboard.press(press)
        expect(player.speech).to_have_text(said)
    expect(player.element.locator(":focus")).to_have_accessible_name(
        "2, needs 1 mine, row 1, column 2"
    )
    assert violations(player.page) == []
    for press in "ArrowRight", "Enter":
        player.page.keyboard.press(press)
    assert player.page.evaluate("heard") == "lost"


def test_the_hand_over_cannot_be_noticed_even_in_mid_press(early, download):
    player = early().fresh(SMALL)
    player.click(1, 0)
    player.flag(0, 0)
    player.hover(3, 0)
    player.page.mouse.down()
    player.element.evaluate(
        """(game) => {
            const field = game.shadowRoot.querySelector(".field");
            const look = () => {
                const { elapsedMs, ...state } = game.state;
                const picture = field.querySelector("canvas").toDataURL();
                seen.add(JSON.stringify([state, picture, field.getBoundingClientRect()]));
            };
            const time = () => zeros.push(performance.now() - game.state.elapsedMs);
            [window.seen, window.zeros] = [new Set(), []];
            for (const note of [time, look]) game.addEventListener("change", note), note();
        }"""
    )
    download.finish(player)
    zeros = player.page.evaluate("zeros")
    assert player.page.evaluate("seen.size") == 1
    assert zeros[-1] - 50 < zeros[0] < zeros[-1] + 50
    player.page.mouse.up()
    player.expect_cell(3, 0, "1")
    player.win()


def test_no_move_is_lost_around_the_hand_over(early, download):
    player = early().set("level", "expert")
    player.element.evaluate(
        """(game) => {
            const root = game.shadowRoot;
            const press = (key) => root.activeElement.dispatchEvent(
                new KeyboardEvent("keydown", { key, bubbles: true, composed: true }));
            game.focus();
            window.flags = 0;
            const timer = setInterval(() => {
                window.done = root.querySelector("[data-engine=python]");
                if (done) clearInterval(timer);
                press("f");
                flags++;
            }, 15);
        }"""
    )
    download.finish(player).page.wait_for_function("() => done")
    player.settle()
    texts = list(player.stored("seat/").values())
    assert "".join(texts).count('"flag"') == player.page.evaluate("flags")


def test_a_saved_game_continues_at_once_under_the_saved_settings(visit, download):
    player = visit()
    player.choose("Question marks", True)
    player.choose("Theme", "dark")
    player.click(4, 4)
    layout = player.peek()
    player.button("Pause").click()
    player.expect_status("paused")
    before = player.state
    download.hold(player.page.context)
    y, x = divmod(layout.cells.index("*"), 9)
    for look in "F?":
        player.page.reload()
        assert player.started().rows == before["rows"]
        assert player.state["elapsedMs"] >= before["elapsedMs"]
        player.button("Continue").click()
        player.flag(x, y)
        before = player.state
        player.element.evaluate("game => game.focus()")
        expect(player.element.get_by_role("gridcell").nth(9 * y + x)).to_have_accessible_name(
            f"{'flag' if look == 'F' else 'question mark'}, row {y + 1}, column {x + 1}"
        )
    expect(player.element.locator(".window")).to_have_attribute("data-theme", "dark")
    for cell in player.safe_cells(layout):
        player.click(*cell)
    download.held = download.held[-1:]
    expect(download.finish(player).note).to_contain_text("New best time!")
    assert player.reload().records("Beginner")[1:3] == ["1", "1"]


def test_a_dialog_shows_progress_stops_the_clock_and_then_fills(early, download):
    player = early()
    begin(player)
    expect(player.open_panel("Records").get_by_role("progressbar")).to_be_visible()
    player.close_panel()
    player.expect_status("playing")
    dialog = player.open_panel("Help")
    stopped = player.state
    assert (stopped["status"], violations(player.page)) == ("paused", [])
    download.finish(player)
    expect(dialog).to_contain_text("How to play")
    assert player.state == stopped
    player.close_panel()
    player.expect_status("playing")


@pytest.mark.parametrize("cancelled", [False, True])
def test_a_hint_shows_progress_and_then_comes_unless_it_is_cancelled(early, download, cancelled):
    player = early().fresh(".*.*./...../.....")
    player.click(0, 2)
    player.page.keyboard.press("h")
    expect(player.element.get_by_role("progressbar")).to_be_visible()
    if cancelled:
        player.button("Cancel").click()
    download.finish(player).settle()
    expect(player.element.get_by_role("progressbar")).to_have_count(0)
    assert ("assist" in json.dumps(player.stored("seat/"))) != cancelled
    if not cancelled:
        expect(player.note).to_contain_text("There is a safe move.")


def test_odds_pressed_twice_while_loading_cost_no_record(early, download):
    player = early().fresh()
    player.click(1, 0)
    for _ in range(2):
        player.page.keyboard.press("o")
    download.finish(player).settle()
    assert "assist" not in json.dumps(player.stored("seat/"))


def test_a_daily_is_left_to_python_and_outlasts_an_impatient_player(visit, download):
    player = visit()
    player.open_panel("Compete").get_by_role("button", name="Intermediate").click()
    expect(player.note).to_contain_text("Start at the tick")
    player.page.keyboard.press("Space")
    player.settle()
    rows = player.rows
    download.hold(player.page.context)
    player.page.reload()
    expect(player.started().note).to_contain_text("needs the rest of the page")
    player.level("beginner")
    begin(player)
    download.finish(player).open_panel("Game").get_by_role("button", name="daily").click()
    player.until("state.rows.length === 16")
    assert player.rows == rows


def test_a_no_guess_deal_shows_progress_and_costs_no_time(early, download):
    player = early()
    player.open_panel("Game").get_by_role("button", name="Evil").click()
    expect(player.dialog).to_be_hidden()
    player.flag(0, 0)
    player.click(9, 9)
    expect(player.element.get_by_role("progressbar")).to_be_visible()
    player.page.evaluate(
        "addEventListener('change', ({target: {state}}) => state.status === 'playing' "
        "&& (window.first ??= [state.elapsedMs, performance.now() - released]));"
        "window.released = performance.now()"
    )
    download.finish(player).expect_cell(9, 9, "0")
    on_the_clock, since_release = player.page.evaluate("first")
    assert (player.rows[0][0], on_the_clock < since_release) == ("F", True)
    assert '"no-guess"' in "".join(player.stored("seat/").values())


def test_without_python_the_game_goes_on_and_asking_again_tries_again(visit):
    player = visit(before=lambda c: c.route("**/*.wasm", lambda r: r.abort()), wait=False).started()
    expect(player.alert).to_contain_text("Hints, no-guess boards, records and the menus")
    win(player)
    player.level("evil")
    player.click(9, 9)
    expect(player.note).to_contain_text("may need a guess")
    expect(player.open_panel("Records")).to_contain_text("could not start")
    player.page.context.unroute("**/*.wasm")
    player.button("Try again").click()
    expect(player.dialog).to_contain_text("Best time")
    player.close_panel()
    assert player.records("Beginner")[1:3] == ["1", "1"]
    expect(player.alert).to_be_hidden()
