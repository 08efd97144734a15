"""Importing in the chat, from the preview to the undoing."""

import asyncio
from datetime import timedelta

import pytest

from lexiloop.exchange.limits import MAX_FILE_BYTES
from lexiloop.services.importing import preview, status, steps
from lexiloop.services.importing.match.plan import PART_SIZE
from lexiloop.services.importing.write import parts
from lexiloop.services.importing.write import words as word_writing
from lexiloop.services.runtime.learner import Learner
from tests.exchange.files import NOW, as_list, kindle, made_up_words, workbook

LIST = "house - дом, жилище\nzorb - зорб\nwater\nhouse - дом\nzzzqq"
MANY = as_list(made_up_words(2 * PART_SIZE + 50)).encode()
TABLES = ("user_words", "word_statistics", "words WHERE owner_id IS NOT NULL")


@pytest.fixture
def contents(sql):
    return lambda: [sql(f"SELECT * FROM {table} ORDER BY 1") for table in TABLES]


async def bring(person, text):
    await person.say(text)
    return await person.tap("Add")


async def undo(person):
    await person.say("/import")
    for label in ("Last import", "Undo the import", "Yes"):
        await person.tap(label)
    return person.last


async def confirmed(context, person, data):
    """An import that has been confirmed, with none of its steps taken."""
    learner = Learner(context, person.id)
    setup = await learner.read(preview.setup)
    offer = await preview.offer(learner, setup, await preview.plan(context, setup, data, "", None))
    return learner, await learner.write(parts.confirm, offer.import_id)


@pytest.mark.postgresql
async def test_pasted_lines_are_previewed_added_once_and_undone(masha, held, contents):
    before, words = contents(), held(masha)
    preview = await masha.say(LIST)
    assert "New: 3\nAlready in your words: 0\nSkipped: 2" in preview.text
    assert "Repeats an earlier line: line 4\nNo translation given or found: line 5" in preview.text
    assert contents() == before

    assert "Words added: 3" in (await masha.tap("Add")).text
    assert held(masha) == sorted([*words, "house", "water", "zorb"])
    await masha.tap("Add", on=preview)
    assert "out of date" in masha.toast
    again = await masha.say(LIST)
    assert "New: 0\nAlready in your words: 3" in again.text
    assert "✅ Add" not in again.labels

    assert "undone" in (await undo(masha)).text
    assert contents() == before


async def test_a_cancelled_or_replaced_preview_adds_nothing(masha, contents, sql):
    before, first = contents(), await masha.say(LIST)
    await masha.say("cat - кот\ndog - пёс")
    await masha.tap("Cancel")
    await masha.tap("Add", on=first)
    assert contents() == before
    assert sql("SELECT * FROM import_parts") == []


async def test_a_listed_word_gains_its_example_and_forms_and_keeps_extra_translations(masha, sql):
    await bring(masha, "/import a house - дом, хибара")
    await masha.say("/words house")
    card = await masha.tap("house — дом")
    assert "<i>" in card.html
    assert "houses" in (await masha.tap("Forms")).text
    [(answers,)] = sql("SELECT CAST(own_answers AS TEXT) FROM user_words WHERE added_by_learner")
    assert "хибара" in answers


async def test_own_words_stay_private_and_stay_text(masha, russian, sql):
    await masha.say("/import")
    preview = await masha.say("a < b & c - меньше (не больше)")
    assert "<b>a &lt; b &amp; c</b>" in preview.html
    await masha.tap("Add")
    assert sql("SELECT owner_id FROM words WHERE word = 'a < b & c'") == [(masha.id,)]
    other = await russian()
    await other.tap("Undo the import", on=masha.last)
    assert "out of date" in other.toast


async def test_imported_words_come_first_in_the_next_lesson(masha):
    await bring(masha, "zorb - зорб\nquux - квукс")
    asked = {question.word for question in await lesson_of_misses(masha)}
    assert asked & {"zorb", "зорб"}
    assert asked & {"quux", "квукс"}


async def lesson_of_misses(person):
    await person.say("/lesson")
    questions = []
    while question := person.question:
        questions.append(question)
        await (person.tap(question.options[0]) if question.options else person.say("zzz"))
    return questions


@pytest.mark.settings(words_per_lesson=2)
async def test_undoing_keeps_the_answers_given_since(masha, held, sql):
    words = held(masha)
    await bring(masha, "zorb - зорб\nquux - квукс\nblip - блип")
    await lesson_of_misses(masha)
    await undo(masha)
    assert held(masha) == words
    assert sql("SELECT count(*) FROM lesson_attempts") == [(2,)]


async def test_the_learner_is_asked_which_column_is_which(learner, held):
    asked = await learner.upload("words.csv", b"blorf,zindle\nquaxo,frimp\n")
    assert "Which of these is in Spanish?" in asked.text
    await learner.tap("zindle, frimp")
    await learner.tap("Add")
    assert {"zindle", "frimp"} <= set(held(learner))


