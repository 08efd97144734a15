"""Transliteration, answers in Latin letters, the preview, and taps only."""

import pytest

from tests.bot.drills import learn_only, make_known, tap_move, typed_question

ATTEMPTS = "SELECT user_answer, ruling FROM lesson_attempts ORDER BY attempt_id"


@pytest.fixture
async def beginner(newcomer):
    person = newcomer()
    await person.register("en", "ru", "A1")
    return person


async def switch(person, name):
    await person.say("/settings")
    assert len(person.last.labels) <= 8
    await person.tap("Questions")
    return await person.tap(name)


async def choice_on(person, word):
    while (await person.say("/lesson")) and person.question.word != word:
        await person.say("/stop")
    return person.last


async def test_words_carry_a_transliteration_until_it_is_turned_off(beginner, sql):
    await learn_only(beginner, sql, "она = she")
    assert "<b>она</b> [oná]" in (await choice_on(beginner, "она")).html
    await beginner.say("/stop")
    lines = (await choice_on(beginner, "she")).text.splitlines()
    assert [line.split(" [")[0] for line in lines[2:]] == beginner.question.options
    assert "она [ona]" in lines
    assert "ona" not in (await tap_move(beginner, "know")).text
    assert "она́ [oná] — she" in (await beginner.say("она")).text
    await switch(beginner, "Transliteration")
    assert "[" not in (await beginner.say("/lesson")).text


@pytest.mark.parametrize("word", ["такси", "taxi"])
async def test_a_transliteration_never_gives_the_answer_away(beginner, sql, word):
    await learn_only(beginner, sql, "такси = taxi")
    assert "[" not in (await choice_on(beginner, word)).text


async def test_latin_letters_count_only_for_those_who_choose_them(beginner, sql):
    await learn_only(beginner, sql, "она = she")
    await typed_question(beginner, "she")
    for typed in ("on", "ona"):
        assert "haven’t counted it" in (await beginner.say(typed)).text
    assert sql(ATTEMPTS) == []
    assert "она́" in (await beginner.tap("I have no Russian keyboard")).text
    for typed in ("Ona", "on"):
        sql("UPDATE user_words SET status = 'new'")
        await typed_question(beginner, "she")
        await beginner.say(typed)
    assert sql(ATTEMPTS) == [("она", "correct"), ("она", "correct"), ("он", "wrong")]


async def test_a_look_up_in_latin_letters_brings_the_offer(beginner):
    # "Privet" is an English word too.
    assert "looks like Russian in Latin letters" in (await beginner.say("privet")).text
    await beginner.say("spasibo")
    assert "спаси́бо" in (await beginner.tap("I have no Russian keyboard")).text
    assert "приве́т [privét]" in (await beginner.say("privet")).text
    assert "кни́га" in (await beginner.say("knigi")).text
    assert "пожа́луйста" in (await beginner.say("pozhalusta")).text
    assert (await beginner.say("ya")).text.startswith("1. я ")
    both = (await beginner.say("net")).text
    assert "нет" in both
    assert "сеть" in both


async def test_the_preview_shows_the_very_words_that_are_then_asked(learner, sql):
    await learner.say("/settings")
    await learner.tap("Lesson size")
    await learner.tap("10")
    await learner.say("/lesson")
    assert learner.question.number == 1
    pages = (await learner.tap("See the new words first")).html
    assert learner.question is None
    pages += (await learner.tap("▶️")).html
    assert pages.count("<i>") == 10
    await learner.tap("On to the questions")
    assert not any("I know this word" in label for label in learner.last.labels)
    for question in await learner.take_lesson():
        assert question.word in pages


async def test_taps_only_lasts_for_a_lesson_or_for_good(learner, sql):
    make_known(sql)
    sql("UPDATE user_words SET next_review_at = last_reviewed_at")
    await learner.say("/lesson")
    word = learner.question.word
    await learner.tap("I can’t type now")
    assert learner.question.word == word
    await learner.answer()
    assert learner.question.options
    await learner.say("/stop")
    await learner.say("/lesson")
    assert not learner.question.options
    await switch(learner, "Taps only")
    assert all(question.options for question in await learner.take_lesson())
