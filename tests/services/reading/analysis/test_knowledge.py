from lexiloop.learning.levels import LEVELS
from lexiloop.services.reading.analysis.analyse import analyse
from lexiloop.services.reading.analysis.knowledge import known_share, worth_learning

TEXT = "The reluctant witness drank water and described the woodcut in a thorough report."


def test_the_known_share_grows_with_the_level():
    words = analyse(TEXT, "en").words
    shares = [known_share(words, level) for level in LEVELS]
    assert shares == sorted(set(shares))
    assert 0.2 < shares[0] < 0.6 < 0.85 < shares[-1] < 1


def test_a_learners_own_words_overrule_the_level():
    words = analyse(TEXT, "en").words
    every = {one.word for one in words}
    assert known_share(words, "A1", known=every) == 1
    assert known_share(words, "C2", unknown=every) == 0
    assert known_share([], "B1") == 0


def test_easy_and_known_words_are_not_offered():
    words = analyse(TEXT, "en").words
    offered = {one.word for one in worth_learning(words, "B1", known={"thorough"})}
    assert {"reluctant", "woodcut"} <= offered
    assert not offered & {"water", "thorough"}
    assert "the" not in {one.word for one in worth_learning(words, "A1")}
