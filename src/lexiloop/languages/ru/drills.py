"""Which Russian forms and genders are asked, and what answers them."""

import re
from collections.abc import Collection, Iterator

from lexiloop.languages.drills.rules import DrillRules, Paradigm
from lexiloop.languages.exception_lists import word_set
from lexiloop.languages.ru.analyzer import russian_analyzer
from lexiloop.languages.ru.inflection import PARTS_OF_SPEECH

_LEVELS = {
    "present": "A1", "past": "A1", "nominative": "A1", "accusative singular": "A1",
    "prepositional singular": "A1",
    "future": "A2", "imperative": "A2", "comparative": "A2", "genitive singular": "A2",
    "genitive plural": "A2", "dative singular": "A2", "instrumental singular": "A2",
}  # fmt: skip
_LEVEL_OF_THE_REST = "B1"
# The first pronoun is the one that a question shows.
_SUBJECTS = {
    "1sg": "я", "2sg": "ты", "3sg": "он она оно", "1pl": "мы", "2pl": "вы", "3pl": "они",
    "past masculine": "он я ты", "past feminine": "она я ты", "past neuter": "оно",
    "past plural": "они мы вы", "imperative singular": "ты", "imperative plural": "вы",
}  # fmt: skip
_PREPOSITIONS = {
    "genitive": "нет у без для из от до около",
    "dative": "к ко по",
    "accusative": "в во на за через про",
    "instrumental": "с со над под перед за",
    "prepositional": "о об обо в во на при",
}
# These are the analyzer's tags for each word of a label. It has two genitives and two locatives.
_TAGS = {
    "nominative": "nomn", "genitive": "gent|gen2", "dative": "datv", "accusative": "accs",
    "instrumental": "ablt", "prepositional": "loct|loc2", "short": "ADJS", "comparative": "COMP",
    "present": "VERB pres", "future": "VERB futr", "past": "VERB past", "imperative": "impr excl",
    "singular": "sing", "plural": "plur", "masculine": "masc", "feminine": "femn", "neuter": "neut",
    "1sg": "1per sing", "2sg": "2per sing", "3sg": "3per sing",
    "1pl": "1per plur", "2pl": "2per plur", "3pl": "3per plur",
}  # fmt: skip
_NOT_STANDARD = frozenset({"Erro", "Dist", "Infr", "Slng", "Arch", "Abbr", "Hypo", "Supr"})
_PERSON = "(?:[ую]|[еёи](?:шь|те?|м)|[уюая]т)"
_AS_ADJECTIVE = "[аяоеыиую](?:[яеюймх]|го|му|ми)?|"
# Each pair is the ending of a dictionary form, and the endings that regularly take its place.
_REGULAR = {
    "verb": (
        ("[ое]вать", "[ую](?:ю|е(?:шь|те?|м)|ют|й|йте)|[ое]вал[аои]?"),
        ("(?<=[аяе])ть", "ю|е(?:шь|те?|м)|ют|й|йте|л[аои]?"),
        ("(?<=...)нуть", f"н(?:{_PERSON}|[иь]|[иь]те|ул[аои]?)"),
        ("ить", "[ую]|и(?:шь|те?|м)|[ая]т|[иьй]|[ьй]те|ил[аои]?"),
        ("ть", "л[аои]?"),
    ),
    "noun": (
        ("[ая]", "[ыиеую]|[оеё]й|[ая](?:м|ми|х)|[ьй]?"),
        ("[оеё]", "[аяуюеи]|[оеё]м|[ая](?:м|ми|х)|й?"),
        ("[ьйыи]?", "[аяуюеыи]|[оеё][мв]|ей|ью|[ая](?:м|ми|х)"),
        ("[ыио]й|ая|[оеы]е", _AS_ADJECTIVE),
    ),
    "adjective": (("[ыио]й", _AS_ADJECTIVE),),
}
_EITHER_GENDER = ("кофе", "евро", "виски", "авокадо", "манго", "пенальти")


