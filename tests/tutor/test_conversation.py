import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexiloop.settings import Settings
from lexiloop.tutor.answering import open_tutor
from lexiloop.tutor.conversation import Conversation
from lexiloop.tutor.courses.documents import CourseError
from tests.tutor.courses import SKY, talk, tutor_of


def lines(reply):
    return {passage.text for part in reply.parts for passage in part.evidence.passages}


@pytest.mark.parametrize(
    ("course", "opening", "follow_up"),
    [
        ("spanish", "What is the preterite?", "Can I have an example?"),
        ("spanish", "What is the preterite?", "I didn't understand"),
        ("spanish", "What is the preterite?", "Sorry, my brain is fried, can you say it simpler?"),
        ("spanish", "What is the preterite?", "Hi,\nMore please.\n\nBest,\nAnn Lee"),
        ("spanish", "What is the preterite?", "another example of the preterite?"),
        ("english", "¿Qué es el present perfect?", "no lo entendí"),
        ("english", "¿Qué es el present perfect?", "Gracias. ¿Me pones otro ejemplo?"),
        ("neural-fuzzy", "Что такое дропаут?", "а почему?"),
        ("neural-fuzzy", "Что такое дропаут?", "как его настроить?"),
        ("neural-fuzzy", "Что такое переобучение?", "а как с ним бороться?"),
        ("neural-fuzzy", "Что такое переобучение?", "Спасибо, но я не поняла.\nИванова Анна"),
    ],
)
def test_a_follow_up_goes_on_with_what_has_not_been_said(course, opening, follow_up):
    first, second = talk(course, opening, follow_up)
    [part] = second.parts
    assert part.is_follow_up
    assert part.concepts[0] == first.parts[0].concepts[0]
    assert lines(second).isdisjoint(lines(first))
    assert second.language == first.language


def test_more_never_repeats_and_ends_with_the_course():
    replies = talk("neural-fuzzy", "Что такое переобучение?", *["ещё"] * 8)
    answered = [reply for reply in replies if reply.answered]
    assert 2 < len(answered) < len(replies)
    assert sum(len(lines(reply)) for reply in answered) == len(set().union(*map(lines, answered)))
    assert all(reply.exhausted for reply in replies[len(answered) :])
    assert "по теме «Переобучение»" in replies[-1].text


def test_a_missing_example_is_owned_up_to():
    reply = talk(SKY, "What is a star?", "example?")[-1]
    assert reply.text.startswith("The course has no further example")
    assert "A star makes its own light" in reply.text


@pytest.mark.parametrize(
    ("course", "opening", "question", "concept"),
    [
        (SKY, "What is a star?", "And what is a telescope?", "telescope"),
        (SKY, "What is a star?", "what about planets?", "planet"),
        (SKY, "What is a star?", "Give me an example of a planet", "planet"),
        (SKY, "What is a star?", "I didn't understand telescopes", "telescope"),
        (SKY, "What is a star?", "I read about telescopes. Can you explain?", "telescope"),
        (SKY, "Что такое звезда?", "а что это за телескоп?", "telescope"),
        ("spanish", "What is the preterite?", "is it gusta or gustan?", "gustar"),
        (
            "spanish",
            "What is the preterite?",
            "how do i tell someone not to do something",
            "imperative",
        ),
    ],
)
def test_a_new_topic_is_not_taken_for_a_follow_up(course, opening, question, concept):
    reply = talk(course, opening, question)[-1]
    assert reply.parts[0].concepts[0] == concept
    assert not reply.parts[0].is_follow_up
    assert reply.conversation.topic[0] == concept


@pytest.mark.parametrize(
    "question",
    [
        "what about black holes?",
        "An example of photosynthesis?",
        "Is it on the exam?",
        "Who sold it?",
        "Black holes. Any example?",
        "а почему небо голубое?",
        "не понял про интегралы",
        "I don't understand limits at all",
        "I didn't get the rules, sorry",
    ],
)
def test_what_the_topic_lacks_is_declined(question):
    reply = talk(SKY, "What is a telescope?", question)[-1]
    assert reply.parts
    assert not reply.answered


def test_a_follow_up_to_a_declined_question_does_not_go_back_to_the_topic_before():
    reply = talk(SKY, "What is a telescope?", "What is a quasar?", "an example?")[-1]
    assert [part.answered for part in reply.parts] == [False]


def test_a_comparison_takes_its_other_side_from_the_topic():
    reply = talk(SKY, "What is a star?", "How does it differ from a planet?")[-1]
    assert reply.text.startswith("A star makes its own light")


def test_a_comparison_that_the_course_lacks_brings_in_no_third_topic():
    reply = talk("english", "что такое артикль the", "а чем отличается от past simple?")[-1]
    assert "past-continuous" not in reply.parts[0].concepts


