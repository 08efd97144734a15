"""What a learner does again and again in these tests."""

from lexiloop.services.lessons import flow, questions
from lexiloop.services.lessons.exercises.base import Graded
from lexiloop.services.lessons.record import record


async def open_from_menu(person, label):
    await person.say("/start")
    await person.tap("🧩" if label == "Topics" else "📊")
    return await person.tap(label)


async def finish_lesson(person):
    while person.question:
        await person.answer()
    return person.last


def lesson_of(tx, ruling):
    """A use case: a whole lesson in which every answer gets this ruling. Returns its summary."""
    step, lesson = flow.start(tx).next, tx.open_lesson
    while lesson.question:
        words = questions.load_open_and_next(tx, lesson)
        prompt = questions.open_prompt(tx, lesson, words)
        record(tx, lesson, prompt.word, Graded(ruling, "", prompt.expected), tx.now)
        step = flow.move_on(tx, lesson, words).next
    return step
