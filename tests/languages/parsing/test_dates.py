from datetime import date, timedelta

import pytest
from babel.dates import format_date, format_skeleton
from hypothesis import given
from hypothesis import strategies as st

from lexiloop.languages.parsing.dates import read_date

WEDNESDAY = date(2027, 3, 10)

READINGS = {
    "03-10": "today|hoy|сегодня",
    "03-11": "Tomorrow!|mañana|manana por la mañana|на завтра|к четвергу|thurs",
    "03-12": "Friday|by Fri 6pm|el viernes por la mañana|к пятнице|до пятницы|в пятницу 18:00|пт"
    "|pasado mañana|the day after tomorrow|послезавтра|Friday, March 12th|viernes 12",
    "03-14": "к воскресенью|до воскресенья|el domingo",
    "03-15": "15.03|15.03.|15/3|3/15|15.03.27|15-03-2027|2027-03-15|15 03|March 15|15 mar|15марта"
    "|the 15th of March|para el 15 de marzo de 2027|к 15 марта|до 15-го|15 марта 2027 г.|15"
    "|к понедельнику|next Monday|el próximo lunes|el lunes que viene|пн, 15.03",
    "03-16": "mar|martes|ко вторнику",
    "03-17": "Wednesday|к среде|in a week|next week|через неделю|en una semana|la semana que viene",
    "03-19": "Friday next week|в пятницу на следующей неделе",
    "03-24": "in 2 weeks|in two weeks|dentro de dos semanas|через две недели|через 14 дней",
    "04-05": "5|the 5th|5.04",
    "05-01": "May 1st|1 мая|primero de mayo|1º de mayo",
    "09-03": "3 сент.|Sept 3|3 de setiembre",
}


@pytest.mark.parametrize("day", READINGS)
def test_dates_as_people_type_them(day):
    for typed in READINGS[day].split("|"):
        assert read_date(typed, WEDNESDAY, "ru") == [date.fromisoformat(f"2027-{day}")], typed


def test_an_ambiguous_date_has_both_readings():
    assert read_date("4/5", WEDNESDAY, "en") == [date(2027, 4, 5), date(2027, 5, 4)]
    assert read_date("4/5", WEDNESDAY, "es") == [date(2027, 5, 4)]
    assert read_date("next Friday", WEDNESDAY, "en") == [date(2027, 3, 12), date(2027, 3, 19)]


def test_a_date_without_a_year_is_the_next_such_day():
    assert read_date("10 января", date(2027, 12, 28), "ru") == [date(2028, 1, 10)]


@pytest.mark.parametrize("typed", ["", "soon", "31.02", "March", "45", "casa 15", "1 2 3 4"])
def test_what_is_no_date_has_no_reading(typed):
    assert read_date(typed, WEDNESDAY, "en") == []


@given(st.integers(0, 300), st.sampled_from(["en", "es", "ru"]))
def test_a_date_that_the_bot_writes_is_read_back(ahead, language):
    day = WEDNESDAY + timedelta(days=ahead)
    written = [format_date(day, form, language) for form in ("short", "medium", "long", "full")]
    for typed in (*written, format_skeleton("MMMEd", day, locale=language)):
        assert day in read_date(typed, WEDNESDAY, language), typed


@given(st.lists(st.sampled_from([*"019./- ٣²", "9" * 12, "may", "дней", "next", "fri"])))
def test_no_text_breaks_it(parts):
    assert len(read_date("".join(parts), WEDNESDAY, "en")) <= 2
