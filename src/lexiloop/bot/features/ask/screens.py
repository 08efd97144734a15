"""What /ask shows."""

import re
from typing import Literal

from aiogram.filters.callback_data import CallbackData

from lexiloop.bot.cards import Reader
from lexiloop.bot.features.ask import words
from lexiloop.bot.features.class_notes.question_screens import teacher_buttons
from lexiloop.bot.screen import Button, Row, Screen, back, button, go, shorten
from lexiloop.languages.texts import Html, Texts, join, paragraphs, tag
from lexiloop.services.ask.courses import COURSES
from lexiloop.services.ask.exchanges import Asker
from lexiloop.services.ask.explanations import Explanation, TutorAnswer
from lexiloop.services.ask.outcomes import AnsweredQuestion, TutorNotice
from lexiloop.services.ask.words import WordAnswer

# Telegram takes 4096 characters; the rest is room for a heading and the lines around an answer.
MAX_ANSWER = 3500
_MAX_MESSAGE = 4000
_MAX_HEADING = 200
_MAX_CALLBACK_BYTES = 64
_CODE = re.compile(r"^(?:```|~~~).*\n((?s:.+?))\n(?:```|~~~)$|`([^`\n]+)`", re.MULTILINE)

# "More" and "example" reach the tutor as follow-ups in those very words.
Move = Literal["more", "example", "unhelpful", "teacher", "look-up"]

_NOTICES = {
    TutorNotice.NO_COURSE: "tutor-no-course",
    TutorNotice.NO_QUESTION: "tutor-no-question",
    TutorNotice.NO_TEACHER: "tutor-no-teacher",
    TutorNotice.WRITE_TO_TEACHER: "tutor-write-to-teacher",
    TutorNotice.PASSED_ON: "tutor-passed-on",
    TutorNotice.NOT_PASSED_ON: "tutor-not-passed-on",
}


class ReadTopic(CallbackData, prefix="topic-read"):
    target: str
    concept: str


class OnAnswer(CallbackData, prefix="tutor"):
    move: Move
    exchange_id: int


def invitation(t: Texts, who: Asker, has_teacher: bool) -> Screen:
    names = shorten(", ".join(one.name for one in who.classes), _MAX_HEADING)
    passing_on = t("tutor-will-ask-class") if who.attended else t("tutor-will-pass-on")
    about_course = t("tutor-invitation", language=t.language_name(who.target))
    text = paragraphs(
        about_course if who.target in COURSES else None,
        t("tutor-class-invitation", names=names) if names else None,
        passing_on if has_teacher else None,
    )
    return Screen(text, [[go(t, "teacher")] if has_teacher else [], [back(t, "start")]])


def notice(t: Texts, what: TutorNotice, target: str = "") -> Screen:
    text = t(_NOTICES[what], language=t.language_name(target))
    if what in (TutorNotice.NO_QUESTION, TutorNotice.WRITE_TO_TEACHER):
        return Screen(text, [[back(t, "start")]])
    if what is TutorNotice.NO_COURSE:
        return Screen(text, [[go(t, "lesson"), go(t, "languages")], [go(t, "start")]])
    return Screen(text, [_ways_on(t)])


def answered(reader: Reader, shown: AnsweredQuestion, who: Asker) -> list[Screen]:
    """Fit the answers into as few messages as possible, with the buttons under the last."""
    t, answer = reader.t, shown.answer

    def move(label: str, name: Move) -> Button:
        return button(label, OnAnswer(move=name, exchange_id=shown.exchange_id))

    unhelpful = move(t.plain("tutor-unhelpful"), "unhelpful")
    if isinstance(answer, WordAnswer):
        screen = words.answer(reader, answer)
        return [Screen(screen.text, [*screen.rows, [unhelpful], _ways_on(t)])]
    more = [move(t.plain("tutor-more"), "more")] if answer.conversation.topic else []
    rows = [
        *_topics(answer),
        [*more, unhelpful] if answer.text else [],
        [move(t.plain("tutor-look-up"), "look-up")] if shown.offers_look_up else [],
        *(_to_teacher(t, who, shown.exchange_id) if shown.offers_teacher else []),
        _ways_on(t),
    ]
    footer = None
    if who.attended and shown.offers_teacher:
        footer = t("tutor-teacher-will-see")
    elif who.classes and answer.declined and not who.attended:
        footer = t("tutor-would-come-to-you")
    *texts, last = _messages(t, answer, who, footer)
    return [*map(Screen, texts), Screen(last, rows)]


