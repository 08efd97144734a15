import pytest

from lexiloop.services.reading.analysis.text_kind import TextKind, text_kind

LISTS = [
    'English,Russian,I think that,"я думаю, что"\nEnglish,Russian,tell me why,"скажи, почему"',
    "dog - собака\ncat - кошка\nto give up - сдаваться",
    "dog - perro\ncat - gato",
    "dog perro\ncat gato\nhouse casa",
    "take care of заботиться о ком-то\nlook forward to ждать с нетерпением",
    "Apple\nPear\nGive up\nPlum",
    "1. reluctant\n2. thorough\n3. put up with",
    "apple, pear, plum, give up, cherry, peach",
    "word,translation\nhouse,casa\nto run,correr",
    "| Word | Meaning |\n|---|---|\n| dog | собака |\n| cat | кошка |",
    "el perro\tthe dog\nla casa\tthe house",
    "I am very tired today. — Я сегодня очень устал.\nWhere is the station? — Где вокзал?",
    "I am tired. - Estoy cansado.\nWhere is the station? - ¿Dónde está la estación?",
    "How are you doing?\nКак дела?\nSee you later.\nДо встречи.",
    "reluctant: not willing to do something\nthorough: done with great care",
    "Reluctant - not willing to do something.\nThorough - done with great care.",
    "# Lesson 3\n- **dog** [dɒɡ] — собака, пёс\n- **cat** [kæt] — кошка",
    "dog - собака. The dog barked all night long.\ncat - кошка. My cat sleeps on the sofa.",
    "give up",
    "to look forward to - ждать с нетерпением",
]
PROSE = [
    "Книга - это зеркало, в котором каждый читатель видит только самого \nсебя.\n-- Автор",
    "The council met on Monday, and it voted to close the old bridge for repairs.",
    "Москва — столица России. В ней живёт больше десяти миллионов человек.",
    "Big news\n\nWe are moving to a new office next week. Come and see us there!\n\n#news",
    "The wind is in the willow\nThe rain is on the sea\nAnd all the lamps\nAre lit for me",
    "oh baby don't you leave me\ni need you here tonight\noh oh oh\nhold me till the morning",
    "Тихо падает снег,\nСпит усталый дом,\nТолько слышен смех\nЗа моим окном.",
    "Ann: Hi!\nTom: Hello, how are you?\nAnn: Fine, thanks\nTom: See you later",
    "Ann: Did you call him?\nTom: Not yet, I was busy.",
    "— ¿Vienes mañana?\n— No lo sé, tengo trabajo.\n— Bueno, llámame.",
    "— Привет, — сказал он.\n— Здравствуй, — ответила она.\n— Как дела?",
    "Компания Apple показала новый iPhone, и он уже продаётся в магазинах.",
    "We bought apples, pears, plums, and a big bag of cherries.",
    "Breaking: the river has flooded the town centre and two schools are closed",
]
UNCLEAR = ["I have never been there.", "Out of the blue\nOnce in a while\nBy the way", "12345", ""]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        *((text, TextKind.WORD_LIST) for text in LISTS),
        *((text, TextKind.PROSE) for text in PROSE),
        *((text, TextKind.UNCLEAR) for text in UNCLEAR),
    ],
)
def test_the_content_tells_the_kind(text, kind):
    assert text_kind(text) is kind
    assert text_kind(text.replace("\n", "\r\n\r\n")) is kind
