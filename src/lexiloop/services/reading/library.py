"""The learner's texts, and how ready they are for each."""

from dataclasses import dataclass
from datetime import date
from math import ceil

from lexiloop.services.lessons import focus
from lexiloop.services.lessons.focus import Focused
from lexiloop.services.reading import counts, model_senses
from lexiloop.services.reading.choosing import find_text, has_offers
from lexiloop.services.reading.counts import CountedWord
from lexiloop.services.reading.standing import WordKnowledge, standing_of
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.services.words import additions
from lexiloop.storage.reading import pending_texts, texts

PAGE_SIZE = 8


@dataclass(frozen=True)
class ListedText:
    text_id: int
    title: str
    known_share: float


@dataclass(frozen=True)
class Library:
    language: str
    texts: list[ListedText]
    number: int
    pages: int
    has_agreed: bool


@dataclass(frozen=True)
class TextCard:
    text_id: int
    title: str
    length: int
    read_on: date
    known_share: float
    # How many words that the learner added are in this text and not mastered, how many of those
    # they know by now, and the share once they know them all.
    words: int
    words_known: int
    reachable_share: float
    has_offers: bool
    # The last addition, while it can be undone.
    addition_id: int | None


def page(tx: Transaction, number: int) -> Library:
    pages = max(1, ceil(texts.count(tx.session, tx.profile_id) / PAGE_SIZE))
    number, standing = min(max(number, 0), pages - 1), standing_of(tx)
    listed = [
        ListedText(text.text_id, text.title, standing.share(counts.unpack(text.word_counts)))
        for text in texts.newest(tx.session, tx.profile_id, number * PAGE_SIZE, PAGE_SIZE)
    ]
    return Library(tx.profile.target_language, listed, number, pages, model_senses.has_agreed(tx))


def card(tx: Transaction, text_id: int) -> TextCard:
    text, standing = find_text(tx, text_id), standing_of(tx)
    words = counts.unpack(text.word_counts)
    chosen, addition_id = set(_chosen_in(words, standing).values()), text.last_addition_id
    return TextCard(
        text_id,
        text.title,
        text.length,
        text.read_at.astimezone(tx.zone).date(),
        standing.share(words),
        len(chosen),
        len(chosen & standing.known),
        standing.share(words, chosen),
        has_offers(tx, text),
        addition_id if addition_id and additions.word_ids_of(tx, addition_id) else None,
    )


def remove(tx: Transaction, text_id: int) -> Library:
    """Forget the text. The words that were added from it stay, with their sentences."""
    tx.session.delete(find_text(tx, text_id))
    if (whole := pending_texts.find(tx.session, tx.user_id, tx.now)) and whole.text_id == text_id:
        tx.session.delete(whole)
    tx.session.flush()
    return page(tx, 0)


def lesson_on_text(tx: Transaction, text_id: int) -> Focused:
    words = counts.unpack(find_text(tx, text_id).word_counts)
    return focus.on_words(tx, tx.profile.target_language, list(_chosen_in(words, standing_of(tx))))


def title_and_words(tx: Transaction, text_id: int) -> tuple[str, list[int]]:
    """The title, and the ids of the words in the text that the learner has added."""
    text = find_text(tx, text_id)
    return text.title, list(_chosen_in(counts.unpack(text.word_counts), standing_of(tx)))


def lesson_on_addition(tx: Transaction, addition_id: int) -> Focused:
    return focus.on_words(tx, tx.profile.target_language, additions.word_ids_of(tx, addition_id))


def _chosen_in(words: list[CountedWord], standing: WordKnowledge) -> dict[int, str]:
    keys = {one.word for one in words}
    return {word_id: key for word_id, key in standing.chosen.items() if key in keys}
