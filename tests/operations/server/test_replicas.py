"""Two replica processes on PostgreSQL."""

import asyncio
from random import Random
from time import monotonic

import pytest

from lexiloop.bot.sending.pacer import Pacer
from lexiloop.jobs.replicas import sharing_the_limit
from lexiloop.services.runtime.replicas import SILENT_BEATS, LiveReplicas
from tests.standins.person import Person
from tests.standins.process import eventually
from tests.standins.webhook import deliver, post

pytestmark = pytest.mark.postgresql(only=True)

# However slow the machine, a confirmed update is then a handled one, and learners need no pauses.
NEVER_SLOW = "from lexiloop.bot.intake import webhook; webhook._SECONDS_BEFORE_CONFIRMING = 600"
ANSWERS = (
    "SELECT user_answer, is_correct FROM lesson_attempts JOIN lessons USING (lesson_id) "
    "JOIN language_profiles USING (profile_id) WHERE user_id = :id ORDER BY attempt_id"
)


class Unlucky(Person):
    """Whose updates come twice, late and out of order, each copy to either replica."""

    def __init__(self, telegram, replicas, user_id):
        super().__init__(telegram, Unlucky._deliver_copies, user_id)
        self.rng, self.urls = Random(user_id), [replica.url for replica in replicas]
        self.answers, self.past, self.failed_deliveries = [], [], 0
        self.is_unlucky = False

    async def _deliver_copies(self, *updates):
        copies = list(updates)
        if self.is_unlucky:
            copies += self.rng.choices(updates, k=self.rng.randint(0, 2))
            copies += self.rng.sample(self.past, min(1, len(self.past)))
            self.rng.shuffle(copies)
            self.past += updates
        for update in updates:
            self.telegram.open_tap(update)
        deliveries = (deliver(self.telegram, self._either, update) for update in copies)
        failures = await asyncio.gather(*deliveries)
        self.failed_deliveries += sum(failures)

    def _either(self):
        return self.rng.choice(self.urls)

    async def answer_once(self):
        rightly = self.rng.random() < 0.7
        if self.rng.random() < 0.5:
            label = next(o for o in self.question.options if (o in self.translations()) == rightly)
            await self._deliver_copies(self.press(label), self.press(label))  # a double tap
        else:
            await self.tap("I know this word")
            answer, overtaken = self.reply(rightly), self.message("held up on its way")
            label = answer["message"]["text"]
            await self.send(answer)
            await self.send(overtaken)
        self.answers.append((label, rightly))
        assert self.question.number == len(self.answers) + 1


async def test_every_answer_is_stored_once_through_repeats_reordering_and_kills(
    replicas, telegram, sql
):
    await asyncio.gather(*(replica.start(NEVER_SLOW) for replica in replicas))
    people, rng = [Unlucky(telegram, replicas, user_id) for user_id in range(1, 7)], Random(5)
    for person in people:
        await person.register()
        await person.say("/lesson")
        person.is_unlucky = True

    async def answer_five(person):
        for _ in range(5):
            await person.answer_once()

    async def kill(victim, after_calls, delay):
        enough = len(telegram.calls) + after_calls
        await telegram.until(lambda: len(telegram.calls) >= enough)
        await asyncio.sleep(delay)
        victim.process.kill()
        await victim.process.wait()

    for turn, victim in enumerate(replicas * 2):
        if turn:
            await replicas[(turn - 1) % 2].start(NEVER_SLOW)
        killing = kill(victim, rng.randint(1, 40), rng.uniform(0, 0.02))
        await asyncio.wait_for(asyncio.gather(killing, *map(answer_five, people)), 300)

    assert sum(person.failed_deliveries for person in people) >= 4, "the kills fell among answers"
    for person in people:
        assert sql(ANSWERS, id=person.id) == person.answers
    assert sql("SELECT correct_answers + incorrect_answers FROM lessons") == [(20,)] * 6
    for replica in replicas:
        assert replica.logged("update_failed") + replica.logged("update_not_handled") == []


@pytest.mark.settings(telegram_messages_per_second=40)
async def test_replicas_send_one_reminder_each_and_keep_one_limit_between_them(
    replicas, telegram, make_due, enqueue, sql
):
    await asyncio.gather(*(replica.start() for replica in replicas))
    await eventually(lambda: all(one.logged("replicas_counted") for one in replicas))
    make_due(learners := range(1, 51))
    for _ in range(8):  # More than one replica takes at a time, and all for the same learners.
        await enqueue("remind", *learners)
    unfinished = "SELECT 1 FROM dbos.workflow_status WHERE name = 'remind' AND status <> 'SUCCESS'"
    await eventually(lambda: not sql(unfinished))
    assert [len(telegram.shown[learner]) for learner in learners] == [1] * 50

    strangers = [Person(telegram, None, user_id) for user_id in range(1000, 1200)]
    started = monotonic()
    await asyncio.gather(
        *(post(telegram, replicas[one.id % 2].url, one.message("/help")) for one in strangers)
    )
    await telegram.until(lambda: all(one.shown for one in strangers))
    assert monotonic() - started > 4, "five seconds' worth of messages"


async def test_the_work_of_a_replica_that_never_returns_passes_to_another(
    replicas, telegram, make_due, enqueue, sql
):
    stranger, held = Person(telegram, None, 99), []

    async def hold_messages(method, parameters):
        if method == "sendMessage" and all(one.process.returncode is None for one in replicas):
            held.append(int(parameters["chat_id"]))
            await asyncio.Future()

    for replica in replicas:
        await replica.start()
    telegram.interfere = hold_messages
    make_due([1])
    await enqueue("remind", 1)
    await eventually(lambda: held == [1])
    # The bot's own sweep may start a second, short job at any moment, so one query checks both.
    only_sender = (
        "SELECT min(executor_id) FROM dbos.workflow_status "
        "WHERE name = 'remind' AND status = 'PENDING' HAVING count(*) = 1"
    )
    [(sender,)] = await eventually(lambda: sql(only_sender))
    doomed, survivor = replicas if sender == "east" else reversed(replicas)
    assert await post(telegram, doomed.url, stranger.message("/help")) == 200
    doomed.process.kill()
    await doomed.process.wait()

    sql("UPDATE updates SET received_at = received_at - interval '1 minute'")
    await telegram.until(lambda: stranger.shown)
    await eventually(lambda: survivor.logged("jobs_adopted"))
    unfinished = "SELECT 1 FROM dbos.workflow_status WHERE name = 'remind' AND status <> 'SUCCESS'"
    await eventually(lambda: not sql(unfinished))
    assert sql("SELECT name FROM replicas") == [("west" if sender == "east" else "east",)]
    assert telegram.shown[1] == [], "the reminder on its way may have arrived, so it is not resent"


async def test_a_replica_is_struck_off_only_after_long_silence_and_may_rejoin(context, logged):
    watcher, sleeper = LiveReplicas(context), LiveReplicas(context)
    await sleeper.beat()
    for _ in range(SILENT_BEATS):
        await watcher.beat()
        assert len(watcher.names) == 2
    await watcher.beat()
    assert len(watcher.names) == 1
    await sleeper.beat()
    await watcher.beat()
    assert len(watcher.names) == 2


async def test_a_replica_that_stops_gives_its_share_back(context, sql):
    first, second = Pacer(30), Pacer(30)
    async with sharing_the_limit(context, first):
        async with sharing_the_limit(context, second):
            await eventually(lambda: first.replicas == second.replicas == 2)
        assert len(sql("SELECT * FROM replicas")) == 1
        await eventually(lambda: first.replicas == 1)
