"""Choosing a lesson's drills: questions on a known word's forms, gender or sound.

A drill says nothing about whether the meaning is remembered, so it takes a place of its own, on a
word that needs no review.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta, timezone
from itertools import chain, zip_longest

from lexiloop.languages.drills.forms import PARTS_OF_SPEECH, forms_to_ask
from lexiloop.languages.spelling import search_key
from lexiloop.learning.word_state import Direction, Status
from lexiloop.services.lessons import exercises, questions
from lexiloop.services.lessons.exercises.gender import GENDER, gender_of
from lexiloop.services.lessons.exercises.listening import SOUND
from lexiloop.services.lessons.prompt import Prompt
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.progress import drills
from lexiloop.storage.progress.drills import KnownWord, Miss

# One question in so many is a drill on forms, and one in so many of those asks a gender. With
# sound, as many again are listening questions.
QUESTIONS_PER_DRILL = 10
DRILLS_PER_GENDER = 3
PRACTICE_SIZE = 15
# A shorter lesson gets only the drills that were missed.
_SHORTEST_LESSON = 5
# A missed drill may put off its word's review, but only for so long.
_LONGEST_DELAY = timedelta(days=3)
# Inflecting is slow, so only a few words for each place are drawn from the latest answered.
_LATEST_WORDS = 300
_WORDS_PER_PLACE = 3
_MISSES_PER_QUERY = 3
_LONG_AGO = datetime(1970, 1, 2, tzinfo=timezone.utc)

# A drill, whether it is regular, and whether it is far below the learner's level.
_Offer = tuple[str, bool, bool]


@dataclass
class Drills:
    """The drills chosen so far. A word has one at most, or it would give the next one away."""

    tx: Transaction
    by_word: dict[int, str] = field(default_factory=dict)
    # The search keys of their foreign words.
    spellings: set[str] = field(default_factory=set)

    def take(self, wanted: Iterable[tuple[Prompt, str]], up_to: int) -> None:
        """Add those that can be asked, until there are `up_to` in all."""
        rest = iter(wanted)
        # The count comes first, since drawing the next one may cost a query.
        while len(self.by_word) < up_to and (one := next(rest, None)):
            prompt, drill = one
            spelling = search_key(prompt.expected)
            if spelling not in self.spellings and self._can_ask(prompt, drill):
                self.by_word[prompt.word.user_word_id] = drill
                self.spellings.add(spelling)

    def _can_ask(self, prompt: Prompt, drill: str) -> bool:
        tx = self.tx
        can_type, can_listen = not tx.user.taps_only, questions.listens(tx, prompt.target)
        asked = replace(prompt, drill=drill, can_type=can_type, can_listen=can_listen)
        return exercises.drill_for(asked, tx.context.rng) is not None


def for_lesson(tx: Transaction, size: int) -> Drills:
    """The drills among a lesson's `size` questions."""
    chosen = Drills(tx)
    known = drills.known_words(
        tx.connection, tx.profile_id, Status.REVIEWING, tx.now, _LATEST_WORDS
    )
    missed = [
        one
        for one in drills.missed(tx.connection, tx.profile_id)
        if one.word_is_due_at > tx.now - _LONGEST_DELAY
    ]
    typed = [word for word in known if word.typed_directions or tx.user.taps_only]
    places = _places(tx, size, len(typed))
    chosen.take(_again(tx, _of_forms(missed)), up_to=max(places, min(1, size)))
    _fill(chosen, typed, places)
    if questions.listens(tx, tx.profile.target_language) and not tx.user.taps_only:
        _add_listening(chosen, known, missed, size)
    return chosen


def for_practice(tx: Transaction) -> Drills:
    """A lesson of forms and genders alone. Any word past the choice stage will do."""
    chosen, size = Drills(tx), min(tx.lesson_size, PRACTICE_SIZE)
    chosen.take(_again(tx, _of_forms(drills.missed(tx.connection, tx.profile_id))), up_to=size)
    known = (
        drills.known_words(tx.connection, tx.profile_id, status, _LONG_AGO, _LATEST_WORDS)
        for status in (Status.REVIEWING, Status.MASTERED)
    )
    _fill(chosen, list(chain(*known)), size)
    return chosen


def missed_in(tx: Transaction, lesson_id: int) -> Drills:
    """A lesson's missed drills, less those that have been asked again since."""
    chosen = Drills(tx)
    missed = [
        one for one in drills.missed(tx.connection, tx.profile_id) if one.lesson_id == lesson_id
    ]
    chosen.take(_again(tx, missed), up_to=len(missed))
    return chosen


