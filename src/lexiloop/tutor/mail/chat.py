"""Passes a question from the chat to the teacher: one way, anonymous and capped per day."""

import re
from datetime import datetime

import structlog

from lexiloop.errors import LexiloopError
from lexiloop.storage.mailbox import open_mailbox
from lexiloop.tutor.courses.course import Course
from lexiloop.tutor.mail.composing import compose
from lexiloop.tutor.mail.outages import OutageError
from lexiloop.tutor.mail.sending import open_smtp, send
from lexiloop.tutor.mail.settings import SendingSettings
from lexiloop.tutor.mail.wording import Wording, quoted

CHAT_LABEL = "lexiloop-chat."
MAX_QUESTION = 4096  # characters, as in a Telegram message
_TIMEOUT_SECONDS = 10
# Addresses, @names, links and phone numbers, which a learner may type into a question.
_CONTACT = re.compile(r"(?<!\S)\S*(?:@\w|://|t\.me/)\S*|\+?\d(?:[ ()-]{0,2}\d){8,}")

log = structlog.get_logger()


def pass_to_teacher(
    settings: SendingSettings | None, course: Course, question: str, now: datetime
) -> bool:
    """Mail the question, and say whether it went. This blocks, and keeps only a count per day."""
    if settings is None or settings.mail_teacher is None or not question.strip():
        return False
    say = Wording(course)
    anonymous = _CONTACT.sub("[…]", question[:MAX_QUESTION])
    body = say.signed(f"{say('chat-intro')}\n{quoted(anonymous)}", say("chat-how"))
    sender = settings.mail_address
    letter = compose(sender, settings.mail_teacher, say("chat-subject"), body, label=CHAT_LABEL)
    day = now.astimezone(settings.timezone).date()
    try:
        with open_mailbox(settings.data_dir) as mailbox:
            if not mailbox.count_chat_question(day, settings.mail_chat_questions_per_day):
                return False
            try:
                with open_smtp(settings, _TIMEOUT_SECONDS) as smtp:
                    if code := send(smtp, sender, letter):
                        raise OutageError(f"The SMTP server refused the letter (code {code}).")
            except OutageError:
                mailbox.uncount_chat_question(day)
                raise
    except LexiloopError as error:
        log.warning("question not passed on", cause=str(error))
        return False
    return True
