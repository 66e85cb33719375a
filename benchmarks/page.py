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

from benchmarks.browsing import Bench, Tab, bench, settle
from benchmarks.report import Report
from minesweeper import Game
from minesweeper.core.chance import Chance
from minesweeper.core.layout import Layout
from minesweeper.core.rules import Rules
from minesweeper.web import SITE

HERE = Path(__file__).parent
RUNS = 9
FRAME_MS = 1000 / 60


def add_baselines(site: Path) -> None:
    plain = Template((HERE / "baselines" / "plain.html").read_text())
    for width, height in (9, 9), (30, 16), (255, 255):
        page = plain.substitute(width=width, cells="<div></div>" * width * height)
        (site / f"plain-{width}.html").write_text(page)
    shell = next(site.glob("shell-*"))
    shutil.copy(HERE / "baselines" / "bare.js", shell)
    (site / "bare.html").write_text(
        f"<script>const worker = new Worker('{shell.name}/bare.js', {{type: 'module'}});"
        "window.started = new Promise((go) => worker.onmessage = () => go(performance.now()));"
        "</script>"
    )


def timed(page: Tab, url: str, promise: str) -> float:
    # By way of another page of the site, so that both sides start in a running process.
    page.goto(url.rpartition("/")[0] + "/NOTICES.txt")
    time.sleep(0.3)
    page.goto(url)
    return float(page.evaluate(f"probes.parsed.then(() => {promise})"))


def start_up(site: Bench, report: Report) -> None:
    times: dict[str, list[float]] = {}

    def take(name: str, page: Tab, path: str, promise: str) -> None:
        times.setdefault(name, []).append(timed(page, site.url + path, promise))

    for _ in range(RUNS):
        with site.visitor() as page:
            take("plain", page, "plain-9.html", "probes.painted")
            take("plain again", page, "plain-30.html", "probes.painted")
            take("bare", page, "bare.html", "started")
            take("bare again", page, "bare.html", "started")
        with site.visitor() as page:
            take("paint", page, "?click", "probes.painted")
            times.setdefault("click", []).append(page.evaluate("probes.firstAnswer"))
            page.evaluate("probes.chooseExpert()")
            settle(page)
            take("click again", page, "?click", "probes.firstAnswer")
            time.sleep(0.3)
            take("paint again", page, "?paused", "probes.painted")
    for name, ours, baseline, most in (
        ("Board painted, first visit / static page", "paint", "plain", 2),
        ("Restored expert game painted / static page", "paint again", "plain again", 2),
        ("First click answered, first visit / bare Pyodide", "click", "bare", 1.25),
        ("First click answered, later visit / bare Pyodide", "click again", "bare again", 1),
    ):
        report.ratio(name, median(times[ours]), median(times[baseline]), "ms", most)


def sizes(site: Bench, report: Report) -> None:
    with site.visitor() as page:
        site.sent.clear()
        site.open_game(page)
        painting = page.evaluate(
            "[...document.querySelectorAll('script[src], [rel=modulepreload]')]"
            ".map((it) => new URL(it.src ?? it.href).pathname)"
        )
        shell = sum(size for path, size in dict(site.sent).items() if path in ("/", *painting))
        report.ratio("Shell that paints, gzipped / budget", shell / 1e3, 60, "KB", 1)
        report.ratio("Whole first visit / budget", sum(n for _, n in site.sent) / 1e6, 5.5, "MB", 1)
        site.sent.clear()
        site.open_game(page)
        needed = [path for path, _ in site.sent if path != "/sw.js"]
        report.figure("Requests on a later visit, besides the update check", str(len(needed)))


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
            clicks = load_board(page, Layout.deal(Rules.parse("expert"), 0, Chance(seed)))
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
        clicks = load_board(page, Layout.deal(Rules(100, 100, 2000), 0, Chance(0)))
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
            page.evaluate("probes.painted")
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
    part.__name__: part for part in (start_up, sizes, latency, long_game, big_board, memory)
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
