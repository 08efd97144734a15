import pytest

from lexiloop.sound.homographs import reading_in
from lexiloop.sound.speech import MAX_LENGTH, speakable


@pytest.mark.parametrize(
    ("sentence", "ipa"),
    [
        ("my aunt *lives here", "lɪvz"),
        ("doctors save *lives", "laɪvz"),
        ("many students *live here", "lɪv"),
        ("watch the *live broadcast", "laɪv"),
        ("please *close the door", "kloʊz"),
        ("it was very *close", "kloʊs"),
        ("*use a pen", "juːz"),
        ("the *use of force", "juːs"),
        ("i *used to swim", "juːst"),
        ("the judge *read it out", "red"),
        ("have you *read it", "red"),
        ("can she *read", "riːd"),
        ("i have to *read it", "riːd"),
        ("a *dog barks", None),
    ],
)
def test_a_homograph_is_read_by_its_neighbours(sentence, ipa):
    place = [word[0] for word in sentence.split()].index("*")
    assert reading_in(sentence.replace("*", "").split(), place) == ipa


def test_a_text_cannot_steer_the_voice_or_be_endless():
    assert speakable("a [[b]] \x01 <c> 🙂") == "a b c"
    assert speakable("word " * 1000) == " ".join(["word"] * (MAX_LENGTH // 5))
