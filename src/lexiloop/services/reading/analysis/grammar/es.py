"""Spanish forms, attached pronouns and reflexive verbs."""

import re
from collections.abc import Iterable, Iterator, Sequence

from lexiloop.languages.dictionaries import simplemma_words
from lexiloop.services.reading.analysis.grammar.base import UNLISTED_WEIGHT, Grammar, Reading

_NO_ACCENT = str.maketrans("áéíóú", "aeiou")
_ACCENT = str.maketrans("aeiou", "áéíóú")
_ATTACHED = re.compile("(me|te|se|nos|os)?(me|te|nos)?(l[aeo]s?)?")
_INFINITIVE = re.compile("(.*(?:ar|er|[ií]r))(?:se)?")
_IRREGULAR_PARTICIPLE = re.compile(
    "(?:hech|dich|puest|vist|[vs]uelt|muert|biert|scrit|^rot)[oa]s?$"
)
_REFLEXIVE = ("me", "te", "se", "nos", "os")
_NOMINAL = ("noun", "adjective", "pronoun", "numeral")
# Each pair is an ending and what the dictionary form has in its place.
_PLURALS = (
    ("s", ""), ("es", ""), ("ces", "z"), ("ones", "ón"), ("anes", "án"), ("enes", "én"),
    ("ines", "ín"), ("eses", "és"), ("uses", "ús"),
)  # fmt: skip
_FEMININES = (("a", "o"), ("ora", "or"), ("ola", "ol"), ("ona", "ón"), ("ana", "án"), ("esa", "és"))
_SUFFIX = re.compile("(?:ísim|(?:e?c)?it)([oa])s?$")


