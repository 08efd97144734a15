"""Answers to questions about particular words, from the word list and its forms."""

from dataclasses import dataclass, field, replace

from lexiloop.languages.es.pronunciation import transcribe
from lexiloop.languages.letters import bare, search_key, split_words
from lexiloop.languages.ru.transliteration import to_latin
from lexiloop.lexicon.pronunciation import transcription
from lexiloop.lexicon.search import TypedForm, typed_form
from lexiloop.lexicon.sense import Sense
from lexiloop.services.ask.exchanges import Asker
from lexiloop.services.learners import transliteration
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.services.words import lookup
from lexiloop.services.words.vocabulary import Meaning, meaning_of
from lexiloop.storage.vocabulary import words
from lexiloop.tutor.words.asked import Wanted, WordQuestion
from lexiloop.tutor.words.prepositions import PhraseUsage, examples, usages
from lexiloop.tutor.words.questions import MAX_WORDS, headwords, word_question

_SENSES_OF_A_WORD = 3


@dataclass(frozen=True)
class WordAnswer:
    question: WordQuestion
    foreign: str
    native: str
    meanings: list[Meaning] = field(default_factory=list)
    # How each of the meanings sounds, if that was asked.
    sounds: list[str] = field(default_factory=list)
    usages: list[PhraseUsage] = field(default_factory=list)
    # Which form of its word each one asked about is, unless it is the dictionary form.
    typed_forms: list[TypedForm] = field(default_factory=list)

    @property
    def topic(self) -> WordQuestion:
        """What a follow-up is about. After "how do you say spoon?", that is the translation."""
        if len(self.question.words) > 1 or not self.meanings:
            return self.question
        return replace(
            self.question, words=(search_key(self.meanings[0].sense[self.foreign].lemma),)
        )

    @property
    def summary(self) -> str:
        """What was shown, for a teacher who is asked about it later."""
        pairs = (
            f"{one.sense[self.foreign].lemma} — {one.sense[self.native].lemma}"
            for one in self.meanings
        )
        senses = [sense for one in self.usages for sense in one.examples]
        if self.question.wanted not in (Wanted.FORMS, Wanted.SOUND):
            senses += [one.sense for one in self.meanings]
        sentences = filter(None, (sense[self.foreign].example for sense in senses))
        return "\n".join([*pairs, *sentences]) or " ".join(self.question.words)


def is_listed(tx: Transaction, text: str) -> bool:
    """Whether the text is itself a word or phrase, such as "How are you?"."""
    return bool(lookup.matching_words(tx, text))


def answer(tx: Transaction, who: Asker, text: str) -> WordAnswer | None:
    """None unless the text asks about a word, and the list has something to say."""
    if not (who.is_learning and tx.pair.built_in) or (asked := _question(tx, who, text)) is None:
        return None
    pair, lexicon = tx.pair, tx.context.lexicon
    if asked.wanted is Wanted.LETTERS:
        return WordAnswer(asked, pair.target, pair.native)
    if asked.wanted in (Wanted.PREPOSITIONS, Wanted.EXAMPLES):
        if asked.wanted is Wanted.PREPOSITIONS:
            found = usages(lexicon, asked.words[0], pair.target, asked.named)
        else:
            said = "\n".join(one.answer for one in who.earlier)
            every = (examples(lexicon, word, pair.target, said) for word in asked.words)
            found = [one for one in every if one.examples]
        is_attested = any(one.examples for one in found)
        return WordAnswer(asked, pair.target, pair.native, usages=found) if is_attested else None
    meanings = [one for word in asked.words for one in _meanings(tx, asked, word)]
    if not meanings:
        return None
    sounds = [_sound(tx, one.sense) for one in meanings if asked.wanted is Wanted.SOUND]
    spelling = tx.context.spelling(pair.target)
    forms = (typed_form(word, one.sense, spelling) for word in asked.words for one in meanings)
    typed = list({form.lemma: form for form in forms if form}.values())
    return WordAnswer(asked, pair.target, pair.native, meanings, sounds, typed_forms=typed)


def _question(tx: Transaction, who: Asker, text: str) -> WordQuestion | None:
    foreign, native = tx.context.spelling(who.target), tx.context.spelling(who.native)
    stored = who.earlier[-1].word_question if who.earlier else None
    before = WordQuestion.from_json(stored) if stored else None
    asked = word_question(text, tx.context.lexicon, foreign, native, before)
    if asked and before and who.conversation.topic:
        # The course answered last, so a follow-up is first of all for the course.
        is_follow_up = asked != word_question(text, tx.context.lexicon, foreign, native)
        return replace(asked, is_guess=asked.is_guess or is_follow_up)
    if asked or not transliteration.of(who.target) or len(words := split_words(text)) > MAX_WORDS:
        return asked
    # A learner with no Russian keyboard asks what "spasibo" means.
    strange = [word for word in words if word.isascii() and not native.is_word(word)]
    readings = transliteration.readings(tx, strange[0]) if len(strange) == 1 else []
    if not readings:
        return None
    return word_question(text.replace(strange[0], readings[0]), tx.context.lexicon, foreign, native)


def _meanings(tx: Transaction, asked: WordQuestion, word: str) -> list[Meaning]:
    """The word's first senses that differ in what was asked."""
    target = tx.pair.target
    senses = headwords(tx.context.lexicon, word, tx.context.spelling(target))
    if senses and asked.wanted is Wanted.GRAMMAR and search_key(senses[0][target].lemma) != word:
        # "Fui" is a form of two verbs, and the question is of which.
        spelling = tx.context.spelling(target)
        lemmas = tx.context.lexicon.spellings(word, target, spelling)
        senses = [
            one for each in lemmas for one in headwords(tx.context.lexicon, each, spelling)[:1]
        ]
    if senses and asked.wanted is not Wanted.TRANSLATION:
        found = [meaning_of(tx, row) for row in words.of_senses(tx.session, senses, target)]
    else:
        found = lookup.look_up(tx, lookup.LookUpRequest(word)).meanings
    if asked.is_verb:
        found = [one for one in found if one.sense.pos == "verb"] or found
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
