"""Chooses the passages that answer a question, following the graph where the question asks."""

from collections.abc import Sequence
from itertools import combinations

from lexiloop.tutor.courses.course import Passage, PassageKind
from lexiloop.tutor.courses.graph import KnowledgeGraph
from lexiloop.tutor.phrases import phrase
from lexiloop.tutor.search.concepts.mentions import CLEARLY_NAMED, NAMED
from lexiloop.tutor.search.concepts.retrieval import ConceptMatch, Ranking
from lexiloop.tutor.search.evidence import Evidence
from lexiloop.tutor.search.index import Index, Term

CLOSE_SECOND = 0.7  # of the best score, for a second concept to join the answer
FAIR_SECOND = 0.5  # the same, for one that has more than its score to show
BETTER_BY = 0.05  # in relevance, for a passage to displace or join those chosen
RELEVANT = 0.35  # for a fact to stand before a recipe
MAX_FACTS = 3
MAX_OPINIONS = 2
MAX_LISTED = 8


def gather(
    index: Index, graph: KnowledgeGraph, ranking: Ranking, language: str, said: set[Passage]
) -> Evidence:
    """A comparison, a recipe or an explanation, as the question's type calls for.

    Of what the reply has `said` already, only the most relevant passage is repeated.
    """
    picker = _Picker(index, graph, ranking, language)
    main = picker.comparison() or picker.recipe() or picker.explanation()
    passages = dict.fromkeys([*main, *picker.second_opinions(main)])
    key = max(passages, key=lambda passage: ranking.relevance.get(passage, 0.0))
    return Evidence(language, tuple(p for p in passages if p == key or p not in said))


