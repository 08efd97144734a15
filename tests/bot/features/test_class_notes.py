"""A teacher's notes behind /ask, and the questions that go to the teacher."""

import asyncio
import json
from itertools import count

import pytest

from lexiloop.jobs.class_notes import tidy
from lexiloop.services.ask import notebooks
from lexiloop.services.classes.notes import limits
from lexiloop.services.runtime import worker
from lexiloop.storage.accounts import exports
from lexiloop.storage.classes import classes, members
from lexiloop.storage.tables import all_tables
from lexiloop.storage.tables.classes import SchoolClass
from tests.standins.person import Person

NOTES = """# Week 3

## Sobremesa

Sobremesa is the talk at the table after a meal. It often lasts longer than the meal itself.

![A table](table.png)

## Voseo

Voseo is the use of vos in place of tú. It is the norm in Argentina and Uruguay.

{filler}

For example, a person from Rosario says vos tenés.

## Homework

Revise gustar and bring the purple workbook.
""".format(filler=" ".join(f"Region {n} has a custom of its own in this." for n in range(22)))
VOSEO, EXAM = "vos in place of tú", "When is the exam?"


class School:
    def __init__(self, context, newcomer):
        self._context, self._newcomer, self._numbers = context, newcomer, count(1)

    async def open(self, language="es", teacher=None):
        """A teacher who learns no language, with the id of their class."""
        if teacher is None:
            teacher = self._newcomer()
            await teacher.say("/start")
            await teacher.tap("English")
        now, name = self._context.clock(), f"Group <{next(self._numbers)}>"
        row = SchoolClass(teacher_id=teacher.id, name=name, language=language, created_at=now)
        teacher.class_id = await self._context.database.write(
            lambda db: classes.add(db, row).class_id
        )
        return teacher

    async def enrol(self, teacher, name="Marisol", student=None):
        if student is None:
            student = self._newcomer()
            await student.register()
        now = self._context.clock()
        await self._context.database.write(
            lambda db: members.add(db, teacher.class_id, student.id, name, now)
        )
        return student

    async def upload(self, teacher, name="week3.md", text=NOTES):
        await forge(teacher, f"notes:{teacher.class_id}:add:0:0")
        await teacher.upload(name, text.encode())
        await self._context.jobs.drain()
        return said(teacher, 2)


async def forge(person: Person, data):
    tap = person.press("", on=next(one for one in person.shown if one.buttons))
    tap["callback_query"]["data"] = data
    return await person.send(tap)


async def reply(teacher, shown, text):
    return await teacher.send(teacher.message(text, reply_to_message=shown.as_json()))


def said(person, last=0):
    return "\n".join(one.text for one in person.shown[-last:])


def everything(sql):
    tables = all_tables().tables.keys() - {"words"}
    prefixes = ("class", "notes", "kept", "tutor", "users", "updates")
    return str([sql(f"SELECT * FROM {one}") for one in tables if one.startswith(prefixes)])


@pytest.fixture
def school(context, logged, newcomer):
    return School(context, newcomer)


@pytest.fixture
async def teacher(school):
    return await school.open()


@pytest.fixture
async def student(school, teacher):
    return await school.enrol(teacher)


@pytest.mark.usefixtures("jobs")
async def test_notes_answer_with_their_source_follow_ups_and_topics(school, teacher, student):
    assert "Sections: 4" in await school.upload(teacher)
    assert VOSEO in (await teacher.say("What is voseo?")).text
    answer = await student.say("What is voseo?")
    assert VOSEO in answer.text
    assert "Source: week3.md, Voseo" in answer.text
    assert "vos tenés" in (await student.say("an example?")).text
    assert "week3.md" in (await student.tap("📖", on=answer)).text
    # A mention in the notes does not beat the course's topic, nor the word list's table.
    assert "Use gusta with" in (await student.say("/ask How does gustar work?")).text
    assert "gusté" in (await student.say("/ask preterite of gustar")).text
    both = (await student.say("/ask What is sobremesa? What is the personal a?")).text
    assert "talk at the table" in both
    assert "Covered here" in both
    await school.upload(teacher, "gustar.md", "# Gustar\n\nGustar works backwards, like a mirror.")
    assert "mirror" in (await student.say("/ask How does gustar work?")).text


@pytest.mark.usefixtures("jobs")
async def test_files_are_replaced_refused_and_removed(school, teacher, student, monkeypatch):
    await school.upload(teacher)
    await school.upload(teacher, text=NOTES.replace("Uruguay", "Paraguay"))
    assert "no text in it" in await school.upload(teacher, text=" ")
    monkeypatch.setattr(limits, "MAX_CHARACTERS", 1500)
    assert "there is room for" in await school.upload(teacher, "more.md")
    monkeypatch.setattr(limits, "MAX_FILES", 1)
    assert "up to 1 files" in await school.upload(teacher, "more.md")
    assert "Paraguay" in (await student.say("What is voseo?")).text
    assert (await forge(teacher, f"notes:{teacher.class_id}:files:0:0")).text.endswith(": 1")
    await teacher.tap("week3.md")
    await teacher.tap("Remove")
    await teacher.tap("Remove")
    assert VOSEO not in (await student.say("What is voseo?")).text


