import pytest

from lexiloop.languages.letters import bare
from lexiloop.languages.ru import alphabet
from lexiloop.languages.ru.transliteration import to_latin


def test_each_letter_is_taught_once_and_before_any_word_needs_it():
    taught = ""
    for step in alphabet.steps():
        taught += "".join(step.letters)
        used = set(bare("".join(step.words)).lower())
        assert set(step.letters) <= used <= set(taught)
        for word in step.words:
            assert len(set(alphabet.readings(step, word))) == 3
    assert sorted(taught) == sorted(alphabet.ORDER)


@pytest.mark.parametrize(("native", "sound"), [("en", "a in father"), ("es", "a de casa")])
async def test_a_beginner_is_offered_the_course_and_finishes_it(newcomer, native, sound):
    person = newcomer()
    await person.register(native, "ru", "A1")
    await person.tap("🔤")
    assert sound in (await person.tap("1. А К М О Т")).text
    for step in alphabet.steps():
        await person.tap("›")
        for word in step.words:
            assert (await person.tap(to_latin(word))).text.startswith("✅")
        if step is not alphabet.steps()[-1]:
            await person.tap("›")
    assert "🎉" in person.last.text


async def test_a_wrong_reading_repeats_the_words_new_letters(learner):
    await learner.say("/alphabet")
    await learner.tap("2. ")
    await learner.tap("Read some words")
    shown = await learner.tap("het")
    assert "❌ нет is net: no." in shown.text
    assert "Н н (n): n in no" in shown.text


@pytest.mark.parametrize(("target", "level"), [("ru", "A2"), ("es", "A1")])
async def test_others_are_not_offered_it(newcomer, target, level):
    assert "Cyrillic" not in (await newcomer().register("en", target, level)).text


@pytest.mark.parametrize("data", ["letters:-1", "letters-read:0:9:", "letters-read:0:0:7"])
async def test_forged_buttons_change_nothing(learner, data):
    await learner.say("/alphabet")
    tap = learner.press("1. ")
    tap["callback_query"]["data"] = data
    await learner.send(tap)
    assert "out of date" in learner.toast
