"""The Time tab, by messages and frames."""

import json
import random
from dataclasses import replace

import pytest

from minesweeper.analysis.results import Result
from minesweeper.app.features import time_use
from minesweeper.app.storage import kinds, names, results, timings
from minesweeper.core.errors import FormatError
from tests.app.tab import Storage, Tab, nodes
from tests.app.test_keeping import SAMPLES, export, import_
from tests.app.test_mistakes import rows_of, solve

SAMPLE = json.loads((SAMPLES / "timing-1.json").read_text())
# Their moves. The first has a 1-2-2-1, and the second guesses while a cell is safe.
WALL = ".**./..../....", [("open", 0, 2, 0), ("open", 0, 0, 3000), ("open", 3, 0, 200)]
GUESS = "*.../..../..*./*..*", [("open", 3, 0, 0), ("open", 0, 1, 200), ("open", 0, 3, 900)]


def history(game=WALL, count=1, player=None):
    """Games on known boards, filed as ordinary ones or, with a player, as imported."""
    tab, storage = Tab(layout=game[0]), Storage()
    for _ in range(count):
        for move in game[1]:
            tab.move(*move)
        tab.send("game.new")
    for text in rows_of(tab.storage, "result/").values():
        it = Result.from_json(text)
        deal = "imported" if player else "opening"
        it = replace(it, mode=f"{it.level} {deal}", player=player or "", kind="")
        storage[results.key_of(it.mode, it.id)] = it.to_json()
    storage |= rows_of(tab.storage, "replay/")
    return storage


def claimed(storage, player, *, mine=True):
    name = names.Name(player, mine, 1)
    storage[name.key] = names.FORM.dump(name._asdict())
    return storage


def opened(storage, *, jobs=True):
    tab = Tab(storage)
    tab.runs_jobs = jobs
    return tab.send("time.show")


def press(tab, name):
    sent = next(
        n[1]["send"] for n in nodes(tab.screen["panel"]["body"]) if n[1].get("name") == name
    )
    return tab.send(sent["type"], **sent)


def reviews(tab):
    return sum(
        job.get("work") == "time_use.game" for it in tab.frames for job in it.get("jobs", ())
    )


def test_the_figures_and_what_they_rest_on():
    panel = opened(history(count=2)).panel
    assert "From 2 games, 2 won." in panel
    assert "A whole board takes you 3.20 s Thinking and moving 3.20 s" in panel
    assert "2 games have no mouse path" in panel
    assert "1-2-2-1 2.80 s Met 2 times. Mean wait 3.00 s" in panel


def test_a_game_is_reviewed_once_and_outlasts_its_replay():
    storage = history(count=3)
    assert reviews(opened(storage)) == 3
    for key in rows_of(storage, "replay/"):
        del storage[key]
    tab = opened(storage)
    assert (reviews(tab), "From 3 games" in tab.panel) == (0, True)
    assert "no longer kept" in press(tab, "show 1-2-2-1").panel


def test_a_game_that_a_merge_gave_another_ending_is_reviewed_again():
    storage = opened(history()).storage
    ((key, text),) = rows_of(storage, "result/").items()
    storage[key] = replace(Result.from_json(text), ms=3100).to_json()
    assert reviews(opened(storage)) == 1


def test_results_appear_as_they_come_and_more_can_be_asked_for(monkeypatch):
    monkeypatch.setattr(time_use.TimeTab, "_wanted", 3)
    tab = opened(history(count=5))
    shown = json.dumps([it.get("panel") for it in tab.frames])
    assert "From 1 game," in shown
    ids = sorted(key.removeprefix("replay/") for key in rows_of(tab.storage, "replay/"))
    assert sorted(rows_of(tab.storage, "timing/")) == [f"timing/{it}" for it in ids[2:]]
    assert "From 5 games" in tab.press("More games").panel
    assert (reviews(tab), "More games" in tab.panel) == (5, False)


def test_it_can_be_stopped_and_go_on():
    tab = opened(history(count=3), jobs=False)
    assert "3 to go" in tab.panel
    assert "3 games are not yet reviewed" in tab.press("Stop").run_jobs().panel
    assert "From 3 games" in tab.press("Go on").run_jobs().panel


