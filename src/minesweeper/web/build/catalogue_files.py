"""Compiles the PO files into what the shell, the page's Python and the host each load."""

import json
import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from gettext import c2py
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from minesweeper.text.language import ENGLISH, FIELD, Language
from minesweeper.web.languages import COMPILED

LOCALES = Path(__file__).parents[2] / "text" / "locales"
_FOR_THE_SHELL = "tag", "name", "plurals", "space", "decimal", "group", "grouped_from", "percent"
# As their readers name them, where CLDR would put the script in brackets.
_NAMES = {"zh_Hans": "简体中文", "zh_Hant": "繁體中文"}
_UNSPACED = "zh", "ja", "yue"
# CLDR keeps this as `minimumGroupingDigits`, which Babel leaves out.
_GROUPED_LATE = "es", "pl", "bg", "et", "lv"


class Translation(NamedTuple):
    """One language, with only the messages that each reader needs."""

    shell: Language
    room: Language
    page: Language
    host: Language


def read(path: Path) -> Catalog:
    try:
        lines = path.read_text("utf-8-sig").split("\n")
        catalogue = read_po(lines, locale=path.stem, abort_invalid=True)
        _plurals(catalogue.plural_expr)
    except (PoFileError, ValueError, LookupError, ArithmeticError) as error:
        raise SystemExit(f"{path.name} cannot be read: {error}") from None
    # The file's name says which language it is, whatever an editor wrote in its header.
    catalogue.locale = path.stem
    return catalogue


def translations() -> list[Translation]:
    return [compiled(read(path)) for path in sorted(LOCALES.glob("*.po"))]


def names(languages: Iterable[Translation]) -> dict[str, str]:
    """Each language's own name by its tag, English first."""
    return {it.tag: it.name for it in (ENGLISH, *(language.shell for language in languages))}


def site_files(languages: Iterable[Translation]) -> dict[str, bytes]:
    files = {}
    for shell, room, page, _host in languages:
        files[f"text.{shell.tag}.json"] = _json(shell, _FOR_THE_SHELL)
        files[f"room.{shell.tag}.json"] = _json(room, _FOR_THE_SHELL)
        files[f"engine.{shell.tag}.json"] = _json(page, vars(page))
    return files


def write_for_host(languages: Iterable[Translation]) -> None:
    COMPILED.mkdir(exist_ok=True)
    for path in COMPILED.glob("*.json"):
        path.unlink()
    for *_others, host in languages:
        (COMPILED / f"{host.tag}.json").write_bytes(_json(host, vars(host)))


def compiled(catalogue: Catalog) -> Translation:
    """A message with a fault is left out, so that it shows in English."""
    parts: dict[str, dict[str, str | list[str]]] = {name: {} for name in Translation._fields}
    for message in catalogue:
        if message.id and not fault(message, catalogue):
            key = forms_of(message.id)[0]
            key = f"{message.context}\4{key}" if message.context else key
            forms = forms_of(message.string)
            for reader in {it for place, _line in message.locations for it in _readers(place)}:
                parts[reader][key] = forms if message.pluralizable else forms[0]
    parts["room"] = {key: it for key, it in parts["room"].items() if key not in parts["shell"]}
    language = _conventions(catalogue)
    return Translation(*(replace(language, messages=part) for part in parts.values()))


def fault(message: Message, catalogue: Catalog) -> str | None:
    """Why a translation cannot be used."""
    forms = forms_of(message.string)
    if not any(forms):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    wanted = catalogue.num_plurals if message.pluralizable else 1
    if len(forms) != wanted or not all(forms):
        return f"wants {wanted} forms"
    fields = set(FIELD.findall(" ".join(forms_of(message.id))))
    for number, form in enumerate(forms):
        free = set()
        if message.pluralizable:
            # A form for one count alone may spell it out. Russian's first is also for 21.
            alone = _plurals(catalogue.plural_expr).count(str(number)) == 1
            free = {"count"} if alone or "count" not in fields else set()
        if wrong := (set(FIELD.findall(form)) ^ fields) - free:
            return "missing or extra field: " + ", ".join(sorted(wrong))
        if re.search("[{}]", FIELD.sub("", form)) and fields:
            return "a brace that is no field"
    return None


def forms_of(text: str | Iterable[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def _readers(place: str) -> list[str]:
    if place.startswith("web/shell/room"):
        return ["room", "host"] if place.endswith(".html") else ["room"]
    if place.startswith("web/"):
        return ["shell"] if place.endswith(".js") else ["shell", "host"]
    if place.startswith("host/"):
        return ["host"]
    return ["page"] if place.startswith("app/") else ["page", "host"]


@cache
def _plurals(expression: str) -> str:
    return "".join(map(str, map(c2py(expression), range(200))))


def _conventions(catalogue: Catalog) -> Language:
    locale = Locale.parse(catalogue.locale_identifier)
    plurals = _plurals(catalogue.plural_expr)
    if int(max(plurals)) >= catalogue.num_plurals:
        raise SystemExit(f"The Plural-Forms of {locale} choose more forms than they count.")
    name = _NAMES.get(str(locale)) or locale.get_display_name() or str(locale)
    symbols = locale.number_symbols["latn"]
    skeletons = locale.datetime_skeletons
    dates = {
        "date": re.sub("y+", "y", locale.date_formats["short"].pattern),
        "day": skeletons["Md"].pattern,
        "long": locale.date_formats["long"].pattern,
        "month": skeletons.get("yMMMM", skeletons["yM"]).pattern,
    }
    return Language(
        tag=str(catalogue.locale_identifier).replace("_", "-"),
        name=name[0].upper() + name[1:],
        plurals=plurals,
        space="" if locale.language in _UNSPACED else " ",
        decimal=symbols["decimal"],
        group=symbols["group"],
        grouped_from=10_000 if locale.language in _GROUPED_LATE else 1000,
        percent=re.sub("[#,0]+", "{number}", locale.percent_formats[None].pattern),
        dates={form: _with_fields(pattern) for form, pattern in dates.items()},
        months=[locale.months["stand-alone"]["wide"][number] for number in range(1, 13)],
        months_in_dates=[locale.months["format"]["wide"][number] for number in range(1, 13)],
        weekdays=[locale.days["stand-alone"]["abbreviated"][number] for number in range(7)],
    )


def _with_fields(pattern: str) -> str:
    """CLDR's `d 'de' MMMM` becomes `{d} de {MMMM}`."""
    return re.sub(r"'(.*?)'|([a-zA-Z])\2*", lambda it: it[1] or f"{{{it[0]}}}", pattern)


def _json(language: Language, fields: Iterable[str]) -> bytes:
    data = {name: getattr(language, name) for name in (*fields, "messages")}
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
