"""The verdict on the last answer, which stands above the next question."""

import re

from lexiloop.bot import cards
from lexiloop.bot.cards import Reader
from lexiloop.bot.features import report
from lexiloop.bot.features.lesson.taps import ParkLeech, WasRight
from lexiloop.bot.screen import Row, button, shorten
from lexiloop.languages.texts import Html, Texts, join, tag
from lexiloop.learning.grading import mark_slip
from lexiloop.learning.ruling import Ruling
from lexiloop.services.lessons.views import Feedback

_MAX_ECHO = 60
_MAX_TRANSLATIONS = 400
# In a lesson, only the question's number is written like 7/30.
_SLASH_IN_NUMBER = re.compile(r"(?<=\d)/(?=\d)")


def text(reader: Reader, feedback: Feedback) -> Html:
    t, sense = reader.t, feedback.sense
    others = cards.names(feedback.other_translations, _MAX_TRANSLATIONS)
    return join(
        [
            _ruling(reader, feedback),
            cards.pair(reader, sense, feedback.foreign, feedback.native),
            others and t("verdict-also", words=others),
            cards.example(sense, feedback.foreign, feedback.native),
            feedback.new_status and t(f"moved-to-{feedback.new_status.value}"),
            t("leech") if feedback.offer_parking else None,
        ]
    )


def buttons(t: Texts, feedback: Feedback) -> Row:
    row = []
    if feedback.can_claim:
        row.append(button(t.plain("was-right"), WasRight(attempt_id=feedback.attempt_id)))
    if feedback.comment is not None:
        row.append(report.on_verdict(t, feedback.attempt_id))
    if feedback.offer_parking:
        row.append(button(t.plain("park-leech"), ParkLeech(user_word_id=feedback.user_word_id)))
    return row


def _with_slip(reader: Reader, feedback: Feedback) -> Html:
    pieces = mark_slip(feedback.typed, feedback.expected)
    # No letter of the word is wrong, so the mistake must be in the article.
    if not any(slipped for _, slipped in pieces):
        written = cards.headword(reader, feedback.sense, feedback.answer_language)
        if written.endswith(f" {feedback.expected}"):
            pieces = [(written.split()[0], True), (f" {feedback.expected}", False)]
    return join((tag("u", piece) if slipped else piece for piece, slipped in pieces), "")


def _ruling(reader: Reader, feedback: Feedback) -> Html:
    t, ruling = reader.t, feedback.ruling
    typed = _with_fractions(shorten(" ".join(feedback.typed.split()), _MAX_ECHO))
    expected = _with_slip(reader, feedback) if ruling is Ruling.TYPO else feedback.expected
    if not feedback.comment:
        return t(f"verdict-{ruling.value}", typed=typed, expected=expected)
    reason = _with_fractions(feedback.comment)
    if ruling.is_right:
        return t("judged-right", expected=expected, reason=reason)
    return t("judged-wrong", typed=typed, expected=expected, reason=reason)


def _with_fractions(text: str) -> str:
    return _SLASH_IN_NUMBER.sub("\N{FRACTION SLASH}", text)
