import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexiloop.languages.inflection import ROW_KEYS, LabelledForm, form_table, inflect


def table(code, lemma, pos=None, grammar=""):
    rows = form_table(code, lemma, pos, frozenset(grammar.split()))
    return {key: ", ".join(forms) for key, forms in rows}


def test_forms_are_labelled_and_start_with_the_dictionary_form():
    assert inflect("en", "tooth", "noun") == [
        LabelledForm("dictionary", "tooth"),
        LabelledForm("plural", "teeth"),
    ]
    assert LabelledForm("genitive plural", "окон") in inflect("ru", "окно́")


def test_with_no_part_of_speech_every_one_is_tried():
    assert {"leaves", "left"} <= {form.text for form in inflect("en", "leave")}
    assert {"deberes", "debo"} <= {form.text for form in inflect("es", "deber")}


@pytest.mark.parametrize(
    ("lemma", "pos", "forms"),
    [
        ("person", "noun", ["people"]),
        ("leaf", "noun", ["leaves"]),
        ("sheep", "noun", ["sheep"]),
        ("point of view", "noun", ["points of view"]),
        ("mother-in-law", "noun", ["mothers-in-law"]),
        ("advice", None, []),
        ("half an hour", "noun", []),
        ("ski", "verb", ["skis", "skied", "skied", "skiing"]),
        ("stop", "verb", ["stops", "stopped", "stopped", "stopping"]),
        ("install", "verb", ["installs", "installed", "installed", "installing"]),
        ("wake up", None, ["wakes up", "woke up", "woken up", "waking up"]),
        ("lie down", "verb", ["lies down", "lay down", "lain down", "lying down"]),
        ("must", "verb", []),
        ("big", "adjective", ["bigger", "biggest"]),
        ("easy", "adjective", ["easier", "easiest"]),
        ("useful", "adjective", ["more useful", "most useful"]),
        ("dead", "adjective", []),
    ],
)
def test_english_forms(lemma, pos, forms):
    assert list(table("en", lemma, pos).values()) == forms


@pytest.mark.parametrize(
    ("verb", "row", "forms"),
    [
        ("conducir", "present", "conduzco, conduces, conduce, conducimos, conducís, conducen"),
        ("pensar", "present", "pienso, piensas, piensa, pensamos, pensáis, piensan"),
        (
            "presentar",
            "present",
            "presento, presentas, presenta, presentamos, presentáis, presentan",
        ),
        ("seguir", "present", "sigo, sigues, sigue, seguimos, seguís, siguen"),
        ("enviar", "present", "envío, envías, envía, enviamos, enviáis, envían"),
        ("huir", "present", "huyo, huyes, huye, huimos, huis, huyen"),
        ("irse", "present", "me voy, te vas, se va, nos vamos, os vais, se van"),
        ("nevar", "present", "nieva"),
        ("andar", "preterite", "anduve, anduviste, anduvo, anduvimos, anduvisteis, anduvieron"),
        ("atraer", "preterite", "atraje, atrajiste, atrajo, atrajimos, atrajisteis, atrajeron"),
        ("leer", "preterite", "leí, leíste, leyó, leímos, leísteis, leyeron"),
        ("reír", "preterite", "reí, reíste, rio, reímos, reísteis, rieron"),
        ("sacar", "preterite", "saqué, sacaste, sacó, sacamos, sacasteis, sacaron"),
        ("ver", "imperfect", "veía, veías, veía, veíamos, veíais, veían"),
        ("oír", "future", "oiré, oirás, oirá, oiremos, oiréis, oirán"),
        ("suponer", "future", "supondré, supondrás, supondrá, supondremos, supondréis, supondrán"),
        ("dormir", "subjunctive", "duerma, duermas, duerma, durmamos, durmáis, duerman"),
        ("jugar", "subjunctive", "juegue, juegues, juegue, juguemos, juguéis, jueguen"),
        ("cocer", "subjunctive", "cueza, cuezas, cueza, cozamos, cozáis, cuezan"),
        ("tener", "conditional", "tendría, tendrías, tendría, tendríamos, tendríais, tendrían"),
        ("decir", "imperfect-subjunctive", "dijera, dijeras, dijera, dijéramos, dijerais, dijeran"),
        ("ir", "imperfect-subjunctive", "fuera, fueras, fuera, fuéramos, fuerais, fueran"),
        ("ver", "perfect", "he visto, has visto, ha visto, hemos visto, habéis visto, han visto"),
        ("llover", "perfect", "ha llovido"),
        ("pedir", "imperative", "pide, pida, pidamos, pedid, pidan"),
        ("oír", "imperative", "oye, oiga, oigamos, oíd, oigan"),
        ("suponer", "imperative", "supón, suponga, supongamos, suponed, supongan"),
        ("predecir", "imperative", "predice, prediga, predigamos, predecid, predigan"),
        ("irse", "imperative", "vete, váyase, vámonos, idos, váyanse"),
        ("darse", "imperative", "date, dese, démonos, daos, dense"),
        ("sentarse", "imperative", "siéntate, siéntese, sentémonos, sentaos, siéntense"),
        ("reírse", "imperative", "ríete, ríase, riámonos, reíos, ríanse"),
        ("vestirse", "imperative", "vístete, vístase, vistámonos, vestíos, vístanse"),
        ("detenerse", "imperative", "detente, deténgase, detengámonos, deteneos, deténganse"),
        ("cuidarse", "imperative", "cuídate, cuídese, cuidémonos, cuidaos, cuídense"),
        ("vestirse", "gerund", "vistiéndose"),
        ("darse cuenta", "gerund", "dándose cuenta"),
        ("devolver", "participle", "devuelto"),
        ("corromper", "participle", "corrompido"),
    ],
)
def test_spanish_conjugation(verb, row, forms):
    assert table("es", verb)[row] == forms