@pytest.mark.usefixtures("second_process")
@pytest.mark.slow
async def test_a_file_is_read_or_refused_in_a_process_of_its_own(masha):
    data = workbook(Words=[["zorb", "зорб"]])
    assert "zorb — зорб" in (await masha.upload("words.xlsx", data)).text
    assert "damaged" in (await masha.upload("words.xlsx", data[:-100])).text


async def test_workbooks_and_kindle_files_are_imported(masha, held):
    await masha.upload("words.xlsx", workbook(Words=[["zorb", "зорб"]]))
    await masha.tap("Add")
    await masha.upload("vocab.db", kindle(("cats", "cats", "en", "Cats sleep.")))
    await masha.tap("Add")
    assert {"zorb", "cat"} <= set(held(masha))


async def test_anki_history_reaches_words_that_were_there_but_never_asked(
    masha, anki, sql, contents
):
    [card] = anki.add("house", "дом").card_ids()
    change = "UPDATE cards SET type = 2, queue = 2, ivl = 90, mod = ? WHERE id = ?"
    anki.collection.db.execute(change, int((NOW - timedelta(days=10)).timestamp()), card)
    await bring(masha, "/import house - дом")
    before = contents()

    preview = await masha.upload("deck.apkg", anki.package())
    assert "Already in your words: 1\nSkipped: 0\nWith progress carried over: 1" in preview.text
    await masha.tap("Add")
    [(status, stability, due)] = sql(
        "SELECT status, stability, next_review_at FROM user_words WHERE added_by_learner"
    )
    assert (status, stability) == ("reviewing", 90)
    assert str(due) > str(NOW + timedelta(days=80))
    await undo(masha)
    assert contents() == before


async def test_refusals_are_explained_and_a_huge_file_is_not_even_fetched(masha, telegram):
    assert "can’t be imported" in (await masha.upload("a.bin", bytes(range(9)) * 9)).text
    telegram.calls.clear()
    assert "over 20 MB" in (await masha.upload("a.csv", bytes(MAX_FILE_BYTES + 1))).text
    assert "getFile" not in dict(telegram.calls)


async def test_a_newcomer_with_a_file_is_registered_first(newcomer):
    for send in (lambda one: one.upload("a.csv", b"cat,gato"), lambda one: one.say("a\nb")):
        assert "English" in (await send(newcomer())).labels


@pytest.mark.postgresql
async def test_a_large_import_and_its_undoing_run_in_the_background(masha, jobs, held, contents):
    before, words = contents(), held(masha)
    await masha.upload("many.tsv", MANY)
    await masha.tap("Add")
    await jobs.drain()
    assert "Adding your words" in masha.shown[-2].text
    assert "Words added: 250" in masha.last.text
    assert len(held(masha)) == len(words) + 250
    await undo(masha)
    await jobs.drain()
    assert "undone" in masha.last.text
    assert contents() == before


async def test_no_word_shows_until_all_do_even_with_two_runs_at_once(context, masha, held):
    words = held(masha)
    learner, progress = await confirmed(context, masha, MANY)
    assert "still under way" in (await masha.say(LIST)).text

    async def run():
        return {len(held(masha)) async for _ in steps.run(learner, progress)}

    first, second = await asyncio.gather(run(), run())
    assert first | second == {len(words), len(words) + 250}


async def test_an_import_that_fails_halfway_leaves_nothing(
    context, masha, contents, monkeypatch, logged
):
    before, real = contents(), word_writing.write_hidden

    def fail_on_the_second_part(tx, row, words):
        assert row.parts_written == 0, "broken"
        real(tx, row, words)

    monkeypatch.setattr(word_writing, "write_hidden", fail_on_the_second_part)
    learner, progress = await confirmed(context, masha, MANY)
    _ = [step async for step in steps.run(learner, progress)]
    assert "broken" in logged.pop()["exception"]
    assert contents() == before
    assert (await learner.read(status.current, progress.import_id)).has_failed


async def test_an_import_cut_short_is_finished_and_later_forgotten(
    context, masha, jobs, clock, held, sql
):
    learner, progress = await confirmed(context, masha, MANY)
    await learner.write(steps.next_step, progress.import_id)
    for days, imports in ((1, [("done",)]), (31, [])):
        clock.advance(days=days)
        await jobs.enqueue("tidy-imports", str(days))
        await jobs.drain()
        assert sql("SELECT stage FROM imports") == imports
        assert sum(word.startswith("zq") for word in held(masha)) == 250


async def test_a_file_with_the_command_as_its_caption_is_read(masha, telegram):
    telegram.files["list"] = "zorb - зорб".encode()
    document = {"file_id": "list", "file_unique_id": "list"}
    assert "New: 1" in (await masha.send(masha.message(document=document, caption="/import"))).text
