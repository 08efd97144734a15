from lexiloop.services.classes import attending
from tests.bot.features.classes.school import start_command


async def test_a_newcomer_is_told_what_the_teacher_sees_and_registers_on_the_way(
    school, newcomer, sql
):
    await school.assign()
    person = newcomer("ru")
    invitation = await person.say(school.link)
    assert "Spanish 7B" in invitation.text
    assert "Преподаватель увидит" in invitation.text
    assert sql("SELECT count(*) FROM users") == [(1,)]

    for label in ("Вступить", "Русский", "A2", "Alexandra"):
        welcome = await person.tap(label)
    assert "Вы в классе" in welcome.text
    assert "3 слова, срок — 17 марта" in welcome.text
    assert sql("SELECT count(*) FROM handed_words") == [(3,)]
    assert sql("SELECT tell_at FROM handouts") == [(None,)]
    assert "Alexandra" in (await school.go("Students")).labels


async def test_a_learner_of_another_language_takes_up_the_classs(school, newcomer):
    person = newcomer()
    await person.register("en", "ru")
    await person.say(school.link)
    await person.tap("Join")
    await person.tap("B1")
    assert "sees you as Ana" in (await person.say("Ana")).text
    assert "sees you as Ana" in (await person.say(school.link)).text


async def test_revoking_the_link_stops_even_those_who_are_halfway(school, learner, sql):
    invitation = await learner.say(school.link)
    await learner.tap("Join")
    fresh = start_command(await school.go("Invite", "Replace"))
    assert "no longer works" in (await learner.say("Ana")).text
    assert "no longer works" in (await learner.tap("Join", on=invitation)).text
    await school.teacher.tap("Revoke")
    assert "no longer works" in (await learner.say(fresh)).text
    assert sql("SELECT * FROM class_members") == []


async def test_one_who_left_may_return_but_one_who_was_removed_needs_leave(school):
    ana = await school.student("Ana")
    await school.go("privacy", "Leave", "Yes", person=ana)
    assert "You have joined" in (await school.join(ana, "Ana")).text

    await school.go("Students", "Ana", "Remove", "Yes")
    school.link = start_command(await school.go("Invite", "Replace"))
    assert "removed you" in (await ana.say(school.link)).text
    await school.go("Students", "rejoin (1)")
    assert "You have joined" in (await school.join(ana, "Ana")).text


async def test_a_bad_or_taken_name_can_be_typed_again_and_a_full_class_says_so(
    school, learner, newcomer, monkeypatch
):
    await school.student("Ana")
    assert "has that name" in (await school.join(learner, " a\u200bNA ")).text
    assert "at most 50" in (await learner.say("x" * 51)).text
    assert "sees you as <b>Ana" in (await learner.say("<b>Ana")).text
    await school.go("privacy", "Change", person=learner)
    assert "sees you as Bea" in (await learner.say("Bea")).text

    monkeypatch.setattr(attending, "MAX_STUDENTS", 2)
    assert "full" in (await newcomer().say(school.link)).text


async def test_a_teacher_who_learns_nothing_has_several_classes_within_reach(school):
    await school.open("Evening group")
    await school.go("Manage", "Rename")
    await school.teacher.say("Adults")
    await school.teacher.say("/start")
    assert (await school.teacher.tap("Classes")).labels[:2] == ["🎓 Spanish 7B", "🎓 Adults"]
    assert "Students: 0" in (await school.teacher.say(school.link)).text
