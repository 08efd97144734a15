"""Having the model pick senses and translate what is missing, once the learner has agreed.

Its replies were shaped by the learner's sentences, so they go into no cache and no shared word.
"""

from dataclasses import dataclass

from lexiloop.languages.letters import bare, search_key
from lexiloop.lexicon.sense import Sense, translated_into
from lexiloop.llm.tasks import in_context
from lexiloop.llm.tasks.in_context import WordInSentence
from lexiloop.services.reading import choosing, counts
from lexiloop.services.reading.choosing import TextPage, find_open_text
from lexiloop.services.reading.standing import standing_of, update_shares
from lexiloop.services.runtime import model_calls
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.reading import texts
from lexiloop.storage.tables.reading import OfferedWord, PossibleSense, SentenceConsent
from lexiloop.storage.vocabulary.words import Pair

WORDS_PER_CALL = in_context.MAX_WORDS


class NoConsentError(Exception):
    """The learner has not agreed that their sentences go to the model."""


@dataclass(frozen=True)
class Checked:
    page: TextPage
    asked: int
    changed: int
    translated: int


def has_agreed(tx: Transaction) -> bool:
    return tx.session.get(SentenceConsent, tx.user_id) is not None


def agree(tx: Transaction, text_id: int) -> None:
    # An old button must not give consent for an account that was made after it.
    find_open_text(tx, text_id)
    tx.session.merge(SentenceConsent(user_id=tx.user_id, agreed_at=tx.now))


def withdraw(tx: Transaction) -> None:
    if consent := tx.session.get(SentenceConsent, tx.user_id):
        tx.session.delete(consent)


async def check(learner: Learner, text_id: int, page: int) -> Checked:
    """Ask about the next words in one call. Raises `ModelUnavailableError`."""
    context = learner.context
    pair, asked = await learner.read(_next_words, text_id)
    client = await model_calls.admit(context, learner.user_id)
    languages = context.language(pair.target), context.language(pair.native)
    replies = await in_context.read_in_context(client, asked, *languages)
    return await learner.write(_apply, text_id, page, {one.id for one in asked}, replies)


def _next_words(tx: Transaction, text_id: int) -> tuple[Pair, list[WordInSentence]]:
    find_open_text(tx, text_id)
    if not (rows := texts.unsettled(tx.session, text_id, WORDS_PER_CALL)):
        raise StaleError
    if not has_agreed(tx):
        raise NoConsentError
    pair = tx.pair
    return pair, [
        WordInSentence(
            row.number,
            row.word,
            row.sentence,
            {place: _described(one.sense, pair) for place, one in enumerate(row.choices, start=1)},
        )
        for row in rows
    ]


def _described(sense: Sense, pair: Pair) -> str:
    entry = sense[translated_into(sense.entries, pair.target, pair.native)]
    notes = ", ".join(filter(None, (sense.pos, entry.gloss or sense[pair.target].gloss)))
    return bare(f"{', '.join(entry.names[:3])} ({notes})")


def _apply(
    tx: Transaction, text_id: int, page: int, asked: set[int], replies: dict[int, int | Sense]
) -> Checked:
    text, language = find_open_text(tx, text_id), tx.profile.target_language
    taken = standing_of(tx).taken | set(map(search_key, texts.shown_words(tx.session, text_id)))
    changed = translated = 0
    new_keys = {}
    for row in texts.unsettled(tx.session, text_id, WORDS_PER_CALL):
        if row.number not in asked:
            continue
        before, reply, row.is_settled = row.chosen, replies.get(row.number), True
        if isinstance(reply, int):
            row.chosen = reply - 1
        elif reply is not None:
            old_key, key = search_key(row.word), search_key(reply[language].lemma)
            # Only the dictionary form of a word that nothing translates is a guess to correct.
            if (key not in taken) if before is None else (key == old_key):
                _add_choice(row, reply, language)
                new_keys[old_key] = key
                taken.add(key)
        changed += before is not None and row.chosen != before
        translated += before is None and row.chosen is not None
    text.word_counts = counts.renamed(text.word_counts, new_keys)
    tx.session.flush()
    update_shares(tx, text)
    return Checked(choosing.page(tx, text_id, page), len(asked), changed, translated)


def _add_choice(row: OfferedWord, sense: Sense, language: str) -> None:
    """It goes last, since buttons in the chat name the other senses by their places."""
    row.word = bare(sense[language].lemma)
    row.chosen, row.choices = len(row.choices), (*row.choices, PossibleSense(sense))
