"""The whole app in a made-up language: all that it shows is in the catalogue, and translated."""

import json
import re

import pytest

from minesweeper.app.goals import GOALS
from minesweeper.app.lessons import LESSONS
from minesweeper.core.rules import LEVELS
from minesweeper.text.language import current
from minesweeper.web import old_browsers
from minesweeper.web.build.catalogue import extracted
from minesweeper.web.build.markup import window_html
from tests.app import test_course, test_time_use
from tests.app import test_importing as importing
from tests.app import test_puzzles as puzzles
from tests.app.tab import Storage, Tab, nodes
from tests.app.test_analysis import draw, empty, learn, paste
from tests.app.test_compete import daily, run, start
from tests.app.test_keeping import SAMPLES
from tests.app.test_mistakes import solve
from tests.app.test_statistics import CHARTS, mixed_history
from tests.app.test_viewer import drop, lost, watching
from tests.pseudo import Pseudo, frame_texts, wide

DIALOGS = "levels", "compete", "records", "statistics", "history", "settings", "help"
# Quoted input, links, a clue's letter, keys, file formats, and levels as they are typed.
NOT_WORDS = re.compile(
    r"(?m)^[\dx]+(\n[HF\d]+)+$|"  # A position as text.
    rf"'[^']*'|(http|docs/)\S+|\b([A-Z]|F\d|AVF|EVF|MBF|MVF|RAWVF|RMV)\b|{', '.join(LEVELS)}",
    re.ASCII,
)


class Strict(Pseudo):
    """Translates only what was extracted, so a sentence that lacks its `N_` stays English."""

    def __init__(self):
        super().__init__()
        vars(self)["known"] = {message.id for message in extracted()}

    def text(self, key, english):
        return wide(english) if english in self.known else english


@pytest.fixture(scope="module")
def language():
    return Strict()


@pytest.fixture(autouse=True)
def _speaking(language):
    token = current.set(language)
    yield
    current.reset(token)


def assert_translated(*tabs):
    texts = {text for tab in tabs for frame in tab.frames for text in frame_texts(frame)}
    assert {text for text in texts if re.search("[A-Za-z]", NOT_WORDS.sub("", text))} == set()


def offered(tab):
    """The messages that the controls in sight send, with each choice of a list."""
    screen = tab.screen
    around = screen["note"] + screen["banner"] + screen["review"]
    trees = screen["panel"]["body"] if screen["panel"] else around
    for tag, attributes, *children in nodes(trees):
        message = attributes.get("send")
        if not message or "shell" in attributes or attributes.get("disabled"):
            continue
        if tag == "select":
            yield from (message | {"value": option[1]["value"]} for option in children)
        elif tag == "button":
            yield message
        elif attributes.get("type") == "checkbox":
            yield message | {"value": not attributes.get("checked")}


def explore(tab, *prefixes):
    """Use every control whose message starts so, and those that it leads to."""
    seen, waiting = [], list(offered(tab))
    while waiting and len(seen) < 60:
        message = waiting.pop(0)
        if message not in seen and message["type"].startswith(prefixes):
            seen.append(message)
            waiting += offered(tab.send(message["type"], **message))
    return tab


def through_the_dialogs(tab):
    for name in DIALOGS:
        explore(tab.send(f"{name}.show"), *(f"{name}.show" for name in DIALOGS))
    return tab.send("game.close_panel")


def test_every_dialog_empty_and_full():
    tab = through_the_dialogs(Tab(site="https://example.invalid/"))
    tab.begin().win().begin().lose().begin().send("hints.odds").win().begin().begin()
    start(daily(tab)).win().send("challenges.play", goal="streak", grade=1).move("open", 4, 4)
    explore(through_the_dialogs(tab.win()).send("settings.show"), "settings.set")
    assert_translated(tab)


def test_records_charts_and_filters():
    tab = mixed_history().begin().win(900).begin().win().send("records.show")
    for chart in CHARTS:
        tab.send("statistics.chart", value=chart)
    for shown in "statistics.show", "history.show":
        explore(tab.send(shown).send("records.filter", name="fold"), "records.filter")
    assert_translated(tab.send("records.watch", id="gone"))