@pytest.mark.parametrize("verb", ["poder", "llover", "ocurrir", "gustar"])
def test_some_spanish_verbs_have_no_imperative(verb):
    assert "conditional" in table("es", verb)
    assert "imperative" not in table("es", verb)


def test_both_imperfect_subjunctives_are_forms():
    forms = inflect("es", "quejarse")
    found = [form.text for form in forms if form.label == "imperfect-subjunctive 1pl"]
    assert found == ["nos quejáramos", "nos quejásemos"]


@pytest.mark.parametrize(
    ("lemma", "pos", "forms"),
    [
        ("luz", "noun", ["luces"]),
        ("razón", "noun", ["razones"]),
        ("país", "noun", ["países"]),
        ("examen", "noun", ["exámenes"]),
        ("crisis", "noun", ["crisis"]),
        ("régimen", "noun", ["regímenes"]),
        ("bar", None, ["bares"]),
        ("libro", None, ["libros"]),
        ("lugar", None, ["lugares"]),
        ("fin de semana", "noun", ["fines de semana"]),
        ("centro comercial", "noun", ["centros comerciales"]),
        ("actor", "noun", ["actores", "actriz, actrices"]),
        ("francés", "adjective", ["franceses", "francesa, francesas"]),
        ("mejor", "adjective", ["mejores"]),
        ("estar sentado", "verb", []),
        ("blorfar", "verb", []),
    ],
)
def test_spanish_plurals_and_feminines(lemma, pos, forms):
    assert list(table("es", lemma, pos).values()) == forms


@pytest.mark.parametrize(
    ("lemma", "grammar", "row", "forms"),
    [
        ("хоте́ть", "impf", "present", "хочу, хочешь, хочет, хотим, хотите, хотят"),
        ("хоте́ть", "impf", "imperative", None),
        ("писа́ть", "impf", "present", "пишу, пишешь, пишет, пишем, пишете, пишут"),
        ("дать", "pf", "future", "дам, дашь, даст, дадим, дадите, дадут"),
        ("вести́ себя́", "impf", "past", "вёл себя, вела себя, вело себя, вели себя"),
        ("испо́льзовать", "impf", "imperative", "используй, используйте"),
        ("учи́тель", "m", "nominative", "учитель, учителя"),
        ("не́бо", "n", "nominative", "небо, небеса"),
        ("де́ньги", "pl", "genitive", "денег"),
        ("молоко́", "n", "dative", "молоку"),
        ("зубна́я щётка", "f", "accusative", "зубную щётку, зубные щётки"),
        ("хоро́ший", "", "comparative", "лучше"),
        ("высо́кий", "", "comparative", "выше"),
        ("мёртвый", "", "comparative", None),
        ("ну́жный", "", "short", "нужен, нужна, нужно, нужны"),
        ("бли́зкий", "", "short", "близок, близка, близко, близки"),
        ("деревя́нный", "", "short", None),
        ("пять", "", "instrumental", "пятью"),
        ("ба́бушка и де́душка", "pl", "genitive", None),
        ("свобо́дное вре́мя", "n", "genitive", "свободного времени"),
        ("боле́ть", "impf", "present", None),
        ("метро́", "n", "genitive", None),
    ],
)
def test_russian_forms(lemma, grammar, row, forms):
    assert table("ru", lemma, None, grammar).get(row) == forms


def test_grammar_tags_rule_out_a_plural():
    assert table("en", "work", "noun") == {"plural": "works"}
    assert table("en", "work", "noun", "uncountable") == {}
    assert table("es", "gafas", "noun", "f pl") == {}


WORDS = ["be", "to", "of", "ir", "se", "darse", "de", "rojo", "быть", "новый", "год", "-", "Я"]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.sampled_from(["en", "es", "ru"]),
    st.text(max_size=12) | st.lists(st.sampled_from(WORDS), max_size=3).map(" ".join),
    st.sampled_from([None, "noun", "verb", "adjective", "pronoun", "numeral", "phrase"]),
)
def test_any_text_gets_a_table_that_fits_a_card(code, lemma, pos):
    rows = form_table(code, lemma, pos)
    assert len(rows) <= 11
    assert all(key in ROW_KEYS and forms and all(forms) for key, forms in rows)