async def test_a_file_sent_much_later_is_not_given_to_the_class(school, learner, clock, sql):
    await forge(await school.open(teacher=learner), f"notes:{learner.class_id}:add:0:0")
    clock.advance(hours=1)
    await learner.upload("words.csv", b"perro,dog\ngato,cat\n")
    assert "perro" in learner.last.text
    assert sql("SELECT * FROM notes_files") == []


async def test_a_build_holds_up_not_even_its_teachers_import(school, learner, monkeypatch, jobs):
    started, finish = asyncio.Event(), asyncio.Event()

    async def run(allowed, work):
        if allowed is limits.BUILD_LIMITS:
            started.set()
            await finish.wait()
        return await asyncio.to_thread(work)

    monkeypatch.setattr(worker, "run_limited", run)
    await forge(await school.open(teacher=learner), f"notes:{learner.class_id}:add:0:0")
    await learner.upload("one.md", NOTES.encode())
    await learner.upload("two.md", NOTES.encode())
    await started.wait()
    await learner.say("/import")
    assert "perro" in (await learner.upload("words.csv", b"perro,dog\ngato,cat\n")).text
    finish.set()
    await jobs.drain()
    assert "two.md" in learner.last.text


@pytest.mark.slow
@pytest.mark.usefixtures("second_process")
@pytest.mark.usefixtures("jobs")
async def test_big_notes_are_searched_in_the_worker(school, teacher, student, monkeypatch):
    monkeypatch.setattr(notebooks, "LARGEST_CACHED", 0)
    monkeypatch.setattr(notebooks, "open_notebook", None)  # Only another process can open them.
    await school.upload(teacher)
    assert VOSEO in (await student.say("/ask What is voseo?")).text


def test_the_cache_drops_the_notes_that_were_used_longest_ago():
    cache = notebooks.TutorCache(10)
    first, second, third = (notebooks.Notebook(n, "en", (n,), ("",), 4) for n in range(3))
    cache.put(first, "first")
    cache.put(second, "second")
    cache.get(first)
    cache.put(third, "third")
    assert [cache.get(one) for one in (first, second, third)] == ["first", None, "third"]


@pytest.mark.usefixtures("jobs")
async def test_nobody_outside_the_class_gets_anything(school, teacher, student, learner, sql):
    await school.upload(teacher)
    await student.say(f"/ask {EXAM}")
    await reply(teacher, teacher.last, "On the ninth of May.")
    await teacher.tap("Keep")
    answer = await student.say("/ask What is voseo?")
    classmate, rival = await school.enrol(teacher, "Bruno"), await school.open()
    before = sql("SELECT * FROM class_questions"), len(teacher.shown)
    moves = ["open", "add", "try", "files", "file", "replace", "ask-remove", "remove", "waiting"]
    moves += ["kept", "one-kept", "withdraw", "one-mine"]
    forged = [f"notes:{teacher.class_id}:{move}:1:0" for move in moves]
    forged += [f"classq:1:{move}" for move in ("open", "answer", "dismiss", "keep")]
    forged += [f"toteacher:{teacher.class_id}:1", f"classq:{2**70}:open"]
    for data in forged:
        await forge(classmate, data)
    for move in ("file", "remove", "one-kept", "withdraw"):
        await forge(rival, f"notes:{rival.class_id}:{move}:1:0")
    await reply(rival, next(one for one in teacher.shown if EXAM in one.text), "Never.")
    for data in ("topic-read:es:n1-2", f"toteacher:{teacher.class_id}:0", "notes:1:ask:0:0"):
        await forge(learner, data)
    await learner.say(f"/ask What is voseo? {EXAM}")
    for person in (classmate, rival, learner):
        secrets = (VOSEO, "week3", "ninth", "Marisol", "Group <1>")
        assert [one for one in secrets if one in said(person)] == []
    assert (sql("SELECT * FROM class_questions"), len(teacher.shown)) == before
    assert sql("SELECT count(*) FROM notes_files, kept_answers") == [(1,)]

    sql("DELETE FROM class_members WHERE user_id = :id", id=student.id)
    seen = len(student.shown)
    await student.tap("Tell me more", on=answer)
    await student.tap("📖", on=answer)
    await student.say(f"/ask What is voseo? {EXAM}")
    later = said(student, len(student.shown) - seen)
    assert [one for one in (VOSEO, "Region", "Rosario", "week3", "ninth") if one in later] == []


