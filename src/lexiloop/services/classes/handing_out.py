"""Putting an assignment's words into a student's dictionary, and telling them once."""

from collections.abc import Sequence
from dataclasses import dataclass

from lexiloop.languages.spelling import bare
from lexiloop.learning.reminder_timing import Window
from lexiloop.services.classes.access import attended
from lexiloop.services.classes.limits import ClassError
from lexiloop.services.classes.views import ClassName, Task
from lexiloop.services.learners import profiles
from lexiloop.services.lessons import focus
from lexiloop.services.lessons.focus import Focused
from lexiloop.services.lists import copying, entries
from lexiloop.services.runtime.context import AppContext
from lexiloop.services.runtime.errors import StaleError
from lexiloop.services.runtime.learner import Learner
from lexiloop.services.runtime.transaction import Transaction
from lexiloop.storage.accounts import learners
from lexiloop.storage.classes import assignments, handouts
from lexiloop.storage.tables.classes import AssignedWord
from lexiloop.storage.tables.learners import Profile
from lexiloop.storage.tables.lists import ListWord
from lexiloop.storage.vocabulary import additions, user_words

WORKFLOW = "find-handouts"

# SQLite has one writer, so everybody's answers wait for each such transaction.
_WORDS_AT_ONCE = 25


@dataclass(frozen=True)
class AssignmentNotice:
    interface: str
    about: ClassName
    task: Task
    untranslated: int


async def students_to_tell(context: AppContext, limit: int) -> list[int]:
    return await context.database.read(
        lambda session: handouts.students_to_tell(session, context.clock(), limit)
    )


def waiting(tx: Transaction) -> Sequence[int]:
    return handouts.waiting(tx.session, tx.user_id, tx.now)


async def give(learner: Learner, handout_id: int) -> None:
    """Add the words that the student lacks. It is safe to repeat."""
    while await learner.write(_give_some, handout_id):
        pass


def take_notice(tx: Transaction, handout_id: int) -> AssignmentNotice | None:
    """Count the student as told, if it is their daytime; otherwise wait for their morning."""
    if (found := handouts.of_learner(tx.session, tx.user_id, handout_id)) is None:
        return None
    handout, assignment, school_class = found
    if handout.tell_at is None:
        return None
    settings = tx.context.settings
    daytime = Window(settings.notification_time_start, settings.notification_time_end, tx.zone)
    if tx.now not in daytime:
        handout.tell_at = daytime.first_from(tx.now)
        return None
    handout.tell_at = None
    about, task = ClassName.of(school_class), Task.of(assignment)
    count = untranslated(tx, about.language, [task.assignment_id])
    return AssignmentNotice(tx.user.interface_language, about, task, count)


def untranslated(tx: Transaction, language: str, assignment_ids: Sequence[int]) -> int:
    """How many of the assignments' words have no translation into the student's language."""
    words = (word for one in assignment_ids for word in assignments.words(tx.session, one))
    native = tx.user.native_language
    return sum(native not in _readable(tx, language, word).sense.entries for word in words)


def put_back(tx: Transaction, handout_id: int) -> None:
    """Tell the student later, because Telegram did not accept the message."""
    if found := handouts.of_learner(tx.session, tx.user_id, handout_id):
        found[0].tell_at = tx.now


def pick_up(tx: Transaction, class_id: int, assignment_id: int) -> int:
    """Return the handout of an assignment that the student has opened, and so needs no notice."""
    school_class, member = attended(tx, class_id)
    assignment = assignments.find(tx.session, class_id, assignment_id)
    if assignment is None or assignment.due_on is None:
        raise StaleError
    if _profile(tx, school_class.language) is None:
        raise ClassError("class-not-learning")
    handout = handouts.find_or_add(tx.session, member.member_id, assignment_id)
    handout.tell_at = None
    return handout.handout_id


def practise(tx: Transaction, handout_id: int) -> Focused:
    """A lesson on the assignment's words, in the class's language."""
    if (found := handouts.of_learner(tx.session, tx.user_id, handout_id)) is None:
        raise StaleError
    language = found[2].language
    profiles.switch(tx, language)
    return focus.on_words(tx, language, handouts.word_ids(tx.session, handout_id))


def _give_some(tx: Transaction, handout_id: int) -> bool:
    """Return whether more words may be left."""
    session = tx.session
    if (found := handouts.of_learner(session, tx.user_id, handout_id)) is None:
        return False
    handout, _, school_class = found
    words = handouts.words_to_give(session, handout, _WORDS_AT_ONCE)
    if not words or (profile := _profile(tx, school_class.language)) is None:
        return False
    if handout.given_at is None:
        handout.given_at, handout.last_attempt_id = tx.now, handouts.last_attempt_id(session)
    copies = {word.assigned_word_id: _readable(tx, school_class.language, word) for word in words}
    copied = copying.add(tx, school_class.language, list(copies.values()))
    for addition_id in copied.addition_ids:
        additions.drop(session, addition_id)  # No screen offers to undo it.
    rows = user_words.by_word_id(session, profile.profile_id, list(copied.word_ids.values()))
    given = {one: rows[copied.word_ids[copy.key]].user_word_id for one, copy in copies.items()}
    handouts.note_given(session, handout_id, given)
    return len(words) == _WORDS_AT_ONCE


def _readable(tx: Transaction, language: str, word: AssignedWord) -> ListWord:
    """A student who cannot read the teacher's translation gets the word list's, if it has one."""
    native = tx.user.native_language
    if native in word.copy.sense.entries or not tx.context.pair(language, native).built_in:
        return word.copy
    senses = tx.context.lexicon.named(word.word, language)
    listed = next((one for one in senses if bare(one[language].lemma) == word.word), None)
    return entries.from_sense(listed, language) if listed else word.copy


def _profile(tx: Transaction, language: str) -> Profile | None:
    """None if the student has made it their native language since joining."""
    if language == tx.user.native_language:
        return None
    theirs = learners.profiles(tx.session, tx.user_id)
    return next((one for one in theirs if one.target_language == language), None)