def unhelpful(t: Texts, exchange_id: int, who: Asker, has_teacher: bool) -> Screen:
    def move(label: str, name: Move) -> Button:
        return button(label, OnAnswer(move=name, exchange_id=exchange_id))

    more = [move(t.plain("tutor-more"), "more"), move(t.plain("tutor-example"), "example")]
    teacher = _to_teacher(t, who, exchange_id) if has_teacher else []
    text = paragraphs(t("tutor-sorry"), t("tutor-teacher-will-see") if who.attended else None)
    return Screen(text, [more if who.conversation.topic else [], *teacher, _ways_on(t)])


def which_teacher(t: Texts, who: Asker, exchange_id: int) -> Screen:
    text = t("tutor-teacher-will-see") if exchange_id else t("tutor-which-teacher")
    return Screen(text, [*teacher_buttons(t, who.attended, exchange_id), _ways_on(t)])


def _to_teacher(t: Texts, who: Asker, exchange_id: int) -> list[Row]:
    by_mail = button(t.plain("go-teacher"), OnAnswer(move="teacher", exchange_id=exchange_id))
    return teacher_buttons(t, who.attended, exchange_id) or [[by_mail]]


def _messages(t: Texts, explanation: Explanation, who: Asker, footer: Html | None) -> list[Html]:
    names, limit = "; ".join(explanation.topics), explanation.cut_at
    is_foreign = bool(names) and explanation.language != t.language and not explanation.class_ids
    # A topic opened by its button has its name as the question.
    is_topic = [one.question for one in explanation.answers] == list(explanation.topics)
    # A citation of notes names the topic already.
    lists_topics = not is_topic and any(
        one.topics and not one.sources for one in explanation.answers
    )
    is_headed = is_topic or len(explanation.answers) > 1
    blocks = [
        is_foreign and t("tutor-other-language", language=t.language_name(explanation.language)),
        *(_answer(t, answer, who, is_headed) for answer in explanation.answers),
        lists_topics and tag("i", t("tutor-topics", names=shorten(names, _MAX_HEADING))),
        limit and t("tutor-too-many", limit=limit),
        footer,
        explanation.read_next and t("tutor-read-next"),
    ]
    texts = [Html("")]
    for block in (one for one in blocks if isinstance(one, Html)):
        if texts[-1] and len(texts[-1]) + len(block) > _MAX_MESSAGE:
            texts.append(block)
        else:
            texts[-1] = paragraphs(texts[-1], block)
    return texts


def _answer(t: Texts, answer: TutorAnswer, who: Asker, is_headed: bool) -> Html:
    heading = tag("b", shorten(answer.question, _MAX_HEADING)) if is_headed else None
    if answer.text is None:
        refusal = t("tutor-nothing-more") if answer.is_exhausted else t("tutor-not-covered")
        if who.classes:
            refusal = t("tutor-no-more-found") if answer.is_exhausted else t("tutor-not-found")
        return join([heading, refusal])
    places = t.plain("tutor-kept-answer") if answer.is_kept else "; ".join(answer.sources)
    of_class = [one.name for one in who.classes if one.class_id == answer.class_id]
    places = " · ".join([*of_class[: len(who.classes) - 1], shorten(places, _MAX_HEADING)])
    source = tag("i", t("tutor-source", places=places)) if places else None
    return join([heading, _with_code(shorten(answer.text, MAX_ANSWER)), source])


def _with_code(text: str) -> Html:
    """A course marks its code as Markdown does. All else is plain text."""
    pieces, done = [], 0
    for code in _CODE.finditer(text):
        pieces += [text[done : code.start()], tag("pre" if code[1] else "code", code[1] or code[2])]
        done = code.end()
    return join([*pieces, text[done:]], "")


def _topics(explanation: Explanation) -> list[Row]:
    prefix = f"{ReadTopic.__prefix__}:{explanation.target}:"
    return [
        [button(f"📖 {name}", ReadTopic(target=explanation.target, concept=concept))]
        for concept, name in explanation.read_next.items()
        if len(f"{prefix}{concept}".encode()) <= _MAX_CALLBACK_BYTES
    ]


def _ways_on(t: Texts) -> Row:
    """These buttons open new messages, so that the explanation stays in the chat."""
    return [go(t, "ask", keep=True), go(t, "lesson", keep=True), go(t, "start", keep=True)]
