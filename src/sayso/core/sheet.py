"""A form or a tool call while one person fills it in: what they have entered, and what is wrong with it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from sayso.core import data, entries, ids, limits
from sayso.core.answer import Answer
from sayso.core.entries import Entry
from sayso.core.errors import Invalid
from sayso.core.fields import HOLDS_A_CREDENTIAL, Field, Values
from sayso.core.kind import Kind
from sayso.core.request import APPROVE
from sayso.core.text import one_line, storable, visible, visible_code
from sayso.core.validation import parse
from sayso.core.wake import Wake

Step = Literal["at", "next", "clear", "on", "off", "send", "drop"]  # what a sheet's button does

LEFT_OUT = "(left out)"
_REMOVED = "[a Sayso key was here]"  # a draft is stored, and a page repeats it


@dataclass(frozen=True, slots=True)
class Draft:
    """What is stored of a sheet."""

    entries: dict[int, Entry] = field(default_factory=dict)  # by the index of the field, once it is touched
    at: int = 0  # the field that the person is at. Past the last, they are checking it all.


@dataclass(frozen=True, slots=True)
class Row:
    """A field's state, as text to show."""

    index: int
    field: Field
    entry: Entry
    shown: str  # the value, or else what was typed
    problem: str | None
    was: str | None  # of an argument that is changed
    is_the_question: bool  # it is a form's only field, and says again what the wake asks

    @property
    def title(self) -> str:
        return one_line(self.field.title, 200)

    @property
    def label(self) -> str:
        """What to call its value where the question is in sight."""
        return "Answer" if self.is_the_question else self.title

    @property
    def description(self) -> str:
        return visible(self.field.description or "").strip()

    @property
    def complaint(self) -> str:
        return f"“{one_line(self.field.title, 60)}” {self.problem}."

    @property
    def text(self) -> str:
        """What a text input holds."""
        return "\n".join(self.entry)

    @property
    def is_long(self) -> bool:
        """Whether its input should have several lines."""
        return (
            self.field.type == "json"
            or "\n" in self.text
            or len(self.text) > 60
            or (self.field.type == "text" and (self.field.most or 0) > 200)
        )

    def has_picked(self, index: int) -> bool:
        return entries.pick(index) in self.entry


@dataclass(frozen=True)
class Sheet:
    wake_id: str
    fields: tuple[Field, ...]
    is_an_edit: bool
    question: str
    draft: Draft = field(default_factory=Draft)

    @classmethod
    def of(cls, wake: Wake, draft: Draft | None = None) -> "Sheet":
        return cls(
            wake.id, wake.fields, wake.request.kind is Kind.TOOL, wake.request.question, draft or Draft()
        )

    @property
    def rows(self) -> list[Row]:
        return [row for row, _ in self._read]

    @property
    def row(self) -> Row | None:
        """The row that the person is at, or None once they are past the last."""
        return self.rows[self.draft.at] if self.draft.at < len(self.fields) else None

    @property
    def problems(self) -> list[Row]:
        return [row for row in self.rows if row.problem]

    @property
    def values(self) -> Values:
        """The good values of a form, or the good changes to a tool call."""
        return {name: value for _, values in self._read for name, value in values.items()}

    @property
    def has_changes(self) -> bool:
        """Whether approving the call as it was asked would drop something that the person entered."""
        return self.is_an_edit and bool(self.values or self.problems)

    @property
    def digest(self) -> str:
        """Stands for the values, so that a button sends only those which were shown with it."""
        return ids.fingerprint(data.as_text(self.values))[:12]

    def button_data(self, step: Step, *numbers: int) -> str:
        details = [self.digest] if step == "send" else map(str, numbers)
        return ".".join([f"{self.wake_id}:{step}", *details])

    def answer(self, note: str | None) -> Answer:
        assert not self.problems
        return parse(
            Answer, {"option_id": APPROVE if self.is_an_edit else None, "values": self.values, "note": note}
        )

    def at(self, index: int) -> "Sheet":
        return replace(self, draft=replace(self.draft, at=min(index, len(self.fields))))

    def entering(self, given: Mapping[int, Entry]) -> "Sheet":
        """The sheet with these entries, good or bad."""
        entered = dict(self.draft.entries)
        for index, entry in given.items():
            if not 0 <= index < len(self.fields):
                raise Invalid("That field is not known.")
            entered[index] = entries.tidy(
                tuple(ids.PERSON_CREDENTIAL.sub(_REMOVED, storable(each)) for each in entry)
            )
        return replace(self, draft=replace(self.draft, entries=entered))

    def rows_of(self, values: Values) -> list[Row]:
        """The rows that hold what was sent: a form's values, or the arguments that were changed."""
        sent = (replace(row, problem=None) for row in self.rows if row.field.name in values)
        return [self._sending(row, values[row.field.name]) for row in sent]

    @cached_property
    def _read(self) -> list[tuple[Row, Values]]:
        return [self._read_field(index, each) for index, each in enumerate(self.fields)]

    def _read_field(self, index: int, field: Field) -> tuple[Row, Values]:
        """The field's row, and its value if it has one to send."""
        start = entries.entry_for(field, field.default)
        entry = self.draft.entries.get(index, start)
        row = Row(index, field, entry, LEFT_OUT, None, None, self._is_the_question(field))
        try:
            if _REMOVED in row.text:
                raise ValueError(HOLDS_A_CREDENTIAL)
            if entry == start and (self.is_an_edit or field.default is not None):
                value = field.default  # an input can alter a text that nobody touched
            elif self.is_an_edit or any(map(str.strip, entry)) or _is_an_empty_list(field):
                typed = entry if self.is_an_edit else tuple(map(entries.trimmed, entry))
                value = entries.value_of(field, typed)
            else:
                return replace(row, problem="is required" if field.required else None), {}
        except ValueError as error:
            show = visible_code if self.is_an_edit else visible
            shown = "" if field.options else show(row.text.replace("\r\n", "\n"))
            return replace(row, shown=shown or LEFT_OUT, problem=str(error)), {}
        if self.is_an_edit and data.same(value, field.default):
            return replace(row, shown=data.shown(value)), {}
        return self._sending(row, value), {field.name: value}

    def _is_the_question(self, field: Field) -> bool:
        """A field may hold only the start of a long question, so only the starts are compared."""
        if self.is_an_edit or len(self.fields) > 1 or not field.required:
            return False
        texts = [one_line(text, limits.LABEL) for text in (field.title, field.description or "")]
        return one_line(self.question, limits.LABEL) in texts

    def _sending(self, row: Row, value: Any) -> Row:
        """The row with a form's value, options by their labels, or with an argument's change."""
        if self.is_an_edit:
            return replace(row, shown=data.shown(value), was=data.shown(row.field.default))
        if not row.field.options:
            return replace(row, shown=visible(str(value)))
        labels = (one_line(option.label, 200) for option in row.field.options_of(value))
        return replace(row, shown=", ".join(labels) or "(none)")


def _is_an_empty_list(field: Field) -> bool:
    """Picking nothing is a value where the field must have one, or where it undoes a default."""
    return field.type == "several_of" and (field.required or bool(field.default and not field.least))
