import itertools
import json
import random
import re
import time
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from urllib.error import HTTPError

import pytest

from minesweeper.core.errors import MinesweeperError
from minesweeper.core.record import info_of
from minesweeper.formats.files import read
from minesweeper.host.clubs.open_round import Daily
from minesweeper.host.errors import StoreError
from minesweeper.host.limits import Limits
from minesweeper.host.rooms import attempt
from minesweeper.host.rooms.clock import now_ms
from minesweeper.host.rooms.race import deal
from minesweeper.host.server import host_app
from minesweeper.host.store.clubs import attempts, importing, open_rounds
from minesweeper.host.store.clubs.open_rounds_schema import ATTEMPTS
from minesweeper.host.store.database import Store
from minesweeper.host.views.clubs.screens import Screens
from minesweeper.host.views.clubs.snapshot import Snapshot
from minesweeper.host.views.clubs.visit import Keys, identify
from tests.host.client import get, hosting, safe_cells
from tests.host.club import Club, import_to, make, post, words_in
from tests.host.conftest import Host
from tests.host.test_club_files import places_in
from tests.serving import serve

QUICK = {"save_seconds": 0.05, "club_poll_seconds": 0.05}
SAMPLE = Path(__file__).parents[1] / "samples" / "club-1-open-rounds.json"


@pytest.fixture(autouse=True)
def seeded(request, monkeypatch):
    """The same boards on every run, except where the host's own randomness is the point."""
    seeds = map(str, itertools.count())
    if "each_clubs_own" not in request.node.name:
        monkeypatch.setattr(attempt, "deal", lambda level, seed: deal(level, next(seeds)))


def form(**changes):
    closes = f"{datetime.now(UTC) + timedelta(days=2):%FT%H:%M}"
    return {"title": "Cup", "level": "beginner", "minutes": "1", "closes": closes} | changes


def open_round(club, code="BBBBBB", **changes):
    club.do("round.add", key=code, values=form(**changes))
    return f"round-{code}"


def begin(club, name, key):
    client = club.visit(player=club.members[name])
    client.send("club.attempt.begin", key=key)
    return client.racing()


def today(club):
    """The daily board's key, in a zone where it is now about noon."""
    zone = f"Etc/GMT{datetime.now(UTC).hour - 12:+d}"
    club.do("daily.choose", values={"level": "beginner", "zone": zone})
    return Daily(zone=zone).round_at(time.time()).key


def elsewhere(club, host):
    other = Club(host, club.code, club.secret)
    other.members = club.members
    return other


def saved(store):
    with store.transaction() as connection:
        return connection.execute(ATTEMPTS.select().order_by(ATTEMPTS.c.member)).all()


def until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def flag(client):
    y, x = divmod(client.cells.index("H"), 9)
    client.move("flag", x, y)


def test_a_round_hides_its_board_until_it_closes_and_then_counts(start, database):
    club = make(start(database, **QUICK)).add("Ann", "Bob", "Cy", "Di")
    key = open_round(club)
    assert open_round(club) == key  # The form, sent twice.
    assert club.text().count("Cup") == 1
    ann = club.visit(player=club.members["Ann"])
    ann.send("club.attempt.confirm", key=key)
    assert "one attempt" in words_in(ann.until("panel")["panel"]["body"])
    assert not saved(club.host.store)

    ann, bob, cy = (begin(club, name, key) for name in ("Ann", "Bob", "Cy"))
    assert ann.cells == bob.cells
    ann.win()
    bob.lose()
    assert "You hit a mine at" in bob.page["say"]
    assert bob.cells.count("X") == 1
    assert not any("*" in json.dumps(frame) for frame in bob.frames)
    assert "had your attempt" in bob.ask("club.attempt.begin", key=key)
    assert "members" in club.organiser.ask("club.attempt.begin", key=key)
    assert "organiser" in bob.ask("club.round.close", key=key, confirmed=True)

    assert club.do("round.close", key=key)["panel"]["title"] == "Close the round"
    club.do("round.close", key=key, confirmed=True)
    assert "closed" in club.visit(player=club.members["Di"]).ask("club.attempt.begin", key=key)
    page = club.visit(key)
    assert re.search(r"1 \. Ann [\d.]+ s 2 \. Bob Mine at \S+ Cy Playing", page.text)
    for ending in "", ".evf":
        with pytest.raises(HTTPError, match="404"):
            get(f"{club.address}replays/{key}-1{ending}")
    [exported] = json.loads(club.export())["open_rounds"]["rounds"]
    assert exported.keys() == {"key", "title", "level", "minutes", "closes", "closed", "attempts"}
    assert [it["replay"] for it in exported["attempts"]] == ["", ""]
    assert club.table() == []

    cy.win()
    page.sees("Watch")
    assert info_of(read(get(f"{club.address}replays/{key}-1.evf")))["player"] == "Ann"
    assert [row.split(",")[1:3] for row in club.table()][2] == ["Bob", "1"]
    assert re.search(
        "Cup .*Place 3 of 3 members · 1 season point · Rating.*Watch", club.text("member-2")
    )
    assert "Cup" in club.text("earlier")
    assert re.search("share of the safe cells.*round counts", club.text(key))

    assert "3 attempts" in words_in(club.do("round.delete", key=key)["panel"]["body"])
    club.do("round.delete", key=key, confirmed=True)
    page.sees("no such round")
    assert club.table() == saved(club.host.store) == []


