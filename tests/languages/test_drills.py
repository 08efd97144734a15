from random import Random

import pytest

from lexiloop.languages.catalog import load_languages
from lexiloop.languages.drills.forms import askable_forms, grade_form, paradigm_of, right_answers
from lexiloop.languages.drills.gender import askable_gender
from lexiloop.languages.spelling import spelling_of
from lexiloop.learning.grading import Verdict
from lexiloop.lexicon.index import built_in

LANGUAGES = load_languages()


def word_of(name):
    language, pos, lemma = name.split(maxsplit=2)
    return language, paradigm_of(language, lemma, pos, frozenset())


def verdict(language, word, label, typed):
    answers = right_answers(language, word, label)
    return grade_form(typed, word, label, answers, spelling_of(LANGUAGES[language]))[0]


@pytest.mark.parametrize(
    ("name", "label", "right", "typos", "wrong"),
    [
        ("es verb hablar", "preterite 3sg", "habló|Él habló|ella habló.", "", "hablo|yo habló"),
        ("es verb tener", "preterite 1pl", "tuvimos|nosotras tuvimos", "", "tenimos|tener|tuvemos"),
        ("es verb tener", "imperfect 2sg", "tu tenías", "tenias", "tenía"),
        ("es verb hablar", "future 3sg", "hablará", "", "hablara"),
        ("es verb ir", "imperfect-subjunctive 1sg", "fuera|si yo fuese", "", "fue"),
        ("es verb ir", "imperative 1pl", "vamos|vayamos", "", "vamonos"),
        ("es verb ir", "present 1pl", "vamos", "", "vayamos"),
        ("es verb imprimir", "perfect 1sg", "he impreso|yo he imprimido", "", "impreso"),
        ("es verb levantarse", "present 1sg", "yo me levanto", "levanto", "te levanto"),
        ("es verb trabajar", "present 1pl", "trabajamos", "travajamos", "trabajemos|trabajamo"),
        ("es noun lápiz", "plural", "los lápices", "lapices", "lápizes"),
        ("en verb go", "past", "I went", "", "goed|gone|go"),
        ("en verb be", "past", "was|were", "", "been"),
        ("en verb learn", "participle", "learnt|have learned", "", "learning"),
        ("en verb light", "participle", "lit|lighted", "", "litten"),
        ("en verb travel", "gerund", "traveling|travelling", "", "travel"),
        ("en verb stop", "past", "stopped", "", "stoped"),
        ("en verb pay", "past", "paid", "", "payed"),
        ("en verb give up", "past", "she gave up", "", "gave|gived up"),
        ("en adjective friendly", "comparative", "friendlier|more friendly", "", "friendlyer"),
        ("en adjective good", "superlative", "the best", "", "most good|better"),
        ("ru noun книга", "genitive plural", "книг|нет книг", "rybu", "книги|книгов"),
        ("ru noun книга", "instrumental singular", "книгой|книгою", "", "книгами"),
        ("ru noun лес", "prepositional singular", "о лесе|в лесу", "", "леса"),
        ("ru noun год", "genitive plural", "лет|годов", "", "года"),
        ("ru noun лев", "genitive plural", "львов", "", "левов"),
        ("ru adjective простой", "instrumental masculine", "простым", "", "простоем"),
        ("ru verb жить", "present 2sg", "живёшь|ты живешь", "", "живишь|я живёшь"),
        ("ru verb идти", "past feminine", "она шла", "", "шёл|идла"),
        ("ru adjective быстрый", "comparative", "быстрее|быстрей|более быстрый", "", "быстро"),
    ],
)
def test_a_form_is_graded_fairly(name, label, right, typos, wrong):
    language, word = word_of(name)
    cases = {Verdict.CORRECT: right, Verdict.TYPO: typos, Verdict.OTHER: wrong}
    wanted = {one: kind for kind, texts in cases.items() for one in texts.split("|") if one}
    assert {typed: verdict(language, word, label, typed) for typed in wanted} == wanted


def asked(name, level, *varieties):
    language, word = word_of(name)
    return {one.label: one.is_irregular for one in askable_forms(language, word, level, varieties)}


