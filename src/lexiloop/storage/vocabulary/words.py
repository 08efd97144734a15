"""Queries on words, whoever learns them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    and_,
    bindparam,
    exists,
    func,
    or_,
    select,
    true,
)
from sqlalchemy.orm import Session, aliased

from lexiloop.languages.built_in import leading_varieties
from lexiloop.languages.spelling import bare, search_key
from lexiloop.lexicon.sense import Role, Sense
from lexiloop.storage.prepared import Prepared
from lexiloop.storage.tables.words import FormTable, UserWord, Word

# A built-in word's key in the native language is in that language's row of the same sense.
NativeRow = aliased(Word)
IS_NATIVE_ROW = (NativeRow.sense_id == Word.sense_id) & (NativeRow.language == bindparam("native"))


def _spelt_query(owned: ColumnElement[bool]) -> Select[tuple[Word]]:
    key: ColumnElement[str] = bindparam("key")
    either_side = or_(owned & (Word.word_key == key), owned & (Word.translation_key == key))
    return select(Word).where(either_side).order_by(Word.word_id)


_SPELT_OWN = _spelt_query(Word.owner_id == bindparam("owner_id"))
_SPELT_UNOWNED = _spelt_query(Word.owner_id.is_(None))
_OF_SENSES = Prepared(
    select(Word.sense_id, Word.word_id, Word.level, Word.retired).where(
        Word.sense_id.in_(bindparam("senses", expanding=True)),
        Word.language == bindparam("language"),
    )
)


@dataclass(frozen=True)
class Pair:
    """A language to learn and a native one; `built_in` if the word list has both."""

    target: str
    native: str
    built_in: bool
    # The learner's variety of each language. It is no part of what makes two pairs the same.
    varieties: tuple[str, ...] = field(default=leading_varieties(None), compare=False)


def word_columns(sense: Sense, language: str, native: str | None = None) -> dict[str, object]:
    """The `words` columns for a sense. `native` is given for every word that is not built in."""
    entry = sense[language]
    names = (name for other in sense.entries.values() for name in other.names)
    return {
        "word": bare(entry.lemma),
        "language": language,
        "level": entry.level,
        "translations": {code: replace(one, example="") for code, one in sense.entries.items()},
        "examples": {code: one.example for code, one in sense.entries.items() if one.example},
        "sense_id": None if native else sense.id,
        "native_language": native,
        "pos": sense.pos,
        "topic": sense.topic,
        "rank": entry.rank,
        "is_taught": entry.is_taught,
        "variety": entry.variety_of(entry.lemma) if entry.role is Role.REGIONAL else None,
        "word_key": search_key(entry.lemma),
        "translation_key": native and search_key(sense[native].lemma),
        "search_text": "\n".join(map(search_key, names)),
    }


def create(session: Session, sense: Sense, pair: Pair, owner_id: int | None) -> Word:
    word = Word(**word_columns(sense, pair.target, pair.native), owner_id=owner_id)
    session.add(word)
    session.flush()
    return word


def create_unlisted(session: Session, sense: Sense, forms: FormTable, pair: Pair) -> Word:
    """A sense that somebody looked up.

    It is retired from the start: a learner's text has shaped it, so it is never among the new
    words or the wrong options of anybody else.
    """
    word = create(session, sense, pair, owner_id=None)
    word.word_forms, word.retired = forms or None, True
    return word


def shared(pair: Pair) -> ColumnElement[bool]:
    """The condition for words on offer to every learner of a pair."""
    translated = Word.native_language == pair.native
    if pair.built_in:
        translated = or_(translated, Word.native_language.is_(None))
    return and_(
        Word.owner_id.is_(None),
        Word.language == pair.target,
        Word.is_taught == true(),
        translated,
        ~Word.retired,
        Word.variety.is_(None) | Word.variety.in_(pair.varieties),
    )


def of_senses(session: Session, senses: Iterable[Sense], language: str) -> list[Word]:
    """The rows of built-in senses, in the senses' order."""
    ids = [sense.id for sense in senses]
    rows = session.scalars(select(Word).where(Word.sense_id.in_(ids), Word.language == language))
    return sorted(rows, key=lambda word: ids.index(word.sense_id))


def on_offer(connection: Connection, ids: Sequence[str], pair: Pair, level: str) -> list[int]:
    """The word ids of these built-in senses, in their order, less any that have left the level."""
    rows = _OF_SENSES.rows(connection, senses=list(ids), language=pair.target)
    found = {row.sense_id: row.word_id for row in rows if row.level == level and not row.retired}
    return [found[sense_id] for sense_id in ids if sense_id in found]


def visible(session: Session, word_ids: Sequence[int], user_id: int, language: str) -> list[Word]:
    """Those of the words that this learner may see, in the order asked for."""
    rows = session.scalars(
        select(Word).where(
            Word.word_id.in_(word_ids),
            Word.language == language,
            or_(Word.owner_id.is_(None), Word.owner_id == user_id),
        )
    )
    return sorted(rows, key=lambda word: word_ids.index(word.word_id))


def spelt(session: Session, text: str, pair: Pair, owner_id: int | None) -> list[Word]:
    """A learner's own words with this spelling on either side; the model's, for no owner."""
    query = _SPELT_UNOWNED if owner_id is None else _SPELT_OWN
    rows = session.scalars(query, {"key": search_key(text), "owner_id": owner_id})
    return [
        word
        for word in rows
        if (word.language, word.native_language, word.retired) == (pair.target, pair.native, False)
    ]


def looked_up_and_added(session: Session, text: str, pair: Pair, profile_id: int) -> list[Word]:
    """The model's unlisted words with this spelling on either side, if the profile has them."""
    is_added = exists().where(UserWord.profile_id == profile_id, UserWord.word_id == Word.word_id)
    rows = session.scalars(_SPELT_UNOWNED.where(is_added), {"key": search_key(text)})
    return [word for word in rows if word.retired and word.native_language == pair.native]


def all_shared(session: Session, pair: Pair) -> Sequence[Word]:
    return session.scalars(select(Word).where(shared(pair))).all()


def count_shared(session: Session, pair: Pair, level: str | None = None) -> int:
    query = select(func.count()).select_from(Word).where(shared(pair))
    return session.execute(query.where(Word.level == level) if level else query).scalar_one()


def commonest_not_added(
    session: Session, profile_id: int, pair: Pair, level: str, topics: Sequence[str], limit: int
) -> Sequence[int]:
    """The ids of a level's most frequent words that the profile has never had."""
    is_added = exists().where(UserWord.profile_id == profile_id, UserWord.word_id == Word.word_id)
    query = select(Word.word_id).where(shared(pair), Word.level == level, ~is_added)
    # The model may add to a level a word that the learner has looked up or typed in before.
    twin = aliased(Word)
    has_twin = exists().where(
        UserWord.profile_id == profile_id,
        UserWord.word_id == twin.word_id,
        twin.word_key == Word.word_key,
        twin.translation_key == Word.translation_key,
    )
    query = query.where(or_(Word.native_language.is_(None), ~has_twin))
    if topics:
        query = query.where(Word.topic.in_(topics))
    return session.scalars(query.order_by(Word.rank, Word.word_id).limit(limit)).all()
