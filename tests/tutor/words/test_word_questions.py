import pytest

from lexiloop.languages.catalog import load_languages
from lexiloop.languages.es.pronunciation import transcribe
from lexiloop.languages.spelling import spelling_of
from lexiloop.lexicon.index import built_in
from lexiloop.tutor.words.prepositions import usages
from lexiloop.tutor.words.questions import word_question

LANGUAGES = load_languages()


def read(pair, text):
    native, target = (spelling_of(LANGUAGES[code]) for code in pair.split("-"))
    found = word_question(text, built_in(), target, native)
    return found and " ".join([found.wanted.value, "|".join(found.words[:3]), *found.named[:2]])


@pytest.mark.parametrize(
    ("pair", "text", "asked"),
    [
        ("ru-en", "borrow или lend", "difference borrow|lend"),
        ("ru-en", "job и work", "difference job|work"),
        ("ru-en", "Чем отличается look for от find?", "difference look for|find"),
        ("es-en", "¿Cuál es la diferencia entre hear y listen?", "difference hear|listen"),
        ("en-es", "what's the difference between mirar and ver", "difference mirar|ver"),
        ("en-ru", "знать/уметь", "difference знать|уметь"),
        ("ru-en", "depend on или depend of", "prepositions depend on of"),
        ("en-es", "is it soñar con or de?", "prepositions soñar con de"),
        ("ru-en", "какой предлог после interested?", "prepositions interested"),
        ("en-es", "the preterite of decir", "forms decir preterite past"),
        ("en-es", "How do you conjugate tener in the future?", "forms tener future"),
        ("ru-es", "как спрягается глагол ir", "forms ir"),
        ("ru-en", "прошедшее время от go", "forms go past preterite"),
        ("ru-en", "what is the past tense of do?", "forms do past preterite"),
        ("ru-en", "третья форма give up", "forms give up participle"),
        ("es-ru", "genitivo plural de книга", "forms книга genitive"),
        ("es-en", "plural de advice", "grammar advice"),
        ("en-es", "is mano masculine or feminine?", "grammar mano"),
        ("ru-en", "как произносится слово though?", "sound though"),
        ("en-ru", "how do you pronounce хорошо", "sound хорошо"),
        ("en-ru", "how to read Cyrillic", "letters а|б|в"),
        ("en-ru", "How is ж pronounced?", "letters ж"),
        ("en-es", "how do you say kitchen in Spanish?", "translation kitchen"),
        ("ru-en", "что значит «give up»?", "meaning give up"),
        ("ru-en", "как будет во множественном числе child?", "forms child plural nominative"),
        ("ru-en", "разница между trip, travel и journey", "difference trip|travel|journey"),
        ("ru-en", "listen to music или listen music?", "prepositions listen to"),
        ("ru-en", "catch неправильный глагол?", "forms catch"),
        ("ru-en", "как по-английски «стол»?", "translation стол"),
        ("en-es", "is it el agua or la agua?", "grammar agua"),
        ("en-es", "how do I use aunque in a sentence?", "examples aunque"),
        ("es-en", "¿qué es «shelf»?", "meaning shelf"),
        ("en-es", "how do I form the preterite?", None),
        ("en-es", "preterite of regular verbs", None),
        ("ru-en", "what is the past tense?", None),
        ("ru-en", "plural of nouns", None),
        ("ru-en", "когда нужен present perfect?", None),
        ("ru-en", "past simple или present perfect", None),
        ("en-es", "when is it preterite or imperfect?", None),
        ("en-ru", "why genitive after нет?", None),
        ("en-es", "what does subjunctive mean?", None),
        ("en-ru", "where does the stress go?", None),
    ],
)
def test_what_is_asked(pair, text, asked):
    assert read(pair, text) == asked


def test_a_preposition_that_the_list_never_uses_has_no_examples():
    right, wrong = usages(built_in(), "depend", "en", ["of", "on"])
    assert (right.phrase, len(right.examples)) == ("depend on", 2)
    assert (wrong.phrase, wrong.examples) == ("depend of", [])


@pytest.mark.parametrize(
    ("word", "ipa"),
    [
        ("cerveza", "θeɾˈbeθa"),
        ("guitarra", "ɡiˈtara"),
        ("pingüino", "pinˈɡwino"),
        ("hablar", "aˈblaɾ"),
        ("día", "ˈdia"),
        ("llueve", "ˈʝwebe"),
        ("estoy", "esˈtoi"),
        ("examen", "ekˈsamen"),
        ("gente", "ˈxente"),
        ("ahora", "aˈoɾa"),
        ("por qué", "poɾ ke"),
    ],
)
def test_spanish_pronunciation(word, ipa):
    assert transcribe(word, is_peninsular=True) == ipa
