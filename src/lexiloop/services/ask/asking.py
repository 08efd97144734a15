"""One message to the tutor, from reading it to telling the teacher."""

from dataclasses import replace

from lexiloop.languages.letters import search_key, split_words
from lexiloop.services.ask import class_notes, courses, exchanges, referring, teacher, words
from lexiloop.services.ask.courses import COURSES
from lexiloop.services.ask.exchanges import Asker, Exchange
from lexiloop.services.ask.explanations import Explanation, TutorQuery, best_of
from lexiloop.services.ask.outcomes import AnsweredQuestion, Show, TutorNotice
from lexiloop.services.ask.words import WordAnswer
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.learner import Learner
from lexiloop.tutor.search.intents import asks_for_teacher, is_follow_up, looks_like_question
from lexiloop.tutor.words.asked import Wanted

# Any longer text without /ask is something to read, unless it ends as a question does.
_PLAIN_QUESTION = 100
_LONGEST_QUESTION = 300
# A course may explain these better than the word list can.
_OPEN_QUESTIONS = (Wanted.DIFFERENCE, Wanted.MEANING)


def has_course(who: Asker) -> bool:
    return who.target in COURSES or bool(who.classes)


async def is_for_tutor(learner: Learner, text: str, after_answer: bool) -> bool:
    """Whether a text typed without /ask is a question, rather than a phrase to look up."""
    if len(text) > (_LONGEST_QUESTION if text.endswith("?") else _PLAIN_QUESTION):
        return False
    if after_answer and (is_follow_up(text) or asks_for_teacher(text)):
        return True
    if "\n" in text or " = " in text or len(text.split()) == 1:
        return False
    who = await learner.read(exchanges.asker)
    if who.is_learning and await learner.read(words.is_listed, text):
        return False
    if (looks_like_question(text) and has_course(who)) or (who.attended and asks_for_teacher(text)):
        return True
    found = await learner.read(
        words.answer, who if after_answer else replace(who, earlier=()), text
    )
    return found is not None and not found.question.is_guess


async def ask(learner: Learner, text: str, show: Show, is_meant: bool = True) -> None:
    """Answer the text. Unless it `is_meant` for the tutor, no teacher gets it without a tap."""
    # This write marks the update as handled, so a repeated update does not tell the teacher again.
    who, context = await learner.write(exchanges.take_question), learner.context
    from_list = await learner.read(words.answer, who, text)
    if from_list and _is_sure(from_list) and not who.classes:
        return await _show_words(learner, who, text, from_list, show)
    if not has_course(who):
        return await show(TutorNotice.NO_COURSE, who)
    explanation = await _answer(context, who, text, may_reword=not _is_sure(from_list))
    if from_list and not _beats_word_list(explanation, from_list):
        return await _show_words(learner, who, text, from_list, show)
    if explanation.says_unhelpful and not explanation.text and who.attended and who.earlier:
        return await referring.offer_teachers(learner, who, text, show)
    is_open = bool(explanation.declined) and await referring.has_teacher(context, who)
    goes_at_once = is_open and is_meant and not referring.needs_tap(who, text)
    if explanation.answers:
        is_unanswered = not (explanation.text or explanation.answers[0].is_exhausted)
        is_unhelpful = explanation.says_unhelpful and bool(who.attended)
        shown = AnsweredQuestion(
            await _remember(learner, text, explanation, from_list),
            explanation,
            offers_look_up=is_unanswered and not is_meant and who.is_learning,
            offers_teacher=(is_open and not goes_at_once) or is_unhelpful,
        )
        await show(shown, who)
        await _count(context, who, explanation, is_meant)
    if explanation.wants_teacher:
        await referring.call_teacher(learner, who, text, show)
    elif not explanation.answers:
        await learner.write(exchanges.expect_question, who.target)
        await show(TutorNotice.NO_QUESTION, who)
    elif goes_at_once:
        await referring.pass_on_declined(learner, who, text, explanation, show)
    return None


async def explain(learner: Learner, target: str, concept: str, show: Show) -> None:
    """The button supplies `target`, since the learner may have changed language since."""
    who = await learner.read(exchanges.asker, target=target)
    query = replace(_query(who, ""), concept=concept)
    from_notes = await class_notes.consult_all(learner.context, who, query)
    explanation = from_notes[0] if from_notes else await courses.quoted(learner.context, query)
    if explanation is None:
        raise StaleError
    exchange_id = await _remember(learner, explanation.answers[0].question, explanation)
    await show(AnsweredQuestion(exchange_id, explanation), who)


