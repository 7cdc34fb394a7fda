"""What a person submits to a wake. `lifecycle.submit` has the rule for each."""

from dataclasses import dataclass

from sayso.core.fields import Values


@dataclass(frozen=True, slots=True)
class Pick:
    option_id: str
    grant: bool = False


@dataclass(frozen=True, slots=True)
class Reply:
    text: str


@dataclass(frozen=True, slots=True)
class FilledForm:
    values: Values


@dataclass(frozen=True, slots=True)
class Edit:
    """An approval of a tool call, with these arguments in place of its own."""

    values: Values


Submission = Pick | Reply | FilledForm | Edit