def test_keys_and_counters():
    tab = explore(Tab().set("counters", True).begin().win().begin().send("keys.show"), "keys.")
    for key in "f5", "f2", "home", " ", "+", ",", "?", "a", "f":
        tab.send("keys.bind", action="left", value=key)
    assert_translated(explore(tab.send("keys.bind", action="left", value="c"), "keys."))


def test_moves_and_reading_aloud():
    tab = Tab(layout="*.*../...../*...*/...../*.*..").set("questionMarks", True)
    moves = ("open", 1, 0), ("open", 1, 0), ("chord", 1, 0), ("chord", 0, 0), ("flag", 0, 0)
    for move in *moves, ("open", 0, 0), ("flag", 0, 0), ("flag", 0, 0):
        tab.move(*move).send("reading.neighbours", x=1, y=1).send("reading.next", x=1, y=0)
    assert_translated(tab.send("game.pause").send("reading.status").send("game.resume").lose())


@pytest.mark.parametrize("seed", "abc")
def test_hints_verdicts_and_reviews(seed):
    tab = Tab(seat=seed, level="intermediate", site="https://example.invalid/").move("open", 8, 8)
    for x, y in list(tab.find("."))[::6]:
        tab.send("hints.next").send("hints.next").send("hints.next").move("open", x, y, 900)
    tab.move("flag", *next(tab.find("."))).send("hints.next").send("hints.odds").lose()
    explore(tab.send("viewer.current"), "review.moment", "viewer.odds")
    for _ in range(20):
        tab.send("viewer.step", by=-1)
    explore(tab.send("sharing.show"), "sharing.").send("viewer.close").send("practice.go_back")
    assert_translated(tab)


def test_drills_links_and_ghosts():
    drills = [lost().send("viewer.current").press(wide("Drill")).move("flag", x, 0) for x in (0, 1)]
    links = (SAMPLES / "links-1.txt").read_text().split()
    tab = Tab().begin()
    for link in links:
        tab.send("opening.link", fragment=link).send("viewer.tick", 500)
    start(tab.send("opening.link", fragment=(SAMPLES / "ghost-1.txt").read_text())).win()
    practice = watching(lost()).send("viewer.step", by=-1).press(wide("Play on from here")).win()
    assert_translated(through_the_dialogs(tab), practice, *drills)


def test_where_the_time_goes():
    tabs = [test_time_use.opened(Storage())]
    for game in test_time_use.WALL, test_time_use.GUESS:
        tab = test_time_use.opened(test_time_use.history(game, 2), jobs=False).send("time.stop")
        tab.runs_jobs = True
        tabs.append(explore(tab.send("time.stop"), "time.").send("time.again"))
    assert_translated(*tabs)


def test_the_queue_of_mistakes():
    tab = Tab().send("learn.show", topic="mistakes")
    erring = lost()
    for day in 0, 1, 3, 7:
        again = Tab(erring.storage, seat=str(day), days=day).send("learn.show", topic="mistakes")
        explore(again.send("drills.start").move("open", 0, 0), "drills.answer")
        assert_translated(again)
    solved = solve(lost().send("learn.show", topic="mistakes").send("drills.start"))
    assert_translated(tab, solved.send("learn.show", topic="mistakes"))


@pytest.mark.parametrize("goal", GOALS)
def test_challenges(goal):
    tab = run(goal).move("open", 4, 4).win().send("game.new").move("open", 4, 4).send("game.new")
    explore(tab, "game.new").send("game.close_panel").send("game.new", confirmed=True)
    assert_translated(tab.move("open", 4, 4).lose())


def test_lessons():
    tab = Tab().send("welcome.offer")
    for name, at in test_course.STAGES:
        stage = LESSONS[name].stages[at]
        test_course.begin(name, at, tab).send("course.solution")
        test_course.solve(test_course.act(tab, "open", stage.cells("*mkxF")[0]), stage)
    assert_translated(tab.send("learn.show", topic="course"))


