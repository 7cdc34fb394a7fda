"""What a person sends to answer."""

from typing import Self

from pydantic import Field, field_validator, model_validator

from sayso.core import ids, limits
from sayso.core.validation import Input


class Answer(Input):
    """Either an option, or typed text."""

    option_id: str | None = Field(None, max_length=limits.TAG)
    text: str | None = Field(None, max_length=limits.ANSWER)
    note: str | None = Field(None, max_length=limits.NOTE)
    grant: bool = Field(False, description="With `approve` on a command: allow the same one for an hour.")

    @field_validator("text", "note")
    @classmethod
    def _holds_no_credential(cls, typed: str | None) -> str | None:
        if typed and ids.PERSON_CREDENTIAL.search(typed):
            raise ValueError("holds a Sayso key, link or code, with which an agent could answer as you")
        return typed

    @model_validator(mode="after")
    def _one_or_the_other(self) -> Self:
        if bool(self.option_id) == bool(self.text and self.text.strip()):
            raise ValueError("give either option_id or text; to say more with an option, use note")
        return self
