"""The screen of a form that is chosen. Its verdict is that of a typed form."""

from lexiloop.bot.features.lesson.exercises.base import Drawing, options_in_latin
from lexiloop.bot.features.lesson.exercises.form import explain, lines
from lexiloop.languages.texts import Texts
from lexiloop.services.lessons.exercises.form_choice import FormChoice
from lexiloop.services.lessons.views import Asked

__all__ = ["draw", "explain"]


def draw(t: Texts, asked: Asked, form: FormChoice) -> Drawing:
    shown = [*lines(t, asked, form.label), *options_in_latin(asked, form.options)]
    return Drawing(t("task-form-choice"), shown, form.options)
