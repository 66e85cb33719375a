"""How soon the page answers, against a plain game of one HTML file and one 30 KB script."""

import time
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles
from string import Template

from benchmarks.browsing import Bench, Tab, settle
from benchmarks.report import Report
from minesweeper.core.rng import Rng
from minesweeper.web.languages import installed

BASELINES = Path(__file__).parent / "baselines"
RUNS = 9
SCRIPT_BYTES = 30_000
PHONE = {"width": 390, "height": 750, "deviceScaleFactor": 3, "mobile": True}


def add_plain_game(site: Path) -> None:
    """Its script is filled up with functions that never run, and is served as ours are."""
    script, chance = (BASELINES / "game.js").read_text(), Rng(0)
    while len(script) < SCRIPT_BYTES:
        a, b, c = (chance.below(10_000) for _ in range(3))
        script += (
            f"function unused{len(script)}(cell) {{ return cells[cell + {a}]?.x{b} ?? {c}; }}\n"
        )
    (site / "plain").mkdir()
    (site / "plain" / "game.js").write_text(script)
    page = Template((BASELINES / "plain.html").read_text()).substitute(width=9, cells="")
    (site / "plain.html").write_text(page + '<script src="plain/game.js"></script>')


def timed(page: Tab, url: str, promise: str, *, tap: bool = False) -> float:
    # By way of another page of the site, so that both sides start in a running process.
    page.goto(url.rpartition("/")[0] + "/manifest.webmanifest")
    # On a real later visit the service worker is not running.
    time.sleep(0.5)
    page.call("ServiceWorker.enable")
    page.call("ServiceWorker.stopAllWorkers")
    page.evaluate(f"window.name = {'tap' * tap!r}")
    time.sleep(1)
    page.goto(url)
    return float(page.evaluate(f"probes.parsed.then(() => {promise})"))


def first_visit(site: Bench, report: Report, language: str = "en") -> None:
    times = defaultdict(list)
    for _ in range(RUNS):
        for path in "plain.html", "":
            with site.visitor(PHONE, language) as page, site.slow_link():
                times[path].append(timed(page, site.url + path, "probes.firstAnswer", tap=True))
    name = f"First tap answered in {language}, first visit, slow link / plain game"
    report.ratio(name, median(times[""]), median(times["plain.html"]), "ms", 2)


def later_visit(site: Bench, report: Report, language: str = "en") -> None:
    times = defaultdict(list)
    with site.visitor(PHONE, language) as page:
        timed(page, site.url + "plain.html", "0")
        site.open_game(page)
        page.call("Emulation.setCPUThrottlingRate", rate=4)
        for _ in range(RUNS):
            for name, path in ("plain", "plain.html"), ("new", ""), ("saved", ""):
                times[name].append(timed(page, site.url + path, "probes.firstAnswer", tap=True))
                if name != "plain":
                    page.evaluate("probes.stored()")
            page.evaluate("probes.newGame()")
    plain = median(times["plain"])
    name = f"First tap answered in {language}, later visit, CPU slowed 4x / plain game"
    report.ratio(name, median(times["new"]), plain, "ms", 2)
    report.ratio("The same, continuing a saved game", median(times["saved"]), plain, "ms", None)


def languages(site: Bench, report: Report) -> None:
    """Both visits in each other language, and what it adds to the download."""
    for tag in list(installed())[1:]:
        first_visit(site, report, tag)
        later_visit(site, report, tag)
        with site.visitor(language=tag) as page:
            site.sent.clear()
            site.open_game(page)
        sizes = {path.split("/")[-1]: size for path, size in site.sent if path.endswith(".json")}
        for name, size in sizes.items():
            report.figure(f"Downloaded in {tag}: {name}", f"{size / 1e3:.1f} KB")


def while_loading(site: Bench, report: Report) -> None:
    with site.visitor(PHONE) as page:
        with site.slow_link():
            page.goto(site.url)
            during, arrived_ms = page.evaluate("probes.parsed.then(probes.tapsUntilPython)")
        settle(page)
        after = page.evaluate("probes.taps(500)")
    for name, figure in ("p99", lambda it: quantiles(it, n=100)[98]), ("slowest", max):
        title = f"Taps while Python loads and takes over, {name} of {len(during):,} / afterwards"
        report.ratio(title, figure(during), figure(after), "ms", None)
    report.figure("Python has taken over, slow link", f"{arrived_ms / 1000:.1f} s")


def sizes(site: Bench, report: Report) -> None:
    with site.visitor() as page:
        site.sent.clear()
        site.open_game(page)
        first = (size for path, size in dict(site.sent).items() if path.endswith(("/", "page.js")))
        report.figure("Needed to play", f"{sum(first) / 1e3:.0f} KB")
        report.ratio("Whole first visit / budget", sum(n for _, n in site.sent) / 1e6, 4.5, "MB", 1)
        site.sent.clear()
        site.open_game(page)
        needed = [path for path, _ in site.sent if path != "/sw.js"]
        report.figure("Requests on a later visit, besides the update check", str(len(needed)))
