import pytest

from lexiloop.lexicon.sense import Entry, Sense
from lexiloop.sound.homophones import is_homophone

ALIKE = {
    "en": "two/too right/write flour/flower sea/See! their/they're allowed/aloud whether/weather",
    "es": "vaca/baca hola/ola casa/caza té/te hecho/echo valla/vaya tubo/tuvo hierba/yerba",
    "ru": "луг/лук код/кот пруд/прут компа́ния/кампания балл/бал лиса́/леса плач/плачь",
}
APART = {
    "en": "ship/sheep two/two night/nite cat/cut bad/bat sit/set live/leave",
    "es": "pero/perro papa/papá vaca/vaka año/ano casa/cosa ocho/oso",
    "ru": "дом/дам брат/брать молоко́/малако мал/мял стол/стул кни́га/книге учи́ться/учится",
}


def cases(table):
    return [(code, *pair.split("/")) for code, pairs in table.items() for pair in pairs.split()]


@pytest.mark.parametrize(("language", "lemma", "typed"), cases(ALIKE) + cases(APART))
def test_only_another_real_word_of_the_same_sound_counts(language, lemma, typed):
    sense = Sense({language: Entry(lemma)})
    expected = (language, lemma, typed) in cases(ALIKE)
    assert is_homophone(sense, language, typed) == expected


def test_the_sense_decides_what_was_heard():
    def tear(pos):
        return Sense({"en": Entry("tear")}, pos, id=f"tear.{pos[0]}.1")

    assert is_homophone(tear("noun"), "en", "a tier")
    assert not is_homophone(tear("verb"), "en", "tier")
