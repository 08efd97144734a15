"""The screen of a multiple-choice question."""

from lexiloop.bot.features.lesson.exercises.base import Drawing, options_in_latin, word_line
from lexiloop.languages.texts import Texts
from lexiloop.services.lessons.exercises.choice import Choice
from lexiloop.services.lessons.views import Asked


def draw(t: Texts, asked: Asked, choice: Choice) -> Drawing:
    task = t("task-new-word") if asked.first_meeting else t("task-choose")
    lines = [word_line(t, asked), *options_in_latin(asked, choice.options)]
    return Drawing(task, lines, choice.options)
