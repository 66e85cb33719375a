"""Keeps the template and the PO files in step with the source. docs/languages.md has its use."""

import argparse
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import write_po

from minesweeper.web.build.catalogue import extracted, flag_fields
from minesweeper.web.build.catalogue_files import LOCALES, fault, forms_of, read

TEMPLATE = "minesweeper.pot"
_HEADER = r"""# {about}
# This file is under the same licence as Minesweeper. See docs/languages.md.
msgid ""
msgstr ""
"Project-Id-Version: Minesweeper\n"
"Language: {name}\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: {plurals}\n"
""".strip()
_TEMPLATE_HEADER = _HEADER.format(
    about="The text of Minesweeper, for translating.",
    name="",
    plurals="nplurals=INTEGER; plural=EXPRESSION;",
)


def update(template: Catalog, folder: Path = LOCALES) -> None:
    """A changed sentence keeps its translation, marked fuzzy. One that is gone loses it."""
    (folder / TEMPLATE).write_bytes(_written(template, _TEMPLATE_HEADER))
    for path in sorted(folder.glob("*.po")):
        if not path.read_bytes().strip():
            path.write_bytes(_new_header(path.stem).encode())
        catalogue = read(path)
        # Babel would offer an empty translation as a near match.
        for message in list(catalogue):
            if message.id and not any(forms_of(message.string)):
                catalogue.delete(message.id, message.context)
        catalogue.update(template)
        save(catalogue, path)


def save(catalogue: Catalog, path: Path) -> None:
    """The header stays as it is, since a translator's editor keeps its own notes there."""
    header = path.read_text("utf-8-sig").strip().partition("\n\n")[0]
    if 'msgid ""\nmsgstr ""' not in header:
        header = _new_header(path.stem)
    path.write_bytes(_written(catalogue, header))


def _new_header(name: str) -> str:
    language = Locale.parse(name)
    plurals = str(get_plural(language))
    # Spanish, French and their kin have a form for whole millions, which no count here needs.
    if "1000000" in plurals and "nplurals=3" in plurals:
        test = "n > 1" if language.plural_form(0) == "one" else "n != 1"
        plurals = f"nplurals=2; plural=({test});"
    about = f"The text of Minesweeper in {language.english_name}."
    return _HEADER.format(about=about, name=name, plurals=plurals)


def problems(template: Catalog, folder: Path = LOCALES, only: str = "*") -> Iterator[str]:
    stored = folder / TEMPLATE
    written = _written(template, _TEMPLATE_HEADER).decode()
    if not stored.exists() or stored.read_text("utf-8") != written:
        yield f"{TEMPLATE}: out of date"
    for path in sorted(folder.glob(f"{only}.po")):
        catalogue = read(path)
        found = [(it, _problem(it, catalogue)) for it in template if it.id]
        gone = [it for it in catalogue if it.id and template.get(it.id, it.context) is None]
        found += [(it, "obsolete") for it in (*gone, *catalogue.obsolete.values())]
        yield from (f"{path.name}: {why}: {forms_of(it.id)[0]}" for it, why in found if why)


def _problem(source: Message, catalogue: Catalog) -> str | None:
    message = catalogue.get(source.id, source.context)
    if message is None:
        return "missing"
    # The places decide which of the compiled files get it.
    places = [{place for place, _line in it.locations} for it in (source, message)]
    if forms_of(message.id) != forms_of(source.id) or places[0] != places[1]:
        return "out of date"
    return fault(message, catalogue)


def _written(catalogue: Catalog, header: str) -> bytes:
    flag_fields(catalogue)
    body = BytesIO()
    write_po(
        body,
        catalogue,
        width=100,
        omit_header=True,
        ignore_obsolete=True,
        include_previous=True,
        include_lineno=False,
    )
    return header.encode() + b"\n\n" + body.getvalue().rstrip() + b"\n"


def _language(name: str) -> str:
    try:
        Locale.parse(name := name.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        raise argparse.ArgumentTypeError(f"{name!r} is no language, such as fr or pt_BR") from None
    return name


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    updating = commands.add_parser("update", help="update the template and every PO file")
    updating.add_argument("language", nargs="?", type=_language, help="a language to add")
    checking = commands.add_parser("missing", help="list what is missing, fuzzy or wrong")
    checking.add_argument("language", nargs="?", type=_language)
    given = parser.parse_args()
    path = LOCALES / f"{given.language}.po"
    if given.command == "update":
        if given.language:
            path.touch()
        update(extracted())
    elif given.language and not path.exists():
        parser.error(f"there is no {path.name}: add it with `update {given.language}`")
    else:
        found = list(problems(extracted(), only=given.language or "*"))
        print(*found or ["Nothing is missing."], sep="\n")
        raise SystemExit(bool(found))


if __name__ == "__main__":
    main()
