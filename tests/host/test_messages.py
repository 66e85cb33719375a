"""Whatever arrives is checked against its declaration."""

import json
import random

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from minesweeper.host import messages
from minesweeper.ui import rooms
from minesweeper.ui.protocol import Message, MessageError, fields_of

# One of each, with every field.
VALID = {
    "room.hello": {
        "address": "http://a/",
        "projector": False,
        "organiser": "o",
        "player": "p",
        "maker": "m",
        "screen": "s",
        "club": "",
        "clubOrganiser": "",
        "member": "",
        "page": "",
        "browser": "b",
        "offered": {},
    },
    "room.ping": {},
    "room.point": {"x": 0, "y": 0},
    "game.move": {
        "move": "flag",
        "x": 0,
        "y": 0,
        "orChord": False,
        "afterRight": False,
        "marks": True,
        "scripted": False,
        "seen": 1,
    },
    "reading.status": {},
    "reading.neighbours": {"x": 0, "y": 0, "turned": False},
    "reading.next": {"x": 0, "y": 0, "back": True},
    "landing.find": {"values": {"code": "BBBBBB"}},
    "landing.make": {
        "values": {"title": "A", "format": "race", "rounds": "1", "level": "evil", "minutes": "1"}
    },
    "landing.key": {"values": {"key": "k"}},
    "room.join": {"values": {"name": "Cy"}},
    "room.replays": {"value": "1"},
    "room.start": {},
    "room.confirm": {},
    "room.stop": {"call_off": False},
    "room.organise": {"tab": "links"},
    "room.remove": {"player": 9},
    "room.remove_several": {"players": [9]},
    "room.restore": {"players": [9]},
    "room.joining": {"closed": False},
    "room.player": {"player": 1},
    "room.rename": {"player": 2, "values": {"name": "Di"}},
    "room.reissue": {"player": 2},
    "room.link": {},
    "room.closed": {},
}
VALUES = (
    None,
    True,
    0,
    -1,
    10**40,
    0.5,
    float("nan"),
    "",
    "{x}",
    "\ud800\0",
    "9" * 300,
    [],
    [[]],
    {},
)


def mutated(rng, fields):
    """A copy in which one field, at any depth, is missing, added or replaced."""
    name = rng.choice([*fields, "extra"])
    if isinstance(fields.get(name), dict) and rng.random() < 0.7:
        return fields | {name: mutated(rng, fields[name])}
    if rng.random() < 0.2:
        return {key: value for key, value in fields.items() if key != name}
    return fields | {name: rng.choice(VALUES)}


def fits(kind, fields):
    try:
        messages.TAKEN[kind].from_json(fields)
    except MessageError:
        return False
    return True


def test_every_declared_message_is_taken_and_has_an_example():
    declared = [it for module in (messages, rooms) for it in vars(module).values()]
    kinds = {it for it in declared if isinstance(it, type) and issubclass(it, Message)}
    kinds -= {rooms.Switch, rooms.ShowLanguages, rooms.ChooseLanguage}  # They stay in the page.
    assert {it.type: it for it in kinds if hasattr(it, "type") and it.type} == messages.TAKEN
    for name, kind in messages.TAKEN.items():
        assert vars(kind.from_json(VALID[name])).keys() == fields_of(kind).keys()


@pytest.mark.parametrize("sender", ["landing", "organiser", "racer", "newcomer"])
def test_a_mutated_message_closes_its_connection_exactly_when_it_does_not_fit(
    start, caplog, sender
):
    host, rng = start(), random.Random(sender)
    code, organiser, ann, bob = host.room("Ann", "Bob")
    if sender == "racer":
        organiser.ask("room.start")
    secrets = {"organiser": organiser.secrets, "racer": bob.secrets}.get(sender, {})
    kinds = [
        kind for kind, fields in VALID.items() for _ in range(4 * len(json.dumps(fields)) // 15)
    ]
    client, verdicts = None, set()
    for kind in rng.sample(kinds, len(kinds)):
        client = client or host.visit("" if sender == "landing" else code, **secrets)
        fields = mutated(rng, VALID[kind])
        client.send(kind, **fields)
        verdicts.add(valid := fits(kind, fields))
        if valid:
            client.send("unknown")
            while "'unknown'" not in client.until("alert")["alert"]:
                pass
        else:
            assert f"'{kind}' has no usable" in client.until("refused")["alert"]
            with pytest.raises(ConnectionClosed):
                client.next()
            client = None
    assert verdicts == {True, False}
    organiser.ask("room.start")
    ann.win()
    assert not caplog.records


def test_a_mutated_hello_is_answered_with_a_screen_or_a_refusal(start, caplog):
    host, rng = start(), random.Random(1)
    _, organiser = host.room()
    for _ in range(60):
        fields = mutated(rng, VALID["room.hello"])
        with connect(f"ws{organiser.address[4:]}socket", proxy=None) as socket:
            socket.send(json.dumps({"type": "room.hello", **fields}))
            frame = json.loads(socket.recv(20))
        welcome = fits("room.hello", fields) and fields["address"] == "http://a/"
        assert ("scene" if welcome else "refused") in frame
    assert not caplog.records
