"""Looking up a word: as it was typed, in the list and then in the installed dictionaries."""

import pytest

from lexiloop.lexicon.index import built_in
from lexiloop.lexicon.sense import Role
from lexiloop.services.lessons.planning import supply
from tests.dictionaries.files import write
from tests.standins.model import Model, sense

OWN_WORDS = "SELECT word, source FROM words WHERE owner_id IS NOT NULL"
OFFERED = "SELECT sense_id FROM user_words JOIN words USING (word_id) WHERE NOT added_by_learner"


@pytest.fixture
async def masha(newcomer):
    person = newcomer()
    await person.register("ru", "en", "B1")
    return person


async def test_the_exact_word_comes_first_and_its_synonyms_briefly_after(masha):
    text = (await masha.say("film")).text
    assert text.startswith("1. film [fɪlm] — фильм")
    assert "movie" in text
    assert "movie —" not in text
    text = (await masha.say("ceasefire")).text
    assert text.startswith("ceasefire [")
    assert "truce —" not in text
    assert "Близкие по смыслу: truce" in text


async def test_a_translation_is_shown_once_however_many_words_it_translates(learner):
    assert (await learner.say("película")).text.count("la película — ") == 1


async def test_a_word_that_is_only_a_synonym_is_shown_added_and_taught_as_typed(masha, sql):
    assert all(one["en"].lemma != "motion picture" for one in built_in().senses)
    assert "picture [ˈmoʊʃən ˈpɪktʃər] — фильм" in (await masha.say("motion picture")).text
    assert sql(OWN_WORDS) == []
    assert "✓" in (await masha.tap("➕")).text
    assert sql(OWN_WORDS) == [("motion picture", None)]
    sql("DELETE FROM user_words WHERE NOT added_by_learner")
    assert any("motion picture" in label for label in (await masha.say("/words")).labels)


@pytest.mark.parametrize(
    ("typed", "explained"),
    [
        ("tuvimos", "tuvimos: tener, preterite, we"),
        ("dímelo", "di + me + lo: decir, imperative, you\n\n"),
        ("digamelo", "diga + me + lo: decir, imperative, you (polite)"),
        ("he dicho", "he dicho: decir, perfect, I"),
        ("no he comido", "he comido: comer, perfect, I"),
        ("habría hecho", "hecho: hacer, participle"),
        ("estoy comiendo", "comiendo: comer, gerund"),
        ("no te vayas", "te vayas: irse, subjunctive, you"),
        ("levántate", "levántate: levantarse, imperative, you\n\n1. levantarse"),
        ("vete", "vete: irse, imperative, you"),
        ("me he dado cuenta", "me he dado cuenta: darse cuenta, perfect, I"),
        ("dárselo", "dárselo: a form of dar"),
        ("children", "children: child, plural"),
        ("tuviéramos", "tuviéramos: tener, imperfect subjunctive, we"),
    ],
)
async def test_an_inflected_form_is_explained(learner, typed, explained):
    assert (await learner.say(typed)).text.startswith(explained)


async def test_buttons_tell_senses_apart_and_forms_open_on_a_tap(learner):
    shown = await learner.say("ir")
    labels = [label.partition(". ")[2] for label in shown.labels if " — " in label]
    assert len(set(labels)) == len(labels) > 1
    assert "voy, vas" not in shown.text
    assert (await learner.tap("Forms")).text.count("Present: voy, vas") == 1


async def test_a_noun_is_not_taken_for_the_feminine_of_another(learner):
    text = (await learner.say("casa")).text
    assert "house" in text
    assert "caso" not in text


async def test_a_long_table_is_shown_a_tense_at_a_time(learner):
    await learner.say("tener")
    overview = (await learner.tap("Forms")).text
    assert "Preterite: tuve" in overview
    assert "tendría" not in overview
    assert "nosotros: tendríamos" in (await learner.tap("Conditional")).text
    assert "yo: tuviera, tuviese" in (await learner.tap("Imperfect subjunctive")).text
    assert "tú: ten\nusted: tenga" in (await learner.tap("Imperative")).text
    assert (await learner.tap("Back")).text == overview


