"""Spanish."""

from lexiloop.languages.es.drills import SpanishDrills
from lexiloop.languages.es.inflection import paradigms
from lexiloop.languages.es.vocabulary import SpanishVocabulary
from lexiloop.languages.rules import LanguageRules

RULES = LanguageRules(
    vocabulary=SpanishVocabulary("es"),
    paradigms=paradigms,
    drills=SpanishDrills(),
    common_zones=(
        "Europe/Madrid",
        "Atlantic/Canary",
        "America/Mexico_City",
        "America/Bogota",
        "America/Lima",
        "America/Caracas",
        "America/Santiago",
        "America/Argentina/Buenos_Aires",
    ),
    varieties=("ES", "LA"),
    tutor_course="spanish",
    latin_stemmer="spanish",
    question_opener="¿",
)
