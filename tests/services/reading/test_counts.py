"""Stored counts give the same share as the analysis that they were made from."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexiloop.learning.levels import LEVELS
from lexiloop.services.reading import counts
from lexiloop.services.reading.analysis.knowledge import known_share
from lexiloop.services.reading.analysis.results import FoundWord


def found(word, running, level, is_offered):
    return FoundWord(word, running, running, (), None, level, 1, is_offered, word, word)


WORDS = st.builds(
    found,
    st.text("aAёé' -\t\n", min_size=1, max_size=8),
    st.integers(1, 10**5),
    st.sampled_from((None, *LEVELS)),
    st.booleans(),
)


@settings(max_examples=30)
@given(st.lists(WORDS, min_size=1, max_size=30), st.sampled_from(LEVELS))
def test_packing_keeps_the_share_even_past_the_limit(words, level):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(counts, "MAX_WORDS", 5)
        packed = counts.pack(words)
        assert counts.is_valid(packed)
    assert known_share(counts.unpack(packed), level) == pytest.approx(known_share(words, level))


@pytest.mark.parametrize(
    "packed", ["", "casa", "casa\t0\tA1\t1", "casa\t1\tZ9\t1", "a\0\t1\t\t1", "casa\t1\t\t1\n"]
)
def test_edited_counts_are_refused(packed):
    assert not counts.is_valid(packed)