def words_to_hear(tx: Transaction) -> list[int]:
    """The ids of the words that the open lesson has yet to speak, in their order."""
    lesson = tx.open_lesson
    if lesson is None or lesson.drills is None or lesson.without_sound:
        return []
    ids = [one for one in lesson.remaining if lesson.drills.get(one) == SOUND]
    words = questions.load(tx, ids)
    return [words[one].word_id for one in ids if one in words]


def _add_listening(
    chosen: Drills, known: Sequence[KnownWord], missed: Sequence[Miss], size: int
) -> None:
    tx, taken = chosen.tx, len(chosen.by_word)
    places = _places(tx, size, len(known))
    again = _again(tx, [one for one in missed if one.drill == SOUND])
    chosen.take(again, up_to=min(size, taken + max(places, 1)))
    ids = [word.user_word_id for word in known if word.user_word_id not in chosen.by_word]
    drawn = tx.context.rng.sample(ids, min(len(ids), places * _WORDS_PER_PLACE))
    prompts = _as_needed(tx, drawn, places)
    chosen.take(((prompt, SOUND) for prompt in prompts), up_to=taken + places)


def _of_forms(missed: Sequence[Miss]) -> list[Miss]:
    return [one for one in missed if one.drill != SOUND]


def _places(tx: Transaction, size: int, words: int) -> int:
    """A lesson too short for a whole share gets a place now and then, once there is a choice."""
    places, rest = divmod(size, QUESTIONS_PER_DRILL)
    if rest and size >= _SHORTEST_LESSON and words >= QUESTIONS_PER_DRILL:
        places += tx.context.rng.randrange(QUESTIONS_PER_DRILL) < rest
    return places


def _again(tx: Transaction, missed: Sequence[Miss]) -> Iterable[tuple[Prompt, str]]:
    prompts = _as_needed(tx, [one.user_word_id for one in missed], _MISSES_PER_QUERY)
    return zip(prompts, (one.drill for one in missed), strict=True)


def _fill(chosen: Drills, known: Sequence[KnownWord], size: int) -> None:
    """Fill the places that are left: what was never asked comes first, and then the irregular."""
    tx, room = chosen.tx, size - len(chosen.by_word)
    if room <= 0 or not known:
        return
    rng, ids = tx.context.rng, _sample(tx, known, room * _WORDS_PER_PLACE)
    prompts, asked = _prompts(tx, ids), drills.asked(tx.connection, ids)

    def in_order(offers: Callable[[Prompt], list[_Offer]]) -> list[tuple[Prompt, str]]:
        ranked = [
            (((prompt.word.user_word_id, drill) in asked, *rank, rng.random()), index, drill)
            for index, prompt in enumerate(prompts)
            for drill, *rank in offers(prompt)
        ]
        return [(prompts[index], drill) for _, index, drill in sorted(ranked)]

    def forms(prompt: Prompt) -> list[_Offer]:
        found = forms_to_ask(prompt.inflectable, tx.profile.level, tx.varieties)
        return [(form.label, not form.is_irregular, form.is_easy) for form in found]

    def gender(prompt: Prompt) -> list[_Offer]:
        found = gender_of(prompt)
        return [(GENDER, not found.is_irregular, False)] if found else []

    genders = in_order(gender)
    share = (room + rng.randrange(DRILLS_PER_GENDER)) // DRILLS_PER_GENDER
    chosen.take(genders, up_to=len(chosen.by_word) + share)
    if len(chosen.by_word) < size:
        chosen.take([*in_order(forms), *genders], up_to=size)


def _sample(tx: Transaction, known: Sequence[KnownWord], count: int) -> list[int]:
    """Verbs have the most forms, so they take turns with all the other words."""
    words = [word for word in known if word.pos in PARTS_OF_SPEECH]
    tx.context.rng.shuffle(words)
    verbs = [word.user_word_id for word in words if word.pos == "verb"]
    others = [word.user_word_id for word in words if word.pos != "verb"]
    return list(filter(None, chain.from_iterable(zip_longest(verbs, others))))[:count]


def _as_needed(tx: Transaction, ids: Sequence[int], at_once: int) -> Iterator[Prompt]:
    for start in range(0, len(ids), max(1, at_once)):
        yield from _prompts(tx, ids[start : start + max(1, at_once)])


def _prompts(tx: Transaction, ids: Sequence[int]) -> list[Prompt]:
    words = questions.load(tx, ids)
    return [questions.prompt_for(tx, words[one], Direction.TO_FOREIGN) for one in ids]
