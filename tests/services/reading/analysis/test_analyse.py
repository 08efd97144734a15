import pickle
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexiloop.learning.gaps import MAX_SENTENCE
from lexiloop.services.reading.analysis.analyse import analyse


def words_of(text, language):
    return {one.word: one for one in analyse(text, language).words}


LINES = Path(__file__).with_name("sentences.txt").read_text("utf-8").splitlines()
CASES = [line.split(" | ") for line in LINES if line and not line.startswith("#")]


@pytest.mark.parametrize(("language", "text", "wanted", "unwanted"), CASES)
def test_the_words_of_a_sentence(language, text, wanted, unwanted):
    found = set(words_of(text.replace("\\n", "\n"), language))
    assert found >= set(wanted.split(", ")), f"{text} {sorted(found)}"
    assert not found & set(unwanted.split(", ")), f"{text} {sorted(found)}"


@pytest.mark.parametrize(
    ("language", "text", "word", "sense"),
    [
        ("en", "We fished from the bank of a wide river.", "bank", "bank.n.2"),
        ("en", "The bank gave me the money.", "bank", "bank.n.1"),
        ("en", "She opened a can and ate.", "can", "can.n.1"),
        ("en", "He walked under a dark sky.", "under", "under.prep.1"),
        ("en", "She can swim very well.", "can", "can.v.1"),
        ("en", "He gave up smoking.", "give up", "give-up.v.2"),
        ("es", "Pescamos en la orilla del río.", "orilla", "bank.n.2"),
        ("ru", "Он открыл дверь ключом.", "ключ", "key.n.1"),
    ],
)
def test_the_sentence_chooses_the_sense(language, text, word, sense):
    assert words_of(text, language)[word].senses[0] == sense


def test_a_word_has_its_count_and_its_best_sentence():
    text = (
        "Wolves! A wolf saw a wolf across the frozen lake. Mr. Day fed the hungry wolves\nat dawn."
    )
    wolf = words_of(text, "en")["wolf"]
    assert (wolf.count, wolf.written) == (4, "wolves")
    assert wolf.sentence == "Mr. Day fed the hungry wolves at dawn."


def test_a_split_phrase_is_written_whole_and_its_words_count_once():
    analysis = analyse("Tom gave it up in 1999.", "en")
    assert {one.word: one.written for one in analysis.words}["give up"] == "gave it up"
    assert analysis.total == 4
    assert pickle.loads(pickle.dumps(analysis)) == analysis


def test_a_very_long_sentence_is_cut_around_the_word():
    clauses = "we walked and talked for hours, " * 15
    sentence = words_of(f"Then {clauses}a wolf appeared, {clauses}and slept.", "en")[
        "wolf"
    ].sentence
    assert "a wolf appeared" in sentence
    assert sentence.startswith("…we walked")
    assert sentence.endswith("hours…")


def test_words_are_ordered_by_the_text_and_then_by_the_language():
    order = list(words_of("A walrus ate. A walrus slept near a house and a pebble.", "en"))
    assert order.index("walrus") < order.index("house") < order.index("pebble")


def test_a_word_that_the_list_lacks_has_no_sense_and_no_level():
    word = words_of("Они долго изучали свойства изотопов в лаборатории.", "ru")["изотоп"]
    assert (word.senses, word.level, word.written) == ((), None, "изотопов")


@pytest.mark.parametrize(
    ("text", "target", "language"),
    [
        ("The weather was lovely, so we walked to the beach.", "es", "en"),
        ("The weather was lovely, so we walked to the beach.", "ru", "en"),
        ("Hacía buen tiempo y fuimos andando a la playa.", "en", "es"),
        ("Погода была хорошая, и мы пошли на пляж.", "en", "ru"),
        ("Das Wetter war schön, also gingen wir zu Fuß an den Strand.", "en", "de"),
        ("O tempo estava bom, então fomos a pé até a praia com os nossos amigos.", "es", "pt"),
        ("Погода була гарна, тому ми пішли на пляж разом із друзями.", "ru", "uk"),
        ("12:30 — 45% 🙂 https://example.com", "en", None),
        ("", "en", None),
    ],
)
def test_a_text_in_another_language_gives_no_words(text, target, language):
    analysis = analyse(text, target)
    assert (analysis.language, analysis.words) == (language, ())


def test_a_bilingual_post_is_read_in_the_language_being_learned():
    text = "The weather was lovely that day.\nПогода в тот день была чудесная."
    assert "weather" in words_of(text, "en")
    assert "погода" in words_of(text, "ru")


def test_a_language_with_no_list_still_gives_dictionary_forms():
    found = words_of("Les enfants mangeaient des pommes dans le jardin avec Marie.", "fr")
    assert {"enfant", "manger", "pomme"} <= found.keys()
    assert "marie" not in found


PIECES = [
    *("gave", "it", "up", "the", "Bill", "'s", "n't", "to", "of", "I", "A", "İ", "ß", "3"),
    *("se", "me", "lo", "dámelo", "cuenta", "al", "levanta"),
    *("по-", "кто-то", "ЁЖ", "приняли", "решение"),
    *".,-—'’\"«»()*_<>#@\u0301\n\t",
]
PLAIN = {"en": "We like the old house.", "es": "Nos gusta la casa.", "ru": "Мы любим этот дом."}


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.sampled_from(sorted(PLAIN)),
    st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from(["", " ", " "])), max_size=120),
)
def test_every_word_is_written_in_a_sentence_that_fits_a_card(language, pieces):
    text = f"{PLAIN[language]} " * 25 + "".join(map("".join, pieces))
    words = analyse(text, language).words
    assert len({one.word for one in words}) == len(words)
    for one in words:
        assert one.written in one.sentence
        assert len(one.sentence) <= MAX_SENTENCE
        assert not set("\t\n") & set(one.sentence)
