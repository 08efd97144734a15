"""The screen of a question on a noun's gender, and its verdict."""

from lexiloop.bot.cards import Reader
from lexiloop.bot.features.lesson import wording
from lexiloop.bot.features.lesson.exercises.base import Drawing, drilled_word_line
from lexiloop.languages.drills.gender import GENDERS
from lexiloop.languages.texts import Html, Texts, join
from lexiloop.services.lessons.exercises.gender import Gender
from lexiloop.services.lessons.views import Asked, Feedback


def draw(t: Texts, asked: Asked, gender: Gender) -> Drawing:
    task = t("task-gender") if gender.right in GENDERS else t("task-article")
    return Drawing(task, [drilled_word_line(asked)], [_named(t, one) for one in gender.options])


def explain(reader: Reader, feedback: Feedback) -> Html:
    t = reader.t
    typed, expected = _named(t, feedback.typed), _named(t, feedback.expected)
    ruling = t(f"verdict-{feedback.ruling.value}", typed=typed, expected=expected)
    gender = expected if feedback.expected in GENDERS else None
    return join([ruling, join([wording.pair_of(reader, feedback), gender], " · ")])


def _named(t: Texts, option: str) -> str:
    return t.plain("gender-name", gender=option) if option in GENDERS else option
