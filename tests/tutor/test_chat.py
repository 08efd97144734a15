"""/ask, through the real bot."""

import pytest
import trustme

from lexiloop.services.ask.courses import COURSES
from lexiloop.services.ask.teacher import send_waiting
from lexiloop.tutor.answering import MAX_QUESTIONS
from tests.standins.mail_imap import HOST, PASSWORD
from tests.standins.mail_smtp import Smtp
from tests.tutor.courses import tutor_of

GUSTAR = "Use gusta with a singular noun"
OFF_COURSE = "What is the weather like in Madrid?"


@pytest.fixture
def teacher(monkeypatch):
    with Smtp(trustme.CA().issue_cert(HOST), security="none") as smtp:
        for name, value in {
            "MAIL_TEACHER": "teacher@uni.test",
            "MAIL_ADDRESS": "tutor@uni.test",
            "MAIL_PASSWORD": PASSWORD,
            "MAIL_SMTP_HOST": HOST,
            "MAIL_SMTP_PORT": str(smtp.port),
            "MAIL_SMTP_SECURITY": "none",
        }.items():
            monkeypatch.setenv(name, value)
        yield smtp


async def test_a_question_on_the_commands_line_is_answered_at_once(learner):
    shown = await learner.say("/ask when is it gusta and when gustan?")
    assert GUSTAR in shown.text
    assert "Covered here: The verb gustar" in shown.text


async def test_a_bare_command_takes_the_next_text_and_only_that_as_the_question(learner):
    invitation = await learner.say("/ask")
    assert "Spanish grammar" in invitation.text
    assert "teacher" not in invitation.text
    assert GUSTAR in (await learner.say("Hello!\nHow does gustar work?")).text
    assert "perro" in (await learner.say("dog")).text


async def test_a_greeting_keeps_the_tutor_waiting(learner):
    assert "couldn’t find a question" in (await learner.say("/ask hello")).text
    assert GUSTAR in (await learner.say("gustar")).text


@pytest.mark.parametrize(
    ("native", "target", "question", "concept"),
    [
        ("ru", "en", "когда нужен present perfect?", "present-perfect"),
        ("es", "en", "¿cuándo se usa going to?", "going-to"),
        ("ru", "es", "What is the personal a?", "personal-a"),
        ("es", "ru", "¿qué es el dativo?", "dative"),
        ("en", "ru", "what is the dative case", "dative"),
    ],
)
async def test_the_course_is_the_language_learned_explained_in_the_interface_language(
    newcomer, native, target, question, concept
):
    person = newcomer()
    await person.register(native, target)
    entry = tutor_of(COURSES[target]).course.concepts[concept].entries[native]
    assert entry.definition in (await person.say(f"/ask {question}")).text


async def test_an_interface_in_the_language_learned_gets_the_native_one(learner, sql):
    sql("UPDATE users SET interface_language = 'es'")
    shown = await learner.say("/ask gustar")
    assert "te lo explico en inglés" in shown.text
    assert GUSTAR in shown.text


async def test_read_next_opens_a_topic_and_leaves_the_answer_in_the_chat(learner):
    answer = await learner.say("/ask what is the preterite?")
    text = answer.text
    topic = await learner.tap("📖 Imperfect")
    assert topic.html.startswith("<b>Imperfect</b>")
    assert "How to form the imperfect" in topic.text
    assert learner.shown[-2].text == text
    assert "Spanish grammar" in (await learner.tap("🎓 Ask")).text


async def test_a_button_for_a_topic_that_is_gone_says_so(learner):
    await learner.say("/ask what is the preterite?")
    tap = learner.press("📖")
    tap["callback_query"]["data"] += "-gone"
    before = len(learner.shown)
    await learner.send(tap)
    assert learner.toast
    assert len(learner.shown) == before


