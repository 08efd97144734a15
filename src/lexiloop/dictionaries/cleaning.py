"""Words and glosses without the markup and editors' notes that the files carry."""

import html
import re
import unicodedata

MAX_WORD_LENGTH = 60
MAX_GLOSS_LENGTH = 70

_WIKI_LINK = re.compile(r"\[\[(?:[^][|]*\|)?([^][|]*)\]\]")
_WEB_LINK = re.compile(r"\[(?:https?:)?//\S+ ([^][]*)\]")
_HTML_NOTE = re.compile(r"<(i|sup|small|ref)>.*?</\1>")
_FORMATTING = re.compile(r"</?(?:u|b|span)>|'{2,}|[\u00ad\u200b-\u200f]")
_ASIDE = re.compile(r"\([^()]*\)|\[[^][]*\]")
_WORD = re.compile(r"[¿¡]?[^\W_](?:[^\W_]|[\u0300-\u036f '.,…¿¡?!—-])*")
_CYRILLIC = re.compile("[\u0400-\u04ff]")
# Latin capitals are at home in Cyrillic text, as in "витамин B".
_LATIN = re.compile("[a-z\u00df-\u024f]")
_RUSSIAN_VOWELS = re.compile("[аеёиоуыэюя]", re.IGNORECASE)
# Editors type stress with Latin letters too. A grave accent is secondary stress, which we omit.
_RUSSIAN_STRESS = str.maketrans(
    {"á": "а\u0301", "é": "е\u0301", "ó": "о\u0301", "ý": "у\u0301"}
    | {"\u0300": "", "ѐ": "е", "ѝ": "и"}
)
_PLAIN_PUNCTUATION = str.maketrans("’‐‑", "'--")
_GLOSS_END = re.compile(r"[;:]|\.$|(?<=\w{4})\.(?= [A-ZА-Я])|, (?:especially|usually|such as|e\.g)")
_NOT_A_GLOSS = re.compile(
    r"[][{}<>|=_#()]|по значению|соотносящийся|^[Ss]ee |^см\.|^от |^к |^Senses? |^Terms? "
)


def without_markup(text: str) -> str:
    text = _WEB_LINK.sub(r"\1", _WIKI_LINK.sub(r"\1", html.unescape(text)))
    return _FORMATTING.sub("", _HTML_NOTE.sub("", text))


def clean_word(text: str, language: str) -> str | None:
    """A word or phrase as a learner would write it, or None if it is damaged."""
    text = " ".join(_ASIDE.sub("", text).translate(_PLAIN_PUNCTUATION).split())
    text = unicodedata.normalize("NFC", text)
    if language == "ru":
        if _CYRILLIC.search(text):
            text = text.translate(_RUSSIAN_STRESS).replace("ё\u0301", "ё")
        if len(_RUSSIAN_VOWELS.findall(text)) == 1:
            text = text.replace("\u0301", "")
    # Two scripts in one translation mean that an editor's note or example has slipped in.
    is_mixed = _CYRILLIC.search(text) and (language in ("en", "es") or _LATIN.search(text))
    if is_mixed or len(text) > MAX_WORD_LENGTH or not _WORD.fullmatch(text):
        return None
    return text


def short_gloss(definition: str) -> str:
    """The definition's first clause, or nothing if that is long or only points elsewhere."""
    text = " ".join(_ASIDE.sub("", without_markup(definition)).split()).replace(" ,", ",")
    text = _GLOSS_END.split(text, maxsplit=1)[0].strip(" ,")
    if len(text) > MAX_GLOSS_LENGTH or _NOT_A_GLOSS.search(text):
        return ""
    return text
