"""Each visitor has their own language, whoever's task or timer writes to them."""

import re
from contextlib import closing
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

import pytest

from minesweeper.text.language import Language
from tests.host.client import Client, get
from tests.pseudo import Pseudo, frame_texts, long, wide


class Long(Language):
    def text(self, key, english):
        return long(english)

    def plural(self, one, many, count):
        return long(many)


OTHERS = Pseudo(tag="ja"), Long(tag="ru", decimal=",")
WRITE = {"en": str, "ja": wide, "ru": long}
LETTERS = {"en": "[A-Za-z]", "ja": "[\uff21-\uff5a]", "ru": "[\u0400-\u04ff]"}


def languages_of(client):
    texts = " ".join(text for frame in client.frames for text in frame_texts(frame))
    texts = re.sub(r"http\S+|rooms/\S+|\b[0-9A-Z]{6}\b", "", texts)
    return [tag for tag, letters in LETTERS.items() if re.search(letters, texts)]


@pytest.mark.parametrize("format", ["points", "coop"])
def test_a_room_in_three_languages(start, format):
    host = start(others=OTHERS)
    code, first = host.room(title="0", format=format, lives="1")
    organiser = host.visit(code, lang="ru", **first.secrets)
    players = {tag: host.visit(code, lang=tag).join(str(n)) for n, tag in enumerate(WRITE, 1)}
    watchers = {tag: host.visit(code, lang=tag, projector=tag == "ja") for tag in WRITE}
    organiser.send("room.rename", player=1, values={"name": "7"})
    assert players["en"].until("alert")["alert"].startswith("The organiser has changed")
    organiser.send("room.remove", player=2)
    organiser.send("room.restore", players=[2])
    organiser.send("room.start")
    players["ja"].lose()
    if format == "points":
        players["en"].win()
        while long("Cleared") not in watchers["ru"].until("values")["values"].values():
            pass
        players["ru"].lose()
    for tag, client in (*players.items(), *watchers.items(), ("ru", organiser)):
        client.sees(WRITE[tag]("Replay" if client is watchers["ja"] else "Last round"))
        assert languages_of(client) == [tag]
    spreadsheets = {get(f"{first.address}results.csv?lang={tag}") for tag in WRITE}
    assert len(spreadsheets) == 1


def test_a_club_in_three_languages(start):
    host = start(others=OTHERS)
    with closing(Client(f"{host.url}clubs/")) as landing:
        landing.send("club.make", values={"title": "0"})
        address = f"{host.url}clubs/{landing.until('go')['go']}/"
    clients = {tag: Client(address, lang=tag, page="members") for tag in WRITE}
    for client in clients.values():
        client.until("note")
    clients["ja"].send("club.join", values={"name": "777"})
    for tag, client in clients.items():
        with closing(client):
            assert languages_of(client.sees("777")) == [tag]


@pytest.mark.parametrize(
    ("query", "headers", "tag"),
    [
        ("", {}, "en"),
        ("", {"Accept-Language": "fr, ja;q=0.5, ru-BY;q=0.8"}, "ru"),
        ("", {"Accept-Language": "ru", "Cookie": "minesweeper-lang=ja"}, "ja"),
        ("?lang=RU", {"Cookie": "minesweeper-lang=ja"}, "ru"),
        ("?lang=%22%3E", {"Accept-Language": "ja"}, "ja"),
    ],
)
def test_pages_and_errors_declare_the_language_that_was_asked_for(start, query, headers, tag):
    url, headers = start(others=OTHERS).url, headers | {"Accept": "text/html"}

    def check(response, words):
        page = response.read().decode()
        assert f'<html lang="{tag}"' in page
        assert WRITE[tag](words) in page
        assert response.headers["Content-Language"] == tag
        assert "Accept-Language, Cookie" in response.headers["Vary"]

    with urlopen(Request(f"{url}rooms{query}", headers=headers)) as response:
        check(response, "Minesweeper")
    for path in "rooms/nowhere", "nowhere":
        with pytest.raises(HTTPError) as missing:
            urlopen(Request(url + path + query, headers=headers))
        check(missing.value, "Nothing is here")


def test_full_width_typing_finds_and_makes_a_room_that_is_stored_alike(start):
    def full(text):
        return "".join(chr(ord(letter) + 0xFEE0) for letter in text)

    host = start(others=OTHERS)
    code, _organiser = host.room(level="list", boards="expert,12x8x15")
    landing = host.visit(lang="ja")
    landing.send("landing.find", values={"code": full(code.lower()) + "\u3000"})
    assert landing.until("go")["go"] == code
    with urlopen(f"{host.url}rooms/{quote(full(code))}/?lang=ja") as response:
        assert response.url == f"{host.url}rooms/{code}/?lang=ja"
    boards = f"{wide('Expert')}\u3001{full('12x8x15')}"
    landing.send("landing.make", values={"level": "list", "boards": boards})
    assert host.store.load(landing.until("go")["go"]).plan == host.store.load(code).plan
