"""The placement test, for a learner who does not know their level."""

from dataclasses import dataclass

from lexiloop.languages.spelling import bare
from lexiloop.learning.placement import (
    QUESTIONS,
    PlacementReply,
    Response,
    level_to_ask,
    level_to_study,
)
from lexiloop.lexicon.index import Lexicon
from lexiloop.lexicon.likeness import is_transparent
from lexiloop.lexicon.sense import Sense
from lexiloop.services.learners import profiles
from lexiloop.services.learners.profiles import StudiedLanguage
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.accounts import placement
from lexiloop.storage.tables.placement import PlacementItem, PlacementTest

_CONTENT_WORDS = ("noun", "verb", "adjective")


@dataclass(frozen=True)
class PlacementQuestion:
    """The open question."""

    test_id: int
    language: str
    number: int
    word: str
    options: tuple[str, ...]


@dataclass(frozen=True)
class Placed:
    right: int
    studied: StudiedLanguage


def is_offered(tx: Transaction, language: str) -> bool:
    """Whether the learner can take the test in this language.

    It must be new to them, and in the built-in list, since only that has words at every level.
    """
    is_new = language in profiles.learner_languages(tx).available
    return is_new and tx.context.pair(language, tx.user.native_language).built_in


def begin(tx: Transaction, language: str) -> PlacementQuestion:
    """Start a test, or go on with the one that is under way in this language."""
    if not is_offered(tx, language):
        raise StaleError
    test = placement.find(tx.session, tx.user_id)
    if test is None or test.language != language:
        test = placement.create(tx.session, tx.user_id, language)
        _ask(tx, test)
    return _current_question(test)


def under_way(tx: Transaction) -> PlacementQuestion | None:
    test = placement.find(tx.session, tx.user_id)
    return _current_question(test) if test and is_offered(tx, test.language) else None


def answer(
    tx: Transaction, test_id: int, number: int, option: int | None
) -> PlacementQuestion | Placed:
    """No option means "I don't know". The last answer takes up the language at the level found."""
    test = _open_test(tx, test_id)
    if number != len(test.items):
        raise StaleError
    item = test.items[-1]
    reply = PlacementReply.RIGHT if option == item.right_option else PlacementReply.WRONG
    test.responses += (Response(item.level, PlacementReply.UNKNOWN if option is None else reply),)
    if len(test.responses) < QUESTIONS:
        _ask(tx, test)
        return _current_question(test)
    right = sum(response.reply is PlacementReply.RIGHT for response in test.responses)
    return Placed(right, profiles.take_up(tx, test.language, level_to_study(test.responses)))


def abandon(tx: Transaction, test_id: int) -> str:
    """Return the language that was being tested."""
    language = _open_test(tx, test_id).language
    placement.discard(tx.session, tx.user_id)
    return language


def is_telling(sense: Sense, lexicon: Lexicon, foreign: str, native: str) -> bool:
    """Whether a right answer is evidence of the sense's level.

    It is not when the word has an easier meaning, or when its translation looks like it.
    """
    entry = sense[foreign]
    levels = (other[foreign].level for other in lexicon.named(entry.lemma, foreign))
    return (
        sense.pos in _CONTENT_WORDS
        and min(filter(None, levels)) == entry.level
        and not is_transparent(sense, foreign, native)
    )


def _open_test(tx: Transaction, test_id: int) -> PlacementTest:
    test = placement.find(tx.session, tx.user_id)
    if test is None or test.test_id != test_id or not is_offered(tx, test.language):
        raise StaleError
    return test


def _ask(tx: Transaction, test: PlacementTest) -> None:
    lexicon, rng = tx.context.lexicon, tx.context.rng
    foreign, native = test.language, tx.user.native_language
    level, asked = level_to_ask(test.responses), {item.word for item in test.items}
    at_level = [one for pos in _CONTENT_WORDS for one in lexicon.taught(foreign, level, pos)]
    sense = next(
        sense
        for sense in rng.sample(at_level, len(at_level))
        if bare(sense[foreign].lemma) not in asked and is_telling(sense, lexicon, foreign, native)
    )
    meanings = lexicon.translations(sense, foreign, native)
    options = lexicon.wrong_options(meanings, foreign, native, rng)
    right_option = rng.randint(0, len(options))
    options.insert(right_option, bare(sense[native].lemma))
    test.items += (PlacementItem(bare(sense[foreign].lemma), level, tuple(options), right_option),)


def _current_question(test: PlacementTest) -> PlacementQuestion:
    item = test.items[-1]
    return PlacementQuestion(test.test_id, test.language, len(test.items), item.word, item.options)
