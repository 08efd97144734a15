"""A crash between storing a question and noting that it was sent."""

import asyncio
from datetime import datetime, timezone

import pytest

from lexiloop.bot.intake.queues import ChatQueues
from lexiloop.bot.intake.received import Received
from lexiloop.services.lessons import delivery
from tests.standins.person import Person

ATTEMPTS = "SELECT count(*) FROM lesson_attempts"

pytestmark = [pytest.mark.postgresql, pytest.mark.settings(words_per_lesson=3)]


class Process:
    """The bot's intake, which can be crashed at a chosen moment and started again."""

    def __init__(self, context, bot, telegram, monkeypatch):
        self._context, self._bot, self._telegram, self._patch = context, bot, telegram, monkeypatch
        self.queues = ChatQueues(context, bot)

    async def deliver(self, _person, update):
        self._telegram.open_tap(update)
        await self.queues.take([Received(update, self._context.clock())])
        await self.queues.drain()

    async def crash(self, update, after_sending):
        reached = asyncio.Event()

        async def hang(*_):
            reached.set()
            await asyncio.Future()

        with self._patch.context() as patch:
            if after_sending:
                patch.setattr(delivery, "note_sent", hang)
            else:
                patch.setattr(self._telegram, "interfere", hang)
            await self.queues.take([Received(update, self._context.clock())])
            await reached.wait()
            await self.queues.close(0)
        self.queues = ChatQueues(self._context, self._bot)

    async def start(self):
        await self.queues.resend_unconfirmed()
        await self.queues.drain()


@pytest.fixture
def process(context, bot, telegram, monkeypatch, logged):
    context.clock = lambda: datetime.now(timezone.utc)  # Messages are dated by the real clock.
    return Process(context, bot, telegram, monkeypatch)


@pytest.fixture
async def person(process, telegram):
    person = Person(telegram, process.deliver, 1)
    await person.register()
    return person


@pytest.fixture(params=["sent", "edited in"])
async def cause(request, person, sql):
    """An update whose reply is a typed question, in a new message or in place of the last."""
    await person.say("/lesson")
    if request.param == "edited in":
        return person.press("I know this word")
    await person.tap("I know this word")
    sql("UPDATE user_words SET status = 'reviewing'")
    return person.reply()


@pytest.mark.parametrize("rightly", [True, False])
@pytest.mark.parametrize("resent_first", [True, False])
async def test_an_answer_to_a_question_that_arrived_counts(
    process, person, cause, telegram, sql, rightly, resent_first
):
    telegram.interfere = lambda *_: asyncio.sleep(0, telegram.next_message_id())  # other chats
    await process.crash(cause, after_sending=True)
    [(before,)], answer = sql(ATTEMPTS), person.reply(rightly)
    if resent_first:
        await process.start()
    await person.send(answer)
    await process.start()
    assert sql(ATTEMPTS) == [(before + 1,)]
    assert person.last.text.startswith("✅" if rightly else "❌")
    assert person.question.number == before + 2


async def test_an_answer_counts_though_another_message_came_before_its_question(
    process, person, bot, sql
):
    await person.say("/lesson")
    await person.tap("I know this word")
    sql("UPDATE user_words SET status = 'reviewing'")
    first = person.reply()
    other = await bot.send_message(person.id, "A reminder")
    await process.crash(first, after_sending=True)
    await person.answer()
    assert sql(ATTEMPTS) == [(2,)]
    assert [one for one in person.shown if one.message_id == other.message_id][-1].buttons == []


@pytest.mark.parametrize("resent_first", [True, False])
async def test_no_text_is_graded_against_a_question_that_never_arrived(
    process, person, cause, telegram, sql, resent_first
):
    await process.crash(cause, after_sending=False)
    telegram.next_message_id()  # Another chat's message leaves a gap in the ids.
    before, texts = sql(ATTEMPTS), [person.message("hello?"), person.message("anybody?")]
    if resent_first:
        await process.start()
    for text in texts:
        await person.send(text)
    assert sql(ATTEMPTS) == before
    assert (await person.answer()).text.startswith("✅")


@pytest.mark.parametrize("comes_by", ["the next start", "a stale tap"])
@pytest.mark.parametrize(("answered", "lost"), [(0, "2/3"), (2, "Lesson finished")])
async def test_a_lost_question_or_summary_is_sent_again_once(
    process, person, sql, comes_by, answered, lost
):
    await person.say("/lesson")
    for _ in range(answered):
        await person.answer()
    await process.crash(person.reply(), after_sending=False)
    shown = len(person.shown)
    await (process.start() if comes_by == "the next start" else person.answer())
    await process.start()
    assert [lost in one.text and one.text[0] for one in person.shown[shown:]] == ["✅"]
    assert sql(ATTEMPTS) == [(answered + 1,)]


@pytest.mark.parametrize("copy_was_noted", [True, False])
async def test_after_a_tap_above_a_copy_the_chat_ends_with_the_open_question(
    process, person, sql, copy_was_noted
):
    await person.say("/lesson")
    await process.crash(person.reply(), after_sending=True)
    tap = person.reply()
    await process.start()
    copy = person.last
    if not copy_was_noted:
        sql("UPDATE lessons SET message_id = NULL")
    await person.send(tap)
    assert person.question.number == 3
    assert person.last.message_id > copy.message_id
    assert (await person.answer()).edited


async def test_an_answer_counts_after_a_second_crash_below_a_copy(process, person, sql):
    await person.say("/lesson")
    await process.crash(person.reply(), after_sending=True)
    tap = person.press("I know this word")
    await process.start()
    await process.crash(tap, after_sending=True)
    assert (await person.answer()).text.startswith("✅")
    assert sql(ATTEMPTS) == [(2,)]


async def test_a_learner_who_blocked_the_bot_is_tried_once(process, person, telegram):
    await process.crash(person.message("/lesson"), after_sending=False)
    telegram.blocked.add(person.id)
    telegram.calls.clear()
    await process.start()
    await process.start()
    assert [method for method, _ in telegram.calls] == ["sendMessage"]