def test_a_question_that_points_at_nothing_is_not_guessed_at():
    assert not talk("neural-fuzzy", "как его настроить?")[0].answered


def test_a_follow_up_with_nothing_before_it_is_asked_for_its_topic():
    [reply] = talk("spanish", "Can I have an example?")
    assert reply.parts == ()
    assert reply.text.startswith("Which topic")


def test_thanks_keep_the_topic():
    first, thanks, more = talk(SKY, "What is a star?", "Thanks for the example!", "more")
    assert thanks.parts == ()
    assert thanks.conversation == first.conversation
    assert "A star makes its own light" in more.text


def test_a_topic_opened_by_a_button_can_be_followed_up():
    tutor = tutor_of(SKY)
    explained = tutor.explain("telescope", "en")
    assert tutor.answer("more", conversation=explained.conversation).exhausted


@pytest.mark.parametrize(
    "message",
    [
        "What is a star and also a telescope?",
        "What is a star? And also, telescopes.",
        "what is a star and also what is a telescope",
        "Что такое звезда и еще про телескоп",
        "Что такое звезда? И ещё: телескоп",
        "расскажите про звезды, и еще как устроен телескоп",
    ],
)
def test_a_second_question_is_answered(message):
    [reply] = talk(SKY, message)
    assert [part.concepts[0] for part in reply.parts] == ["star", "telescope"]


def test_a_second_question_is_answered_in_spanish():
    [reply] = talk("english", "explícame el present perfect y también la voz pasiva")
    assert [part.answered for part in reply.parts] == [True, True]


@pytest.mark.parametrize(
    ("course", "question", "answered"),
    [
        ("neural-fuzzy", "не понял с лекции про дефаззификацию", True),
        ("neural-fuzzy", "я не поняла на прошлом занятии про дропаут", True),
        ("spanish", "I didn't get the subjunctive in today's class", True),
        ("english", "no entendí en la clase lo del present perfect", True),
        ("neural-fuzzy", "скиньте лекцию про дефаззификацию", False),
        ("neural-fuzzy", "когда лекция про дефаззификацию?", False),
        ("english", "job и work", False),
    ],
)
def test_the_topic_is_told_from_what_is_around_it(course, question, answered):
    assert talk(course, question)[0].answered == answered


def test_a_text_sent_as_a_question_needs_no_question_mark():
    tutor = tutor_of("english")
    assert tutor.answer("say vs tell", "ru", insist=True, is_question=True).parts
    assert not tutor.answer("спасибо, понятно", is_question=True).parts
    assert tutor.answer("make or do", "ru", insist=True, is_question=True).answered


def test_a_call_for_the_teacher_leaves_other_questions_answered():
    only, both = talk(SKY, "Please ask the teacher", "What is a star? Can I talk to the teacher?")
    assert (only.wants_teacher, only.parts, only.text) == (True, (), "")
    assert both.wants_teacher
    assert [part.concepts for part in both.parts] == [("star",)]


def test_a_conversation_outlives_a_change_of_the_course(tmp_path):
    folder = shutil.copytree(SKY, tmp_path / "sky")
    tutor = open_tutor(str(folder), Settings())
    said = tutor.answer("What is a star?").conversation
    assert tutor.refreshed() is tutor

    chapter = folder / "bodies.yaml"
    text = chapter.read_text("utf-8")
    chapter.write_text(text.replace("    facts:\n", "    facts:\n      - Stars die.\n", 1), "utf-8")
    reply = tutor.refreshed().answer("more", conversation=said)
    assert "Stars die." in lines(reply)
    assert "colour" not in reply.text

    chapter.write_text(text[text.index("- id: telescope") :], "utf-8")
    assert not tutor.refreshed().answer("more", conversation=said).answered

    chapter.write_text("- id: [", "utf-8")
    with pytest.raises(CourseError):
        tutor.refreshed()


@pytest.mark.parametrize("stored", [None, "", "[]", "{", '{"topic": 3}', '{"said": [{}]}'])
def test_a_damaged_conversation_is_a_new_one(stored):
    assert Conversation.from_json(stored) == Conversation()


def test_a_conversation_stays_small():
    long = Conversation().turned_to(("star",), "я" * 9000).after_saying(map(str, range(5000)))
    assert len(long.to_json().encode()) < 2200


WORDS = ["star", "telescope", "it", "why", "more", "example", "and also", "а", "его", "?", "\n"]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.lists(st.sampled_from(WORDS), max_size=5).map(" ".join), max_size=4))
def test_any_talk_gets_only_the_courses_words(messages):
    course = {passage.text for passage in tutor_of(SKY).course.passages()}
    for reply in talk(SKY, *messages):
        assert reply.text
        for part in reply.parts:
            assert not part.answered or {p.text for p in part.evidence.passages} <= course
