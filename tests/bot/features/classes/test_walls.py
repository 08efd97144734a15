"""What a teacher must not see, and what forged buttons must not do."""

from datetime import date
from typing import get_args

import pytest

from lexiloop.bot.features.classes.taps import (
    ClassAction,
    InClass,
    ItemAction,
    Join,
    OnClass,
    TranslateInto,
)
from tests.bot.features.classes.school import School, export, forge

pytestmark = pytest.mark.settings(words_per_lesson=5)

ZUMBADOR = ("zumbador", "klaxon")
TEACHERS = ("classes", "assignments", "assigned_words")
STUDENTS = ("class_members", "class_removals", "handouts", "handed_words")
DAY = date(2027, 3, 20).toordinal()


def rows(sql):
    return {table: sql(f"SELECT * FROM {table}") for table in (*TEACHERS, *STUDENTS)}


async def test_other_words_languages_and_classes_change_nothing_that_the_teacher_sees(
    school, newcomer, jobs, sql
):
    ana = await school.student("Ana")
    await school.assign()
    before = await school.all_seen()

    other = await School(newcomer, jobs).open("Other")
    await other.join(ana, "Anita")
    await other.assign("perro\ngato")
    await other.practise(ana, miss=("perro", "dog"))
    await ana.say("/languages")
    await ana.tap("Русский")
    await ana.tap("A2")
    await ana.say("/lesson")
    await ana.answer(rightly=False)
    assert sql("SELECT count(*) FROM lesson_attempts WHERE NOT is_correct") == [(2,)]
    assert await school.all_seen() == before
    assert "perro" in await other.all_seen()


async def test_of_the_time_before_joining_only_a_words_stage_shows(school, learner, sql, clock):
    await school.assign("zumbador = klaxon")
    await learner.say("zumbador = klaxon")
    await learner.take_lesson(miss=range(6))
    await school.join(learner, "Ana")
    progress, practice, words = await school.sheets()
    assert (progress[1], practice[1][:4], words[1:]) == (("Ana", 0, 1), ("Ana", None, 0, 0), [])

    # An imported answer is as old as it was, but has a new id.
    sql("UPDATE lesson_attempts SET attempt_id = attempt_id + 99, attempted_at = '2027-03-09'")
    assert await school.sheets() == [progress, practice, words]


@pytest.mark.parametrize(
    "how",
    ["leaves", *(pytest.param(how, marks=pytest.mark.slow) for how in ("is removed", "deletes"))],
)
async def test_nothing_shows_of_one_who_has_gone(school, sql, how):
    await school.student("Bea")
    await school.assign()
    before, stored = await school.all_seen(), rows(sql)
    ana = await school.student("Ana")
    await school.practise(ana, miss=ZUMBADOR)
    assert "klaxon" in await school.all_seen()
    old_list = await school.go("Students")

    if how == "leaves":
        await school.go("privacy", "Leave", "Yes", person=ana)
    elif how == "is removed":
        await school.go("Students", "Ana", "Remove", "Yes")
        await school.teacher.tap("rejoin")
    else:
        await ana.say("/delete")
        await ana.tap("Yes")
    assert (await school.all_seen(), rows(sql)) == (before, stored)
    await school.teacher.tap("Ana", on=old_list)
    assert "out of date" in school.teacher.toast
    if how != "deletes":
        await school.join(ana, "Ana")
        assert "klaxon" not in await school.all_seen()


async def test_forged_buttons_show_and_change_nothing(school, newcomer, jobs, sql):
    ana = await school.student("Ana")
    await school.assign()
    await school.go("Assign")
    await school.teacher.say("perro")  # This leaves a draft.
    rival = (await School(newcomer, jobs).open("Rival")).teacher
    stored = rows(sql)

    def on(class_id, but=()):
        return [
            *(OnClass(class_id=class_id, action=a) for a in get_args(ClassAction) if a not in but),
            *items(class_id, but),
            TranslateInto(class_id=class_id, language="ru"),
        ]

    def items(class_id, but=()):
        actions = (action for action in get_args(ItemAction) if action not in but)
        return [InClass(class_id=class_id, action=one, item_id=1, day=DAY) for one in actions]

    a_students = ("open", "seen", "own-name", "ask-leave", "leave", "practise")
    forgeries = {
        rival: [*on(1), *items(2), f"class:{10**30}:open:0", "class:2:x:0", "join:1:name"],
        ana: [*on(1, but=a_students), InClass(class_id=1, action="practise", item_id=2)],
        school.teacher: [InClass(class_id=1, action="due", item_id=2, day=d) for d in (0, 2**52)],
    }
    for person, taps in forgeries.items():
        for data in taps:
            seen = [one.text for one in person.shown]
            await forge(person, data)
            assert "out of date" in person.toast, data
            assert [one.text for one in person.shown] == seen, data
    await forge(rival, Join(token="A" * 22, step="name"))
    assert rows(sql) == stored


async def test_each_export_holds_only_its_owners_rows_and_never_the_link(school, learner):
    ana = await school.student("Ana")
    await school.student("Bea")
    await school.assign()
    await school.practise(ana, miss=ZUMBADOR)
    await school.go("Students", "Bea", "Remove", "Yes")
    await learner.say(school.link)
    await learner.tap("Join")

    teachers, anas, halfway = [await export(one) for one in (school.teacher, ana, learner)]
    assert {name for name, found in teachers.items() if found} == {"users", *TEACHERS}
    assert [len(anas[name]) for name in (*TEACHERS, *STUDENTS)] == [0, 0, 0, 1, 0, 1, 3]
    assert "Ana" not in str(teachers)
    assert str(school.teacher.id) not in str(anas)
    assert school.link[-22:] not in str([teachers, anas, halfway])


@pytest.mark.postgresql
async def test_a_teachers_delete_ends_the_class_but_no_students_progress(school, sql):
    ana = await school.student("Ana")
    await school.assign()
    await school.practise(ana, miss=ZUMBADOR)
    assert "klaxon" in await school.all_seen()
    progress = sql("SELECT * FROM user_words ORDER BY 1"), sql("SELECT * FROM lesson_attempts")
    assert "classes that you teach" in (await school.teacher.say("/delete")).text
    await school.teacher.tap("Yes")
    assert not any(rows(sql).values())
    assert (
        sql("SELECT * FROM user_words ORDER BY 1"),
        sql("SELECT * FROM lesson_attempts"),
    ) == progress
    assert "Spanish 7B" not in str((await ana.say("/class")).labels)
