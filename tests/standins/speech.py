"""A synthesiser that needs no Piper. Its clips have an Opus header, and then their own text."""

import asyncio

from lexiloop.languages.catalog import BUILT_IN
from lexiloop.services.sound.speaker import Speaker
from lexiloop.sound.process import SynthesisError
from lexiloop.sound.voices import config_of

_HEADER = b"OggS".ljust(28, b"\0") + b"OpusHead"


class Synthesiser:
    def __init__(self):
        self.spoken = []
        self.models = []
        self.fails = False
        # Clear it to make every clip wait.
        self.may_speak = asyncio.Event()
        self.may_speak.set()

    async def synthesise(self, speech, model):
        await self.may_speak.wait()
        if self.fails:
            raise SynthesisError("broken")
        self.spoken.append(speech)
        self.models.append(model)
        return _HEADER + f"{speech.word}|{speech.ipa}|{speech.example}".encode()

    def close(self):
        pass


def heard(shown):
    """The word, its IPA and the example in a voice message."""
    kind, _, data = shown.file
    assert kind == "voice"
    return tuple(data.removeprefix(_HEADER).decode().split("|"))


def put_voice(folder, name):
    """Empty files in the place of a Piper voice."""
    folder.mkdir(parents=True, exist_ok=True)
    (model := folder / f"{name}.onnx").touch()
    config_of(model).touch()
    return model


def give_voice(context, installed=BUILT_IN):
    """Turn sound on. A language whose voice is not installed would be downloaded."""
    folder = context.settings.voices_folder
    for language in installed:
        put_voice(folder, f"{language}_XX-stand_in-low")
    context.sound = Speaker(synthesiser := Synthesiser(), frozenset(BUILT_IN), folder)
    return synthesiser
