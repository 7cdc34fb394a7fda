"""What happens in a conversation, in the same words for every agent. An agent's `events.py` reads these."""

import json
import zlib
from dataclasses import dataclass, field
from typing import Any, ClassVar

from sayso.agents.base import Payload, ToolUse
from sayso.agents.payload import list_in, text_in


@dataclass(frozen=True)
class Event:
    pass


@dataclass(frozen=True)
class Started(Event):
    pass


@dataclass(frozen=True)
class Prompted(Event):
    """A turn begins."""

    by_a_person: bool = True


@dataclass(frozen=True)
class ToolCalled(Event):
    """A tool that the guard does not judge is about to run."""


@dataclass(frozen=True)
class ToolDone(Event):
    """The prompt with this key is over, or every prompt if the key is None."""

    key: str | None
    has_run: bool = True  # and the reply can pass on what the person wrote with their answer


@dataclass(frozen=True)
class Said(Event):
    """The model's latest words, from an agent that leaves them out at the end of a turn."""

    words: str


@dataclass(frozen=True)
class Interrupted(Event):
    """The person broke off the turn at the keyboard."""


@dataclass(frozen=True)
class Ended(Event):
    pass


@dataclass(frozen=True, kw_only=True)
class Prompt(Event):
    """The agent waits for its user."""

    key: str = ""  # the start of the key of the `ToolDone` that follows it
    live: bool = False  # the dialog shows, and works, while the hook waits
    answerable: bool = True  # the hook's reply can answer it


@dataclass(frozen=True)
class Permission(Prompt):
    use: ToolUse
    reason: str = ""  # the model's
    diff: str = ""  # if the agent has worked it out
    rule: str = ""  # what the agent offers not to ask about again


@dataclass(frozen=True)
class Question:
    text: str
    header: str
    options: dict[str, str]  # each label with its description
    several: bool


@dataclass(frozen=True)
class Questions(Prompt):
    questions: list[Question]


@dataclass(frozen=True)
class Plan(Prompt):
    text: str
    rule: str = ""


@dataclass(frozen=True)
class Form(Prompt):
    """An MCP server's form."""

    server: str
    message: str
    schema: dict[str, Any]


@dataclass(frozen=True)
class Dialog(Prompt):
    """A dialog of which the agent tells only that it is open."""

    message: str
    answerable: bool = field(default=False, kw_only=True)


@dataclass(frozen=True)
class TurnEnded(Event):
    words: str
    can_go_on: bool = True
    still_running: int = 0  # commands in the background
    repeats: bool = False  # `words` start with all that the turn said before a reply carried it on


@dataclass(frozen=True)
class Failed(Event):
    cause: str  # completes "It stopped: …"
    detail: str = ""
    can_go_on: bool = True


@dataclass(frozen=True)
class Origin:
    """A conversation's agent, and where that runs."""

    id: str
    agent: str
    cwd: str
    attended: bool  # there is a keyboard; False also where that cannot be told
    pid: int | None = None  # of the agent's process, if that is known for certain
    transcript: str = ""
    label: str = ""  # of the entries that report it, as a user's and a project's both run
    away: bool = False  # it was started with `SAYSO_AWAY`, its own or inherited


