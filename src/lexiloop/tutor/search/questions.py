"""Takes a message apart: its language, its separate questions and the type of each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from lexiloop.languages.built_in import rules_of
from lexiloop.tutor.phrases import LANGUAGES
from lexiloop.tutor.search.cues import Cues, cues_for
from lexiloop.tutor.search.follow_ups.wishes import wish_of
from lexiloop.tutor.search.words import is_cyrillic, split_words

QuestionType = Literal["theoretical", "clarifying", "applied"]

# A line this long was probably broken by a mail program, not by its writer.
_WRAPPED_LINE = 60
_LONG_SENTENCE = 100  # words
_SHORT_SENTENCE = 5
_OPENING = 60  # characters that are enough to tell how a clause begins
_LIST_MARK = re.compile(r"(?:\d{1,2}[.)]|[-*•–—])\s+")
_SENTENCE_END = re.compile(r"(?<=[?!;])\s+|(?<=\w\w\.)\s+|(?<=\.\.\.)\s+|\s+(?=\d\)\s)")
_CLAUSE_END = re.compile(r"[,:]\s+|\s+[-–—]\s+|\s+(?=¿)")
QUOTED = re.compile(r"«[^«»]{1,200}»|“[^“”]{1,200}”|\"[^\"]{1,200}\"|(?<!\w)'[^']{1,200}'(?!\w)")


@dataclass(frozen=True)
class StudentQuestion:
    """One thing that a student asks."""

    text: str
    language: str
    context: str = ""  # statements around it
    antecedent: str = ""  # the question before it, which "it" may point to
    corrected: str = ""  # its words without typos, once a course has been consulted

    @property
    def cues(self) -> Cues:
        """The cues of the language it is asked in."""
        return cues_for(self.language)

    def has(self, cue: str) -> bool:
        """Whether its wording holds one of the patterns in `cues.yaml`."""
        return self.cues.finds(cue, self.corrected or self.text)

    @property
    def type(self) -> QuestionType:
        """The paper's type: what a thing is, how it compares or why, or how to do something."""
        if self.has("applied"):
            return "applied"
        return "clarifying" if self.has("comparison") or self.has("clarifying") else "theoretical"


def detect_language(text: str, likely: Sequence[str]) -> str | None:
    """The language a question is asked in, which need not be that of the words it asks about."""
    words = set(split_words(QUOTED.sub(" ", text))) - {"vs"}
    votes = {}
    for language in LANGUAGES:
        cues, rules = cues_for(language), rules_of(language)
        has_opener = rules.question_opener is not None and rules.question_opener in text
        framing = len(words & cues.frame_words) + has_opener
        if language in likely:
            cyrillic = rules.is_cyrillic and any(map(is_cyrillic, words))
            compares = any(cues.finds("comparison", word) for word in words)
            grammar = len(words & cues.function_words)
            votes[language] = 4 * framing + 3 * cyrillic + 2 * grammar + compares
        elif framing:
            votes[language] = 3 * framing + len(words & cues.function_words)
    best = max(votes.values(), default=0)
    winners = [language for language, count in votes.items() if count == best]
    return winners[0] if best > 2 and len(winners) == 1 else None


def split_questions(
    text: str, language: str, *, is_question: bool = False
) -> list[StudentQuestion]:
    """The questions of a message, without its greetings and with its statements as context.

    With `is_question`, a message in which none is found is taken whole.
    """
    cues = cues_for(language)
    questions: list[StudentQuestion] = []
    statements: list[str] = []
    for sentence in sentences_of(text):
        if cues.finds("small_talk", sentence):
            continue
        is_added = bool(questions) and cues.starts("also", sentence) and _has_topic(sentence, cues)
        if not (is_added or _asks(sentence, cues) or wish_of(sentence)):
            if _has_topic(sentence, cues) and not cues.finds("thanks", sentence):
                statements.append(sentence)
            continue
        for clause in _split_joined(sentence, cues):
            if questions and not statements and _continues(clause, cues):
                questions[-1] = replace(questions[-1], text=f"{questions[-1].text} {clause}")
            elif statements or _has_topic(clause, cues) or _is_formed(clause, cues):
                antecedent = questions[-1].text if questions else ""
                questions.append(
                    StudentQuestion(clause, language, " ".join(statements), antecedent)
                )
                statements = []
    if not questions:
        is_polite = any(cues.finds(cue, text) for cue in ("greeting", "closing", "small_talk"))
        is_whole = is_question and (cues.finds("cited", text) or not is_polite)
        whole = " ".join(statements) or (" ".join(text.split()) if is_whole else "")
        return [StudentQuestion(part, language) for part in _split_added(whole, cues) if part]
    if wish_of(questions[-1].text):
        statements = [statement for statement in statements if not _is_signature(statement)]
    questions[-1] = replace(questions[-1], context=" ".join([questions[-1].context, *statements]))
    return _join_bare(questions, cues)


