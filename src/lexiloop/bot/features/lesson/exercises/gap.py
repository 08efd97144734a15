"""The screen of a gap question."""

from lexiloop.bot.features.lesson.exercises.base import Drawing, example_line, word_line
from lexiloop.languages.texts import Texts
from lexiloop.learning.gaps import GAP, with_gap
from lexiloop.services.lessons.exercises.gap import Gap
from lexiloop.services.lessons.views import Asked


def draw(t: Texts, asked: Asked, gap: Gap) -> Drawing:
    sentence = with_gap(asked.sense[asked.target].example, gap.form)
    task = t("task-two-gaps") if sentence.count(GAP) > 1 else t("task-gap")
    return Drawing(task, [word_line(t, asked), sentence, example_line(asked)])
