"""Which nicknames may stand on the leaderboard."""

import re
import unicodedata

from fontTools.unicodedata import script

MIN_NICKNAME, MAX_NICKNAME = 2, 20

# No dot, @ or slash, so Telegram cannot turn a nickname into a link, a mention or a command.
_ALLOWED = re.compile(rf"[\w -]{{{MIN_NICKNAME},{MAX_NICKNAME}}}")
# Unicode counts the Hangul fillers and the Egyptian blanks as letters, but they show nothing.
_BLANK_LETTERS = re.compile("[\u115f\u1160\u3164\uffa0\U00013441\U00013442]")
_COMMON_SCRIPT = "Zyyy"  # Unicode puts digits, spaces and punctuation in this script.
# Japanese and Korean are normally written in several scripts at once.
_USED_TOGETHER = ({"Hani", "Hira", "Kana"}, {"Hani", "Hang"})


def tidy(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", typed).split())


def is_allowed(nickname: str) -> bool:
    """One script only, or a Cyrillic "О" in "Оwl" would pass for another learner's "Owl"."""
    if not _ALLOWED.fullmatch(nickname) or _BLANK_LETTERS.search(nickname):
        return False
    scripts = {script(character) for character in nickname} - {_COMMON_SCRIPT}
    is_one_script = len(scripts) == 1 or any(scripts <= group for group in _USED_TOGETHER)
    return bool(scripts) and is_one_script and any(map(str.isalpha, nickname))
