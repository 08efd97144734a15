"""What one answer costs the database, from storing its update to noting its reply."""

import pytest

from tests.fixtures.database import statements_run


@pytest.mark.parametrize("is_typed", [False, True])
@pytest.mark.sqlite
async def test_an_answer_runs_at_most_11_statements_in_3_transactions(learner, is_typed):
    await learner.say("/add madriguera = burrow")
    await learner.say("/lesson")
    if is_typed:
        await learner.tap("I know this word")
    with statements_run() as statements:
        assert (await learner.answer()).text.startswith("✅")
    transactions = sum(statement.startswith("BEGIN") for statement in statements)
    assert 0 < transactions <= 3
    assert transactions < len(statements) - transactions <= 11
