"""Answers to questions about particular words, from the word list and its forms."""

from dataclasses import dataclass, field

from lexiloop.languages.es.pronunciation import transcribe
from lexiloop.languages.letters import bare, search_key
from lexiloop.languages.ru.transliteration import to_latin
from lexiloop.lexicon.pronunciation import transcription
from lexiloop.lexicon.sense import Sense
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.services.words import lookup
from lexiloop.services.words.vocabulary import Meaning, meaning_of
from lexiloop.storage.vocabulary import words
from lexiloop.tutor.words.prepositions import Usage, usages
from lexiloop.tutor.words.questions import Wanted, WordQuestion, headwords, word_question

_SENSES_OF_A_WORD = 3


@dataclass(frozen=True)
class WordAnswer:
    question: WordQuestion
    foreign: str
    native: str
    meanings: list[Meaning] = field(default_factory=list)
    # How each of the meanings sounds, if that was asked.
    sounds: list[str] = field(default_factory=list)
    usages: list[Usage] = field(default_factory=list)

    @property
    def summary(self) -> str:
        """What was shown, for a teacher who is asked about it later."""
        pairs = (
            f"{one.sense[self.foreign].lemma} — {one.sense[self.native].lemma}"
            for one in self.meanings
        )
        examples = (sense[self.foreign].example for one in self.usages for sense in one.examples)
        return "\n".join([*pairs, *examples]) or " ".join(self.question.words)


def is_listed(tx: Transaction, text: str) -> bool:
    """Whether the text is itself a word or phrase, such as "How are you?"."""
    return bool(lookup.matching_words(tx, text))


def answer(tx: Transaction, text: str) -> WordAnswer | None:
    """None unless the text asks about a word, and the list has something to say."""
    pair, lexicon = tx.pair, tx.context.lexicon
    if not pair.built_in:
        return None
    foreign, native = tx.context.spelling(pair.target), tx.context.spelling(pair.native)
    asked = word_question(text, lexicon, foreign, native)
    if asked is None:
        return None
    if asked.wanted is Wanted.LETTERS:
        return WordAnswer(asked, pair.target, pair.native)
    if asked.wanted is Wanted.PREPOSITIONS:
        found = usages(lexicon, asked.words[0], pair.target, asked.named)
        is_attested = any(one.examples for one in found)
        return WordAnswer(asked, pair.target, pair.native, usages=found) if is_attested else None
    meanings = [one for word in asked.words for one in _meanings(tx, asked, word)]
    sounds = [_sound(tx, one.sense) for one in meanings if asked.wanted is Wanted.SOUND]
    return WordAnswer(asked, pair.target, pair.native, meanings, sounds) if meanings else None


def _meanings(tx: Transaction, asked: WordQuestion, word: str) -> list[Meaning]:
    """The word's first senses that differ in what was asked."""
    target = tx.pair.target
    senses = headwords(tx.context.lexicon, word, tx.context.spelling(target))
    if senses and asked.wanted is not Wanted.TRANSLATION:
        found = [meaning_of(tx, row) for row in words.of_senses(tx.session, senses, target)]
    else:
        found = lookup.look_up(tx, lookup.LookUpRequest(word)).meanings
    distinct: dict[object, Meaning] = {}
    for one in found:
        if key := _what_differs(tx, asked, one):
            distinct.setdefault(key, one)
    return list(distinct.values())[:_SENSES_OF_A_WORD]


def _what_differs(tx: Transaction, asked: WordQuestion, word: Meaning) -> object:
    sense = word.sense
    if asked.wanted is Wanted.FORMS:
        return [row for row in word.forms if row[0] in asked.named or not asked.named] and sense.pos
    if asked.wanted is Wanted.SOUND:
        return _sound(tx, sense) or sense.pos
    return search_key(sense[word.foreign].lemma), search_key(sense[word.native].lemma)


def _sound(tx: Transaction, sense: Sense) -> str:
    language = tx.pair.target
    lemma = sense[language].lemma
    if language == "es":
        return transcribe(bare(lemma), is_peninsular="ES" in tx.varieties)
    return to_latin(lemma) if language == "ru" else transcription(sense, language)
