"""The PO files: complete, kept in step with the source, and compiled for each reader."""

import json
import random

import pytest
from babel.messages.catalog import Catalog

from minesweeper.text.language import Language, _, ngettext, speaking
from minesweeper.web.build.catalogue import extracted
from minesweeper.web.build.catalogue_files import compiled, fault, read, site_files
from minesweeper.web.build.catalogue_update import problems, save, update

MINES = "{count} mine", "{count} mines"
SOURCE = {"Open the {thing}.": "app/a.py", MINES: "text/b.py", "Room": "host/c.py"}
SOURCE |= {"Play": "web/shell/d.js", "Join": "web/shell/room/e.js"}
POLISH = ["Otwórz {thing}.", ("mina", "{count} miny", "{count} min"), "Pokój", "Graj", "Dołącz"]


def template(source=SOURCE):
    catalogue = Catalog()
    for text, place in source.items():
        catalogue.add(text, locations=[(place, 1)])
    return catalogue


@pytest.fixture
def path(tmp_path):
    """A language that is added with nothing but its PO file."""
    (path := tmp_path / "pl.po").touch()
    update(template(), tmp_path)
    catalogue = read(path)
    for text, translated in zip(SOURCE, POLISH, strict=True):
        catalogue[text].string = translated
    save(catalogue, path)
    return path


def test_every_language_is_complete_and_up_to_date():
    found = list(problems(extracted()))
    assert not found[:20], "See docs/languages.md, under Changing the English."


def test_a_new_language_is_one_file(path):
    assert list(problems(template(), path.parent)) == []
    polish = Language.from_json(site_files([compiled(read(path))])["engine.pl.json"])
    assert polish.name == "Polski"
    with speaking(polish):
        assert [ngettext(*MINES, it) for it in (1, 22, 101)] == ["mina", "22 miny", "101 min"]


def test_each_reader_gets_only_its_own_text(path):
    translation = compiled(read(path))
    files = {
        name: set(json.loads(it)["messages"]) for name, it in site_files([translation]).items()
    }
    assert files["text.pl.json"] == {"Play"}
    assert files["room.pl.json"] == {"Join"}
    assert files["engine.pl.json"] == {"Open the {thing}.", MINES[0]}
    assert set(translation.host.messages) == {"Room", MINES[0]}


def test_a_changed_source_is_reported_and_updating_keeps_what_it_can(path):
    path.write_text("# Checked by a reader.\n" + path.read_text("utf-8"), "utf-8")
    source = {"Open this {thing}.": "app/a.py", MINES: "text/b.py", "Room": "app/a.py"}
    assert set(problems(template(source), path.parent)) == {
        "minesweeper.pot: out of date",
        "pl.po: missing: Open this {thing}.",
        "pl.po: out of date: Room",
        *(f"pl.po: obsolete: {it}" for it in ("Open the {thing}.", "Play", "Join")),
    }
    update(template(source), path.parent)
    assert list(problems(template(source), path.parent)) == ["pl.po: fuzzy: Open this {thing}."]
    assert path.read_text("utf-8").startswith("# Checked by a reader.")
    with speaking(compiled(read(path)).page):
        assert (_("Open this {thing}.", thing=1), _("Room")) == ("Open this 1.", "Pokój")


@pytest.mark.parametrize(
    ("text", "translated"),
    [
        ("{a} b", "b"),
        ("{a} b", "{a} {c}"),
        ("{a} b", "{a} {a.real}"),
        ("a", "{a}"),
        (MINES, ("{count}", "{count}")),
        (MINES, ("{count}", "", "{count}")),
        (MINES, ("one", "{count}", "{count}")),  # It is also the form for 21.
    ],
)
def test_a_wrong_field_or_form_is_a_fault_and_is_not_compiled(text, translated):
    catalogue = Catalog(locale="ru")
    assert fault(catalogue.add(text, translated, locations=[("app/a.py", 1)]), catalogue)
    assert compiled(catalogue).page.messages == {}


def test_a_file_from_windows_is_read_and_keeps_its_header(path):
    before = path.read_bytes()
    path.write_bytes(b"\xef\xbb\xbf" + before.replace(b"\n", b"\r\n"))
    assert list(problems(template(), path.parent)) == []
    update(template(), path.parent)
    assert path.read_bytes() == before


def test_a_damaged_file_is_named_or_gives_a_language_that_works(path):
    rng, whole, refusals = random.Random(2), path.read_bytes(), []
    for _try in range(150):
        data = bytearray(whole)
        data[rng.randrange(len(data))] = rng.choice(b'"{}[]\n\\0129n%x ')
        path.write_bytes(data)
        try:
            language = compiled(read(path)).page
        except SystemExit as refusal:
            refusals.append(str(refusal))
            continue
        with speaking(language):
            assert all(ngettext(*MINES, count) for count in range(30))
            assert "door" in _("Open the {thing}.", thing="door")
    assert refusals
    assert all("pl" in it for it in refusals)
