"""The page's speed, size and memory: `python -m benchmarks.page [PART...]`."""

import json
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles
from string import Template

from benchmarks.browsing import Bench, Tab, bench
from benchmarks.report import Report
from benchmarks.start_up import (
    add_plain_game,
    first_visit,
    languages,
    later_visit,
    sizes,
    while_loading,
)
from minesweeper import Game
from minesweeper.core.layout import Layout
from minesweeper.core.rng import Rng
from minesweeper.core.rules import Rules
from minesweeper.web import SITE

HERE = Path(__file__).parent
FRAME_MS = 1000 / 60


def add_baselines(site: Path) -> None:
    plain = Template((HERE / "baselines" / "plain.html").read_text())
    page = plain.substitute(width=255, cells="<div></div>" * 255 * 255)
    (site / "plain-255.html").write_text(page)
    add_plain_game(site)


def load_board(page: Tab, layout: Layout) -> list[tuple[int, int]]:
    """Show a board, and return the clicks that clear it."""
    text = "/".join(layout.rows)
    page.evaluate(f"probes.setLayout({text!r})")
    game, clicks = Game.from_layout(text), []
    for y, row in enumerate(layout.rows):
        for x, held in enumerate(row):
            if held == "." and game.status != "won" and game.position.rows[y][x] == "H":
                game.open(x, y)
                clicks.append((x, y))
    return clicks


def latency(site: Bench, report: Report) -> None:
    with site.visitor() as page:
        site.open_game(page)
        page.evaluate("window.times = probes.latencies()")
        for seed in range(5):
            clicks = load_board(page, Layout.deal(Rules.parse("expert"), 0, Rng(seed)))
            box = page.evaluate("probes.field()")
            size = box["width"] / 30
            for x, y in clicks:
                page.click(box["x"] + (x + 0.5) * size, box["y"] + (y + 0.5) * size)
        times = page.evaluate("times")
        name = f"Expert, input to changed cells, p99 of {len(times):,} / one frame"
        report.ratio(name, quantiles(times, n=100)[98], FRAME_MS, "ms", 1)
        report.ratio("The same, median", median(times), FRAME_MS, "ms", None)


def long_game(site: Bench, report: Report) -> None:
    with site.visitor() as page:
        site.open_game(page)
        clicks = load_board(page, Layout.deal(Rules(100, 100, 2000), 0, Rng(0)))
        times = page.evaluate(f"probes.movesWithSaving({json.dumps(clicks[:3010])})")
        late, early = median(times[2990:3010]), median(times[:20])
        report.ratio("100x100 with saving, around move 3,000 / move 10", late, early, "ms", 2)


def big_board(site: Bench, report: Report) -> None:
    def cascade(page: Tab) -> float:
        time.sleep(1)
        page.evaluate("void (window.took = probes.cascade())")
        page.click(640, 400)
        return float(page.evaluate("took"))

    ours, plain = [], []
    for _ in range(5):
        with site.visitor() as page:
            site.open_game(page)
            load_board(page, Layout.of(255, 255, [0]))
            ours.append(cascade(page))
            our_frames = page.evaluate("probes.pan()")
        with site.visitor() as page:
            page.goto(site.url + "plain-255.html")
            page.evaluate("probes.parsed")
            page.evaluate((HERE / "baselines" / "cascade.js").read_text())
            plain.append(cascade(page))
    report.ratio(
        "255x255 cascade on screen / plain JavaScript", median(ours), median(plain), "ms", 1
    )
    slow = quantiles(our_frames, n=100)[94]
    report.ratio("255x255 panning, p95 frame / one frame", slow, FRAME_MS, "ms", 1.05)


def memory(site: Bench, report: Report) -> None:
    with site.visitor() as page:
        site.open_game(page)
        page.evaluate("probes.chooseExpert()")
        used = []
        for games in 100, 500:
            page.evaluate(f"probes.playGames({games})")
            used.append(site.memory_mb(page))
        report.ratio("Memory of the tab after / before 500 games", used[1], used[0], "MB", 1.1)


PARTS: dict[str, Callable[[Bench, Report], None]] = {
    part.__name__: part
    for part in (
        *(first_visit, later_visit, languages, while_loading, sizes),
        *(latency, long_game, big_board, memory),
    )
}


def main() -> None:
    report = Report("The page in Chromium")
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(SITE, folder, dirs_exist_ok=True)
        add_baselines(Path(folder))
        with bench(Path(folder)) as site:
            for name in sys.argv[1:] or PARTS:
                PARTS[name](site, report)
    report.show()


if __name__ == "__main__":
    main()
