"""One message to the tutor, from reading it to telling the teacher."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto

from lexiloop.languages.letters import search_key, split_words
from lexiloop.services.ask import courses, exchanges, teacher, words
from lexiloop.services.ask.courses import COURSES, Explanation
from lexiloop.services.ask.exchanges import Asker, Exchange
from lexiloop.services.ask.words import WordAnswer
from lexiloop.services.runtime import dialogue
from lexiloop.services.runtime.learner import Learner
from lexiloop.tutor.search.intents import asks_for_teacher, is_follow_up, looks_like_question
from lexiloop.tutor.words.questions import Wanted

# Any longer text without /ask is something to read, unless it ends as a question does.
_PLAIN_QUESTION = 100
_LONGEST_QUESTION = 300
# "Can I talk to the teacher, please?" has no question of its own to pass on.
_WORDS_IN_A_BARE_CALL = 7


class Notice(Enum):
    NO_COURSE = auto()
    NO_QUESTION = auto()
    NO_TEACHER = auto()
    WRITE_TO_TEACHER = auto()
    PASSED_ON = auto()
    NOT_PASSED_ON = auto()


@dataclass(frozen=True)
class Answered:
    exchange_id: int
    answer: Explanation | WordAnswer
    # These are offered for a text that was not sent as a question, and that nothing answers.
    offers_look_up: bool = False
    offers_teacher: bool = False


Show = Callable[[Answered | Notice, str], Awaitable[None]]


async def is_for_tutor(learner: Learner, text: str, after_answer: bool) -> bool:
    """Whether a text typed without /ask is a question, rather than a phrase to look up."""
    if len(text) > (_LONGEST_QUESTION if text.endswith("?") else _PLAIN_QUESTION):
        return False
    if after_answer and (is_follow_up(text) or asks_for_teacher(text)):
        return True
    if "\n" in text or " = " in text or len(text.split()) == 1:
        return False
    if await learner.read(words.is_listed, text):
        return False
    if looks_like_question(text) and (await learner.read(exchanges.asker)).target in COURSES:
        return True
    return await learner.read(words.answer, text) is not None


async def ask(learner: Learner, text: str, show: Show, is_meant: bool = True) -> None:
    """Answer the text. Unless it `is_meant` for the tutor, no teacher gets it without a tap."""
    # This write marks the update as handled, so a repeated update does not mail the teacher again.
    who, context = await learner.write(exchanges.take_question), learner.context
    from_list = await learner.read(words.answer, text)
    if from_list and from_list.question.wanted not in (Wanted.DIFFERENCE, Wanted.MEANING):
        return await _show_words(learner, who, text, from_list, show)
    if who.target not in COURSES:
        return await show(Notice.NO_COURSE, who.target)
    explanation = await courses.answer(context, who, text)
    if from_list and not _is_about(explanation, from_list):
        return await _show_words(learner, who, text, from_list, show)
    if explanation.answers:
        await _show_explanation(learner, text, explanation, show, is_meant)
        await _count(learner, who, explanation, is_meant)
    if explanation.wants_teacher:
        await _call_teacher(learner, who, text, show)
    elif not explanation.answers:
        await learner.write(dialogue.expect, exchanges.QUESTION)
        await show(Notice.NO_QUESTION, who.target)
    elif explanation.declined and is_meant and await teacher.is_there(context, who.target):
        # A lone question goes with the sentences around it, which may be what makes it clear.
        question = text if len(explanation.answers) == 1 else "\n".join(explanation.declined)
        earlier = who.earlier if any(one.is_exhausted for one in explanation.answers) else ()
        went = await teacher.pass_on(context, who.target, question, earlier, "declined")
        await show(_went(went), who.target)
    return None


async def explain(learner: Learner, target: str, concept: str, show: Show) -> None:
    explanation = await courses.explain(await learner.read(exchanges.asker), target, concept)
    await _show_explanation(learner, explanation.answers[0].question, explanation, show)


async def say_more(learner: Learner, exchange_id: int, wish: str, show: Show) -> None:
    """Go on from an earlier answer. `wish` is a follow-up as the learner might have typed it."""
    who = await learner.read(exchanges.asker, exchange_id)
    explanation = await courses.answer(learner.context, who, wish)
    has_teacher = not explanation.text and await teacher.is_there(learner.context, who.target)
    question = who.earlier[-1].question
    exchange_id = await learner.write(exchanges.remember, who.target, _of(question, explanation))
    await show(Answered(exchange_id, explanation, offers_teacher=has_teacher), who.target)


async def note_unhelpful(learner: Learner, exchange_id: int) -> Asker:
    who = await learner.read(exchanges.asker, exchange_id)
    if await learner.write(exchanges.mark_unhelpful, exchange_id):
        await teacher.count(learner.context, who.target, "unhelpful", who.earlier[-1].concept)
    return who


async def refer(learner: Learner, exchange_id: int) -> Notice:
    """Pass an earlier question on to the teacher, with what the tutor has said."""
    who = await learner.write(exchanges.mark_passed_on, exchange_id)
    last = who.earlier[-1]
    reason: teacher.Reason = "unhelpful" if last.answer else "declined"
    earlier = who.earlier if last.answer else who.earlier[:-1]
    went = await teacher.pass_on(learner.context, who.target, last.question, earlier, reason)
    if not went:
        await learner.write(exchanges.mark_passed_on, exchange_id, False)
    return _went(went)


async def write_to_teacher(learner: Learner, text: str) -> Notice:
    who = await learner.write(exchanges.take_question)
    return _went(await teacher.pass_on(learner.context, who.target, text, who.earlier, "requested"))


def _is_about(explanation: Explanation, from_list: WordAnswer) -> bool:
    """Whether the course treats these very words, as it does "say" and "tell"."""
    is_comparison = from_list.question.wanted is Wanted.DIFFERENCE
    text = " ".join([*explanation.topics, explanation.text if is_comparison else ""])
    said = f" {' '.join(split_words(search_key(text)))} "
    return all(f" {word} " in said for word in from_list.question.words)


async def _show_words(
    learner: Learner, who: Asker, text: str, answer: WordAnswer, show: Show
) -> None:
    exchange_id = await learner.write(
        exchanges.remember, who.target, Exchange(text, answer.summary)
    )
    await show(Answered(exchange_id, answer), who.target)
    await teacher.count(learner.context, who.target, "asked", None)


async def _show_explanation(
    learner: Learner, text: str, explanation: Explanation, show: Show, is_meant: bool = True
) -> None:
    target = explanation.target
    exchange_id = await learner.write(exchanges.remember, target, _of(text, explanation))
    is_open = not (is_meant or explanation.text)
    has_teacher = is_open and await teacher.is_there(learner.context, target)
    offers_look_up = is_open and not explanation.answers[0].is_exhausted
    await show(Answered(exchange_id, explanation, offers_look_up, has_teacher), target)


async def _count(learner: Learner, who: Asker, explanation: Explanation, is_meant: bool) -> None:
    context = learner.context
    if explanation.says_unhelpful and who.earlier:
        await teacher.count(context, who.target, "unhelpful", who.earlier[-1].concept)
    for answer in explanation.answers:
        if answer.text:
            await teacher.count(context, who.target, "asked", answer.concept)
        elif is_meant:
            await teacher.count(context, who.target, "declined", answer.concept, answer.question)


async def _call_teacher(learner: Learner, who: Asker, text: str, show: Show) -> None:
    if not await teacher.is_there(learner.context, who.target):
        notice = Notice.NO_TEACHER
    elif len(text.split()) > _WORDS_IN_A_BARE_CALL:
        notice = await write_to_teacher(learner, text)
    else:
        await learner.write(dialogue.expect, exchanges.FOR_TEACHER)
        notice = Notice.WRITE_TO_TEACHER
    await show(notice, who.target)


def _of(question: str, explanation: Explanation) -> Exchange:
    concept = next((one.concept for one in explanation.answers), None)
    return Exchange(question, explanation.text, concept, explanation.conversation.to_json())


def _went(went: bool) -> Notice:
    return Notice.PASSED_ON if went else Notice.NOT_PASSED_ON
