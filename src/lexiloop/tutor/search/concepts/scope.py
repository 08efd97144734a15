"""Decides whether the course covers a question at all."""

import re

from lexiloop.tutor.courses.course import Passage
from lexiloop.tutor.search.concepts.mentions import CLEARLY_NAMED, NAMED
from lexiloop.tutor.search.concepts.retrieval import Ranking
from lexiloop.tutor.search.index import Index, Term
from lexiloop.tutor.search.questions import QUOTED
from lexiloop.tutor.search.words import is_cyrillic, is_verbal, part_of_speech, split_words

# The share of a question that the course must account for.
MIN_COVERAGE = 0.45
MIN_COVERAGE_NAMED = 0.3
MIN_COVERAGE_UNUSUAL = 0.57  # worded like none of the usual questions about a subject
MIN_COVERAGE_PERSONAL = 0.66  # "who", "where", "can I" and the like seldom ask about the subject
MIN_COVERAGE_ONE_SIDE = 0.58  # a concept is compared with something that is no concept
MIN_COVERAGE_DEFINITION = 0.7  # "what is X", where X is no concept's name

SHORT_QUESTION = 4  # topical words
ELSEWHERE_IN_COURSE = 0.3  # the credit for a word that only other concepts have
UNKNOWN_VERB_SHARE = 0.5
SAME_PHRASING = 1.0  # a score
NEAR_IN_MEANING = 0.68
FAR_IN_MEANING = 0.3

_SAMPLE = re.compile(r"(?<=: )[¿¡]?[A-ZА-Я]\w*(?: [\w']+){2,}")


def is_covered(index: Index, ranking: Ranking) -> bool:
    """Whether to answer. Naming a concept is not enough: the rest must be in the course too."""
    if not ranking.candidates or is_organisational(ranking) or _asks_unknown_kind(index, ranking):
        return False
    if not any(term.topical for term in [*ranking.asked, *ranking.around]):
        # "How do I tell someone not to do something?" has only its phrasing to go by.
        best = ranking.candidates[0]
        return best.named > NAMED or best.score >= SAME_PHRASING
    named = any(candidate.named > CLEARLY_NAMED for candidate in ranking.candidates[:2])
    if _is_only_in_examples(index, ranking):
        return False
    similarity = ranking.candidates[0].similarity
    if similarity is not None and not named and not FAR_IN_MEANING < similarity < NEAR_IN_MEANING:
        return similarity >= NEAR_IN_MEANING
    return coverage(index, ranking) >= _coverage_needed(ranking, named=named)


def _is_only_in_examples(index: Index, ranking: Ranking) -> bool:
    """Whether the one or two words asked about merely occur in the concept's sample sentences.

    "She loves her job" illustrates possessives, and says nothing of the word "job".
    """
    terms = [term for term in [*ranking.asked, *ranking.around] if term.topical]
    is_sentence = ranking.question.type == "applied" or QUOTED.search(ranking.question.text)
    if len(terms) > 2 or is_sentence or any(each.named > NAMED for each in ranking.candidates[:2]):
        return False
    concept = ranking.candidates[0].concept
    for term in terms:
        holders = [index.passages[number] for number in term.passages]
        own = [passage for passage in holders if passage.concept == concept]
        is_explained = any(
            passage.kind != "example" and not _is_in_sample(term, passage) for passage in own
        )
        if concept in term.names or is_explained:
            return False
    return True


def _is_in_sample(term: Term, passage: Passage) -> bool:
    """Whether a passage has the word only inside a whole sentence that it quotes."""
    rest = _SAMPLE.sub(" ", f"{passage.task} {passage.text}")
    return term.forms.keys().isdisjoint(split_words(rest))


def _coverage_needed(ranking: Ranking, *, named: bool) -> float:
    question = ranking.question
    compares = named and question.has("comparison")
    if not (question.has("subject") or question.type == "applied" or compares):
        if question.has("personal"):
            return MIN_COVERAGE_PERSONAL
        if not question.has("definition"):
            return MIN_COVERAGE_UNUSUAL
    is_short = sum(term.topical for term in ranking.asked) <= SHORT_QUESTION
    sides = {mention.positions for mention in ranking.mentions if mention.strength > NAMED}
    if is_short and question.has("difference") and len(sides) == 1:
        return MIN_COVERAGE_ONE_SIDE
    if named:
        return MIN_COVERAGE_NAMED
    wants_term = is_short and question.has("definition") and not question.has("comparison")
    return MIN_COVERAGE_DEFINITION if wants_term else MIN_COVERAGE


def _asks_unknown_kind(index: Index, ranking: Ranking) -> bool:
    """A quantum neural network is not explained by what the course says of neural networks."""
    best = ranking.candidates[0]
    before = min(best.positions, default=0) - 1
    if not ranking.question.has("definition") or not 0 <= before < len(ranking.asked):
        return False
    term = ranking.asked[before]
    is_strange = term.topical and _presence(index, term, [best.concept]) <= ELSEWHERE_IN_COURSE
    if is_cyrillic(term.word):
        return is_strange and part_of_speech(term.word) in {"ADJF", None}
    return is_strange and not term.forms


def is_organisational(ranking: Ranking) -> bool:
    """Whether it asks about marks, dates, materials and the like, which only a teacher knows."""
    question = ranking.question
    # «Оценка качества» is a concept, and "I passed the exam" may be a sentence to be parsed.
    exempt = {
        position
        for mention in ranking.mentions
        if mention.strength > CLEARLY_NAMED
        for position in mention.positions
    }
    quoted = set(split_words(" ".join(QUOTED.findall(question.text))))
    # "I missed the lecture" before a plain question on the subject is only an apology.
    is_plain = question.has("subject") or question.has("definition")
    terms = ranking.asked if is_plain else [*ranking.asked, *ranking.around]
    wording = " ".join(
        "x" if term.word in quoted or (position in exempt and term.topical) else term.word
        for position, term in enumerate(terms)
    )
    if question.cues.finds("office", wording):
        return True
    is_excused = question.has("subject") or question.has("comparison")
    return question.cues.finds("occasion", wording) and not is_excused


def coverage(index: Index, ranking: Ranking) -> float:
    """The share of the question's weight that its best concepts account for."""
    best, *others = ranking.candidates[:2]
    concepts = [best.concept, *(other.concept for other in others if other.named or best.named)]
    named = {
        position
        for mention in ranking.mentions
        if mention.concept in concepts
        for position in mention.positions
    }
    found = total = 0.0
    for position, term in enumerate([*ranking.asked, *ranking.around]):
        if term.topical or position in named:
            presence = 1.0 if position in named else _presence(index, term, concepts)
            weight = max(term.weight, 0.5) if position in named else term.weight
            # Students vary verbs and adverbs freely; a strange noun means another subject.
            if presence <= ELSEWHERE_IN_COURSE and is_verbal(term.word):
                weight *= UNKNOWN_VERB_SHARE
            found += weight * presence
            total += weight * (1.0 if position < len(ranking.asked) else max(presence, 0.4))
    return found / total if total else 0.0


def _presence(index: Index, term: Term, concepts: list[str]) -> float:
    inside = [term.names.get(concept, 0.0) for concept in concepts] + [
        term.passages.get(number, 0.0)
        for concept in concepts
        for number in index.passages_of[concept]
    ]
    return min(1.0, max(*inside, ELSEWHERE_IN_COURSE if term.forms else 0.0))
