"""A Piper voice."""

import json
import re
from pathlib import Path

import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig

from lexiloop.languages.en.pronunciation import VOWELS
from lexiloop.sound.english import to_british, to_espeak
from lexiloop.sound.espeak import Samples
from lexiloop.sound.voices import BrokenVoiceError, config_of

# A learner needs slower and steadier speech than the voices give by default.
_FOR_LEARNERS = SynthesisConfig(length_scale=1.25, noise_scale=0.4, noise_w_scale=0.4)
# Numbers are read out in full, so a short text can have many phonemes.
_MAX_PHONEMES = 600
_IPA = re.compile(r"\[(.*?)]")
_PLACEHOLDER_SOUND = re.compile("[ˈˌʌə]*ʒ[ˈˌ]?[ʌə]ʒ")


class NeuralVoice:
    def __init__(self, model: Path) -> None:
        # `PiperVoice.load` would take every core, and keep the memory of the longest clip.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.enable_cpu_mem_arena = 1, False
        try:
            config = PiperConfig.from_dict(json.loads(config_of(model).read_bytes()))
            self._piper = PiperVoice(onnxruntime.InferenceSession(model, options), config)
        except Exception as error:  # onnxruntime's errors have no base class of their own.
            raise BrokenVoiceError(
                f"{model} is not a Piper voice: replace or remove it."
            ) from error
        self.sample_rate: int = config.sample_rate

    def phonemise(self, text: str) -> str:
        """Square brackets in the text hold English IPA.

        Piper's own markup for phonemes cuts the sentence there, so "a" before it is read as the
        letter. A made-up word keeps the sentence whole, and its sound is then replaced.
        """
        wanted = [to_espeak(ipa) for ipa in _IPA.findall(text)]
        if self._piper.config.espeak_voice != "en-us":
            wanted = list(map(to_british, wanted))
        sentences = self._piper.phonemize(_IPA.sub(_placeholder, text))
        phonemes = " ".join(map("".join, sentences))
        return _PLACEHOLDER_SOUND.sub(lambda own: wanted.pop(0) if wanted else own[0], phonemes)

    def say(self, text: str) -> Samples:
        ids = self._piper.phonemes_to_ids(list(self.phonemise(text)[:_MAX_PHONEMES]))
        return np.asarray(self._piper.phoneme_ids_to_audio(ids, _FOR_LEARNERS), np.float32)


def _placeholder(ipa: re.Match[str]) -> str:
    """It starts with a vowel if the word does, since that changes the "the" before it."""
    return "uzhuzh" if ipa[1].lstrip("ˈˌ")[0] in VOWELS else "zhuzh"
