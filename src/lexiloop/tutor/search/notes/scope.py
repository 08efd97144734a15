"""Decides whether a place in the notes answers a question, or only shares some of its words."""

import math

from lexiloop.tutor.search.notes.index import NotesIndex, QuestionWord
from lexiloop.tutor.search.notes.ranking import NEXT_PARAGRAPH, NEXT_SENTENCE, RankedPiece
from lexiloop.tutor.search.questions import StudentQuestion
from lexiloop.tutor.search.wording import asked_words
from lexiloop.tutor.search.words import may_be_verb, split_words

# These are sums of rarity, in which a name or a technical term counts 1.
DOUBT = 0.6  # It is added to what is missing, so that one common word proves nothing.
MAX_MISSING = 2.5  # A long question always has words that its answer lacks.
STRONG = 2.5  # With so much found, a missing word is more likely a paraphrase than another topic.

MIN_SUPPORT = 0.4
MIN_SUPPORT_WHOLE = 0.33  # This holds when every word is there, however common they are.
SMALL_NOTES = 50_000  # characters
STRICTER = 0.04
EVERYDAY = 0.45
RARE = 0.65
FRAME_SHARE = 0.3
SHORT_QUESTION = 3  # topical words

# These are cosines, given embeddings.
NEAR_IN_MEANING = 0.6
NEAR_IN_TRANSLATION = 0.5
SURE_IN_TRANSLATION = 0.68


def support(words: list[QuestionWord], place: RankedPiece) -> float:
    """The share of a question that stands at or near a place, with rare words counting most."""
    found = _found(words, place)
    missing = sum(
        word.rarity * (1 - presence)
        for word, presence in zip(words, place.presence, strict=True)
        if word.topical
    )
    return found / (found + min(missing, MAX_MISSING) + DOUBT)


def is_answered(
    index: NotesIndex, words: list[QuestionWord], place: RankedPiece, question: StudentQuestion
) -> bool:
    """Whether to answer from this place."""
    if question.language != index.language and place.cosine >= NEAR_IN_TRANSLATION:
        # No word can be expected to match, so only the meaning and the wording decide.
        is_organisational = question.has("office") or question.has("occasion")
        return not is_organisational or place.cosine >= SURE_IN_TRANSLATION
    if _is_out_of_scope(words, place, question):
        return False
    is_other = _has_other_subject(words, _absent(words, place), question)
    if place.cosine >= NEAR_IN_MEANING and not (is_other and question.has("names_term")):
        return True
    if is_other and _found(words, place) < STRONG:
        return False
    pairs = zip(words, place.presence, strict=True)
    if all(presence >= NEXT_SENTENCE for word, presence in pairs if word.topical):
        return support(words, place) >= MIN_SUPPORT_WHOLE
    # The longer the notes, the likelier that some of a question's words meet by chance.
    tenfolds = math.log10(max(1.0, index.size / SMALL_NOTES))
    return support(words, place) >= MIN_SUPPORT + STRICTER * tenfolds


def _is_out_of_scope(
    words: list[QuestionWord], place: RankedPiece, question: StudentQuestion
) -> bool:
    """Whether it asks about marks, dates or materials, or about a name that is not there.

    Notes may speak of a cost, a schedule or the exam itself, so only an absent word counts.
    """
    cues = question.cues
    written = asked_words(question.text, cues)
    is_excused = question.has("subject") or question.has("comparison")
    office = cues.positions("office", written)
    occasion = [] if is_excused else cues.positions("occasion", written)
    absent = {word.written for word in _absent(words, place)}
    is_strong = _found(words, place) >= STRONG
    if any(written[position] in absent for position in (*occasion, *office)):
        return not is_strong or bool(office and occasion)
    later = question.text.split()[1:]
    names = {w for word in later if word.lstrip('«“"(`')[:1].isupper() for w in split_words(word)}
    pairs = zip(words, place.presence, strict=True)
    lacks_name = any(w.topical and w.written in names and not presence for w, presence in pairs)
    return lacks_name and not is_strong and not question.text.isupper()


def _found(words: list[QuestionWord], place: RankedPiece) -> float:
    return sum(
        word.rarity * presence * (1 if word.topical else FRAME_SHARE)
        for word, presence in zip(words, place.presence, strict=True)
    )


def _absent(words: list[QuestionWord], place: RankedPiece) -> list[QuestionWord]:
    pairs = zip(words, place.presence, strict=True)
    return [word for word, presence in pairs if word.topical and presence < NEXT_PARAGRAPH * 0.7]


def _has_other_subject(
    words: list[QuestionWord], absent: list[QuestionWord], question: StudentQuestion
) -> bool:
    """What the notes say of lists explains neither a linked list nor who invented lists."""
    if sum(word.topical for word in words) > SHORT_QUESTION:
        return False
    things = [word for word in absent if not question.cues.is_word("aspect", word.text)]
    if question.has("names_term"):
        return bool(things)
    if sum(word.topical for word in words) - len(absent) <= 1:
        return any(word.rarity >= EVERYDAY for word in things)
    # Students vary verbs freely, while a strange noun means another subject.
    language = question.language
    return any(word.rarity >= RARE and not may_be_verb(word.text, language) for word in things)
