"""The two screens that the other handlers come back to."""

from lexiloop.bot.chat import Chat
from lexiloop.bot.features.classes import student_screens, teacher_screens
from lexiloop.services.classes import attending, teaching
from lexiloop.services.runtime.errors import NotRegisteredError


async def show_classes(chat: Chat) -> None:
    try:
        screen = teacher_screens.classes(chat.t, await chat.learner.read(teaching.my_classes))
    except NotRegisteredError:
        screen = teacher_screens.ask_native(chat.t, chat.context.languages.values())
    await chat.show(screen)


async def show_class(chat: Chat, class_id: int, page: int = 0) -> None:
    """The teacher's screen or the student's, whichever the learner is."""
    t, learner = chat.t, chat.learner
    if await learner.read(teaching.teaches, class_id):
        screen = teacher_screens.overview(t, await learner.read(teaching.overview, class_id))
    else:
        screen = student_screens.overview(t, await learner.read(attending.overview, class_id), page)
    await chat.show(screen)
