"""What a learner who knows their grammar answers to a question on a form or a gender."""

from functools import cache

from lexiloop.languages.articles import with_article
from lexiloop.languages.catalog import load_languages
from lexiloop.languages.inflection import inflect
from lexiloop.languages.texts import load_texts
from lexiloop.lexicon.index import built_in


@cache
def _interfaces():
    return list(load_texts(load_languages()).values())


def drill_answers(person):
    """The right answers to the person's open question, or none if it is a translation."""
    # aiogram takes seconds to import, and every run of pytest loads this module.
    from lexiloop.bot.features.lesson.exercises.form import form_name

    question, language = person.question, person.target
    task, *lines = person.last.text.split("\n\n")[-1].splitlines()
    senses = built_in().named(question.word, language)
    senses.sort(key=lambda sense: not lines[0].endswith(f"— {sense[person.native].lemma}"))
    for t in _interfaces():
        for sense in senses[:1]:
            entry = sense[language]
            if task.endswith(t.plain("task-article")):
                return with_article(load_languages()[language], "", entry.grammar).split()
            if task.endswith(t.plain("task-gender")):
                return [t.plain("gender-name", gender=gender) for gender in entry.grammar]
            if task.endswith((t.plain("task-form"), t.plain("task-form-choice"))):
                forms = inflect(language, entry.lemma, sense.pos, entry.grammar)[1:]
                named = lines[1].removeprefix("→ ")
                return [one.text for one in forms if form_name(t, language, one.label) == named]
    return []
