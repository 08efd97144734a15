"""What /ask shows."""

from aiogram.filters.callback_data import CallbackData

from lexiloop.bot.screen import Row, Screen, back, button, go, shorten
from lexiloop.languages.texts import Html, Texts, html, join, paragraphs, tag
from lexiloop.services.ask import Explanation, TutorAnswer

# Telegram takes 4096 characters; the rest is room for a heading and the lines around an answer.
MAX_ANSWER = 3500
_MAX_MESSAGE = 4000
_MAX_HEADING = 200


class ReadTopic(CallbackData, prefix="topic-read"):
    target: str
    concept: str


def invitation(t: Texts, target: str, has_teacher: bool, again: bool) -> Screen:
    language = t.language_name(target)
    text = paragraphs(
        t("tutor-no-question", language=language)
        if again
        else t("tutor-invitation", language=language),
        t("tutor-will-pass-on") if has_teacher else None,
    )
    return Screen(text, [[back(t, "start")]])


def no_course(t: Texts, target: str) -> Screen:
    text = t("tutor-no-course", language=t.language_name(target))
    return Screen(text, [[go(t, "lesson"), go(t, "languages")], [go(t, "start")]])


def answers(t: Texts, explanation: Explanation) -> list[Screen]:
    """Fit the answers into as few messages as possible, with the buttons under the last."""
    is_headed = len(explanation.answers) > 1
    names, limit = "; ".join(explanation.topics), explanation.cut_at
    return _screens(
        t,
        explanation,
        *(_answer(t, answer, is_headed) for answer in explanation.answers),
        tag("i", t("tutor-topics", names=names)) if names else None,
        t("tutor-too-many", limit=limit) if limit else None,
    )


def topic(t: Texts, explanation: Explanation) -> list[Screen]:
    return _screens(t, explanation, _answer(t, explanation.answers[0], is_headed=True))


def passed_on(t: Texts, went: bool) -> Screen:
    return Screen(t("tutor-passed-on") if went else t("tutor-not-passed-on"), _ways_on(t))


def _answer(t: Texts, answer: TutorAnswer, is_headed: bool) -> Html:
    heading = tag("b", shorten(answer.question, _MAX_HEADING)) if is_headed else None
    body = html(shorten(answer.text, MAX_ANSWER)) if answer.text else t("tutor-not-covered")
    return join([heading, body])


def _screens(t: Texts, explanation: Explanation, *blocks: Html | None) -> list[Screen]:
    is_foreign = bool(explanation.topics) and explanation.language != t.language
    apology = t("tutor-other-language", language=t.language_name(explanation.language))
    lead_on = t("tutor-read-next") if explanation.read_next else None
    texts = [Html("")]
    for block in filter(None, [apology if is_foreign else None, *blocks, lead_on]):
        if texts[-1] and len(texts[-1]) + len(block) > _MAX_MESSAGE:
            texts.append(block)
        else:
            texts[-1] = paragraphs(texts[-1], block)
    topics = [
        [button(f"📖 {name}", ReadTopic(target=explanation.target, concept=concept))]
        for concept, name in explanation.read_next.items()
    ]
    return [*map(Screen, texts[:-1]), Screen(texts[-1], [*topics, *_ways_on(t)])]


def _ways_on(t: Texts) -> list[Row]:
    """These buttons open new messages, so that the explanation stays in the chat."""
    return [[go(t, "ask", keep=True)], [go(t, "lesson", keep=True), go(t, "start", keep=True)]]
