"""English."""

from lexiloop.languages.en.drills import EnglishDrills
from lexiloop.languages.en.inflection import paradigms
from lexiloop.languages.en.vocabulary import EnglishVocabulary
from lexiloop.languages.rules import LanguageRules

RULES = LanguageRules(
    vocabulary=EnglishVocabulary("en"),
    paradigms=paradigms,
    drills=EnglishDrills(),
    common_zones=(
        "Europe/London",
        "Europe/Berlin",
        "Europe/Moscow",
        "Asia/Kolkata",
        "Australia/Sydney",
        "America/New_York",
        "America/Chicago",
        "America/Los_Angeles",
    ),
    varieties=("US", "GB"),
    tutor_course="english",
)
