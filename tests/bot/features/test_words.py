import pytest


def word_labels(shown):
    return [label for label in shown.labels if " — " in label]


async def test_paging_shows_every_word_once_and_wraps_round(learner):
    first = await learner.say("/words")
    seen = []
    for _ in range(8):
        seen += [one["callback_data"].split(":")[1] for one in learner.last.buttons[:-4]]
        await learner.tap("▶")
    assert len(seen) == len(set(seen)) == 60
    assert learner.last.labels == first.labels


async def test_search_finds_either_side_and_takes_wildcards_literally(learner):
    await learner.say("/add zumbador = klaxon")
    for search, found in (("ZUMB", 1), ("laxo", 1), ("%", 0), ("<i>", 0)):
        await learner.say("/words")
        await learner.tap("Search")
        assert word_labels(await learner.say(search)) == ["🆕 zumbador — klaxon"] * found


async def test_a_word_can_be_parked_removed_and_restored(learner, sql):
    await learner.say("/add ventana = window")
    await learner.say("/words ventana")
    card = await learner.tap("ventana")
    assert "Plural: ventanas" in (await learner.tap("Forms")).text

    await learner.tap("Park", on=card)
    await learner.say("/words")
    assert word_labels(await learner.tap("Parked")) == ["⏸ ventana — window"]
    await learner.tap("ventana")
    removed = await learner.tap("Remove")
    assert word_labels(await learner.say("/words ventana")) == []
    await learner.tap("Restore", on=removed)
    assert word_labels(await learner.say("/words ventana")) == ["🆕 ventana — window"]


@pytest.mark.settings(words_per_lesson=5)
async def test_removed_words_are_not_offered_again(learner, sql):
    sql("UPDATE user_words SET shelf = 'removed'")
    await learner.take_lesson()
    assert sql("SELECT DISTINCT shelf FROM user_words WHERE status <> 'new'") == [("active",)]


async def test_anothers_card_cannot_be_opened(learner, newcomer):
    await learner.say("/add zumbador = klaxon")
    page = await learner.say("/words zumb")
    other = newcomer()
    await other.register()
    await other.tap("zumbador", on=page)
    assert "out of date" in other.toast


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("/add casa", "la casa — house"),
        ("House", "la casa — house"),
        ("la casa", "la casa — house"),
        ("tuvieron", "tener — have"),
        ("children", "el niño — child"),
        ("to eat", "comer — eat"),
        ("cancion", "la canción — song"),
        ("colour", "el color — color"),
    ],
)
async def test_a_word_is_found_in_either_language_and_any_form(learner, typed, found):
    assert found in (await learner.say(typed)).text


async def test_a_russian_word_is_shown_with_its_stress_and_declension(newcomer):
    person = newcomer()
    await person.register("en", "ru")
    card = (await person.say("собаками")).text
    assert "соба́ка [sobáka] — dog" in card
    assert "Genitive: соба́ки, соба́к" in (await person.tap("Forms")).text


async def test_a_misspelling_gets_suggestions_and_nonsense_a_way_on(learner):
    await learner.say("bentana")
    assert "la ventana — window" in (await learner.tap("ventana")).text
    assert "word = translation" in (await learner.say("qqqzzz")).text
    assert "limit is 100" in (await learner.say("a" * 101)).text


async def test_one_sense_or_all_can_be_added(learner, sql):
    added = "SELECT count(*) FROM user_words WHERE added_by_learner"
    senses = word_labels(await learner.say("right"))
    assert len(senses) >= 3
    assert len(word_labels(await learner.tap(senses[0]))) == len(senses) - 1
    assert sql(added) == [(1,)]
    await learner.tap("Add all")
    assert sql(added) == [(len(senses),)]


@pytest.mark.parametrize(
    "typed", ["zumbador = klaxon", "klaxon - zumbador", "zumbador — klaxon", "zumbador\tklaxon"]
)
async def test_an_own_pair_is_added_once_whichever_way_it_is_typed(learner, sql, typed):
    await learner.say(typed)
    assert "zumbador — klaxon" in (await learner.say(typed)).text
    assert sql("SELECT word FROM words WHERE owner_id IS NOT NULL") == [("zumbador",)]


async def test_an_own_pair_stays_private_and_comes_up_in_the_next_lesson(learner, newcomer):
    await learner.say("casa = < my > den")
    other = newcomer()
    await other.register()
    assert "den" not in (await other.say("casa")).text.split()
    assert {"casa", "< my > den"} & {question.word for question in await learner.take_lesson()}
