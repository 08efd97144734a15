"""From a learner's "Report a mistake" to the operator's `lexiloop reports`."""

import pytest
from typer.testing import CliRunner

from lexiloop.app import open_context
from lexiloop.cli import app
from lexiloop.errors import LexiloopError
from lexiloop.lexicon.index import built_in
from tests.fixtures.model import ask_again, asked_for_house
from tests.standins.model import sense

pytestmark = pytest.mark.usefixtures("model", "patient")


@pytest.fixture
def reports(database_url):
    """Runs the command, and returns its lines split into cells."""

    def run(*arguments):
        result = CliRunner().invoke(
            app, ["reports", *arguments], env={"DATABASE_URL": database_url}, catch_exceptions=False
        )
        assert result.exit_code == 0, result.output
        return [line.split("\t") for line in result.stdout.splitlines()]

    return run


async def test_reports_on_one_entry_are_listed_together_and_erased_with_the_learner(
    learner, newcomer, reports, sql
):
    other = newcomer()
    await other.register()
    await learner.say("/add zumbador = klaxon")
    for person in (learner, other, other):
        await person.say("play")
        await person.tap("Report a mistake")
        await person.tap("1. ")
    assert "Thanks" in (await other.tap("The example")).text
    await learner.say("/words zumbador")
    await learner.tap("zumbador")
    await learner.tap("Report a mistake")

    header, *rows = reports()
    assert header[:5] == ["id", "learners", "since", "about", "origin"]
    assert [row[:5] for row in rows] == [
        ["1", "2", "2027-03-10", "entry,example", "built-in"],
        ["3", "1", "2027-03-10", "entry", "own"],
    ]
    await learner.say("/delete")
    await learner.tap("Yes")
    assert sql("SELECT user_id FROM reports") == [(other.id,)]
    reports("close", "2")
    assert reports() == [header]


@pytest.mark.postgresql
@pytest.mark.usefixtures("small_word_list")
@pytest.mark.slow
async def test_a_corrected_entry_is_taught_at_once_and_outlasts_a_new_word_list(
    learner, reports, context, sql
):
    await asked_for_house(learner, sql)
    await learner.say("/add casa = house")
    await learner.tap("Report a mistake")
    reports("correct", "1", "en", "--lemma", "abodelet")
    reports("correct", "1", "EN", "--synonyms", "hutlet | denlet", "--level", "a2")
    await ask_again(learner, sql)
    assert "Right!" in (await learner.say("denlet")).text

    sql("DELETE FROM facts")  # The next start takes the word list for a new one.
    with open_context(context.settings.model_copy()) as restarted:
        [found] = restarted.lexicon.named("abodelet", "en")
        assert (found["en"].synonyms, found["es"].lemma) == (("hutlet", "denlet"), "casa")
        await restarted.model.close()
    assert sql("SELECT level FROM words WHERE word = 'abodelet'") == [("A2",)]
    assert built_in().named("abodelet", "en") == []


async def test_a_look_up_can_be_dropped_corrected_for_good_or_forgotten(
    learner, model, reports, clock
):
    async def report(translation):
        model.dictionary["zumbador"] = [sense("zumbador", translation)]
        assert translation in (await learner.say("zumbador")).text
        await learner.tap("Report a mistake")

    await learner.say("zumbador")
    reports("forget", "Zumbador")
    await report("bulldozer")
    reports("drop", "1")
    await report("buzzard")
    reports("correct", "2", "en", "--lemma", "klaxon")
    clock.advance(days=999)
    assert "zumbador — klaxon" in (await learner.say("zumbador")).text
    assert len(model.calls) == 3


async def test_a_verdict_can_be_dropped_or_overruled(learner, model, reports, sql):
    await asked_for_house(learner, sql)
    for report_id, cure in (("1", "drop"), ("2", "overrule")):
        verdict = await learner.say("habitation")
        assert await learner.tap("Report a mistake") == verdict, "the lesson is left as it is"
        assert reports()[1][-1] == 'rejected "habitation" for "house": it means something else'
        reports(cure, report_id)
        await ask_again(learner, sql)
    assert "That counts" in (await learner.say("habitation")).text
    assert len(model.calls) == 2


async def test_a_wrong_command_names_its_cause_and_changes_nothing(learner, reports):
    await learner.say("/add ventana = window")
    await learner.tap("Report a mistake")
    before = reports()
    for arguments, message in [
        (["close", "9" * 30], "no open report"),
        (["drop", "1"], "did not write"),
        (["overrule", "1"], "not a verdict"),
        (["forget", "ventana"], "No look-up"),
        (["correct", "1", "es"], "Say what to change"),
        (["correct", "1", "fr", "--gloss", "x"], "no language 'fr'"),
        (["correct", "1", "es", "--lemma", " "], "must be a word"),
        (["correct", "1", "es", "--level", "D1"], "one of A1"),
        (["correct", "1", "es", "--grammar", "female"], "takes the tags"),
        (["correct", "1", "es", "--example", "x" * 201], "longer than 200"),
    ]:
        with pytest.raises(LexiloopError, match=message):
            reports(*arguments)
    assert reports() == before


def test_a_missing_database_is_not_created(tmp_path):
    with pytest.raises(LexiloopError, match="no database"):
        CliRunner().invoke(app, ["reports"], catch_exceptions=False)
    assert list(tmp_path.iterdir()) == []


async def test_an_import_sees_the_operators_corrections(learner, sql):
    fields = '{"lemma": "ventanuco"}'
    sql("INSERT INTO corrections VALUES ('window.n.1', 'es', :fields)", fields=fields)
    await learner.upload("words.csv", b"Spanish,English\nventanuco,window\nbisagra,hinge\n")
    await learner.tap("Add")
    added = "SELECT sense_id FROM user_words JOIN words USING (word_id) WHERE added_by_learner"
    assert ("window.n.1",) in sql(added)
