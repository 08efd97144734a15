import pytest

from tests.bot.drills import learn_only, typed_question

five_words = pytest.mark.settings(words_per_lesson=5)
WORD_STATE = "SELECT status, run, misses, stability, next_review_at FROM user_words"


async def test_a_tap_edits_in_place_and_a_text_gets_a_new_message(learner):
    first = await learner.say("/lesson")
    assert [len(row) for row in first.keyboard[:4]] == [1, 1, 1, 1]
    assert (await learner.answer()).message_id == first.message_id
    await learner.tap("I know this word")
    assert (learner.question.number, learner.question.options) == (2, [])
    assert (await learner.answer()).message_id > first.message_id


async def test_the_verdict_shows_the_pair_with_its_article_and_an_example(learner, sql, context):
    await learn_only(learner, sql, "agua = water")
    await typed_question(learner, "water")
    verdict = await learner.say("El Agua!")
    [sense] = [one for one in context.lexicon.named("agua", "es") if one["en"].lemma == "water"]
    assert verdict.html.startswith("✅ Right!\n<b>el agua</b> — water\n")
    assert f"{sense['es'].example}\n{sense['en'].example}" in verdict.text


@pytest.mark.parametrize(
    ("typed", "verdict", "run", "status"),
    [
        ("ventana", "✅ Right!", 1, "reviewing"),
        ("bentana", "mind the spelling: <u>v</u>entana", 0, "reviewing"),
        ("el ventana", "gender and its article: <u>la</u> ventana", 0, "reviewing"),
        ("ventanas", "The dictionary form is “ventana”", 1, "reviewing"),
        ("ventaja", "❌ Not “ventaja”. The answer is “ventana”.", 0, "learning"),
        ("<b>&x", "Not “&lt;b&gt;&amp;x”", 0, "learning"),
        ("z" * 4096, "z…”", 0, "learning"),
    ],
    ids=lambda value: str(value)[:12],
)
async def test_typed_answers_are_graded_and_counted(learner, sql, typed, verdict, run, status):
    await learn_only(learner, sql, "ventana = window")
    await typed_question(learner, "window")
    assert verdict in (await learner.say(typed)).html
    assert sql("SELECT run, status FROM user_words") == [(run, status)]


async def test_the_learners_own_meaning_of_the_prompt_is_accepted_as_another(learner, sql):
    await learn_only(learner, sql, "llave = key", "zumbador = key")
    await typed_question(learner, "key")
    verdict = (await learner.say("zumbador")).text
    assert verdict.startswith("☑️ “zumbador” is another meaning of “key”")
    assert "here I wanted “llave”" in verdict


async def test_an_empty_answer_and_text_for_a_choice_count_for_nothing(learner, sql):
    await learner.say("/lesson")
    question = learner.question
    assert "Choose an option" in (await learner.say("what?")).text
    assert learner.question == question
    await learner.tap("I know this word")
    assert "Type your answer" in (await learner.say("🤷")).text
    assert sql("SELECT * FROM lesson_attempts") == []


async def test_an_option_may_be_typed_out(learner):
    await learner.say("/lesson")
    right = next(one for one in learner.question.options if one in learner.translations())
    assert (await learner.say(right.upper())).text.startswith("✅")


async def test_a_hinted_answer_is_right_but_does_not_extend_the_run(learner, sql):
    await learn_only(learner, sql, "ventana = window")
    await typed_question(learner, "window")
    hinted = await learner.tap("Hint")
    assert "Hint: ve_____" in hinted.text
    assert "💡 Hint" not in hinted.labels
    await learner.say("ventana")
    assert sql("SELECT run, status FROM user_words") == [(0, "learning")]
    assert sql("SELECT correct_answers FROM lessons") == [(1,)]


async def test_i_dont_know_is_a_miss_that_cannot_be_claimed(learner, sql):
    await learn_only(learner, sql, "ventana = window")
    await typed_question(learner, "window")
    shown = await learner.tap("I don’t know")
    assert "la ventana — window" in shown.text
    assert "✋ I was right" not in shown.labels
    assert sql("SELECT misses FROM user_words") == [(1,)]


async def test_i_was_right_counts_like_a_right_answer_for_this_learner_alone(
    learner, newcomer, sql
):
    await learn_only(learner, sql, "ventana = window")
    other = newcomer()
    await other.register("en", "es", "A1")
    await other.say("/add ventana = window")
    await typed_question(other, "window")
    await other.say("ventana")

    await typed_question(learner, "window")
    rejected = await learner.say("tragaluz")
    corrected = await learner.tap("I was right")
    await learner.tap("I was right", on=rejected)

    assert "Right: 1\nWrong: 0" in corrected.text
    assert "out of date" in learner.toast
    mine, theirs = sql(WORD_STATE)
    assert mine == theirs
    counters = "SELECT correct_count, total_attempts, total_correct, total_errors"
    assert sql(f"{counters} FROM word_statistics") == [(1, 1, 1, 0)] * 2
    for person, mark in ((learner, "✅"), (other, "❌")):
        await typed_question(person, "window")
        assert (await person.say("tragaluz")).text.startswith(mark)


