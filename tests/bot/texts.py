"""Short texts in each language, written for these tests, and the ways in which people send them."""

POSTS = {
    "en": (
        "The harvest was poor this year, and the drought ruined every orchard in the valley. "
        "Farmers say that the harvest may never recover. The mayor promised a loan, but the "
        "council turned it down. A thick fog covered the meadow in the morning."
    ),
    "es": (
        "La cosecha fue muy mala este año, y la sequía arruinó los huertos del valle. "
        "Los agricultores dicen que la cosecha no se recuperará. El alcalde prometió un préstamo, "
        "pero el gobierno lo rechazó. Una niebla espesa cubría el prado por la mañana."
    ),
    "ru": (
        "Урожай в этом году был плохим, и засуха погубила все сады в долине. "
        "Фермеры говорят, что урожая больше не будет. Мэр обещал кредит, но правительство "
        "отвергло его просьбу. Утром густой туман покрывал луг."
    ),
}
HARVEST = {"en": "harvest", "es": "cosecha", "ru": "урожай"}
CHANNEL = {"id": -100123, "type": "channel", "title": "Valley News"}
FORWARDED = {"forward_origin": {"type": "channel", "date": 1, "chat": CHANNEL, "message_id": 1}}
PHOTO = [{"file_id": "p", "file_unique_id": "p", "width": 90, "height": 90}]


def subtitles(text):
    """Each sentence is cut into two cues."""
    cues = []
    for sentence in text.removesuffix(".").split(". "):
        words = f"{sentence}.".split()
        cues += [" ".join(words[:4]), " ".join(words[4:])]
    return "".join(
        f"{n}\r\n00:00:{n:02},000 --> 00:00:{n:02},900\r\n<i>{cue}</i>\r\n\r\n"
        for n, cue in enumerate(cues, start=1)
    ).encode()


async def forward(person, text):
    return await person.send(person.message(text, **FORWARDED))


def offered(shown):
    """The words on a page that can be ticked."""
    return [label[2:] for label in shown.labels if label[0] in "⬜✅👌"]


async def tap_data(person, part, nth=0):
    """Tap a button by its data, since several have the same label and labels are translated."""
    buttons = [one for one in person.last.buttons if part in one["callback_data"]]
    update = person.press(buttons[nth]["text"])
    update["callback_query"]["data"] = buttons[nth]["callback_data"]
    return await person.send(update)
