"""The screen of a typed translation."""

from lexiloop.bot.features.lesson.exercises.base import Drawing, example_line, word_line
from lexiloop.languages.texts import Texts
from lexiloop.services.lessons.exercises.translation import Translation
from lexiloop.services.lessons.views import Asked


def draw(t: Texts, asked: Asked, _translation: Translation) -> Drawing:
    task = t("task-type", language=t.language_name(asked.target))
    return Drawing(task, [word_line(t, asked), example_line(asked)])
