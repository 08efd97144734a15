import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexiloop.learning.gaps import MAX_SENTENCE
from lexiloop.services.reading.analysis.analyse import analyse


def words_of(text, language):
    return {one.word: one for one in analyse(text, language).words}


def cases(table):
    """Each line is a language, a text, the words that it must give, and those it must not."""
    return [line.split(" | ") for line in table.strip().splitlines()]


FORMS = """
en | The children didn't see the mice, and she’s gone. | child, do, not, mouse, be, go | didn't, mice
en | We can't stay, but I'd have left the dog's toys. | can, would, leave, dog, toy | left, 's
en | He saw the leaves falling on the left side. | see, leaf, fall, left | saw, leave
en | WHERE ARE YOU GOING? I LOST MY KEYS. | go, lose, key | going
en | It is a well-known, wolf-shaped rock. | well-known, wolf, rock | well
en | They were runnin' and the meeting ended. | run, meeting, end | meet
en | The gar-\\nden was full of ﬂowers. | garden, flower | den
en | Two cornerbacks fumbled near the woodcuts. | cornerback, fumble, woodcut | fumbled
es | Dámelo ahora, que voy al mercado del pueblo. | dar, ir, a, de, el, pueblo | al, del, poblar
es | Estaba diciéndole que quería comprarlos. | decir, querer, comprar | diciéndole
es | Ella vino ayer y no cuenta nada. | venir, contar | vino, cuenta
es | El vino está en la cuenta de la casa. | vino, cuenta, casa | venir, contar, casar, caso
es | Las jóvenes actrices son guapísimas y tienen un arbolito. | joven, actriz, guapo, árbol | son
es | Hemos hecho las camas y yo como pan. | hacer, comer | hecho
es | ¿DÓNDE ESTÁN MIS LLAVES? NO LAS ENCUENTRO. | llave, encontrar | encuentro
ru | Ребёнок нашел ежика, а де́ти пошли́ домо́й. | ребёнок, найти, пойти, домой | нашел, дети́
ru | Прочитав письмо, написанное братом, она заплакала. | прочитать, написать, брат | написанный
ru | Он решил задачу, которую решал весь день. | решить, решать | решил
ru | Кто-то говорил по-русски из-за двери. | кто-то, по-русски, из-за, дверь | кто, за
ru | Нож сделан из стали, и у нас нет денег. | сталь, деньги | стать, деньга
ru | ГДЕ ТЫ БЫЛ? Я ПОТЕРЯЛА КЛЮЧИ. | быть, потерять, ключ | был
"""
PHRASES = """
en | She gave it up last year. | give up | give
en | He turned the lights off and left. | turn off, light | turn
en | I picked my little sister up at six. | pick up, sister | pick
en | She looked up the street and waited. | look, street | look up
en | She looked up the word at home. | look up | look
en | He put the book on the table. | put, table | put on
en | He put his coat on and went out. | put on, go out | put
en | Turn on the radio, please. | turn on | turn
en | They ran up the hill and came to see us. | run, come | run up, come to
en | We went on a bus and she came in a taxi. | go, come | go on, come in
en | He took the cat off the table. | take | take off
en | She finally made up her mind and took her time. | make up your mind, take your time | make up
en | We took the weather into account. | take into account, weather | into
en | They made a difficult decision. | make a decision, decision, difficult | made
en | That noise gets on my nerves. | get on your nerves | get on
en | There is too much red tape in the waiting rooms. | red tape, waiting room | red
es | Se levanta temprano y me ducho después. | levantarse, ducharse | levantar, se
es | Me di cuenta de que no se había despertado. | darse cuenta, despertarse | dar, despertar
es | Ella me llama y levanta la mano. | llamar, levantar | llamarse, levantarse
es | Siéntate, que nos vamos a casar. | sentarse, casarse | sentir, irse
es | Quiero quedarme, pero él no quiere ayudarme. | quedarse, ayudar | ayudarse
es | Tomaron una decisión a pesar del frío. | tomar una decisión, a pesar de | pesar
es | Te echo mucho de menos. | echar de menos | echar
es | Se firmaron los tratados de paz. | firmar, tratado | firmarse, tratar de
ru | Они приняли важное решение на дне рождения. | принять решение, день рождения | дно
ru | Несмотря на дождь, мы ехали по железной дороге. | несмотря на, железная дорога | несмотря
"""
LEFT_OUT = """
en | Bill paid for lunch. Then Rose and Mark left. | pay for, lunch | bill, rose, rise, mark
en | Bill paid the bill on Monday. | bill, Monday | paid
en | Will you come? Mark the date. | will, mark | Will
en | THANK YOU, BILL. WHERE IS MR. BROWN? | where | bill, brown
en | Apple shares fell. People still like Apple. | share | apple
en | Storm Hits Small Towns Along The Coast | storm, town, coast | Storm
en | See https://example.com/big-house or cat.org, #travel @garden me@dog.com in 2024, 3rd. | see | house, cat, travel, garden, dog
en | <b>Bold</b> **claims** &amp; [a link](http://x.org/tree) with `rm file` in them. | bold, claim, link | amp, tree, file, b
en | He said привет to all of us. No quiero comer pan con la familia. We all laughed. | laugh | привет, pan, con, no
es | Rosa llegó con Pilar y con el señor Blanco. | llegar, señor | rosa, pilar, blanco
es | Compré una rosa para la fiesta. The house is very big and old. | rosa | house, the, big
ru | Вера пришла домой, а Надежда уехала в Москву. | прийти | вера, надежда, москва, Москва
ru | Вера в людей помогает жить. | вера | Вера
ru | Иван купил новый iPhone и laptop за 500 руб. | купить | иван, iphone, laptop, руб
"""