def test_forms_suit_the_level_and_the_region():
    assert {label.split()[0] for label in asked("es verb tener", "A1")} == {"present"}
    assert "imperfect-subjunctive 1sg" in asked("es verb tener", "B2").keys() - asked(
        "es verb tener", "B1"
    )
    assert "present 2pl" in asked("es verb tener", "A1").keys() - asked("es verb tener", "A1", "LA")
    assert "genitive plural" in asked("ru noun книга", "A2").keys() - asked("ru noun книга", "A1")


@pytest.mark.parametrize(
    ("name", "irregular", "regular"),
    [
        ("es verb tener", "preterite 1pl", "imperfect 1pl"),
        ("es verb acostarse", "present 1sg", "present 1pl"),
        ("es verb hacer", "perfect 1sg", "present 2sg"),
        ("en verb go", "past", "gerund"),
        ("ru verb писать", "present 1sg", "past feminine"),
        ("ru verb любить", "present 1sg", "present 2sg"),
        ("ru noun город", "nominative plural", "genitive singular"),
        ("ru noun окно", "genitive plural", "nominative plural"),
    ],
)
def test_irregular_forms_are_told_from_regular_ones(name, irregular, regular):
    forms = asked(name, "C1")
    assert (forms[irregular], forms[regular]) == (True, False)


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("en verb put", "past"),
        ("en noun sheep", "plural"),
        ("en verb lie", "past"),
        ("es noun lunes", "plural"),
        ("ru noun стол", "accusative singular"),
        ("ru adjective лучший", "nominative plural"),
        ("ru adjective новый", "accusative masculine"),
    ],
)
def test_a_form_that_is_the_word_itself_or_depends_on_more_is_not_asked(name, label):
    assert label not in asked(name, "C1")


@pytest.mark.parametrize(
    ("name", "silly", "natural"),
    [
        ("es verb llover a cántaros", "present 1sg", "present 3sg"),
        ("es verb triplicarse", "imperative 1pl", "preterite 3pl"),
        ("es verb tutearse", "present 1sg", "present 1pl"),
        ("es verb morirse de hambre", "imperative 2sg", "present 1sg"),
        ("ru verb проводиться", "present 1sg", "past neuter"),
        ("ru verb жарить", "past neuter", "past feminine"),
        ("ru verb погибнуть", "imperative singular", "past masculine"),
        ("ru noun солнце", "nominative plural", "genitive singular"),
    ],
)
def test_a_form_that_nobody_says_is_not_asked(name, silly, natural):
    assert {silly, natural} & asked(name, "C1").keys() == {natural}


def test_the_plural_of_a_mass_noun_is_not_asked():
    word = paradigm_of("ru", "вода", "noun", frozenset("f"), is_mass=True)
    assert {form.label.split()[1] for form in askable_forms("ru", word, "C1")} == {"singular"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_variant_counts_and_no_other_form_does(language):
    rng, spelling, checked = Random(1), spelling_of(LANGUAGES[language]), 0
    for sense in rng.sample(built_in().senses, 150):
        entry = sense[language]
        word = paradigm_of(language, entry.lemma, sense.pos, entry.grammar)
        for form in askable_forms(language, word, "C2")[::7]:
            if not (answers := right_answers(language, word, form.label)):
                continue
            right = {text for one in answers for text in spelling.spellings(spelling.clean(one))}
            others = [word.lemma, *(texts[0] for texts in word.forms.values())]
            for typed in (*answers, *rng.sample(others, min(4, len(others)))):
                wanted = Verdict.CORRECT if spelling.clean(typed) in right else Verdict.OTHER
                assert verdict(language, word, form.label, typed) is wanted, (form, typed)
            checked += 1
    assert checked > 50


@pytest.mark.parametrize(
    ("language", "noun", "tags", "right"),
    [
        ("es", "mano", "f", "la"),
        ("es", "problema", "m", "el"),
        ("es", "agua", "f el", None),
        ("es", "águila", "f", None),
        ("es", "estudiante", "m f", None),
        ("es", "periodista", "f", None),
        ("es", "mar", "m", None),
        ("es", "gafas", "f pl", None),
        ("es", "el tiempo", "m", None),
        ("ru", "дверь", "f", "f"),
        ("ru", "де́ньги", "pl", None),
        ("ru", "сирота́", "m", None),
        ("ru", "ко́фе", "m", None),
        ("en", "house", "", None),
    ],
)
def test_a_gender_is_asked_only_where_one_answer_is_right(language, noun, tags, right):
    gender = askable_gender(LANGUAGES[language], noun, frozenset(tags.split()))
    assert (gender and gender.right) == right
