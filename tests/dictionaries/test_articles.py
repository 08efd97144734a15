import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexiloop.dictionaries.articles import parse_article


def parse(article, language="en", into="ru"):
    return list(parse_article(article, language, into))


def translations(article, language="en", into="ru"):
    return [[word.text for word in m.translations] for m in parse(article, language, into)]


def test_numbered_senses_are_told_from_numbered_definitions():
    first, second, third = parse(
        "kettle //ˈkɛtəl// /[ˈkɛɾɫ]/ <a:rare> <n>\n1. ча́йник, котело́к 2.\nA pot.\n 3.\nA jug.\n"
        "2. лита́вра\n(music) A large drum (of copper); a timpano. [from 16th c.]\n3. котлови́на\n"
    )
    assert (first.headword.text, first.pos, first.definitions) == ("kettle", "noun", 2)
    assert [word.text for word in first.translations] == ["ча́йник", "котело́к"]
    assert [first.gloss, second.gloss, third.gloss] == ["", "A large drum", ""]


@pytest.mark.parametrize(
    ("into", "line", "expected"),
    [
        ("ru", "[[мыть]] [[посуда|посу́ду]]", ["мыть посу́ду"]),
        ("ru", "глота́ть (слова, звуки), мя́млить", ["глота́ть", "мя́млить"]),
        ("ru", "вод\u00e1, по̀луо́стров, до́м, витами́н B", ["вода́", "полуо́стров", "дом", "витами́н B"]),
        ("ru", "ложка, ло́жка", ["ло́жка"]),
        ("es", "cuch<u>a</u>ra, cuchara, ложка тж. cazo", ["cuchara"]),
        ("es", "fregar vt, ¿qué tal?, a + inf.", ["fregar", "¿qué tal?"]),
        ("en", "[//example.org/tea_urn tea urn], cuppa <i>разг.</i>", ["tea urn", "cuppa"]),
        ("en", "colour / color, [[broken, one’s own", ["colour", "color", "one's own"]),
        ("en", " [cook.] stir sth. <v>, bugger <v> [vulg.]", ["stir"]),
    ],
)
def test_translations_are_cleaned(into, line, expected):
    assert translations(f"Wort /vɔʁt/\n{line}\n", "de", into) == [expected]


@pytest.mark.parametrize(
    ("definition", "is_kept"),
    [
        ("(transitive, obsolete) To scour.", False),
        ("(now rare) A ladle.", False),
        ("(vulgar, slang) A fool.", False),
        ("(archaic or obsolete) A ladle.", False),
        ("разг., устар. черпак", False),
        ("перен. вульг. дурак", False),
        ("veraltet: Kelle", False),
        ("(archaic or formal) A ladle.", True),
        ("(sometimes offensive) A novice.", True),
        ("A rare bird.", True),
        ("матем. кривая", True),
        ("(obsolete) A chip.\n 3.\nA ladle.", True),
    ],
)
def test_rare_obsolete_and_vulgar_senses_are_left_out(definition, is_kept):
    assert bool(parse(f"spoon /spuːn/ <n>\nло́жка\n{definition}\n")) is is_kept


@pytest.mark.parametrize(
    ("head", "language", "is_kept"),
    [
        ("Leeds /liːdz/ <pn>", "en", False),
        ("-ful /fʊl/ <suffix>", "en", False),
        ("Тверь /tvʲerʲ/ <n>", "ru", False),
        ("Lugo /lˈuɣo/", "es", False),
        ("Dane /deɪn/ <n>", "en", True),
        ("ООН /oon/ <n>", "ru", True),
        ("Löffel /ˈlœfl̩/ <n, masc>", "de", True),
    ],
)
def test_names_and_affixes_are_left_out(head, language, is_kept):
    assert bool(parse(f"{head}\nmot\n", language, "fr")) is is_kept


@pytest.mark.parametrize(
    ("article", "into", "expected"),
    [
        ("Gabel /ɡ/ <fem, n, sg>\nfork <n>\n   Synonym: {Forke}\n", "en", ("noun", {"f"}, set())),
        (
            'fork /f/\nGabel <fem> [cook.]\n      "a fork"  - eine Gabel\n',
            "de",
            ("noun", set(), {"f"}),
        ),
        ("fork /f/ <n>\ntenedor m\n", "es", ("noun", set(), {"m"})),
        ("wash /w/ <v>\nвы́мыть <pf>\n", "ru", ("verb", set(), {"pf"})),
        ("fork /f/\ntenedor\n", "es", (None, set(), set())),
    ],
)
def test_tags_become_our_own(article, into, expected):
    [meaning] = parse(article, "de" if into == "en" else "en", into)
    [translation] = meaning.translations
    assert (meaning.pos, meaning.headword.grammar, translation.grammar) == expected


def test_a_saying_is_not_cut_at_its_comma():
    article = "easy come, easy go /i/ <proverb>\nкак пришло́, так и ушло́\n"
    assert translations(article) == [["как пришло́, так и ушло́"]]


PIECES = ["[[", "]]", "|", "<u>", "</u>", "<n>", "(", ")", "\n", "1. ", " 2.", ", ", " /", " ",
          "tea", "ча́й", "устар. ", "{", "&lt;", "\u0301"]  # fmt: skip


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES)).map("".join), st.sampled_from(["", "tea /t/\n"]))
def test_no_markup_gets_through(text, head):
    for meaning in parse(head + text):
        words = [word.text for word in (meaning.headword, *meaning.translations)]
        assert all(word and word == word.strip() for word in words)
        assert not set("".join([*words, meaning.gloss])) & set("[]|<>{}()\n")
