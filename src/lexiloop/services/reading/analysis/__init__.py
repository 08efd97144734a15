"""Finds the words and phrases of a learner's text, with no model and no database.

`analyse.py` runs the steps, and belongs in the worker process since it loads dictionaries.
`results.py`, `knowledge.py` and `text_kind.py` are light enough for the main process.
"""
