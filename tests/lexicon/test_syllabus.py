"""The order of new words, on the real word list."""

from itertools import combinations, islice, permutations

import pytest

from lexiloop.learning.levels import LEVELS
from lexiloop.learning.new_words import Trait
from lexiloop.lexicon.index import built_in
from lexiloop.lexicon.likeness import is_transparent
from lexiloop.lexicon.syllabus import FIRST_PHRASES, syllabus, traits_of

LEXICON = built_in()
SENSES = {sense.id: sense for sense in LEXICON.senses}


def order(foreign, native, level, had=(), topics=()):
    return syllabus(LEXICON, foreign, native, level).after(had, topics, ("US", "ES"), 42)


@pytest.mark.parametrize(("foreign", "native"), list(permutations(["en", "es", "ru"], 2)))
def test_every_first_lesson_has_a_fair_mix_and_no_twins(foreign, native):
    for level in LEVELS:
        lesson = [SENSES[one] for one in islice(order(foreign, native, level), 30)]
        traits = [traits_of(sense, foreign, native) for sense in lesson]
        assert sum(Trait.TRANSPARENT in one for one in traits) <= 5
        assert sum(Trait.FUNCTION in one for one in traits) <= 5
        assert sum(Trait.PHRASE in one for one in traits) == 4
        for one, other in combinations(lesson, 2):
            assert one[foreign].keys.isdisjoint(other[foreign].keys)
        plain = [one[foreign].rank for one, its in zip(lesson, traits, strict=True) if not its]
        assert plain == sorted(plain)
        if level == "A1":
            assert set(FIRST_PHRASES) <= {sense.id for sense in lesson}


def test_the_order_goes_on_where_it_stopped():
    whole = list(islice(order("ru", "en", "A1"), 150))
    for done in (1, 19, 61):
        assert list(islice(order("ru", "en", "A1", whole[:done]), 150 - done)) == whole[done:]


def test_every_word_of_a_topic_comes_once_in_the_end():
    taught = LEXICON.taught("en", "B2", "noun")
    science = {one.id for one in taught if one.topic == "science" and not one["en"].varieties}
    ids = list(order("en", "es", "B2", topics=["science"]))
    assert len(ids) == len(set(ids))
    assert science <= set(ids)
    assert {SENSES[one].topic for one in ids} == {"science"}


def test_transparency_depends_on_the_native_language():
    family = LEXICON.named("family", "en")[0]
    assert is_transparent(family, "en", "es")
    assert not is_transparent(family, "en", "ru")
