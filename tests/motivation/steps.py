"""What a learner does again and again in these tests."""

from lexiloop.services.lessons import flow, questions
from lexiloop.services.lessons.exercises.base import Graded
from lexiloop.services.lessons.record import record


async def open_from_menu(person, label):
    await person.say("/start")
    return await person.tap(label)


async def finish_lesson(person):
    while person.question:
        await person.answer()
    return person.last


def lesson_of(visit, ruling):
    """A use case: a whole lesson in which every answer gets this ruling. Returns its summary."""
    step, lesson = flow.start(visit).next, visit.open_lesson
    while lesson.question:
        words = questions.load_open_and_next(visit, lesson)
        prompt = questions.open_prompt(visit, lesson, words)
        record(visit, lesson, prompt.word, Graded(ruling, "", prompt.expected), visit.now)
        step = flow.move_on(visit, lesson, words).next
    return step
