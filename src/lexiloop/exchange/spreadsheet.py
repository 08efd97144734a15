"""CSV that Excel opens rightly with a double click."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import tzinfo

from babel import localedata
from babel.numbers import get_decimal_symbol

from lexiloop.exchange.exported_word import ExportedWord

_FORMULA_START = re.compile('(?:^|(?<=[,;]))(?=[ "]*[=+\\-@＝＋－＠])')


def write_csv(
    words: Iterable[ExportedWord], header: Sequence[str], locale: str, zone: tzinfo | None
) -> bytes:
    # Where decimals have a comma, Excel expects semicolons. A `sep=` line would say so, but it
    # makes Excel overlook the byte-order mark and garble every accent.
    has_decimal_comma = localedata.exists(locale) and get_decimal_symbol(locale) == ","
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if has_decimal_comma else ",", quoting=csv.QUOTE_ALL)
    writer.writerow(header)
    for word in words:
        due = word.state.next_review_at
        texts = (word.word, word.translations, word.foreign.example, word.native.example)
        day = due.astimezone(zone).date().isoformat() if due else ""
        writer.writerow([*map(_as_text, texts), word.foreign.level or "", day])
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    """Safe even in a spreadsheet that splits the line at the other separator."""
    return _FORMULA_START.sub("'", " ".join(cell.split()))
