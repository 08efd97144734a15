"""How a sense sounds, in writing: IPA for English, and stress marks for Russian."""

from lexiloop.languages.en.pronunciation import transcriptions
from lexiloop.languages.ru.stress import stressed_form
from lexiloop.lexicon.sense import Sense


def transcription(sense: Sense, language: str) -> str:
    """The lemma's IPA, or "" if it is unknown. A learner's own homograph gets each reading."""
    return ", ".join(readings(sense, language))


def readings(sense: Sense, language: str) -> tuple[str, ...]:
    return transcriptions(sense[language].lemma, sense.pos, sense.id) if language == "en" else ()


def with_stress(language: str, lemma: str, label: str, form: str) -> str:
    """A form as it is shown. `label` is its `LabelledForm.label`, which tells руки́ from ру́ки."""
    return stressed_form(lemma, label, form) if language == "ru" else form
