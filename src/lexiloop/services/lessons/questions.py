"""Opening the next question, and describing the open one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from lexiloop.learning.hints import first_letter
from lexiloop.learning.levels import reads_glosses
from lexiloop.learning.planner import Tally, choose_direction
from lexiloop.learning.shelf import Shelf
from lexiloop.learning.word_state import Direction, Mode, Status
from lexiloop.lexicon.clues import Clues, clues_for
from lexiloop.lexicon.sense import translated_into
from lexiloop.services.learners import transliteration
from lexiloop.services.lessons import exercises
from lexiloop.services.lessons.exercises.base import Exercise
from lexiloop.services.lessons.prompt import Prompt
from lexiloop.services.lessons.views import Asked, Place
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.services.sound import clips
from lexiloop.storage.progress import lessons
from lexiloop.storage.progress.lessons import AttemptState, LessonState
from lexiloop.storage.tables.lessons import Question
from lexiloop.storage.vocabulary import studied_words
from lexiloop.storage.vocabulary.studied_words import StudiedWord

Words = Mapping[int, StudiedWord]


def load(tx: Transaction, user_word_ids: Sequence[int]) -> Words:
    native = tx.user.native_language
    return studied_words.find(tx.connection, user_word_ids, tx.profile_id, tx.user_id, native)


def load_open_and_next(tx: Transaction, lesson: LessonState) -> Words:
    asked = [lesson.question.user_word_id] if lesson.question else []
    return load(tx, [*asked, *lesson.remaining[:1]])


def prompt_for(tx: Transaction, word: StudiedWord, direction: Direction) -> Prompt:
    native = translated_into(word.sense.entries, word.language, tx.user.native_language)
    lexicon = tx.lexicon(tx.context.pair(word.language, native))
    if (sense := word.sense.led_by(native, tx.varieties)) is not word.sense:
        word = replace(word, sense=sense)
    target = word.language if direction is Direction.TO_FOREIGN else native
    to_latin = transliteration.shown(tx, word.language, word.learner_level)
    can_type = not (tx.user.taps_only or (tx.open_lesson and tx.open_lesson.without_typing))
    return Prompt(word, direction, native, lexicon, tx.context.spelling(target), to_latin, can_type)


def prompts_of(tx: Transaction, attempts: Sequence[AttemptState]) -> list[Prompt]:
    words = load(tx, [attempt.user_word_id for attempt in attempts])
    return [prompt_for(tx, words[one.user_word_id], one.direction) for one in attempts]


def open_prompt(tx: Transaction, lesson: LessonState, words: Words) -> Prompt | None:
    """The open question's prompt, unless its word has been parked or removed since."""
    question = lesson.question
    if question and (word := _active(words, question.user_word_id)):
        return prompt_for(tx, word, question.direction)
    return None


def ask_next(tx: Transaction, lesson: LessonState, words: Words) -> Asked | None:
    """Open a question on the next word, if any is left. `words` are those loaded so far."""
    lesson.question = None
    while lesson.remaining:
        next_id, lesson.remaining = lesson.remaining[0], lesson.remaining[1:]
        if word := _active(words if next_id in words else load(tx, [next_id]), next_id):
            return ask_word(tx, lesson, word)
    return None


def ask_word(
    tx: Transaction, lesson: LessonState, word: StudiedWord, direction: Direction | None = None
) -> Asked:
    """Ask the word's drill if it has one that can be asked now, and otherwise its meaning."""
    rng = tx.context.rng
    if lesson.drills and (drill := lesson.drills.get(word.user_word_id)):
        is_ready = clips.is_ready(tx.context, word.word_id)
        can_listen = is_ready and not lesson.without_sound and listens(tx, word.language)
        prompt = prompt_for(tx, word, Direction.TO_FOREIGN)
        prompt = replace(prompt, drill=drill, can_listen=can_listen)
        if exercise := exercises.drill_for(prompt, rng):
            return ask(tx, lesson, prompt, exercise)
        # The drill may have shown or spoken the foreign word, so that cannot be the answer now.
        direction = Direction.TO_NATIVE
    direction = direction or word.retry_direction
    prompt = prompt_for(tx, word, direction or choose_direction(word.state, _tallies(word), rng))
    return ask(tx, lesson, prompt, exercises.choose(prompt, rng))