@pytest.mark.usefixtures("jobs")
async def test_an_answer_is_kept_without_the_student(school, teacher, student, context, sql):
    assert "with your name" in (await student.say("/ask")).text
    await student.say("My grandmother is ill, when is the oral exam?")
    assert "Marisol" in teacher.last.text
    await teacher.tap("Answer")
    await teacher.say("Hi Marisol, it is on <Friday> at 10:00.")
    assert "<Friday>" in student.last.text
    await teacher.tap("Keep")
    export = await context.database.read(lambda db: json.dumps(exports.all_rows(db, teacher.id)))
    own = await context.database.read(lambda db: json.dumps(exports.all_rows(db, student.id)))
    assert ("Friday" in export, "grandmother" in export, "Marisol" in export) == (
        True,
        False,
        False,
    )
    assert "grandmother" in own
    await student.say("/delete")
    await student.tap("Yes")
    assert [one for one in ("Marisol", "grandmother", "oral") if one in everything(sql)] == []

    other = await school.enrol(teacher, "Bruno")
    assert "Hi, it is on <Friday>" in (await other.say("what day are the oral exams?")).text
    kept = teacher.last
    assert "they will see" in (await other.say("that didn't help")).text
    await other.tap("Ask the teacher")
    assert "It follows: what day are the oral exams?" in teacher.last.text
    assert "Friday" not in (await other.say("Where is the oral exam?")).text
    await teacher.tap("Withdraw", on=kept)
    assert "Friday" not in (await other.say("When is the oral exam?")).text
    await school.upload(teacher)
    await teacher.say("/delete")
    await teacher.tap("Yes")
    assert "Argentina" not in everything(sql)


async def test_a_teacher_answers_in_the_middle_of_a_lesson(school, learner, sql):
    student = await school.enrol(await school.open(teacher=learner))
    await learner.say("/lesson")
    await learner.tap("I know this word")
    await student.say(f"/ask {EXAM}")
    question = learner.last
    await reply(learner, question, "On Friday.")
    await learner.tap("Answer", on=question)
    await learner.say("Sorry, on Monday.")
    assert "On Friday.\n\nSorry, on Monday." in student.last.text
    assert sql("SELECT awaiting FROM users WHERE user_id = :id", id=learner.id) == [("answer",)]
    assert sql("SELECT count(*) FROM lesson_attempts") == [(0,)]


@pytest.mark.usefixtures("jobs")
async def test_a_student_of_two_classes_chooses_the_teacher(school, teacher, student):
    second = await school.open()
    await school.enrol(second, "Mari", student)
    await school.upload(teacher)
    await student.say("/ask How does gustar work?")
    assert "Group <1> · week3.md" in (await student.say("/ask What is voseo?")).text
    offer = await student.tap("didn’t help")
    assert "they will see your name" in offer.text
    await student.tap("Group <2>", on=offer)
    assert "What is voseo?" in second.last.text
    assert [one for one in (VOSEO, "gustar", "Marisol") if one in said(second)] == []
    await student.tap("Group <1>", on=offer)
    assert VOSEO in teacher.last.text
    await student.say(f"/ask {EXAM}")
    assert EXAM not in said(teacher) + said(second)


@pytest.mark.usefixtures("jobs")
async def test_a_language_without_a_course_has_its_notes_and_its_teacher(school, sql):
    teacher = await school.open("de")
    student = await school.enrol(teacher)
    sql("UPDATE language_profiles SET target_language = 'de'")
    await school.upload(teacher, "de.md", "# Umlaut\n\nAn umlaut is a pair of dots over a vowel.")
    assert "pair of dots" in (await student.say("What is an umlaut?")).text
    await student.say("/ask What is the dative?")
    assert "dative" in teacher.last.text
    assert "They will see only" in (await student.say("Can I talk to the teacher?")).text
    await student.say("I will be late.")
    await teacher.tap("Dismiss")
    assert "won’t answer it here:\nI will be late." in student.last.text


async def test_questions_are_capped_and_not_repeated(teacher, student, clock):
    seen = len(teacher.shown)
    await student.say(f"/ask {EXAM}")
    assert "already" in (await student.say(f"/ask {EXAM}")).text
    for number in range(limits.QUESTIONS_A_DAY):
        await student.say(f"/ask When is homework {number} due?")
    assert "wasn’t sent" in student.last.text
    assert len(teacher.shown) - seen == limits.QUESTIONS_A_DAY
    clock.advance(days=1)
    assert "I have sent" in (await student.say("/ask Where is the exam?")).text


@pytest.mark.usefixtures("jobs")
async def test_nothing_is_lost_silently(teacher, student, telegram, context, bot, clock, sql):
    telegram.blocked.add(teacher.id)
    assert "can’t reach the teacher" in (await student.say(f"/ask {EXAM}")).text
    telegram.blocked.clear()
    clock.advance(hours=1)
    await tidy(context, bot)
    question = teacher.last
    telegram.blocked.add(student.id)
    assert "couldn’t reach" in (await reply(teacher, question, "On Friday.")).text
    telegram.blocked.clear()
    for _ in range(2):
        clock.advance(days=1)
        await tidy(context, bot)
    assert said(student).count("On Friday.") == 1
    await student.tap("My questions")
    assert "On Friday." in (await student.tap(EXAM)).text
    sql("DELETE FROM class_members")
    assert "has left the class" in (await reply(teacher, question, "Or Monday.")).text
