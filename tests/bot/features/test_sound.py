import asyncio
import json

import pytest

from lexiloop.bot.features.sound.buttons import Listen
from lexiloop.bot.features.sound.router import MAX_WAITING_TAPS
from lexiloop.bot.features.sound.sending import send_word
from lexiloop.bot.screen import Screen, go
from lexiloop.errors import LexiloopError
from lexiloop.languages.texts import html
from lexiloop.services.sound import clips, speaker
from lexiloop.sound import voices
from tests.standins.speech import give_voice, heard, put_voice


@pytest.fixture
def voice(context):
    return give_voice(context)


@pytest.fixture
def listen(context):
    async def tap(person, label="🔊", on=None):
        await person.tap(label, on)
        await clips.finish(context)
        return person.last

    return tap


@pytest.fixture
async def russian(newcomer):
    person = newcomer()
    await person.register("ru", "en", "A1")
    return person


@pytest.fixture
def word_id(sql):
    query = "SELECT min(word_id) FROM words WHERE word = :word"
    return lambda word: sql(query, word=word)[0][0]


def forged(person, word_id):
    tap = person.press(person.last.labels[0])
    tap["callback_query"]["data"] = Listen(word_id=word_id).pack()
    return tap


def uploads(telegram):
    sent = [fields["voice"] for method, fields in telegram.calls if method == "sendVoice"]
    return [one.startswith("attach://") for one in sent]


async def test_without_sound_a_card_has_its_ipa_by_sense_and_no_button(russian):
    card = await russian.say("record")
    assert "record [rɪˈkɔːrd] — запис" in card.text
    assert "record [ˈrekərd] — реко́рд" in card.text
    assert not any("🔊" in label for label in card.labels)
    assert "kayak [ˈkaɪæk]" in (await russian.say("kayak = каяк")).text


async def test_russian_forms_are_shown_with_their_stress(newcomer):
    person = newcomer()
    await person.register("en", "ru", "A1")
    await person.say("рука")
    table = (await person.tap("orms")).text
    assert "рука́, ру́ки" in table
    assert "руки́, рук" in table


async def test_a_button_left_from_when_sound_was_on_says_so(learner, word_id):
    await learner.send(forged(learner, word_id("casa")))
    assert learner.toast == "There is no sound for this word."


async def test_the_button_sends_the_word_with_its_article_and_example(voice, learner, listen):
    card = await learner.say("perro")
    message = await listen(learner)
    word, _, example = heard(message)
    assert word == "el perro"
    assert example in card.text
    assert message.text == f"el perro\n{example}"


async def test_each_sense_of_a_homograph_has_its_own_sound(voice, russian, listen):
    card = await russian.say("tear")
    labels = [label for label in card.labels if "🔊" in label]
    assert {heard(await listen(russian, label, card))[1] for label in labels} == {"tɪr", "ter"}


@pytest.mark.postgresql
async def test_a_clip_is_made_and_uploaded_once_for_everyone(
    voice, context, learner, newcomer, listen, telegram
):
    await learner.say("perro")
    first = await listen(learner)
    restarted, other = give_voice(context), newcomer()
    await other.register()
    await other.say("perro")
    assert (await listen(other)).file == first.file
    assert (len(voice.spoken), restarted.spoken, uploads(telegram)) == (1, [], [True, False])


async def test_a_stale_file_id_is_replaced(voice, learner, listen, telegram, sql):
    card = await learner.say("perro")
    await listen(learner)
    sql("UPDATE voice_clips SET file_id = 'of-another-bot'")
    for _ in range(2):
        assert heard(await listen(learner, on=card))[0] == "el perro"
    assert (len(voice.spoken), uploads(telegram)) == (1, [True, False, True, False])


async def test_a_learner_who_forbids_voice_messages_is_told_how_to_allow_them(
    voice, context, clock, learner, listen, telegram
):
    card = await learner.say("perro")
    await listen(learner)
    telegram.refuses_voice.add(learner.id)
    assert "Privacy" in (await listen(learner, on=card)).text
    assert uploads(telegram) == [True, False]
    assert not clips.can_hear(context, learner.id)
    clock.advance(hours=2)
    assert clips.can_hear(context, learner.id)


async def test_a_failure_costs_only_the_sound(voice, learner, listen):
    card = await learner.say("perro")
    voice.fails = True
    assert "couldn't make" in (await listen(learner)).text
    voice.fails = False
    assert heard(await listen(learner, on=card))


