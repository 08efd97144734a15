"""A time zone as a learner names it: a city in any interface language, or an offset."""

import re
from collections.abc import Iterable
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale, localedata
from babel.dates import get_timezone_location

from lexiloop.languages.letters import search_key, without_accents

_OFFSET = re.compile(r"(?:utc|gmt)?\s*([+−–-])\s*(\d{1,2})(?::00)?")


def find_zone(text: str, languages: Iterable[str]) -> ZoneInfo | None:
    key = _key(text)
    if offset := _OFFSET.fullmatch(key):
        # The Etc zones have the opposite sign: Etc/GMT-3 is UTC+3.
        key = f"etc/gmt{'-' if offset[1] == '+' else '+'}{int(offset[2])}"
    for language in ("en", *languages):
        if name := _names(language).get(key):
            return ZoneInfo(name)
    return None


def zone_name(zone: str, language: str) -> str:
    if offset := re.fullmatch(r"Etc/GMT([+-])(\d+)", zone):
        return f"UTC{'+' if offset[1] == '-' else '−'}{offset[2]}"
    if "/" not in zone or zone.startswith("Etc/"):
        return zone.removeprefix("Etc/")
    locale = Locale.parse(language if localedata.exists(language) else "en")
    return get_timezone_location(ZoneInfo(zone), locale, return_city=True)


@cache
def _names(language: str) -> dict[str, str]:
    zones = sorted(available_timezones() - {"localtime", "Factory"}, reverse=True)
    return {_key(zone_name(zone, language)): zone for zone in zones} | {
        _key(zone): zone for zone in zones
    }


def _key(text: str) -> str:
    return without_accents(search_key(text.replace("_", " ")), "")
