"""Every sentence reaches the catalogue, whole and with its fields."""

import re
from html.parser import HTMLParser
from io import BytesIO
from pathlib import Path

import pytest
from babel.messages.pofile import read_po, write_po

from minesweeper.web.build.catalogue import extracted, sources
from minesweeper.web.build.catalogue_files import forms_of
from minesweeper.web.templates import MARKED
from tests.text.calls import fields_in, python_calls, script_calls, script_tokens


@pytest.fixture(scope="module")
def catalogue():
    file = BytesIO()
    write_po(file, extracted())
    return read_po(BytesIO(file.getvalue()))


@pytest.fixture(scope="module")
def known(catalogue):
    ids = (message.id if message.pluralizable else [message.id] for message in catalogue)
    return {text for texts in ids for text in texts}


@pytest.fixture(scope="module")
def calls():
    return [*python_calls(), *script_calls()]


@pytest.mark.parametrize(
    ("text", "file"),
    [
        ("The board is clear.", "ui/board.py"),
        ("Beginner", "text/words.py"),
        ("Opened {count} cell.", "ui/board.py"),
        ("There is no room with that code. It may have expired.", "host/errors.py"),
        ("The game record is damaged.", "core/record.py"),
        ("Copied", "tree.js"),
        ("exploded mine", "grid.js"),
        ("needs {count} mine", "grid.js"),
        ("Minefield", "window.html"),
        ("Minesweeper", "index.html"),
        ("Minesweeper", "room.html"),
        ("Minesweeper", "manifest.webmanifest"),
    ],
)
def test_each_kind_of_source_is_extracted(catalogue, text, file):
    assert any(place.endswith(file) for place, _line in catalogue[text].locations)


def test_contexts_and_notes_are_kept_and_the_command_line_is_left_out(catalogue):
    assert any(message.context for message in catalogue)
    assert catalogue[", "].auto_comments
    assert not [it for it in catalogue if any(place[:4] == "cli/" for place, _ in it.locations)]


def test_every_call_is_extracted(calls, known):
    assert [call for call in calls if set(call.texts) - known - {None, "{cause}"}] == []


def test_a_scripts_calls_are_extracted_as_its_own_so_that_the_shell_gets_them(catalogue):
    places = {
        (Path(place).name, text)
        for message in catalogue
        for place, _line in message.locations
        for text in forms_of(message.id)
    }
    wanted = {
        (Path(call.place.partition(":")[0]).name, text)
        for call in script_calls()
        for text in filter(None, call.texts)
    }
    assert ("speech.js", "{count} column") in wanted
    assert wanted - places == set()


def test_no_sentence_is_put_together_in_code(calls):
    assert [call for call in calls if call.built] == []


def test_every_call_is_given_exactly_the_fields_that_it_names(calls):
    wrong = []
    for call in calls:
        if None in call.texts or call.fields is None or call.function == "N_":
            continue
        # Both are optional: a singular may spell out its count, and this error keeps its cell.
        free = {"ngettext": {"count"}, "ContradictionError": {"cell"}}.get(call.function, set())
        if set().union(*map(fields_in, call.texts)) - free != call.fields - free:
            wrong.append(call)
    assert wrong == []


def test_the_starter_speaks_of_moves_in_the_same_sentences_as_python(catalogue):
    for message in catalogue:
        places = [place for place, _line in message.locations]
        if any(place.endswith(("speech.js", "words.js")) for place in places):
            assert any(place.endswith(".py") for place in places), message.id


def test_the_shell_has_no_unmarked_sentence(known):
    for_programmers = {"Only Python migrates.", "Storage did not open"}
    for_programmers |= {"The element is not in a page.", "The game's engine is not running."}
    texts = {
        token.value[1:-1]
        for path in sources(".js")
        for token in script_tokens(path)
        if token.type in ("string", "template_string")
    }
    prose = {text for text in texts if re.match(r"[A-Z][a-z]+[ .,:…]", text)}
    assert prose - known - for_programmers == set()


@pytest.mark.parametrize("path", sources(".html"), ids=lambda path: path.name)
def test_the_markup_has_no_unmarked_text(path):
    texts = []

    class Reader(HTMLParser):
        def handle_data(self, data):
            texts.append(data)

        def handle_starttag(self, tag, attrs):
            texts.extend(value for name, value in attrs if name in ("aria-label", "title", "alt"))

    Reader().feed(re.sub(r"\$\w+", "", MARKED.sub("", path.read_text("utf-8"))))
    assert "".join(texts).split() == []


def test_translators_are_told_what_the_fields_of_a_lesson_hold(catalogue):
    named = [it for it in catalogue if "app/lessons/" in str(it.locations)]
    named = [it for it in named if "{" in it.id]
    assert named
    assert all("Latin letter" in " ".join(it.auto_comments) for it in named)
