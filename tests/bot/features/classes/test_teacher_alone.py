"""A teacher who learns no language."""


async def test_the_way_to_a_class_is_offered_in_place_of_a_language(newcomer):
    teacher = newcomer()
    await teacher.say("/start")
    await teacher.tap("English")
    assert "➕ Open a class" in (await teacher.tap("teacher")).labels


async def test_the_dates_follow_the_teachers_own_time_zone(school, clock):
    teacher = school.teacher
    clock.advance(hours=8)  # It is 17:00 on 10 March in UTC.
    await teacher.say("/start")
    await teacher.tap("Settings")
    await teacher.tap("Time zone")
    assert "(now 02:00)" in (await teacher.say("Tokyo")).text
    await school.go("Assign")
    assert (await teacher.say("queso")).labels[0] == "Fri, Mar 12"

    await teacher.say("/settings")
    for label in ("Language", "Native", "Русский"):
        await teacher.tap(label)
    assert "Родной язык: русский" in teacher.last.text
