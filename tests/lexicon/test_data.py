"""What must hold for every sense of the built-in word list."""

import re
import unicodedata
from collections import Counter
from itertools import permutations
from random import Random

import pytest

from lexiloop.languages.built_in import rules_of
from lexiloop.languages.catalog import load_languages
from lexiloop.languages.inflection import inflect
from lexiloop.languages.spelling import bare, search_key, spelling_of
from lexiloop.learning.grading import Answer, Verdict, grade
from lexiloop.learning.levels import LEVELS
from lexiloop.lexicon.false_friends import all_false_friends
from lexiloop.lexicon.index import built_in
from lexiloop.lexicon.sense import PARTS_OF_SPEECH, TOPICS, Role

LEXICON = built_in()
LANGUAGES = load_languages()
PHRASES = 800
# The costly checks take every fortieth sense in the quick run, and all of them in the slow one.
sampled = pytest.mark.parametrize("step", [40, pytest.param(1, marks=pytest.mark.slow)])
HEADWORDS = dict(zip(LEVELS, (500, 600, 800, 800, 400, 300), strict=True))
GRAMMAR = {
    "en": {"uncountable", "pl"},
    "es": {"m", "f", "pl", "el"},
    "ru": {"m", "f", "n", "pl", "impf", "pf"},
}

each_language = pytest.mark.parametrize("language", LANGUAGES)


def failing(check, step=1):
    return [sense.id for sense in LEXICON.senses[::step] if not check(sense)]


def test_ids_are_unique_and_every_sense_is_complete():
    assert len({sense.id for sense in LEXICON.senses}) == len(LEXICON.senses) >= 15_000
    assert failing(lambda sense: sense.entries.keys() == LANGUAGES.keys()) == []
    assert failing(lambda sense: sense.pos in PARTS_OF_SPEECH and sense.topic in TOPICS) == []


@each_language
def test_every_entry_is_levelled_ranked_and_tagged(language):
    def is_sound(sense):
        entry = sense[language]
        needs_tag = (language, sense.pos) in {("es", "noun"), ("ru", "noun"), ("ru", "verb")}
        tagged = entry.grammar <= GRAMMAR[language] and (entry.grammar or not needs_tag)
        return tagged and entry.level in LEVELS and entry.rank > 0

    assert failing(is_sound) == []


@each_language
def test_there_are_enough_headwords_at_every_level_and_enough_phrases(language):
    senses = [sense for sense in LEXICON.senses if sense[language].is_headword]
    entries = sorted((s[language] for s in senses), key=lambda e: e.level, reverse=True)
    counts = Counter({search_key(entry.lemma): entry.level for entry in entries}.values())
    assert {level: n for level, n in counts.items() if n < HEADWORDS[level]} == {}
    assert counts.keys() == HEADWORDS.keys()
    assert counts.total() >= 10_000
    not_nouns = {sense[language].lemma for sense in senses if sense.pos != "noun"}
    assert sum(" " in lemma for lemma in not_nouns) >= PHRASES


def test_every_sense_is_a_headword_somewhere():
    assert failing(lambda sense: any(one.is_headword for one in sense.entries.values())) == []


@each_language
def test_a_regional_word_leaves_the_other_variety_a_word_of_its_own(language):
    def is_sound(sense):
        entry = sense[language]
        marks = dict(entry.varieties)
        if not (marks.keys() <= set(entry.names) and {*marks.values()} <= set(varieties)):
            return False
        return entry.role is not Role.REGIONAL or any(
            twin.is_taught and twin.variety_of(twin.lemma) != marks[entry.lemma]
            for other in LEXICON.named(entry.lemma, language)
            for twin in [other[language]]
        )

    varieties = rules_of(language).varieties
    assert failing(is_sound) == []


