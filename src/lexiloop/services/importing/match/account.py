"""Matching a JSON export. Every row is checked before anything is written."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from itertools import islice
from typing import Any
from zoneinfo import available_timezones

from pydantic import ValidationError
from pydantic_core import to_json

from lexiloop.exchange.account import Account
from lexiloop.exchange.cells import clean_line
from lexiloop.exchange.limits import Problem, RefusedError
from lexiloop.exchange.listing import Item, Languages, Listing, Side
from lexiloop.languages.inflection import ROW_KEYS
from lexiloop.learning.levels import LEVELS
from lexiloop.learning.memory import STOCK, within_bounds
from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import Status
from lexiloop.lexicon.index import built_in
from lexiloop.lexicon.sense import PARTS_OF_SPEECH, TOPICS, Entry, Sense
from lexiloop.services.importing.incoming import INCOMING, Effect, Incoming, effect_on
from lexiloop.services.importing.match.matcher import identity
from lexiloop.services.importing.match.plan import (
    PART_SIZE,
    ImportPreview,
    ImportSetup,
    Plan,
    batches,
)
from lexiloop.services.lists import restoring
from lexiloop.services.reading.limits import MAX_TEXTS
from lexiloop.services.reading.restoring import is_text
from lexiloop.settings import MAX_LESSON_SIZE
from lexiloop.storage.imports.imported_records import PLAIN_TABLES, AlreadyRead, parse_row
from lexiloop.storage.tables.imports import PartKind
from lexiloop.storage.tables.reading import FamiliarWord
from lexiloop.storage.tables.words import UserWord, Word
from lexiloop.storage.vocabulary.user_words import VISIBLE

Row = dict[str, Any]

_LONGEST_NAME = 300
_MOST_LANGUAGES = 50
_MEMORY_DAYS = range(date(1970, 1, 1).toordinal(), date(2200, 1, 1).toordinal())


def plan_account(
    account: Account,
    existing: Iterable[UserWord],
    setup: ImportSetup,
    lists: restoring.Contents,
    read: AlreadyRead,
) -> Plan:
    profiles = list(_rows(account, "language_profiles", _is_profile))
    if len(profiles) > _MOST_LANGUAGES:
        raise _bad("language_profiles", len(profiles))
    languages = {row["profile_id"]: row["target_language"] for row in profiles}
    users = list(islice(_rows(account, "users", _is_user), 1))
    preview, words, unchanged = _words(account, languages, existing, setup.languages.native.code)
    listed = _lists(account, lists)
    preview.lists = len({(part.language, part.name) for part in listed})

    def located(row: Row) -> Row:
        """Ids mean nothing in another database, so a row names its profile by language."""
        return {"language": languages.get(row.get("profile_id")), "row": row}

    def has_profile(row: Row) -> bool:
        return "profile_id" not in row or row["profile_id"] in languages

    records: list[dict[str, Any]] = [
        located(row) | {"table": table}
        for table in PLAIN_TABLES
        for row in _rows(account, table, has_profile)
    ]
    attempts = _grouped(_rows(account, "lesson_attempts"), "lesson_id")
    lessons = [
        located(row | {"remaining": (), "question": None, "drills": None}) | {"attempts": some}
        for row in _rows(account, "lessons", has_profile)
        if (some := attempts.pop(row["lesson_id"], None))
    ]
    if any(len(lesson["attempts"]) > 10 * MAX_LESSON_SIZE for lesson in lessons):
        raise RefusedError(Problem.DAMAGED)
    texts = list(_rows(account, "texts", lambda row: has_profile(row) and is_text(row)))
    if len(texts) > MAX_TEXTS * len(profiles):
        raise _bad("texts", len(texts))
    titles = {(languages[row["profile_id"]], row["title"], row["length"]) for row in texts}
    marked = (one for one in records if one["table"] == FamiliarWord.__tablename__)
    familiar = {(one["language"], one["row"]["word_key"]) for one in marked}
    preview.texts, preview.familiar = len(titles - read.texts), len(familiar - read.familiar)
    parts = [
        (PartKind.SETTINGS, to_json({"users": users, "profiles": profiles})),
        *(
            (PartKind.WORDS, INCOMING.dump_json(one, exclude_defaults=True))
            for one in batches(words)
        ),
        *((PartKind.LESSONS, to_json(one)) for one in batches(lessons, PART_SIZE // 25)),
        *((PartKind.RECORDS, to_json(one)) for one in batches(records, PART_SIZE // 4)),
        *((PartKind.TEXT, to_json(located(row))) for row in texts),
        *((PartKind.LIST, restoring.PART.dump_json(one, exclude_defaults=True)) for one in listed),
    ]
    return Plan(preview, [(kind, content.decode()) for kind, content in parts], tuple(unchanged))


def listing_of(account: Account, languages: Languages) -> Listing:
    """The export's words in one language, as a dry run prints them."""
    rows = _rows(account, "user_words")
    existing = {row["word_id"] for row in rows if row["shelf"] in VISIBLE}
    listing = Listing()
    for number, row in enumerate(_rows(account, "words", _is_word), start=1):
        word = Word(**row)
        if word.word_id in existing and word.language == languages.foreign.code:
            codes = (word.language, word.translated_into(languages.native.code))
            foreign, native = (
                Side(tuple(map(clean_line, word.translations[code].names))) for code in codes
            )
            listing.items.append(Item(str(number), foreign, native))
    return listing


