"""The preview: its pairs, its choice of columns, and counts that the import keeps to."""

from random import Random

import pytest

from lexiloop.bot.features.importing.columns import ChooseColumns
from lexiloop.lexicon.index import built_in
from lexiloop.services.importing import preview, steps
from lexiloop.services.importing.command_line import TERMINAL_USER_ID, create_profile, setup_for
from lexiloop.services.importing.write import parts
from lexiloop.services.runtime.learner import Learner
from tests.bot.drills import learn_only, typed_question
from tests.exchange.files import kindle, workbook

TABLE = b"Spanish,English,Notes\nzorbar,to zorb,to roll\nel blipo,blip,beep\n"


async def test_the_first_pairs_are_shown_even_if_they_are_there_already(masha):
    text = "be cross at/with -> злиться\nzorb -> зорб, шар"
    pairs = "be cross at, be cross with — злиться\nzorb — зорб, шар"
    assert pairs in (await masha.say(text)).text
    await masha.tap("Add")
    assert pairs in (await masha.say(text)).text


async def test_other_columns_are_chosen_and_the_file_is_then_forgotten(learner, sql):
    first = await learner.upload("words.csv", TABLE)
    assert "zorbar — to zorb" in first.text
    assert "Spanish: zorbar, el blipo ✓" in (await learner.tap("Other columns")).labels
    await learner.tap("Back")
    await learner.tap("Other columns")
    await learner.tap("Spanish:")
    assert "zorbar — to roll" in (await learner.tap("Notes: to roll")).text
    await learner.tap("Add")
    own = "SELECT word, translation_key FROM words WHERE owner_id IS NOT NULL ORDER BY 1"
    assert sql(own) == [("el blipo", "beep"), ("zorbar", "to roll")]
    assert sql("SELECT source FROM imports") == [(None,)]
    await learner.tap("Other columns", on=first)
    assert "out of date" in learner.toast


async def test_the_sides_are_swapped_and_swapped_back(learner):
    await learner.say("el perro - the dog\nla vaca - the cow")
    assert "the dog — el perro" in (await learner.tap("Swap sides")).text
    assert "el perro — the dog" in (await learner.tap("Swap sides")).text


async def test_columns_can_be_chosen_again_when_nothing_would_be_added(masha):
    await masha.upload("words.csv", "zorb,зорб".encode())
    for label in ("Other columns", "зорб", "zorb"):
        await masha.tap(label)
    assert "In another language: line 1" in masha.last.text
    for label in ("Other columns", "zorb", "зорб"):
        await masha.tap(label)
    assert "New: 1" in masha.last.text


async def test_each_table_has_its_own_columns_and_a_wide_one_has_pages(masha):
    wide = [["zorb", "зорб", *(f"шар{letter}" for letter in "абвгдежзи")]]
    await masha.upload("words.xlsx", workbook(One=[["blip", "блип"]], Two=wide))
    for label in ("Other columns", "Two: zorb", "zorb", "▶️", "шари"):
        await masha.tap(label)
    assert "blip — блип\nzorb — шари" in masha.last.text


@pytest.mark.parametrize("forged", [{"table": 7}, {"word": 9}, {"translation": -1}])
async def test_a_column_that_the_file_lacks_changes_nothing(learner, sql, forged):
    await learner.upload("words.csv", TABLE)
    [(import_id,)] = sql("SELECT import_id FROM imports")
    tap = learner.press("Other columns")
    tap["callback_query"]["data"] = ChooseColumns(import_id=import_id, step="read", **forged).pack()
    await learner.send(tap)
    assert "out of date" in learner.toast


async def test_an_imported_shorthand_is_answered_in_full(masha, sql):
    await masha.say("/import rely (on) - полагаться\nzorb (at) - зорбить (ся)")
    await masha.tap("Add")
    [(answers,), _] = sql("SELECT CAST(own_answers AS TEXT) FROM user_words WHERE added_by_learner")
    assert "rely (on)" in answers
    own = sql("SELECT word, translation_key FROM words WHERE owner_id IS NOT NULL")
    assert own == [("zorb (at)", "зорбить (ся)")]


async def test_a_lesson_takes_either_gender_of_an_imported_word(learner, sql):
    await learn_only(learner, sql)
    await learner.say("/import el/la alfarero/a - clay worker")
    await learner.tap("Add")
    await typed_question(learner, "clay worker")
    await learner.say("la alfarera")
    assert sql("SELECT user_answer, ruling FROM lesson_attempts") == [("la alfarera", "correct")]


def random_file(random):
    """Words that overlap: in other forms, as synonyms, with notes, and with the first suggested."""
    easy = [one for one in built_in().senses if one["en"].level == "A1" and one["en"].synonyms]
    senses = random.choices(sorted(easy, key=lambda one: one["en"].rank)[:60], k=30)

    def word(sense):
        name = random.choice([*sense["en"].names, "zorb"])
        return random.choice(["{}", "{}", "{}s", "{}ing", "to {}", "{} (note)"]).format(name)

    if random.random() < 0.5:
        words = {word(sense) for sense in senses}
        return kindle(*((one, None, "en", "") for one in sorted(words)))
    lines = (f"{word(one)}\t{random.choice([*one['ru'].names, '', 'зорб'])}" for one in senses)
    return "\n".join(lines).encode()


@pytest.mark.parametrize("seed", range(2))
async def test_exactly_what_the_preview_counts_is_added(context, sql, seed):
    """The first file comes before the learner's profile, and so before the bot's suggestions."""
    random, learner = Random(seed), Learner(context, TERMINAL_USER_ID)
    chosen = "SELECT count(*) FROM user_words WHERE shelf = 'active' AND added_by_learner"
    for _ in range(4):
        data, setup = random_file(random), await learner.read(setup_for, "ru", "en")
        plan = await preview.plan(context, setup, data, "", None)
        [(before,)] = sql(chosen)
        await learner.write(create_profile, setup)
        offer = await preview.offer(learner, setup, plan)
        confirmed = await learner.write(parts.confirm, offer.import_id)
        *_, ended = [step async for step in steps.run(learner, confirmed)]
        [(after,)] = sql(chosen)
        assert ended.added == plan.preview.new
        # A word that the bot had suggested is counted as already there, and becomes the learner's.
        assert plan.preview.new <= after - before <= plan.preview.new + plan.preview.already_there
        assert (await preview.plan(context, setup, data, "", None)).preview.new == 0
