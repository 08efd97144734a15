"""Shortcuts to a particular question."""

import json

from lexiloop.bot.features.lesson.taps import OnQuestion


async def learn_only(person, sql, *pairs):
    """Leave the learner with just these words, and no level to draw more from."""
    sql("DELETE FROM user_words")
    for pair in pairs:
        await person.say(f"/add {pair}")
    sql("UPDATE words SET level = NULL WHERE level = 'A1' AND language = :to", to=person.target)


async def typed_question(person, word):
    """Open a lesson on a new word until it is `word` that is asked, then ask it by typing."""
    for _ in range(50):
        await person.say("/lesson")
        if person.question.word == word:
            if person.question.options:
                await tap_move(person, "know")
            return person.last
        await person.say("/stop")
    raise AssertionError(f"{word} was never asked")


async def tap_move(person, move):
    """Tap one of the question's own buttons, whatever the interface language calls it."""
    prefix = f"{OnQuestion.__prefix__}:{move}:"
    [label] = [one["text"] for one in person.last.buttons if prefix in one["callback_data"]]
    return await person.tap(label)


def make_known(sql, *sense_ids):
    """Make the learner's words, or only these, typed ones that are not due."""
    if sense_ids:
        sql("DELETE FROM user_words")
    for sense_id in sense_ids:
        sql(
            "INSERT INTO user_words (profile_id, word_id, status, added_at, shelf, run, misses,"
            " added_by_learner, run_directions, typed_directions, misses_in_a_row, own_answers)"
            " SELECT profile_id, word_id, 'new', created_at, 'active', 0, 0,"
            " TRUE, '[]', '[]', 0, '[]'"
            " FROM language_profiles JOIN words ON language = target_language WHERE sense_id = :id",
            id=sense_id,
        )
    sql(
        "UPDATE user_words SET status = 'reviewing', run = 4, stability = 30, difficulty = 5,"
        " memory_day = 740000, last_reviewed_at = '2027-03-01 09:00:00',"
        " next_review_at = '2027-06-01 09:00:00', typed_directions = '[\"native_to_foreign\"]'"
    )


def open_question(sql):
    """The fields of the open question's kind."""
    [(question,)] = sql("SELECT CAST(question AS TEXT) FROM lessons WHERE completed_at IS NULL")
    return json.loads(question)["details"]
