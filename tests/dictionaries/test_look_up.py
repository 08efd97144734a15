from concurrent.futures import ThreadPoolExecutor

import pytest

from lexiloop.dictionaries.installed import open_dictionaries
from lexiloop.lexicon.sense import Entry
from lexiloop.settings import Settings
from tests.dictionaries.files import KETTLE, write

NUMBERS = ["оди́н", "два", "три", "четы́ре", "пять", "шесть", "семь"]


@pytest.fixture(scope="module")
def dictionaries(tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    folder = data / "dictionaries"
    write(
        folder,
        "freedict-eng-rus",
        KETTLE,
        "May /m/ <n>\nмай\n",
        "may /m/ <v>\nмочь\n",
        "mug /m/ <n>\n1. ро́жа\n(slang) A face.\n2. кру́жка\nA big cup.\n",
        "plate /p/ <n>\nблю́до, таре́лка\n",
        "many /m/ <n>\n" + "".join(f"{n}. {word}\n" for n, word in enumerate(NUMBERS, 1)),
    )
    write(
        folder,
        "freedict-rus-eng",
        "тарелка /t/ <n>\nplate\n",
        "самовар /s/ <n>\nurn, kettle\n",
        "ковш /k/ <n>\n1. scoop\n2. dipper, ladle\n",
        "половник /p/ <n>\nladle\nбольшая ложка\n",
        "ёрш /j/ <n>\nbottle brush\n",
    )
    spanish = ["papa /p/\npotato\n", "papá /p/\ndad\n", "cazón /k/\ndogfish\n", "pena /p/\npity\n"]
    write(folder, "spa-eng", *spanish, compressed=False)
    with open_dictionaries(Settings(_env_file=None, data_dir=data, dictionaries_dir=folder)) as it:
        yield it


def test_an_entry_is_a_sense_in_two_languages_with_its_source(dictionaries):
    [entry] = dictionaries.look_up(" Kettle", "en", "ru")
    assert (entry.source, entry.sense.pos, entry.sense.id) == ("FreeDict eng-rus", "noun", None)
    assert entry.sense.entries == {
        "en": Entry("kettle", gloss="A pot for boiling water"),
        "ru": Entry("ча́йник"),
    }


def test_the_opposite_file_answers_when_the_pairs_own_has_nothing(dictionaries):
    best, other = dictionaries.look_up("ladle", "en", "ru")
    assert best.source == "FreeDict rus-eng"
    assert best.sense.entries == {
        "en": Entry("ladle"),
        "ru": Entry("половник", gloss="большая ложка"),
    }
    assert other.sense["ru"].lemma == "ковш"


@pytest.mark.parametrize(
    ("word", "pair", "expected"),
    [
        ("mug", "en ru", ["кру́жка", "ро́жа"]),
        ("plate", "en ru", ["таре́лка блю́до"]),
        ("may", "en ru", ["мочь", "май"]),
        ("May", "en ru", ["май", "мочь"]),
        ("many", "en ru", NUMBERS[:5]),
        ("ерш", "ru en", ["bottle brush"]),
        ("таре́лка", "ru en", ["plate"]),
        ("чайник", "ru en", ["kettle"]),
        ("papa", "es en", ["potato"]),
        ("papá", "es en", ["dad"]),
        ("cazon", "es en", ["dogfish"]),
        ("dad", "en es", ["papá"]),
        ("peña", "es en", []),
        ("papa", "es ru", []),
        ("00databaseinfo", "en ru", []),
        ("%' OR 1 --\0", "en ru", []),
        ("", "en ru", []),
    ],
)
def test_what_is_found_and_in_which_order(dictionaries, word, pair, expected):
    language, into = pair.split()
    entries = dictionaries.look_up(word, language, into)
    assert [" ".join(entry.sense[into].names) for entry in entries] == expected


def test_the_credit_is_in_the_headers_own_words(dictionaries):
    assert dictionaries.credit("FreeDict eng-rus") == (
        "Pocket Dictionary ver. 1.0. Maintainer: Ada Example. "
        "Licensed under the Pocket Licence 2.0."
    )
    assert dictionaries.credit("FreeDict eng-fra") == "FreeDict eng-fra"


def test_threads_get_their_own_answers(dictionaries):
    words = ["kettle", "mug", "ladle", "plate"] * 50
    with ThreadPoolExecutor(8) as threads:
        found = threads.map(lambda word: dictionaries.look_up(word, "en", "ru"), words)
        assert [entries[0].sense["en"].lemma for entries in found] == words
