"""The caption of a listening question, and its verdict."""

from lexiloop.bot import cards
from lexiloop.bot.cards import Reader
from lexiloop.bot.features.lesson import wording
from lexiloop.bot.features.lesson.exercises.base import Drawing
from lexiloop.languages.texts import Html, Texts, join
from lexiloop.learning.ruling import Ruling
from lexiloop.services.lessons.exercises.listening import Listening
from lexiloop.services.lessons.views import Asked, Feedback


def draw(t: Texts, asked: Asked, _listening: Listening) -> Drawing:
    return Drawing(
        t("task-listen"), [t("what-do-you-hear", language=t.language_name(asked.target))]
    )


def explain(reader: Reader, feedback: Feedback) -> Html:
    t, ruling = reader.t, wording.ruling(reader.t, feedback)
    if feedback.ruling is Ruling.SYNONYM:
        typed = wording.echo(feedback.typed)
        ruling = t("verdict-homophone", typed=typed, expected=feedback.expected)
    example = cards.example(feedback.sense, feedback.foreign, feedback.native)
    return join([ruling, wording.pair_of(reader, feedback), example])