def test_the_daily_board_is_each_clubs_own_and_does_not_count(start):
    host = start(**QUICK)
    club, other = make(host).add("Ann", "Bob"), make(host).add("Ann")
    key = today(club)
    ann = begin(club, "Ann", key)
    assert begin(other, "Ann", today(other)).cells != ann.cells
    club.do("daily.choose", values={"level": "", "zone": "Asia/Tokyo"})
    bob = begin(club, "Bob", key)
    assert bob.cells == ann.cells
    ann.win()
    bob.send("club.attempt.end")
    bob.sees("Stopped at 0%")
    assert "cannot be deleted" in club.organiser.ask("club.round.delete", key=key, confirmed=True)
    assert "no longer open" in ann.ask("club.attempt.begin", key="daily-2999-01-01")
    assert "Still open" in club.text("member-1")

    open_rounds.close_due(host.store, time.time() + 86_400)
    assert "No round is open" in club.text()
    assert re.search("Watch.*do not count", club.text(key))
    assert key in json.dumps(club.visit("earlier").page)
    assert club.table() == []


@pytest.mark.parametrize(
    ("zone", "now", "day", "closes"),
    [
        ("Pacific/Auckland", "2030-01-01T11:00Z", "2030-01-02", "2030-01-02T11:00Z"),
        ("Pacific/Auckland", "2030-01-01T10:59Z", "2030-01-01", "2030-01-01T11:00Z"),
        ("Europe/Oslo", "2025-03-29T23:00Z", "2025-03-30", "2025-03-30T22:00Z"),  # 23 hours.
        ("America/Havana", "2025-03-08T12:00Z", "2025-03-08", "2025-03-09T05:00Z"),  # No 00:00.
    ],
)
def test_a_day_ends_at_midnight_in_the_clubs_zone(zone, now, day, closes):
    board = Daily(zone=zone).round_at(datetime.fromisoformat(now).timestamp())
    assert (board.day, board.closes) == (day, datetime.fromisoformat(closes).timestamp())


def test_the_form_is_read_in_its_zone_and_refused_with_a_cause(start):
    club = make(start())
    for changes, cause in [
        ({"closes": "2001-01-01T00:00"}, "has passed"),
        ({"closes": "9999-12-31T23:59"}, "366 days"),
        ({"closes": "2030-02-30T00:00"}, "Give a date"),
        ({"closes": ""}, "Give a date"),
        ({"zone": "Mars/Olympus"}, "time zone"),
        ({"minutes": "7"}, "Time limit"),
        ({"level": "custom", "width": "9", "height": "9", "mines": "70"}, "mines"),
        ({"level": "custom"}, "whole numbers"),
    ]:
        assert cause in club.organiser.ask("club.round.add", key="", values=form(**changes))
    chosen = form(zone="Asia/Tokyo", level="custom", width="12", height="8", mines="12")
    club.do("round.add", key="", values=chosen)
    [it] = json.loads(club.export())["open_rounds"]["rounds"]
    closes = datetime.fromisoformat(f"{chosen['closes']}+09:00").timestamp()
    assert (it["level"], it["closes"]) == ("12x8x12", closes)


