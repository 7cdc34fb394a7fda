"""What a person is shown. Its JSON form is what a receipt's digest covers."""

import re
from dataclasses import astuple, dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Any

from pydantic import TypeAdapter

from sayso.core import data
from sayso.core.conversation import Conversation, Stall
from sayso.core.kind import Kind
from sayso.core.tool import Tool

APPROVE = "approve"
REJECT = "reject"
SKIP = "skip"
ALLOW_RULE = "allow_rule"  # a yes that also lets the agent apply the request's `rule`
# The decisions that are no option's id.
REPLY = "reply"  # a person typed instead of choosing
SUBMIT = "submit"  # a person filled in a form
EDITED = "edited"  # a person approved a tool call with other arguments, which is no yes to the original
YESES = (APPROVE, EDITED, ALLOW_RULE)  # to a confirmation

# "Stop the old server" is something to do, so these words are a no only when they stand alone.
_A_NO = re.compile(r"\W*((no|reject|abort|cancel|deny|stop|skip)\W*$|no[,.:;!]|(don['’]t|do not)\b)", re.I)
_GO = re.compile(r"\W*(approve|yes|allow|proceed)\b", re.I)
_STOP = re.compile(r"\W*(no|reject|abort|cancel|deny|stop|block|don['’]t|do not)\b", re.I)


def is_rejection(decision: str | None) -> bool:
    """Whether a decision is `reject` in any letter case: the string option `Reject` is its own id."""
    return decision is not None and decision.lower() == REJECT


def is_a_no(word: str | None) -> bool:
    """Whether an option's id or label tells the asker not to go ahead."""
    return word is not None and _A_NO.match(word) is not None


@lru_cache(maxsize=1024)
def _is_go_or_stop(option_id: str, label: str) -> bool:
    return any(words.match(name) for words in (_GO, _STOP) for name in (option_id, label))


class Severity(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"
    CRITICAL = "critical"

    @classmethod
    def _missing_(cls, value: object) -> "Severity | None":
        return cls.__members__.get(str(value).strip().upper())

    def at_least(self, other: "Severity") -> bool:
        return _RANKS[self] >= _RANKS[other]


_RANKS = {severity: rank for rank, severity in enumerate(Severity)}


@dataclass(frozen=True, slots=True)
class Option:
    id: str
    label: str
    summary: str | None = None
    recommended: bool = False

    @property
    def is_an_approval(self) -> bool:
        return bool(_GO.match(self.id) or _GO.match(self.label))


@dataclass(frozen=True, slots=True)
class Command:
    text: str
    cwd: str | None = None
    reason: str | None = None
    target: str | None = None  # what it is aimed at, where its text does not say: a branch, a cluster
    once: bool | None = None  # the same text could hit something else next time, so no grant is offered


@dataclass(frozen=True, slots=True)
class Script:
    """Where a script that asks is running."""

    host: str
    cwd: str


DONE = Option("done", "Done")
ONLY_SKIP = (Option(SKIP, "Skip"),)
DEFAULT_OPTIONS = (DONE, *ONLY_SKIP)
CONFIRM_OPTIONS = (Option(APPROVE, "Approve"), Option(REJECT, "Reject"))
OPTIONS_WITH_RULE = (*CONFIRM_OPTIONS, Option(ALLOW_RULE, "Allow for this conversation"))


@dataclass(frozen=True)
class Request:
    """A new field must default to None, which is left out of the JSON, so that old digests still match."""

    question: str
    severity: Severity = Severity.MEDIUM
    options: tuple[Option, ...] = DEFAULT_OPTIONS
    confirm: bool = False
    secret: bool = False
    agent_name: str | None = None
    domain: str | None = None
    context_summary: str | None = None
    diff_snippet: str | None = None
    command: Command | None = None
    image: str | None = None  # the picture's SHA-256, in hex
    text: bool | None = None  # a typed answer is what is wanted
    script: Script | None = None
    document: str | None = None  # Markdown
    form: dict[str, Any] | None = None  # its JSON Schema
    tool: Tool | None = None
    notice: bool | None = None
    conversation: Conversation | None = None
    stall: Stall | None = None
    rule: str | None = None  # what the agent would no longer ask about in this conversation
    attended: bool | None = None

    @cached_property
    def kind(self) -> Kind:
        """The fields are what agents send and what is stored. Everything else goes by the kind."""
        if self.notice:
            return Kind.NOTICE
        if self.form:
            return Kind.FORM
        if self.confirm:
            return Kind.SECRET_CONFIRMATION if self.secret else Kind.TOOL if self.tool else Kind.CONFIRMATION
        if self.secret:
            return Kind.SECRET
        return Kind.TEXT if self.text else Kind.CHOICE

    @property
    def is_attended(self) -> bool:
        """Whether an answer is of use only while an asker waits for it, or is about to retry."""
        return bool(self.attended or self.command or self.stall)

    @property
    def ends_a_turn(self) -> bool:
        """Whether it is an agent's last words or its failure, and no prompt."""
        return self.stall is not None and self.stall.kind != "prompt"

    @property
    def tells_of_a_stall(self) -> bool:
        """Such a notice can be withdrawn, as the stall may be over."""
        return self.kind is Kind.NOTICE and self.stall is not None

    @property
    def all_text(self) -> str:
        """Every text that the asker gave, once."""
        texts = [self.question, self.agent_name, self.domain, self.context_summary, self.diff_snippet]
        for option in self.options:
            texts += [*{option.id, option.label}, option.summary]
        if parts := [part for part in (self.command, self.script, self.tool, self.conversation) if part]:
            texts += data.texts(list(map(astuple, parts)))
        texts += [self.document, self.rule, self.stall.reason if self.stall else None]
        return "\n".join(filter(None, [*texts, *data.texts(self.form)]))

    def without_rule(self) -> "Request":
        return replace(self, rule=None, options=CONFIRM_OPTIONS) if self.rule else self

    @cached_property
    def is_a_gate(self) -> bool:
        """Whether a yes lets the asker go ahead with something. Only one asker may be given that yes."""
        return self.script is not None or any(_is_go_or_stop(each.id, each.label) for each in self.options)

    @property
    def recommended(self) -> Option | None:
        return next((option for option in self.options if option.recommended), None)

    def option(self, option_id: str) -> Option | None:
        return next((option for option in self.options if option.id == option_id), None)

    def as_json(self) -> dict[str, Any]:
        shown: dict[str, Any] = _ADAPTER.dump_python(self, mode="json", exclude_none=True)
        return shown


_ADAPTER = TypeAdapter(Request)