async def test_an_own_pair_takes_its_part_of_speech_from_its_translation(masha, sql):
    await masha.say("trip = промах")
    assert sql("SELECT pos FROM words WHERE owner_id IS NOT NULL") == [("noun",)]
    assert "tripped" not in (await masha.tap("Формы")).text


async def test_a_false_friend_and_a_region_are_noted(masha):
    assert "Это не «аккуратный»" in (await masha.say("accurate")).text
    text = (await masha.say("lorry")).text
    assert "существительное, брит." in text
    assert "truck (амер.)" in text


async def test_only_headwords_of_the_learners_variety_are_offered(learner, sql, monkeypatch):
    def offered_varieties():
        entries = [by_id[sense_id]["es"] for (sense_id,) in sql(OFFERED)]
        assert all(entry.is_taught for entry in entries)
        return {one.variety_of(one.lemma) for one in entries if one.role is Role.REGIONAL}

    by_id = {one.id: one for one in built_in().senses}
    monkeypatch.setattr(supply, "STOCK", 2000)  # The whole level.
    await learner.say("/settings")
    await learner.tap("Language and region")
    await learner.tap("Regional words")
    for label, variety in (("Latin America", "LA"), ("Spain", "ES")):
        await learner.tap(label)
        assert offered_varieties() == {variety}

    await learner.tap("British")
    assert "el camión — lorry" in (await learner.say("camión")).text


class TestWithDictionaries:
    @pytest.fixture
    def overrides(self, tmp_path):
        articles = [
            "trivet /t/ <n>\nтагано́к\n",
            "kettle /k/ <n>\nлита́вра\n",
            "accurate /a/ <adj>\nаккура́тный, безоши́бочный\n",
        ]
        write(tmp_path / "dictionaries", "freedict-eng-rus", *articles)
        return {"dictionaries_dir": tmp_path / "dictionaries"}

    async def test_an_entry_names_its_source_and_is_copied_only_when_added(
        self, masha, newcomer, sql
    ):
        words = sql("SELECT count(*) FROM words")
        text = (await masha.say("trivets")).text
        assert "trivet — тагано́к" in text
        assert "Pocket Licence" in text
        assert sql("SELECT count(*) FROM words") == words

        offer = masha.last
        for _ in range(2):
            await masha.tap("➕", on=offer)
        assert sql(OWN_WORDS) == [("trivet", "FreeDict eng-rus")]
        await masha.say("/words trivet")
        assert "Pocket Licence" in (await masha.tap("trivet")).text

        other = newcomer()
        await other.register("ru", "en")
        assert "✓" not in (await other.say("trivet")).text

    async def test_the_list_comes_first_and_the_dictionaries_give_more_meanings(self, masha):
        assert "лита́вра" not in (await masha.say("kettle")).text
        assert "лита́вра" in (await masha.tap("🔍")).text
        await masha.say("accurate")
        assert "accurate [ˈækjərət] — безоши́бочный\n" in (await masha.tap("🔍")).text

    class TestAndAModel:
        @pytest.fixture
        async def model(self):
            async with Model() as stand_in:
                stand_in.dictionary = {"trivet": [sense("trivet", "подставка")]}
                yield stand_in

        @pytest.fixture
        def overrides(self, overrides, model):
            return overrides | {"llm_base_url": model.url}

        @pytest.mark.parametrize(("fault", "found"), [(None, "подставка"), ("refuse", "тагано́к")])
        async def test_they_answer_only_when_it_does_not(self, masha, model, context, fault, found):
            model.broken = {"*": fault} if fault else {}
            assert f"trivet — {found}" in (await masha.say("trivet")).text
            await context.model.close()


@pytest.mark.parametrize(
    ("typed", "phrase"), [("gave it up", "give up"), ("look after sb", "look after")]
)
async def test_a_phrase_is_found_with_its_object(masha, typed, phrase):
    assert f"{phrase} [" in (await masha.say(typed)).text


@pytest.mark.parametrize(("typed", "meant"), [("ghbdtn", "привет"), ("рщгыу", "house")])
async def test_a_word_typed_on_the_other_keyboard_is_suggested(masha, typed, meant):
    assert (await masha.say(typed)).labels[0] == meant
