"""/alphabet: a short course in reading Russian. Its buttons carry all of its state."""

from aiogram import Router
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery

from lexiloop.bot.chat import Chat
from lexiloop.bot.routing import opens
from lexiloop.bot.screen import Screen, back, button, go, in_rows
from lexiloop.languages.ru import alphabet
from lexiloop.languages.ru.alphabet import Step, in_language
from lexiloop.languages.ru.transliteration import to_latin
from lexiloop.languages.texts import Html, Texts, join, paragraphs, tag
from lexiloop.services.runtime.errors import StaleError

router = Router(name="alphabet")


class Letters(CallbackData, prefix="letters"):
    step: int


class ReadWord(CallbackData, prefix="letters-read"):
    """Answers the question on a step's word, or with no option asks it."""

    step: int
    word: int
    option: int | None = None


@opens(router, "alphabet")
async def show_course(chat: Chat) -> None:
    t = chat.t
    steps = [
        button(f"{number + 1}. {' '.join(step.letters).upper()}", Letters(step=number))
        for number, step in enumerate(alphabet.steps())
    ]
    rows = [steps[:1], *in_rows(steps[1:], 2), [back(t, "start")]]
    await chat.show(Screen(t("alphabet-intro", steps=len(steps)), rows))


@router.callback_query(Letters.filter())
async def show_letters(_tap: CallbackQuery, chat: Chat, callback_data: Letters) -> None:
    t, number = chat.t, callback_data.step
    heading = t("alphabet-step", number=number + 1, steps=len(alphabet.steps()))
    text = paragraphs(heading, sounds(t, "".join(_step(number).letters)))
    read = button(t.plain("alphabet-read"), ReadWord(step=number, word=0))
    await chat.show(Screen(text, [[read], [back(t, "alphabet")]]))


@router.callback_query(ReadWord.filter())
async def read_word(_tap: CallbackQuery, chat: Chat, callback_data: ReadWord) -> None:
    t, number, index = chat.t, callback_data.step, callback_data.word
    step = _step(number)
    words, verdict = list(step.words), None
    if index not in range(len(words)):
        raise StaleError
    if callback_data.option is not None:
        verdict = _verdict(t, step, words[index], callback_data.option)
        index += 1
    screen = _question(t, number, index) if index < len(words) else _step_done(t, number)
    await chat.show(Screen(paragraphs(verdict, screen.text), screen.rows))


def sounds(t: Texts, letters: str) -> Html:
    """Each letter with its Latin spelling and its sound."""
    return join(
        t(
            "alphabet-letter",
            letter=f"{letter.upper()} {letter}",
            latin=to_latin(letter),
            sound=in_language(alphabet.letters()[letter], t.language),
        )
        for letter in letters
    )


def _step(number: int) -> Step:
    if number not in range(len(alphabet.steps())):
        raise StaleError
    return alphabet.steps()[number]


def _question(t: Texts, number: int, index: int) -> Screen:
    step = _step(number)
    word = list(step.words)[index]
    rows = [
        [button(reading, ReadWord(step=number, word=index, option=option))]
        for option, reading in enumerate(alphabet.readings(step, word))
    ]
    letters = button(t.plain("alphabet-letters"), Letters(step=number))
    return Screen(join([t("alphabet-question"), tag("b", word)]), [*rows, [letters]])


def _verdict(t: Texts, step: Step, word: str, option: int) -> Html:
    options, right = alphabet.readings(step, word), to_latin(word)
    if option not in range(len(options)):
        raise StaleError
    meaning = in_language(step.words[word], t.language)
    if options[option] == right:
        return t("alphabet-right", word=word, reading=right, meaning=meaning)
    new_letters = "".join(letter for letter in step.letters if letter in word.lower())
    wrong = t("alphabet-wrong", word=word, reading=right, meaning=meaning)
    return join([wrong, sounds(t, new_letters)])


def _step_done(t: Texts, number: int) -> Screen:
    done = alphabet.steps()[: number + 1]
    if done == alphabet.steps():
        return Screen(t("alphabet-finished"), [[go(t, "lesson")], [back(t, "alphabet")]])
    text = t("alphabet-step-done", count=sum(len(step.letters) for step in done))
    following = button(t.plain("alphabet-next"), Letters(step=number + 1))
    return Screen(text, [[following], [back(t, "alphabet"), go(t, "lesson")]])
