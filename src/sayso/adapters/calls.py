"""What a paused run waits for, as an ask, and what the model is told of the outcome."""

import hashlib
import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from pydantic import TypeAdapter

from sayso.client.errors import SaysoError
from sayso.client.question import Details, check_names, prepare
from sayso.client.review import Review, as_tool, review
from sayso.core.data import same
from sayso.core.report import Report
from sayso.core.request import REPLY

ASK_HUMAN = "ask_human"
ASK_HUMAN_DESCRIPTION = (
    "Ask the person you work for a question, and wait for the answer. Use it when you need a decision or a "
    "fact that you cannot find out yourself. They may be away from this conversation, so make `question` "
    "complete in itself. Give up to 10 short `choices` if the likely answers are known; they can always "
    "type another. Never ask for a password or another secret."
)

_ANY: TypeAdapter[Any] = TypeAdapter(Any, config={"ser_json_bytes": "hex"})

Outcome = Report | SaysoError  # an ended wake, or why there is none


class Settings(Details, total=False):
    editable: Collection[str] | None  # the arguments that the person may change; by default all
    hide: Collection[str]  # the arguments that are shown as <hidden>, at any depth


def check(settings: Settings) -> None:
    """A mistake in the settings is the developer's to see, at once, and not the model's."""
    check_names(settings, Settings.__optional_keys__ - {"tool", "command", "rule", "stall", "attended"})
    for name in ("editable", "hide"):
        names = settings.get(name)
        if isinstance(names, str | Mapping) or not isinstance(names, Collection | None):
            raise TypeError(f"{name} takes a list of arguments' names. For one tool, put it under `tools`.")
    prepare("?", details(settings), None)


def merged(*layers: Settings) -> Settings:
    """A later layer wins, but what any of them hides stays hidden."""
    settings: Settings = {}
    for each in layers:
        settings |= each
    return settings | {"hide": [name for each in layers for name in each.get("hide") or ()]}


def digest(value: object) -> str:
    plain = partial(_ANY.dump_python, mode="json", fallback=repr)
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=plain).encode()).hexdigest()


def details(settings: Settings) -> dict[str, Any]:
    return {name: value for name, value in settings.items() if name not in ("editable", "hide")}


@dataclass(frozen=True, slots=True)
class Pending:
    key: str  # names one call of one run, and is the same after a resume
    fields: dict[str, Any]  # of the ask


@dataclass(frozen=True, slots=True)
class Approval(Pending):
    arguments: dict[str, Any]  # the model's own, with the hidden ones

    def review(self, outcome: Outcome) -> Review:
        if isinstance(outcome, SaysoError):
            return Review(None, unanswered(outcome))
        return review(outcome, self.fields["tool"] | {"arguments": self.arguments})


def approval(key: str, name: str, arguments: dict[str, Any], settings: Settings) -> Approval:
    shown, allowed = masked(arguments, settings), settings.get("editable")
    # An edit replaces a whole argument, and would put the mask in the place of what it hides.
    editable = [
        each for each in shown if same(shown[each], arguments[each]) and (allowed is None or each in allowed)
    ]
    fields = details(settings) | {"question": f"Run {name}?", "tool": as_tool(name, shown, editable)}
    # The arguments are in the key because the ask lacks the hidden ones.
    return Approval(json.dumps([key, arguments], default=repr), fields, arguments)


def masked(value: Any, settings: Settings) -> Any:
    if isinstance(value, dict):
        hidden = settings.get("hide", ())
        return {
            name: "<hidden>" if name in hidden else masked(each, settings) for name, each in value.items()
        }
    return [masked(each, settings) for each in value] if isinstance(value, list | tuple) else value


def question(key: str, arguments: Mapping[str, Any], settings: Settings) -> Pending:
    """A call of the tool `ask_human`."""
    choices = arguments.get("choices")
    kind = {"options": choices} if choices else {"text": True}
    return Pending(key, details(settings) | {"question": arguments.get("question")} | kind)


def answer(outcome: Outcome) -> str:
    """The result of the tool `ask_human`."""
    if isinstance(outcome, SaysoError):
        return f"No answer could be had: {outcome}"
    if not (outcome.answer and outcome.decided_by and outcome.decided_by.kind == "human"):
        return outcome.next
    verb = "replied" if outcome.decision == REPLY else "chose"
    return f"The person {verb}: {outcome.answer}" + (f"\nTheir note: {outcome.note}" if outcome.note else "")


def unanswered(error: SaysoError) -> str:
    return f"The call was not run, as no approval could be had: {error}"


def refused(message: str, error: object) -> str:
    """For a call that a person let through with `message`, and whose arguments failed the tool's schema."""
    return f"{message}\n\nThe tool refused the arguments, and did not run: {error}"


def failed(message: str, error: object) -> str:
    """For such a call whose tool started, and raised."""
    return f"{message}\n\nThe tool raised an error, and may have taken effect before that: {error}"
