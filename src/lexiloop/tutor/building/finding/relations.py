"""Relates concepts by the outline, and by what the text says of them."""

import re
from collections.abc import Iterable, Iterator, Mapping

from lexiloop.tutor.building.draft import DraftConcept, Excerpt
from lexiloop.tutor.building.finding.phrases import MOST_WORDS, Key, as_term, key_of, opening_term
from lexiloop.tutor.building.finding.terms import sentences_of
from lexiloop.tutor.building.finding.wording import wording_for

_MOST_PREREQUISITES = 3
_AFTER_HEAD = re.compile(r" (?:of|made|built|\w{3,}ed|\w{3,}ing(?= ))\b")
_RUSSIAN_ADJECTIVE = re.compile(r"\w+(?:ый|ий|ая|ое|ые) ")


def add_relations(
    drafts: list[DraftConcept], others: Mapping[str, Iterable[str]], language: str
) -> None:
    """`others` has the names, by id, of the course's concepts that are not being built."""
    linker = _Linker(drafts, others, language)
    for draft in drafts:
        linker.by_outline(draft)
        linker.by_definition(draft)
    for section in (draft for draft in drafts if not draft.is_term):
        for sentence, _ in sentences_of(section):
            linker.by_sentence(sentence)


class _Linker:
    def __init__(
        self, drafts: list[DraftConcept], others: Mapping[str, Iterable[str]], language: str
    ) -> None:
        self._language = language
        self._wording = wording_for(language)
        self._drafts = {draft.id: draft for draft in drafts}
        self._earlier = set(others)
        self._ids: dict[Key, str] = {}
        for concept, names in (*others.items(), *((one.id, one.names) for one in drafts)):
            for name in names:
                if name.lower() not in self._wording.function_words:
                    bare = as_term(name, self._wording) or name
                    self._ids.setdefault(key_of(bare, language), concept)

    def by_outline(self, draft: DraftConcept) -> None:
        """What stands under "Kinds of X" is a kind of X; anything else is a part of its section."""
        if draft.parent:
            kinds = self._wording.has_kinds.match(draft.parent.name)
            general = kinds and self._named(draft.parent.name[kinds.end() :])
            draft.relate("is_a" if kinds else "part_of", general or draft.parent.id)
        if self._wording.contrasts.search(draft.name):
            self._contrast(self._mentions(draft.name, but=draft.id), None)

    def by_definition(self, draft: DraftConcept) -> None:
        """A definition names what its term is a kind of, and the earlier terms that it rests on."""
        meaning = draft.genus
        if (kinds := self._wording.has_kinds.search(meaning[:30])) and kinds.start() < 12:
            meaning = meaning[kinds.end() :]
        if general := self._general(meaning):
            draft.relate("is_a", general)
        if draft.genus:
            linked = {target for targets in draft.relations.values() for target in targets}
            used = [
                one
                for one in self._mentions(draft.genus)
                if one in self._earlier and one not in linked
            ]
            for target in used[:_MOST_PREREQUISITES]:
                draft.relate("requires", target)
            self._earlier.add(draft.id)

    def by_sentence(self, sentence: Excerpt) -> None:
        text, wording = sentence.text, self._wording
        for pattern in (wording.is_part, wording.has_parts, wording.requires):
            if (link := pattern.search(text)) and (subject := self._subject(text[: link.start()])):
                objects = self._mentions(text[link.end() :], but=subject)
                if pattern is wording.has_parts:
                    for part in objects:
                        self._relate(part, "part_of", subject)
                elif objects:
                    relation = "part_of" if pattern is wording.is_part else "requires"
                    self._relate(subject, relation, objects[0])
        if link := wording.contrasts.search(text):
            before, after = self._mentions(text[: link.start()]), self._mentions(text[link.end() :])
            if not before:  # "Unlike a star, a planet…"
                _, comma, rest = text[link.end() :].partition(",")
                after = [*after[:1], *self._mentions(rest)[:1]] if comma else after
            self._contrast([*before[:1], *after], sentence)

    def _contrast(self, concepts: list[str], sentence: Excerpt | None) -> None:
        if len(concepts) < 2 or concepts[0] == concepts[1]:
            return
        own, other = sorted(concepts[:2], key=lambda concept: concept not in self._drafts)
        opposite = self._drafts[other].relations if other in self._drafts else {}
        if own in self._drafts and own not in opposite.get("contrasts_with", ()):
            self._drafts[own].relate("contrasts_with", other)
            if sentence:
                self._drafts[own].differences.setdefault(other, sentence)

    def _relate(self, concept: str, relation: str, target: str) -> None:
        if concept in self._drafts:
            self._drafts[concept].relate(relation, target)

    def _general(self, meaning: str) -> str | None:
        """The concept that heads the phrase: its last words in English, its first in Spanish."""
        phrase = opening_term(meaning, self._wording) or ""
        words = key_of(_AFTER_HEAD.split(phrase)[0], self._language)
        sizes = range(len(words), 0, -1)
        heads = (
            [words[-n:] for n in sizes] if self._language == "en" else [words[:n] for n in sizes]
        )
        if _RUSSIAN_ADJECTIVE.match(phrase):
            heads += [words[1 : n + 1] for n in sizes]
        return next((self._ids[head] for head in heads if head in self._ids), None)

    def _subject(self, text: str) -> str | None:
        return self._named(opening_term(text, self._wording) or "")

    def _named(self, text: str) -> str | None:
        return self._ids.get(key_of(text, self._language)) if text else None

    def _mentions(self, text: str, but: str = "") -> list[str]:
        return list(dict.fromkeys(self._scan(key_of(text, self._language), but)))

    def _scan(self, words: Key, but: str) -> Iterator[str]:
        """The concepts that the words name, the longest name first at each place."""
        start = 0
        while start < len(words):
            for size in range(min(MOST_WORDS, len(words) - start), 0, -1):
                if (concept := self._ids.get(words[start : start + size], but)) != but:
                    yield concept
                    break
            start += size