class AgentEvents:
    """Reads one agent's events and writes the replies. The agent's `events.py` subclasses it as `Events`.

    An agent overrides only the replies that its events call for.
    """

    program: ClassVar[str]  # the name of its process
    wakes_when_idle: ClassVar[bool] = False  # at a keyboard, the end of a turn can wait without blocking it
    most_continuations: ClassVar[int | None] = None  # of a held turn, with no tool call between

    def __init__(self, payload: Payload, use: ToolUse) -> None:
        self.payload, self.use = payload, use

    def read(self, origin: Origin) -> Event | None:
        raise NotImplementedError

    @property
    def starts(self) -> bool:
        """Whether the conversation starts or resumes here, perhaps in another process than before."""
        return self.use.event.lower() == "sessionstart" and self.payload.get("source") != "compact"

    def is_attended(self, pid: int | None) -> bool:
        """Whether the agent surely has a keyboard."""
        return False

    # What an agent sends no event for. `since` is when the stall or the turn began.

    @classmethod
    def dialog_closed(cls, origin: Origin, since: float) -> bool:
        return False

    @classmethod
    def keyboard_used(cls, origin: Origin, since: float) -> bool:
        """Whether the person has typed while the hook holds the agent."""
        return False

    @classmethod
    def silent_end(cls, origin: Origin, since: float) -> Event | None:
        return None

    # Replies.

    def allow(self, prompt: Permission | Plan, *, with_rule: bool, note: str) -> str:
        """`note` is only for a plan. That of a permission goes through `add_note`."""
        raise NotImplementedError

    def refuse(self, prompt: Prompt, reason: str, *, halt: bool = False) -> str:
        raise NotImplementedError

    def answer(self, prompt: Questions, answers: list[list[str]], note: str) -> str:
        """An agent that has no field for the answers gets them as the reason for refusing the call."""
        pairs = zip(prompt.questions, answers, strict=True)
        lines = [f"{question.text}\n{json.dumps(answer, ensure_ascii=False)}" for question, answer in pairs]
        start = "The user is away from the terminal, and answered through Sayso. Do not ask again."
        return self.refuse(prompt, "\n\n".join(filter(None, [start, *lines, note and f"Their note: {note}"])))

    def fill_in(self, prompt: Form, values: dict[str, Any]) -> str:
        raise NotImplementedError

    def add_note(self, text: str) -> str:
        return specific(self.use.event, additionalContext=text)

    def go_on(self, text: str) -> str:
        return json.dumps({"decision": "block", "reason": text})

    def halt(self, reason: str) -> str | None:
        """Refuse a tool call and end the turn. None if the agent can only refuse the call."""
        return None

    @property
    def can_ask_at_keyboard(self) -> bool:
        """Whether its own dialog can take a guarded call, so that no failure would let that call run."""
        return False

    def ask_at_keyboard(self, reason: str) -> str:
        raise NotImplementedError

    def call_own_tool(self, added: dict[str, object]) -> str | None:
        """Let a call of one of Sayso's tools go ahead, with more arguments if the agent allows that."""
        return None

    @property
    def arguments(self) -> dict[str, Any]:
        return self.use.arguments if isinstance(self.use.arguments, dict) else {}

    @property
    def stated_reason(self) -> str:
        """Only a command has a field for it. Another tool's `description` is an argument like any other."""
        return text_in(self.arguments, "description") if "command" in self.arguments else ""

    def key(self, *left_out: str) -> str:
        """Tells a call by who makes it and its arguments, as a prompt comes without the call's id."""
        arguments = {name: value for name, value in self.arguments.items() if name not in left_out}
        call = json.dumps([self.payload.get("agent_id"), arguments], sort_keys=True)
        return f"{self.use.tool} {zlib.crc32(call.encode()):08x}"


def specific(event: str, **fields: object) -> str:
    return json.dumps({"hookSpecificOutput": {"hookEventName": event, **fields}})


def questions_in(source: object) -> list[Question]:
    return [
        Question(
            text_in(each, "question"),
            text_in(each, "header"),
            {text_in(option, "label"): text_in(option, "description") for option in list_in(each, "options")}
            or dict.fromkeys(("Yes", "No") if each.get("type") == "yesno" else (), ""),
            each.get("multiSelect") is True or each.get("multiple") is True,
        )
        for each in list_in(source, "questions")
        if isinstance(each, dict)
    ]


_CAUSES = {
    "credit has run out": ("billing", "credit", "quota"),
    "a rate limit was reached": ("rate_limit", "rate limit", "usage limit", "usage_limit", "429"),
    "it is not signed in": ("auth", "api key", "401"),
}


def failure(kind: str, detail: str, *, can_go_on: bool = True) -> Failed:
    """`kind` is the agent's own name for the error, and counts for more than its message."""
    causes = (
        cause
        for text in (kind, detail)
        for cause, words in _CAUSES.items()
        if any(word in text.lower() for word in words)
    )
    return Failed(next(causes, "the model's API failed"), detail, can_go_on)