async def test_a_slow_clip_delays_no_answer_and_taps_do_not_pile_up(
    voice, context, learner, word_id
):
    voice.may_speak.clear()
    words = ["casa", "casa", "perro", "gato", "agua", "libro"]
    for word in words:
        await learner.send(forged(learner, word_id(word)))
    await learner.say("/lesson")
    await learner.answer()
    assert learner.question.number == 2
    voice.may_speak.set()
    await clips.finish(context)
    assert sum(bool(shown.file) for shown in learner.shown) == MAX_WAITING_TAPS


@pytest.mark.postgresql
async def test_an_own_words_clip_is_private_and_deleted_with_its_owner(
    voice, learner, newcomer, listen, sql, word_id
):
    await learner.say("chirimbolo = doodad")
    assert heard(await listen(learner))[0] == "chirimbolo"
    assert sql("SELECT owner_id FROM voice_clips") == [(learner.id,)]
    other = newcomer()
    await other.register()
    await other.send(forged(other, word_id("chirimbolo")))
    assert other.toast == "There is no sound for this word."
    await learner.say("/export")
    export = await learner.tap("JSON")
    assert "audio" not in json.loads(export.file[2])["tables"]["voice_clips"][0]
    await learner.say("/delete")
    await learner.tap("elete")
    assert sql("SELECT count(*) FROM voice_clips") == [(0,)]


async def test_an_own_sentence_is_heard_only_by_its_owner(voice, learner, newcomer, listen, sql):
    card = await learner.say("perro")
    await learner.tap("➕")
    sql("UPDATE user_words SET example = 'Mi perro secreto.'")
    assert heard(await listen(learner, on=card))[2] == "Mi perro secreto."
    other = newcomer()
    await other.register()
    await other.say("perro")
    assert "secreto" not in heard(await listen(other))[2]
    assert set(sql("SELECT owner_id FROM voice_clips")) == {(learner.id,), (None,)}


async def test_a_listening_clip_is_the_word_alone_under_a_name_that_hides_it(
    voice, context, bot, learner, word_id
):
    casa, screen = word_id("casa"), Screen(html("?"), [[go(context.texts["en"], "help")]])
    assert await send_word(context, bot, learner.id, casa, screen) is None
    clips.prepare(context, learner.id, [casa])
    assert not clips.is_ready(context, casa)
    await clips.finish(context)
    assert clips.is_ready(context, casa)
    assert await send_word(context, bot, learner.id, casa, Screen(html("a" * 1025))) is None
    give_voice(context)  # After a restart, the cache still has it.
    assert await send_word(context, bot, learner.id, casa, screen)
    assert (heard(learner.last), learner.last.file[1]) == (("casa", "", ""), "voice.ogg")
    assert not (await learner.tap(learner.last.labels[0])).edited


async def test_a_tap_goes_ahead_of_other_learners_background_clips(
    voice, context, learner, word_id
):
    voice.may_speak.clear()
    for user_id, word in enumerate(["casa", "gato", "libro", "agua"]):
        clips.prepare(context, user_id, [word_id(word)])
    await learner.send(forged(learner, word_id("perro")))
    while not context.sound.queue._waiters:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    voice.may_speak.set()
    await clips.finish(context)
    assert "el perro" in [speech.word for speech in voice.spoken[:2]]


async def test_a_learners_latest_lesson_is_prepared_first(voice, context, word_id):
    for words in (["casa", "gato"], ["agua", "gato"]):
        clips.prepare(context, 1, map(word_id, words))
    await clips.finish(context)
    assert [speech.word for speech in voice.spoken] == ["agua", "gato", "casa"]


@pytest.mark.postgresql
async def test_the_cache_keeps_its_size_by_dropping_what_was_used_longest_ago(
    voice, context, clock, word_id, monkeypatch
):
    monkeypatch.setattr(clips, "CACHE_BYTES", 100)  # This holds two of the stand-in's clips.
    for word in ["casa", "gato", "casa", "agua", "casa", "gato"]:
        clock.advance(days=2)
        clips.prepare(context, 1, [word_id(word)])
        await clips.finish(context)
    assert [speech.word for speech in voice.spoken] == ["casa", "gato", "agua", "gato"]


async def test_espeak_speaks_until_a_voice_can_be_downloaded(context, learner, listen, monkeypatch):
    def unreachable(_folder, _language):
        raise LexiloopError("no network")

    voice, card = give_voice(context, installed=()), await learner.say("perro")
    monkeypatch.setattr(voices, "download", unreachable)
    assert heard(await listen(learner))
    monkeypatch.setattr(voices, "download", lambda folder, _: put_voice(folder, "es_ES-new-low"))
    monkeypatch.setattr(speaker, "_SECONDS_BETWEEN_DOWNLOADS", 0)
    for _ in range(2):
        await listen(learner, on=card)
    assert [model and model.stem for model in voice.models] == [None, "es_ES-new-low"]
