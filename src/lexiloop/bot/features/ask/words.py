"""What /ask shows for a question about particular words."""

from lexiloop.bot import cards
from lexiloop.bot.cards import Reader
from lexiloop.bot.features import alphabet
from lexiloop.bot.features.lookup.screens import explained
from lexiloop.bot.features.sound.buttons import listen_to_each
from lexiloop.bot.screen import Screen, go
from lexiloop.languages.texts import Html, join, paragraphs, tag
from lexiloop.services.ask.words import WordAnswer
from lexiloop.services.words.vocabulary import Meaning
from lexiloop.tutor.words.asked import Wanted
from lexiloop.tutor.words.prepositions import PhraseUsage


def answer(reader: Reader, shown: WordAnswer) -> Screen:
    t, asked = reader.t, shown.question
    if asked.wanted is Wanted.LETTERS:
        return Screen(alphabet.sounds(t, "".join(asked.words)), [[go(t, "alphabet", keep=True)]])
    if shown.usages:
        return Screen(paragraphs(*(_usage(reader, shown, one) for one in shown.usages)))
    if asked.wanted is Wanted.FORMS:
        blocks = [_forms(reader, word, asked.named) for word in shown.meanings]
    elif asked.wanted is Wanted.SOUND:
        blocks = [_sound(reader, *each) for each in zip(shown.meanings, shown.sounds, strict=True)]
    elif asked.wanted is Wanted.DIFFERENCE:
        blocks = [_in_use(reader, word) for word in shown.meanings]
    else:
        blocks = [cards.meaning(reader, word) for word in shown.meanings]
    listen = listen_to_each(reader, shown.meanings)
    if len(listen) > 1:
        blocks = [join([f"{number}.", block], " ") for number, block in enumerate(blocks, 1)]
    return Screen(
        paragraphs(join(explained(t, one) for one in shown.typed_forms), *blocks), [listen]
    )


def _forms(reader: Reader, word: Meaning, rows: tuple[str, ...]) -> Html:
    pair = cards.pair(reader, word.sense, word.foreign, word.native)
    return join([pair, cards.forms(reader.t, word, only=rows)])


def _sound(reader: Reader, word: Meaning, sound: str) -> Html:
    heading = join([tag("b", word.sense[word.foreign].lemma), sound and f"[{sound}]"], " ")
    meaning = join(
        [word.sense[word.native].lemma, cards.part_of_speech(reader.t, word.sense)], ", "
    )
    return join([heading, meaning], " — ")


def _in_use(reader: Reader, word: Meaning) -> Html:
    sense, gloss = word.sense, word.sense[word.native].gloss
    notes = [cards.part_of_speech(reader.t, sense)]
    notes += [reader.t("grammar-uncountable")] * ("uncountable" in sense[word.foreign].grammar)
    pair = join([cards.pair(reader, sense, word.foreign, word.native), gloss and f"({gloss})"], " ")
    return join([join([pair, *notes], ", "), cards.example(sense, word.foreign, word.native)])


def _usage(reader: Reader, shown: WordAnswer, usage: PhraseUsage) -> Html:
    if not usage.examples:
        return reader.t("tutor-not-attested", phrase=usage.phrase)
    examples = (cards.example(sense, shown.foreign, shown.native) for sense in usage.examples)
    return join([tag("b", usage.phrase), *examples])