async def say_more(learner: Learner, exchange_id: int, wish: str, show: Show) -> None:
    """Go on from an earlier answer. `wish` is a follow-up as the learner might have typed it."""
    who = await learner.read(exchanges.asker, exchange_id)
    if not who.conversation.topic:
        raise StaleError
    explanation = await _answer(learner.context, who, wish)
    has_teacher = not explanation.text and await referring.has_teacher(learner.context, who)
    exchange_id = await _remember(learner, who.earlier[-1].question, explanation)
    await show(AnsweredQuestion(exchange_id, explanation, offers_teacher=has_teacher), who)


async def note_unhelpful(learner: Learner, exchange_id: int) -> Asker:
    who = await learner.read(exchanges.asker, exchange_id)
    if await learner.write(exchanges.mark_unhelpful, exchange_id) and not who.classes:
        await teacher.count(learner.context, who.target, "unhelpful", who.earlier[-1].concept)
    return who


def _query(who: Asker, text: str) -> TutorQuery:
    return TutorQuery(who.target, text, who.conversation, (who.interface, who.native))


async def _answer(
    context: AppContext, who: Asker, text: str, may_reword: bool = True
) -> Explanation:
    query = _query(who, text)
    built_in = await courses.quoted(context, query)
    assert built_in is not None
    best = best_of([built_in, *await class_notes.consult_all(context, who, query)])
    # A teacher's notes are only ever quoted, so they never reach the operator's model.
    if not may_reword or any(one.class_id for one in best.answers):
        return best
    return await courses.reworded(context, who.user_id, query, built_in)


def _is_sure(from_list: WordAnswer | None) -> bool:
    """Whether the question is for a plain fact about a word, such as its forms or its sound."""
    asked = from_list.question if from_list else None
    return asked is not None and not asked.is_guess and asked.wanted not in _OPEN_QUESTIONS


def _beats_word_list(explanation: Explanation, from_list: WordAnswer) -> bool:
    """Whether a teacher or a course treats these very words, as one does "say" and "tell"."""
    answers, asked = [one for one in explanation.answers if one.text], from_list.question
    if asked.is_guess or any(one.is_kept for one in answers):
        return bool(answers)
    is_in_notes = any(one.class_id and one.in_text == 1 for one in answers)
    if _is_sure(from_list) and not is_in_notes:
        return False
    is_comparison = asked.wanted is Wanted.DIFFERENCE
    text = " ".join([*explanation.topics, explanation.text if is_comparison else ""])
    said = f" {' '.join(split_words(search_key(text)))} "
    return all(f" {word} " in said for word in asked.words)


async def _show_words(
    learner: Learner, who: Asker, text: str, answer: WordAnswer, show: Show
) -> None:
    exchange = Exchange(text, answer.summary, word_question=answer.topic.to_json())
    await show(
        AnsweredQuestion(await learner.write(exchanges.remember, who.target, exchange), answer), who
    )
    if not who.classes:
        await teacher.count(learner.context, who.target, "asked", None)


async def _remember(
    learner: Learner, question: str, explanation: Explanation, from_list: WordAnswer | None = None
) -> int:
    exchange = Exchange(
        question,
        explanation.text,
        next((one.concept for one in explanation.answers), None),
        explanation.conversation.to_json(),
        from_list.topic.to_json() if from_list else None,
        explanation.class_ids or None,
    )
    return await learner.write(exchanges.remember, explanation.target, exchange)


async def _count(context: AppContext, who: Asker, explanation: Explanation, is_meant: bool) -> None:
    """Feed the digest of the operator's teacher, who gets nothing from a class."""
    if who.classes:
        return
    if explanation.says_unhelpful and who.earlier:
        await teacher.count(context, who.target, "unhelpful", who.earlier[-1].concept)
    for answer in explanation.answers:
        if answer.text:
            await teacher.count(context, who.target, "asked", answer.concept)
        elif is_meant:
            await teacher.count(context, who.target, "declined", answer.concept, answer.question)
