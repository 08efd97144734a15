"""Any file that a learner sends, told by its content and read into words."""

import re
from dataclasses import replace
from datetime import datetime
from pathlib import PurePath

from lexiloop.exchange import anki_package, xlsx
from lexiloop.exchange.account import Account, is_account, read_account
from lexiloop.exchange.choosing import NO_CHOICE, Choice
from lexiloop.exchange.containers import SQLITE_MAGIC, ZIP_MAGIC, open_zip, unpack
from lexiloop.exchange.document_lists import is_document, read_lists
from lexiloop.exchange.kindle import read_vocabulary
from lexiloop.exchange.limits import (
    MAX_TRANSLATIONS,
    MAX_WORD_LENGTH,
    Problem,
    RefusedError,
    check_file_size,
    check_rows,
)
from lexiloop.exchange.listing import Item, Languages, Listing, Reason, Sheet, Side, Skipped
from lexiloop.exchange.names import name_key
from lexiloop.exchange.sheets import check_choice, read_sheets
from lexiloop.exchange.tables import decode
from lexiloop.exchange.text import read_text

_OLD_OFFICE_MAGIC = b"\xd0\xcf\x11\xe0"
_NEVER_TEXT = (".apkg", ".colpkg", ".xlsx", ".db")
_NOT_A_LIST = re.compile(r"\A\s*(?:\{\\rtf|<\?xml|<!doctype|<html|\[\s*[\[{\"])", re.IGNORECASE)
_CONTROL = re.compile("[\0-\x08\x0e-\x19]")
_SAMPLE_LENGTH = 2000


def read_file(
    data: bytes,
    name: str,
    languages: Languages,
    now: datetime,
    answer: int | None = None,
    choice: Choice = NO_CHOICE,
) -> Listing | Account:
    """Raises `RefusedError`, or `WhichColumnError` until that has its `answer`."""
    check_file_size(len(data))
    found = _read(data, name, languages, now)
    if isinstance(found, list):
        found = read_sheets(found, languages, answer, choice)
    check_choice(choice, [] if isinstance(found, Account) else found.layouts)
    if isinstance(found, Account):
        return found
    check_rows(len(found.items) + len(found.skipped))
    if not (found.items or found.skipped):
        raise RefusedError(Problem.EMPTY)
    return _without_repeats(found)


def _read(
    data: bytes, name: str, languages: Languages, now: datetime
) -> list[Sheet] | Listing | Account:
    suffix = PurePath(name).suffix.lower()
    if suffix not in _NEVER_TEXT and is_document(data, name):
        return read_lists(data, name)
    if data.startswith(ZIP_MAGIC):
        return _read_zip(data, now)
    if data.startswith(SQLITE_MAGIC):
        return read_vocabulary(data, languages.foreign.code)
    if data.startswith(_OLD_OFFICE_MAGIC) and suffix in (".xls", ".xlsx"):
        raise RefusedError(Problem.OLD_EXCEL)
    if data and suffix in _NEVER_TEXT:
        raise RefusedError(Problem.DAMAGED)
    text = decode(data, _code_pages(languages))
    if text is None or _is_binary(text[:_SAMPLE_LENGTH]) or _NOT_A_LIST.match(text):
        raise RefusedError(Problem.WRONG_KIND)
    return read_account(text) if is_account(text) else [read_text(text)]


def _read_zip(data: bytes, now: datetime) -> list[Sheet] | Account:
    with open_zip(data) as archive:
        names = archive.namelist()
        if xlsx.WORKBOOK in names:
            return xlsx.read_workbook(archive, data)
        if set(anki_package.COLLECTIONS) & set(names):
            return anki_package.read_package(archive, now)
        if len(names) == 1 and names[0].endswith(".json"):
            return read_account(unpack(archive, names[0]).decode())
        raise RefusedError(Problem.WRONG_KIND)


def _is_binary(sample: str) -> bool:
    """A stray control character is only cleaned away."""
    return len(_CONTROL.findall(sample)) > 1 + len(sample) / 50


def _code_pages(languages: Languages) -> list[str]:
    """That of the language whose alphabet is furthest from ASCII, since only it can hold both."""
    both = sorted((languages.native, languages.foreign), key=lambda one: max(one.alphabet or " "))
    return [one.code_page for one in both if one.code_page][-1:]


def _without_repeats(found: Listing) -> Listing:
    """A repeated word is skipped, but gives the first its other translations and its history."""
    listing = replace(found, items=[], skipped=list(found.skipped))
    seen: dict[tuple[str, str | None], int] = {}
    for item in found.items:
        native = _short_names(item.native)
        if len(item.foreign.names[0]) > MAX_WORD_LENGTH or (item.native.names and not native.names):
            listing.skipped.append(Skipped(item.place, Reason.TOO_LONG))
            continue
        item = replace(item, foreign=_short_names(item.foreign), native=native)
        word = name_key(item.foreign.names[0])
        keys = [(word, name_key(name)) for name in item.native.names]
        index = seen.get(keys[0] if keys else (word, None), len(listing.items))
        if index == len(listing.items):
            listing.items.append(item)
        else:
            listing.skipped.append(Skipped(item.place, Reason.REPEATED))
            more = [
                name for name, key in zip(item.native.names, keys, strict=True) if key not in seen
            ]
            listing.items[index] = _merged(listing.items[index], more, item)
        for key in (*keys, (word, None)):
            seen.setdefault(key, index)
    return listing


def _short_names(side: Side) -> Side:
    return replace(side, names=tuple(name for name in side.names if len(name) <= MAX_WORD_LENGTH))


def _merged(first: Item, translations: list[str], repeat: Item) -> Item:
    names = (*first.native.names, *translations)[:MAX_TRANSLATIONS]
    is_studied = first.history is not None and first.history.memory is not None
    history = first.history if is_studied else repeat.history or first.history
    return replace(first, native=replace(first.native, names=names), history=history)
