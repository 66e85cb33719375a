"""A player of release 1.0 comes back to this one, at the same address and in the same profile."""

from dataclasses import dataclass, field
from pathlib import Path

import pytest
from playwright.sync_api import expect

from minesweeper.web import SITE
from minesweeper.web.server import site_app
from tests import first_release
from tests.page.player import DESKTOP, Player, seeded
from tests.page.test_offline import wait_until
from tests.page.test_starter import Download
from tests.serving import serve

SHELL = "document.querySelector('script[src]').src"
SNAPSHOTS = "caches.keys().then((names) => names.filter((name) => name.includes('snapshot')))"
INSTALLED = """navigator.serviceWorker.ready.then(
    ({ active, installing, waiting }) => active.state === "activated" && !installing && !waiting)"""
SETTINGS = {"Theme": "dark", "Question marks": True, "Hold to flag": "350"}


@dataclass
class Past:
    """What the player did on the old release, and saw there."""

    links: list = field(default_factory=list)  # Replay, board and ghost, all of the win.
    won: list = field(default_factory=list)  # The rows of each game.
    lost: list = field(default_factory=list)
    waiting: list = field(default_factory=list)
    board: dict = field(default_factory=dict)
    records: list = field(default_factory=list)
    daily: str = ""
    backup: Path = Path()
    storage: dict = field(default_factory=dict)  # As Playwright copies it.


def begin(player):
    player.expect_status("ready")
    player.click(4, 4)
    player.expect_status("playing")
    return player


def mines(player):
    rows = player.peek().rows
    return [(x, y) for y, row in enumerate(rows) for x, held in enumerate(row) if held == "*"]


def daily_result(player):
    player.open_panel("Compete")
    result = player.dialog.get_by_role("textbox").input_value()
    player.close_panel()
    return result.partition("http")[0]


def play_the_old_release(player, folder):
    past = Past(backup=folder / "backup.json")
    for label, value in SETTINGS.items():
        player.choose(label, value)
    player.win()
    past.won = player.rows
    player.button("Review").click()
    player.close_panel()
    player.button("Share").click()
    expect(player.dialog.get_by_role("textbox")).to_have_count(3)
    past.links = [box.input_value() for box in player.dialog.get_by_role("textbox").all()]
    player.close_panel()
    player.button("Close replay").click()
    expect(player.button("Close replay")).to_be_hidden()

    player.element.locator(".face").click()
    player.click(*mines(begin(player))[0])
    player.expect_status("lost")
    past.lost = player.rows

    player.open_panel("Compete").get_by_role("button", name="Beginner").click()
    expect(player.banner).to_contain_text("Your first attempt counts.")
    player.win()
    past.daily = daily_result(player)

    player.button("Beginner").click()
    past.waiting = begin(player).rows
    player.open_panel("Compete")
    player.button("Challenges").click()
    player.button("Win streak grade 1").click()
    expect(player.banner).to_contain_text("Win streak 1")
    player.win()
    player.element.locator(".face").click()
    flag = mines(begin(player))[0]
    player.flag(*flag)
    player.expect_cell(*flag, "F")
    player.until("state.elapsedMs > 1000")
    player.button("Pause").click()
    player.expect_status("paused")
    player.settle()
    past.board, past.records = player.state, player.records("Beginner")

    player.open_panel("Settings")
    with player.page.expect_download() as download:
        player.button("Export").click()
    download.value.save_as(past.backup)
    player.close_panel()
    (past.storage,) = player.page.context.storage_state(indexed_db=True)["origins"]
    return past


def check_what_was_kept(player, past):
    """Settings, records, the daily result, the challenge run and the replays."""
    dialog = player.open_panel("Settings")
    for label, value in SETTINGS.items():
        control = expect(dialog.get_by_label(label))
        control.to_be_checked() if value is True else control.to_have_value(value)
    player.close_panel()
    assert (player.records("Beginner"), daily_result(player)) == (past.records, past.daily)
    player.open_panel("Compete")
    player.button("Challenges").click()
    expect(dialog).to_contain_text("Continue Win streak 1")
    player.close_panel()
    for place, rows in (-1, past.won), (-2, past.lost):
        player.open_panel("Records")
        player.button("History").click()
        watch = dialog.get_by_role("button", name="Watch the game")
        expect(watch).to_have_count(4)
        watch.nth(place).click()
        watch_to_the_end(player, rows)
        expect(watch.nth(place)).to_be_focused()
        player.close_panel()
    expect(player.alert).to_be_hidden()
    assert player.stored("aside/") == {}


def watch_to_the_end(player, rows):
    slider = player.element.get_by_role("slider")
    slider.press("End")
    player.until(f"state.rows.join() === '{','.join(rows)}'")
    player.button("Close replay").click()
    expect(slider).to_be_hidden()


