"""eSpeak NG's own voice, for a language that has no Piper voice.

Piper contains the whole of eSpeak NG, but offers only its phonemes to Python. Calling its C
interface (`speak_lib.h`) spares the operator a second copy from the system's packages.
"""

import ctypes
import re
from functools import cache

import numpy as np
from numpy.typing import NDArray
from piper import espeakbridge
from piper.phonemize_espeak import ESPEAK_DATA_DIR

from lexiloop.sound.english import to_espeak

Samples = NDArray[np.float32]

_SYNCHRONOUS, _BY_CHARACTER, _RATE = 2, 1, 1
_UTF8_WITH_PHONEMES = 0x101
_WORDS_PER_MINUTE = 140
# eSpeak NG takes phonemes in an ASCII spelling of its own.
_ASCII = str.maketrans(
    {
        "ˈ": "'", "ˌ": ",", "ː": ":", "æ": "a", "ɑ": "A", "ɔ": "O", "ə": "@", "ɚ": "3", "ɛ": "E",
        "ɜ": "3", "ɪ": "I", "ʊ": "U", "ʌ": "V", "ð": "D", "ɡ": "g", "ŋ": "N", "ɹ": "r", "ʃ": "S",
        "θ": "T", "ʒ": "Z",
    }
)  # fmt: skip
_Receiver = ctypes.CFUNCTYPE(
    ctypes.c_int, ctypes.POINTER(ctypes.c_short), ctypes.c_int, ctypes.c_void_p
)


class EspeakVoice:
    def __init__(self, language: str) -> None:
        self._library, self.sample_rate = _library()
        self._name = "en-us" if language == "en" else language

    def phonemise(self, text: str) -> str:
        """The text is either ordinary words, or one word's IPA in square brackets."""
        if text.startswith("["):
            return to_espeak(text.strip("[]"))
        espeakbridge.set_voice(self._name)
        return " ".join(clause for clause, _, _ in espeakbridge.get_phonemes(text))

    def say(self, text: str) -> Samples:
        """Square brackets in the text hold English IPA."""
        text = re.sub(r"\[(.*?)]", lambda ipa: f"[[{to_espeak(ipa[1]).translate(_ASCII)}]]", text)
        sound = bytearray()

        def receive(samples: int, count: int, _events: int) -> int:
            sound.extend(ctypes.string_at(samples, 2 * count) if count > 0 else b"")
            return 0

        espeakbridge.set_voice(self._name)
        self._library.espeak_SetSynthCallback(receiver := _Receiver(receive))
        self._library.espeak_SetParameter(_RATE, _WORDS_PER_MINUTE, 0)
        data = text.encode()
        size = ctypes.c_size_t(len(data) + 1)
        self._library.espeak_Synth(data, size, 0, _BY_CHARACTER, 0, _UTF8_WITH_PHONEMES, None, None)
        del receiver  # The name only kept the callback alive while C was calling it.
        return (np.frombuffer(sound, np.int16) / 2**15).astype(np.float32)


@cache
def _library() -> tuple[ctypes.CDLL, int]:
    """The library, started, and the rate of its samples."""
    library = ctypes.CDLL(espeakbridge.__file__)
    return library, library.espeak_Initialize(_SYNCHRONOUS, 0, bytes(ESPEAK_DATA_DIR), 0)
