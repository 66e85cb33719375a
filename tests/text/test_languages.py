"""Choosing a language, and its plurals, numbers and dates."""

import random
import time

import pytest
from babel import Locale
from babel.messages.catalog import Catalog

from minesweeper.core.errors import FormatError
from minesweeper.core.position import Position
from minesweeper.text import dates, numbers, words
from minesweeper.text.language import ENGLISH, Language, _, explained, ngettext, sentences, speaking
from minesweeper.text.languages import accepted, choose
from minesweeper.web.build.catalogue_files import compiled

TAGS = "de", "es", "ja", "ru", "zh-Hans"


def conventions(tag):
    return ENGLISH if tag == "en" else compiled(Catalog(locale=tag.replace("-", "_"))).page


@pytest.mark.parametrize(
    ("header", "tag"),
    [
        ("de-AT,en;q=0.5", "de"),
        ("en-GB, de;q=0.9", "en"),
        ("fr, ru;q=0.3, es-419;q=0.8", "es"),
        ("ja;q=0, RU", "ru"),
        ("zh", "zh-Hans"),
        ("zh_CN", "zh-Hans"),
        ("zh-TW", "zh-Hans"),
        ("fr, *", "en"),
        ("", "en"),
    ],
)
def test_the_strongest_preference_that_can_be_served_is_chosen(header, tag):
    assert choose(accepted(header), TAGS) == tag


def test_a_region_or_script_of_its_own_is_preferred():
    tags = "pt", "pt-BR", "zh-Hans", "zh-Hant"
    chosen = [choose([it], tags) for it in ("pt-br", "pt-PT", "zh-HK", "zh-Hans-HK")]
    assert chosen == ["pt-BR", "pt", "zh-Hant", "zh-Hans"]


def test_any_header_gives_a_language():
    rng = random.Random(1)
    for _try in range(2000):
        header = list("zh-CN,de;q=0.9, en-US;q=0.8,*;q=0")
        for _change in range(4):
            header[rng.randrange(len(header))] = rng.choice(["", *",;=-_.q01 \0é", "nan"])
        assert choose(accepted("".join(header)), TAGS) in ("en", *TAGS)


@pytest.mark.parametrize(
    ("tag", "written"),
    [
        ("en", "1,234|12,345|1.250 s|12.5%|2026-03-09 14:05|9 March 2026|March 2026|A. B."),
        ("de", "1.234|12.345|1,250 s|12,5 %|09.03.2026 14:05|9. März 2026|März 2026|A. B."),
        ("es", "1234|12.345|1,250 s|12,5 %|9/3/2026 14:05|9 de marzo de 2026|marzo de 2026|A. B."),
        ("ja", "1,234|12,345|1.250 s|12.5%|2026/03/09 14:05|2026年3月9日|2026年3月|A.B."),
        ("zh-Hans", "1,234|12,345|1.250 s|12.5%|2026/3/9 14:05|2026年3月9日|2026年3月|A.B."),
    ],
)
def test_numbers_dates_and_sentences_are_written_as_the_language_does(tag, written):
    when = time.strptime("2026-03-09 14:05", "%Y-%m-%d %H:%M")
    with speaking(conventions(tag)):
        found = [
            *map(numbers.whole, (1234, 12345)),
            words.seconds(1250),
            numbers.percent(0.125, 1),
            dates.date_time(when),
            dates.long_date(when),
            dates.month(2026, 3),
            sentences("A.", "", "B."),
        ]
    assert " ".join("|".join(found).split()) == written


def test_russian_declines_its_months_and_its_counts():
    russian = conventions("ru")
    with speaking(russian):
        assert dates.long_date(time.gmtime(0)).startswith("1 января 1970")
        assert dates.month(1970, 1).startswith("январь 1970")
    messages = {"mine": ["one", "few", "many"]}
    with speaking(Language(messages=messages, plurals=russian.plurals)):
        for count in range(-30, 1300):
            assert ngettext("mine", "mines", count) == Locale("ru").plural_form(count)
        assert _("mine") == "one"
        assert ngettext("cell", "cells", 21) == "cells"


@pytest.mark.parametrize("text", ["{", "{}", "{0}", "{who}", "{it.__class__}", "{it[0]}", "{it:9}"])
def test_a_bad_field_stays_text(text):
    with speaking(Language(messages={"{it}": text})):
        assert _("{it}", it="value") == text


def test_a_value_is_not_searched_for_fields():
    assert _("{one} {two}", one="{two}", two=2) == "{two} 2"


def test_an_error_is_translated_only_where_it_is_shown():
    with speaking(Language(messages={"Over {limit:,}.": "Über {limit:,}."}, group=".")):
        error = FormatError("Over {limit:,}.", limit=5000)
        assert (str(error), explained(error)) == ("Over 5,000.", "Über 5.000.")


def test_full_width_signs_and_a_decimal_comma_are_read():
    def wide(text):
        return "".join(chr(ord(it) + 0xFEE0) if it > " " else it for it in text)

    assert float(numbers.narrow_decimal(wide("-12,5"))) == -12.5
    assert Position.parse(wide("3x2x1\n01H\n01#")) == Position.parse("3x2x1\n01H\n01H")
