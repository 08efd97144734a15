"""A look-up that goes beyond the list: a word that we lack, or more meanings of one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lexiloop.languages.spelling import bare
from lexiloop.llm.errors import FailureCause, ModelUnavailableError
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.services.words import lookup, model_lookup
from lexiloop.services.words.lookup import Found, LookUpRequest, SearchSide
from lexiloop.storage.model import model_usage
from lexiloop.storage.vocabulary import words
from lexiloop.storage.vocabulary.words import Pair


@dataclass(frozen=True)
class WordQuery:
    text: str
    pair: Pair
    more_meanings: bool = False


@dataclass(frozen=True)
class SearchResult:
    query: WordQuery
    found: Found
    failure: FailureCause | None = None


def for_text(tx: Transaction, text: str) -> WordQuery:
    return WordQuery(text, tx.pair)


def for_more_meanings(tx: Transaction, word_id: int, side: SearchSide) -> WordQuery:
    pair = tx.pair
    language = pair.target if side is SearchSide.FOREIGN else pair.native
    found = words.visible(tx.session, [word_id], tx.user_id, pair.target)
    if not found or language not in found[0].translations:
        raise StaleError
    return WordQuery(bare(found[0].translations[language].lemma), pair, more_meanings=True)


async def run(learner: Learner, query: WordQuery) -> SearchResult:
    """Ask the model. The dictionaries answer when it has nothing, is away, or there is none."""
    if learner.context.model is None:
        return await learner.read(_outcome, query, [])
    known = await learner.read(_known_to_all, query) if query.more_meanings else None
    try:
        ids = await model_lookup.word_ids(
            learner.context, learner.user_id, query.text, query.pair, besides=known
        )
    except ModelUnavailableError as error:
        return replace(await learner.read(_outcome, query, []), failure=error.cause)
    return await learner.read(_outcome, query, ids)


def put_off(tx: Transaction, query: WordQuery) -> int:
    """Store a query for the background to finish, and return its id."""
    return model_usage.note_slow(
        tx.session, tx.user_id, query.text, query.pair.target, query.more_meanings, tx.now
    )


def take_up(tx: Transaction, look_up_id: int) -> WordQuery | None:
    """Load a stored query.

    Return None if the look-up is done, or the learner has deleted their account or changed
    language.
    """
    slow = model_usage.find_slow(tx.session, look_up_id)
    if slow is None or slow.language != tx.pair.target:
        return None
    return WordQuery(slow.text, tx.pair, slow.more_meanings)


def forget(tx: Transaction, look_up_id: int) -> None:
    model_usage.forget_slow(tx.session, look_up_id)


def _known_to_all(tx: Transaction, query: WordQuery) -> list[str]:
    """The known meanings, which the model should not repeat.

    The learner's private words are never included, since the reply is cached for everyone.
    """
    return [
        f"{word.word} = {bare(word.translations[query.pair.native].lemma)}"
        for word in lookup.matching_words(tx, query.text)
        if word.owner_id is None and not word.retired
    ]


def _outcome(tx: Transaction, query: WordQuery, word_ids: Sequence[int]) -> SearchResult:
    if tx.pair != query.pair:
        raise StaleError
    fresh = words.visible(tx.session, word_ids, tx.user_id, query.pair.target)
    # A sense that we have already is shown as ours, so that nobody learns it twice.
    found = list(dict.fromkeys(lookup.known_as(tx, word.sense) or word for word in fresh))
    if query.more_meanings:
        shown_before = lookup.matching_words(tx, query.text)
        found = [word for word in found if word not in shown_before]
    if not found:
        return SearchResult(
            query, lookup.look_up(tx, LookUpRequest(query.text, only_dictionaries=True))
        )
    return SearchResult(query, lookup.present(tx, found))
