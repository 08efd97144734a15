"""The teacher's weekly digest: how many questions each concept drew, and how they fared.

It is made from counts alone. No question's text or author is stored for it, so it names nobody.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, timedelta

from lexiloop.languages.ru.analyzer import russian_analyzer
from lexiloop.storage.mailbox import Mailbox
from lexiloop.storage.mailbox.questions import Count, Event
from lexiloop.tutor.courses.course import Course
from lexiloop.tutor.mail.letters.composing import compose
from lexiloop.tutor.mail.settings import SendingSettings
from lexiloop.tutor.mail.wording import Wording
from lexiloop.tutor.phrases import LANGUAGES
from lexiloop.tutor.search.approved import is_approved
from lexiloop.tutor.search.cues import cues_for
from lexiloop.tutor.search.words import is_cyrillic, is_real, split_words

DIGEST_LABEL = "lexiloop-digest."
MAX_ROWS = 100  # in each of the two lists

_TOPIC_WORDS = 3
_SHORTEST_WORD = 3
_PUNCTUATION = ".,;:!?¿¡()\"'«»“”…"
_NAME_TAGS = {"Name", "Surn", "Patr"}


def count_of(
    settings: SendingSettings,
    course: Course,
    event: Event,
    concept: str | None,
    question: str = "",
    author: str = "",
) -> Count:
    """A question counts under its concept, or else under its first few common words."""
    say = Wording.of(course, settings.mail_teacher_language)
    if concept is None or concept not in course.concepts:
        return Count(say.title, say.language, _common_words(question, author), False, event)
    language = say.language if say.language in course.languages else course.languages[0]
    topic = course.name_of(concept, language)
    if is_approved(concept):  # Its name is a student's question, which may name someone.
        topic = _common_words(topic, author)
    return Count(say.title, say.language, topic, True, event)


def _common_words(question: str, author: str) -> str:
    """Words that are written in lower case and are in a dictionary, so that none is a name."""
    own_name = set(split_words(re.sub(r"\d", " ", author)))
    common: dict[str, None] = {}
    for word in (one.strip(_PUNCTUATION) for one in question.split()[:100]):
        if word.isalpha() and word.islower() and len(word) >= _SHORTEST_WORD:
            folded = "".join(split_words(word))
            is_topical = all(cues_for(language).is_topical(folded) for language in LANGUAGES)
            if is_topical and folded not in own_name and _is_common(word):
                common[word] = None
    return " ".join(list(common)[:_TOPIC_WORDS])


def _is_common(word: str) -> bool:
    if not is_cyrillic(word):
        return is_real(word)
    return is_real(word) and not _NAME_TAGS & russian_analyzer().parse(word)[0].tag.grammemes


def queue_weekly(settings: SendingSettings, mailbox: Mailbox, now: datetime) -> None:
    """Queue the digest of the weeks that have ended, if anything was asked in them."""
    today = now.astimezone(settings.timezone).date()
    sunday = today - timedelta(days=today.isoweekday())
    first = mailbox.first_counted_day()
    if first and first <= sunday:
        queue_digests(settings, mailbox, sunday)


def queue_digests(settings: SendingSettings, mailbox: Mailbox, last_day: date) -> None:
    """The counts go in the same transaction, so two processes cannot both send them."""
    if settings.mail_teacher is None:
        return
    with mailbox.transaction():
        for subject, body in digests(mailbox, last_day):
            sender, teacher = settings.mail_address, settings.mail_teacher
            letter = compose(sender, teacher, subject, body, label=DIGEST_LABEL)
            mailbox.queue(replace(letter, kind="digest"))
        mailbox.drop_counts(last_day)


def digests(mailbox: Mailbox, last_day: date) -> Iterator[tuple[str, str]]:
    """A subject and a body for each course, from all that was counted up to that day."""
    by_course: dict[Wording, list[Count]] = defaultdict(list)
    for count in mailbox.counts(last_day):
        by_course[Wording(count.title, count.language)].append(count)
    first_day = mailbox.first_counted_day() or last_day
    waiting, kept = mailbox.backlog().for_teacher, len(mailbox.kept_answers())
    for say, counts in by_course.items():
        period = {"first": say.day(first_day), "last": say.day(last_day)}
        body = say.signed(
            say("digest-intro", **period, figures=_figures(say, counts)),
            _rows(say, "digest-concepts", [one for one in counts if one.in_course]),
            _rows(say, "digest-outside", [one for one in counts if not one.in_course]),
            say("digest-waiting", count=waiting) if waiting else None,
            say("digest-kept", count=kept) if kept else None,
        )
        yield say("digest-subject"), body


def _rows(say: Wording, heading: str, counts: list[Count]) -> str | None:
    """A line for each topic. Those that went worst come first."""
    by_topic: dict[str, list[Count]] = defaultdict(list)
    for count in counts:
        by_topic[count.topic].append(count)

    def rank(topic: str) -> tuple[int, int, str]:
        events = _events(by_topic[topic])
        return -events["declined"] - events["unhelpful"], -events["asked"], topic

    topics = sorted(by_topic, key=rank)
    rows = [
        f"- {topic or say('digest-other')}: {_figures(say, by_topic[topic])}"
        for topic in topics[:MAX_ROWS]
    ]
    if len(topics) > MAX_ROWS:
        rows.append(say("digest-more", count=len(topics) - MAX_ROWS))
    return "\n".join([say(heading), *rows]) if rows else None


def _events(counts: list[Count]) -> Counter[str]:
    events: Counter[str] = Counter()
    for count in counts:
        events[count.event] += count.number
    return events


def _figures(say: Wording, counts: list[Count]) -> str:
    events = _events(counts)
    events["asked"] += events["declined"]  # A declined question was asked too.
    shown = [event for event in ("asked", "declined", "unhelpful") if events[event]]
    return ", ".join(say(f"digest-{event}", count=events[event]) for event in shown)