@pytest.mark.parametrize("course", COURSES.values())
def test_every_topic_fits_a_button_and_a_message(course):
    from lexiloop.bot.features.ask.screens import MAX_ANSWER, ReadTopic

    tutor = tutor_of(course)
    for concept in tutor.course.concepts:
        assert len(ReadTopic(target="en", concept=concept).pack().encode()) <= 64
        for language in tutor.course.languages:
            assert len(tutor.explain(concept, language).text) <= MAX_ANSWER


async def test_a_question_in_the_middle_of_a_lesson_leaves_it_open(learner, sql):
    question = await learner.say("/lesson")
    awaiting = sql("SELECT awaiting FROM users")
    assert GUSTAR in (await learner.say("/ask gustar")).text
    assert sql("SELECT awaiting FROM users") == awaiting
    await learner.tap(question.labels[0], on=question)
    assert any("2/" in shown.text for shown in learner.shown)


async def test_many_questions_come_in_several_messages_and_stay_text(learner):
    topics = ["<b>ser</b> & co", "estar", "the preterite", "the imperfect", "the subjunctive"]
    topics += ["the imperative", "gustar", "por", "the gerund", "the future tense", "tener"]
    before = len(learner.shown)
    await learner.say("/ask " + " ".join(f"How do I use {topic}?" for topic in topics))
    first, *_, last = learner.shown[before:]
    assert first.text.startswith("How do I use <b>ser</b> & co?")
    assert not first.buttons
    assert f"per message is {MAX_QUESTIONS}" in last.text


async def test_what_the_course_lacks_is_declined_with_no_word_of_a_teacher(learner):
    shown = await learner.say(f"/ask {OFF_COURSE}")
    assert "doesn’t cover this" in shown.text
    assert "teacher" not in shown.text


async def test_a_declined_question_goes_to_the_teacher_once_and_the_learner_knows(learner, teacher):
    assert "pass your question on to a teacher" in (await learner.say("/ask")).text
    update = learner.message(f"How does gustar work? {OFF_COURSE}")
    assert "I have passed" in (await learner.send(update)).text
    await learner.send(update)
    [letter] = teacher.letters
    assert OFF_COURSE in letter.get_content()
    assert "gustar" not in letter.get_content()
    assert str(learner.id) not in letter.as_string()


async def test_an_answered_question_is_mailed_to_nobody(learner, teacher):
    assert GUSTAR in (await learner.say("/ask gustar")).text
    assert teacher.letters == []


async def test_a_question_waits_while_the_mail_server_is_down(learner, teacher, context, clock):
    with teacher.down():
        await learner.say(f"/ask {OFF_COURSE}")
    assert teacher.letters == []
    clock.advance(hours=1)
    await send_waiting(context)
    assert OFF_COURSE in teacher.letters[0].get_content()


async def test_a_question_past_the_daily_cap_is_not_said_to_be_mailed(
    learner, teacher, monkeypatch
):
    monkeypatch.setenv("MAIL_CHAT_QUESTIONS_PER_DAY", "1")
    await learner.say(f"/ask {OFF_COURSE}")
    assert "couldn’t pass" in (await learner.say("/ask Who won the World Cup?")).text


async def test_follow_ups_say_something_new_until_the_course_has_no_more(learner):
    said = [(await learner.say("/ask ser vs estar")).text]
    for text in ("Can I have an example?", "I didn't understand"):
        said.append((await learner.say(text)).text)
        assert "estar" in said[-1]
    while "Tell me more" in learner.last.labels:
        said.append((await learner.tap("Tell me more")).text)
        assert len(said) == len(set(said))
    assert "That is all" in said[-1]
    assert "perro" in (await learner.say("dog")).text
    assert "más" in (await learner.say("more")).text


async def test_a_question_needs_no_command_but_a_listed_phrase_is_looked_up(learner):
    assert GUSTAR in (await learner.say("How does gustar work?")).text
    assert "Tell me more" not in (await learner.say("How are you?")).labels


async def test_a_text_that_was_not_sent_to_the_tutor_is_mailed_only_on_a_tap(learner, teacher):
    declined = await learner.say(OFF_COURSE)
    assert teacher.letters == []
    assert "I have passed" in (await learner.tap("Ask the teacher")).text
    await learner.tap("Ask the teacher", on=declined)
    assert len(teacher.letters) == 1
    assert "Madrid" in (await learner.tap("Look it up", on=declined)).text