def test_no_false_friend_is_a_listed_translation():
    friends = all_false_friends()
    assert len(friends) > 500
    assert [
        (one.word, one.look_alike)
        for one in friends
        for sense in LEXICON.named(one.word, one.language)
        if search_key(one.look_alike) in sense[one.other_language].keys
    ] == []


@sampled
@each_language
def test_every_example_holds_a_form_of_its_lemma(language, step):
    spelling = spelling_of(LANGUAGES[language])

    def words(text):
        return set(re.findall(r"[^\W_]+", search_key(text)))

    def lemmas(text):
        return words(text).union(*(map(search_key, spelling.lemmas(word)) for word in words(text)))

    def shows_it(sense):
        entry = sense[language]
        forms = inflect(language, entry.lemma, sense.pos, entry.grammar)
        if any(words(form.text) <= words(entry.example) for form in forms):
            return True
        used = lemmas(entry.example)
        used |= {f"{word}se" for word in used} if language == "es" else set()
        content = [word for word in words(entry.lemma) if len(word) > 2] or words(entry.lemma)
        return all(lemmas(word) & used for word in content)

    assert failing(shows_it, step) == []


def test_every_russian_word_of_two_syllables_has_its_stress():
    def is_stressed(word):
        syllables = len(re.findall("[аеёиоуыэюя]", word))
        marked = "ё" in word or re.search("[аеиоуыэюя]\u0301", word)
        return (syllables < 2 or marked) and not re.search("[^аеиоуыэюя]\u0301", word)

    def has_stress(sense):
        # In «на́ руку» the preposition takes the noun's stress.
        names = re.sub(r"\b(на|за|по|до)\u0301 \S+", "", " ".join(sense["ru"].names).lower())
        return all(map(is_stressed, names.split()))

    assert failing(has_stress) == []


@each_language
def test_scripts_are_not_mixed(language):
    alien = re.compile("[A-Za-zÀ-ÿ]" if language == "ru" else "[\u0400-\u04ff\u0301]")

    def is_clean(sense):
        entry = sense[language]
        text = " ".join([*entry.names, entry.gloss, entry.example])
        return not alien.search(text) and unicodedata.is_normalized("NFC", text)

    assert failing(is_clean) == []


@each_language
def test_headwords_that_share_a_lemma_are_told_apart_by_a_gloss(language):
    def looks(sense):
        return search_key(sense[language].lemma), sense.pos

    senses = [sense for sense in LEXICON.senses if sense[language].is_headword]
    shared = Counter(map(looks, senses))
    glosses = Counter((looks(sense), sense[language].gloss) for sense in senses)
    assert [s.id for s in senses if not s[language].gloss and shared[looks(s)] > 1] == []
    assert [s.id for s in senses if glosses[looks(s), s[language].gloss] > 1] == []


@sampled
@each_language
def test_the_grader_accepts_every_listed_answer_as_it_is_shown(language, step):
    spelling = spelling_of(LANGUAGES[language])

    def is_accepted(sense):
        entry = sense[language]
        answers = [Answer(name, sense.pos, entry.grammar) for name in entry.names]
        verdicts = {grade(bare(name), answers, "", spelling).verdict for name in entry.names}
        return verdicts == {Verdict.CORRECT}

    assert failing(is_accepted, step) == []


@sampled
@pytest.mark.parametrize(("source", "target"), list(permutations(LANGUAGES, 2)))
def test_every_sense_gets_three_fair_wrong_options(source, target, step):
    rng = Random(0)

    def is_fair(sense):
        meanings = LEXICON.translations(sense, source, target)
        options = LEXICON.wrong_options(meanings, source, target, rng)
        behind = [LEXICON.named(option, target) for option in options]
        prompt = search_key(sense[source].lemma)
        return len(set(options)) == 3 and all(
            (sense.pos in ("particle", "article") or any(one.pos == sense.pos for one in senses))
            and not any(prompt in map(search_key, other[source].names) for other in senses)
            for senses in behind
        )

    assert failing(is_fair, step) == []
