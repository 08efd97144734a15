"""What one answer costs the database, from storing its update to noting its reply."""

import pytest
from sqlalchemy import Engine, event


@pytest.mark.parametrize("is_typed", [False, True])
async def test_an_answer_runs_at_most_11_statements_in_3_transactions(learner, is_typed):
    await learner.say("/add madriguera = burrow")
    await learner.say("/lesson")
    if is_typed:
        await learner.tap("I know this word")
    statements = []

    def note(_connection, _cursor, statement, *_):
        statements.append(statement)

    event.listen(Engine, "before_cursor_execute", note)
    try:
        assert (await learner.answer()).text.startswith("✅")
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    transactions = sum(statement.startswith("BEGIN") for statement in statements)
    assert 0 < transactions <= 3
    assert len(statements) - transactions <= 11