class Spanish(Grammar):
    letters = "a-záéíóúüñ"

    def look_up(self, word: str) -> list[Reading]:
        found = [one for one in self.listed(word) if one.pos != "verb"]
        found += self._nominal(word, found)
        verbs = self._verbs(word)
        if word not in self.tags and not any(self.words.is_headword(one.lemma) for one in found):
            verbs = self._with_pronouns(word) or verbs
        elif word.endswith(("rse", "te")) and not verbs:
            verbs = [one._replace(weight=one.weight - 2) for one in self._with_pronouns(word)]
        if not verbs and not any(self.words.is_headword(one.lemma) for one in found):
            found = self._derived(word) or found
        if found or any(map(self.is_listed, verbs)):
            return found + verbs
        return self._derived(word) or verbs or super().look_up(word)

    def _nominal(self, word: str, own: list[Reading]) -> list[Reading]:
        singulars = list(_replace_ending(word, _PLURALS))
        if word.endswith("s"):
            # The dictionary knows where the accent moves: jóvenes, exámenes.
            singulars.append(simplemma_words("es").get(word, word))
        singulars = [one for one in dict.fromkeys(singulars) if one != word]
        found = [one for lemma in singulars for one in self.listed(lemma, *_NOMINAL, bonus=-0.3)]
        has_noun = any(one.pos == "noun" for one in own + found)
        for feminine in (word, *singulars):
            for lemma in _replace_ending(feminine, _FEMININES):
                # "Casa" is not the feminine of "caso", but "ministra" is that of "ministro".
                is_pair = not has_noun and simplemma_words("es").get(feminine) in (lemma, None)
                if lemma in self.word_set("no-feminine"):
                    continue
                parts = (
                    _NOMINAL if is_pair or (lemma.endswith("or") and not has_noun) else _NOMINAL[1:]
                )
                found += self.listed(lemma, *parts, bonus=-0.3 - has_noun * 0.5)
        return found

    def _derived(self, word: str) -> list[Reading]:
        """Superlatives and diminutives, which are learned as their plain word."""
        suffix = _SUFFIX.search(word)
        if not suffix or suffix.start() < 3:
            return []
        stem = re.sub("gu$", "g", re.sub("qu$", "c", word[: suffix.start()]))
        # The suffix takes the word's accent away: árbol, arbolito.
        accented = (
            stem[:at] + stem[at].translate(_ACCENT) + stem[at + 1 :] for at in range(len(stem))
        )
        endings = ("o", "e", "") if "ísim" in word else (suffix[1], "o", "e", "")
        plain = [one + ending for one in (stem, *accented) for ending in endings]
        return next(filter(None, (self.listed(one, "noun", "adjective") for one in plain)), [])

    def _verbs(self, word: str) -> list[Reading]:
        known = simplemma_words("es")
        lemmas = self.word_table("verb-forms").get(word)
        if lemmas is None:
            lemmas = [word] if _INFINITIVE.fullmatch(word) else [known.get(word, "")]
            if word.endswith(("e", "es", "en")) and lemmas[0].endswith("ar"):
                # The dictionary has "sale" under "salar", where it is only a subjunctive.
                others = (lemmas[0][:-2] + ending for ending in ("er", "ir"))
                lemmas = [*filter(self._is_verb, others), *lemmas]
            if not self._is_verb(lemmas[0]):
                lemmas += self._hidden_verbs(word)
        verbs = [lemma.removesuffix("se") for lemma in lemmas if _INFINITIVE.fullmatch(lemma)]
        return [
            self._verb(verb, _role(word, verb), -1.0 - place)
            for place, verb in enumerate(dict.fromkeys(verbs))
            if self._is_verb(verb) or (verb != word and verb not in self.words.listings)
        ]

    def _hidden_verbs(self, word: str) -> list[str]:
        """The dictionary files "cuenta" as a noun, but "cuentan" gives the verb away."""
        if participle := re.fullmatch("(.+)([aií])d[oa]s?", word):
            endings = ("ar",) if participle[2] == "a" else ("er", "ir", "ír")
            verbs = [participle[1] + ending for ending in endings]
        elif present := re.fullmatch("(.{2,}?)(?:o|[ae]s?)", word):
            verbs = [simplemma_words("es").get(present[1] + end, "") for end in ("an", "en")]
        else:
            return []
        return list(filter(self._is_verb, verbs))

    def _is_verb(self, lemma: str) -> bool:
        return "verb" in self.weights(lemma) or "verb" in self.weights(lemma + "se")

    def _verb(self, lemma: str, role: str, bonus: float = 0.0) -> Reading:
        weights = (self.weights(one).get("verb", UNLISTED_WEIGHT) for one in (lemma, lemma + "se"))
        weight = max(weights)
        if lemma not in self.words.listings and lemma + "se" in self.words.listings:
            lemma += "se"
        return Reading(lemma, "verb", role, weight + bonus)

    def _with_pronouns(self, word: str) -> list[Reading]:
        """An infinitive, a gerund or a command with its pronouns attached: dámelo."""
        for cut in range(max(len(word) - 8, 2), len(word) - 1):
            if not (pronouns := _ATTACHED.fullmatch(word, cut)):
                continue
            verb, role = self._host(word[:cut], pronouns[1])
            if not verb:
                continue
            is_command = role == "finite"
            is_own = pronouns[1] == "se" and not pronouns[3]
            if is_command and not pronouns[3]:
                is_own |= pronouns[1] in ("te", "os") or word.endswith("monos")
            if is_own and self._has_reflexive(verb):
                verb += "se"
            return [self._verb(verb, role)]
        return []

    def _host(self, written: str, pronoun: str | None) -> tuple[str | None, str]:
        host = written.translate(_NO_ACCENT)
        if host.endswith(("ar", "er", "ir")):
            verb = next(filter(self._is_verb, (written, host)), None)
            return verb or (host if host + "á" in simplemma_words("es") else None), "verb"
        if host in self.word_table("short-commands"):
            return self.word_table("short-commands")[host][0], "finite"
        if pronoun == "nos" and host.endswith("mo"):
            host += "s"
        elif pronoun == "os" and written.endswith(("a", "e", "í")):
            host = host + "d" if host + "d" in simplemma_words("es") and len(host) > 4 else ""
        elif host == written and not re.search("[aei]d$", host):
            return None, ""
        verbs = self._verbs(host) if host else []
        if pronoun in ("te", "se") and host in ("sienta", "siente"):
            verbs = [self._verb("sentar", "finite")]
        role = "gerund" if host.endswith("ndo") else "finite"
        return (verbs[0].lemma.removesuffix("se") if verbs else None), role

    def _has_reflexive(self, verb: str) -> bool:
        return verb + "se" in self.words.listings

    def guess(self, word: str) -> Reading | None:
        return super().guess(re.sub("(?<=[aeo])s$", "", re.sub("iones$", "ión", word)))

    def phrase_forms(self, word: str, readings: Sequence[Reading]) -> Iterable[str]:
        for one in readings:
            yield one.lemma
            if one.pos == "adjective":
                yield word.removesuffix("s")

    def revise(self, words: Sequence[str], readings: list[Reading | None]) -> None:
        """Gives a verb its reflexive form where its pronoun stands for the subject."""
        for place, word in enumerate(words):
            if word in _REFLEXIVE:
                self._join_pronoun(words, readings, place)
            elif word.endswith(("rme", "rte", "rnos", "ndome", "ndote", "ndonos")):
                self._join_attached(words, readings, place)

    def _join_pronoun(self, words: Sequence[str], readings: list[Reading | None], at: int) -> None:
        pronoun, place = words[at], at + 1
        has_object = place < len(words) and self.tags.get(words[place]) in ("clitic", "article")
        if has_object and pronoun == "se" and words[place].startswith("l"):
            return  # In "se lo dio", "se" stands for "le".
        place += has_object
        finite = readings[place] if place < len(words) else None
        if not finite or finite.pos != "verb" or not self._agrees(pronoun, words[place], finite):
            return
        place = self._main_verb(words, readings, place)
        verb = readings[place]
        assert verb is not None
        reflexive = verb.lemma.removesuffix("se") + "se"
        if words[place] in ("fue", "fueron", "fuera"):
            reflexive = "irse"
        # "Se" also makes the passive, so it takes more to believe in a reflexive verb.
        listings = self.words.listings.get(reflexive, ())
        is_likely = pronoun != "se" or not self.words.is_headword(reflexive.removesuffix("se"))
        if any(one.is_headword or is_likely for one in listings):
            readings[place], readings[at] = verb._replace(lemma=reflexive), None
        else:
            # A phrase may still need the pronoun, as "darse cuenta" does.
            readings[place] = verb._replace(role="reflexive")

    def _main_verb(self, words: Sequence[str], readings: list[Reading | None], place: int) -> int:
        while (verb := readings[place]) and verb.lemma in self.word_set("auxiliaries"):
            after = place + 1 + (words[place + 1 : place + 2] in (["a"], ["que"], ["de"]))
            following = readings[after] if after < len(words) else None
            if not following or following.role not in ("verb", "gerund", "participle"):
                break
            place = after
        return place

    def _join_attached(self, words: Sequence[str], readings: list[Reading | None], at: int) -> None:
        verb = readings[at]
        if not verb or verb.pos != "verb" or verb.lemma.endswith("se"):
            return
        pronoun = "nos" if words[at].endswith("nos") else words[at][-2:]
        before = ((words[place], readings[place]) for place in range(at - 1, max(at - 5, -1), -1))
        finite = next(((word, one) for word, one in before if one and one.role == "finite"), None)
        if (
            finite
            and not self._agrees(pronoun, *finite)
            and pronoun not in words[max(at - 3, 0) : at]
        ):
            return
        is_reflexive = self.words.is_headword(verb.lemma + "se")
        if is_reflexive and verb.lemma not in self.word_set("take-dative"):
            readings[at] = verb._replace(lemma=verb.lemma + "se")
        else:
            readings[at] = verb._replace(role="reflexive")

    def _agrees(self, pronoun: str, form: str, verb: Reading) -> bool:
        """Whether the verb is in the person of the pronoun."""
        if form.endswith(("mos", "is", "ís")):
            return pronoun == ("nos" if form.endswith("mos") else "os")
        if form.endswith(("s", "ste")) and form != "es":
            return pronoun == "te" or (pronoun == "se" and form.endswith("ste"))
        if pronoun != "me" or form in self.word_set("third-person"):
            return pronoun == "se"
        if form.endswith(("o", "é", "í", "oy")) or form in self.word_set("first-person"):
            return True
        return form.endswith(("aba", "ía")) and verb.lemma not in self.word_set("take-dative")


def _replace_ending(word: str, endings: Iterable[tuple[str, str]]) -> Iterator[str]:
    return (word.removesuffix(old) + new for old, new in endings if word.endswith(old))


def _role(word: str, verb: str) -> str:
    if word.removesuffix("se") == verb:
        return "verb"
    if word.endswith(("ando", "iendo", "yendo")) and not verb.endswith(("andar", "ender")):
        return "gerund"
    # "Cuida" and "pido" only look like participles: the d is in their stem.
    is_regular = re.search("[aií]d[oa]s?$", word) and len(word.rstrip("s")) > len(verb)
    return "participle" if is_regular or _IRREGULAR_PARTICIPLE.search(word) else "finite"


GRAMMAR = Spanish
