"""What an agent sends to ask, through any door."""

import json
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ModelWrapValidatorHandler,
    field_validator,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from sayso.core import data, form, ids, limits
from sayso.core.conversation import Conversation, Stall, StallKind
from sayso.core.data import Scrub
from sayso.core.errors import Invalid, Malformed
from sayso.core.request import (
    CONFIRM_OPTIONS,
    DEFAULT_OPTIONS,
    ONLY_SKIP,
    OPTIONS_WITH_RULE,
    REPLY,
    Command,
    Option,
    Request,
    Script,
    Severity,
)
from sayso.core.text import code_line, storable
from sayso.core.tool import Tool
from sayso.core.validation import Duration, Input, parse

# What an ask with one of these fields cannot also have. Dropping either would change what is asked.
_CONFLICTS = {
    "notice": ("confirm", "command", "tool", "form", "options", "text", "secret", "callback_url"),
    "form": ("confirm", "command", "tool", "secret"),
    "tool.editable": ("command", "secret", "rule"),
}


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("must not be blank")
    return text


def _clamped(wait: float) -> float:
    return min(max(wait, 0), limits.LONGEST_WAIT)


def _as_object(option: object) -> object:
    """A string is both id and label, and each of those defaults to the other. `description` is `summary`."""
    if isinstance(option, str | int | float):
        return {"id": option, "label": option}
    if isinstance(option, dict) and "description" in option and not option.get("summary"):
        option = {**option, "summary": option["description"], "description": None}
    if isinstance(option, dict) and None in (option.get("id"), option.get("label")):
        name = option.get("label") if option.get("id") is None else option["id"]
        return {**option, "id": name, "label": name}
    return option


NotBlank = AfterValidator(_not_blank)
WaitSeconds = Annotated[float, Field(allow_inf_nan=False), AfterValidator(_clamped)]
Tag = Annotated[str, Field(max_length=limits.TAG)]
Question = Annotated[str, Field(max_length=limits.QUESTION), NotBlank]
Document = Annotated[str, Field(max_length=limits.DOCUMENT, description="Markdown: a plan or a report.")]
Form = Annotated[dict[str, Any], AfterValidator(form.checked)]
Image = Annotated[str, Field(description="A data: URL of a PNG, JPEG, WebP or GIF. Not scrubbed.")]


class _Lenient(Input):
    """Keeps unknown fields, which the reply names and which tell two asks apart."""

    unknown: SkipJsonSchema[dict[str, Any] | None] = Field(None, exclude=True, repr=False)

    @model_validator(mode="before")
    @classmethod
    def _collect_unknown(cls, given: object) -> object:
        known = cls.__pydantic_fields__.keys() - {"unknown"}
        if not isinstance(given, dict) or given.keys() <= known:
            return given
        extra = {str(name): value for name, value in given.items() if name not in known and value is not None}
        return {**given, "unknown": extra or None}


class AskedOption(_Lenient):
    id: Annotated[str, Field(max_length=limits.LABEL), NotBlank]
    label: Annotated[str, Field(max_length=limits.LABEL), NotBlank]
    summary: str | None = Field(None, max_length=limits.SUMMARY)
    recommended: bool = False

    def scrubbed(self, scrub: Scrub) -> Option:
        label = scrub(self.label)
        option_id = label if self.id == self.label else scrub(self.id)
        return Option(option_id, label, _scrubbed(self.summary, scrub), self.recommended)


class AskedCommand(_Lenient):
    text: Annotated[str, Field(max_length=limits.COMMAND), NotBlank]
    cwd: Tag | None = None
    reason: str | None = Field(None, max_length=limits.QUESTION)
    target: str | None = Field(
        None, max_length=limits.QUESTION, description="What it is aimed at, such as a branch or a cluster."
    )
    once: bool = Field(False, description="Offer no grant: next time it could hit something else.")

    def scrubbed(self, scrub: Scrub) -> Command:
        cwd, reason, target = (_scrubbed(text, scrub) for text in (self.cwd, self.reason, self.target))
        return Command(scrub(self.text), cwd, reason, target, self.once or None)


class AskedScript(_Lenient):
    host: Tag
    cwd: Tag

    def scrubbed(self, scrub: Scrub) -> Script:
        return Script(scrub(self.host), scrub(self.cwd))


class AskedConversation(_Lenient):
    id: Annotated[str, Field(max_length=limits.NAME), NotBlank]
    name: Tag | None = Field(None, description="Default: the last part of `cwd`.")
    host: Tag | None = None
    cwd: Tag | None = None
    branch: Tag | None = None

    def scrubbed(self, scrub: Scrub) -> Conversation:
        """Two ids that look like secrets must stay two, so such an id is replaced by its hash."""
        safe_id = self.id if scrub(self.id) == self.id else ids.fingerprint(self.id)[:16]
        texts = (_scrubbed(text, scrub) for text in (self.name, self.host, self.cwd, self.branch))
        return Conversation(safe_id, *texts)


