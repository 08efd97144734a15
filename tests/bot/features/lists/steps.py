"""What people do with lists, step by step."""

import re

KITCHEN = "la casa - house\nperro\nespumadera - slotted spoon\nchirimbolo - thingamajig"
OWN_WORDS = "SELECT word FROM words WHERE owner_id = :id ORDER BY word"
CHOSEN = """
    SELECT word FROM user_words JOIN words USING (word_id) JOIN language_profiles USING (profile_id)
    WHERE user_id = :id AND added_by_learner AND shelf = 'active' ORDER BY word
"""
ALL_FOUR = [("casa",), ("chirimbolo",), ("espumadera",), ("perro",)]


async def make_list(person, name="Kitchen", words=KITCHEN):
    await person.say("/lists")
    await person.tap("➕")
    await person.say(name)
    await person.say(words)
    return await person.tap("✔️")


async def open_list(person, name="Kitchen"):
    await person.say("/lists")
    return await person.tap(name)


async def share(person, name="Kitchen"):
    """What Telegram sends for whoever opens the list's link."""
    await open_list(person, name)
    shown = await person.tap("🔗")
    return "/start " + re.search(r"https://t\.me/lexiloop_bot\?start=(\S+)", shown.text)[1]


async def forge(person, data):
    await person.say("/help")
    update = person.press(person.last.labels[0])
    update["callback_query"]["data"] = data
    return await person.send(update)


async def registered(newcomer, native="en", target="es"):
    person = newcomer(native)
    await person.register(native, target, "A1")
    return person
