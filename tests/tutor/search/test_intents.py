import pytest

from lexiloop.tutor.search.follow_ups.wishes import wish_of
from lexiloop.tutor.search.intents import (
    asks_for_teacher,
    is_follow_up,
    looks_like_question,
    says_unhelpful,
)

WISHES = {
    "example": "Can I have an example? / exmaple pls / a couple more real-life examples / "
    "like what? / use it in a sentence / а можно пример? / приведите примерчик / например? / "
    "покажи на примере / ¿un ejemplo? / ponme otro ejemplo porfa",
    "reason": "why? / whyyy / but why is that / how come / what is it for? / а почему? / "
    "а зачем это нужно / почему так / ¿por qué? / ¿y para qué sirve? / xq",
    "simpler": "I didn't understand / i still dont get it / huh? / ??? / what do you mean / "
    "that makes no sense / I'm lost / explain like I'm five / не понял / ничего не поняла / "
    "можно попроще / объясните ещё раз / в смысле? / всё равно непонятно / no entendí / "
    "no me queda claro / sigo sin entender / ¿me lo explicas de otra manera?",
    "steps": "how? / how do I use it / а как? / как это сделать на практике / ¿y cómo se usa?",
    "more": "more / tell me more / go on / anything else? / and? / ещё / а поподробнее? / "
    "дальше / más / cuéntame más / ¿algo más?",
}


@pytest.mark.parametrize(("kind", "texts"), WISHES.items())
def test_a_wish_is_known_however_it_is_worded(kind, texts):
    got = {text: wish and wish.kind for text in texts.split(" / ") for wish in [wish_of(text)]}
    assert got == dict.fromkeys(got, kind)


def failing(test, texts):
    return [text for text in texts.split(" / ") if not test(text)]


def passing(test, texts):
    return [text for text in texts.split(" / ") if test(text)]


def test_a_topic_or_a_goodbye_is_no_wish():
    assert not passing(
        wish_of,
        "thanks / ok / thanks again / got it, no more questions / how are you? / a or the? / "
        "what about would? / an example of a quasar / what does % do / спасибо, понял / понятно / "
        "спасибо за пример / как дела? / пример фотосинтеза / gracias por el ejemplo / vale / "
        "¿por o para? / ¿cuándo se usa por?",
    )


def test_a_follow_up_may_have_a_few_words_of_its_own():
    assert not failing(is_follow_up, "как его настроить? / who invented it? / ¿y en plural?")
    assert not passing(is_follow_up, "what is a gerund? / run / give it up / и так далее по списку")


def test_a_question_is_told_from_a_word_to_look_up():
    assert not failing(
        looks_like_question,
        "say vs tell / borrow или lend / when do I use the subjunctive / what is aspect / "
        "ser o estar? / разница между much и many / cuándo se usa el gerundio / "
        "подскажите, как образуется пассив",
    )
    assert not passing(
        looks_like_question,
        "run / give up / how come / now or never / make a difference / как дела / por qué / "
        "look forward to something / really?",
    )


def test_a_call_for_the_teacher_is_told_from_a_mention_of_one():
    assert not failing(
        asks_for_teacher,
        "Can I talk to the teacher? / please forward this to my professor / I want a human / "
        "ask the teacher / Передайте, пожалуйста, вопрос преподавателю / позовите учителя / "
        "хочу поговорить с живым человеком / можно спросить у преподавателя? / "
        "quiero hablar con el profesor / pregúntaselo a la profesora",
    )
    assert not passing(
        asks_for_teacher,
        "My teacher said that ser is permanent / how do I say I want to talk to the teacher / "
        'Is "ask the teacher" an imperative? / When do I use the third person? / '
        "преподаватель сказал, что это неверно / как сказать позовите учителя / "
        "mi profesor dice que es incorrecto",
    )


def test_a_complaint_is_told_from_a_question_on_what_does_not_help():
    assert not failing(says_unhelpful, "That didn't help / это не помогло / no me ha ayudado")
    assert not passing(says_unhelpful, "почему дропаут не помогает глубокой сети? / that helped")
