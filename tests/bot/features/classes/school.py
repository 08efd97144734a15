"""A teacher and their students, who do everything through the chat."""

import io
import json
import re
from dataclasses import replace

import openpyxl

FOOD = "manzana = apple\nqueso\nzumbador = klaxon"


class School:
    """`teacher` is an English speaker who learns nothing, and has a class of Spanish."""

    def __init__(self, newcomer, jobs):
        self.newcomer, self.jobs = newcomer, jobs
        self.teacher = newcomer()

    async def open(self, name="Spanish 7B"):
        if "native language" in (await self.teacher.say("/class")).text:
            await self.teacher.tap("English")
        await self.teacher.tap("Open a class")
        await self.teacher.tap("Español")
        self.name, self.link = name, start_command(await self.teacher.say(name))
        return self

    async def go(self, *labels, person=None):
        person = person or self.teacher
        await person.say("/class")
        for label in (self.name, *labels):
            await person.tap(label)
        return person.last

    async def student(self, name):
        person = self.newcomer()
        await person.register()
        await self.join(person, name)
        return person

    async def join(self, person, name):
        await person.say(self.link)
        await person.tap("Join")
        return await person.say(name)

    async def assign(self, words=FOOD, due="Wed, Mar 17"):
        await self.go("Assign")
        await self.teacher.say(words)
        await self.teacher.tap(due)
        await self.jobs.drain()

    async def practise(self, person, miss=()):
        """A lesson on the first assignment."""
        person.own_pairs |= {"zumbador": "klaxon", "klaxon": "zumbador"}
        await self.go("▶️", person=person)
        while question := person.question:
            await person.answer(rightly=question.word not in miss)

    async def sheets(self):
        book = openpyxl.load_workbook(io.BytesIO((await self.sheet_file()).file[2]))
        return [list(sheet.values) for sheet in book]

    async def sheet_file(self):
        await self.go("Assignments", "·", "Spreadsheet")
        return self.teacher.last

    async def all_seen(self):
        """The teacher's report, spreadsheet and list of students, as one text."""
        report = await self.go("Report")
        students = await self.go("Students")
        return f"{report.text} {students.labels} {await self.sheets()}"


def start_command(shown):
    return "/start " + re.search(r"https://t\.me/lexiloop_bot\?start=(c_[\w-]{22})", shown.text)[1]


async def forge(person, data):
    button = {"text": "forged", "callback_data": data.pack() if hasattr(data, "pack") else data}
    return await person.tap("forged", on=replace(person.last, keyboard=[[button]]))


async def export(person):
    await person.say("/export")
    return json.loads((await person.tap("JSON")).file[2])["tables"]
