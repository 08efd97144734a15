"""The learner's choice between more words and surer words."""

# The chance of recall at which a word is due. The higher it is, the less room new words get.
RETENTION = {"more": 0.75, "balanced": 0.82, "surer": 0.9}


def nearest_pace(retention: float) -> str:
    """The operator's default can lie between the choices."""
    return min(RETENTION, key=lambda pace: abs(RETENTION[pace] - retention))
