"""What `lexiloop doctor` says of sound. It downloads nothing."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from lexiloop.errors import LexiloopError
from lexiloop.sound import voices
from lexiloop.sound.process import SynthesisError, VoiceProcess
from lexiloop.sound.speech import Speech


async def describe(folder: Path, languages: Iterable[str]) -> str:
    """Make a clip in each language, and name the voice that spoke it."""
    if not voices.is_installed():
        raise LexiloopError(voices.NOT_INSTALLED)
    findings = []
    with closing(VoiceProcess()) as process:
        for language in languages:
            if language not in voices.espeak_languages():
                findings.append(f"{language} (no voice)")
                continue
            model = voices.find(folder, language)
            try:
                await process.synthesise(Speech(language, "1"), model)
            except SynthesisError as error:
                raise LexiloopError(f"No clip can be made in {language}: {error}.") from None
            findings.append(f"{language} ({model.stem if model else _without_model(language)})")
    return ", ".join(findings)


def _without_model(language: str) -> str:
    default = voices.DEFAULT_VOICES.get(language)
    return f"eSpeak NG until {default} is downloaded" if default else "eSpeak NG"
