"""Typed answers against real senses of the word list."""

from pathlib import Path

import pytest

from lexiloop.dictionaries.installed import InstalledDictionaries
from lexiloop.languages.catalog import load_languages
from lexiloop.languages.spelling import search_key, spelling_of
from lexiloop.learning.grading import Verdict
from lexiloop.lexicon.false_friends import all_false_friends
from lexiloop.lexicon.index import built_in
from lexiloop.lexicon.sense import Entry, Sense
from lexiloop.services.lessons.grading.sense_grader import SenseGrader

LANGUAGES = load_languages()
# These words truly translate as both of a pair: «одолжить» is to lend, and also to borrow.
MEANS_BOTH = {
    "одолжить": {"borrow", "pedir prestado"},
    "учить": {"learn", "teach", "aprender", "enseñar"},
    "загрузить": {"download", "bajar", "descargar"},
    "загружать": {"download", "bajar"},
    "dar": {"take"},
    "rendir": {"give"},
    "gate": {"вход"},
    "puerta": {"вход"},
    # Spanish chooses between these two by where the speaker is.
    **dict.fromkeys(
        ["bring", "take", "fetch", "drop off", "занести", "принести", "приносить", "привезти"],
        ("llevar", "traer"),
    ),
    "привести": {"llevar"},
    "приводить": {"llevar", "take"},
}


def grader(sense, source, target):
    return SenseGrader(sense, source, spelling_of(LANGUAGES[target]), built_in())


def is_accepted(sense, source, target, typed):
    one = grader(sense, source, target)
    return one.grade(typed).verdict is not Verdict.OTHER or one.is_attested(
        typed, InstalledDictionaries()
    )


def senses_led_by(word, language):
    named = built_in().named(word, language)
    return [sense for sense in named if search_key(sense[language].lemma) == search_key(word)]


def listed(sense_id):
    return next(sense for sense in built_in().senses if sense.id == sense_id)


@pytest.mark.parametrize(
    ("sense", "source", "target", "typed", "verdict"),
    [
        ("party.n.2", "en", "es", "el partido", "correct"),
        ("party.n.2", "en", "es", "las fiestas", "alternative"),
        ("party.n.2", "en", "es", "fietsa", "alternative"),
        ("party.n.2", "en", "es", "party", "other"),
        ("party.n.2", "en", "es", "?", "empty"),
        ("film.n.1", "es", "en", "motion picture", "correct"),
        ("film.n.1", "en", "ru", "плёнка", "alternative"),
        ("commission.n.1", "ru", "en", "committee", "alternative"),
        ("well.n.1", "en", "ru", "хорошо", "alternative"),
        ("slow.adj.1", "en", "ru", "медленная", "form"),
        ("slow.adj.1", "en", "ru", "медленно", "other"),
        ("work.v.1", "en", "es", "trabajo", "alternative"),
        ("work.v.1", "en", "es", "trabajamos", "form"),
        ("society.n.1", "en", "es", "el sociedad", "typo"),
    ],
)
def test_the_sense_decides(sense, source, target, typed, verdict):
    assert grader(listed(sense), source, target).grade(typed).verdict == verdict


@pytest.mark.parametrize(
    ("own", "typed", "verdict"),
    [
        ("сказать", "говорить", "correct"),
        ("купить", "покупать", "correct"),
        ("перечитать", "перечитывать", "correct"),
        ("купить", "купать", "other"),
        ("купить", "продать", "other"),
    ],
)
def test_an_aspect_partner_counts_for_an_own_word(own, typed, verdict):
    sense = Sense({"en": Entry("frobnicate"), "ru": Entry(own)})
    assert grader(sense, "en", "ru").grade(typed).verdict == verdict


@pytest.mark.parametrize("step", [20, pytest.param(1, marks=pytest.mark.slow)])
def test_no_listed_false_friend_is_accepted_in_either_direction(step):
    cases = [
        (sense, source, target, typed)
        for one in all_false_friends()[::step]
        for source, shown, target, typed in (
            (one.language, one.word, one.other_language, one.look_alike),
            (one.other_language, one.look_alike, one.language, one.word),
        )
        for sense in senses_led_by(shown, source)
    ]
    assert len(cases) > 1000 / step
    assert [(case[0].id, case[3]) for case in cases if is_accepted(*case)] == []


@pytest.mark.parametrize("step", [10, pytest.param(1, marks=pytest.mark.slow)])
def test_an_antonym_is_accepted_only_if_the_word_shown_means_both(step):
    lines = Path(__file__).with_name("antonyms.txt").read_text("utf-8").splitlines()
    pairs = [
        (language, *pair.replace("_", " ").split(":"))
        for language, *pairs in map(str.split, lines)
        for pair in pairs[::step]
    ]
    cases = [
        (sense, source, target, typed)
        for target, one, other in pairs
        for expected, typed in ((one, other), (other, one))
        for sense in senses_led_by(expected, target)
        for source in sense.entries.keys() - {target}
    ]
    assert len(cases) > 1000 / step
    accepted = {
        (search_key(sense[source].lemma), typed)
        for sense, source, target, typed in cases
        if is_accepted(sense, source, target, typed)
    }
    assert {shown for shown, typed in accepted if typed not in MEANS_BOTH.get(shown, ())} == set()
