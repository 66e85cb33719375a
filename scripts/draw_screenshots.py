"""Takes the README's pictures from the built site: `python -m scripts.draw_screenshots`."""

import io
from collections.abc import Callable, Mapping
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from minesweeper import Game, Position, probabilities
from minesweeper.web import SITE
from minesweeper.web.server import site_app
from tests import chromium
from tests.serving import serve

DOCS = Path(__file__).parents[1] / "docs"
PHONE = 360, 640
GAP = 24


def visit(browser: Browser, url: str, locale: str, size: tuple[int, int]) -> Page:
    page = browser.new_page(
        viewport={"width": size[0], "height": size[1]},
        locale=locale,
        has_touch=size == PHONE,
        is_mobile=size == PHONE,
        device_scale_factor=1.5 if size == PHONE else 1,
        service_workers="block",
    )
    page.add_init_script("crypto.getRandomValues = (words) => words.fill(3)")  # The same deals.
    page.goto(url)
    page.wait_for_selector("mine-sweeper .grid [role=gridcell]", state="attached")
    page.wait_for_selector("[data-engine=starter]", state="detached")
    return page


def press(page: Page, selector: str, times: int = 1) -> None:
    for _ in range(times):
        page.locator(selector).first.click()
        page.wait_for_timeout(600)  # Or the next press would be half of a double click.


def play(page: Page, level: str, moves: int) -> None:
    """Open and flag what is certain, from the top left."""
    rules = Game(level).rules
    game, cells = page.locator("mine-sweeper"), page.get_by_role("gridcell")
    cells.nth(rules.width * 4 + 4).click(force=True)
    for _ in range(moves):
        page.wait_for_timeout(150)
        rows = game.evaluate("game => game.state.rows")
        size = f"{rules.width}x{rules.height}x{rules.mines}"
        odds = [it for row in probabilities(Position.parse("\n".join([size, *rows]))) for it in row]
        cell = next(i for i, look in enumerate("".join(rows)) if look == "H" and odds[i] in (0, 1))
        cells.nth(cell).click(force=True, button="right" if odds[cell] else "left")
    page.mouse.move(0, 0)


def hint(page: Page, presses: int) -> None:
    press(page, "[data-send='hints.next']")
    page.wait_for_timeout(5000)  # The solver's worker starts.
    press(page, "[data-send='hints.next']", presses - 1)


def expert_hint(page: Page) -> None:
    press(page, "[data-send='levels.show']")
    press(page, "dialog [name=expert]")
    play(page, "expert", 70)
    hint(page, 3)


def beginner_odds(page: Page) -> None:
    play(page, "beginner", 3)
    press(page, "[data-send='hints.odds']")
    page.wait_for_timeout(5000)


def lesson(page: Page) -> None:
    press(page, "[data-send='learn.show']")
    press(page, "dialog .choice:has-text('1-2-1')")


def daily_boards(page: Page) -> None:
    press(page, "[data-send='compete.show']")


def phones(browser: Browser, url: str, scenes: Mapping[str, Callable[[Page], None]]) -> Image.Image:
    pictures = []
    for locale, scene in scenes.items():
        page = visit(browser, url, locale, PHONE)
        scene(page)
        pictures.append(Image.open(io.BytesIO(page.screenshot())))
        page.close()
    width, height = pictures[0].size
    row = Image.new("RGBA", ((width + GAP) * len(pictures) - GAP, height))
    for place, picture in enumerate(pictures):
        row.paste(picture, ((width + GAP) * place, 0))
    return row


def main() -> None:
    with serve(site_app(SITE)) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium.find_for_tests(playwright))
        page = visit(browser, url, "en", (1000, 720))
        expert_hint(page)
        page.screenshot(path=DOCS / "screenshot.png")
        scenes = {"es": beginner_odds, "zh-CN": lesson, "de": daily_boards}
        phones(browser, url, scenes).save(DOCS / "phones.png", optimize=True)


if __name__ == "__main__":
    main()
