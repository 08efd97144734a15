import pytest

from lexiloop.errors import LexiloopError
from lexiloop.languages.articles import with_article
from lexiloop.languages.catalog import EXAMPLES_DIR, load_languages
from lexiloop.languages.inflection import form_table
from lexiloop.languages.spelling import spelling_of
from lexiloop.learning.grading import Answer, grade

GERMAN = "code: de\nname: Deutsch\nenglish_name: German\n"


def verdicts(language, expected, *attempts):
    spelling = spelling_of(language)
    return [grade(typed, [Answer(expected)], "", spelling).verdict.value for typed in attempts]


def test_the_operators_languages_follow_the_built_in_ones(tmp_path):
    (tmp_path / "no.yaml").write_text("code: no\nname: Norsk\nenglish_name: Norwegian\n")
    (tmp_path / "de.yaml").write_text(GERMAN)
    languages = load_languages(tmp_path)
    assert list(languages) == ["ru", "en", "es", "de", "no"]
    assert (languages["ru"].name, languages["ru"].code_page) == ("Русский", "cp1251")


def test_a_language_known_only_from_a_file_is_graded(tmp_path):
    (tmp_path / "de.yaml").write_text(GERMAN + "articles: [der, die, das]\n")
    german = load_languages(tmp_path)["de"]
    assert verdicts(german, "Haus", "das haus", "Hasu", "Häuser", "Maus") == [
        "correct",
        "typo",
        "form",
        "other",
    ]
    assert form_table("de", "Haus") == []


@pytest.mark.parametrize(
    ("code", "expected", "tags", "typed", "verdict"),
    [
        ("de", "Straße", "f", "Strasse", "correct"),
        ("de", "Tür", "f", "die Tuer", "correct"),
        ("de", "Tür", "f", "der Tuer", "typo"),
        ("de", "Größe", "f", "Groesse", "correct"),
        ("de", "Größe", "f", "GRÖSSE", "correct"),
        ("de", "Feuer", "n", "Feür", "typo"),
        ("de", "schön", "", "schon", "other"),
        ("fr", "eau", "f", "l'eau", "correct"),
        ("fr", "eau", "f", "L’ eau", "correct"),
        ("fr", "eau", "f", "un eau", "typo"),
        ("fr", "l'homme", "m", "homme", "correct"),
        ("fr", "œuf", "m", "l'oeuf", "correct"),
        ("fr", "école", "f", "l'ecole", "typo"),
        ("fr", "aujourd'hui", "", "hui", "other"),
    ],
)
def test_the_examples_take_ordinary_answers(code, expected, tags, typed, verdict):
    spelling = spelling_of(load_languages(EXAMPLES_DIR)[code])
    answer = Answer(expected, grammar=frozenset(tags.split()))
    assert grade(typed, [answer], "", spelling).verdict.value == verdict


def test_an_older_german_file_takes_them_too(tmp_path):
    (tmp_path / "de.yaml").write_text(GERMAN)
    assert verdicts(load_languages(tmp_path)["de"], "Tür", "Tuer") == ["correct"]


def test_an_added_keyboard_is_recognised_in_both_directions():
    languages = load_languages(EXAMPLES_DIR)
    assert verdicts(languages["ru"], "юбка", ".,rf", "жук") == ["typo", "other"]
    assert verdicts(languages["ru"], "жёлтый", "ö^knsq") == ["typo"]
    assert verdicts(load_languages()["ru"], "жёлтый", "ö^knsq") == ["other"]
    assert verdicts(languages["de"], "Tür", "ехк") == ["typo"]


@pytest.mark.parametrize(
    ("articles", "shown"),
    [
        ("{le: [m], la: [f], l': [m, f]}", ["l'eau", "la table"]),
        ("{l': [m, f], le: [m], la: [f]}", ["l'eau", "la table"]),
        ("{une: [f], la: [f], l': [m, f]}", ["une eau", "une table"]),
    ],
)
def test_an_article_is_elided_only_before_a_vowel(tmp_path, articles, shown):
    (tmp_path / "fr.yaml").write_text(f"code: fr\nname: F\nenglish_name: F\narticles: {articles}")
    french = load_languages(tmp_path)["fr"]
    assert [with_article(french, noun, frozenset("f")) for noun in ("eau", "table")] == shown


def test_a_language_with_no_dictionary_is_graded_by_distance(tmp_path):
    (tmp_path / "ko.yaml").write_text("code: ko\nname: 한국어\nenglish_name: Korean\n", "utf-8")
    korean = load_languages(tmp_path)["ko"]
    assert verdicts(korean, "한국", "한국", "항구") == ["correct", "other"]
    assert verdicts(korean, "안녕하세요", "안녕하새요") == ["typo"]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("code: de\nname: Deutsch\n", "field english_name"),
        (GERMAN + "code_page: cp9999\n", "field code_page"),
        (GERMAN + "keyboard: qwertz\n", "field keyboard"),
        (GERMAN + "articles: der\n", "field articles"),
        (GERMAN + "alfabet: abc\n", "field alfabet"),
        (GERMAN.replace("de\n", "fr\n"), "field code"),
        ("name: [", "not valid YAML"),
        ("", "code, name and english_name"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, text, named):
    (tmp_path / "de.yaml").write_text(text)
    with pytest.raises(LexiloopError, match=rf"de\.yaml.*{named}"):
        load_languages(tmp_path)
