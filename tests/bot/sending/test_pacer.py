"""The pacer, on an event loop whose time jumps to the next timer."""

import asyncio
import selectors
from random import Random

import pytest

from lexiloop.bot.sending.pacer import Pacer


class JumpingLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.now, loop = 0.0, self

        class Selector(selectors.DefaultSelector):
            def select(self, timeout=None):
                loop.now += (timeout or 0) + 1e-7
                return []

        super().__init__(Selector())

    def time(self):
        return self.now


@pytest.fixture
def loop():
    loop = JumpingLoop()
    yield loop
    loop.close()


def traffic(loop, pacers, reminders, replies_per_second, seconds):
    """When each reminder left, and when each reply was ready and when it left."""
    rng, reminded, replied, left = Random(1), [], [], iter(range(reminders))

    async def remind(pacer):
        for _ in left:
            async with pacer.low_priority_slot():
                await pacer.wait()
                reminded.append(loop.now)
                await asyncio.sleep(0.05)

    async def reply(pacer, delay):
        await asyncio.sleep(delay)
        ready = loop.now
        await pacer.wait()
        replied.append((ready, loop.now))

    async def both():
        delays = [rng.uniform(0, seconds) for _ in range(replies_per_second * seconds)]
        await asyncio.gather(
            *(remind(pacer) for pacer in pacers * 4),
            *(reply(rng.choice(pacers), delay) for delay in delays),
        )

    loop.run_until_complete(both())
    return reminded, replied


def keeps_to(limit, reminded, replied):
    sent = sorted([*reminded, *(left for _, left in replied)])
    return all(later - earlier > 1 for earlier, later in zip(sent, sent[limit:], strict=False))


@pytest.mark.parametrize("replicas", [1, 2, 3])
@pytest.mark.slow
def test_ten_thousand_reminders_keep_to_the_limit_and_leave_room_for_replies(loop, replicas):
    pacers = [Pacer(30) for _ in range(replicas)]
    for pacer in pacers:
        pacer.replicas = replicas
    reminded, replied = traffic(loop, pacers, 10_000, replies_per_second=5, seconds=600)
    waits = sorted(left - ready for ready, left in replied)
    assert len(reminded) == 10_000
    assert keeps_to(30, reminded, replied)
    assert reminded[-1] < 15 * 60
    assert waits[len(waits) * 95 // 100] < 0.001
    assert waits[-1] < 1.05


def test_while_replies_fill_the_limit_they_go_in_order_and_reminders_wait(loop):
    reminded, replied = traffic(loop, [Pacer(30)], 100, replies_per_second=60, seconds=10)
    assert keeps_to(30, reminded, replied)
    assert replied == sorted(replied)
    assert 19 < replied[-1][1] < 22
    assert not [moment for moment in reminded if 1 < moment < replied[-1][1]]


def test_after_a_429_reminders_wait_but_other_chats_replies_do_not(loop):
    pacer = Pacer(30)

    async def refused():
        pacer.pause_low_priority(7)

    loop.run_until_complete(refused())
    reminded, replied = traffic(loop, [pacer], 5, replies_per_second=5, seconds=1)
    assert replied[-1][1] < 1.01
    assert 7 <= reminded[0] < 8
