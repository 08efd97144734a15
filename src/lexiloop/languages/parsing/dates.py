"""Reading a day that is still to come, as people type it in English, Spanish and Russian."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from functools import cache

from babel import Locale

_LANGUAGES = ("en", "es", "ru")
_LONGEST = 80

# All the words here are written as `_folded` leaves them.
_FILLERS = frozenset(
    "by on the of for due until till before this coming in within from now at "  # noqa: SIM905
    "el la los de del para hasta antes este esta en dentro que por "
    "до к ко в во на через за эту этот это этои этого этому г года год числа числу".split()
)
_NEXT = re.compile(r"next|proxim[oa]|siguiente|viene|след\w*")
_RELATIVE = {
    "today": 0, "tonight": 0, "hoy": 0, "сегодня": 0,
    "tomorrow": 1, "manana": 1, "завтра": 1,
    "day after tomorrow": 2, "pasado manana": 2, "послезавтра": 2,
}  # fmt: skip
_UNITS = {
    "days?|dias?|день|дня|днеи": 1,
    "weeks?|semanas?|недел[яюиье]": 7,
    "fortnights?": 14,
    "months?|mes|meses|месяц(?:а|ев)?": 30,
}
_NUMBERS = {
    word: number
    for number, words in enumerate(
        (
            "a one un una uno один одну", "two dos два две пару", "three tres три",
            "four cuatro четыре", "five cinco пять", "six seis шесть", "seven siete семь",
            "eight ocho восемь", "nine nueve девять", "ten diez десять",
        ),
        1,
    )
    for word in words.split()
} | {"first": 1, "primero": 1, "quince": 15}  # fmt: skip
_TIME = re.compile(
    r"\b(?:a las? )?\d{1,2}(?::\d\d)? ?[ap]\.?m\b|\b(?:a las? )?\d{1,2}:\d\d\b|\ba las? \d{1,2}\b"
    r"|\b(?:por|de|en) la (?:manana|tarde|noche)\b|\b(?:morning|afternoon|evening|утром|вечером)\b"
)
_ORDINAL = re.compile(r"(?<=\d)-?(?:st|nd|rd|th|o|ro|го|му|ое|е)\b")
_NUMERIC = re.compile(r"(\d{1,4}) ?([./ -]) ?(\d{1,2})(?: ?[./ -] ?(\d{4}|\d\d?))?")


def read_date(typed: str, today: date, language: str) -> list[date]:
    """Each day that the text may mean; none if it is not understood.

    A date without a year is the next such day. `language` is the writer's: only in English can
    3/4 be the fourth of March.
    """
    if len(typed) > _LONGEST:
        return []
    text = _ORDINAL.sub("", _TIME.sub(" ", _folded(typed)))
    words = [word for word in re.findall(r"[^\W\d_]+|[0-9]+", text) if word not in _FILLERS]
    is_next = any(map(_NEXT.fullmatch, words))
    words = [str(_NUMBERS.get(word, word)) for word in words if not _NEXT.fullmatch(word)]
    numbers = [int(word) for word in words if word.isdecimal()]
    names = [word for word in words if not word.isdecimal()]

    if (ahead := _days_ahead(names, numbers)) is not None:
        return [today + timedelta(days=ahead)]
    months = [month for name in names if (month := _month(name))] if numbers else []
    weekdays = [day for name in names if (day := _weekday(name)) is not None]
    if not all(_month(name) or _weekday(name) is not None or _unit(name) == 7 for name in names):
        return []
    if months:
        days, years = numbers[:1], numbers[1:]
        return list(_dates(today, months[-1], *days, *years)) if len(numbers) <= 2 else []
    if len(numbers) > 1:
        return _in_figures(text, len(numbers), today, language)
    if numbers:
        coming = (today + timedelta(days=ahead) for ahead in range(62))
        return [day for day in coming if day.day == numbers[0]][:1]
    if len(weekdays) != 1:
        return []
    return _on_weekday(weekdays[0], today, is_next, names_week=any(map(_unit, names)))


def _days_ahead(names: list[str], numbers: list[int]) -> int | None:
    if not numbers and " ".join(names) in _RELATIVE:
        return _RELATIVE[" ".join(names)]
    if len(names) == 1 and len(numbers) <= 1 and (unit := _unit(names[0])):
        count = numbers[0] if numbers else 1
        return count * unit if count < 1000 else None
    return None


def _in_figures(text: str, numbers: int, today: date, language: str) -> list[date]:
    found = _NUMERIC.search(text)
    if found is None or numbers != (3 if found[4] else 2):
        return []
    first, second = int(found[1]), int(found[3])
    year = int(found[4]) if found[4] else None
    if len(found[1]) == 4:
        return list(_dates(today, second, year or 0, first))
    day_first = list(_dates(today, second, first, year))
    month_first = list(_dates(today, first, second, year))
    if language == "en" and found[2] != ".":
        return sorted({*day_first, *month_first})
    return day_first or month_first


def _on_weekday(weekday: int, today: date, is_next: bool, names_week: bool) -> list[date]:
    coming = today + timedelta(days=(weekday - today.weekday() - 1) % 7 + 1)
    in_next_week = today + timedelta(days=7 - today.weekday() + weekday)
    if not is_next:
        return [coming]
    # People disagree on whether "next Friday" can be in this week.
    return [in_next_week] if names_week else sorted({coming, in_next_week})


def _dates(today: date, month: int, day: int, year: int | None = None) -> Iterator[date]:
    """The date, if there is such a one."""
    if year is None:
        year = today.year + ((month, day) < (today.month, today.day))
    with suppress(ValueError, OverflowError):
        yield date(year + 2000 if year < 100 else year, month, day)


def _unit(word: str) -> int | None:
    return next((days for names, days in _UNITS.items() if re.fullmatch(names, word)), None)


def _month(word: str) -> int | None:
    return _named(word, _names("months") | {"setiembre": 9})


def _weekday(word: str) -> int | None:
    names = _names("days")
    # A Russian weekday takes an ending after "к" or "до".
    stems = (day for name, day in names.items() if len(name) > 4 and word[:-1] in (name, name[:-1]))
    return next(stems, _named(word, names))


def _named(word: str, names: dict[str, int]) -> int | None:
    """A name counts from its first three letters on."""
    longer = (number for name, number in names.items() if len(word) > 2 and name.startswith(word))
    return names.get(word, next(longer, None))


@cache
def _names(kind: str) -> dict[str, int]:
    return {
        _folded(name).rstrip("."): number
        for language in _LANGUAGES
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for number, name in getattr(Locale(language), kind)[context][width].items()
    }


def _folded(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return " ".join("".join(c for c in decomposed if not unicodedata.combining(c)).split())
