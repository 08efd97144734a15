import lemminflect
import pytest

from lexiloop.languages.en.word_forms import inflections_of, lemmas_of
from scripts.english_word_forms import headwords


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [(lemmas_of, lemminflect.getAllLemmas), (inflections_of, lemminflect.getAllInflections)],
)
@pytest.mark.slow
def test_the_tables_give_what_lemminflect_does(ours, theirs):
    words = headwords()
    capitalised = [change(word) for word in words[::50] for change in (str.upper, str.title)]
    odd = ["", "hous", "яя", "go\t", "go\ngo", "gO", "\ud800", "ought", "shall", "be"]
    assert sum(bool(ours(word)) for word in words) > 20_000
    assert [word for word in (*words, *capitalised, *odd) if ours(word) != theirs(word)] == []
