"""What a question shows beside its word: clues and wrong options."""

from random import Random

import pytest

from lexiloop.languages.spelling import bare
from lexiloop.lexicon.clues import clues_for, marked_example
from lexiloop.lexicon.index import built_in
from lexiloop.lexicon.sense import Entry, Sense

LEXICON = built_in()


@pytest.mark.parametrize(
    ("language", "lemma", "example", "marked"),
    [
        ("en", "go", "She went to a good school.", ["went"]),
        ("en", "pick up", "Get up and pick it up.", ["pick", "up"]),
        ("es", "echarse atrás", "Luego se echó atrás.", ["se echó atrás"]),
        ("ru", "челове́к", "Я знаю этого человека.", ["человека"]),
        ("en", "cat", "Nothing here.", []),
    ],
)
def test_the_word_is_marked_in_any_form(language, lemma, example, marked):
    pieces = marked_example(Sense({language: Entry(lemma, example=example)}), language)
    assert [piece for piece, is_word in pieces if is_word] == marked
    assert "".join(piece for piece, _ in pieces) == example


@pytest.mark.parametrize(
    ("clue", "is_shown"),
    [("an inn by the road", True), ("an inn (posada)", False), ("an inn or two hotels", False)],
)
def test_a_clue_that_holds_the_answer_is_left_out(clue, is_shown):
    english = Entry("inn", gloss=clue, example=clue)
    sense = Sense({"en": english, "es": Entry("posada", synonyms=("hotel",))})
    clues = clues_for(sense, "en", "es", ["en"], is_typed=True)
    assert (bool(clues.gloss), bool(clues.example)) == (is_shown, is_shown)


@pytest.mark.parametrize(
    ("own_gloss", "readable", "is_typed", "shown"),
    [
        ("tool", ["en", "es"], True, "herramienta"),
        ("tool", ["en"], True, "tool"),
        ("tool", ["en"], False, ""),
        ("one of the saws", ["en"], True, ""),
    ],
)
def test_a_gloss_is_in_a_language_that_the_learner_reads(own_gloss, readable, is_typed, shown):
    entries = {"es": Entry("sierra", gloss="herramienta"), "en": Entry("saw", gloss=own_gloss)}
    assert clues_for(Sense(entries, "noun"), "es", "en", readable, is_typed).gloss == shown


@pytest.mark.parametrize(("source", "target"), [("en", "ru"), ("ru", "es"), ("es", "en")])
def test_options_are_on_topic_or_look_alike_and_never_right(source, target):
    rng, on_topic, alike = Random(1), 0, 0
    for sense in rng.sample([one for one in LEXICON.senses if one.pos == "noun"], 300):
        meanings = LEXICON.translations(sense, source, target)
        look_alikes = LEXICON.look_alikes(sense, source, target, 2)
        easy = LEXICON.wrong_options(meanings, source, target, rng)
        hard = LEXICON.wrong_options(meanings, source, target, rng, look_alikes)
        for option in easy + hard:
            for other in LEXICON.named(option, target):
                assert other[source].keys.isdisjoint(sense[source].keys)
        topics = [{one.topic for one in LEXICON.named(option, target)} for option in easy]
        on_topic += all(sense.topic in one for one in topics)
        alike += any(bare(one[target].lemma) in hard for one in look_alikes)
    assert on_topic == 300
    assert alike > 150


@pytest.mark.parametrize(
    ("english", "russian", "pos"),
    [("gobsmacked", "ошарашенный", "adjective"), ("yeet", "зашвырнуть", "verb")],
)
def test_an_own_word_gets_options_of_its_part_of_speech(english, russian, pos):
    own = Sense({"en": Entry(english), "ru": Entry(russian)})
    for option in LEXICON.wrong_options([own], "en", "ru", Random(1)):
        assert pos in {sense.pos for sense in LEXICON.named(option, "ru")}