class _Picker:
    def __init__(
        self, index: Index, graph: KnowledgeGraph, ranking: Ranking, language: str
    ) -> None:
        self._index = index
        self._graph = graph
        self._ranking = ranking
        self._question = ranking.question
        self._language = language
        self._best, *self._others = ranking.candidates[:6]

    def comparison(self) -> list[Passage]:
        if not self._question.has("comparison"):
            return []
        rivals = [
            other
            for other in self._others
            if self._is_named_separately(other, {self._best.concept})
        ]
        contenders = [self._best, *rivals, *filter(self._is_close, self._others)]
        for sides in combinations(dict.fromkeys(each.concept for each in contenders), 2):
            if stated := self._differences(*sides):
                return [*stated, *self._details(sides, "definition", "fact", "recipe")[:2]]
        for other in rivals:
            if other.named > CLEARLY_NAMED:
                return [*self._outline(self._best.concept, 2), *self._outline(other.concept, 1)]
        return []

    def recipe(self) -> list[Passage]:
        if self._question.type != "applied":
            return []
        close = [self._best, *(other for other in self._others if self._is_close(other))]
        recipes = [
            (candidate.score + self._relevance(recipe), recipe)
            for candidate in close
            for recipe in self._passages(candidate.concept, "recipe")
        ]
        if not recipes:
            return []
        recipe = max(recipes, key=lambda scored: scored[0])[1]
        if recipe.concept != self._best.concept:
            return [*self._outline(self._best.concept, MAX_FACTS), recipe]
        floor = max(RELEVANT, CLOSE_SECOND * self._relevance(recipe))
        facts = self._details([self._best.concept], "fact")[:2]
        better = [fact for fact in facts if self._relevance(fact) >= floor]
        rival_floor = CLOSE_SECOND * self._relevance(recipe)
        own = self._details([recipe.concept], "recipe")[:2]
        steps = [each for each in own if self._relevance(each) >= rival_floor]
        return [*self._passages(self._best.concept, "definition"), *better, recipe, *steps]

    def explanation(self) -> list[Passage]:
        concept = self._best.concept
        outline = self._outline(concept, facts=MAX_FACTS)
        examples = self._by_relevance(self._passages(concept, "example"))
        named = [other for other in self._others if other.named > CLEARLY_NAMED]
        return [
            *outline,
            *self._relatives(),
            *(line for rival in named for line in self._differences(concept, rival.concept)),
            *examples[: 3 if self._question.has("example") else 1],
        ]

    def second_opinions(self, chosen: list[Passage]) -> list[Passage]:
        """A line or two from runners-up that are named too, fit nearly as well or say it better."""
        used = {concept for passage in chosen for concept in (passage.concept, passage.other)}
        bar = max(map(self._relevance, chosen)) + BETTER_BY
        is_open = any(term.topical and term.forms for term in self._beyond(used).values())
        opinions = []
        for other in self._others:
            if other.score < FAIR_SECOND * self._best.score:
                break
            [line, *_] = self._details(
                [other.concept], "definition", "fact", "difference", "recipe"
            )
            is_toss_up = is_open and self._is_close(other)
            if other.concept not in used and (is_toss_up or self._is_named_separately(other, used)):
                opinions.append([*self._passages(other.concept, "definition"), line])
            elif is_open and self._relevance(line) > bar:
                opinions.append([line])
        return [passage for opinion in opinions[:MAX_OPINIONS] for passage in opinion]

    def _beyond(self, concepts: set[str]) -> dict[int, Term]:
        """The question's words outside these concepts' names, by position."""
        mentions = (mention for mention in self._ranking.mentions if mention.concept in concepts)
        named = {position for mention in mentions for position in mention.positions}
        terms = enumerate([*self._ranking.asked, *self._ranking.around])
        return {position: term for position, term in terms if position not in named}

    def _details(self, concepts: Sequence[str], *kinds: PassageKind) -> list[Passage]:
        return self._by_relevance([p for c in concepts for p in self._passages(c, *kinds)])

    def _outline(self, concept: str, facts: int) -> list[Passage]:
        details = self._passages(concept, "fact")
        floor = max(map(self._relevance, details), default=0.0)
        details += [
            passage
            for passage in self._passages(concept, "difference", "recipe")
            if self._relevance(passage) > floor + BETTER_BY
        ]
        chosen = self._by_relevance(details)[:facts]
        return [*self._passages(concept, "definition"), *sorted(chosen, key=details.index)]

    def _relatives(self) -> list[Passage]:
        concept = self._best.concept
        if self._question.has("prerequisites"):
            key, related = "builds-on", self._graph.prerequisites(concept)[-MAX_LISTED:]
        elif self._question.has("kinds"):
            key, related = "kinds", self._graph.sources(concept, "is_a", "part_of")[:MAX_LISTED]
        else:
            return []
        name, *names = (self._index.course.name_of(c, self._language) for c in [concept, *related])
        text = phrase(self._language, key, name=name, names=", ".join(names))
        return [Passage(concept, self._language, "fact", text)] if names else []

    def _differences(self, one: str, other: str) -> list[Passage]:
        both = [*self._passages(one, "difference"), *self._passages(other, "difference")]
        return [passage for passage in both if {passage.concept, passage.other} == {one, other}]

    def _is_close(self, other: ConceptMatch) -> bool:
        return other.score >= CLOSE_SECOND * self._best.score

    def _is_named_separately(self, other: ConceptMatch, concepts: set[str]) -> bool:
        """Whether it is named, if only in part, by words that do not name these concepts."""
        beyond = self._beyond(concepts)
        if other.named > NAMED:
            return not other.positions.isdisjoint(beyond)
        return other.score >= FAIR_SECOND * self._best.score and any(
            term.topical and other.concept in term.names and concepts.isdisjoint(term.names)
            for term in beyond.values()
        )

    def _by_relevance(self, passages: list[Passage]) -> list[Passage]:
        # Rounded, so that near ties keep the teacher's order.
        return sorted(passages, key=lambda passage: -round(self._relevance(passage), 1))

    def _relevance(self, passage: Passage) -> float:
        return self._ranking.relevance.get(passage, 0.0)

    def _passages(self, concept: str, *kinds: PassageKind) -> list[Passage]:
        passages = (self._index.passages[number] for number in self._index.passages_of[concept])
        return [p for p in passages if p.language == self._language and p.kind in kinds]