def finish_the_games(player, past):
    player.button("Continue").click()
    player.expect_status("playing")
    player.win()
    expect(player.banner).to_contain_text("2 of 3 wins")
    assert player.state["elapsedMs"] > past.board["elapsedMs"]
    continue_waiting(player, "Continue Beginner", past.waiting)
    player.win()


def continue_waiting(player, name, rows):
    player.open_panel("Game").get_by_role("button", name=name).click()
    expect(player.dialog).to_be_hidden()
    player.button("Continue").click()
    player.expect_status("playing")
    assert player.rows == rows


def open_the_links(player, past):
    replay, board, ghost = past.links
    player.page.goto(replay)
    watch_to_the_end(player, past.won)
    for link, place, words in (board, player.note, "known board"), (ghost, player.banner, "Ghost"):
        player.page.goto(link)
        expect(place).to_contain_text(words)
        player.win()
        assert player.rows == past.won


def wait_for_a_snapshot(page):
    wait_until(page, f"{SNAPSHOTS}.then((names) => names.length)")


def come_back(player):
    """Close the tab, and open another once the browser has let go of its seat."""
    url, page = player.page.url.partition("#")[0], player.page.context.new_page()
    player.page.close()
    page.goto(url + "mine-sweeper.js")
    wait_until(page, "navigator.locks.query().then(({ held }) => !held.length)")
    page.goto(url)
    return Player(page).ready()


def update(player, shell):
    """The next visit is still the old release's, from its cache, while the new one installs."""
    player = come_back(player)
    page = player.page
    assert shell not in page.evaluate(SHELL)
    page.evaluate("navigator.serviceWorker.ready.then((it) => it.update()).then(() => {})")
    wait_until(page, f"caches.match('{shell}/page.js').then(Boolean)")
    wait_until(page, INSTALLED)
    # The old page does this once its Python is up, which can be before or after the install.
    page.evaluate(f"void new Worker(new URL('snapshot-maker.js', {SHELL}), {{ type: 'module' }})")
    wait_for_a_snapshot(page)
    return player


@pytest.fixture(scope="module")
def updated(driver, launch_options, tmp_path_factory):
    """The player and their past, on the old page with the update installed and the host gone."""
    releases, faults = [site_app(first_release.site())], []
    folder = tmp_path_factory.mktemp("update")

    async def host(scope, receive, send):
        await releases[-1](scope, receive, send)

    options = launch_options | DESKTOP
    with driver.chromium.launch_persistent_context(folder / "profile", **options) as profile:
        profile.on("weberror", lambda event: faults.append(event.error))
        player = Player(profile.pages[0])
        player.page.add_init_script(seeded(1))
        with serve(host) as url:
            player.page.goto(url)
            past = play_the_old_release(player.ready(), folder)
            wait_for_a_snapshot(player.page)
            releases.append(site_app(SITE))
            player = update(player, next(SITE.glob("shell-*")).name)
        profile.new_cdp_session(player.page).send("Network.clearBrowserCache")
        yield player, past
    assert not faults


def test_after_the_update_everything_opens_whole_and_offline(updated):
    player, past = updated
    player = come_back(player)
    assert player.state == past.board
    assert next(SITE.glob("shell-*")).name in player.page.evaluate(SHELL)
    expect(player.element.locator(".window")).to_have_attribute("data-theme", "dark")
    check_what_was_kept(player, past)
    finish_the_games(player, past)
    open_the_links(player, past)
    wait_until(player.page, "caches.keys().then((names) => names.length === 1)")
    assert player.page.evaluate(SNAPSHOTS) == []


def test_the_old_backup_fills_a_fresh_profile(updated, visit):
    _, past = updated
    player = visit(seed=2)
    player.open_panel("Settings")
    with player.page.expect_file_chooser() as chooser:
        player.button("Import backup").click()
    chooser.value.set_files(past.backup)
    expect(player.dialog).to_contain_text("4 new results")
    player.close_panel()
    check_what_was_kept(player, past)
    # One of the two unfinished games has taken the empty board, and now waits with the other.
    player.level("expert")
    player.until("state.rows.length === 16")
    continue_waiting(player, "Continue Win streak 1", past.board["rows"])
    continue_waiting(player, "Continue Beginner", past.waiting)


def test_a_tap_before_python_is_up_does_not_lose_the_old_game(updated, visit, url):
    _, past = updated
    state, python = {"origins": [past.storage | {"origin": url.rstrip("/")}]}, Download()
    player = visit(storage_state=state, before=python.hold, wait=False).started()
    player.click(4, 4)
    player.until("state.status !== 'ready'")
    expect(python.finish(player).alert).to_contain_text("waits in the Game menu")
    continue_waiting(player, "Continue Win streak 1", past.board["rows"])
    assert player.state["elapsedMs"] >= past.board["elapsedMs"]
    player.win()
    expect(player.banner).to_contain_text("2 of 3 wins")
