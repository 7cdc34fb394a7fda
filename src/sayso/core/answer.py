"""What a person sends to answer."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from sayso.core import ids, limits
from sayso.core.fields import HOLDS_A_CREDENTIAL
from sayso.core.request import APPROVE, SUBMIT
from sayso.core.submission import Edit, FilledForm, Pick, Reply, Submission
from sayso.core.validation import Input


def _holds_no_credential(typed: str | None) -> str | None:
    if typed and ids.PERSON_CREDENTIAL.search(typed):
        raise ValueError(HOLDS_A_CREDENTIAL)
    return typed if typed and typed.strip() else None


_Text = Annotated[str | None, Field(max_length=limits.ANSWER), AfterValidator(_holds_no_credential)]
_Note = Annotated[str | None, Field(max_length=limits.NOTE), AfterValidator(_holds_no_credential)]


class Dismissal(Input):
    note: _Note = None


class Answer(Input):
    """An option, typed text, a form's values, or `approve` with the changed arguments of a tool call."""

    option_id: str | None = Field(None, max_length=limits.TAG)
    text: _Text = None
    values: dict[str, Any] | None = None
    note: _Note = None
    grant: bool = Field(False, description="With `approve` on a command: allow the same one for an hour.")

    @model_validator(mode="after")
    def _is_one_submission(self) -> Self:
        if self.values is None or self.text:
            if bool(self.option_id) == bool(self.text) or self.values:
                raise ValueError("give either option_id or text, or a form's values; to say more, use note")
        elif self.values and (self.grant or self.option_id not in (None, "", APPROVE, SUBMIT)):
            raise ValueError("values: go alone for a form, or with the option approve for a tool call")
        return self

    @property
    def submission(self) -> Submission:
        if self.text:
            return Reply(self.text)
        if self.values is not None and self.option_id in (None, "", SUBMIT):
            return FilledForm(self.values)
        return Edit(self.values) if self.values else Pick(self.option_id or "", self.grant)