class AskedStall(_Lenient):
    kind: StallKind
    keyboard: bool = Field(False, description="It can also be dealt with where the agent runs.")
    hold_seconds: int = Field(0, ge=0, le=limits.LONGEST_HOLD, description="Ring only then, unless away.")
    silent: bool = Field(False, description="Arrive without a sound, unless away.")
    reason: str | None = Field(None, max_length=limits.QUESTION, description="The model's own.")

    def scrubbed(self, scrub: Scrub) -> Stall:
        return Stall(self.kind, self.keyboard, self.hold_seconds, self.silent, _scrubbed(self.reason, scrub))


class AskedTool(_Lenient):
    name: Annotated[str, Field(max_length=limits.NAME), NotBlank]
    arguments: dict[str, Any] = Field({})
    editable: list[str] = Field(
        [], max_length=limits.FIELDS, description="The arguments that may be changed."
    )

    @field_validator("arguments")
    @classmethod
    def _can_be_shown(cls, arguments: dict[str, Any]) -> dict[str, Any]:
        data.checked(arguments, limits.ARGUMENTS)
        return arguments

    @model_validator(mode="after")
    def _edits_its_own_arguments(self) -> Self:
        for name in self.editable:
            if name not in self.arguments:
                raise ValueError(
                    f"editable names “{code_line(storable(name), 60)}”, which is not an argument"
                )
        return self

    def scrubbed(self, scrub: Scrub) -> Tool:
        """An argument can be edited only if it is shown exactly as it was given."""
        shown = data.scrubbed(data.checked(self.arguments, limits.ARGUMENTS), scrub)
        editable = tuple(
            name
            for name, value in shown.items()
            if name in self.editable
            and data.same(value, self.arguments[name])
            and not data.is_redacted(value)
        )
        return Tool(scrub(self.name), shown, editable or None)