class RussianDrills(DrillRules):
    genders = ("m", "f", "n")

    def level(self, label: str, word: Paradigm, varieties: Collection[str]) -> str | None:
        row = label.partition(" ")[0]
        # The dictionary files "лучший" under "хороший", and so gives it that word's forms.
        if word.forms.get("nominative masculine", [word.lemma]) != [word.lemma]:
            return None
        if word.pos != "adjective" or row in ("nominative", "comparative"):
            return _LEVELS.get(label) or _LEVELS.get(row, _LEVEL_OF_THE_REST)
        # These two differ for people and for things.
        depends_on_noun = label in ("accusative masculine", "accusative plural")
        return None if depends_on_noun else _LEVEL_OF_THE_REST

    def is_natural(self, label: str, word: Paradigm) -> bool:
        lemma, head = word.lemma, word.lemma.partition(" ")[0]
        if lemma in word_set("ru", "forms-not-asked"):
            return False
        if word.pos != "verb":
            return not (label.endswith("plural") and lemma in word_set("ru", "rare-plural"))
        row, _, column = label.partition(" ")
        if lemma in word_set("ru", "said-of-things") or head in word_set("ru", "third-person"):
            return row == "past" or column in ("3sg", "3pl")
        if lemma in word_set("ru", "said-of-several") and not column.endswith(("pl", "plural")):
            return False
        if row == "imperative":
            return not {lemma, head} & word_set("ru", "not-ordered")
        # What people do is seldom said of an "оно".
        return column != "neuter" or lemma == "быть"

    def irregular(self, word: Paradigm) -> set[str]:
        def plain(text: str) -> str:
            head = text.lower().split()[0]
            return re.sub("с[яь]$", "", head) if word.pos == "verb" else head

        lemma = plain(word.lemma)
        # The stem stays out of the patterns, or each word would compile one of its own.
        patterns = [
            (lemma[: found.start()], re.compile(new))
            for old, new in _REGULAR.get(word.pos, ())
            if (found := re.search(f"(?:{old})$", lemma))
        ]

        def is_regular(form: str) -> bool:
            return any(
                form.startswith(stem) and endings.fullmatch(form, len(stem))
                for stem, endings in patterns
            )

        irregular = {
            label for label, forms in word.forms.items() if not is_regular(plain(forms[0]))
        }
        # The ending of "города" is a regular one, but not for the plural of a masculine noun.
        plural = word.forms.get("nominative plural", [""])[0]
        if plural.endswith(("а", "я")) and not lemma.endswith(("о", "е", "ё")):
            irregular.add("nominative plural")
        return irregular

    def variants(self, label: str, word: Paradigm) -> Iterator[str]:
        head, space, rest = word.lemma.lower().partition(" ")
        wanted = [set(tag.split("|")) for part in label.split() for tag in _TAGS[part].split()]
        usual = word.forms[label][0].lower().partition(" ")[0]
        for reading in russian_analyzer().parse(head):
            tag = reading.tag
            if reading.word != head or tag.POS not in PARTS_OF_SPEECH.get(word.pos, ()):
                continue
            # A participle's lexeme has all its verb's other participles too.
            same = {tag.tense, tag.voice} if tag.POS == "PRTF" else set()
            found = [
                form.word
                for form in reading.lexeme
                if same <= (has := form.tag.grammemes)
                and all(has & one for one in wanted)
                and not has & _NOT_STANDARD
            ]
            # Any other reading is a namesake, such as the coin "лев" with its plural "левы".
            if usual in found:
                yield from (form + space + rest for form in found)
        if label == "comparative":
            yield f"более {head}"

    def subject(self, label: str) -> str | None:
        return next(iter(_subjects(label)), None)

    def optional_words(self, label: str, pos: str) -> Collection[str]:
        row, _, column = label.partition(" ")
        if row == "short":
            return _subjects(f"past {column}")
        return _subjects(label) or _PREPOSITIONS.get(row, "").split()

    def usual_gender(self, noun: str) -> str | None:
        if noun.endswith("ь"):
            return "f" if noun.endswith("ость") and len(noun) > len("гость") else None
        return {"а": "f", "я": "f", "о": "n", "е": "n", "ё": "n"}.get(noun[-1], "m")

    def has_doubtful_gender(self, noun: str, gender: str) -> bool:
        is_common = any("ms-f" in one.tag.grammemes for one in russian_analyzer().parse(noun))
        return is_common or noun in _EITHER_GENDER


def _subjects(label: str) -> list[str]:
    return (_SUBJECTS.get(label) or _SUBJECTS.get(label.partition(" ")[2], "")).split()