def test_puzzles():
    tab = Tab()
    for theme in "1-1", "best-guess", "1-1", "1-1":
        puzzles.right(puzzles.wrong(tab.send("puzzles.play", theme=theme)))
    tab.send("puzzles.play").send("puzzles.answer").send("puzzles.share").send("puzzles.rush")
    puzzles.wrong(puzzles.right(tab)).send("puzzles.rush").send("game.tick", 200_000)
    assert_translated(tab.send("learn.show", topic="puzzles"))


def test_an_elements_position():
    tab = Tab().send("position.show", text="3x1x1/F0H").send("position.show", text="3x2x1/###/111")
    tab.move("open", 1, 0).send("game.new").move("open", 0, 0).move("open", 2, 0)
    assert_translated(tab)


def test_daily_and_no_guess_boards():
    tab = start(daily(Tab(site="http://localhost/")).move("open", 0, 0)).lose()
    start(daily(tab)).win().send("compete.show")
    tab.send("daily.day", day="2026-03-01").send("daily.play", level="beginner", day="2026-03-01")
    start(tab).send("levels.show").send("game.close_panel").win()
    assert_translated(tab, Tab().set("noGuess", True).begin().lose())


def test_the_analysis_board():
    tab = learn(Tab(site="https://example.invalid/").begin()).send("analysis.current")
    for text in "4x2x2\n1FHH\n1HFH", "2x2x1\nHH\n11", "2x1x1\n1H", "2x1x1\n5H", "3x1x1\n1H0", "?":
        explore(draw(paste(text, tab), 1, 0), "analysis.proof", "analysis.best", "analysis.undo")
    explore(draw(empty(tab), 0, 0).send("analysis.mines"), "analysis.")
    assert_translated(learn(tab.send("reading.status").send("viewer.close")))


def test_importing():
    name = wide("Ann")
    files = [importing.replay(it, name, mode=("upk", "standard")[it % 2]) for it in range(9)]
    files += [importing.replay(20 + it, wide("B") * it) for it in range(7)]
    files += [(f"{name}.evf", b""), ("notes", b"?"), files[0]]
    tab = importing.begun(Tab().send("importing.show").send("importing.listing"), files, 6)
    explore(importing.bring(tab, *files), "importing.cancel")
    importing.bring(tab, *files).send("game.close_panel").run_jobs().send("importing.show")
    explore(tab, "importing.")
    tabs = tab, importing.bring(Tab()), drop(Tab(), *files[0])
    texts = {text for it in tabs for frame in it.frames for text in frame_texts(frame)}
    assert {it for it in texts if re.search("[A-Za-z]", NOT_WORDS.sub("", it))} == {f"{name}.evf"}


def test_errors():
    tab = Tab(level="nonsense").begin()
    for name in "a.avf", "a.evf", "a.rmv", "a.mvf", "a.mbf", "a.rawvf", "a.mine", "a.json":
        for data in b"", b"\x03" * 50, b"{", b"2x1x0\n00", b"2x1x1\n5H":
            drop(tab, name, data)
    for fragment in "#replay=B", "#replay=Zabc", "#ghost=", "#board=!":
        tab.send("opening.link", fragment=fragment)
    tab.send("opening.file", name="a", size=10**9, base64="")
    form = next(n for n in nodes(tab.send("levels.show").screen["panel"]["body"]) if n[0] == "form")
    for width in "", "0", "999", "1.5", "2":
        values = {"width": width, "height": "2", "mines": "9"}
        tab.send(form[1]["send"]["type"], values=values)
    assert_translated(tab, Tab(layout="?"))


def test_failing_storage():
    full, blocked = Storage(), Storage()
    full.full = blocked.blocked = True
    rows = json.loads((SAMPLES / "storage-1.json").read_text())
    spoilt = (Storage(dict.fromkeys(rows, text)) for text in ("{", '{"format":99}'))
    tabs = [Tab(storage).move("open", 4, 4) for storage in (full, blocked, *spoilt)]
    assert_translated(*map(through_the_dialogs, tabs))


def test_the_build_translates_the_markup():
    assert re.search("[A-Za-z]", re.sub("<.*?>", "", window_html())) is None
    assert wide("This browser is too old") in old_browsers.markup()
