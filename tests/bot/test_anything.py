"""Learners who send whatever comes to hand, in any order."""

import re
from collections import Counter
from random import Random

import pytest

from lexiloop.bot.routing import COMMANDS
from tests.bot.features.classes.school import School
from tests.standins.model import Model, sense
from tests.standins.speech import give_voice

pytestmark = pytest.mark.slow

STEPS = 1000

TEXTS = [
    "casa", "house", "дом", "ДОМА", "went", "cancion", "zorb", "ghbdtn", "a", "?", "…", "🙂", "0",
    "7/30", "<b>bold", "&amp;", "{ $word }", "'; DROP TABLE users; --", "=1+1", "%", "_", "a\0b",
    "\u202eesrever", "e\u0301" * 40, "x" * 4096, "<" * 4096, "word " * 800, "zumbido = buzz",
    "жужжание = buzz", " = ", "a = b = c", "<i> = </i>", "UTC+14", "UTC+99", "Madrid", "/", "/nope",
    "/LESSON", "/lesson@lexiloop_bot", "gato - cat\nкошка - cat\nperro", "\n\n.\n",
    "When do I use ser and estar?", "Что такое артикль?", "¿Qué es el caso genitivo?",
    "privet", "an example?", "а почему?", "borrow или lend", "the preterite of decir", "German",
    "Can I talk to the teacher?", "tomorrow", "31.02", "https://example.test/<b>", "/start c_nope",
]  # fmt: skip
PROSE = {
    "en": "The old <b>fisherman</b> gave it up & sailed home, because a storm was coming closer.",
    "es": "El viejo <b>pescador</b> se dio cuenta de que llegaba la tormenta y volvió al puerto.",
    "ru": "Старый <b>рыбак</b> заметил, что приближается буря, и повернул лодку к берегу.",
}
FILES = [
    *(
        (f"{code}.srt", f"1\n00:00:01,000 --> 00:00:04,000\n{text}\n".encode())
        for code, text in PROSE.items()
    ),
    ("notes.md", b"# Exams\n\nThe exam is on Friday.\n\n# Code\n\nRun it:\n\n```\na <b> c\n```\n"),
    ("scan.pdf", b"%PDF-1.4 and no more"),
    ("words.csv", "gato;cat;кот\nzorb;blick;зорб\nperro;dog;собака".encode()),
    ("words.txt", "zumbar - to buzz\nжук - beetle".encode("utf-16")),
    ("deck.apkg", b"PK\3\4 and no more"),
    ("<b>.json", b"{}"),
    ("empty", b""),
]
PHOTO = [{"file_id": "photo", "file_unique_id": "photo", "width": 1, "height": 1}]
FORWARD = {"type": "hidden_user", "date": 1, "sender_user_name": "<i>"}
ATTACHMENTS = [
    {"location": {"latitude": 0, "longitude": 0}},
    {"voice": {"file_id": "voice", "file_unique_id": "voice", "duration": 1}},
    {"photo": PHOTO},
    *({"photo": PHOTO, "caption": text} for text in PROSE.values()),
    *({"text": text, "forward_origin": FORWARD} for text in [*PROSE.values(), "/lesson", "casa"]),
]
RIGHT, WRONG = "count(*) FILTER (WHERE is_correct)", "count(*) FILTER (WHERE NOT is_correct)"
# Each pair of queries counts the same answers twice.
COUNTERS = [
    (
        "SELECT lesson_id, correct_answers, incorrect_answers FROM lessons"
        " WHERE correct_answers + incorrect_answers > 0",
        f"SELECT lesson_id, {RIGHT}, {WRONG} FROM lesson_attempts GROUP BY 1",
    ),
    (
        "SELECT user_word_id, direction, test_type, total_attempts, total_correct, total_errors"
        " FROM word_statistics",
        f"SELECT user_word_id, direction, test_type, count(*), {RIGHT}, {WRONG}"
        " FROM lesson_attempts WHERE drill IS NULL GROUP BY 1, 2, 3",
    ),
    (
        "SELECT profile_id, day, right_to_foreign + right_to_native,"
        " wrong_to_foreign + wrong_to_native FROM practice_days",
        f"SELECT profile_id, day, {RIGHT}, {WRONG}"
        " FROM lesson_attempts JOIN lessons USING (lesson_id) GROUP BY 1, 2",
    ),
    (
        "SELECT user_word_id, misses FROM user_words WHERE status <> 'new'",
        f"SELECT user_word_id, {WRONG} FROM lesson_attempts WHERE drill IS NULL GROUP BY 1",
    ),
]


