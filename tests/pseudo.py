"""A made-up language, in which any text that skipped translation stands out."""

import re
from dataclasses import dataclass
from functools import cache
from string import ascii_letters

from minesweeper.text.language import Language

WIDE = {ord(letter): ord(letter) + 0xFEE0 for letter in ascii_letters}
CYRILLIC = {ord(letter): 0x410 + ord(letter) - ord("A") for letter in ascii_letters}


def wide(text):
    """Every letter becomes its full-width form, except in the names of fields."""
    return re.sub(
        r"\{.*?\}|[^{]+", lambda m: m[0] if m[0][0] == "{" else m[0].translate(WIDE), text
    )


@dataclass(frozen=True, eq=False)
class Pseudo(Language):
    months: tuple = tuple(map(wide, Language.months))
    months_in_dates: tuple = months
    weekdays: tuple = tuple(map(wide, Language.weekdays))

    def text(self, key, english):
        return wide(english)

    def plural(self, one, many, count):
        return wide(one if count == 1 else many)


def long(text):
    """Cyrillic letters, with every word about 40% longer, as German and Russian can be."""

    def stretched(found):
        word = found[0]
        return (
            word
            if word[0] == "{"
            else (word + word[1:][: round(len(word) * 0.4)].lower()).translate(CYRILLIC)
        )

    return re.sub(r"\{.*?\}|[A-Za-z]+", stretched, text)


@cache
def long_translation():
    """The whole catalogue in long words, tagged `uk`, with that language's plurals and formats."""
    from minesweeper.web.build import catalogue, catalogue_files

    made_up = catalogue.extracted()
    made_up.locale = "uk"
    for message in made_up:
        if message.id:
            forms = [long(text) for text in catalogue_files.forms_of(message.id)]
            message.string = forms[1:] * made_up.num_plurals if forms[1:] else forms[0]
    return catalogue_files.compiled(made_up)


def tree_texts(tree):
    if isinstance(tree, str):
        yield tree
        return
    _, attributes, *children = tree
    spoken = "aria-label", "aria-valuetext", "label", "placeholder", "title"
    yield from (attributes.get(name) or "" for name in spoken)
    for child in children:
        yield from tree_texts(child)


def frame_texts(frame):
    panel = frame.get("panel") or {}
    yield from (frame.get(name, "") for name in ("alert", "say", "title"))
    yield from (panel.get("title", ""), *map(str, frame.get("values", {}).values()))
    yield from frame.get("counts", {}).values()
    parts = "banner", "note", "review", "counters"
    around = (tree for name in parts for tree in frame.get(name, ()))
    for tree in *around, *panel.get("body", ()):
        yield from tree_texts(tree)
