"""The ways in which people really write word lists, each with the pairs that they meant."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexiloop.exchange.limits import Problem, RefusedError
from lexiloop.exchange.omissions import omissions
from lexiloop.languages.texts import load_texts
from tests.exchange.files import kindle, pairs, read, skipped, workbook, zipped

DEFINITION = "большая посуда с носиком и ручкой в которой на плите кипятят воду " * 2


def lists(*rows):
    """Rows of the target and the native language, the text, and its pairs parted by " & "."""
    cases = [(*languages.split(), text, found.split(" & ")) for languages, text, found in rows]
    return pytest.mark.parametrize(("target", "native", "text", "expected"), cases)


def check(target, native, text, expected):
    assert pairs(text, target=target, native=native) == expected


@lists(
    ("en ru", "I think that - Я думаю, что", "I think that=Я думаю, что"),
    ("en ru", "show me how\tпокажи, как", "show me how=покажи, как"),
    ("en ru", "despite - несмотря на то, что, вопреки", "despite=несмотря на то, что|вопреки"),
    ("en ru", "I guess he left - я думаю, он ушёл", "I guess he left=я думаю, он ушёл"),
    ("en ru", "sorry I am late - извините, я опоздал", "sorry I am late=извините, я опоздал"),
    ("en es", "tea please - té, por favor", "tea please=té, por favor"),
    ("en ru", "thank you - спасибо, благодарю", "thank you=спасибо|благодарю"),
    ("en ru", "because - потому, что", "because=потому, что"),
    ("en ru", "as if - будто, как будто", "as if=будто|как будто"),
    ("en ru", "as a rule - обычно, как правило", "as a rule=обычно|как правило"),
    ("en ru", "which - который, какой", "which=который|какой"),
    ("en ru", "put up with - терпеть, мириться", "put up with=терпеть|мириться"),
    ("en ru", "big, large - большой, крупный", "big|large=большой|крупный"),
    ("en ru", "go,идти\nI know that,я знаю, что", "go=идти & I know that=я знаю, что"),
    ("ru es", "дело в том, что - resulta que", "дело в том, что=resulta que"),
    ("es en", "caro, pero bueno - dear but good", "caro, pero bueno=dear but good"),
    ("es en", "canoso, -a - grey-haired\ncalvo, a - bald",
     "canoso, -a=grey-haired & calvo, a=bald"),
    ("es en", 'English,Spanish,well done,"bien hecho, amigo"', "bien hecho, amigo=well done"),
)  # fmt: skip
def test_a_comma_parts_names_but_not_clauses(target, native, text, expected):
    check(target, native, text, expected)


@pytest.mark.parametrize(
    ("target", "written", "names"),
    [
        ("en", "be angry at/with", "be angry at|be angry with"),
        ("en", "be angry at / with", "be angry at|be angry with"),
        ("en", "pick someone/something up", "pick someone up|pick something up"),
        ("en", "listen to sb/sth", "listen to sb|listen to sth"),
        ("en", "argue with sb/about sth", "argue with sb|argue about sth"),
        ("en", "have a bath/shower", "have a bath|have a shower"),
        ("en", "to make/pay a visit", "to make a visit|to pay a visit"),
        ("en", "turn/switch on", "turn on|switch on"),
        ("en", "give up/give in", "give up|give in"),
        ("en", "to go/to leave", "to go|to leave"),
        ("en", "pick up/collect", "pick up|collect"),
        ("en", "seek/look for", "seek|look for"),
        ("en", "ice cream/frozen yogurt", "ice cream|frozen yogurt"),
        ("en", "go to school/home", "go to school|go home"),
        ("en", "go to the park/home", "go to the park|go home"),
        ("en", "go home/to school", "go home|go to school"),
        ("en", "stay at work/home", "stay at work|stay at home"),
        ("en", "live in town/abroad", "live in town|live abroad"),
        ("ru", "идти в школу/домой", "идти в школу|идти домой"),
        ("ru", "идти домой/в школу", "идти домой|идти в школу"),
        ("es", "vivir en casa/allí", "vivir en casa|vivir allí"),
        ("en", "km/h", "km/h"),
        ("es", "hacer/sacar una foto", "hacer una foto|sacar una foto"),
        ("es", "pensar en algo/alguien", "pensar en algo|pensar en alguien"),
        ("es", "el coche/el carro", "el coche|el carro"),
        ("es", "el/la profesor/a", "el/la profesor/a"),
        ("es", "trabajador/ora", "trabajador/ora"),
        ("es", "guapo/a / bonito/a", "guapo/a|bonito/a"),
        ("ru", "делать/сделать вид", "делать вид|сделать вид"),
        ("ru", "ехать в/на", "ехать в|ехать на"),
        ("ru", "злиться/выходить из себя", "злиться|выходить из себя"),
        ("ru", "выйти из себя/вспылить", "выйти из себя|вспылить"),
    ],
)
def test_a_slash_offers_whole_phrases_or_one_word_of_a_phrase(target, written, names):
    native, word = ("en", "word") if target == "ru" else ("ru", "нечто")
    assert pairs(f"{written} - {word}", target=target, native=native) == [f"{names}={word}"]


CARDS = {
    ("en", "ru"): [("grater", "тёрка"), ("frying pan", "сковорода"), ("to peel", "чистить ножом")],
    ("es", "en"): [("la cuchara", "spoon"), ("ventana", "window"), ("darse cuenta", "to realize")],
    ("ru", "es"): [("ложка", "la cuchara"), ("окно", "ventana"), ("железная дорога", "vía")],
}
BETWEEN = [
    " -> ", "->", " => ", " → ", "→", " --> ", " <-> ", " ➡️ ", " > ", " − ", "  ", "      ", " ",
    "\n",
]  # fmt: skip


@given(
    languages=st.sampled_from(list(CARDS)),
    between=st.sampled_from(BETWEEN),
    gap=st.sampled_from(["\n", "\r\n", "\n\n"]),
    title=st.sampled_from(["", "### Unit 3\n", "Unit 3:\n\n"]),
    step=st.sampled_from([1, -1]),
)
def test_pairs_with_anything_between_their_sides(languages, between, gap, title, step):
    text = title + gap.join(between.join(card[::step]) for card in CARDS[languages])
    check(*languages, text, list(map("=".join, CARDS[languages])))


@lists(
    ("en ru", "Кухня\ngrater\nтёрка\nladle\nполовник", "grater=тёрка & ladle=половник"),
    ("en ru", "grater\n\nтёрка\n\nladle\n\nполовник", "grater=тёрка & ladle=половник"),
    ("en ru", "bow\n[bəʊ]\nлук\nбант\n\nladle\nполовник", "bow=лук|бант & ladle=половник"),
    ("en ru", "bow\nлук, бант\nladle\nполовник, черпак", "bow=лук|бант & ladle=половник|черпак"),
    ("es en", "perro\ndog\nhotel\nhotel\nllave\nkey", "perro=dog & hotel=hotel & llave=key"),
    ("es en", "perro\nhotel\nllave\nmotor", "perro= & hotel= & llave= & motor="),
    ("en ru", "cat\ndog\nfox\nокно\nowl", "cat= & dog= & fox= & окно= & owl="),
    ("en ru", "bow [bəʊ] лук, бант\nladle (n) половник, черпак",
     "bow=лук|бант & ladle (n)=половник|черпак"),
    ("en ru", "cat - кот\nladle половник\nowl: сова", "cat=кот & ladle=половник & owl=сова"),
    ("es en", "por favor\ndarse cuenta\nsin embargo", "por favor= & darse cuenta= & sin embargo="),
    ("es en", "el perro the dog\ncorrer to run\nrojo red\nbuenos días good morning",
     "el perro=the dog & correr=to run & rojo=red & buenos días=good morning"),
    ("en ru", "cat / кот\ndog / собака, пёс", "cat=кот & dog=собака|пёс"),
    ("ru en", "коса\tbraid\nscythe\nspit\nдом\thouse", "коса=braid|scythe|spit & дом=house"),
    ("en ru", "коса\tbraid\nscythe\nдом\thouse", "braid|scythe=коса & house=дом"),
    ("es en", "banco\tbank\nbench\nllave\tkey", "banco=bank|bench & llave=key"),
    ("en ru", "key - ключ\nклавиша\ncat - кот", "key=ключ|клавиша & cat=кот"),
    ("en ru", "cat - кот\nокно\nowl - сова", "cat=кот & окно= & owl=сова"),
    ("en ru", "cat\tкот\nwindow\nowl\tсова", "cat=кот & window= & owl=сова"),
)  # fmt: skip
def test_a_card_may_take_several_lines_or_share_one(target, native, text, expected):
    check(target, native, text, expected)


@lists(
    ("en ru", "vast - immense (огромный)\ncat - кот", "vast=огромный & cat=кот"),
    ("en ru", "vast - immense [огромный]\ncat [кэт] - кот", "vast=огромный & cat=кот"),
    ("en ru", f"get the hang of it\tосвоиться, {DEFINITION}", "get the hang of it=освоиться"),
    ("en ru", "vast (огромный) - immense", "vast=огромный"),
    ("en ru", "vast (огромный)\ncat (кот)", "vast=огромный & cat=кот"),
    ("en ru", "vast - immense, огромный", "vast=огромный"),
    ("en ru", "cat - кот\nvast - immense - огромный\nowl - [aʊl] - сова\nfox - лиса\nox - бык",
     "cat=кот & vast=огромный & owl=сова & fox=лиса & ox=бык"),
    ("ru en", "огромный - громадный (huge)", "огромный=huge"),
    ("es en", "enorme - inmenso (huge)\nperro - dog (pet)", "enorme=huge & perro=dog (pet)"),
    ("en es", "tiny - minute (diminuto)\ndog - perro", "tiny=diminuto & dog=perro"),
    ("en ru", "run (гл.)\nowl", "run (гл.)= & owl="),
    ("en ru", "bow - 1) лук 2) поклон", "bow=лук|поклон"),
    ("en ru", "---\ntitle: Words\n---\n- [ ] *cat* - кот\n🔹 `owl` - _сова_", "cat=кот & owl=сова"),
    ("en ru", f"kettle\tчайник, котелок, {DEFINITION}", "kettle=чайник|котелок"),
    ("en ru", f"kettle\t{DEFINITION}; чайник", "kettle=чайник"),
    ("en ru", f"kettle\tчайник ({DEFINITION})", "kettle=чайник"),
    ("en ru", f"kettle\tЧайник. {DEFINITION}.", "kettle=Чайник"),
)  # fmt: skip
def test_notes_and_definitions_are_not_taken_for_the_translation(target, native, text, expected):
    check(target, native, text, expected)


@pytest.mark.parametrize(
    "header",
    [
        "term,phrase,meaninglanguage1,meaning1",
        "Word,Context,Source language,Translation",
        "palabra,frase,nota,significado",
        "Spanish,Spanish example,Hint,English meaning",
    ],
)
def test_other_programs_headers_name_the_words_and_the_examples(header):
    text = f"{header}\nmesa,...sobre la mesa...,en,table\npuerta,...la puerta de...,en,door"
    check("es", "en", text, ["mesa=table", "puerta=door"])
    assert read(text, target="es", native="en").items[0].foreign.example == "...sobre la mesa..."


@lists(
    ("es en", "Verb,Meaning\ncomer,to eat", "comer=to eat"),
    ("en ru", "Word,Definition,Translation\nowl,a night bird,сова", "owl=сова"),
    ("en ru", "Word,Meaning,По-нашему\nowl,a night bird,сова", "owl=сова"),
    ("es en", "vaca,gives milk,cow\nsol,shines,sun", "vaca=cow & sol=sun"),
    ("es en", "frase,phrase\ngato,cat", "frase=phrase & gato=cat"),
)  # fmt: skip
def test_the_translation_is_found_among_other_columns(target, native, text, expected):
    check(target, native, text, expected)


def test_headings_are_skipped_and_a_sentence_below_a_pair_is_its_example():
    listing = read("owl - сова\nAn owl hoots.\n\nKitchen\nladle - половник\nЕда:\negg - яйцо")
    assert [one.foreign.example for one in listing.items] == ["An owl hoots.", "", ""]
    assert skipped(listing) == [("4", "HEADING"), ("6", "HEADING")]


def test_a_row_with_nothing_but_a_definition_is_reported():
    assert skipped(read(f"kettle\t{DEFINITION}\nowl\tсова")) == [("1", "TOO_LONG")]


def test_any_number_of_skipped_lines_is_told_in_a_short_sentence():
    french = [(f"mot{n}", None, "fr", "") for n in range(700)]
    sheets = {name * 31: [["owl", "сова"]] * 700 for name in "ab"}
    for data in (kindle(("owl", None, "en", ""), *french), workbook(**sheets)):
        [sentence] = omissions(load_texts([])["en"], read(data).skipped, "", most=None)
        assert len(sentence) < 250
        assert sentence.endswith(("(700 in all)", "(1,399 in all)"))


def test_a_table_in_a_word_document_or_a_web_page_is_a_list():
    rows = [("Word", "Перевод"), ("owl", "сова"), ("bow", "лук, бант")]

    def table(row, cell):
        return "".join(row % "".join(cell % one for one in cells) for cells in rows)

    page = f"<html><h1>Unit 3</h1><p>Learn these.</p><table>{table('<tr>%s</tr>', '<td>%s</td>')}"
    paragraph = "<w:p><w:r><w:t>%s</w:t></w:r></w:p>"
    body = f"<w:tbl>{table('<w:tr>%s</w:tr>', f'<w:tc>{paragraph}</w:tc>')}</w:tbl>"
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"

    def document(content):
        text = f'<w:document xmlns:w="{space}"><w:body>{content}</w:body></w:document>'
        return zipped({"word/document.xml": text})

    files = {
        "table.html": page,
        "cell.html": page.replace(", ", "<br>"),
        "list.html": "<html><ul><li>owl – сова<li>bow – лук, бант</ul>",
        "breaks.html": "<html><p>owl – сова<br>bow – лук, бант</p>",
        "table.docx": document(paragraph % "Learn these." + body),
        "lines.docx": document(paragraph % "owl – сова" + paragraph % "bow – лук, бант"),
        "breaks.docx": document(paragraph % "owl – сова</w:t><w:br/><w:t>bow – лук, бант"),
    }
    found = {name: pairs(content, name) for name, content in files.items()}
    assert found == {name: ["owl=сова", "bow=лук|бант"] for name in files}


def test_a_full_disk_is_not_blamed_on_the_file(anki, monkeypatch):
    anki.add("owl", "сова")
    files = [anki.package(), kindle(("owl", None, "en", ""))]

    def no_space(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", no_space)
    for data in files:
        with pytest.raises(RefusedError) as refused:
            read(data)
        assert refused.value.problem is Problem.NO_SPACE


@pytest.mark.parametrize("mark", ["1.", "12)", "2.1.", "б)", "•", "-", "\uf0b7", "\t➢"])
@pytest.mark.parametrize("between", [" – ", "\t", ": "])
def test_a_list_copied_from_a_word_processor_has_a_tab_after_each_mark(mark, between):
    text = f"{mark}\tluggage{between}багаж\n{mark}\tdelay{between}задержка, опоздание"
    check("en", "ru", text, ["luggage=багаж", "delay=задержка|опоздание"])
