import pytest

from lexiloop.jobs.handouts import find_handouts
from lexiloop.services.classes import assigning
from lexiloop.services.lists import library, typed
from lexiloop.services.runtime.learner import Learner


def notices(person):
    return [one for one in person.shown if "A new assignment" in one.text]


@pytest.fixture
def sweep(context, bot, jobs):
    async def run():
        await find_handouts(context, bot)
        await jobs.drain()

    return run


async def test_each_student_is_told_once_in_their_own_daytime(school, sql, clock, sweep):
    ana, bea = await school.student("Ana"), await school.student("Bea")
    sql("UPDATE users SET timezone = 'America/Mexico_City' WHERE user_id = :id", id=bea.id)
    await school.assign()
    assert "3 words, due March 17" in ana.last.text
    assert notices(bea) == []  # It is three in the morning there.
    assert sql("SELECT count(*) FROM handed_words") == [(6,)]

    clock.advance(hours=7)
    await school.go("Assignments", "·", "Words and date", "Sat, Mar 13")
    await sweep()
    await sweep()
    assert len(notices(ana)) == len(notices(bea)) == 1
    assert "due March 13" in bea.last.text


@pytest.mark.slow
async def test_a_notice_that_telegram_turned_away_is_sent_later(school, telegram, sql, sweep):
    ana = await school.student("Ana")
    await school.assign()
    sql("UPDATE handouts SET tell_at = given_at")
    telegram.fail_next("sendMessage", "Too Many Requests", status=429, retry_after=1)
    await sweep()
    assert len(notices(ana)) == 2
    assert sql("SELECT tell_at FROM handouts") == [(None,)]


@pytest.mark.settings(words_per_lesson=5)
async def test_assigned_words_come_before_those_that_the_student_adds_later(school, clock, sql):
    ana = await school.student("Ana")
    await school.assign()
    clock.advance(minutes=5)
    await ana.say("\n".join(f"palabra{letter} = thing{letter}" for letter in "abcdefgh"))
    await ana.tap("palabraa")
    await ana.tap("Add")
    ana.own_pairs = {
        one: other
        for pair in [("zumbador", "klaxon"), *((f"palabra{c}", f"thing{c}") for c in "abcdefgh")]
        for one, other in (pair, pair[::-1])
    }
    await ana.take_lesson()
    asked = sql("SELECT word FROM words JOIN user_words USING (word_id) WHERE status != 'new'")
    assert len(asked) == 5
    assert {("manzana",), ("queso",), ("zumbador",)} < set(asked)


@pytest.mark.slow
async def test_words_reach_the_classs_language_while_another_is_open(school, sql):
    ana = await school.student("Ana")
    await ana.say("/languages")
    await ana.tap("Русский")
    await ana.tap("A2")
    await school.assign(
        "\n".join(f"palabra{a}{b} = thing{a}{b}" for a in "abcdef" for b in "abcde")
    )
    active = "SELECT target_language FROM language_profiles WHERE is_active"
    assert sql(active) == [("ru",)]
    assert sql("SELECT count(*) FROM handed_words") == [(30,)]
    await ana.tap("Practise")
    assert ana.question.word.startswith(("palabra", "thing"))
    assert sql(active) == [("es",)]


async def test_a_list_is_copied_without_its_private_sentences(school, context, sql):
    teacher = Learner(context, school.teacher.id)
    file = b"word,translation,example\nzumbador,klaxon,Mi zumbador secreto suena mal."
    found = await typed.read(teacher, "es", "en", file, "a.csv")
    assert found.words[0].sentence
    await library.create_with(teacher, "Week 1", "es", "en", found.words)
    await school.go("Assign", "Week 1", "Thu, Mar 11")
    sql("DELETE FROM word_lists")
    assert "Week 1 · 1 word" in (await school.student("Ana")).last.text
    assert "secreto" not in str(
        sql("SELECT * FROM user_words") + sql("SELECT * FROM assigned_words")
    )


async def test_a_file_a_typed_date_and_the_limits(school, monkeypatch):
    teacher = school.teacher
    await school.go("Assign")
    assert "no words" in (await teacher.say("xqzzyk")).text
    draft = await teacher.upload("Week_2.csv", "niño;boy\nqueso;cheese\nxqzzyk;".encode("cp1252"))
    assert "Week 2 · 2 words" in draft.text
    assert "no translation: xqzzyk" in draft.text
    assert "couldn’t read" in (await teacher.say("whenever")).text
    assert "between today and January 4, 2028" in (await teacher.say("March 9")).text
    assert (await teacher.say("4/5")).labels[:2] == ["✅ Mon, Apr 5", "✅ Tue, May 4"]
    assert "Assigned" in (await teacher.tap("Apr 5")).text

    monkeypatch.setattr(assigning, "MAX_CLASS_WORDS", 3)
    await school.go("Assign")
    assert "Withdraw an old one" in (await teacher.say("casa\nperro")).text
    many = "\n".join(f"casa{number} = house{number}" for number in range(301))
    assert "up to 300 words" in (await teacher.upload("many.txt", many.encode())).text


@pytest.mark.slow
async def test_a_late_joiner_gets_past_work_only_by_asking_and_keeps_withdrawn_words(
    school, clock, sql
):
    await school.assign(due="Thu, Mar 11")
    clock.advance(days=2)
    ana = await school.student("Ana")
    assert "due before joining" in ana.last.text
    assert sql("SELECT * FROM handed_words") == []
    await school.practise(ana)
    await school.go("Assignments", "·", "Withdraw", "Yes")
    assert sql("SELECT * FROM handouts") == []
    assert sql("SELECT count(*) FROM user_words WHERE status = 'learning'") == [(3,)]


@pytest.mark.slow
async def test_a_native_teacher_assigns_to_students_of_two_native_languages(school, newcomer, sql):
    sql("UPDATE users SET native_language = 'es'")
    await school.go("Assign", "in Russian")
    draft = await school.teacher.say("Unidad 3: la casa\nmesa — столик\nzumbador — зуммер")
    assert "Unidad 3: la casa · 2 words" in draft.text
    await school.teacher.tap("Mar 17")
    olga = newcomer()
    await olga.register("ru", "es")
    await olga.say(school.link)
    await olga.tap("Вступить")
    await olga.say("Olga")
    ana = await school.student("Ana")

    def given(person):
        query = """SELECT search_text FROM handed_words JOIN user_words USING (user_word_id)
            JOIN words USING (word_id) JOIN language_profiles USING (profile_id)
            WHERE user_id = :id AND word = 'mesa'"""
        return sql(query, id=person.id)[0][0].split("\n")

    assert "столик" in given(olga)
    assert "table" in given(ana)


async def test_a_student_is_warned_of_translations_in_another_language(school, newcomer):
    early, late = newcomer("ru"), newcomer("ru")
    reader = await school.student("Ana")

    async def join(person, name):
        await person.register("ru", "es", "A1")
        await person.say(school.link)
        await person.tap("✅")
        await person.say(name)

    await join(early, "Оля")
    await school.assign()
    await join(late, "Петя")
    assert all("без перевода на ваш язык: 1" in one.last.text for one in (early, late))
    assert "⚠️" not in reader.last.text
