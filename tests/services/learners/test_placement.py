import re
from itertools import permutations

import pytest

from lexiloop.languages.spelling import bare
from lexiloop.learning.levels import LEVELS
from lexiloop.learning.placement import QUESTIONS
from lexiloop.lexicon.index import Lexicon, built_in
from lexiloop.lexicon.sense import Entry, Sense
from lexiloop.services.learners.placement import is_telling
from tests.standins.person import NAMES

pytestmark = pytest.mark.settings(words_per_lesson=5)


async def begin(person, native="en", target="es"):
    await person.say("/start")
    await person.tap(NAMES[native])
    await person.tap(NAMES[target])
    return await person.tap("🤔")


async def sit(person, knows_below, native="en", target="es"):
    """Answer as someone who knows the words below a level. Returns the words asked."""
    asked = []
    while person.last.buttons[0]["callback_data"].startswith("probe:"):
        asked.append(word := re.search("<b>(.*)</b>", person.last.html)[1])
        senses = built_in().named(word, target)
        [right] = {bare(sense[native].lemma) for sense in senses} & set(person.last.labels[:4])
        knows = min(sense[target].level for sense in senses) < knows_below
        await person.tap(right if knows else person.last.labels[4])
    return asked


@pytest.mark.parametrize(
    ("native", "target", "knows_below", "levels"),
    [("en", "es", "A1", {"A1"}), ("ru", "en", "B2", {"B1", "B2"}), ("es", "ru", "all", {"C2"})],
)
async def test_twenty_questions_end_with_a_course_at_the_level_found(
    newcomer, sql, native, target, knows_below, levels
):
    person = newcomer()
    await begin(person, native, target)
    assert len(set(await sit(person, knows_below, native, target))) == QUESTIONS
    [(level,)] = sql("SELECT level FROM language_profiles")
    assert level in levels
    assert f"<b>{level}</b>" in person.last.html
    assert sql("SELECT * FROM placement_tests") == []
    await person.tap("▶️")
    assert person.question.number == 1


@pytest.mark.postgresql
async def test_a_double_tap_counts_once_and_the_test_can_be_resumed(newcomer, clock):
    person = newcomer()
    first = await begin(person)
    second = await person.tap("I don’t know", on=first)
    await person.tap("I don’t know", on=first)
    assert "out of date" in person.toast
    clock.advance(days=3)
    assert "Question 2 of 20" in second.text
    for text in ("/start", "hello"):
        again = await person.say(text)
        assert (again.html, again.keyboard) == (second.html, second.keyboard)


async def test_leaving_returns_to_the_levels_and_its_buttons_die(newcomer, sql):
    person = newcomer()
    abandoned = await begin(person)
    await person.tap("Choose a level myself")
    await person.tap("🤔")
    await person.tap("I don’t know", on=abandoned)
    assert "out of date" in person.toast
    await person.tap("Choose a level myself")
    await person.tap("B2")
    assert sql("SELECT level FROM language_profiles") == [("B2",)]


async def test_a_second_language_can_be_placed_too(learner, sql):
    await learner.say("/languages")
    levels = await learner.tap("Русский")
    await learner.tap("I don’t know my level")
    await sit(learner, "all", target="ru")
    courses = sql("SELECT target_language, level, is_active FROM language_profiles ORDER BY 1")
    assert courses == [("es", "A1", False), ("ru", "C2", True)]
    await learner.tap("I don’t know my level", on=levels)
    assert "out of date" in learner.toast


def test_look_alikes_and_words_with_an_easier_meaning_are_not_asked():
    def noun(english, russian, level):
        return Sense({"en": Entry(english, level), "ru": Entry(russian, level)}, "noun")

    senses = [
        noun("table", "стол", "A1"),
        noun("table", "табли́ца", "B1"),
        noun("paradigm", "паради́гма", "C2"),
        noun("sloth", "лень", "C2"),
    ]
    telling = [is_telling(sense, Lexicon(senses), "en", "ru") for sense in senses]
    assert telling == [True, False, False, True]


@pytest.mark.parametrize(("foreign", "native"), list(permutations(NAMES, 2)))
def test_every_level_has_words_for_several_tests(foreign, native):
    lexicon = built_in()
    levels = [s[foreign].level for s in lexicon.senses if is_telling(s, lexicon, foreign, native)]
    assert min(map(levels.count, LEVELS)) >= 3 * QUESTIONS