@pytest.mark.parametrize("message", ["game.close_panel", "history.show"])
def test_leaving_the_tab_ends_the_reviews(message):
    tab = opened(history(count=3), jobs=False).send(message)
    panel = tab.screen["panel"]
    assert (reviews(tab.run_jobs()), tab.screen["panel"]) == (1, panel)


def test_the_tab_says_why_it_is_empty():
    assert "No game to review yet" in opened(Storage()).panel
    storage = history(count=2)
    lost, damaged = rows_of(storage, "replay/")
    del storage[lost]
    storage[damaged] = "Bxx"
    assert "2 games are left out" in opened(storage).panel


def test_only_the_players_own_imported_games_count_here_and_in_mistakes():
    def due():
        return "Due now 1" in Tab(storage).send("learn.show", topic="mistakes").panel

    storage = history(GUESS, player="Ann")
    assert ("From 1 game" in opened(storage).panel, due()) == (False, False)
    claimed(storage, "Ann")
    assert ("From 1 game" in opened(storage).panel, due()) == (True, True)
    claimed(storage, "Ann", mine=False)
    assert ("From 1 game" in opened(storage).panel, due()) == (False, False)


def test_it_follows_the_filters_and_never_reviews_other_players():
    storage = claimed(history(count=2), "Ann")
    storage |= history(player="Ann") | history(player="Bo")
    tab = opened(storage)
    expected = {"here": "From 2", "imported": "From 1", "all": "From 3", "others": "Only your own"}
    for source, words in expected.items():
        assert words in tab.send("records.filter", name="source", value=source).panel


def test_show_opens_the_replay_at_the_longest_wait():
    tab = press(opened(history()), "show 1-2-2-1")
    assert tab.rows == ["HHHH", "1221", "0000"]
    assert tab.values["caption"].startswith("You took 3.00 s to decide here. 1-2-2-1")
    assert tab.screen["marks"]["0"] == "safe"
    assert "A whole board" in tab.press("Close replay").panel


def test_the_buttons_lead_to_practice():
    assert "1-2-2-1" in press(opened(history()), "practise 1-2-2-1").banner
    assert "Saving clicks" in press(opened(history()), "practise wasted").banner
    tab = opened(history()).send("time.again")
    assert (tab.rows, tab.screen["marks"]) == (["HHHH"] * 3, {"8": "safe"})


def test_needless_guesses_are_drilled_without_a_visit_to_mistakes():
    storage = history(GUESS)
    storage |= history()  # Its hesitation is a drill too, but of another kind.
    Tab(storage).send("learn.show", topic="mistakes")
    storage |= history(GUESS)
    tab = press(
        opened(storage).send("records.filter", name="group", value="4x4x4"), "practise needless"
    )
    assert "1 drill after this" in tab.banner
    assert "you guessed" in solve(tab).press("Next drill").note
    assert "Due now 1" in solve(tab).send("drills.next", 1000).panel
    assert "No drill" in press(tab.send("time.show"), "practise needless").panel


def test_reviews_are_backed_up():
    tab = opened(history())
    other = Tab()
    import_(other, export(tab))
    assert rows_of(other.storage, "timing/") == rows_of(tab.storage, "timing/") != {}


def test_the_stored_sample_is_read():
    tab = opened(Storage(SAMPLE))
    assert (reviews(tab), "1-2-2-1 2.80 s" in tab.panel) == (0, True)


def test_a_mutated_row_is_shown_or_refused():
    ((key, text),) = rows_of(SAMPLE, timings.PREFIX).items()
    rng, refused = random.Random(1), 0
    for _ in range(300):
        at = rng.randrange(len(text))
        changed = text[:at] + rng.choice(["", "-", "0", "9" * 30, ".5", "[]", '"']) + text[at + 1 :]
        try:
            kinds.load(key, changed)
        except FormatError:
            refused += 1
        else:
            assert opened(Storage(SAMPLE | {key: changed})).panel
    assert 200 < refused < 300
