"""The screen of a lesson's new words."""

from lexiloop.bot import cards
from lexiloop.bot.cards import Reader
from lexiloop.bot.features.lesson.taps import NewWords
from lexiloop.bot.screen import Go, Screen, button, go, shorten
from lexiloop.languages.texts import Html, join, paragraphs
from lexiloop.services.lessons.preview import PAGE_SIZE, LessonPreview
from lexiloop.services.lessons.prompt import Prompt

# A learner's own words and examples can be long, and a page must fit into one message.
_MAX_ENTRY = 3800 // PAGE_SIZE
_MAX_WORD = 100


def screen(reader: Reader, preview: LessonPreview | None) -> Screen:
    t = reader.t
    ways_on = [button(t.plain("preview-begin"), Go(to="lesson")), go(t, "start")]
    if preview is None:
        return Screen(t("preview-none"), [ways_on])
    pages = [
        button(label, NewWords(lesson_id=preview.lesson_id, page=page))
        for label, page in (("◀️", preview.page - 1), ("▶️", preview.page + 1))
        if 0 <= page < preview.pages
    ]
    title = t("preview-title", page=preview.page + 1, pages=preview.pages)
    entries = (_entry(reader, word) for word in preview.words)
    return Screen(paragraphs(title, *entries), [pages, ways_on])


def _entry(reader: Reader, word: Prompt) -> Html:
    sense, foreign, native = word.sense, word.word.language, word.native
    pair, gloss = (
        cards.pronounced_pair(reader, sense, foreign, native, word.to_latin),
        sense[native].gloss,
    )
    heading = join([pair, gloss and f"({gloss})"], " ")
    brief = join((shorten(sense[one].lemma, _MAX_WORD) for one in (foreign, native)), " — ")
    versions = (join([heading, cards.example(sense, foreign, native)]), pair)
    return next((one for one in versions if len(one) <= _MAX_ENTRY), brief)
