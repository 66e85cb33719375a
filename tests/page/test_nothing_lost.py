"""Tabs, kills, crashes, and storage or a runtime that fails."""

import json
import os
import signal

import pytest
from playwright.sync_api import expect

from minesweeper.analysis.results import Result
from minesweeper.app.storage import backup_file, results
from tests.page.player import Player

NO_LOCKS = "delete Navigator.prototype.locks"


def another_tab(player):
    other = Player(player.page.context.new_page())
    other.page.goto(player.page.url)
    return other.ready()


def in_worker(script):
    """Run a script in the engine's worker before anything else."""

    def patch(route):
        response = route.fetch()
        route.fulfill(response=response, body=script + response.text())

    return lambda context: context.route("**/worker.js", patch)


def lose(player):
    while player.state["status"] != "lost":
        cell = "".join(player.rows).index("H")
        player.click(cell % 9, cell // 9)
        player.settle()


@pytest.mark.parametrize("script", [";", NO_LOCKS], ids=["locks", "plain-http"])
def test_two_tabs_keep_their_own_games_and_both_results(visit, script):
    first = visit(before=lambda context: context.add_init_script(script))
    first.click(0, 0)
    first.expect_status("playing")
    second = another_tab(first)
    assert second.state["status"] == "ready"
    second.click(8, 8)
    second.expect_status("playing")
    for player in second, first:
        rows = player.rows
        assert player.reload().rows == rows
    rows = second.rows
    second.page.close()
    third = another_tab(first)
    assert third.rows == rows
    for player in first, third:
        player.button("Continue").click()
        player.expect_status("playing")
        lose(player)
    assert first.records("Beginner")[1] == third.records("Beginner")[1] == "2"


def test_settings_reach_a_second_tab_at_once(visit):
    first = visit()
    second = another_tab(first)
    first.choose("Theme", "contrast")
    first.choose("No-guess boards", True)
    expect(second.element.locator(".window")).to_have_attribute("data-theme", "contrast")
    expect(second.note).to_contain_text("No-guess board")


def test_a_typed_size_outlasts_ticking_no_guess(visit):
    player = visit()
    dialog = player.open_panel("Game")
    dialog.get_by_text("Custom board").click()
    dialog.get_by_label("Width").fill("17")
    dialog.get_by_label("No-guess").check()
    expect(player.note).to_contain_text("No-guess board")
    expect(dialog.get_by_label("Width")).to_have_value("17")
    expect(dialog.get_by_label("Width")).to_be_visible()


def test_killing_the_browser_loses_no_finished_game_and_gives_no_time_back(start):
    def kill(context):
        session = context.browser.new_browser_cdp_session()
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        with context.expect_event("close"):
            os.kill(next(p["id"] for p in processes if p["type"] == "browser"), signal.SIGKILL)

    context, player = start()
    player.click(4, 4)
    player.until("state.elapsedMs > 1300")
    before = player.state
    player.settle()
    kill(context)
    context, player = start()
    assert player.rows == before["rows"]
    assert player.state["elapsedMs"] >= before["elapsedMs"]
    player.button("Continue").click()
    player.win()
    kill(context)
    context, player = start()
    assert player.records("Beginner")[1:3] == ["1", "1"]
    context.close()


@pytest.mark.parametrize(
    ("storage", "crash"),
    [(";", "close()"), ("delete WorkerGlobalScope.prototype.indexedDB;", "reportError('crash')")],
    ids=["killed", "thrown-with-storage-blocked"],
)
def test_a_crashed_worker_is_recovered_from_the_record(visit, storage, crash):
    player = visit(before=in_worker(storage)).fresh()
    player.click(1, 0)
    player.flag(0, 0)
    player.expect_cell(0, 0, "F")
    before = player.state
    player.page.workers[0].evaluate(f"setTimeout(() => {crash})")
    player.expect_status("paused")
    assert player.rows == before["rows"]
    assert player.state["elapsedMs"] >= before["elapsedMs"]
    player.button("Continue").click()
    player.expect_status("playing")
    player.click(2, 0)
    player.expect_status("lost")


def test_with_storage_blocked_play_goes_on_and_the_player_is_told(visit):
    def block(context):
        refuse = "{ get() { throw new DOMException('', 'SecurityError'); } }"
        for name in "localStorage", "sessionStorage":
            context.add_init_script(f"Object.defineProperty(window, '{name}', {refuse})")
        in_worker(f"Object.defineProperty(self, 'indexedDB', {refuse});")(context)

    player = visit(before=block)
    expect(player.alert).to_contain_text("storage is blocked")
    lose(player)
    assert player.records("Beginner")[1] == "1"


def test_with_storage_full_play_goes_on_and_the_player_is_told(visit, url):
    player = visit(wait=False, address=url + "NOTICES.txt")
    session = player.page.context.new_cdp_session(player.page)
    session.send("Storage.overrideQuotaForOrigin", {"origin": url.rstrip("/"), "quotaSize": 1})
    player.page.goto(url)
    lose(player.ready())
    expect(player.alert).to_contain_text("storage is full")
    assert player.records("Beginner")[1] == "1"


def test_newer_or_damaged_data_is_set_aside(visit):
    player = visit()
    player.click(4, 4)
    player.button("Pause").click()
    player.settle()
    player.store({min(player.stored("seat/")): '{"format":99}'})
    player.page.evaluate(
        """addEventListener("pagehide", () => {
            for (const key of Object.keys(localStorage)) localStorage[key] = "{broken";
            localStorage["minesweeper:settings"] = '{"cellSize": "huge"}';
        })"""
    )
    expect(player.reload().alert).to_contain_text("newer version")
    lose(player)
    assert "99" in "".join(player.stored("aside/").values())


@pytest.mark.parametrize(
    ("before", "why"),
    [
        (lambda c: c.route("**/*.wasm", lambda route: route.fulfill(status=404)), "HTTP 404"),
        (lambda c: c.route("**/*.wasm", lambda route: route.fulfill(body="junk")), "WebAssembly"),
        (lambda c: c.route("**/library.zip.wasm", lambda route: route.abort()), "no connection"),
        (lambda c: c.route("**/worker.js", lambda route: route.abort()), "worker script"),
        (in_worker("delete self.WebAssembly;"), "WebAssembly is switched off"),
    ],
)
def test_a_runtime_that_fails_to_load_says_why(visit, before, why):
    player = visit(before=before, wait=False)
    expect(player.alert).to_contain_text(why)
    expect(player.alert).to_contain_text("could not start")
    player.started().click(4, 4)
    player.expect_status("playing")


DROP_CONNECTION = """
const open = IDBFactory.prototype.open;
IDBFactory.prototype.open = function (name) {
    if (self.refusing) throw new DOMException("", "UnknownError");
    const request = open.call(this, name);
    request.addEventListener("success", () => (self.connection = request.result));
    return request;
};"""


@pytest.mark.parametrize("refusing", ["false", "true"], ids=["reconnects", "cannot-reconnect"])
def test_a_dropped_connection_to_storage_loses_no_game(visit, refusing):
    player = visit(before=in_worker(DROP_CONNECTION))
    player.click(4, 4)
    layout = player.peek()
    player.page.workers[0].evaluate(f"connection.close(); self.refusing = {refusing}")
    for cell in player.safe_cells(layout):
        player.click(*cell)
    expect(player.note).to_contain_text("You won")
    player.button("New game").click()
    player.click(4, 4)
    player.settle()
    rows = player.rows
    assert player.alert.is_visible() == (refusing == "true")
    for _ in range(2):
        assert (player.reload().state["status"], player.rows) == ("paused", rows)
        assert player.records("Beginner")[1:3] == ["1", "1"]
    assert len(player.stored("replay/")) == 1
    assert "pending" not in player.page.evaluate("Object.keys(localStorage).join()")


def test_export_and_import_through_real_files(visit, tmp_path):
    home = visit()
    home.win()
    home.open_panel("Settings")
    with home.page.expect_download() as download:
        home.dialog.get_by_role("button", name="Export backup").click()
    (tmp_path / "bad.json").write_text("{")
    away = visit(seed=2)
    away.open_panel("Settings")
    good = download.value.path()
    for path, news in (
        (good, "1 new result"),
        (tmp_path / "bad.json", "Nothing"),
        (good, "nothing new"),
    ):
        with away.page.expect_file_chooser() as chooser:
            away.button("Import backup").click()
        chooser.value.set_files(path)
        expect(away.dialog).to_contain_text(news)
    away.close_panel()
    assert away.records("Beginner")[1:3] == ["1", "1"]


def test_an_import_takes_a_counted_game_off_another_tabs_board(visit, tmp_path):
    holder = visit()
    holder.click(4, 4)
    holder.expect_status("playing")
    holder.settle()
    record = json.loads(next(iter(holder.stored("seat/").values())))
    result = Result(record["info"]["id"], "beginner opening", "beginner", "won", 5000, 1)
    writer = backup_file.Writer()
    writer.add(results.keys(result)[0], result.to_json())
    (tmp_path / "won.json").write_text(writer.take(last=True))
    other = Player(holder.page.context.new_page())
    other.page.goto(holder.page.url)
    other.ready().open_panel("Settings")
    with other.page.expect_file_chooser() as chooser:
        other.button("Import backup").click()
    chooser.value.set_files(tmp_path / "won.json")
    holder.expect_status("ready")
    expect(holder.element.locator(".alert")).to_contain_text("ended elsewhere")


def test_the_policy_stops_inline_script(browser, url):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url)
        page.evaluate(
            """const script = document.createElement("script");
            script.text = "ran = 1";
            document.body.append(script);"""
        )
        assert page.evaluate("'ran' in window") is False
