"""A form that comes back: what was typed, and what is wrong with it. See templates/settings/fields.html."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from sayso.core.errors import Invalid
from sayso.core.validation import Model, parse


@dataclass(frozen=True, slots=True)
class Mark:
    """A wrong field, as the page shows it."""

    id: str
    label: str
    sentence: str


@dataclass(frozen=True, slots=True)
class Sent:
    """The form that was sent, if it is to be shown again. Rendering its fields fills `marks`."""

    typed: Mapping[str, str] = field(default_factory=dict)
    wrong: Mapping[str, str] = field(default_factory=dict)
    marks: dict[str, Mark] = field(default_factory=dict)

    def form(self, do: str, id: str = "") -> "Form":
        """One of the page's forms, known by its action and by the `id` of what it acts on."""
        is_this_one = (self.typed.get("do"), self.typed.get("id", "")) == (do, id)
        return Form(f"{do}-{id}" if id else do, self if is_this_one else Sent())

    def form_with(self, name: str, values: Mapping[str, str]) -> "Form":
        """The only form of a page that works out for itself what its fields show."""
        return Form(name, replace(self, typed=values))

    @property
    def unmarked(self) -> dict[str, str]:
        """What is wrong with fields that the page does not show."""
        return {name: problem for name, problem in self.wrong.items() if name not in self.marks}


@dataclass(frozen=True, slots=True)
class Form:
    name: str
    sent: Sent

    def id(self, name: str) -> str:
        return f"{self.name}-{name}"

    def value(self, name: str, stored: object = "") -> object:
        return self.sent.typed.get(name, stored)

    def mark(self, name: str, label: str) -> Mark | None:
        if name in self.sent.wrong:
            self.sent.marks[name] = Mark(self.id(name), label, sentence(self.sent.wrong[name]))
        return self.sent.marks.get(name)

    def attributes(self, name: str) -> dict[str, str | None]:
        """For a field's control, after `mark`. The first wrong one is focused, and so comes into view."""
        attributes: dict[str, str | None] = {"id": self.id(name), "name": name}
        if name not in self.sent.marks:
            return attributes
        return attributes | {
            "aria-invalid": "true",
            "aria-describedby": f"{self.id(name)}-problem",
            "autofocus": "" if name == next(iter(self.sent.marks)) else None,
        }


def sentence(problem: str) -> str:
    """The API puts a problem after its field's name. Beside the field, it stands alone."""
    text = re.sub(r"^must be (?=at )", "", problem)
    text = re.sub(r"^(?=(is|must|needs) )", "this ", text)
    return text[0].upper() + text[1:].removesuffix(".") + "."


def parse_form(model: type[Model], given: object, wrong: Mapping[str, str]) -> Model:
    """Like `parse`. `wrong` is what the form has found already, so that all is reported at once."""
    try:
        parsed = parse(model, given)
    except Invalid as refusal:
        raise Invalid.at({**refusal.fields, **wrong}) from None
    if wrong:
        raise Invalid.at({**wrong})
    return parsed


def without_a_unit(periods: Mapping[str, str], *likely: str) -> dict[str, str]:
    """The API reads a bare number as seconds, which nobody who types `24` into a form means."""
    return {
        name: "add a unit, as in " + " or ".join(f"{text} {unit}" for unit in likely)
        for name, text in periods.items()
        if re.fullmatch(r"\d+(\.\d+)?", text) and float(text)
    }
