import pytest

from tests.bot.features.lists.steps import (
    ALL_FOUR,
    CHOSEN,
    OWN_WORDS,
    forge,
    make_list,
    open_list,
    registered,
    share,
)


@pytest.fixture
async def link(learner):
    await make_list(learner)
    return await share(learner)


async def test_a_newcomer_sees_the_list_and_has_it_after_three_taps(link, newcomer, sql):
    reader = newcomer()
    assert "espumadera — slotted spoon" in (await reader.say(link)).text
    assert sql("SELECT count(*) FROM users") == [(1,)]
    await reader.tap("Take")
    await reader.tap("English")
    assert "The list is yours" in (await reader.tap("A2")).text
    assert sql(CHOSEN, id=reader.id) == ALL_FOUR
    assert sql("SELECT count(*) FROM pending_links") == [(0,)]
    await reader.tap("Practise")
    assert reader.question.total == 4


async def test_the_link_outlasts_a_fresh_start_and_the_placement_test(link, newcomer, sql):
    reader = newcomer()
    await reader.say(link)
    await reader.tap("Take")
    await reader.say("/start")
    levels = await reader.tap("English")
    await reader.tap(levels.labels[-2])
    while "The list is yours" not in reader.last.text:
        assert len(reader.shown) < 40
        await reader.tap(reader.last.labels[0])
    assert sql(CHOSEN, id=reader.id) == ALL_FOUR


async def test_whoever_comes_back_days_later_is_shown_the_list_again(link, newcomer, sql, clock):
    reader = newcomer()
    await reader.say(link)
    await reader.tap("Take")
    clock.advance(days=3)
    await reader.tap("English")
    assert "➕ Take this list" in (await reader.tap("A1")).labels
    assert sql(CHOSEN, id=reader.id) == []


async def test_a_taker_of_other_languages_takes_this_one_up_and_is_warned(link, newcomer, sql):
    reader = await registered(newcomer, "ru", "en")
    seen = (await reader.say(link)).text
    assert "casa — дом" in seen
    assert "slotted spoon" in seen
    assert "на русский: 2" in seen
    await reader.tap("Взять")
    assert "на русский: 2" in (await reader.tap("B1")).text
    assert sql(CHOSEN, id=reader.id) == ALL_FOUR
    await reader.tap("Урок по списку")
    assert reader.question.total == 4


async def test_a_native_speaker_takes_the_list_the_other_way_round(link, newcomer, sql):
    reader = newcomer("es")
    await reader.say(link)
    await reader.tap("Guardar")
    await reader.tap("Español")
    await reader.tap("English")
    assert "slotted spoon — espumadera" in (await reader.tap("A1")).text
    await reader.tap("Guardar")
    assert sql(OWN_WORDS, id=reader.id) == [("slotted spoon",), ("thingamajig",)]


async def test_taking_again_brings_only_new_words_and_undoing_leaves_what_was_there(
    link, learner, newcomer, sql
):
    reader = await registered(newcomer)
    await reader.say("espumadera = slotted spoon")
    preview = await reader.say(link)
    await reader.tap("Take")
    assert "already has all" in (await reader.tap("Take", on=preview)).text
    assert sql(CHOSEN, id=reader.id) == ALL_FOUR

    await open_list(learner)
    await learner.tap("Add words")
    await learner.say("cachivache - knick-knack")
    await reader.say(link)
    assert "5 words" in (await reader.tap("my copy lacks")).text
    await reader.tap("Undo")
    assert "taken back: 4" in (await reader.tap("Yes")).text
    assert sql(CHOSEN, id=reader.id) == sql(OWN_WORDS, id=reader.id) == [("espumadera",)]
    assert sql("SELECT user_id FROM word_lists") == [(learner.id,)]


async def test_the_owners_delete_leaves_a_takers_copy_and_progress(link, learner, newcomer, sql):
    reader = await registered(newcomer)
    await reader.say(link)
    await reader.tap("Take")
    await reader.tap("Practise")
    await reader.tap(reader.question.options[0])
    progress = "SELECT * FROM user_words WHERE last_reviewed_at IS NOT NULL"
    before = sql(progress)

    await learner.say("/delete")
    await learner.tap(learner.last.labels[0])
    assert len(before) == 1
    assert sql(progress) == before
    assert sql(CHOSEN, id=reader.id) == ALL_FOUR
    assert sql("SELECT DISTINCT user_id FROM word_lists JOIN list_entries USING (list_id)") == [
        (reader.id,)
    ]
    assert "no longer works" in (await reader.say(link)).text


async def test_a_revoked_link_is_dead_even_halfway_through_registration(
    link, learner, newcomer, sql
):
    reader = newcomer()
    preview = await reader.say(link)
    await reader.tap("Take")
    await learner.tap("Revoke")
    await learner.tap("Yes")
    assert await share(learner) != link
    await reader.tap("English")
    assert "no longer works" in (await reader.tap("A1")).text
    assert "no longer works" in (await reader.tap("Take", on=preview)).text
    assert sql(CHOSEN, id=reader.id) == []
    assert "cut short" in (await reader.say(link[:-3])).text
    assert "▶️ Lesson" in (await reader.say("/start some_advert")).labels


async def test_forged_buttons_show_and_change_nothing_of_anothers_list(
    link, learner, newcomer, sql
):
    await learner.say("/import secreto - my secret\nmesa - table")
    await learner.tap("Add")
    forger = await registered(newcomer)
    await make_list(forger, "Mine", "gato")
    [(theirs,), (mine,)] = sql("SELECT list_id FROM word_lists ORDER BY list_id")
    [(entry,)] = sql("SELECT min(entry_id) FROM list_entries")
    [(word,)] = sql("SELECT min(user_word_id) FROM user_words WHERE added_by_learner")
    [(imported,)] = sql("SELECT import_id FROM imports")
    tables = ("word_lists", "list_entries", "user_words")
    before = [sql(f"SELECT * FROM {table}") for table in tables]
    on_list = ("card", "words", "edit", "practise", "ask-delete", "delete", "ask-undo", "undo")
    on_link = ("share", "link", "sentences", "agree", "ask-revoke", "revoke")
    for data in (
        *(f"list:{theirs}:{action}:0" for action in on_list),
        *(f"sharelist:{theirs}:{action}:0:99" for action in on_link),
        *(f"unlist:{one}:{entry}:0" for one in (theirs, mine)),
        *(f"enlist:{one}:{word}:1:0:0" for one in (theirs, mine)),
        f"namelist:{theirs}",
        f"filllist:{theirs}",
        f"picklist:{theirs}:0:0",
        f"newlist:import:{imported}:0:",
        "newlist:text:1:0:",
        "newlist:nothing:0:1:es",
        f"list:{mine}:undo:0",
        f"list:{2**70}:card:0",
        f"list:{mine}:words:-1",
        "sharedlist::1:0",
    ):
        shown = await forge(forger, data)
        assert "/lists" in shown.text, data  # The help is still on the screen.
        assert forger.toast, data
    assert "your own list" in (await learner.say(link)).text
    await forge(learner, f"sharedlist:{link.removeprefix('/start l_')}:1:0")
    assert [sql(f"SELECT * FROM {table}") for table in tables] == before
    assert "gato" in (await forge(forger, f"list:{mine}:words:{2**62}")).text
