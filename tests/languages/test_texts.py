import ast
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

import lexiloop
from lexiloop.bot.cards import GRAMMAR_NOTES
from lexiloop.bot.routing import COMMANDS
from lexiloop.errors import LexiloopError
from lexiloop.languages.inflection import ROW_KEYS
from lexiloop.languages.texts import TEXTS_DIR, load_texts, tag
from lexiloop.learning.achievements import ACHIEVEMENTS
from lexiloop.learning.levels import LEVELS
from lexiloop.learning.ruling import Ruling
from lexiloop.learning.word_state import Status
from lexiloop.lexicon.sense import PARTS_OF_SPEECH, TOPICS

LANGUAGES = ("en", "es", "ru")
PLURALS = {"en": {"one", "other"}, "es": {"one", "other"}, "ru": {"one", "few", "many"}}
PERSONS = ("1sg", "2sg", "3sg", "1pl", "2pl", "3pl", "polite", "polite-plural")
VARIETIES = ("US", "GB", "ES", "LA")

# The messages whose keys the code builds, by prefix.
FAMILIES = {
    "achievement-": [achievement.name for achievement in ACHIEVEMENTS],
    "column-": [*PERSONS, "singular", "plural", "masculine", "feminine", "neuter"],
    "command-": COMMANDS,
    "form-": ROW_KEYS,
    "grammar-": GRAMMAR_NOTES,
    "level-": LEVELS,
    "mark-": VARIETIES,
    "moved-to-": [status.value for status in Status if status is not Status.NEW],
    "pos-": PARTS_OF_SPEECH,
    "status-": [status.value for status in Status],
    "topic-": TOPICS,
    "variety-": VARIETIES,
    "verdict-": [ruling.value for ruling in Ruling],
    "words-": ["all", "parked", "found"],
}


class Contents(Visitor):
    def __init__(self, message):
        self.variables, self.selections = set(), []
        self.visit(message)

    def visit_VariableReference(self, node):  # noqa: N802
        self.variables.add(node.id.name)

    def visit_SelectExpression(self, node):  # noqa: N802
        self.selections.append({getattr(one.key, "name", None) for one in node.variants})
        self.generic_visit(node)


def messages(language):
    files = sorted((TEXTS_DIR / language).glob("*.ftl"))
    entries = [entry for path in files for entry in parse(path.read_text("utf-8")).body]
    found = [entry for entry in entries if isinstance(entry, ftl.Message)]
    assert len(found) == len({message.id.name for message in found}), "a key is defined twice"
    return {message.id.name: Contents(message) for message in found}


@pytest.fixture(scope="module")
def nodes():
    """The syntax of all code that uses these texts; the tutor has texts of its own."""
    package = Path(lexiloop.__file__).parent
    paths = [path for path in package.rglob("*.py") if package / "tutor" not in path.parents]
    return [node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def asked_for(nodes):
    """The keys that the code certainly needs, each with the variables that it passes."""
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        name, arguments = ast.unparse(call.func), [getattr(a, "value", None) for a in call.args]
        is_lookup = name.removesuffix(".plain").split(".")[-1] == "t"
        if is_lookup and isinstance(call.args[0], ast.Constant):
            yield arguments[0], {keyword.arg for keyword in call.keywords}
        elif name == "go" and isinstance(arguments[1], str):
            yield f"go-{arguments[1]}", set()
    for prefix, names in FAMILIES.items():
        yield from ((prefix + name, {None}) for name in names)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_is_missing_or_wants_a_value_that_it_is_not_given(nodes, language):
    defined = messages(language)
    assert defined.keys() == messages("en").keys()
    for key, given in asked_for(nodes):
        assert key in defined
        assert None in given or defined[key].variables <= given, key


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_is_unused(nodes, language):
    literals = {node.value for node in nodes if isinstance(node, ast.Constant)}
    assert messages(language).keys() - literals - dict(asked_for(nodes)).keys() == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_message_that_counts_has_every_plural_form(language):
    for key, contents in messages(language).items():
        for variants in contents.selections:
            # After "из" or "после", Russian has one form for every number that is not "one".
            complete = PLURALS[language] <= variants or {"one", "other"} <= variants
            assert complete or variants.isdisjoint({"one", "few", "many"}), key


@pytest.mark.parametrize(
    ("days", "text"), [(1, "1 день"), (3, "3 дня"), (11, "11 дней"), (21, "21 день")]
)
def test_russian_plurals(days, text):
    assert load_texts(["ru"])["ru"]("streak", days=days) == f"🔥 {text} подряд"


def test_values_are_escaped_unless_they_are_html_already():
    t = load_texts([])["en"]
    assert t("hint", letters="<a&b>") == "Hint: &lt;a&amp;b&gt;"
    assert t("hint", letters=tag("b", "<")) == "Hint: <b>&lt;</b>"
    assert t.plain("hint", letters="<") == "Hint: <"


def test_an_operators_file_falls_back_to_english_and_reports_its_mistakes(tmp_path):
    (tmp_path / "de.ftl").write_text("back = Zurück\nhint = { $wrong }\n", "utf-8-sig")
    t = load_texts(["de"], tmp_path)["de"]
    assert [t("back"), t("cancelled"), t("hint", letters="a")] == [
        "Zurück",
        "Cancelled.",
        "Hint: a",
    ]
    (tmp_path / "de.ftl").write_text("back = Zurück\nnot a message\n", "utf-8")
    with pytest.raises(LexiloopError, match=r"de\.ftl, line 2"):
        load_texts(["de"], tmp_path)
