"""The real Piper, with its English voice from the hub, and eSpeak NG for the other languages."""

import asyncio
import os
import signal
from contextlib import closing
from io import BytesIO

import pytest
from typer.testing import CliRunner

from lexiloop.cli import app
from lexiloop.errors import LexiloopError
from lexiloop.services.sound import clips
from lexiloop.services.sound.speaker import Speaker
from lexiloop.sound import checkup, voices
from lexiloop.sound.process import SynthesisError, VoiceProcess
from lexiloop.sound.speech import Speech
from tests.standins.speech import put_voice

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not voices.is_installed(), reason="the sound extra is not installed"),
]


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return voices.download(tmp_path_factory.mktemp("voices"), "en")


def phonemes(speech, model=None):
    from lexiloop.sound.synthesis import load_voice, script

    voice = load_voice(speech.language, model)
    return " ".join(map(voice.phonemise, script(speech, voice)))


def seconds_of_speech(audio):
    import soundfile

    assert soundfile.info(BytesIO(audio)).subtype == "OPUS"
    samples, rate = soundfile.read(BytesIO(audio))
    return (abs(samples) > 0.02).sum() / rate


@pytest.mark.parametrize(
    ("word", "ipa", "example", "expected"),
    [
        ("record", "rɪˈkɔːrd", "Cameras record it.", "ɹɪkˈɔːd. kˈamɹəz ɹɪkˈɔːd "),
        ("record", "ˈrekərd", "Dad collects records.", " ɹˈɛkədz."),
        ("tear", "ter", "A tear.", "tˈeə. ɐ tˈeə."),
        ("lead", "led", "It is made of lead.", " lˈɛd."),
        ("read", "riːd", "She read it.", "ɹˈiːd. ʃiː ɹˈɛd "),
        ("aunt", "ænt", "My aunt lives here.", " lˈɪvz "),
        ("finale", "fəˈnæli", "", "fənˈali."),
    ],
)
def test_english_is_said_as_the_card_prints_it(model, word, ipa, example, expected):
    """The default voice was trained on British phonemes."""
    assert expected in phonemes(Speech("en", word, example, ipa), model)


@pytest.mark.parametrize(
    ("word", "example", "expected"),
    [
        ("за́мок", "Мы были в замке.", "zˈɑmkʲ"),
        ("замо́к", "Ключ в замке.", "zamkʲˈe"),
        ("его́", "", "jɪvˈo"),
        ("коне́чно", "", "ʃn"),
        ("сам", "Спроси его само́го.", "samˈovʌ"),
        ("рука́", "Он без руки.", "rukʲˈi"),
        ("Нет воды", "", "vʌdˈy"),
        ("рука́", "Вымой руки.", "rˈukʲɪ"),
    ],
)
def test_russian_is_stressed_rightly_and_keeps_its_exceptions(word, example, expected):
    assert expected in phonemes(Speech("ru", word, example))


def test_espeak_takes_english_ipa_too():
    from lexiloop.sound.synthesis import synthesise

    noun, verb = (synthesise(Speech("en", "record", ipa=i), None) for i in ("ˈrekərd", "rɪˈkɔːrd"))
    assert 0.1 < seconds_of_speech(noun) != seconds_of_speech(verb) < 1


async def test_one_process_makes_every_clip_and_is_replaced_when_it_dies(model):
    with closing(VoiceProcess()) as process:
        assert seconds_of_speech(await process.synthesise(Speech("en", "window"), model)) > 0.1
        pid = process.pid
        assert seconds_of_speech(await process.synthesise(Speech("ru", "окно́"), None)) > 0.1
        assert process.pid == pid
        os.kill(pid, signal.SIGSTOP)
        waiting = asyncio.create_task(process.synthesise(Speech("es", "casa"), None))
        await asyncio.sleep(0)
        os.kill(pid, signal.SIGKILL)
        with pytest.raises(SynthesisError):
            await waiting
        assert seconds_of_speech(await process.synthesise(Speech("es", "casa"), None)) > 0.1


async def test_a_broken_voice_is_named_by_the_doctor_and_gives_way_to_espeak(context, learner):
    folder = context.settings.voices_folder
    assert "es (eSpeak NG until" in await checkup.describe(folder, ["es"])
    put_voice(folder, "es_ES-empty-low")
    with pytest.raises(LexiloopError, match="es_ES-empty-low"):
        await checkup.describe(folder, ["es"])
    context.sound = Speaker(VoiceProcess(), voices.espeak_languages(), folder)
    await learner.say("perro")
    await learner.tap("🔊")
    await clips.finish(context)
    await context.sound.close()
    assert seconds_of_speech(learner.last.file[2]) > 0.5


def test_say_writes_a_clip(model, tmp_path):
    out, environment = tmp_path / "out.ogg", {"VOICES_DIR": str(model.parent)}
    result = CliRunner().invoke(app, ["say", "en", "Good morning!", "--out", out], env=environment)
    assert (result.exit_code, result.output) == (0, "")
    assert seconds_of_speech(out.read_bytes()) > 0.2
