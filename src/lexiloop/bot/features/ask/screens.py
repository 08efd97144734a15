"""What /ask shows."""

import re
from typing import Literal

from aiogram.filters.callback_data import CallbackData

from lexiloop.bot.cards import Reader
from lexiloop.bot.features.ask import words
from lexiloop.bot.screen import Button, Row, Screen, back, button, go, shorten
from lexiloop.languages.texts import Html, Texts, join, paragraphs, tag
from lexiloop.services.ask.asking import Answered, Notice
from lexiloop.services.ask.courses import Explanation, TutorAnswer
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
    Notice.NO_COURSE: "tutor-no-course",
    Notice.NO_QUESTION: "tutor-no-question",
    Notice.NO_TEACHER: "tutor-no-teacher",
    Notice.WRITE_TO_TEACHER: "tutor-write-to-teacher",
    Notice.PASSED_ON: "tutor-passed-on",
    Notice.NOT_PASSED_ON: "tutor-not-passed-on",
}


class ReadTopic(CallbackData, prefix="topic-read"):
    target: str
    concept: str


class OnAnswer(CallbackData, prefix="tutor"):
    move: Move
    exchange_id: int


def invitation(t: Texts, target: str, has_teacher: bool) -> Screen:
    text = paragraphs(
        t("tutor-invitation", language=t.language_name(target)),
        t("tutor-will-pass-on") if has_teacher else None,
    )
    return Screen(text, [[go(t, "teacher")] if has_teacher else [], [back(t, "start")]])


def notice(t: Texts, what: Notice, target: str = "") -> Screen:
    text = t(_NOTICES[what], language=t.language_name(target))
    if what in (Notice.NO_QUESTION, Notice.WRITE_TO_TEACHER):
        return Screen(text, [[back(t, "start")]])
    if what is Notice.NO_COURSE:
        return Screen(text, [[go(t, "lesson"), go(t, "languages")], [go(t, "start")]])
    return Screen(text, [_ways_on(t)])


def answered(reader: Reader, shown: Answered) -> list[Screen]:
    """Fit the answers into as few messages as possible, with the buttons under the last."""
    t, answer = reader.t, shown.answer

    def move(label: str, name: Move) -> Button:
        return button(label, OnAnswer(move=name, exchange_id=shown.exchange_id))

    unhelpful = move(t.plain("tutor-unhelpful"), "unhelpful")
    if isinstance(answer, WordAnswer):
        screen = words.answer(reader, answer)
        return [Screen(screen.text, [*screen.rows, [unhelpful], _ways_on(t)])]
    rows = [
        *_topics(answer),
        [move(t.plain("tutor-more"), "more"), unhelpful] if answer.text else [],
        [move(t.plain("tutor-look-up"), "look-up")] if shown.offers_look_up else [],
        [move(t.plain("go-teacher"), "teacher")] if shown.offers_teacher else [],
        _ways_on(t),
    ]
    *texts, last = _messages(t, answer)
    return [*map(Screen, texts), Screen(last, rows)]


def unhelpful(t: Texts, exchange_id: int, has_topic: bool, has_teacher: bool) -> Screen:
    def move(label: str, name: Move) -> Button:
        return button(label, OnAnswer(move=name, exchange_id=exchange_id))

    more = [move(t.plain("tutor-more"), "more"), move(t.plain("tutor-example"), "example")]
    teacher = [move(t.plain("go-teacher"), "teacher")]
    rows = [more if has_topic else [], teacher if has_teacher else [], _ways_on(t)]
    return Screen(t("tutor-sorry"), rows)


def _messages(t: Texts, explanation: Explanation) -> list[Html]:
    names, limit = "; ".join(explanation.topics), explanation.cut_at
    is_foreign = bool(names) and explanation.language != t.language
    # A topic opened by its button has its name as the question.
    is_topic = [one.question for one in explanation.answers] == list(explanation.topics)
    is_headed = is_topic or len(explanation.answers) > 1
    blocks = [
        is_foreign and t("tutor-other-language", language=t.language_name(explanation.language)),
        *(_answer(t, answer, is_headed) for answer in explanation.answers),
        names and not is_topic and tag("i", t("tutor-topics", names=shorten(names, _MAX_HEADING))),
        limit and t("tutor-too-many", limit=limit),
        explanation.read_next and t("tutor-read-next"),
    ]
    texts = [Html("")]
    for block in (one for one in blocks if isinstance(one, Html)):
        if texts[-1] and len(texts[-1]) + len(block) > _MAX_MESSAGE:
            texts.append(block)
        else:
            texts[-1] = paragraphs(texts[-1], block)
    return texts


def _answer(t: Texts, answer: TutorAnswer, is_headed: bool) -> Html:
    heading = tag("b", shorten(answer.question, _MAX_HEADING)) if is_headed else None
    if answer.text is None:
        refusal = t("tutor-nothing-more") if answer.is_exhausted else t("tutor-not-covered")
        return join([heading, refusal])
    places = shorten("; ".join(answer.sources), _MAX_HEADING)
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
