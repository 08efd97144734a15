import json
import re

import pytest

from lexiloop.languages.inflection import inflect
from lexiloop.learning import gaps
from lexiloop.learning.grading import Answer, Verdict, grade
from lexiloop.lexicon.index import built_in
from tests.bot.drills import learn_only

pytestmark = pytest.mark.settings(words_per_lesson=5)

BOTH = '["native_to_foreign", "foreign_to_native"]'


@pytest.mark.parametrize(
    ("sentence", "forms", "shown"),
    [
        ("She gave up at last.", ["give up", "gave up"], "She _____ at last."),
        ("She gave it up at last.", ["give up", "gave up"], "She _____ it _____ at last."),
        ("Turn the old radio off.", ["turn off"], "_____ the old radio _____."),
        ("Он принял важное решение.", ["принял решение"], "Он _____ важное _____."),
        ("She gave in, and got up.", ["gave up"], None),
        ("Give it up or give them up.", ["give up"], None),
        ("Me levanto a las seis.", ["levanto", "me levanto"], "_____ a las seis."),
        ("Он кое-как читал книгу.", ["как"], None),
        ("Good morning!", ["good morning"], None),
    ],
)
def test_a_phrase_makes_one_gap_unless_it_is_the_whole_sentence(sentence, forms, shown):
    gap = gaps.find_gap(sentence, forms)
    assert (gap and gaps.with_gap(sentence, gap)) == shown


@pytest.mark.parametrize("language", ["en", "es", "ru"])
def test_most_examples_have_a_gap_and_filling_it_is_right(context, language):
    sample, filled = built_in().senses[::25], 0
    for sense in sample:
        entry = sense[language]
        forms = inflect(language, entry.lemma, sense.pos, entry.grammar)
        if gap := gaps.find_gap(entry.example, [form.text for form in forms]):
            blanks = "(.+)".join(map(re.escape, gaps.with_gap(entry.example, gap).split(gaps.GAP)))
            assert " ".join(re.fullmatch(blanks, entry.example).groups()) == gap
            verdict = grade(gap.lower(), [Answer(gap)], "", context.spelling(language)).verdict
            assert verdict is Verdict.CORRECT, gap
            filled += 1
    assert filled >= 0.9 * len(sample)


def test_a_split_phrase_may_be_typed_with_what_stands_inside_it():
    assert gaps.as_written("She gave it up at last.", "gave up") == "gave it up"
    assert gaps.as_written("She gave up at last.", "gave up") == "gave up"


async def questions_on(person, sql, example, run):
    """The first lines of ten questions on one typed word."""
    await learn_only(person, sql, "leer = read")
    examples = json.dumps({"es": example, "en": "I read a lot."})
    sql("UPDATE words SET examples = :new WHERE sense_id = 'read.v.1'", new=examples)
    sql(
        "UPDATE user_words SET status = 'reviewing', run = :n, typed_directions = :d", n=run, d=BOTH
    )
    tasks = set()
    for _ in range(10):
        tasks.add((await person.say("/lesson")).text.splitlines()[0].partition(" · ")[2])
        await person.say("/stop")
    return tasks


@pytest.mark.parametrize(
    ("example", "run", "has_gap"),
    [("Yo leo mucho.", 6, True), ("Yo leo mucho.", 5, False), ("Leo" + " y más" * 700, 6, False)],
    ids=["well known", "not yet well known", "a very long example"],
)
async def test_which_words_get_a_gap(learner, sql, monkeypatch, example, run, has_gap):
    monkeypatch.setattr(gaps, "GAP_SHARE", 1)
    from_english = "Fill the gap with the right form" if has_gap else "Type it in Spanish"
    assert await questions_on(learner, sql, example, run) == {"Type it in English", from_english}
