"""Extracts all text for players from the source. It needs Babel."""

import ast
import re
from collections.abc import Iterator
from itertools import pairwise, takewhile
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog

from minesweeper.text.language import FIELD
from minesweeper.web.templates import MARKED

PACKAGE = Path(__file__).parents[2]
_NOT_FOR_PLAYERS = "cli", "gym", "library", "web/site"
_MARKUP = ".html", ".webmanifest"
_NOTE = "Translators:"
_A_CAUSE = f'{_NOTE} this follows "The file is damaged:". "It" is the file.'
_COUNTED = re.compile(r"\} (cells|characters|events|mines|rows)\b")
_NO_PLURAL = f'{_NOTE} an error has no plural forms. Where that matters, write "mines: 21".'
_Text = tuple[int, Any, list[str], str | None]  # Line, sentence or two, notes and context.
_CALLS = "_", "N_", "ngettext", "pgettext"
_STRING = r"""("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_JAVASCRIPT_CALL = re.compile(rf"\b({'|'.join(_CALLS)})\(\s*{_STRING}(?:,\s*{_STRING})?")


def sources(*suffixes: str) -> list[Path]:
    return sorted(
        path
        for path in PACKAGE.rglob("*")
        if path.suffix in suffixes
        and not any(path.is_relative_to(PACKAGE / folder) for folder in _NOT_FOR_PLAYERS)
    )


def error_names() -> set[str]:
    """`MinesweeperError` and its descendants, whose messages the page and the host show."""
    parents = {
        name: parent
        for path in sources(".py")
        for name, parent in re.findall(r"^class (\w+)\((\w+Error)\)", path.read_text("utf-8"), re.M)
    }
    names = {"MinesweeperError"}
    while more := {name for name, parent in parents.items() if parent in names} - names:
        names |= more
    return names


def extracted() -> Catalog:
    catalogue = Catalog(project="Minesweeper", charset="utf-8")
    errors = error_names()
    for path in sources(".py", ".js", *_MARKUP):
        place = path.relative_to(PACKAGE).as_posix()
        shared = _shared_notes(path.with_name("__init__.py")) + _shared_notes(path)
        for line, text, own, context in _texts(path, errors):
            if isinstance(text, str) and FIELD.fullmatch(text):
                continue
            comments = own + [note for phrase, note in shared if phrase in str(text)]
            if place.startswith("formats/") and text[0].islower():
                comments.append(_A_CAUSE)
            catalogue.add(text, locations=[(place, line)], auto_comments=comments, context=context)
    flag_fields(catalogue)
    return catalogue


def flag_fields(catalogue: Catalog) -> None:
    """Babel by itself takes the likes of "{percent}% mine" for a printf format."""
    for message in catalogue:
        message.flags -= {"python-format", "python-brace-format"}
        if FIELD.search(str(message.id)):
            message.flags.add("python-brace-format")


def _texts(path: Path, errors: set[str]) -> Iterator[_Text]:
    source = path.read_text("utf-8")
    if path.suffix in _MARKUP:
        lines = source.splitlines()
        for number, (above, line) in enumerate(pairwise(["", *lines]), 1):
            notes = re.findall(f"<!-- ({_NOTE}.*) -->", above)
            yield from ((number, text, notes, None) for text in MARKED.findall(line))
    elif path.suffix == ".js":
        yield from _javascript_texts(source)
    else:
        yield from sorted(_python_texts(source, errors), key=lambda text: text[0])


def _python_texts(source: str, errors: set[str]) -> Iterator[_Text]:
    """Babel's own extractor misses some calls inside calls, and warns of f-strings in fields."""
    lines = source.splitlines()
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name("ngettext"), [ast.Constant(one), ast.Constant(str(many)), *_]):
                yield node.lineno, (one, many), _notes(lines, node.lineno), None
            case ast.Call(ast.Name("pgettext"), [ast.Constant(str(context)), ast.Constant(text)]):
                yield node.lineno, text, _notes(lines, node.lineno), context
            case ast.Call(ast.Name(name), [ast.Constant(str(text)), *_]):
                if name in errors or name in _CALLS:
                    counted = [_NO_PLURAL] if name in errors and _COUNTED.search(text) else []
                    yield node.lineno, text, _notes(lines, node.lineno) + counted, None


def _javascript_texts(source: str) -> Iterator[_Text]:
    """Babel's own extractor misses calls inside calls."""
    lines = source.splitlines()
    for call in _JAVASCRIPT_CALL.finditer(source):
        line = source.count("\n", 0, call.start()) + 1
        first, second = (it and ast.literal_eval(it) for it in call.groups()[1:])
        if call[1] == "pgettext":
            yield line, second, _notes(lines, line), first
        else:
            yield (
                line,
                (first, second) if call[1] == "ngettext" else first,
                _notes(lines, line),
                None,
            )


def _shared_notes(path: Path) -> list[tuple[str, str]]:
    """A file's notes for all texts that hold a phrase."""
    source = path.read_text("utf-8") if path.exists() else ""
    found = re.findall(r'^# Translators, of "(.+?)": (.*(?:\n#   .*)*)', source, re.M)
    return [(phrase, _NOTE + " " + it.replace("\n#  ", "")) for phrase, it in found]


def _notes(lines: list[str], number: int) -> list[str]:
    """The note for translators that ends just above a line, if there is one."""
    before = (line.lstrip("?: ") for line in reversed(lines[: number - 1]))
    above = takewhile(lambda line: line.startswith(("#", "//")), before)
    comment = " ".join(line.lstrip("#/ ") for line in reversed(list(above)))
    return [comment[comment.index(_NOTE) :]] if _NOTE in comment else []
