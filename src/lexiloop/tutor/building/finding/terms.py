"""Makes concepts of the terms that a document defines, and gives concepts their other names."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from lexiloop.exchange.documents.document import LIST_MARK
from lexiloop.tutor.building.draft import DraftConcept, Excerpt
from lexiloop.tutor.building.finding.definitions import Definition, definition_in, other_names
from lexiloop.tutor.building.finding.phrases import MOST_WORDS, Key, as_term, in_nominative, key_of
from lexiloop.tutor.building.finding.pieces import sentences
from lexiloop.tutor.building.finding.wording import wording_for
from lexiloop.tutor.courses.forms import form_of

_GLOSSARY_HEADER = re.compile(
    r"(?:term|concept|термин|понятие|término|concepto)\w* \| [^|]+$", re.IGNORECASE
)
_POINTS_BACK = re.compile(
    r"(?:This|These|Such|It|They|Эт\w+|Так\w+|Он[аои]?|Его|Е[её]|Их|(?:A e|E)st[aeo]s?) "
)
_LONGEST_SENTENCE = 1000


def sentences_of(section: DraftConcept) -> Iterator[tuple[Excerpt, Excerpt]]:
    """Each sentence of a section's prose, lists and glossaries, with the piece that holds it."""
    for piece in section.pieces:
        lines = piece.text.split("\n") if piece.is_prose else []
        if lines and form_of(piece.text) == "table":
            rows = lines[1:] if _GLOSSARY_HEADER.match(lines[0]) else []
            piece = replace(piece, stressed=tuple(row.partition(" | ")[0] for row in rows))
            lines = [row.replace(" | ", ": ") for row in rows]
        for line in lines:
            for sentence in sentences(LIST_MARK.sub("", line)):
                if len(sentence) <= _LONGEST_SENTENCE:
                    yield replace(piece, text=sentence), piece


def with_terms(sections: list[DraftConcept], language: str) -> list[DraftConcept]:
    """The sections, each followed by the terms that are first defined in it."""
    glossary = _Glossary(sections, language)
    for section in sections:
        for sentence, piece in list(sentences_of(section)):
            if found := definition_in(sentence.text, sentence.stressed, glossary.wording):
                glossary.define(found, sentence, piece, section)
    for section in sections:
        for sentence, _ in sentences_of(section):
            glossary.add_names(sentence, section)
    return [draft for section in sections for draft in (section, *glossary.terms[section])]


class _Glossary:
    def __init__(self, sections: list[DraftConcept], language: str) -> None:
        self.wording = wording_for(language)
        self.terms: dict[DraftConcept, list[DraftConcept]] = {section: [] for section in sections}
        self._language = language
        self._named: dict[Key, DraftConcept] = {}
        self._defined: set[DraftConcept] = set()
        self._uses: Counter[Key] = Counter()
        for section in sections:
            for name in section.names:
                self._named.setdefault(self._key(as_term(name, self.wording) or name), section)
            for piece in section.pieces:
                words = self._key(piece.text) if piece.is_prose else ()
                self._uses.update((word,) for word in words)
                self._uses.update(pairwise(words))

    def define(
        self, found: Definition, sentence: Excerpt, piece: Excerpt, section: DraftConcept
    ) -> None:
        key = self._key(found.term)
        draft = self._named.get(key)
        if draft is None and (found.is_certain or self._is_topic(key, sentence, piece)):
            draft = self._add(found.term, _with_antecedent(sentence, piece), section)
        elif draft is None or draft in self._defined:
            return
        elif draft is section and section.pieces[0].text != piece.text:
            section.pieces.insert(0, sentence)
        elif draft is not section and not draft.pieces[0].is_prose and found.is_certain:
            draft.pieces.insert(0, sentence)  # It says more than a list of subsections does.
        elif draft is not section:
            return
        draft.genus = found.meaning
        self._defined.add(draft)

    def add_names(self, sentence: Excerpt, section: DraftConcept) -> None:
        for before, name, is_abbreviation in other_names(sentence.text, self.wording):
            words = self._key(before[-120:])
            ends = [words] if is_abbreviation else [words[-n:] for n in range(MOST_WORDS, 0, -1)]
            draft = next((self._named[end] for end in ends if end in self._named), None)
            if is_abbreviation and draft is None:
                draft = self._named.get(self._key(name))
                if draft is None:
                    draft = self._add(in_nominative(before), sentence, section)
                elif draft.name == name:
                    name = in_nominative(before)
            elif draft and not is_abbreviation and not self._is_about(draft, sentence, words):
                continue
            if draft and self._named.setdefault(self._key(name), draft) is draft:
                draft.add_alias(name)

    def _is_about(self, draft: DraftConcept, sentence: Excerpt, before: Key) -> bool:
        """In "a deep network (DNN)", the name does not belong to "network"."""
        own = len(self._key(draft.name))
        small = self._key(" ".join(self.wording.function_words - self.wording.links))
        return len(before) <= own or before[-own - 1] in small or draft.pieces[0] == sentence

    def _is_topic(self, key: Key, sentence: Excerpt, piece: Excerpt) -> bool:
        """A doubtful definition counts if it opens its paragraph or item, or if its term recurs."""
        opens = any(
            LIST_MARK.sub("", line).startswith(sentence.text) for line in piece.text.split("\n")
        )
        return len(key) <= 3 and (opens or self._uses[key[-2:]] > 2)

    def _add(self, term: str, sentence: Excerpt, section: DraftConcept) -> DraftConcept:
        name = term[0].upper() + term[1:] if term.split()[0].islower() else term
        draft = DraftConcept(name, sentence.source, section, is_term=True, pieces=[sentence])
        self.terms[section].append(draft)
        self._named[self._key(term)] = draft
        return draft

    def _key(self, text: str) -> Key:
        return key_of(text, self._language)


def _with_antecedent(sentence: Excerpt, piece: Excerpt) -> Excerpt:
    """A sentence such as "This is called overfitting" defines nothing without the one before."""
    before = piece.text.partition(sentence.text)[0].strip()
    if _POINTS_BACK.match(sentence.text) and before and "\n" not in piece.text:
        return replace(sentence, text=f"{sentences(before)[-1]} {sentence.text}")
    return sentence
