import json
import random
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlsplit

import pytest
import sqlalchemy as sql

from minesweeper.core.errors import FormatError
from minesweeper.host.limits import Limits
from minesweeper.host.store.clubs import importing
from minesweeper.host.store.database import Store
from minesweeper.host.store.schema import SCHEMA
from minesweeper.host.views.clubs.screens import Screens
from minesweeper.host.views.clubs.snapshot import Snapshot
from minesweeper.host.views.clubs.visit import Keys, identify
from tests.host.client import get
from tests.host.club import import_to, make, open_page, player_in

SAMPLE = (Path(__file__).parents[1] / "samples" / "club-1.json").read_bytes()


def refusal(host, data, **headers):
    with pytest.raises(HTTPError, match="400") as refused:
        import_to(host, data, **headers)
    return refused.value.read().decode()


def row_count(store):
    with store.transaction() as connection:
        counts = (sql.select(sql.func.count()).select_from(it) for it in SCHEMA.tables.values())
        return sum(map(connection.scalar, counts))


def test_a_club_moves_to_another_host_with_its_links(start, database):
    club = make(start(save_seconds=0.05)).add("Ann", "Zoë")
    room, live = club.event(format="knockout"), club.event("Live", hours=1)
    club.play(room, [club.enter(room, "Ann")], [club.enter(room, "Zoë")])
    ann = club.enter(live, "Ann")
    before = club.export()
    club.in_room(live).ask("room.start")
    ann.racing().move("flag", 0, 0)
    assert club.export() == before  # Nothing of a round is in it until the round has ended.
    assert club.secret.encode() not in before
    with pytest.raises(HTTPError, match="403"):
        club.export(club.members["Ann"])

    moved = import_to(other := start(database), before)
    assert (moved.code, moved.export(), moved.table()) == (club.code, before, club.table())
    replay = f"rooms/{room}/replays/1-1.evf"
    assert get(other.url + replay) == get(club.host.url + replay)

    copy = import_to(other, before)
    assert copy.code != club.code
    assert copy.table() == club.table()
    assert "You are Zoë" in copy.text(player=club.members["Zoë"])
    assert "Organise" not in copy.text(organiser=club.secret)
    coming = json.loads(copy.export())["events"][1]["code"]
    assert coming != live
    assert copy.in_room(coming).ask("room.start") == ""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_sample_of_format_1_opens(start, encoding):
    untidy = json.dumps(json.loads(SAMPLE), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    club = import_to(host := start(), untidy.encode(encoding))
    assert club.table(1) == ["1,Zoë,4,2,2,1186", "2,Ann,2,0,2,814"]
    room = json.loads(SAMPLE)["events"][0]["code"]
    assert player_in(f"{host.url}rooms/{room}/replays/1-1.evf") == "Zoë"


def test_a_bad_file_is_refused_with_its_cause_and_leaves_nothing(start, database):
    host = start(database, club_file_bytes=50_000)
    fields = json.loads(SAMPLE)
    assert "cut short" in refusal(host, SAMPLE[:-40])
    assert "Export the club" in refusal(host, b'{"format": 1}')
    assert "later release" in refusal(host, json.dumps(fields | {"format": 99}).encode())
    fields["events"][0]["rounds"][0][1]["replay"] = "AAAA"
    assert "events[0].rounds[0][1].replay" in refusal(host, json.dumps(fields).encode())
    assert "application/json" in refusal(host, SAMPLE, **{"Content-Type": "text/plain"})

    last = json.loads(SAMPLE) | {"open_rounds": 1}  # It is read after the rest is inserted.
    assert "open_rounds" in refusal(host, json.dumps(last).encode())
    assert row_count(host.store) == 0

    with closing(HTTPConnection(urlsplit(host.url).netloc, timeout=10)) as connection:
        headers = {"Content-Type": "application/json", "Content-Length": "50001"}
        connection.request("POST", "/clubs/import", headers=headers)  # No body is ever sent.
        assert b"50,000 bytes" in connection.getresponse().read()


def test_making_and_importing_need_the_hosts_key(start):
    host = start(maker_key="a long enough key")
    assert "key" in open_page(host, "clubs/").ask("club.make", values={"title": "Chess"})
    assert "key" in refusal(host, SAMPLE, Authorization="Bearer wrong")
    assert import_to(host, SAMPLE, Authorization="Bearer a%20long%20enough%20key").table()
    assert make(host, maker="a long enough key").event()


def places_in(value):
    for key in range(len(value)) if isinstance(value, list) else list(value):
        yield value, key
        if isinstance(value[key], list | dict):
            yield from places_in(value[key])


def test_a_mutated_file_is_refused_or_gives_a_club_whose_pages_open(tmp_path):
    rng, opened = random.Random(13), 0
    odd = [
        None,
        True,
        -1,
        0,
        1,
        3,
        2**63,
        0.5,
        "",
        "\0",
        "\ud800",
        "knockout",
        "coop",
        [],
        [[]],
        {},
    ]
    with closing(Store(str(tmp_path / "own.db"))) as store:
        for _mutation in range(400):
            fields = json.loads(SAMPLE)
            parent, key = rng.choice(list(places_in(fields)))
            if rng.random() < 0.2:
                del parent[key]
            else:
                parent[key] = rng.choice(odd)
            data = bytearray(json.dumps(fields).encode())
            if rng.random() < 0.1:
                data[rng.randrange(len(data))] = rng.randrange(256)
            try:
                code = importing.add(store, importing.read(bytes(data), Limits()), "key", 1000)
            except FormatError:
                continue
            opened += 1
            snapshot = Snapshot(store, code, 2_000_000_000)
            visit = identify(snapshot.club, Keys("key", ""), "http://host/", 2_000_000_000)
            events = (event.address for event in snapshot.events)
            for page in "", "events", "season-1", "members", "member-1", "member-2", *events:
                assert Screens(snapshot).of(visit, page)["note"]
    assert 10 < opened < 200