def _words(
    account: Account, languages: dict[int, str], existing: Iterable[UserWord], native: str
) -> tuple[ImportPreview, list[Incoming], list[int]]:
    words = {row["word_id"]: Word(**row) for row in _rows(account, "words", _is_word)}
    statistics = _grouped(_rows(account, "word_statistics"), "user_word_id")
    listed = {(language, sense.id) for sense in built_in().senses for language in sense.entries}
    here = {_identity(row.word, row.word.sense, native): row for row in existing}

    def is_user_word(row: Row) -> bool:
        word = words.get(row["word_id"])
        return (
            word is not None
            and word.language == languages.get(row["profile_id"])
            and _is_state(row)
        )

    preview, incoming, unchanged, seen = ImportPreview(), [], [], set()
    for row in _rows(account, "user_words", is_user_word):
        word = words[row["word_id"]]
        sense, into = word.sense, word.translated_into(native)
        # A sense that this word list lacks comes back as the learner's own, like the model's.
        if (word.language, sense.id) not in listed and _identity(word, sense, native) not in here:
            sense = Sense(
                {code: sense[code] for code in (word.language, into)}, sense.pos, sense.topic
            )
        if (key := _identity(word, sense, native)) in seen or row["shelf"] is Shelf.STAGED:
            continue
        seen.add(key)
        counters = {
            (one["direction"], one["test_type"]): one
            for one in statistics.get(row["user_word_id"], ())
        }
        one = Incoming(
            word.language,
            into,
            sense_id=sense.id,
            sense=None if sense.id else sense,
            forms=word.word_forms,
            own_answers=row["own_answers"],
            state=UserWord(**row).state,
            shelf=row["shelf"],
            added_by_learner=row["added_by_learner"],
            added_at=row["added_at"],
            example=row["example"],
            statistics=tuple(counters.values()),
            source_id=row["user_word_id"],
        )
        effect = effect_on(here.get(key), one)
        if effect is Effect.NONE:
            unchanged.append(here[key].word_id)
        if one.shelf is not Shelf.REMOVED:
            preview.count(effect, one.state.memory is not None, word.word, sense[into].names)
        if effect is not Effect.NONE:
            incoming.append(one)
    return preview, incoming, unchanged


def _lists(account: Account, here: restoring.Contents) -> list[restoring.ExportedList]:
    lists = {row["list_id"]: row for row in _rows(account, "word_lists", restoring.is_list)}

    def is_entry(row: Row) -> bool:
        sense = row["word"].sense
        language = lists.get(row["list_id"], {}).get("language")
        word = {"translations": sense.entries, "pos": sense.pos, "topic": sense.topic}
        return _is_word(word | {"language": language, "word_forms": None})

    entries = _grouped(_rows(account, "list_entries", is_entry), "list_id")
    return restoring.plan(lists.values(), entries, here)


def _identity(word: Word, sense: Sense, native: str) -> tuple[str, ...]:
    return identity(sense, word.language, word.translated_into(native))


def _rows(account: Account, table: str, is_right: Callable[[Row], bool] = bool) -> Iterator[Row]:
    for number, raw in enumerate(account.tables.get(table, ()), start=1):
        try:
            row = parse_row(table, raw)
        except ValidationError:
            raise _bad(table, number) from None
        if not is_right(row):
            raise _bad(table, number)
        yield row


def _bad(table: str, number: int) -> RefusedError:
    return RefusedError(Problem.BAD_RECORD, {"table": table, "number": number})


def _grouped(rows: Iterable[Row], column: str) -> dict[int, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row[column]].append(row)
    return groups


def _is_user(row: Row) -> bool:
    is_zone = row["timezone"] is None or row["timezone"] in available_timezones()
    size, retention, fitted = row["lesson_size"], row["desired_retention"], row["memory_parameters"]
    return (
        is_zone
        and (size is None or 1 <= size <= MAX_LESSON_SIZE)
        and (retention is None or 0.5 <= retention <= 0.99)
        and (fitted is None or (len(fitted) == len(STOCK) and fitted == within_bounds(fitted)))
    )


def _is_profile(row: Row) -> bool:
    is_language = re.fullmatch("[a-z]{2,3}", row["target_language"]) is not None
    return is_language and row["level"] in LEVELS and set(row["topics"]) <= set(TOPICS)


def _is_word(row: Row) -> bool:
    def is_entry(entry: Entry) -> bool:
        texts = (*entry.names, entry.gloss)
        is_short = max(map(len, texts)) <= _LONGEST_NAME
        return is_short and bool(entry.lemma.strip()) and entry.level in (None, *LEVELS)

    entries = row["translations"]
    return (
        len(entries) > 1
        and row["language"] in entries
        and all(re.fullmatch("[a-z]{2,3}", code) and is_entry(one) for code, one in entries.items())
        and row["pos"] in (None, *PARTS_OF_SPEECH)
        and row["topic"] in (None, *TOPICS)
        and all(key in ROW_KEYS for key, _ in row["word_forms"] or ())
    )


def _is_state(row: Row) -> bool:
    """A word that has been asked must have every memory field, and any other word none."""
    needed = ("stability", "difficulty", "memory_day", "last_reviewed_at", "next_review_at")
    if row["status"] is Status.NEW:
        return not any(row[name] for name in needed)
    is_whole = all(row[name] for name in needed)
    return (
        is_whole
        and row["memory_day"] in _MEMORY_DAYS
        and row["stability"] >= 0.001
        and 1 <= row["difficulty"] <= 10
    )
