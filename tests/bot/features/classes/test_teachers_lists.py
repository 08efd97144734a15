"""Lists in a language that their owner teaches, and does not learn."""

from tests.bot.features.classes.school import forge
from tests.bot.features.lists.steps import make_list


async def test_a_teacher_who_learns_nothing_makes_a_list_and_assigns_it(school):
    assert "4 words · Spanish" in (await make_list(school.teacher)).text
    assert "perro — dog" in (await school.go("Assign", "Kitchen")).text


async def test_one_who_learns_another_language_chooses_the_lists(school, sql):
    teacher = school.teacher
    await teacher.say("/languages")
    await teacher.tap("Русский")
    await teacher.tap("A1")
    await teacher.say("/lists")
    assert set((await teacher.tap("➕")).labels[:-1]) == {"Русский", "Español"}
    await teacher.tap("Español")
    await teacher.say("Kitchen")
    await forge(teacher, "newlist:nothing:0:0:en")
    await teacher.say("Forged")
    assert sql("SELECT name, language FROM word_lists") == [("Kitchen", "es")]
