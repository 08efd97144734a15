"""Replays one person's review log through the memory model, and scores its predictions.

    python -m benchmarks.memory FILE [--day-starts HOUR]

FILE is a CSV with the columns card_id, review_rating (1 to 4) and review_time (ISO 8601, or
milliseconds since 1970). Parameters are fitted on the earlier half, and scored on the later half.
"""

import argparse
import csv
from collections import Counter, defaultdict
from datetime import date, datetime, timedelta, timezone
from pathlib import Path
from statistics import fmean

from fsrs import Rating
from pydantic import BaseModel, ValidationError

from lexiloop.learning.fitting import best_parameters, fit, is_time_to_fit
from lexiloop.learning.memory import STOCK, Parameters
from lexiloop.learning.replay import (
    Prediction,
    Review,
    WordHistory,
    before_day,
    log_loss,
    predictions,
)


class Row(BaseModel):
    card_id: str
    review_rating: Rating
    review_time: datetime


def read_log(path: Path, day_starts: int) -> tuple[list[WordHistory], Counter[date]]:
    """Each card's first answer of each day, and how many answers each day had in all.

    Easy is read as Good, since a lesson has no such button.
    """
    with path.open(newline="", encoding="utf-8-sig") as file:
        rows = [Row.model_validate(row) for row in csv.DictReader(file)]
    cards: defaultdict[str, dict[date, Review]] = defaultdict(dict)
    answers: Counter[date] = Counter()
    for row in sorted(rows, key=_utc):
        day = (_utc(row) - timedelta(hours=day_starts)).date()
        answers[day] += 1
        cards[row.card_id].setdefault(day, Review(day, min(row.review_rating, Rating.Good)))
    return [WordHistory(list(reviews.values())) for reviews in cards.values()], answers


def _utc(row: Row) -> datetime:
    at = row.review_time
    return at.astimezone(timezone.utc) if at.tzinfo else at.replace(tzinfo=timezone.utc)


def fitted_by(end: date, histories: list[WordHistory], answers: Counter[date]) -> Parameters:
    """The parameters that the bot would hold when that day began, fitting as the answers came."""
    parameters, so_far, at_last_fit = STOCK, 0, 0
    for day in sorted(day for day in answers if day < end):
        so_far += answers[day]
        if is_time_to_fit(so_far, at_last_fit):
            known = before_day(histories, day + timedelta(days=1))
            parameters, at_last_fit = best_parameters(known, parameters), so_far
    return parameters


def table(histories: list[WordHistory], answers: Counter[date]) -> str:
    days = sorted(one.day for history in histories for one in history.reviews[1:])
    middle = days[len(days) // 2]
    tried = {
        "Stock parameters": STOCK,
        "One fit on the whole earlier half": fit(before_day(histories, middle)),
        "What the bot would hold at the midpoint": fitted_by(middle, histories, answers),
    }
    models = {
        name: list(predictions(histories, parameters, middle))
        for name, parameters in tried.items()
        if parameters
    }
    stock = models["Stock parameters"]
    actual = fmean(one.was_right for one in stock)
    models["Always the later half's mean"] = [Prediction(actual, one.was_right) for one in stock]
    return "\n".join(
        [
            f"{len(stock)} repeated reviews from {middle} on, of which {actual:.1%} were right.\n",
            "| Memory model | Log loss | Mean prediction |",
            "|---|--:|--:|",
            *(
                f"| {name} | {log_loss(made):.4f} | {fmean(one.chance for one in made):.1%} |"
                for name, made in models.items()
            ),
        ]
    )


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        "python -m benchmarks.memory", description=__doc__.splitlines()[0]
    )
    parser.add_argument("log", type=Path, metavar="FILE")
    parser.add_argument(
        "--day-starts", type=int, choices=range(24), default=8, metavar="HOUR", help="in UTC"
    )
    options = parser.parse_args(arguments)
    try:
        histories, answers = read_log(options.log, options.day_starts)
    except ValidationError as error:
        first = error.errors()[0]
        parser.error(f"{options.log}: {first['loc'][0]}: {first['msg']}")
    except (OSError, UnicodeError, csv.Error) as error:
        parser.error(f"cannot read {options.log}: {error}")
    if all(len(history.reviews) < 2 for history in histories):
        parser.error(f"{options.log} has no card that was reviewed on two days")
    print(table(histories, answers))


if __name__ == "__main__":
    main()