@pytest.mark.parametrize(
    ("language", "text", "wanted", "unwanted"), [*cases(FORMS), *cases(PHRASES), *cases(LEFT_OUT)]
)
def test_the_words_of_a_sentence(language, text, wanted, unwanted):
    found = set(words_of(text.replace("\\n", "\n"), language))
    assert found >= set(wanted.split(", ")), f"{text} {sorted(found)}"
    assert not found & set(unwanted.split(", ")), f"{text} {sorted(found)}"


@pytest.mark.parametrize(
    ("language", "text", "word", "sense"),
    [
        ("en", "We fished from the bank of a wide river.", "bank", "bank.n.2"),
        ("en", "The bank gave me the money.", "bank", "bank.n.1"),
        ("en", "She opened a can and ate.", "can", "can.n.1"),
        ("en", "She can swim very well.", "can", "can.v.1"),
        ("en", "He gave up smoking.", "give up", "give-up.v.2"),
        ("es", "Pescamos en la orilla del río.", "orilla", "bank.n.2"),
        ("ru", "Он открыл дверь ключом.", "ключ", "key.n.1"),
    ],
)
def test_the_sentence_chooses_the_sense(language, text, word, sense):
    assert words_of(text, language)[word].senses[0] == sense


def test_a_word_has_its_count_and_its_best_sentence():
    text = "Wolves! A wolf saw a wolf across the frozen lake. Mr. Day fed the hungry wolves\nat dawn."
    wolf = words_of(text, "en")["wolf"]
    assert (wolf.count, wolf.written) == (4, "wolves")
    assert wolf.sentence == "Mr. Day fed the hungry wolves at dawn."


def test_a_split_phrase_is_written_whole_and_its_words_count_once():
    analysis = analyse("Tom gave it up in 1999.", "en")
    assert {one.word: one.written for one in analysis.words}["give up"] == "gave it up"
    assert analysis.total == 4
    assert pickle.loads(pickle.dumps(analysis)) == analysis


def test_a_very_long_sentence_is_cut_around_the_word():
    clauses = "we walked and talked for hours, " * 15
    sentence = words_of(f"Then {clauses}a wolf appeared, {clauses}and slept.", "en")["wolf"].sentence
    assert "a wolf appeared" in sentence
    assert sentence.startswith("…we walked")
    assert sentence.endswith("hours…")


def test_words_are_ordered_by_the_text_and_then_by_the_language():
    order = list(words_of("A walrus ate. A walrus slept near a house and a pebble.", "en"))
    assert order.index("walrus") < order.index("house") < order.index("pebble")


def test_a_word_that_the_list_lacks_has_no_sense_and_no_level():
    word = words_of("Они долго изучали свойства изотопов в лаборатории.", "ru")["изотоп"]
    assert (word.senses, word.level, word.written) == ((), None, "изотопов")


@pytest.mark.parametrize(
    ("text", "target", "language"),
    [
        ("The weather was lovely, so we walked to the beach.", "es", "en"),
        ("The weather was lovely, so we walked to the beach.", "ru", "en"),
        ("Hacía buen tiempo y fuimos andando a la playa.", "en", "es"),
        ("Погода была хорошая, и мы пошли на пляж.", "en", "ru"),
        ("Das Wetter war schön, also gingen wir zu Fuß an den Strand.", "en", "de"),
        ("O tempo estava bom, então fomos a pé até a praia com os nossos amigos.", "es", "pt"),
        ("Погода була гарна, тому ми пішли на пляж разом із друзями.", "ru", "uk"),
        ("12:30 — 45% 🙂 https://example.com", "en", None),
        ("", "en", None),
    ],
)
def test_a_text_in_another_language_gives_no_words(text, target, language):
    analysis = analyse(text, target)
    assert (analysis.language, analysis.words) == (language, ())


def test_a_bilingual_post_is_read_in_the_language_being_learned():
    text = "The weather was lovely that day.\nПогода в тот день была чудесная."
    assert "weather" in words_of(text, "en")
    assert "погода" in words_of(text, "ru")


def test_a_language_with_no_list_still_gives_dictionary_forms():
    found = words_of("Les enfants mangeaient des pommes dans le jardin avec Marie.", "fr")
    assert {"enfant", "manger", "pomme"} <= found.keys()
    assert "marie" not in found


PIECES = (
    "gave it up the Bill 's n't se me lo dámelo cuenta al levanta по- кто-то ЁЖ приняли решение "
    "to of I A . , - — ' ’ \" « » ( ) * _ < > # @ 3 İ ß \u0301 \n \t"
).split(" ")
PLAIN = {"en": "We like the old house.", "es": "Nos gusta la casa.", "ru": "Мы любим этот дом."}


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.sampled_from(sorted(PLAIN)),
    st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from(["", " ", " "])), max_size=120),
)
def test_every_word_is_written_in_a_sentence_that_fits_a_card(language, pieces):
    text = f"{PLAIN[language]} " * 25 + "".join(map("".join, pieces))
    words = analyse(text, language).words
    assert len({one.word for one in words}) == len(words)
    for one in words:
        assert one.written in one.sentence
        assert len(one.sentence) <= MAX_SENTENCE
        assert not set("\t\n") & set(one.sentence)