def listens(tx: Transaction, language: str) -> bool:
    """Whether the learner wants listening questions, and can be sent them."""
    context = tx.context
    return (
        tx.user.listening and clips.is_on(context, language) and clips.can_hear(context, tx.user_id)
    )


def ask(tx: Transaction, lesson: LessonState, prompt: Prompt, exercise: Exercise) -> Asked:
    lesson.words_count = lesson.answers + 1 + len(lesson.remaining)
    lesson.question = Question(
        prompt.word.user_word_id,
        prompt.direction,
        tx.now,
        exercise.kind,
        vars(exercise),
        accepted=exercise.accepted(prompt),
    )
    begin_turn(tx, lesson)
    lessons.save(tx.connection, lesson)
    return describe(lesson, prompt, exercise)


def begin_turn(tx: Transaction, lesson: LessonState) -> None:
    """Make the last message's buttons stale, and note that the next one has yet to be sent."""
    lesson.turn += 1
    lesson.unsent_since, lesson.message_id, lesson.edit_date = tx.now, None, None
    ids = tx.reply_ids
    lesson.first_possible_id, lesson.last_possible_id = (ids[0], ids[-1]) if ids else (None, None)


def describe(lesson: LessonState, prompt: Prompt, exercise: Exercise | None = None) -> Asked:
    assert lesson.question is not None
    exercise = exercise or exercises.of(lesson.question)
    is_typed_meaning = exercise.mode is Mode.TYPED and not exercise.is_drill
    is_retry = is_typed_meaning and prompt.word.retry_direction is prompt.direction
    return Asked(
        place=Place(lesson.lesson_id, lesson.turn),
        number=lesson.answers + 1,
        total=lesson.words_count,
        sense=prompt.sense,
        word_id=prompt.word.word_id,
        foreign=prompt.word.language,
        source=prompt.source,
        target=prompt.target,
        exercise=exercise,
        hint=exercise.hint(prompt) if lesson.question.hinted else None,
        first_meeting=prompt.word.state.status is Status.NEW,
        first_letter=first_letter(exercise.answer(prompt))
        if is_retry and not lesson.question.hinted
        else None,
        clues=Clues() if exercise.is_drill else _clues(prompt, exercise),
        to_latin=prompt.to_latin,
        offer_know=can_skip_choice(lesson, prompt, exercise),
        offer_preview=lesson.has_new_words and not (lesson.answers or lesson.was_previewed),
    )


def can_skip_choice(lesson: LessonState, prompt: Prompt, exercise: Exercise) -> bool:
    """After a preview, typing a new word does not show that it was known before."""
    is_new = prompt.word.state.status is Status.NEW and exercise.mode is Mode.CHOICE
    return is_new and prompt.can_type and not lesson.was_previewed


def _clues(prompt: Prompt, exercise: Exercise) -> Clues:
    word = prompt.word
    readable = [prompt.native, *([word.language] if reads_glosses(word.learner_level) else [])]
    is_typed = exercise.mode is Mode.TYPED
    return clues_for(prompt.sense, prompt.source, prompt.target, readable, is_typed)


def _active(words: Words, user_word_id: int) -> StudiedWord | None:
    word = words.get(user_word_id)
    return word if word is not None and word.shelf is Shelf.ACTIVE else None


def _tallies(word: StudiedWord) -> dict[Direction, Tally]:
    tallies = dict.fromkeys(Direction, Tally())
    for (direction, _), score in word.scores.items():
        so_far = tallies[direction]
        tallies[direction] = Tally(so_far.right + score.right, so_far.wrong + score.wrong)
    return tallies
