"""Lessons through the use cases alone."""

import subprocess
import sys
from pathlib import Path

import pytest

from lexiloop.learning.ruling import Ruling
from lexiloop.services.learners import profiles
from lexiloop.services.lessons import answers, flow, summary
from lexiloop.services.lessons.views import Asked, Place, Repeat
from lexiloop.services.runtime.learner import Learner
from lexiloop.storage.progress import lessons
from tests.fixtures.database import statements_run


@pytest.fixture
def variables(database_url, tmp_path):
    return {"database_url": database_url, "data_dir": tmp_path, "words_per_lesson": 4}


@pytest.fixture
async def ann(context):
    learner = Learner(context, 1)
    await learner.write(profiles.register, "en")
    await learner.write(profiles.take_up, "es", "A1")
    return learner


async def test_a_whole_lesson_records_each_answers_kind_and_time(ann, clock, sql):
    asked = (await ann.write(flow.start)).next
    while isinstance(asked, Asked):
        right = asked.sense[asked.target].lemma
        if asked.number % 2:
            asked = (await ann.write(answers.skip_choice_stage, asked.place)).next
        clock.advance(seconds=asked.number)
        turn = await answers.answer_by_text(ann, right, asked.place)
        assert turn.feedback.ruling is Ruling.CORRECT
        asked = turn.next
    assert (asked.right, asked.wrong, asked.new) == (4, 0, 4)
    assert sql("SELECT kind, test_type, duration_ms FROM lesson_attempts ORDER BY attempt_id") == [
        ("translation", "input", 1000),
        ("choice", "multiple_choice", 2000),
        ("translation", "input", 3000),
        ("choice", "multiple_choice", 4000),
    ]


async def test_a_turn_says_why_its_question_is_repeated(ann):
    asked = (await ann.write(flow.start)).next
    earlier = Place(asked.place.lesson_id, asked.place.turn - 1)
    for place, reason in ((asked.place, Repeat.NO_ANSWER), (earlier, Repeat.NOT_SEEN)):
        turn = await answers.answer_by_text(ann, "none of the options", place)
        assert (turn.repeat, turn.feedback, turn.next.place) == (reason, None, asked.place)


@pytest.mark.sqlite
async def test_summing_a_lesson_up_writes_nothing(ann):
    await ann.write(answers.give_up, (await ann.write(flow.start)).next.place)
    ended = await ann.write(flow.stop)

    def sum_up_again(tx):
        lesson = lessons.latest(tx.connection, tx.profile_id)
        return summary.summarise(tx, lesson, lessons.attempts(tx.connection, lesson.lesson_id))

    with statements_run() as statements:
        assert await ann.write(sum_up_again) == ended
    assert {one.split()[0] for one in statements} == {"BEGIN", "SELECT"}


@pytest.mark.slow
def test_none_of_this_imports_aiogram():
    script = f"import sys, {__name__}; sys.exit('aiogram' in sys.modules)"
    root = Path(__file__).parents[3]
    assert subprocess.run([sys.executable, "-c", script], cwd=root, check=False).returncode == 0
