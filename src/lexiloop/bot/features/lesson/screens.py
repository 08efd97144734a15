"""A lesson's messages."""

from functools import partial

from lexiloop.bot.buttons import ChangeLevel, next_level_offer
from lexiloop.bot.cards import Reader
from lexiloop.bot.features.achievements import announcement
from lexiloop.bot.features.goal import habit_lines
from lexiloop.bot.features.lesson import exercises, verdict, wording
from lexiloop.bot.features.lesson.taps import AllowLatin, Move, NewWords, OnQuestion, RepeatMistakes
from lexiloop.bot.screen import Button, Row, Screen, button, go, shorten
from lexiloop.languages.texts import Html, Texts, join, paragraphs, tag
from lexiloop.learning.levels import next_level
from lexiloop.learning.word_state import Mode
from lexiloop.services.lessons.views import Asked, NothingToAsk, Refill, Repeat, Summary, Turn

_MISTAKES_LISTED = 10
_MAX_MISTAKE = 80
# Telegram allows 1,024 characters, and counts an emoji as two.
_MAX_CAPTION = 1000
_HOW_TO_ANSWER = {Mode.CHOICE: "tap-an-option", Mode.TYPED: "type-an-answer"}
_NO_WORDS = {
    None: "nothing-to-ask",
    Refill.COMING: "new-words-coming",
    Refill.FAILED: "new-words-failed",
}


def turn(reader: Reader, shown: Turn) -> Screen:
    t, feedback, following = reader.t, shown.feedback, shown.next
    on_verdict = verdict.buttons(reader, feedback) if feedback else []
    above = verdict.text(reader, feedback) if feedback else None
    latin = [button(t.plain("no-russian-keyboard"), AllowLatin())] if shown.offer_latin else []
    if isinstance(following, Summary):
        rows = [on_verdict, latin, *_summary_rows(t, following)]
        return Screen(paragraphs(above, _summary(t, following)), rows)
    if shown.repeat is Repeat.IN_LATIN:
        above = paragraphs(above, t("typed-in-latin"))
        latin = [_move(following, t.plain("no-russian-keyboard"), "latin")]
    elif shown.repeat and not feedback:
        above = t(_HOW_TO_ANSWER[following.exercise.mode])
    question = _question(t, following)
    if (
        feedback
        and following.exercise.is_spoken
        and len(paragraphs(above, question.text)) > _MAX_CAPTION
    ):
        above = verdict.brief(reader, feedback)
    return Screen(paragraphs(above, question.text), [*question.rows, latin, on_verdict])


def nothing_to_ask(t: Texts, reason: NothingToAsk) -> Screen:
    offer = [next_level_offer(t, reason.language, reason.next_level)] if reason.next_level else []
    return Screen(t(_NO_WORDS[reason.refill]), [offer, [go(t, "add"), go(t, "start")]])


def _move(asked: Asked, label: str, name: Move, option: int = 0) -> Button:
    lesson_id, turn = asked.place.lesson_id, asked.place.turn
    return button(label, OnQuestion(move=name, lesson_id=lesson_id, turn=turn, option=option))


def _question(t: Texts, asked: Asked) -> Screen:
    move = partial(_move, asked)
    drawing, mode = exercises.draw(t, asked), asked.exercise.mode
    lines = [
        join([f"{asked.number}/{asked.total}", drawing.task], " · "),
        *drawing.lines,
        asked.hint and t("hint", letters=_hint(asked, asked.hint)),
        asked.first_letter and t("first-letter", letter=asked.first_letter),
    ]
    rows = [[move(option, "pick", index)] for index, option in enumerate(drawing.options)]
    moves = [move(t.plain("dont-know"), "skip"), move(t.plain("stop-lesson"), "stop")]
    if mode is Mode.TYPED and not asked.hint:
        moves.insert(0, move(t.plain("give-hint"), "hint"))
    rows.append(moves)
    if mode is Mode.TYPED:
        mute = [move(t.plain("cant-listen"), "mute")] if asked.exercise.is_spoken else []
        rows += [mute, [move(t.plain("cant-type"), "taps")]]
    if asked.offer_know:
        rows.append([move(t.plain("know-word"), "know")])
    if asked.offer_preview:
        first_page = NewWords(lesson_id=asked.place.lesson_id, page=0)
        rows.append([button(t.plain("preview-first"), first_page)])
    return Screen(join(lines), rows)


def _hint(asked: Asked, hint: str) -> Html:
    latin = wording.in_latin(hint, asked.to_latin) if asked.target == asked.foreign else None
    return join([tag("code", hint), latin], " ")


def _summary(t: Texts, summary: Summary) -> Html:
    if not summary.right + summary.wrong:
        return t("summary-empty")
    mistakes = [
        shorten(f"{foreign} — {native}", _MAX_MISTAKE)
        for foreign, native in summary.mistakes[:_MISTAKES_LISTED]
    ]
    if unlisted := len(summary.mistakes) - len(mistakes):
        mistakes.append(t("and-more", count=unlisted))
    figures = [
        t(
            "summary",
            right=summary.right,
            wrong=summary.wrong,
            new=summary.new,
            promoted=summary.promoted,
        ),
        t("summary-mastered", count=summary.mastered) if summary.mastered else None,
    ]
    return paragraphs(
        join(figures),
        habit_lines(t, summary.habit),
        announcement(t, summary.achievements),
        join([t("summary-mistakes"), *mistakes]) if mistakes else None,
        _level_offer(t, summary)[0],
    )


def _level_offer(t: Texts, summary: Summary) -> tuple[Html | None, Row]:
    """The reason to change the level, and the button that does it."""
    language, better = summary.language, summary.better_level
    if better and better != next_level(summary.level):
        easier = ChangeLevel(language=language, level=better)
        return t("level-too-hard"), [button(t.plain("move-down", level=better), easier)]
    if harder := better or summary.next_level:
        reason = t("level-too-easy" if better else "level-run-out")
        return reason, [next_level_offer(t, language, harder)]
    return None, []


def _summary_rows(t: Texts, summary: Summary) -> list[Row]:
    rows = []
    if summary.mistakes:
        again = RepeatMistakes(lesson_id=summary.lesson_id)
        rows.append([button(t.plain("repeat-mistakes"), again)])
    rows.append(_level_offer(t, summary)[1])
    if summary.offer_forms:
        rows.append([go(t, "forms")])
    return [*rows, [go(t, "lesson")], [go(t, "stats", keep=True), go(t, "start", keep=True)]]
