"""A learner at a Telegram client, who sees only what the bot shows."""

import html
import re
import time
from dataclasses import dataclass

from lexiloop.languages.spelling import bare
from lexiloop.lexicon.index import built_in
from tests.standins.grammar import drill_answers

NAMES = {"ru": "Русский", "en": "English", "es": "Español"}
NONSENSE = "zzzzqqqq"


@dataclass(frozen=True)
class Question:
    number: int
    total: int
    word: str
    options: list


def read_question(shown):
    """The question in a message, or None."""
    found = re.search(r"(\d+)/(\d+).*?<b>(.*?)</b>", shown.html, re.DOTALL)
    if found is None:
        return None
    options = [one["text"] for one in shown.buttons if one["callback_data"].startswith("q:pick")]
    return Question(int(found[1]), int(found[2]), html.unescape(found[3]), options)


class Person:
    """`deliver(person, update)` hands an update to the bot, and returns once it is handled."""

    def __init__(self, telegram, deliver, user_id, client_language="en"):
        self.telegram, self.id = telegram, user_id
        self._deliver = deliver
        self.user = {
            "id": user_id,
            "is_bot": False,
            "first_name": "Alexandra",
            "language_code": client_language,
        }
        self.native = self.target = None
        self.own_pairs = {}

    @property
    def shown(self):
        return self.telegram.shown[self.id]

    @property
    def last(self):
        return self.shown[-1]

    @property
    def toast(self):
        return self.telegram.toasts[self.id][-1]

    @property
    def question(self):
        return read_question(self.last)

    def message(self, text=None, **fields):
        """An update that is not sent yet."""
        message = {
            "message_id": self.telegram.next_message_id(),
            "date": int(time.time()),
            "chat": {"id": self.id, "type": "private"},
            "from": self.user,
        }
        message |= fields if text is None else {"text": text, **fields}
        return {"update_id": next(self.telegram.update_ids), "message": message}

    def press(self, label, on=None):
        """An unsent tap on the button with this label, or else the first that contains it."""
        on = on or self.last
        exact = [one for one in on.buttons if one["text"] == label]
        buttons = exact or [one for one in on.buttons if label in one["text"]]
        assert buttons, f"no {label!r} among {on.labels} under {on.text!r}"
        update_id = next(self.telegram.update_ids)
        tap = {
            "id": str(update_id),
            "from": self.user,
            "chat_instance": "1",
            "message": on.as_json(),
            "data": buttons[0]["callback_data"],
        }
        return {"update_id": update_id, "callback_query": tap}

    async def send(self, update):
        await self._deliver(self, update)
        return self.shown[-1] if self.shown else None

    async def say(self, text):
        if pair := re.fullmatch("(?:/add )?(.+) = (.+)", text):
            self.own_pairs |= {pair[1]: pair[2], pair[2]: pair[1]}
        return await self.send(self.message(text))

    async def tap(self, label, on=None):
        return await self.send(self.press(label, on))

    async def upload(self, name, data):
        file_id = f"file{len(self.telegram.files)}"
        self.telegram.files[file_id] = data
        document = {"file_id": file_id, "file_unique_id": file_id, "file_size": len(data)}
        return await self.send(self.message(document=document | {"file_name": name}))

    async def register(self, native="en", target="es", level="A1"):
        self.native, self.target = native, target
        await self.say("/start")
        await self.tap(NAMES[native])
        await self.tap(NAMES[target])
        return await self.tap(level)

    def translations(self):
        """What the word list gives for the open question. Its own sense's lemma comes first."""
        word, found = self.question.word, []
        asked = self.last.text[re.search(r"\d+/\d+", self.last.text).start() :]
        for source, target in ((self.native, self.target), (self.target, self.native)):
            for sense in built_in().named(word, source):
                entry = sense[source]
                clues = (entry.example in asked, entry.gloss in asked)
                fit = (bare(entry.lemma) == word, *clues)
                # A word such as "real" is in two languages; a typed question names the one wanted.
                is_echo = bool(re.search(_LANGUAGE_NAMES[source], asked.splitlines()[0]))
                found.append((is_echo, [not one for one in fit], bare(sense[target].lemma)))
        own = [self.own_pairs[word]] if word in self.own_pairs else []
        return [lemma for *_, lemma in sorted(found, key=lambda one: one[:2])] + own

    def reply(self, rightly=True):
        """An unsent answer to the open question."""
        known, options = drill_answers(self) or self.translations(), self.question.options
        if not options:
            return self.message(known[0] if rightly else NONSENSE)
        return self.press(next(option for option in options if (option in known) == rightly))

    async def answer(self, rightly=True):
        return await self.send(self.reply(rightly))

    async def take_lesson(self, miss=()):
        """Answer a whole lesson, missing the given question numbers. Returns its questions."""
        await self.say("/lesson")
        questions = []
        while question := self.question:
            questions.append(question)
            await self.answer(rightly=question.number not in miss)
        return questions


_LANGUAGE_NAMES = {
    "en": "English|английский|inglés",
    "es": "Spanish|испанский|español",
    "ru": "Russian|русский|ruso",
}
