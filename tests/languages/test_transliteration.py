from random import Random

import pytest

from lexiloop.languages.letters import bare
from lexiloop.languages.ru.transliteration import is_latin, readings, to_cyrillic, to_latin
from lexiloop.lexicon.index import built_in


def is_listed(word):
    return bool(built_in().named(word, "ru"))


def test_the_stress_becomes_an_accent():
    assert to_latin("Приве́т, моя́ семья́ е́дет!") == "Privét, moyá sem'yá yédet!"


@pytest.mark.parametrize(
    ("word", "spellings"),
    [
        ("яблоко", "yabloko jabloko iabloko Yábloko"),
        ("хорошо", "khorosho horosho xorosho jorosho horošo"),
        ("ещё", "yeshchyo eshche esche escho"),
        ("красивый", "krasivyy krasivyj krasivyi krasiviy krasivy krasivii"),
        ("мать", "mat' mat’ mat"),
        ("семья", "sem'ya semya semja semia"),
        ("объявление", "ob\"yavlenie obyavleniye ob''javlenije"),
        ("ничего", "nichego nichevo"),
        ("сегодня", "segodnya sevodnja"),
        ("нового", "novogo novovo"),
        ("учиться", "uchit'sya uchitsya uchitsa"),
        ("такси", "taksi taxi"),
        ("ты", "ty ti"),
    ],
)
def test_the_usual_spellings_are_read(word, spellings):
    assert {to_cyrillic(one, [word], is_listed) for one in spellings.split()} == {word}


@pytest.mark.parametrize(
    ("typed", "expected", "read"),
    [("ona", "он", "она"), ("bit'", "быть", "бить"), ("brat'", "брат", "брать")],
)
def test_another_word_stays_another_word(typed, expected, read):
    assert to_cyrillic(typed, [expected], is_listed) == read


def test_a_word_is_found_with_nothing_to_go_by():
    assert readings("zdravstvuyte") == ["здравствуйте"]
    assert readings("do svidaniya") == ["до свидания"]
    assert readings("qqq") == []
    assert not any(map(is_latin, ["она", "?", "a" * 101]))


def test_whatever_is_shown_can_be_typed_back():
    for sense in Random(1).sample(built_in().senses, 300):
        lemma = sense["ru"].lemma
        if (plain := bare(lemma).lower()).replace(" ", "").isalpha() and not plain.isascii():
            assert to_cyrillic(to_latin(lemma), [lemma]) == plain
