"""Russian."""

from lexiloop.languages.ru import transliteration
from lexiloop.languages.ru.drills import RussianDrills
from lexiloop.languages.ru.inflection import paradigms
from lexiloop.languages.ru.vocabulary import RussianVocabulary
from lexiloop.languages.rules import LanguageRules

RULES = LanguageRules(
    vocabulary=RussianVocabulary("ru"),
    paradigms=paradigms,
    drills=RussianDrills(),
    transliteration=transliteration,
    common_zones=(
        "Europe/Kaliningrad",
        "Europe/Moscow",
        "Europe/Samara",
        "Asia/Yekaterinburg",
        "Asia/Almaty",
        "Asia/Novosibirsk",
        "Asia/Irkutsk",
        "Asia/Vladivostok",
    ),
    tutor_course="russian",
    is_cyrillic=True,
)
