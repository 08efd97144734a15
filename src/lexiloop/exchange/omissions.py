"""Telling a learner which lines were left out, and why."""

from collections.abc import Iterator, Sequence

from lexiloop.exchange.listing import Reason, Skipped
from lexiloop.languages.texts import Html, Texts

_LONGEST_TITLE = 80
_MOST_PLACES = 20
# Places that name their sheets are long, and all the reasons must fit in one message.
_LONGEST_LIST = 150


def omissions(t: Texts, skipped: Sequence[Skipped], title: str, most: int | None) -> Iterator[Html]:
    """A sentence for each reason, with the count and the first line numbers, up to `most`."""
    if title:
        yield t("import-title", title=title[:_LONGEST_TITLE])
    for reason in Reason:
        if places := sorted((one.place for one in skipped if one.reason is reason), key=_order):
            shown = places[: most or _MOST_PLACES]
            while len(", ".join(shown)) > _LONGEST_LIST:
                shown.pop()
            lines = ", ".join(shown if shown == places else [*shown, "…"])
            yield t("import-skipped-lines", reason=t(reason.value), count=len(places), lines=lines)


def _order(place: str) -> tuple[str, int]:
    sheet, _, number = place.rpartition("!")
    return sheet, int(number)
