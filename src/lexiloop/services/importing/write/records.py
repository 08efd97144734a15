"""Writing the rest of a JSON export: settings, lessons and the days of practice."""

from typing import Any

from lexiloop.services.importing.write.words import profile_ids
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.accounts import learners
from lexiloop.storage.imports import imported_words
from lexiloop.storage.imports.imported_records import parse_row, restore
from lexiloop.storage.tables.imports import Import
from lexiloop.storage.tables.learners import Profile, User
from lexiloop.storage.tables.lessons import Attempt, Lesson

Row = dict[str, Any]


def restore_settings(tx: Transaction, row: Import, content: dict[str, list[Row]]) -> None:
    """Add the languages that the learner lacks. What they have chosen here stays."""
    for raw in content["users"]:
        saved = parse_row(User.__tablename__, raw)
        tx.user.timezone = tx.user.timezone or saved["timezone"]
        tx.user.lesson_size = tx.user.lesson_size or saved["lesson_size"]
        tx.user.varieties = tx.user.varieties or saved.get("varieties")
        tx.user.desired_retention = tx.user.desired_retention or saved["desired_retention"]
        if tx.user.answers_at_last_fit is None:
            tx.user.memory_parameters = saved["memory_parameters"]
            tx.user.answers_at_last_fit = saved["answers_at_last_fit"]
        tx.user.notification_enabled &= saved["notification_enabled"]
        tx.user.shows_transliteration &= saved["shows_transliteration"]
        tx.user.listening &= saved["listening"]
        tx.user.types_in_latin |= saved["types_in_latin"]
        tx.user.taps_only |= saved["taps_only"]
    here = {one.target_language: one for one in learners.profiles(tx.session, tx.user_id)}
    for raw in content["profiles"]:
        saved = parse_row(Profile.__tablename__, raw) | {
            "user_id": tx.user_id,
            "is_active": False,
        }
        if profile := here.get(saved["target_language"]):
            profile.topics = profile.topics or saved["topics"]
        else:
            del saved["profile_id"]
            restore(tx.session, row.import_id, Profile.__tablename__, saved)


def restore_lessons(tx: Transaction, row: Import, lessons: list[Row]) -> None:
    """Attempts are restored only with their word's progress, so none is ever added twice."""
    profiles = profile_ids(tx)
    source_ids = {one["user_word_id"] for lesson in lessons for one in lesson["attempts"]}
    new_ids = imported_words.by_source_id(tx.session, row.import_id, source_ids)
    for lesson in lessons:
        attempts = [
            parse_row(Attempt.__tablename__, one)
            for one in lesson["attempts"]
            if one["user_word_id"] in new_ids
        ]
        if not attempts:
            continue
        saved = parse_row(Lesson.__tablename__, lesson["row"])
        del saved["lesson_id"]
        saved["turn"] = 0  # This marks the lesson as restored rather than taken here.
        saved["profile_id"] = profiles[lesson["language"]]
        saved["completed_at"] = saved["completed_at"] or attempts[-1]["attempted_at"]
        lesson_id = restore(tx.session, row.import_id, Lesson.__tablename__, saved)
        for attempt in attempts:
            del attempt["attempt_id"]
            attempt.update(lesson_id=lesson_id, user_word_id=new_ids[attempt["user_word_id"]])
        imported_words.insert_all(tx.session, Attempt, attempts)


def restore_records(tx: Transaction, row: Import, records: list[Row]) -> None:
    profiles = profile_ids(tx)
    for record in records:
        saved = parse_row(record["table"], record["row"])
        # Lesson id 0 keeps a restored achievement from being announced again.
        ids = {
            "user_id": tx.user_id,
            "profile_id": profiles.get(record["language"]),
            "lesson_id": 0,
        }
        saved |= {name: value for name, value in ids.items() if name in saved}
        restore(tx.session, row.import_id, record["table"], saved)