async def test_i_was_right_is_too_late_once_the_word_was_asked_again(learner, sql):
    await learn_only(learner, sql, "ventana = window")
    await typed_question(learner, "window")
    rejected = await learner.say("tragaluz")
    await learner.take_lesson()
    before = sql(WORD_STATE)
    await learner.tap("I was right", on=rejected)
    assert sql(WORD_STATE) == before


@five_words
async def test_the_summary_offers_to_repeat_exactly_the_mistakes(learner, sql):
    await learner.take_lesson(miss={2, 5})
    assert "Right: 3\nWrong: 2\nNew words: 5" in learner.last.text
    await learner.tap("Repeat my mistakes")
    assert learner.question.total == 2
    await learner.take_lesson()
    assert sql("SELECT misses, run FROM user_words WHERE misses > 0") == [(1, 1), (1, 1)]


async def test_stopping_keeps_the_answers_and_an_empty_lesson_is_not_counted(learner, sql):
    await learner.say("/lesson")
    await learner.tap("Stop")
    assert sql("SELECT * FROM lessons") == []
    await learner.say("/lesson")
    await learner.answer()
    assert "Right: 1" in (await learner.say("/stop")).text
    assert sql("SELECT words_count FROM lessons WHERE completed_at IS NOT NULL") == [(1,)]
    assert "No lesson is open" in (await learner.say("/stop")).text


async def test_a_lesson_resumes_days_later_after_other_commands(learner, clock):
    await learner.say("/lesson")
    await learner.answer()
    question = learner.question
    assert "paused" in (await learner.say("/cancel")).text
    assert "la casa — house" in (await learner.say("casa")).text
    clock.advance(days=9)
    await learner.say("/lesson")
    assert learner.question == question


@five_words
async def test_words_parked_in_mid_lesson_are_passed_over(learner, sql):
    await learner.say("/lesson")
    await learner.answer()
    sql("UPDATE user_words SET shelf = 'parked'")
    assert "Lesson finished" in (await learner.say("/lesson")).text


async def test_a_word_missed_eight_times_offers_to_be_parked(learner, sql):
    await learn_only(learner, sql, "ventana = window")
    for _ in range(8):
        assert "⏸ Park that word" not in learner.last.labels
        await learner.take_lesson(miss={1})
    await learner.tap("Park that word")
    assert "no words to ask" in (await learner.say("/lesson")).text


@pytest.mark.settings(mastered_threshold=4)
async def test_a_mastered_word_is_never_asked_again_and_the_next_level_is_offered(learner, sql):
    await learn_only(learner, sql, "ventana = window")
    modes = []
    while questions := await learner.take_lesson():
        modes += ["choice" if one.options else "typed" for one in questions]
        assert len(modes) < 10
    assert modes[:4] == ["choice", "choice", "typed", "typed"]
    assert sql("SELECT status FROM user_words") == [("mastered",)]
    await learner.tap("Move up to A2")
    await learner.tap("Lesson")
    assert learner.question.total == 30


@five_words
async def test_tomorrow_brings_yesterdays_words_before_new_ones(learner, clock, sql):
    await learner.take_lesson(miss={1})
    clock.advance(days=1)
    await learner.take_lesson()
    assert sql("SELECT count(DISTINCT user_word_id) FROM lesson_attempts") == [(5,)]


@pytest.mark.parametrize(
    ("typed", "verdict", "run"),
    [("leo", "✅ Right!", 11), ("leer", "this sentence needs “leo”", 10), ("como", "❌", 0)],
)
async def test_a_well_known_word_is_asked_as_a_gap(learner, sql, typed, verdict, run):
    await learn_only(learner, sql, "leer = read")
    sql(
        "UPDATE words SET examples = :examples WHERE sense_id = 'read.v.1'",
        examples='{"es": "Yo leo mucho.", "en": "I read a lot."}',
    )
    both = '["native_to_foreign", "foreign_to_native"]'
    sql("UPDATE user_words SET status = 'reviewing', run = 10, typed_directions = :both", both=both)
    for _ in range(100):
        if "Yo _____ mucho.\nI read a lot." in (await learner.say("/lesson")).text:
            break
        await learner.say("/stop")
    assert verdict in (await learner.say(typed)).text
    assert sql("SELECT run FROM user_words") == [(run,)]
    assert sql("SELECT direction, test_type FROM lesson_attempts") == [
        ("native_to_foreign", "input")
    ]
