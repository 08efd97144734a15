"""The verdict on the last answer, which stands above the next question."""

from lexiloop.bot import cards
from lexiloop.bot.cards import Reader
from lexiloop.bot.features import report
from lexiloop.bot.features.lesson import exercises, wording
from lexiloop.bot.features.lesson.taps import ParkLeech, WasRight
from lexiloop.bot.features.lesson.wording import MAX_ECHO, echo, with_fractions
from lexiloop.bot.features.sound.buttons import listen
from lexiloop.bot.screen import Row, button, shorten
from lexiloop.languages.texts import Html, Texts, join, tag
from lexiloop.learning.ruling import Ruling
from lexiloop.services.lessons.views import Feedback

_MAX_TRANSLATIONS = 400
_MOST_OTHER_MEANINGS = 4
_MAX_SPOKEN = 16


def text(reader: Reader, feedback: Feedback) -> Html:
    if feedback.drill:
        return exercises.explain(reader, feedback)
    t, sense = reader.t, feedback.sense
    others = cards.names(feedback.other_translations, _MAX_TRANSLATIONS)
    meanings = cards.names(feedback.other_meanings[:_MOST_OTHER_MEANINGS])
    return join(
        [
            _ruling(reader, feedback),
            _typed_word(t, feedback),
            wording.pair_of(reader, feedback),
            others and t("verdict-also", words=others),
            meanings and t("verdict-other-meanings", word=feedback.shown, words=meanings),
            cards.example(sense, feedback.foreign, feedback.native),
            feedback.new_status and t(f"moved-to-{feedback.new_status.value}"),
            t("leech") if feedback.offer_parking else None,
        ]
    )


def brief(reader: Reader, feedback: Feedback) -> Html:
    """For a caption that has no room for the whole verdict."""
    if feedback.drill:
        return Html(text(reader, feedback).partition("\n")[0])
    return join([_ruling(reader, feedback), wording.pair_of(reader, feedback)])


def buttons(reader: Reader, feedback: Feedback) -> Row:
    # The button stands under the next question, so it names the word that it speaks.
    spoken = shorten(feedback.sense[feedback.foreign].lemma, _MAX_SPOKEN)
    t, row = reader.t, listen(reader, feedback.word_id, feedback.foreign, f"🔊 {spoken}")
    if feedback.can_claim:
        row.append(button(t.plain("was-right"), WasRight(attempt_id=feedback.attempt_id)))
    if feedback.comment is not None:
        row.append(report.on_verdict(t, feedback.attempt_id))
    if feedback.offer_parking:
        row.append(button(t.plain("park-leech"), ParkLeech(user_word_id=feedback.user_word_id)))
    if feedback.was_known_already:
        label = t.plain("dont-ask-again", word=feedback.sense[feedback.foreign].lemma)
        row.append(button(label, ParkLeech(user_word_id=feedback.user_word_id)))
    return row


def _with_right_article(reader: Reader, feedback: Feedback) -> Html:
    written = cards.headword(reader, feedback.sense, feedback.answer_language)
    article, _, noun = written.partition(" ")
    return join([tag("u", article), noun], " ")


def _ruling(reader: Reader, feedback: Feedback) -> Html:
    t, ruling = reader.t, feedback.ruling
    typed, shown = echo(feedback.typed), feedback.shown
    if feedback.wrong_article:
        return t("verdict-gender", expected=_with_right_article(reader, feedback))
    if ruling is Ruling.ALTERNATIVE and not feedback.comment:
        key = "verdict-attested" if feedback.can_claim else "verdict-alternative"
        return t(key, typed=typed, shown=shown, expected=feedback.expected)
    if not feedback.comment:
        return wording.ruling(t, feedback)
    expected, reason = feedback.expected, with_fractions(feedback.comment)
    if ruling is Ruling.ALTERNATIVE:
        return t("judged-alternative", typed=typed, expected=expected, reason=reason)
    if ruling.is_right:
        return t("judged-right", expected=expected, reason=reason)
    return t("judged-wrong", typed=typed, expected=expected, reason=reason)


def _typed_word(t: Texts, feedback: Feedback) -> Html | None:
    if (typed := feedback.typed_word) is None:
        return None
    word, means = echo(typed.word), cards.names(typed.translations)
    if typed.is_false_friend:
        warning = t("verdict-false-friend", typed=word, shown=feedback.shown)
        return join([warning, means and t("verdict-it-means", means=means)], " ")
    if typed.gloss:
        means = ", ".join(
            filter(None, [f"{feedback.shown} ({shorten(typed.gloss, MAX_ECHO)})", means])
        )
    return t("verdict-means", typed=word, means=means) if means else None
