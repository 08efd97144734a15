"""What a finished lesson came to."""

from collections.abc import Sequence

from lexiloop.languages.articles import with_article
from lexiloop.learning.levels import next_level
from lexiloop.learning.word_state import Status
from lexiloop.services.learners import memory_fit
from lexiloop.services.lessons.exercises.gender import GENDER
from lexiloop.services.lessons.exercises.listening import SOUND
from lexiloop.services.lessons.planning import supply
from lexiloop.services.lessons.planning.level_advice import better_level
from lexiloop.services.lessons.prompt import Prompt
from lexiloop.services.lessons.questions import prompts_of
from lexiloop.services.lessons.views import Summary
from lexiloop.services.progress import achievements, history
from lexiloop.services.progress.habit import habit
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.progress.lessons import AttemptState, LessonState


def store_results(tx: Transaction, lesson: LessonState, attempts: Sequence[AttemptState]) -> None:
    """Store what the lesson has earned, and stock words for the next. It is safe to repeat."""
    supply.top_up(tx)
    if attempts:
        history.note_known(tx)
    achievements.award(tx, lesson.lesson_id, [one for one in attempts if not one.drill])


def summarise(tx: Transaction, lesson: LessonState, attempts: Sequence[AttemptState]) -> Summary:
    missed = [attempt for attempt in attempts if not attempt.is_correct]
    return Summary(
        lesson_id=lesson.lesson_id,
        language=tx.profile.target_language,
        right=lesson.correct_answers,
        wrong=lesson.incorrect_answers,
        new=sum(attempt.state_before.status is Status.NEW for attempt in attempts),
        promoted=sum(
            not attempt.state_before.is_past_choice and attempt.status_after is Status.REVIEWING
            for attempt in attempts
        ),
        mastered=sum(
            attempt.status_after is Status.MASTERED and not attempt.drill for attempt in attempts
        ),
        mistakes=list(map(_mistake, missed, prompts_of(tx, missed))),
        habit=habit(tx),
        achievements=achievements.earned_by(tx, lesson.lesson_id),
        next_level=None if supply.words_left(tx) else next_level(tx.profile.level),
        level=tx.profile.level,
        better_level=better_level(tx, lesson.lesson_id, attempts),
        offer_forms=any(attempt.drill not in (None, SOUND) for attempt in attempts),
        is_fit_due=bool(attempts) and memory_fit.is_due(tx),
    )


def _mistake(attempt: AttemptState, prompt: Prompt) -> tuple[str, str]:
    entry = prompt.sense[prompt.word.language]
    word, answer = entry.lemma, prompt.sense[prompt.native].lemma
    if attempt.drill == GENDER:
        word = with_article(prompt.spelling.language, word, entry.grammar)
    elif attempt.drill and attempt.drill in prompt.paradigm.forms:
        answer = attempt.correct_answer
    return f"{word} [{prompt.to_latin(word)}]" if prompt.to_latin else word, answer
