"""The npm package, installed in an empty project and loaded from another origin."""

import json
import re
import shutil
import subprocess
import tomllib
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect
from starlette.middleware.cors import CORSMiddleware
from starlette.staticfiles import StaticFiles

from minesweeper import Game
from minesweeper.ui import links
from tests.page.player import DESKTOP, SMALL, Player
from tests.serving import serve

ROOT = Path(__file__).parents[2]
TOOLS = ROOT / "node_modules" / ".bin"
USE = """import "minesweeper-web";
import type { MineSweeperState } from "minesweeper-web";

const game = document.createElement("mine-sweeper");
game.addEventListener("gameover", ({ detail }) => console.log(detail.elapsedMs.toFixed()));
document.addEventListener("gameover", ({ detail }) => console.log(detail.minesLeft));
document.body.append(game);
export const state: MineSweeperState = game.state;
// @ts-expect-error
game.state.mines;
"""


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    run("npm", "pack", "--pack-destination", folder, cwd=ROOT)
    (folder / "package.json").write_text('{"type": "module"}')
    (folder / "use.ts").write_text(USE)
    (tarball,) = folder.glob("*.tgz")
    run("npm", "install", "--offline", "--no-audit", "--cache", "cache", tarball, cwd=folder)
    return folder


@contextmanager
def opened(browser, folder, fragment=""):
    """The folder's `index.html`, on an origin of its own."""
    faults = []
    site = StaticFiles(directory=folder, html=True)
    with serve(site) as address, browser.new_context(**DESKTOP) as context:
        context.on("weberror", lambda event: faults.append(event.error))
        context.on("console", lambda m: "Security Policy" in m.text and faults.append(m.text))
        page = context.new_page()
        page.goto(address + fragment)
        yield page
    assert not faults


def ask_for_hint(player):
    player.button("Hint").click()
    expect(player.note).to_contain_text(re.compile("safe|mine|guess"), timeout=60_000)


def check_the_contents(project):
    installed = project / "node_modules" / "minesweeper-web"
    about = json.loads((installed / "package.json").read_text())
    wheel = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert about["version"] == wheel["version"]
    assert not about.keys() & {"dependencies", "peerDependencies", "optionalDependencies"}
    assert not about["scripts"].keys() & {"preinstall", "install", "postinstall", "prepare"}
    names = {path.name for path in installed.iterdir()}
    assert names == {"element", "package.json", "README.md", "LICENSE"}
    run(TOOLS / "tsc", "--noEmit", "--strict", "--module", "nodenext", "use.ts", cwd=project)


def check_a_bundle(browser, project):
    run(TOOLS / "esbuild", "use.ts", "--bundle", "--format=esm", "--outdir=out", cwd=project)
    files = project / "node_modules/minesweeper-web/element/mine-sweeper-files"
    shutil.copytree(files, project / "out" / files.name)
    (project / "out/index.html").write_text('<body><script type="module" src="use.js"></script>')
    link = links.link("", "board", Game.from_layout(SMALL).record)
    with opened(browser, project / "out", link) as page:
        expect(Player(page).note).to_contain_text("known board", timeout=60_000)
        page.wait_for_url(lambda address: "#" not in address)


def check_ten_boards_from_another_origin(browser, project, tmp_path):
    fetched = []
    files = CORSMiddleware(StaticFiles(directory=project / "node_modules"), allow_origins=["*"])

    async def cdn(scope, receive, send):
        fetched.extend([scope["path"].split("/")[-1]] if "path" in scope else [])
        await files(scope, receive, send)

    with serve(cdn) as origin:
        (policy,) = re.findall(
            r"default-src[^`]*blob:[^`]*", (ROOT / "docs/element.md").read_text()
        )
        policy = policy.replace("https://cdn.example.com", origin)
        (tmp_path / "index.html").write_text(
            f'<!doctype html><meta http-equiv="Content-Security-Policy" content="{policy}">'
            f'<script type="module" src="{origin}minesweeper-web/element/mine-sweeper.js"></script>'
            + "".join(f'<mine-sweeper id="b{n}" layout="{SMALL}"></mine-sweeper>' for n in range(9))
            + '<mine-sweeper position="5x3x2 / ##### / 11211 / 00000"></mine-sweeper>'
        )
        with opened(browser, tmp_path) as page:
            boards = [Player(page, number).started() for number in range(10)]
            first, second, third = boards[:3]
            for x, player in enumerate((first, second, third), 1):
                player.element.get_by_role("gridcell").nth(5 + x).click()
                player.expect_status("playing")
            rows = [player.rows for player in boards]
            assert fetched == ["mine-sweeper.js"]

            ask_for_hint(first)
            ask_for_hint(second)
            workers = page.workers
            assert len(workers) == 2
            assert page.locator("[data-engine=python]").count() == 2

            boards[9].element.get_by_role("gridcell").first.click()
            boards[9].expect_cell(0, 0, "1")
            rows[9] = boards[9].rows

            # A board that moves in the page comes back with its game, to the same Python.
            second.element.evaluate("game => game.parentNode.insertBefore(game, game.nextSibling)")
            second.button("Continue").click()
            ask_for_hint(second)
            assert page.workers == workers

            workers[0].evaluate("setTimeout(() => close())")
            first.expect_status("paused")
            second.expect_status("paused")
            assert third.state["status"] == "playing"
            assert [player.rows for player in boards] == rows
            first.element.evaluate("game => game.remove()")
            second = Player(page, 0)
            second.button("Continue").click()
            ask_for_hint(second)
            assert second.rows == rows[1]


# One test, since two that ran at once would both write the checkout's `element` folder.
def test_the_package_installs_and_plays(browser, project, tmp_path):
    check_the_contents(project)
    check_a_bundle(browser, project)
    check_ten_boards_from_another_origin(browser, project, tmp_path)
