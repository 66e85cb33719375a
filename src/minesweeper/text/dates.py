"""Dates as the player's language writes them. The caller chooses the time zone."""

from time import struct_time

from minesweeper.text.language import current, filled


def date(when: struct_time) -> str:
    """2026-03-09"""
    return _written("date", *when[:3])


def date_time(when: struct_time) -> str:
    """2026-03-09 14:05"""
    return f"{date(when)} {clock(when)}"


def day(when: struct_time) -> str:
    """03-09"""
    return _written("day", *when[:3])


def clock(when: struct_time) -> str:
    """14:05"""
    return f"{when.tm_hour:02d}:{when.tm_min:02d}"


def long_date(when: struct_time) -> str:
    """9 March 2026"""
    return _written("long", *when[:3])


def iso_date(text: str) -> str:
    """A stored date, such as a daily board's, for reading."""
    return _written("date", *map(int, text.split("-")))


def month(year: int, number: int) -> str:
    """March 2026"""
    return _written("month", year, number, 1)


def weekday(number: int) -> str:
    """Mon, for 0."""
    return current.get().weekdays[number]


def _written(form: str, year: int, month: int, day: int) -> str:
    language = current.get()
    fields = {"y": year, "M": month, "MM": f"{month:02d}", "d": day, "dd": f"{day:02d}"}
    names = {"MMMM": language.months_in_dates[month - 1], "LLLL": language.months[month - 1]}
    return filled(language.dates[form], fields | names)