def split_lead_in(question: StudentQuestion) -> tuple[str, str]:
    """Part "my exam is tomorrow, what is X?" into the lead-in and what is asked."""
    text, cues = question.text, question.cues
    for start in (0, *(gap.end() for gap in _CLAUSE_END.finditer(text))):
        if _opens(text[start : start + _OPENING], cues):
            return text[:start], text[start:]
    return "", text


def sentences_of(text: str) -> Iterator[str]:
    """The sentences of a student's message, whose lines a mail program may have wrapped."""
    paragraphs: list[list[str]] = []
    wrapped = False
    for line in map(str.strip, text.splitlines()):
        if not wrapped or _LIST_MARK.match(line):
            paragraphs.append([])
        paragraphs[-1].append(line)
        wrapped = len(line) >= _WRAPPED_LINE
    for lines in paragraphs:
        paragraph = " ".join(" ".join(lines).split())
        masked = QUOTED.sub(lambda quote: "_" * len(quote[0]), paragraph)
        start = 0
        for gap in _SENTENCE_END.finditer(masked):
            yield _without_mark(paragraph[start : gap.start()])
            start = gap.end()
        yield _without_mark(paragraph[start:])


def _without_mark(sentence: str) -> str:
    mark = _LIST_MARK.match(sentence)
    return sentence[mark.end() :] if mark else sentence


def _asks(sentence: str, cues: Cues) -> bool:
    return (
        "?" in QUOTED.sub("", sentence)
        or cues.finds("request", sentence)
        or (cues.finds("difference", sentence) and len(sentence.split()) <= _SHORT_SENTENCE)
        or any(_opens(clause, cues) for clause in _CLAUSE_END.split(sentence))
    )


def _opens(clause: str, cues: Cues) -> bool:
    first, _, rest = clause.partition(" ")
    beginning = rest if cues.starts("conjunction", first) else clause
    return cues.starts("opener", beginning) or cues.starts("request", beginning)


def _has_topic(text: str, cues: Cues) -> bool:
    return any(cues.is_topical(word) for word in split_words(text))


def _is_formed(clause: str, cues: Cues) -> bool:
    """Whether it is worded as a question on the subject, even if all its words are small ones."""
    is_worded = any(cues.finds(cue, clause) for cue in ("opener", "subject", "cited"))
    points_back = "?" in clause and cues.finds("pointer", clause)
    return is_worded or points_back or wish_of(clause) is not None


def _is_signature(statement: str) -> bool:
    words = statement.split()
    return len(words) <= _SHORT_SENTENCE and sum(word[0].islower() for word in words) <= 1


def _continues(clause: str, cues: Cues) -> bool:
    """Whether a clause only adds to the question before it, as "and why?" does."""
    if QUOTED.search(clause) or (cues.starts("also", clause) and cues.finds("cited", clause)):
        return False
    return not _has_topic(clause, cues) or wish_of(clause) is not None


def _split_joined(sentence: str, cues: Cues) -> Iterator[str]:
    for part in _split_added(sentence, cues):
        yield from _split_at_openers(part, cues)


def _split_added(sentence: str, cues: Cues) -> Iterator[str]:
    """Part "what is X and also Y", but not "the difference between X and also Y"."""
    words = sentence.split()
    start = 0
    for position in range(1, min(len(words) - 2, _LONG_SENTENCE)):
        if not cues.starts("conjunction", words[position]):
            continue
        before, after = " ".join(words[start:position]), " ".join(words[position:])
        adds = cues.starts("also", after[:_OPENING]) and not cues.is_word("also", words[position])
        is_half = cues.finds("between", before) and not cues.finds("cited", before)
        has_sides = all(_has_topic(s, cues) or cues.finds("cited", s) for s in (before, after))
        if adds and has_sides and not is_half:
            yield before
            start = position
    yield " ".join(words[start:])


def _split_at_openers(sentence: str, cues: Cues) -> Iterator[str]:
    """Part "what is X and how do I Y", but not "when is it X and when Y", which compares."""
    words = sentence.split()
    start = 0
    for position in range(2, min(len(words) - 2, _LONG_SENTENCE)):
        if not cues.starts("conjunction", words[position]):
            continue
        before, after = " ".join(words[start:position]), words[position + 1 : position + 4]
        opening = split_words(after[0])[:1]
        compares = cues.starts("comparison", " ".join([words[position], *after])) or (
            opening and opening[0] in split_words(before) and len(words) - position <= 3
        )
        if cues.starts("opener", " ".join(after)) and not compares and _asks(before, cues):
            yield before
            start = position
    yield " ".join(words[start:])


def _join_bare(questions: list[StudentQuestion], cues: Cues) -> list[StudentQuestion]:
    """Fold an opening "can I ask something?" into the question that follows it."""
    first, *rest = questions
    if not rest or cues.finds("cited", first.text):
        return questions
    wish = wish_of(first.text)
    is_own = wish and wish.kind != "simpler" and not first.context
    if is_own and cues.starts("conjunction", rest[0].text):
        return questions
    if wish or not _has_topic(first.text, cues):
        return [replace(rest[0], context=f"{first.context} {rest[0].context}"), *rest[1:]]
    return questions
