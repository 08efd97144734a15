"""Why an attempt counts as it does."""

from enum import Enum

from lexiloop.learning.word_state import Outcome


class Ruling(str, Enum):
    CORRECT = "correct"
    TYPO = "typo"
    FORM = "form"
    # The right word for a gap, but not in the form that the sentence needs.
    MISFIT = "misfit"
    # Accepted by the model, and by the learner with "I was right".
    SYNONYM = "synonym"
    CLAIMED = "claimed"
    # A true translation of the word shown, but not known to be of the sense asked.
    ALTERNATIVE = "alternative"
    WRONG = "wrong"
    # Wrong by the local rules while the model could not be asked.
    UNCHECKED = "unchecked"
    SKIPPED = "skipped"

    @property
    def is_right(self) -> bool:
        return self not in (Ruling.WRONG, Ruling.UNCHECKED, Ruling.SKIPPED)

    def outcome(self, hinted: bool) -> Outcome:
        if not self.is_right:
            return Outcome.WRONG
        if self is Ruling.ALTERNATIVE:
            return Outcome.NEUTRAL
        if hinted:
            return Outcome.HINTED
        return Outcome.TYPO if self in (Ruling.TYPO, Ruling.MISFIT) else Outcome.RIGHT
