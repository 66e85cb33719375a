"""Draws the picture for shared links from the built site: `python -m scripts.draw_preview`."""

import base64
import io

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from minesweeper.web import SITE, preview
from minesweeper.web.server import site_app
from tests import chromium
from tests.serving import serve

LAYOUT = "......*../......*../.*....*../........./.......*./......*../..**.*.../*......../........."
OPENED = (3, 0), (0, 4)
FLAGGED = (6, 0), (6, 1), (6, 2), (1, 2), (2, 6), (3, 6)
CARD = """
<body style="margin: 0; height: 630px; display: flex; align-items: center;
  justify-content: space-evenly; background: teal; color: white;
  font: 36px/1.35 Liberation Sans, Arial, sans-serif">
<div><h1 style="margin: 0 0 16px; font-size: 88px">Minesweeper</h1>
The classic, in your browser.<br>Hints, puzzles, replays and races.</div>
<img src="data:image/png;base64,{game}" style="height: 540px; box-shadow: 12px 12px #0004">
"""


def game_picture(browser: Browser, url: str) -> bytes:
    page = browser.new_page(device_scale_factor=2, service_workers="block")
    page.goto(url)
    game = page.locator("mine-sweeper")
    game.evaluate("(game, layout) => game.setAttribute('layout', layout)", LAYOUT)
    page.wait_for_selector("[data-engine=starter]", state="detached")
    page.wait_for_function("() => document.querySelector('mine-sweeper').state?.rows.length")
    cells = game.get_by_role("gridcell")
    for x, y in OPENED:
        cells.nth(9 * y + x).click(force=True)
    for x, y in FLAGGED:
        cells.nth(9 * y + x).click(force=True, button="right")
    page.mouse.move(0, 0)
    page.wait_for_timeout(7000)  # So that the clock has something to show.
    return game.locator(".frame").screenshot()


def main() -> None:
    with serve(site_app(SITE)) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium.find_for_tests(playwright))
        game = base64.b64encode(game_picture(browser, url)).decode()
        page = browser.new_page(viewport={"width": 1200, "height": 630})
        page.set_content(CARD.format(game=game))
        card = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    card.save(SITE.parent / "root" / preview.IMAGE, optimize=True)


if __name__ == "__main__":
    main()
