"""What each language's rules return."""

from dataclasses import dataclass

PERSONS = ("1sg", "2sg", "3sg", "1pl", "2pl", "3pl")
NUMBERS = ("singular", "plural")


@dataclass(frozen=True)
class FormRow:
    """One line of a paradigm. `columns` names its forms, unless they are alternatives."""

    key: str
    forms: tuple[str, ...]
    columns: tuple[str, ...] = ()

    def within(self, before: str = "", after: str = "") -> "FormRow":
        """The same row inside a phrase whose other words do not change."""
        forms = tuple(f"{before} {form} {after}".strip() for form in self.forms)
        return FormRow(self.key, forms, self.columns)

    def only(self, *columns: str) -> "FormRow":
        """The row cut down to these columns, if it has columns at all."""
        if not self.columns:
            return self
        kept = tuple(name for name in columns if name in self.columns)
        return FormRow(self.key, tuple(self.forms[self.columns.index(name)] for name in kept), kept)
