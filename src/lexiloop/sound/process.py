"""The process that makes clips. It stays, since loading a voice takes as long as many clips do."""

from functools import partial
from pathlib import Path

from lexiloop.resident_process import ProcessFailedError, ResidentProcess
from lexiloop.sound.speech import Speech
from lexiloop.sound.voices import BrokenVoiceError

SECONDS_FOR_CLIP = 60
IDLE_SECONDS = 1800


class SynthesisError(Exception):
    """No clip was made. The message names the cause, and never the text."""


class VoiceProcess(ResidentProcess):
    def __init__(self) -> None:
        super().__init__(SECONDS_FOR_CLIP, niceness=10, idle_seconds=IDLE_SECONDS)

    async def synthesise(self, speech: Speech, model: Path | None) -> bytes:
        try:
            return await self.run(partial(_synthesise, speech, model))
        except ProcessFailedError as error:
            raise SynthesisError(str(error)) from None


def _synthesise(speech: Speech, model: Path | None) -> bytes:
    try:
        from lexiloop.sound.synthesis import synthesise

        return synthesise(speech, model)
    except BrokenVoiceError:
        raise
    except Exception as error:
        raise SynthesisError(type(error).__name__) from None
