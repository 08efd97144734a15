"""Passing a question on: to a class's teacher in the chat, or else to the operator's by mail."""

from lexiloop.services.ask import exchanges, teacher
from lexiloop.services.ask.exchanges import Asker, Exchange
from lexiloop.services.ask.explanations import Explanation
from lexiloop.services.ask.outcomes import Show, TutorNotice, WhichTeacher
from lexiloop.services.classes.notes import questions
from lexiloop.services.classes.notes.limits import NotesError
from lexiloop.services.classes.notes.questions import QuestionView, ReferredQuestion
from lexiloop.services.runtime import dialogue
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.transaction import Transaction

# "Can I talk to the teacher, please?" has no question of its own to pass on.
_WORDS_IN_A_BARE_CALL = 7


async def has_teacher(context: AppContext, who: Asker) -> bool:
    return bool(who.attended) if who.classes else await teacher.is_there(context, who.target)


def needs_tap(who: Asker, text: str) -> bool:
    """On joining, a student agrees only that the question itself goes to that class's teacher."""
    is_follow_up = bool(who.attended and who.earlier) and exchanges.leans_on_earlier(text)
    return len(who.attended) > 1 or is_follow_up


async def pass_on_declined(
    learner: Learner, who: Asker, text: str, explanation: Explanation, show: Show
) -> None:
    # A lone question goes with the sentences around it, which may be what makes it clear.
    question = text if len(explanation.answers) == 1 else "\n".join(explanation.declined)
    if who.attended:
        try:
            sent = await learner.write(
                questions.send, who.attended[0].class_id, ReferredQuestion(question)
            )
        except NotesError as refusal:
            return await show(refusal, who)
        return await show(sent, who)
    earlier = who.earlier if any(one.is_exhausted for one in explanation.answers) else ()
    went = await teacher.pass_on(learner.context, who.target, question, earlier, "declined")
    return await show(_went(went), who)


async def call_teacher(learner: Learner, who: Asker, text: str, show: Show) -> None:
    has_question = len(text.split()) > _WORDS_IN_A_BARE_CALL
    if not await has_teacher(learner.context, who):
        await show(TutorNotice.NO_TEACHER, who)
    elif who.attended and has_question:
        await offer_teachers(learner, who, text, show)
    elif who.attended:
        await show(WhichTeacher(), who)
    elif has_question:
        await show(await write_to_operator(learner, text), who)
    else:
        await learner.write(dialogue.expect, exchanges.FOR_TEACHER)
        await show(TutorNotice.WRITE_TO_TEACHER, who)


async def offer_teachers(learner: Learner, who: Asker, text: str, show: Show) -> None:
    exchange_id = await learner.write(exchanges.remember, who.target, Exchange(text, ""))
    await show(WhichTeacher(exchange_id), who)


def refer_to_class(tx: Transaction, class_id: int, exchange_id: int) -> QuestionView:
    who = exchanges.asker(tx, exchange_id)
    if class_id not in (one.class_id for one in who.attended):
        raise StaleError
    thread = who.thread
    question, opening = thread[-1].question, thread[0].question
    # One teacher is never shown what another's notes say.
    shown = [one.answer for one in thread if one.answer and {*(one.class_ids or ())} <= {class_id}]
    asked = ReferredQuestion(
        question, "" if opening == question else opening, shown[-1] if shown else ""
    )
    return questions.send(tx, class_id, asked)


async def refer_to_operator(learner: Learner, exchange_id: int) -> TutorNotice:
    """Pass an earlier question on to the teacher, with what the tutor has said."""
    who = await learner.write(exchanges.mark_passed_on, exchange_id)
    last = who.earlier[-1]
    reason: teacher.Reason = "unhelpful" if last.answer else "declined"
    earlier = who.earlier if last.answer else who.earlier[:-1]
    went = await teacher.pass_on(learner.context, who.target, last.question, earlier, reason)
    if not went:
        await learner.write(exchanges.mark_passed_on, exchange_id, False)
    return _went(went)


async def write_to_operator(learner: Learner, text: str) -> TutorNotice:
    who = await learner.write(exchanges.take_question)
    return _went(await teacher.pass_on(learner.context, who.target, text, who.earlier, "requested"))


def _went(went: bool) -> TutorNotice:
    return TutorNotice.PASSED_ON if went else TutorNotice.NOT_PASSED_ON
