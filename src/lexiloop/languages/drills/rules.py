"""What a language says about asking its forms and genders."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Paradigm:
    """A word's forms by their labels, such as "preterite 1pl". The usual variant comes first."""

    lemma: str
    pos: str
    forms: Mapping[str, list[str]]
    # Its plural is rare, or has another meaning.
    is_uncountable: bool = False


class DrillRules:
    """The defaults are those of a language that an operator has added: only articles are asked."""

    # The genders to choose from where no article shows them.
    genders: tuple[str, ...] = ()

    def level(self, label: str, word: Paradigm, varieties: Collection[str]) -> str | None:
        """The level from which the form is asked, or None if it never is."""
        return None

    def is_natural(self, label: str, word: Paradigm) -> bool:
        """Whether anybody would say the form. A table also has those that are merely possible."""
        return True

    def irregular(self, word: Paradigm) -> set[str]:
        """The labels of the forms that the usual endings do not give."""
        return set()

    def variants(self, label: str, word: Paradigm) -> Iterable[str]:
        """Right answers that the word's table leaves out."""
        return ()

    def subject(self, label: str) -> str | None:
        """The pronoun that names the form's person in a question."""
        return None

    def optional_words(self, label: str, pos: str) -> Collection[str]:
        """What may be typed around the form, such as its subject."""
        return ()

    def without_reflexive(self, form: str) -> str:
        """The form without a reflexive pronoun that is written apart."""
        return form

    def usual_gender(self, noun: str) -> str | None:
        """The gender that the noun's ending suggests."""
        return None

    def has_doubtful_gender(self, noun: str, gender: str) -> bool:
        """Whether another answer than the listed gender could be defended."""
        return False
