"""A list in a form, whose rows can be added and removed without disturbing the others."""

from typing import NamedTuple

from web.core.forms import Form


class Rows(NamedTuple):
    """The field `name` lists the rows' numbers, and a row's fields begin `name-NUMBER-`."""

    form: Form
    name: str

    @property
    def prefixes(self) -> list[str]:
        return [f"{self.name}-{number}-" for number in self.form.text(self.name).split()]

    def add(self) -> str:
        """Add an empty row, and give its prefix."""
        numbers = self.form.text(self.name).split()
        new = max(map(int, numbers), default=-1) + 1
        self.form.typed[self.name] = " ".join([*numbers, str(new)])
        return self.prefixes[-1]

    def remove(self, prefix: str) -> None:
        rows = zip(self.form.text(self.name).split(), self.prefixes, strict=True)
        self.form.typed[self.name] = " ".join(number for number, each in rows if each != prefix)
        self.form.forget(prefix)
