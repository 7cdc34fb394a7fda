"""A model's tool call as an ask, and what the person's answer means for the call and for the model."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from sayso.client.errors import NotApproved
from sayso.core import limits
from sayso.core.data import as_text
from sayso.core.report import Report
from sayso.core.request import EDITED


@dataclass(frozen=True, slots=True)
class Review:
    arguments: dict[str, Any] | None  # what to run the call with; None if it must not run
    message: str  # for the model; empty after a plain approval


def as_tool(
    name: str, arguments: Mapping[str, Any], editable: Collection[str] | None = None
) -> dict[str, Any]:
    """The ask's `tool`. By default the person may change every argument, up to the limit of a form."""
    names = [each for each in arguments if editable is None or each in editable]
    return {"name": name, "arguments": dict(arguments), "editable": names[: limits.FIELDS]}


def review(wake: Report, tool: Mapping[str, Any]) -> Review:
    """`wake` has ended, and was asked with `tool`. The server holds only scrubbed arguments."""
    note = f" Their note: {wake.note}" if wake.note else ""
    if wake.approved:
        return Review(tool["arguments"], note and f"A person approved this call.{note}")
    if wake.decision == EDITED and wake.values and wake.values.keys() <= set(tool["editable"]):
        changed = (
            f"A person changed these arguments, and the call was made with them: {as_text(wake.values)}."
        )
        return Review(tool["arguments"] | wake.values, changed + note)
    return Review(None, f"The call was not run. {NotApproved(wake)}")
