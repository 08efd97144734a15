"""The quick ways of running statements and converting values agree with SQLAlchemy's own."""

from datetime import datetime, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import DateTime, bindparam, select
from sqlalchemy.dialects import sqlite

from lexiloop.services.runtime.learner import Learner
from lexiloop.storage.prepared import Prepared
from lexiloop.storage.tables.base import UtcDateTime
from lexiloop.storage.tables.system import Fact
from lexiloop.storage.tables.words import UserWord, Word

ZONES = st.integers(-12 * 60, 14 * 60).map(lambda minutes: timezone(timedelta(minutes=minutes)))


@pytest.mark.parametrize("condition", [Word.word_id.in_, Word.word_id.not_in])
async def test_a_list_of_any_length_selects_the_same_rows(context, condition):
    statement = (
        select(Word.word_id, Word.translations, Word.retired)
        .where(condition(bindparam("ids", expanding=True)), Word.word_id < bindparam("below"))
        .where(Word.language.in_(["en", "ru"]))
        .order_by(Word.word_id)
    )
    prepared = Prepared(statement)

    def compare(connection):
        for length in (3, 0, 1, 2, 4, 5, 17, 3):
            values = {"ids": list(range(1, 2 * length, 2)), "below": 40}
            expected = connection.execute(statement, values).all()
            assert prepared.rows(connection, **values) == list(map(tuple, expected))
        assert expected

    await context.database.read_directly(compare)


@pytest.mark.parametrize("count", [1, 40])
async def test_empty_and_filled_columns_are_read_alike_in_one_row_or_many(context, learner, count):
    await learner.say("/lesson")
    await learner.answer()
    statement = select(UserWord.__table__).order_by(UserWord.status, UserWord.user_word_id)
    statement = statement.limit(count)

    def compare(connection):
        rows = Prepared(statement).rows(connection)
        assert rows == list(map(tuple, connection.execute(statement)))
        assert [row.last_reviewed_at is None for row in rows] == [False] + [True] * (count - 1)

    await context.database.read_directly(compare)


async def test_a_use_cases_statement_sees_what_it_has_added_to_the_session(context):
    def work(tx):
        tx.session.add(Fact(name="colour", value="green"))
        query = Prepared(select(Fact.value).where(Fact.name == bindparam("name")))
        return query.scalar(tx.connection, name="colour"), query.scalar(tx.connection, name="size")

    assert await Learner(context, 1).write(work) == ("green", None)


@given(st.datetimes(datetime(2, 1, 1), datetime(9998, 1, 1), timezones=ZONES), st.booleans())  # noqa: DTZ001
def test_a_time_is_stored_on_sqlite_as_sqlalchemy_stores_it(time, is_whole_second):
    time, dialect = time.replace(microsecond=0) if is_whole_second else time, sqlite.dialect()
    ours, theirs = UtcDateTime().dialect_impl(dialect), DateTime().dialect_impl(dialect)
    text = ours.bind_processor(dialect)(time)
    assert text == theirs.bind_processor(dialect)(time.astimezone(timezone.utc))
    assert ours.result_processor(dialect, None)(text) == time
