"""Finds the question of a student's letter, in its text, its subject or what it forwards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lexiloop.storage.mailbox.received import MailTurn
from lexiloop.tutor.answering import MAX_CHARACTERS, Tutor, TutorReply
from lexiloop.tutor.conversation import Conversation
from lexiloop.tutor.mail.decision import Letter
from lexiloop.tutor.mail.letters.marks import bare_subject
from lexiloop.tutor.phrases import LANGUAGES
from lexiloop.tutor.search.cues import cues_for
from lexiloop.tutor.search.intents import asks_for_teacher, is_follow_up
from lexiloop.tutor.search.questions import detect_language
from lexiloop.tutor.search.words import split_words


@dataclass(frozen=True)
class MailExchange:
    """What the tutor was asked, its reply, and the turns before it."""

    text: str
    reply: TutorReply
    earlier: Sequence[MailTurn]

    @property
    def before(self) -> Conversation:
        return _conversation(self.earlier)

    @property
    def question(self) -> str:
        """What the teacher is to answer, a line each. For "why?" it is the topic's question."""
        if self.continues_with_teacher:
            return self.before.question
        own = [part for part in self.reply.parts if not part.is_follow_up]
        declined = [part for part in own if not part.answered]
        asked = "\n".join(" ".join(part.question.split()) for part in declined or own)
        return asked or self.before.question or " ".join(self.text[:MAX_CHARACTERS].split())

    @property
    def continues_with_teacher(self) -> bool:
        """Whether it is a "why?" about the teacher's answer, which the course cannot continue."""
        is_teachers = bool(self.earlier) and not self.earlier[-1].question
        return is_teachers and not self.reply.answered and is_follow_up(self.text)


def ask(tutor: Tutor, letter: Letter, earlier: Sequence[MailTurn]) -> MailExchange:
    """Put the letter to the tutor, as the next turn of its thread."""
    subject, text = bare_subject(letter.heading.subject), letter.body.text
    language = earlier[-1].language if earlier else detect_language(subject, LANGUAGES)

    def answer(text: str) -> TutorReply:
        return tutor.answer(text, language, conversation=_conversation(earlier))

    reply = answer(text)
    wants_teacher = reply.wants_teacher or asks_for_teacher(text[:MAX_CHARACTERS])
    is_own_question = "?" in text and _names_topic(reply)
    if letter.body.forwarded and not (is_own_question and reply.answered):
        text = f"{text if is_own_question else ''}\n\n{letter.body.forwarded}".strip()
        reply = answer(text)
    opens_thread = not earlier and not letter.heading.references
    only_subject_asks = "?" in subject and "?" not in text
    if opens_thread and (only_subject_asks or not (wants_teacher or _names_topic(reply))):
        text = f"{subject}\n\n{text}".strip()
        reply = answer(text)
    wants_teacher = wants_teacher or (opens_thread and asks_for_teacher(subject))
    return MailExchange(text, replace(reply, wants_teacher=wants_teacher), earlier)


def _conversation(earlier: Sequence[MailTurn]) -> Conversation:
    return Conversation.from_json(earlier[-1].state if earlier else None)


def _names_topic(reply: TutorReply) -> bool:
    """False when there was no question, or only one like "What is it?"."""
    words = (word for part in reply.parts for word in split_words(part.question))
    cues = cues_for(reply.language)
    return any(cues.is_topical(word) for word in words)
