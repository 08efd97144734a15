import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexiloop.languages.en.pronunciation import transcriptions
from lexiloop.languages.letters import bare
from lexiloop.languages.packed_table import look_up, write_table
from lexiloop.lexicon.index import built_in
from lexiloop.lexicon.pronunciation import transcription, with_stress
from lexiloop.lexicon.sense import Entry, Sense


@pytest.fixture(scope="module")
def by_sense():
    return {sense.id: transcription(sense, "en") for sense in built_in().senses}


def test_every_english_entry_has_one_well_formed_transcription(by_sense):
    shape = re.compile("[ˈˌ abdefhijklmnoprstuvwzæðŋɑɔəɜɡɪʃʊʌʒθː]+")
    assert {one: ipa for one, ipa in by_sense.items() if not shape.fullmatch(ipa)} == {}


@pytest.mark.parametrize(
    "case",
    """record.n.1=ˈrekərd record.v.2=rɪˈkɔːrd live.v.1=lɪv live.adj.1=laɪv tear.n.1=tɪr tear.v.1=ter
    close.adj.1=kloʊs close.v.1=kloʊz use.n.1=juːs use.v.1=juːz read.v.1=riːd lead.n.1=led
    lead.n.2=liːd lead.v.1=liːd wind.n.1=wɪnd bow.n.1=boʊ bow.n.3=baʊ bow.v.1=baʊ""".split(),  # noqa: SIM905
)
def test_a_homograph_is_read_by_its_sense(by_sense, case):
    sense_id, ipa = case.split("=")
    assert by_sense[sense_id] == ipa


@pytest.mark.parametrize(
    ("text", "pos", "ipa"),
    [
        ("cup", None, "kʌp"),
        ("above", None, "əˈbʌv"),
        ("around", None, "əˈraʊnd"),
        ("extend", None, "ɪkˈstend"),
        ("unable", None, "ʌnˈeɪbəl"),
        ("information", None, "ˌɪnfərˈmeɪʃən"),
        ("marry", None, "ˈmæri"),
        ("Polish", None, "ˈpoʊlɪʃ"),
        ("tear up", "verb", "ter ʌp"),
        ("tear gas", "noun", "tɪr ɡæs"),
        ("cost overrun", "noun", "kɔːst ˈoʊvərrʌn"),
        ("to use", None, "tə juːz"),
        ("get used to", "verb", "ɡet juːst tə"),
        ("in the end", None, "ɪn ði end"),
        ("Mother’s well-known", None, "ˈmʌðərz wel noʊn"),
        ("record", None, "ˈrekərd, rɪˈkɔːrd"),
        ("record", "verb", "rɪˈkɔːrd"),
        ("lead", "noun", "liːd, led"),
        ("a zzxqy", None, ""),
    ],
)
def test_a_learners_own_word_is_transcribed_where_that_can_be_known(text, pos, ipa):
    assert transcription(Sense({"en": Entry(text)}, pos), "en") == ipa


@pytest.mark.parametrize(
    ("lemma", "label", "stressed"),
    [
        ("рука́", "genitive singular", "руки́"),
        ("рука́", "nominative plural", "ру́ки"),
        ("дом", "genitive singular", "до́ма"),
        ("дом", "accusative plural", "дома́"),
        ("за́мок", "genitive singular", "за́мка"),
        ("замо́к", "genitive singular", "замка́"),
        ("люби́ть", "present 2pl", "лю́бите"),
        ("люби́ть", "imperative plural", "люби́те"),
        ("плати́ть", "present 1sg", "плачу́"),
        ("пла́кать", "present 1sg", "пла́чу"),
        ("мыть ру́ки", "present 1sg", "мо́ю ру́ки"),
        ("Росси́я", "genitive singular", "Росси́и"),
        ("крео́льский", "dative masculine", "крео́льскому"),
        ("идти́", "present 3sg", "идёт"),
        ("рука́", "genitive plural", "рук"),
        ("среда́", "accusative singular", "среду"),  # Wednesday and a milieu differ here.
    ],
)
def test_a_russian_form_is_stressed_by_its_lemma_and_grammar(lemma, label, stressed):
    assert with_stress("ru", lemma, label, bare(stressed)) == stressed


@given(st.text("рукаиёоe -'́\t\n", max_size=12), st.text("рукаиёо -\t", max_size=12))
def test_marks_are_all_that_is_added_to_any_text(lemma, form):
    assert bare(with_stress("ru", lemma, "genitive", form)) == form


@given(st.text("theo a-'s\t\né1", max_size=16), st.sampled_from([None, "verb"]))
def test_any_text_is_transcribed_whole_or_not_at_all(text, pos):
    assert all(ipa.strip() == ipa != "" for ipa in transcriptions(text, pos))


def test_a_table_finds_each_word_in_every_block_and_no_other(tmp_path):
    rows = {f"я{number}": [str(number), "x"] for number in range(1200)}
    write_table(path := tmp_path / "table.zip", rows)
    assert all(look_up(path, word) == cells for word, cells in rows.items())
    assert not any(look_up(path, word) for word in ("", "a", "я", "1", "я1200", "яя"))
