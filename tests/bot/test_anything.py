"""Learners who send whatever comes to hand, in any order."""

from collections import Counter
from random import Random

import pytest

from lexiloop.bot.routing import COMMANDS
from tests.standins.model import Model, sense

STEPS = 1000

TEXTS = [
    "casa", "house", "дом", "ДОМА", "went", "cancion", "zorb", "ghbdtn", "a", "?", "…", "🙂", "0",
    "7/30", "<b>bold", "&amp;", "{ $word }", "'; DROP TABLE users; --", "=1+1", "%", "_", "a\0b",
    "\u202eesrever", "e\u0301" * 40, "x" * 4096, "<" * 4096, "word " * 800, "zumbido = buzz",
    "жужжание = buzz", " = ", "a = b = c", "<i> = </i>", "UTC+14", "UTC+99", "Madrid", "/", "/nope",
    "/LESSON", "/lesson@lexiloop_bot", "gato - cat\nкошка - cat\nperro", "\n\n.\n",
    "When do I use ser and estar?", "Что такое артикль?", "¿Qué es el caso genitivo?",
]  # fmt: skip
FILES = [
    ("words.csv", "gato;cat;кот\nzorb;blick;зорб\nperro;dog;собака".encode()),
    ("words.txt", "zumbar - to buzz\nжук - beetle".encode("utf-16")),
    ("deck.apkg", b"PK\3\4 and no more"),
    ("<b>.json", b"{}"),
    ("empty", b""),
]
ATTACHMENTS = [
    {"location": {"latitude": 0, "longitude": 0}},
    {"voice": {"file_id": "voice", "file_unique_id": "voice", "duration": 1}},
]
# Each pair of queries counts the same answers twice.
COUNTERS = [
    (
        "SELECT lesson_id, correct_answers, incorrect_answers FROM lessons"
        " WHERE correct_answers + incorrect_answers > 0",
        "SELECT lesson_id, sum(is_correct), sum(1 - is_correct) FROM lesson_attempts GROUP BY 1",
    ),
    (
        "SELECT user_word_id, direction, test_type, total_attempts, total_correct, total_errors"
        " FROM word_statistics",
        "SELECT user_word_id, direction, test_type, count(*), sum(is_correct), sum(1 - is_correct)"
        " FROM lesson_attempts WHERE drill IS NULL GROUP BY 1, 2, 3",
    ),
    (
        "SELECT profile_id, day, right_to_foreign + right_to_native,"
        " wrong_to_foreign + wrong_to_native FROM practice_days",
        "SELECT profile_id, day, sum(is_correct), sum(1 - is_correct)"
        " FROM lesson_attempts JOIN lessons USING (lesson_id) GROUP BY 1, 2",
    ),
    (
        "SELECT user_word_id, misses FROM user_words WHERE status <> 'new'",
        "SELECT user_word_id, sum(1 - is_correct) FROM lesson_attempts"
        " WHERE drill IS NULL GROUP BY 1",
    ),
]


@pytest.fixture
async def overrides(has_model):
    async with Model() as model:
        model.dictionary["zorb"] = [sense("zorb", "<зорб>")]
        model.synonyms = set(TEXTS[::3])
        yield {"words_per_lesson": 5} | ({"llm_base_url": model.url} if has_model else {})


class Monkey:
    def __init__(self, person, rng):
        self.person, self.rng, self.tapped = person, rng, Counter()

    async def act(self):
        person, rng = self.person, self.rng
        moves = {self.tap: 40, self.tap_old: 8, self.command: 12, self.text: 12, self.attach: 2}
        moves[self.answer] = 120 if person.question else 0
        [move] = rng.choices(list(moves), list(moves.values()))
        await move()

    async def tap(self, shown=None):
        shown = shown or self.person.last
        if not shown.buttons:
            return await self.command()
        # Buttons that it has not tried yet lead to the far screens.
        kinds = [kind_of(one) for one in shown.buttons]
        weights = [1 / kinds.count(kind) / (1 + self.tapped[kind]) for kind in kinds]
        [button] = self.rng.choices(shown.buttons, weights)
        self.tapped[kind_of(button)] += 1
        return await self.person.tap(button["text"], on=shown)

    async def tap_old(self):
        await self.tap(self.rng.choice(self.person.shown[-self.rng.choice([5, 500]) :]))

    async def command(self):
        name = self.rng.choice([*COMMANDS, *["lesson"] * 6])
        await self.person.say(f"/{name} {self.rng.choice([*TEXTS, *[''] * 99])}"[:4096].strip())

    async def text(self):
        await self.person.say(self.rng.choice(TEXTS))

    async def attach(self):
        if self.rng.random() < 0.8:
            await self.person.upload(*self.rng.choice(FILES))
        else:
            await self.person.send(self.person.message(**self.rng.choice(ATTACHMENTS)))

    async def answer(self):
        if options := self.person.question.options:
            await self.person.tap(self.rng.choice(options))
        else:
            await self.text()


def kind_of(button):
    parts = button["callback_data"].split(":")
    return ":".join(parts[:2]) if parts[0] in ("go", "q") else parts[0]


@pytest.mark.parametrize(
    ("seed", "languages", "has_model"),
    [
        pytest.param(1, ("en", "es"), False, marks=pytest.mark.slow),
        (2, ("ru", "en"), True),
        pytest.param(3, ("es", "ru"), False, marks=pytest.mark.slow),
    ],
)
async def test_anything_gets_a_reply_and_the_counters_agree_with_the_attempts(
    seed, languages, has_model, newcomer, telegram, context, jobs, clock, sql
):
    """The fixtures fail it on a logged error, or on a message that Telegram would refuse."""
    rng, person = Random(seed), newcomer(languages[0])
    monkey, most_attempts = Monkey(person, rng), 0
    await person.register(*languages)

    def replies():
        return len(person.shown) + len(telegram.toasts[person.id])

    for step in range(STEPS):
        before = replies()
        await monkey.act()
        assert replies() > before, f"step {step} got no reply"
        clock.advance(seconds=rng.choices([5, 4000, 90_000], [96, 2, 2])[0])
        if step % 10 == 0:
            await jobs.drain()
            for counted, attempts in COUNTERS:
                assert sorted(sql(counted)) == sorted(sql(attempts)), f"step {step}: {counted}"
            most_attempts = max(most_attempts, len(sql("SELECT 1 FROM lesson_attempts")))

    await jobs.drain()
    assert most_attempts > 50
    assert len(monkey.tapped) > 40
