"""Keeps a teacher's answer for the next who asks, without the name or the words of who asked first.

A question is stored as what it asks for, and as sorted digests of its key words' roots.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from lexiloop.tutor.phrases import LANGUAGES
from lexiloop.tutor.search.approved import MIN_SHARED, Gist, gist_of, serves, tells_apart
from lexiloop.tutor.search.cues import cues_for
from lexiloop.tutor.search.follow_ups.wishes import wish_of
from lexiloop.tutor.search.questions import (
    QUOTED,
    StudentQuestion,
    detect_language,
    split_lead_in,
    split_questions,
)
from lexiloop.tutor.search.wording import compared_words
from lexiloop.tutor.search.words import LATIN, lemma, split_words, stem

MAX_QUESTIONS = 5
# "And where?" after "When is the exam?" is a whole question, but "why?" depends on the answer.
_BORROWING = ("when", "hour", "where", "who", "length", "amount")
_WORD = re.compile(r"[^\W\d_]+")
_SHORTEST_QUOTATION = 3  # words


class Key(NamedTuple):
    asks: str
    words: tuple[str, ...]
    # Without one of these it is another question, as "the retake" is not "the exam".
    decisive: tuple[str, ...]


def gists_of(text: str, language: str, earlier: str = "") -> dict[str, Gist]:
    """The gist of each question in a message. `earlier` is the question that it may follow up."""
    language = detect_language(text, LANGUAGES) or language
    questions = split_questions(text, language, is_question=True)[:MAX_QUESTIONS]
    return {question.text: _gist(question, earlier) for question in questions}


def keys_of(text: str, language: str, earlier: str, name: str) -> tuple[Key, ...]:
    """There are none for a message such as "why?", by which no later question could be found."""
    keys, named = set(), split_words(name)
    for gist in gists_of(text, language, earlier).values():
        cues = cues_for(gist.language)
        words = {word: _digest(word, gist.language) for word in gist.words if word not in named}
        decisive = {digest for word, digest in words.items() if tells_apart(word, cues)}
        if words:
            keys.add(Key(gist.asks, tuple(sorted({*words.values()})), tuple(sorted(decisive))))
    return tuple(sorted(keys))


def best_match(asked: Gist, kept: Sequence[tuple[Iterable[Key], str]]) -> int | None:
    """The place of the answer that suits the question best. Of equals, the first wins."""
    forms = [set(_digests(word, asked.language)) for word in asked.words]
    shares = [
        max((_shared(asked, forms, key, answer) for key in keys), default=0.0)
        for keys, answer in kept
    ]
    best = max(shares, default=0.0)
    return shares.index(best) if best >= MIN_SHARED else None


def without_student(answer: str, name: str, questions: Iterable[str]) -> str:
    """The answer, less the student's name and any question of theirs that it quotes whole."""
    for question in questions:
        for sentence in (question, *re.split(r"(?<=[.?!])\s+", question)):
            if len(words := re.findall(r"\w+", sentence)) >= _SHORTEST_QUOTATION:
                quoted = r"\W+".join(map(re.escape, words))
                # The same words in a statement, as in "Yes, the exam is on Friday", may stay.
                pattern = (
                    rf"(?:[>«“\"¿] ?)*\b{quoted}(?:[.!]?[»”\"]|\?+[»”\"]?|[.!]?(?=\n))[ :—–-]*"
                )
                answer = re.sub(pattern, "", answer, flags=re.IGNORECASE)
    names = {lemma(word) for word in split_words(name) if len(word) > 1 and word.isalpha()}
    spellings = {word for word in _WORD.findall(answer) if lemma(_folded(word)) in names}
    for word in sorted(spellings):
        # In lower case it may be an ordinary word, such as "will", unless a comma sets it off.
        pattern = (
            rf",? *@?\b{word}\b" if word[0].isupper() else rf",? *\b{word}(?=[,!])|, {word}\W*$"
        )
        answer = re.sub(pattern, "", answer)
    answer = answer.strip().lstrip(",!: \n")
    return answer[:1].upper() + answer[1:] if spellings else answer


def _folded(word: str) -> str:
    return "".join(split_words(word))


def _gist(question: StudentQuestion, earlier: str) -> Gist:
    cues, language = question.cues, question.language
    lead_in, proper = split_lead_in(question)
    gist = _own_gist(proper, language)
    around = gist_of(f"{question.context} {lead_in}", language).words
    if not gist.words and not around and gist.asks in _BORROWING and earlier:
        around = _own_gist(earlier, language).words
    # Of a lead-in such as "my aunt is ill, so I missed the exam", only the exam matters.
    added = [word for word in around if not gist.words or cues.finds("occasion", word)]
    words = tuple(dict.fromkeys([*gist.words, *added]))
    if not words and not wish_of(proper):
        # "What is the difference between in and on?" has only small words after those that ask.
        last = takewhile(lambda word: word not in cues.frame_words, reversed(split_words(proper)))
        words = tuple(word for word in last if not cues.is_word("conjunction", word))
    # "When do I use it", "how is it used" and "what does it mean" want the same explanation.
    is_about_language = cues.finds("subject", proper) and not any(
        tells_apart(word, cues) for word in words
    )
    is_open = is_about_language and gist.asks in ("when", "how", "why")
    return Gist("what" if is_open else gist.asks, words, language)


def _own_gist(text: str, language: str) -> Gist:
    """Small words count too if they are quoted or compared, and a call for the teacher does not."""
    cues = cues_for(language)
    gist = gist_of(" ".join(cues.without("teacher", split_words(text))), language)
    quotes = (words for quote in QUOTED.findall(text) if len(words := split_words(quote)) <= 2)
    cited = {word for words in quotes for word in words} | compared_words(text, cues)
    return replace(gist, words=tuple(dict.fromkeys([*gist.words, *sorted(cited)])))


def _shared(asked: Gist, forms: list[set[str]], key: Key, answer: str) -> float:
    matched = set(key.words) & set().union(*forms)
    missing = set(key.words) - matched
    if not matched or missing & set(key.decisive) or not serves(key.asks, asked.asks, answer):
        return 0.0
    if extra := [each for each in forms if not each & matched]:
        in_answer = {_digest(word, asked.language) for word in set(split_words(answer))}
        if missing or not all(each & in_answer for each in extra):
            return 0.0
    return len(matched) / len(key.words)


def _digests(word: str, language: str) -> Iterator[str]:
    """The word and its synonyms, as a question in any language would have stored them."""
    for each in (word, *cues_for(language).synonyms.get(lemma(word), ())):
        yield from (_digest(each, code) for code in LATIN)


def _digest(word: str, language: str) -> str:
    root = stem(lemma(word), language)
    if language == "es":
        # One pass makes "examen" of «exámenes», but "exam" of «examen».
        root = stem(root, language)
    return hashlib.blake2s(root.encode(errors="replace"), digest_size=4).hexdigest()