def test_tabs_and_processes_share_one_attempt(start, database):
    club = make(start(database, **QUICK)).add("Ann")
    key, other = open_round(club), elsewhere(club, start(database, **QUICK))
    tabs = [it.visit(player=club.members["Ann"]) for it in (club, club, other)]
    for tab in tabs + tabs:
        tab.send("club.attempt.begin", key=key)
    for tab in tabs + tabs:
        assert tab.until("alert")["alert"] == ""
    assert len(saved(club.host.store)) == 1

    first, second = begin(club, "Ann", key), club.visit(player=club.members["Ann"]).racing()
    flag(first)
    second.until("changes")
    assert second.cells == first.cells
    moved = other.visit(player=club.members["Ann"]).racing()
    assert moved.cells == first.cells
    assert moved.page["clock"]["ms"] >= first.page["clock"]["ms"]
    first.sees("moved to another")
    assert "changes" not in first.move("open", *safe_cells(second.rows)[0])
    moved.send("reading.status")
    assert "mines" in moved.until("say")["say"]
    moved.lose()
    assert "had your attempt" in first.ask("club.attempt.begin", key=key)


def test_every_page_leads_back_to_a_running_attempt(start):
    club = make(start(**QUICK)).add("Ann", "Bob")
    ann, running = (
        begin(club, "Ann", open_round(club)),
        "Your attempt is running: Cup. Continue",
    )
    for page in "events", "season", "members", "earlier", "nothing", "member-1":
        tab = club.visit(page, player=club.members["Ann"])
        assert running in tab.text
    assert running not in club.text("member-1", player=club.members["Bob"])
    tab.send("club.ask_sign_out")
    assert running in words_in(tab.until("panel")["panel"]["body"])
    ann.lose()
    assert running not in tab.sees("Mine at").text


@pytest.mark.parametrize("change", ["issue_link", "remove_member", "delete"])
def test_a_tab_loses_its_board_with_its_link(start, database, change):
    club = make(start(database, **QUICK)).add("Ann")
    key, other = open_round(club), elsewhere(club, start(database, **QUICK))
    ann = begin(other, "Ann", key)
    if change == "delete":
        club.do(change, values={"title": "Chess Room"})
        ann.sees("Nothing is here")
    else:
        club.do(change, member=1)
        assert ann.sees("You are signed out").move("open", *safe_cells(ann.rows)[0]) == {"moves": 0}
        assert "You are signed out" in club.text("members", player=club.members["Ann"])
    assert (ann.page["scene"], ann.page["clock"]["runs"]) == ("lobby", False)


def test_rounds_that_an_import_closes_are_named_and_the_daily_can_be_renewed(start, database):
    club = make(start(**QUICK)).add("Ann", "Bob")
    open_round(club, "CCCCCC", title="Unplayed")
    daily = today(club)
    for key in open_round(club), daily:
        begin(club, "Ann", key).win()
    club.do("daily.renew", confirmed=True)  # It is open, so nothing happens.
    answer = post(f"{(host := start(database, **QUICK)).url}clubs/import", club.export())
    for text in (
        club.text("organise", organiser=club.secret),
        words_in(club.do("ask_delete")["panel"]["body"]),
        words_in(answer["panel"]["body"]),
    ):
        assert re.search("close.*Daily board of .* Cup", text)
        assert "Unplayed" not in text
    moved = Club(host, answer["go"], answer["keep"]["organiser"])
    moved.members = club.members
    assert "Renew today's board" in moved.organiser.text
    assert "results are deleted" in words_in(moved.do("daily.renew")["panel"]["body"])
    moved.do("daily.renew", confirmed=True)
    assert begin(moved, "Bob", daily).cells == begin(moved, "Ann", daily).cells


def test_an_attempt_runs_out_with_nobody_connected(start, monkeypatch):
    club = make(start(**QUICK)).add("Ann")
    ann = begin(club, "Ann", key := open_round(club))
    ann.move("open", *safe_cells(ann.rows)[0])
    ann.close()
    monkeypatch.setattr("minesweeper.host.rooms.attempts.now_ms", lambda: now_ms() + 61_000)
    club.visit(key).sees("Ann Stopped at")
    [row] = saved(club.host.store)
    assert (row.ms, row.progress > 0) == (60_000, True)


def test_an_ending_that_cannot_be_saved_says_so_until_it_is(start, monkeypatch):
    club = make(start(**QUICK)).add("Ann")
    ann = begin(club, "Ann", open_round(club))

    def fail(*arguments):
        raise StoreError("The host cannot use its database just now.")

    with monkeypatch.context() as patch:
        patch.setattr(attempts, "save", fail)
        ann.win()
        ann.sees("cannot be saved yet")
    ann.sees("Your result:")
    assert saved(club.host.store)[0].outcome == "cleared"


