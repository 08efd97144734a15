"""From a `Speech` to the bytes of a voice message. The bot imports this only in its worker."""

from functools import cache
from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile

from lexiloop.sound import english, russian
from lexiloop.sound.espeak import EspeakVoice, Samples
from lexiloop.sound.neural import NeuralVoice
from lexiloop.sound.speech import Speech

Voice = NeuralVoice | EspeakVoice

_OPUS_RATE = 24_000
# A phone's speaker takes a moment to wake, and would swallow the first sound.
_MARGIN_SECONDS = 0.3
_PEAK = 0.9
_CORRECTIONS = {"en": english.with_readings, "ru": russian.with_stresses}


def synthesise(speech: Speech, model: Path | None) -> bytes:
    """Opus in an Ogg file, by this Piper voice or else by eSpeak NG."""
    voice = load_voice(speech.language, model)
    margin = np.zeros(int(_MARGIN_SECONDS * voice.sample_rate), np.float32)
    parts = []
    for text in script(speech, voice):
        samples = voice.say(text)
        parts += [margin, samples * _PEAK / np.abs(samples).max(initial=1e-3), margin]
    file = BytesIO()
    sound = resampled(np.concatenate(parts), voice.sample_rate, _OPUS_RATE)
    soundfile.write(file, sound, _OPUS_RATE, format="OGG", subtype="OPUS")
    return file.getvalue()


def script(speech: Speech, voice: Voice) -> list[str]:
    """The word and the example as the voice must get them, to say them rightly."""
    texts = [text for text in (speech.word, speech.example) if text]
    if correct := _CORRECTIONS.get(speech.language):
        texts = [correct(text, speech, voice.phonemise) for text in texts]
    # Without a full stop, a voice breaks off as if in the middle of a sentence.
    return [text if text[-1] in ".!?" else f"{text}." for text in texts]


@cache
def load_voice(language: str, model: Path | None) -> Voice:
    return NeuralVoice(model) if model else EspeakVoice(language)


def resampled(samples: Samples, rate: int, new_rate: int) -> Samples:
    """Cutting or padding the spectrum changes the rate, and adds no false frequencies."""
    count = round(len(samples) * new_rate / rate)
    return (np.fft.irfft(np.fft.rfft(samples), count) * new_rate / rate).astype(np.float32)
