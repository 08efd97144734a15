import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexiloop.tutor.mail.letters.quotes import own_words

HISTORIES = [
    "On Wed, Mar 10, 2027 at 9:00 AM Tutor <t@uni.test> wrote:\n\n> Old?",
    "On Wed, Mar 10, 2027 at 9:00 AM Night Sky Tutor <\nt@uni.test> wrote:\n> Old?",
    "> On 10 Mar 2027, at 09:00, t@uni.test wrote:\n>\n> Old?",
    "On 3/10/27 09:00, Tutor wrote:\nOld?",
    "-----Original Message-----\nFrom: Tutor\nOld?",
    "________________\nFrom: Tutor <t@uni.test>\nSent: Wednesday\nTo: Ann\nSubject: Re\n\nOld?",
    "ср, 10 мар. 2027 г. в 09:00, Tutor <t@uni.test>:\n\n> Старое?",
    "10.03.2027 09:00, Tutor пишет:\n> Старое?",
    '10.03.2027, 09:00, "Tutor" <t@uni.test>:\nСтарое?',
    "Среда, 10 марта 2027, 9:00 +03:00 от Tutor <t@uni.test>:\n>Старое?",
    "10 марта 2027 г., в 09:00, Tutor <t@uni.test> написал(а):\n\nСтарое?",
    "----------------\nКому: Аня (ann@uni.test);\nТема: Вопрос;\n10.03.2027, 09:00\nСтарое?",
    "От: Tutor\nОтправлено: 10 марта 2027 г. 9:00\nКому: Аня\nТема: Вопрос\n\nСтарое?",
    "-------- Исходное сообщение --------\nСтарое?",
    "El mié, 10 mar 2027 a las 9:00, Tutor (<t@uni.test>)\nescribió:\n\n> ¿Viejo?",
    "El 10/3/27 a las 9:00, Tutor escribió:\n¿Viejo?",
    "De: Tutor <t@uni.test>\nEnviado: miércoles\nPara: Ana\nAsunto: Duda\n\n¿Viejo?",
    "-----Mensaje original-----\n¿Viejo?",
    "Von: Tutor <t@uni.test>\nGesendet: Mittwoch\nAn: Eva\nBetreff: Frage\n\nAlt?",
    "Am 10.03.2027 um 09:00 schrieb Tutor <t@uni.test>:\nAlt?",
    "Am Mi., 10. März 2027 um 09:00 Uhr schrieb Tutor <\nt@uni.test>:\n\n> Alt?",
    "-----Ursprüngliche Nachricht-----\nAlt?",
    "De\xa0: Tutor\nEnvoyé\xa0: mercredi\nÀ\xa0: Eva\nObjet\xa0: Question\n\nVieux ?",
    "Le mer. 10 mars 2027 à 09:00, Tutor <t@uni.test> a\nécrit\xa0:\n\n> Vieux ?",
    "-----Message d'origine-----\nVieux ?",
]
SIGNATURES = [
    "-- \nAnn Lee\nWhy not? is my motto",
    "Best regards,\nAnn Lee\nGroup 101",
    "Thanks,\nAnn",
    "Sent from my iPhone",
    "Get Outlook for Android<https://outlook.test/a>",
    "С уважением,\nИванова А. П.\nстудентка группы 101 факультета физики\n+7 900 123-45-67",
    "С уважением, Анна Иванова",
    "Заранее спасибо!\nАня",
    "--\nОтправлено из мобильной Яндекс Почты",
    "Отправлено с iPhone",
    "Un saludo,\nAna García",
    "Atentamente,\nAna",
    "Enviado desde mi iPhone",
]
OWN = [
    "What is a planet?",
    "Здравствуйте!\n\nЧто такое планета?\nИ чем она отличается от звезды?",
    "Hola:\n¿Qué es un planeta?",
    "On Monday the lecturer wrote:\nplanets wander. Why?",
    "From: the book\nWhat is a star?",
    "Hi!\nThanks!\nPlease explain what a star is.",
    "Estimado profesor:\nUn cordial saludo.\nExplíqueme qué es un planeta",
    "Buenos días\nSaludos\nNecesito que me explique las estrellas.",
    "Вы писали:\nзвезда светит. Почему?",
    "Is 5 > 3?",
]


@pytest.mark.parametrize("tail", HISTORIES + SIGNATURES)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_only_the_senders_words_are_left(tail, gap):
    assert [own_words(text + gap + tail) for text in OWN] == OWN


def test_words_below_and_between_quotations_are_kept():
    text = "On 3/10/27 09:00, Tutor wrote:\n> Old.\nWhy?\n> Older.\n> -- \n> Tutor\n\nAnd how?"
    assert own_words(text) == "Why?\n\nAnd how?"


def test_a_postscript_outlives_the_signature():
    assert own_words("Why?\nRegards,\nAnn\nP.S. And how?") == "Why?\nP.S. And how?"


@given(st.sampled_from(OWN), st.sampled_from(SIGNATURES), st.sampled_from(HISTORIES))
def test_any_signature_goes_with_any_history(text, signature, history):
    assert own_words(f"{text}\n\n{signature}\n\n{history}") == text


@given(st.lists(st.sampled_from(HISTORIES + SIGNATURES + OWN) | st.text(), max_size=6))
def test_lines_are_only_ever_dropped_and_no_quoted_one_is_left(pieces):
    text = "\n".join(pieces)
    remaining = iter(line.split() for line in text.split("\n"))
    for line in filter(str.strip, own_words(text).split("\n")):
        assert line.split() in remaining
        assert not line.lstrip().startswith(">")