@pytest.fixture
async def overrides(has_model):
    async with Model() as model:
        model.dictionary["zorb"] = [sense("zorb", "<зорб>")]
        model.synonyms = set(TEXTS[::3])
        yield {"words_per_lesson": 5} | ({"llm_base_url": model.url} if has_model else {})


class Monkey:
    def __init__(self, person, rng, favourites=("lesson",) * 6, tapped=None):
        self.person, self.rng, self.favourites = person, rng, favourites
        self.tapped = Counter() if tapped is None else tapped

    async def act(self):
        person, rng = self.person, self.rng
        moves = {self.tap: 40, self.tap_old: 8, self.command: 12, self.text: 12, self.attach: 4}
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
        name = self.rng.choice([*COMMANDS, *self.favourites])
        await self.person.say(f"/{name} {self.rng.choice([*TEXTS, *[''] * 99])}"[:4096].strip())

    async def text(self):
        await self.person.say(self.rng.choice(TEXTS))

    async def attach(self):
        if self.rng.random() < 0.6:
            await self.person.upload(*self.rng.choice(FILES))
        else:
            await self.person.send(self.person.message(**self.rng.choice(ATTACHMENTS)))

    async def answer(self):
        if options := self.person.question.options:
            await self.person.tap(self.rng.choice(options))
        else:
            await self.text()


def kind_of(button):
    """A button's prefix and named moves, without its numbers."""
    parts = button["callback_data"].split(":")
    return ":".join([parts[0], *(part for part in parts[1:] if re.fullmatch("[a-z_-]{3,}", part))])


@pytest.mark.parametrize(
    ("seed", "languages", "has_model"),
    [
        (1, ("en", "es"), False),
        (2, ("ru", "en"), True),
        (3, ("es", "ru"), False),
    ],
)
async def test_anything_gets_a_reply_and_the_counters_agree_with_the_attempts(
    seed, languages, has_model, newcomer, telegram, context, jobs, clock, sql
):
    """The fixtures fail it on a logged error, or on a message that Telegram would refuse."""
    person = newcomer(languages[0])
    await person.register(*languages)
    monkey = Monkey(person, Random(seed))
    assert await let_loose([monkey], telegram, jobs, clock, sql) > 50
    assert len(monkey.tapped) > 40


@pytest.mark.parametrize("has_model", [False])
async def test_anything_in_a_class_with_notes_lists_texts_and_sound(
    newcomer, telegram, context, jobs, clock, sql
):
    give_voice(context)
    school, rng, tapped = await School(newcomer, jobs).open(), Random(4), Counter()
    student = await school.student("<Ann>")
    await school.assign()
    await school.practise(student)
    await student.say(PROSE["es"])
    monkeys = [
        Monkey(school.teacher, rng, ["class"] * 40, tapped),
        Monkey(student, rng, ["class", "read", "lists", "ask", "start", "lesson"] * 6, tapped),
    ]
    await let_loose(monkeys, telegram, jobs, clock, sql)
    reached = {kind.partition(":")[0] for kind in tapped}
    assert {"class", "inclass", "notes", "list", "text", "mark", "say"} <= reached


async def let_loose(monkeys, telegram, jobs, clock, sql):
    """Returns the most attempts that were ever stored."""
    rng, most_attempts = monkeys[0].rng, 0

    def replies(person):
        return len(person.shown) + len(telegram.toasts[person.id])

    for step in range(STEPS):
        monkey = monkeys[step % len(monkeys)]
        before = replies(monkey.person)
        await monkey.act()
        assert replies(monkey.person) > before, f"step {step} got no reply"
        clock.advance(seconds=rng.choices([5, 4000, 90_000], [96, 2, 2])[0])
        if step % 10 == 0:
            await jobs.drain()
            for counted, attempts in COUNTERS:
                assert sorted(sql(counted)) == sorted(sql(attempts)), f"step {step}: {counted}"
            most_attempts = max(most_attempts, len(sql("SELECT 1 FROM lesson_attempts")))
    await jobs.drain()
    return most_attempts
