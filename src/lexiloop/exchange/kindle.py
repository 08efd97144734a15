"""Kindle's `vocab.db`: words looked up while reading, with their sentences."""

from lexiloop.exchange import cells
from lexiloop.exchange.containers import has_tables, open_sqlite
from lexiloop.exchange.limits import Problem, RefusedError, check_rows
from lexiloop.exchange.listing import Item, Listing, Reason, Side, Skipped


def read_vocabulary(data: bytes, language: str) -> Listing:
    listing = Listing()
    with open_sqlite(data) as database:
        if not has_tables(database, "words", "lookups"):
            raise RefusedError(Problem.WRONG_KIND)
        check_rows(database.execute("SELECT count(*) FROM WORDS").fetchone()[0])
        sentences = dict(database.execute("SELECT word_key, usage FROM LOOKUPS"))
        rows = database.execute("SELECT id, word, stem, lang FROM WORDS ORDER BY rowid")
        for number, (key, word, stem, tag) in enumerate(rows, start=1):
            name = cells.clean_line(str(stem or word or ""))
            if str(tag or language).lower().replace("_", "-").partition("-")[0] != language:
                listing.skipped.append(Skipped(str(number), Reason.OTHER_LANGUAGE))
            elif not cells.has_letters(name):
                listing.skipped.append(Skipped(str(number), Reason.NO_WORD))
            else:
                sentence = cells.example(cells.clean(str(sentences.get(key) or "")))
                listing.items.append(Item(str(number), Side((name,), sentence), Side()))
    return listing
