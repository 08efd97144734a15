"""Answers to words that were stored as word lists write them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexiloop.learning.grading import Answer, Grade, Verdict, grade
from tests.learning.test_grading import SPELLINGS, seeded, verdict


def cases(*rows):
    """Rows of "language|stored|typed|typed…"."""
    rows = [row.split("|") for row in rows]
    each = [(code, stored, typed) for code, stored, *answers in rows for typed in answers]
    return pytest.mark.parametrize(("code", "stored", "typed"), each)


@cases(
    "es|canoso/a|canoso|canosa|canoso/a",
    "es|canoso / a|canosa",
    "es|canoso(a)|canoso|canosa",
    "es|canoso (-a)|canoso|canosa",
    "es|canoso, -a|canoso|canosa",
    "es|canoso, sa|canosa",
    "es|frío/a|fría",
    "es|tío/a|tía",
    "es|amig@s|amigos|amigas",
    "es|niños/as|niñas",
    "es|francés/esa|francesa",
    "es|alemán/a|alemán|alemana",
    "es|trabajador/ora|trabajadora",
    "es|actor/triz|actor|actriz",
    "es|el/la dentista|el dentista|la dentista|dentista",
    "es|el / la dentista|la dentista",
    "es|un(a) turista|un turista|una turista",
    "es|el/la jefe/a de ventas|el jefe de ventas|la jefa de ventas",
    "es|estar harto/a de|estar harta de",
    "es|arrugar(se)|arrugar|arrugarse",
    "es|arrugar/se|arrugarse",
    "es|canción(es)|canciones",
    "es|asistir (a)|asistir|asistir a",
    "es|tener que + inf.|tener que",
    "es|echar de menos a algn|echar de menos|echar de menos a alguien",
    "es|alto|alto/a",
    "ru|мя́ть(ся)|мять|мяться",
    "ru|мять (-ся)|мять|мяться",
    "ru|(по)мыть(ся)|мыть|помыть|мыться|помыться",
    "ru|с/делать|делать|сделать",
    "ru|устал(а)|устал|устала",
    "ru|синий, -яя, -ее|синий|синяя|синее",
    "ru|новый/ая/ое|новая|новое",
    "ru|студент/ка|студент|студентка",
    "ru|певец/-ица|певица",
    "ru|скучать по кому-л.|скучать|скучать по кому-то|скучать по кому-либо",
    "ru|заботиться о ком-то/о чём-то|заботиться о чём-нибудь",
    "en|colo(u)r(s)|color|colours",
    "en|(to) rely (on/upon)|rely|to rely upon",
    "en|afraid of/for|afraid of|afraid for",
    "en|I can't stand it|I cannot stand it|I can not stand it",
    "en|I will not go|I won’t go|I'll not go",
    "en|it's not fair|it is not fair|it isn't fair",
    "en|cannot|can't",
    "en|let us go|let's go",
    "en|stand up for sb|stand up for|stand up for someone|stand up for smb.",
    "en|to talk sb into sth|talk into|talk somebody into something",
    "en|rely on sb/sth|rely on|rely on something|rely on sb",
    "en|turn something down|turn down|turn sth down",
    "en|lose one's temper|lose your temper|lose temper",
    "en|be used to doing sth|be used to",
    "en|look after|look after sb",
)
def test_each_text_that_the_shorthand_stands_for_is_correct(code, stored, typed):
    assert verdict(code, stored, typed) == "correct"


@cases(
    "es|¿Dónde estás tú?|donde estas tu|donde estas tú|donde estsa tu",
    "es|él está aquí|el esta aqui",
    "es|no sé|no se",
    "es|pelirrojo/a|peliroja",
    "es|el/la profesor/a|el profesora",
    "en|I do not care|I dont care",
    "en|stand up for sb|stand up for sombody",
)
def test_slips_in_them_are_typos(code, stored, typed):
    assert verdict(code, stored, typed) == "typo"


@cases(
    "es|canoso/a|a|caro",
    "es|el/la dentista|el|la",
    "es|algo así|así",
    "es|feliz año|feliz ano",
    "es|el papá|el papa",
    "es|gato|gato/perro",
    "ru|мять(ся)|ся|мыться",
    "ru|что-то|что-нибудь",
    "ru|верить кому-л.|верить кого-то",
    "en|wait for someone/something|something|wait",
    "en|look after sb|look|somebody|look for sb|look after something",
    "en|something else|else|someone else",
    "en|I don't care|I do care",
    "en|it is done|it has done",
    "en|bank (river)|river",
    "en|km/h|h",
)
def test_a_fragment_or_another_phrase_is_not_accepted(code, stored, typed):
    assert verdict(code, stored, typed) == "other"


def test_a_variant_is_inflected_and_the_stored_text_is_reported():
    found = grade("canosas", [Answer("canoso/a", "adjective")], "grey", SPELLINGS["es"])
    assert found == Grade(Verdict.FORM, "canoso/a")


PIECES = [*"/()[],-@+ '", "a", "el", "la", "sb", "ся", "по", "alto", "мыть", "it's", " / ", ", -"]
SHORTHAND = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)


@seeded
@given(st.sampled_from(list(SPELLINGS)), SHORTHAND, SHORTHAND)
def test_any_shorthand_is_graded_and_never_stands_for_an_unrelated_word(code, stored, typed):
    verdict(code, stored, typed)
    assert verdict(code, stored, "paraguas") == "other"
