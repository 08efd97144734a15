"""The screen of a typed form, and the verdict on a form."""

from lexiloop.bot.cards import Reader
from lexiloop.bot.features.lesson import wording
from lexiloop.bot.features.lesson.exercises.base import Drawing, drilled_word_line
from lexiloop.languages.built_in import rules_of
from lexiloop.languages.texts import Html, Texts, join, tag
from lexiloop.learning.ruling import Ruling
from lexiloop.lexicon.pronunciation import with_stress
from lexiloop.lexicon.search import typed_form
from lexiloop.services.lessons.exercises.form import Form
from lexiloop.services.lessons.views import Asked, Feedback


def draw(t: Texts, asked: Asked, form: Form) -> Drawing:
    return Drawing(t("task-form"), lines(t, asked, form.label))


def lines(t: Texts, asked: Asked, label: str) -> list[Html]:
    return [drilled_word_line(asked), join(["→", form_name(t, asked.foreign, label)], " ")]


def explain(reader: Reader, feedback: Feedback) -> Html:
    t, language, label = reader.t, feedback.foreign, feedback.drill or ""
    form = with_stress(language, feedback.sense[language].lemma, label, feedback.expected)
    named = f"{form_name(t, language, label)}:"
    return join(
        [
            wording.ruling(t, feedback),
            _other_form(reader, feedback),
            wording.pair_of(reader, feedback),
            join(["→", named, tag("b", form), wording.in_latin(form, feedback.to_latin)], " "),
        ]
    )


def _other_form(reader: Reader, feedback: Feedback) -> Html | None:
    """What a wrong answer is, when it is another form of the word."""
    if feedback.ruling is not Ruling.WRONG:
        return None
    t, language = reader.t, feedback.foreign
    other = typed_form(feedback.typed, feedback.sense, reader.context.spelling(language))
    if other is None or not other.labels:
        return None
    named = form_name(t, language, other.labels[0])
    return t("verdict-other-form", typed=wording.echo(feedback.typed), form=named)


def form_name(t: Texts, language: str, label: str) -> str:
    """Such as "nosotros, preterite" or "genitive, plural"."""
    row, _, column = label.partition(" ")
    name = t.plain("form-in-full", row=row, language=language)
    if subject := rules_of(language).drills.subject(label):
        return f"{subject}, {name}"
    return f"{name}, {t.plain(f'column-{column}')}" if column else name
