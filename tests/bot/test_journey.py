"""The main job, end to end."""

from itertools import permutations

import pytest

from tests.standins.person import NAMES


@pytest.mark.parametrize(("native", "target"), list(permutations(NAMES, 2)))
async def test_a_learner_registers_takes_three_lessons_and_sees_progress(
    newcomer, context, sql, native, target
):
    person, t = newcomer(), context.texts[native]
    await person.register(native, target, "A2")
    assert sql("SELECT count(*) FROM user_words WHERE status = 'new'") == [(60,)]
    messages_before = len(person.shown)

    first, second = await person.take_lesson(), await person.take_lesson()
    assert t("summary", right=30, wrong=0, new=0, promoted=30) in person.last.html
    third = await person.take_lesson(miss={4, 9})
    assert t("summary", right=28, wrong=2, new=0, promoted=0) in person.last.html

    assert [(one.number, one.total) for one in first] == [(n, 30) for n in range(1, 31)]
    assert {len(one.options) for one in first + second} == {4}
    assert {len(one.options) for one in third} == {0}
    assert len(person.shown) - messages_before == 3 * 31, "one answer costs one message"
    assert sql("SELECT count(DISTINCT user_word_id), count(*) FROM lesson_attempts") == [(30, 90)]
    assert len(sql("SELECT DISTINCT direction, test_type FROM word_statistics")) == 4

    stats = await person.say("/stats")
    assert t("stats-words", total=90, mastered=0, started=30, new=60) in stats.html
    assert t("stats-lessons", count=3) in stats.html
    assert t("streak", days=1) in stats.html
