"""The right answers that are kept with a question."""

import json
from random import Random

import pytest

from lexiloop.languages.catalog import load_languages
from lexiloop.languages.spelling import spelling_of
from lexiloop.learning.ruling import Ruling
from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import Direction, WordState
from lexiloop.lexicon.index import built_in
from lexiloop.services.lessons import exercises
from lexiloop.services.lessons.prompt import Prompt
from lexiloop.storage.vocabulary.studied_words import StudiedWord

DRILLS = ("gender", "sound", "plural", "past", "present 3sg", "genitive plural")


@pytest.mark.parametrize(("foreign", "native"), [("en", "ru"), ("ru", "es"), ("es", "en")])
def test_every_kind_would_grade_its_kept_answers_as_right(foreign, native):
    lexicon, rng, kinds_made = built_in(), Random(1), set()
    spelling = spelling_of(load_languages()[foreign])
    for sense in rng.sample(lexicon.senses, 100):
        word = StudiedWord(1, 1, foreign, sense, Shelf.ACTIVE, WordState(), ((foreign, "zzyzx"),))
        for kind in exercises.kinds().values():
            drill = rng.choice(DRILLS)
            prompt = Prompt(word, Direction.TO_FOREIGN, native, lexicon, spelling, drill=drill)
            if exercise := kind.make(prompt, rng):
                kinds_made.add(kind)
                assert exercise.answer(prompt) in exercise.accepted(prompt)
                for text in exercise.accepted(prompt):
                    assert exercise.grade(prompt, text).ruling is Ruling.CORRECT, (kind, text)
    assert len(kinds_made) >= len(exercises.kinds()) - 1  # English has no genders.


@pytest.mark.settings(words_per_lesson=1)
@pytest.mark.parametrize("answers_the_old_word", [True, False])
async def test_after_a_correction_both_the_old_word_and_the_new_count(
    learner, sql, answers_the_old_word
):
    await learner.say("/add madriguera = burrow")
    await learner.say("/lesson")
    await learner.tap("I know this word")
    [(question,)] = sql("SELECT CAST(question AS TEXT) FROM lessons")
    [old] = json.loads(question)["accepted"]
    assert old in ("madriguera", "burrow")

    [(stored,)] = sql("SELECT CAST(translations AS TEXT) FROM words WHERE word = 'madriguera'")
    corrected = stored.replace(old, "zorrera")
    sql("UPDATE words SET translations = :new WHERE word = 'madriguera'", new=corrected)
    assert (await learner.say(old if answers_the_old_word else "zorrera")).text.startswith("✅")
