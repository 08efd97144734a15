"""Words for a list that the learner has already: from an import, from a text, or picked by hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from lexiloop.services.importing import status
from lexiloop.services.lists import entries, library
from lexiloop.services.lists.copying import in_language
from lexiloop.services.lists.limits import MAX_NAME, check_size
from lexiloop.services.lists.pages import ListPage, PagePosition
from lexiloop.services.reading import library as texts
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.classes import classes
from lexiloop.storage.lists import list_entries, own_words
from lexiloop.storage.tables.imports import Stage
from lexiloop.storage.tables.lists import ListWord
from lexiloop.storage.vocabulary import user_words
from lexiloop.storage.vocabulary.user_words import VISIBLE

Origin = Literal["nothing", "import", "text"]

_PICKED_FROM = 8


@dataclass(frozen=True)
class Gathered:
    language: str
    native: str
    words: list[ListWord]
    # A name to suggest.
    title: str = ""


@dataclass(frozen=True)
class Pick:
    word: ListWord
    is_listed: bool


def languages(tx: Transaction) -> list[str]:
    """What an empty list may be in: the language that is being learned, and those taught."""
    native, offered = tx.user.native_language, tx.context.languages
    learned = [tx.profile.target_language] if tx.active_profile else []
    taught = [row.language for row in classes.taught_by(tx.session, tx.user_id)]
    foreign = [code for code in offered if code != native]
    return [code for code in foreign if code in (*learned, *taught)] or foreign


def empty(tx: Transaction, language: str) -> Gathered:
    """Raises `LimitError` if there is no room for another list."""
    if language not in languages(tx):
        raise StaleError
    library.check_room(tx)
    return Gathered(language, tx.user.native_language, [])


def gather(tx: Transaction, origin: Origin, origin_id: int) -> Gathered:
    """The words of an import or a text. Raises `LimitError` if there is no room for them."""
    language, title = tx.profile.target_language, ""
    word_ids: Sequence[int] = ()
    if origin == "import":
        row = status.find(tx, origin_id, Stage.DONE, Stage.PAUSED, Stage.ASKING)
        language = row.target_language
        written = own_words.imported(tx.session, origin_id, language)
        word_ids = list(dict.fromkeys([*written, *(row.unchanged_word_ids or ())]))
    elif origin == "text":
        title, word_ids = texts.title_and_words(tx, origin_id)
    check_size(len(word_ids))
    with in_language(tx, language):
        rows = user_words.by_word_id(tx.session, tx.profile_id, word_ids)
    kept = [rows[one] for one in word_ids if one in rows and rows[one].shelf in VISIBLE]
    library.check_room(tx, len(kept))
    words = [entries.from_user_word(one) for one in kept]
    return Gathered(language, tx.user.native_language, words, title[:MAX_NAME])


def picks(tx: Transaction, list_id: int, number: int, search: str) -> ListPage[Pick]:
    """A page of the learner's dictionary, with the words that the list has marked."""
    summary, session = library.summary(tx, list_id), tx.session
    with in_language(tx, summary.language):
        total = user_words.count(session, tx.profile_id, VISIBLE, search)
        place = PagePosition.nearest(number, total, _PICKED_FROM)
        rows = user_words.page(session, tx.profile_id, VISIBLE, search, place.start, place.size)
    words = {row.user_word_id: entries.from_user_word(row) for row in rows}
    listed = list_entries.keys(session, list_id, [one.key for one in words.values()])
    marked = {row_id: Pick(word, word.key in listed) for row_id, word in words.items()}
    return ListPage(summary, place, marked)


def tick(tx: Transaction, list_id: int, user_word_id: int, is_listed: bool) -> None:
    with in_language(tx, library.find(tx, list_id).language):
        row = user_words.find(tx.session, tx.profile_id, user_word_id)
    if row is None or row.shelf not in VISIBLE:
        raise StaleError
    word = entries.from_user_word(row)
    if is_listed:
        library.add(tx, list_id, [word])
    else:
        list_entries.drop(tx.session, list_id, word.key)