def test_attempts_outlast_a_killed_host_and_its_absence_is_not_timed(start, tmp_path):
    database = str(tmp_path / "stopped.db")
    with ExitStack() as stack, closing(Store(database)) as store:
        with hosting(database) as url:
            club = make(Host(url, store, stack)).add("Ann", "Bob")
            key = open_round(club)
            ann, bob = (club.visit(player=secret) for secret in club.members.values())
            for client in ann, bob:
                client.send("club.attempt.begin", key=key)
            assert set(bob.until("countdown")["board"]["cells"]) == {"H"}
            flag(bob.racing())
            ann.lose()
        stopped = saved(store)
    assert [row.outcome for row in stopped] == ["mine", None]

    back = elsewhere(club, start(database, silence_seconds=0.2, countdown_seconds=1, **QUICK))
    again = back.visit(player=club.members["Bob"])
    assert set(again.until("countdown")["board"]["cells"]) == {"H"}
    again.racing()
    assert again.cells == bob.cells  # Saving Ann's ending saved his flag.
    assert stopped[1].ms <= again.page["clock"]["ms"] < stopped[1].ms + 1000
    assert "had your" in back.visit(player=club.members["Ann"]).ask("club.attempt.begin", key=key)


def test_a_host_that_is_stopped_in_good_order_loses_no_move(start, tmp_path):
    limits = Limits(countdown_seconds=0, save_seconds=2)
    store = Store(database := str(tmp_path / "stopped.db"))
    app = host_app(tmp_path / "site", store, limits)
    with ExitStack() as stack, closing(store), serve(app) as url:
        club = make(Host(url, store, stack)).add("Ann")
        flag(ann := begin(club, "Ann", open_round(club)))
    back = elsewhere(club, start(database, silence_seconds=600, **QUICK))
    assert back.visit(player=club.members["Ann"]).racing().cells == ann.cells


def test_a_host_takes_up_an_attempt_that_nobody_returns_to(start, database):
    club = make(host := start(database, silence_seconds=0.1, **QUICK)).add("Ann")
    key = open_round(club)
    left = {"club": club.code, "key": key, "member": 1, "owner": "a dead process", "ms": 59_900}
    with host.store.transaction() as connection:
        connection.execute(ATTEMPTS.insert(), attempts.NEW | left)
    until(lambda: saved(host.store)[0].outcome == "unfinished")
    late = attempts.Save(attempts.AttemptId(club.code, key, 1), 1, "[]", "a dead process")
    assert attempts.save(host.store, "a dead process", [late]) == {}
    assert saved(host.store)[0].ms == 60_000


def test_rounds_move_to_another_host_without_their_boards(start, database):
    club = make(start(**QUICK)).add("Ann", "Bob")
    done, begun, unplayed = (open_round(club, 6 * letter) for letter in "BCD")
    for key in done, begun, today(club):
        begin(club, "Ann", key).win()
    begin(club, "Bob", done).lose()
    club.do("round.close", key=done, confirmed=True)

    moved = import_to(start(database, **QUICK), club.export())
    moved.members = club.members
    assert moved.text(done) == club.text(done)
    assert get(f"{moved.address}replays/{done}-2.evf") == get(f"{club.address}replays/{done}-2.evf")
    assert re.search("Closed.*1 . Ann.*no replays", moved.text(begun))
    assert begin(moved, "Bob", unplayed).cells == begin(moved, "Ann", unplayed).cells
    files = [json.loads(it.export())["open_rounds"] for it in (club, moved)]
    assert files[0]["daily"] == files[1]["daily"]


def test_the_sample_opens_and_its_mutations_are_refused_or_drawn(start):
    club = import_to(host := start(), SAMPLE.read_bytes())
    assert re.search(r"1 \. Ann [\d.]+ s Watch \w+ 2 \. Bob Mine", club.text("round-BBBBBB"))
    rng, opened = random.Random(13), 0
    odd = [None, True, -1, 0, 2, 2**70, "", "\0", "round-BBBBBB", "daily-2030-13-01", [], {}]
    for _ in range(120):
        fields = json.loads(SAMPLE.read_bytes())
        holder, name = rng.choice(list(places_in(fields["open_rounds"])))
        holder[name] = rng.choice(odd)
        try:
            file = importing.read(json.dumps(fields).encode(), Limits())
            code = importing.add(host.store, file, "secret", 1000)
        except MinesweeperError as error:
            refusal = error
        else:
            refusal, opened = None, opened + 1
            snapshot = Snapshot(host.store, code, now := int(time.time()))
            visit = identify(snapshot.club, Keys("secret", ""), "", now)
            for page in "", "earlier", "member-1", "round-BBBBBB", "round-CCCCCC":
                assert Screens(snapshot).of(visit, page)["note"]
        assert not isinstance(refusal, StoreError)
    assert 0 < opened < 60