async def test_an_unhelpful_answer_goes_to_the_teacher_with_its_question(learner, teacher):
    await learner.say("/ask How does gustar work?")
    await learner.tap("This didn’t help")
    await learner.tap("Ask the teacher")
    [letter] = teacher.letters
    assert "How does gustar work?" in letter.get_content()
    assert GUSTAR in letter.get_content()


async def test_a_learner_can_ask_for_the_teacher(learner, teacher):
    assert "Write your question" in (await learner.say("/ask can I talk to the teacher?")).text
    await learner.say("How does gustar work?")
    assert "gustar" in teacher.letters[0].get_content()


async def test_another_learners_answer_cannot_be_opened(learner, newcomer):
    await learner.say("/ask gustar")
    other = newcomer()
    await other.register()
    await other.say("/ask ser")
    tap = other.press("Tell me more")
    tap["callback_query"]["data"] = "tutor:more:1"
    await other.send(tap)
    assert "out of date" in other.toast


@pytest.mark.parametrize(
    ("native", "target", "question", "expected"),
    [
        ("en", "es", "/ask the preterite of decir", ["dije, dijiste, dijo"]),
        ("en", "es", "how do you pronounce cerveza", ["θeɾˈbeθa"]),
        ("ru", "en", "borrow или lend", ["Can I borrow your bike?", "Can you lend me"]),
        ("ru", "en", "/ask job и work", ["a new job", "неисчисляемое"]),
        ("ru", "en", "/ask say vs tell", ["О чём шла речь"]),
        (
            "ru",
            "en",
            "/ask depend on или depend of",
            ["depend on the", "depend of в моих примерах не"],
        ),
        ("es", "en", "/ask ¿cómo se pronuncia record?", ["ˈrek", "ˈkɔ"]),
        ("en", "ru", "/ask how to read Cyrillic", ["Ж ж (zh)"]),
        ("en", "ru", "/ask genitive of книга", ["кни́ги, книг"]),
        ("en", "ru", "/ask what does spasibo mean?", ["thank you"]),
        ("en", "es", "/ask what is the infinitive of fui?", ["fui: ir", "fui: ser"]),
    ],
)
async def test_questions_about_words(newcomer, native, target, question, expected):
    person = newcomer()
    await person.register(native, target)
    shown = await person.say(question)
    assert [text for text in expected if text not in shown.text] == [], shown.text
    assert any("👎" in label for label in shown.labels)


async def test_a_question_about_a_word_can_be_followed_up(learner):
    card = await learner.say("/ask what is 'spoon' in Spanish?")
    assert "kuˈtʃaɾa" in (await learner.say("how do you pronounce it?")).text
    await learner.say("/ask what's the yo form of poner?")
    assert "puse" in (await learner.say("and in the preterite?")).text
    assert "tuve" in (await learner.say("and tener?")).text
    examples = [(await learner.say(text)).text for text in ("an example?", "another example")]
    assert examples[0] != examples[1]
    assert all(text.startswith("tener\n") for text in examples)
    assert "cuchara" in card.text
    assert "Covered here" in (await learner.say("/ask what is the imperfect?")).text


@pytest.mark.parametrize("text", ["/ask", "/ask what is the dative?"])
async def test_a_language_without_a_course_says_so(learner, sql, text):
    sql("UPDATE language_profiles SET target_language = 'de'")
    assert "no grammar course for German" in (await learner.say(text)).text
    assert sql("SELECT awaiting FROM users") == [(None,)]


async def test_a_stranger_is_asked_to_register_first(newcomer):
    assert "native language" in (await newcomer().say("/ask gustar")).text


@pytest.mark.settings(tutor_generator="model")
async def test_a_generator_that_cannot_work_leaves_the_courses_text(learner):
    assert GUSTAR in (await learner.say("/ask gustar")).text
