"""Finding and downloading Piper's voices. Nothing heavy is imported here."""

from importlib.util import find_spec
from pathlib import Path

from lexiloop.errors import LexiloopError

REPOSITORY = "rhasspy/piper-voices"
DEFAULT_VOICES = {
    "en": "en_US-john-medium",
    "es": "es_ES-davefx-medium",
    "ru": "ru_RU-dmitri-medium",
    "de": "de_DE-thorsten-medium",
    "fr": "fr_FR-siwis-medium",
}
NOT_INSTALLED = (
    "Sound needs the sound extra: start with SOUND=true ./run, or pip install 'lexiloop[sound]'."
)


class BrokenVoiceError(LexiloopError):
    """The voice's files cannot be loaded."""


def is_installed() -> bool:
    return all(map(find_spec, ("piper", "soundfile", "huggingface_hub")))


def espeak_languages() -> frozenset[str]:
    """The languages of the eSpeak NG inside Piper. Piper's voices need it too, for phonemes."""
    spec = find_spec("piper")
    if spec is None or spec.origin is None:
        return frozenset()
    dictionaries = Path(spec.origin).parent.glob("espeak-ng-data/*_dict")
    return frozenset(path.name.removesuffix("_dict") for path in dictionaries)


def find(folder: Path, language: str) -> Path | None:
    """A voice for the language. One that the operator put there comes before the default."""
    models = [path for path in folder.rglob(f"{language}_*.onnx") if config_of(path).is_file()]
    default = DEFAULT_VOICES.get(language)
    return min(models, key=lambda path: (path.stem == default, path), default=None)


def config_of(model: Path) -> Path:
    return model.with_name(f"{model.name}.json")


def download(folder: Path, language: str) -> Path:
    """Fetch the language's default voice. A file gets its name only once it is whole."""
    from huggingface_hub import hf_hub_download

    name = DEFAULT_VOICES.get(language)
    if name is None:
        raise LexiloopError(f"There is no default voice for {language}.")
    model = "/".join([language, *name.split("-"), f"{name}.onnx"])
    try:
        hf_hub_download(REPOSITORY, f"{model}.json", local_dir=folder)
        return Path(hf_hub_download(REPOSITORY, model, local_dir=folder))
    # The hub's client raises errors of its own, of its HTTP library and of the file system.
    except Exception as error:
        cause = type(error).__name__
        raise LexiloopError(f"{name} cannot be downloaded to {folder} ({cause}).") from None