class Ask(_Lenient):
    """A question for a person. The reply lists unknown fields in `ignored`."""

    question: Question
    agent_name: Tag | None = None
    context_summary: str | None = Field(None, max_length=limits.CONTEXT)
    diff_snippet: str | None = Field(None, max_length=limits.DIFF)
    document: Document | None = None
    domain: Tag | None = None
    severity: Severity = Severity.MEDIUM
    options: list[Annotated[AskedOption, BeforeValidator(_as_object, AskedOption | str)]] = Field(
        default_factory=list, max_length=limits.OPTIONS, description="Default: Done and Skip."
    )
    wait_seconds: WaitSeconds = Field(limits.DEFAULT_WAIT, description="Clamped to 0-300.")
    timeout_seconds: Annotated[Duration, Field(gt=0)] | None = Field(
        None, description="May only shorten the policy's timeout."
    )
    image: Image | None = None
    text: bool = Field(False, description="A typed answer is wanted. The only default option is Skip.")
    secret: bool = Field(False, description="The answer is a code or a password.")
    confirm: bool = Field(False, description="A yes-or-no gate, with the options Approve and Reject.")
    command: AskedCommand | None = Field(None, description="A guarded command. Implies confirm.")
    tool: AskedTool | None = Field(None, description="A call to approve, kept as data. Implies confirm.")
    form: Form | None = Field(
        None, description="Fields to fill in: a flat JSON Schema, as in MCP elicitation."
    )
    notice: bool = Field(False, description="There is nothing to answer. `POST /api/notify` sets it.")
    script: AskedScript | None = Field(None, description="Where the script that asks is running.")
    conversation: AskedConversation | None = Field(None, description="The run of an agent that asks.")
    stall: AskedStall | None = Field(None, description="What that conversation has stopped at.")
    rule: str | None = Field(
        None, max_length=limits.SUMMARY, description="With a confirmation: adds the option `allow_rule`."
    )
    attended: bool = Field(
        False, description="Withdraw it once nobody waits. A command or a stall implies it."
    )
    action: Tag | None = Field(None, description="An opaque tag, echoed in the receipt and shown to nobody.")
    fingerprint: Annotated[Tag, Field(min_length=32)] | None = Field(
        None, description="Tells apart asks that read the same, and keys `ask_hmac`. It is not kept."
    )
    callback_url: Tag | None = Field(None, description="The ended wake is POSTed here.")

    _body: dict[str, Any]

    @model_validator(mode="wrap")
    @classmethod
    def _keep_body(cls, given: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        ask = validate(given)
        if isinstance(given, dict):
            ask._body = given
        return ask

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        stated = {"notice": self.notice, "form": self.form, "tool.editable": self.tool and self.tool.editable}
        for name, others in _CONFLICTS.items():
            for other in others if stated[name] else ():
                if getattr(self, other):
                    raise ValueError(f"{other}: cannot go with {name}")
        if self.stall and not self.conversation:
            raise ValueError("stall: needs a conversation")
        if self.rule and not self.is_a_confirmation:
            raise ValueError("rule: goes only with confirm, command or tool")
        return self

    @field_validator("options")
    @classmethod
    def _distinct(cls, options: list[AskedOption]) -> list[AskedOption]:
        ids = {option.id for option in options}
        if len(ids) < len(options):
            raise ValueError("ids must be unique")
        if REPLY in ids:
            raise ValueError(f"the id `{REPLY}` is reserved for typed answers")
        if sum(option.recommended for option in options) > 1:
            raise ValueError("at most one may be recommended")
        return options

    @property
    def body(self) -> dict[str, Any]:
        """The ask as it was sent."""
        return self._body

    @property
    def content(self) -> dict[str, Any]:
        """The known fields that were given, apart from the wait."""
        return self.model_dump(exclude={"wait_seconds"}, exclude_defaults=True)

    @property
    def unknown_fields(self) -> dict[str, Any]:
        """The unknown fields at any depth, keyed by their paths."""
        parts: dict[str, _Lenient | None] = {"": self}
        parts |= {"command.": self.command, "tool.": self.tool, "script.": self.script}
        parts |= {"conversation.": self.conversation, "stall.": self.stall}
        parts |= {f"options.{index}.": option for index, option in enumerate(self.options)}
        return {
            path + name: value
            for path, part in parts.items()
            if part and part.unknown
            for name, value in part.unknown.items()
        }

    @property
    def identity(self) -> str:
        """A text that is equal for two asks exactly when they count as the same ask."""
        content = self.content
        content.pop("stall", None)  # how it rings, and how the model words it, may differ in a retry
        known, unknown = json.dumps(content), self.unknown_fields
        try:
            return known + json.dumps(unknown, sort_keys=True, default=repr) if unknown else known
        except RecursionError:
            raise Malformed("The body is nested too deeply.") from None

    @property
    def is_a_confirmation(self) -> bool:
        return self.confirm or self.command is not None or self.tool is not None

    def ignored(self, scrub: Scrub) -> tuple[str, ...]:
        """The names of the fields that have no effect."""
        names = list(self.unknown_fields)[: limits.IGNORED_FIELDS]
        if self.is_a_confirmation or self.form:
            names += [name for name in ("options", "text") if getattr(self, name)]
        return tuple(code_line(scrub(storable(name[: limits.TAG])), limits.NAME) for name in names)

    @property
    def size(self) -> int:
        """Roughly how many characters there are to scrub, decode and hash."""
        command = self.command.text if self.command else None
        texts = [self.question, self.context_summary, self.diff_snippet, self.document, self.image, command]
        if objects := self.tool.arguments if self.tool else self.form:
            texts += data.texts(objects)
        return sum(len(text) for text in texts if text)

    def to_request(self, scrub: Scrub, picture_sha256: str | None = None) -> Request:
        """The request as a person will see it, with every text passed through `scrub`."""
        confirm = self.is_a_confirmation
        try:
            tool = self.tool.scrubbed(scrub) if self.tool else None
            schema = form.scrubbed(self.form, scrub) if self.form else None
        except ValueError as error:
            raise Invalid(f"{'form' if self.form else 'tool.arguments'}: {error}") from None
        return Request(
            question=scrub(self.question),
            severity=self.severity,
            options=self._options(scrub),
            confirm=confirm,
            secret=self.secret,
            agent_name=_scrubbed(self.agent_name, scrub),
            domain=_scrubbed(self.domain, scrub),
            context_summary=_scrubbed(self.context_summary, scrub),
            diff_snippet=_scrubbed(self.diff_snippet, scrub),
            command=self.command.scrubbed(scrub) if self.command else None,
            image=picture_sha256,
            text=(self.text and not (confirm or schema)) or None,
            script=self.script.scrubbed(scrub) if self.script else None,
            document=_scrubbed(self.document, scrub),
            form=schema,
            tool=tool,
            notice=self.notice or None,
            conversation=self.conversation.scrubbed(scrub) if self.conversation else None,
            stall=self.stall.scrubbed(scrub) if self.stall else None,
            rule=_scrubbed(self.rule, scrub),
            attended=self.attended or None,
        )

    def _options(self, scrub: Scrub) -> tuple[Option, ...]:
        if self.notice:
            return ()
        if self.is_a_confirmation:
            return OPTIONS_WITH_RULE if self.rule else CONFIRM_OPTIONS
        if self.form or not self.options:
            return ONLY_SKIP if self.form or self.text or self.secret else DEFAULT_OPTIONS
        options = tuple(option.scrubbed(scrub) for option in self.options)
        if len({option.id for option in options}) < len(options):
            raise Invalid("options: two differ only in a secret, which is removed before anyone sees them")
        return options


FIELDS = [name for name in Ask.model_fields if name != "unknown"]


class Notice(_Lenient):
    """Something to tell a person, with nothing to answer. The reply lists unknown fields in `ignored`."""

    text: Question
    agent_name: Tag | None = None
    domain: Tag | None = None
    severity: Severity = Field(Severity.MEDIUM, description="`low` arrives silently.")
    document: Document | None = None
    image: Image | None = None
    conversation: AskedConversation | None = None
    stall: AskedStall | None = None

    def as_ask(self) -> Ask:
        fields = {name: value for name, value in self if name not in ("text", "unknown")}
        ask = parse(Ask, {"question": self.text, "notice": True, **fields})
        return ask.model_copy(update={"unknown": self.unknown})


def _scrubbed(text: str | None, scrub: Scrub) -> str | None:
    return scrub(text) if text else None
