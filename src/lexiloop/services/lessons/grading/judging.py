"""The model's verdict on an answer that the rules reject."""

from datetime import timedelta
from time import monotonic

import structlog

from lexiloop.learning.ruling import Ruling
from lexiloop.learning.word_state import Direction
from lexiloop.llm.errors import ModelUnavailableError
from lexiloop.llm.tasks import judge as task
from lexiloop.llm.tasks.text import MAX_INPUT, bounded, normalised
from lexiloop.services.lessons.exercises.base import Graded
from lexiloop.services.lessons.prompt import Prompt
from lexiloop.services.runtime import model_calls
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.learner import Learner
from lexiloop.storage.model import caches
from lexiloop.storage.model.caches import AnswerKey, CachedVerdict

log = structlog.get_logger()

# Of the 3 seconds that a learner may wait, the rest is for storing the answer and replying.
DEADLINE = 2.5
KEPT_FOR = timedelta(days=180)


async def judge(learner: Learner, prompt: Prompt, typed: str) -> Graded:
    """Never fails: without the model, the answer is wrong and marked as unchecked."""
    context, user_id, until = learner.context, learner.user_id, monotonic() + DEADLINE
    key = answer_key(prompt.word.word_id, prompt.direction, prompt.expected, typed, prompt.native)
    if len(key.user_answer) > MAX_INPUT or key.user_answer == normalised(prompt.shown):
        return Graded(Ruling.WRONG, typed, prompt.expected)
    comment_language = context.interface((await learner.load_state()).language).language

    async def fetch() -> CachedVerdict:
        cached = await context.database.read(
            lambda session: caches.verdict(session, key, comment_language, context.clock())
        )
        model_calls.count_cache(task.TASK, is_hit=cached is not None)
        if cached is not None:
            return cached
        client = await model_calls.admit(context, user_id)
        case, comment_in = (
            _case(context, prompt, key.user_answer),
            context.language(comment_language),
        )
        opinion = await task.judge(client, case, comment_in, until - monotonic())
        now, is_other = context.clock(), bool(opinion.other_meaning)
        await context.database.write(
            lambda session: caches.store_verdict(
                session,
                key,
                opinion.accept,
                now,
                now + KEPT_FOR,
                opinion.reason,
                comment_language,
                is_other,
            )
        )
        return CachedVerdict(opinion.accept, opinion.reason, is_other)

    try:
        calls = model_calls.client_of(context).shared_calls
        verdict = await calls.share((key, comment_language), fetch)
    except ModelUnavailableError as error:
        log.warning("judging_failed", cause=error.cause.value)
        return Graded(Ruling.UNCHECKED, typed, prompt.expected)
    accepted = Ruling.ALTERNATIVE if verdict.is_other_meaning else Ruling.SYNONYM
    ruling = accepted if verdict.is_correct else Ruling.WRONG
    return Graded(ruling, typed, prompt.expected, verdict.comment)


def answer_key(
    word_id: int, direction: Direction, expected: str, typed: str, native: str
) -> AnswerKey:
    return AnswerKey(word_id, direction, normalised(expected), normalised(typed), native)


def _case(context: AppContext, prompt: Prompt, answer: str) -> task.AnswerToJudge:
    # The verdict is cached for everyone, so a sentence from the learner's text stays out of it.
    example = "" if prompt.word.has_own_example else prompt.sense[prompt.source].example
    # These are bounded too, since a learner's own word is text that they wrote.
    return task.AnswerToJudge(
        source=context.language(prompt.source),
        target=context.language(prompt.target),
        word=bounded(prompt.shown, MAX_INPUT),
        expected=bounded(prompt.expected, MAX_INPUT),
        answer=answer,
        pos=prompt.sense.pos,
        gloss=bounded(prompt.sense[prompt.source].gloss, MAX_INPUT),
        example=bounded(example, MAX_INPUT),
    )
