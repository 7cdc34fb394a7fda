"""What an agent sends to ask, through any door."""

import json
from collections.abc import Callable
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator
from pydantic.json_schema import SkipJsonSchema

from sayso.core import limits
from sayso.core.errors import Invalid, Malformed
from sayso.core.request import (
    CONFIRM_OPTIONS,
    DEFAULT_OPTIONS,
    REPLY,
    TEXT_OPTIONS,
    Command,
    Option,
    Request,
    Script,
    Severity,
)
from sayso.core.text import one_line, storable
from sayso.core.validation import Duration, Input

Scrub = Callable[[str], str]


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("must not be blank")
    return text


def _clamped(wait: float) -> float:
    return min(max(wait, 0), limits.LONGEST_WAIT)


def _as_object(option: object) -> object:
    """An option given as a string is both id and label. A missing id or label defaults to the other."""
    if isinstance(option, str | int | float):
        return {"id": option, "label": option}
    if isinstance(option, dict) and None in (option.get("id"), option.get("label")):
        name = option.get("label") if option.get("id") is None else option["id"]
        return {**option, "id": name, "label": name}
    return option


NotBlank = AfterValidator(_not_blank)
WaitSeconds = Annotated[float, Field(allow_inf_nan=False), AfterValidator(_clamped)]
Tag = Annotated[str, Field(max_length=limits.TAG)]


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


class Ask(_Lenient):
    """A question for a person. The reply lists unknown fields in `ignored`."""

    question: Annotated[str, Field(max_length=limits.QUESTION), NotBlank]
    agent_name: Tag | None = None
    context_summary: str | None = Field(None, max_length=limits.CONTEXT)
    diff_snippet: str | None = Field(None, max_length=limits.DIFF)
    domain: Tag | None = None
    severity: Severity = Severity.MEDIUM
    options: list[Annotated[AskedOption, BeforeValidator(_as_object, AskedOption | str)]] = Field(
        default_factory=list, max_length=limits.OPTIONS, description="Default: Done and Skip."
    )
    wait_seconds: WaitSeconds = Field(limits.DEFAULT_WAIT, description="Clamped to 0-300.")
    timeout_seconds: Annotated[Duration, Field(gt=0)] | None = Field(
        None, description="May only shorten the policy's timeout."
    )
    image: str | None = Field(None, description="A data: URL of a PNG, JPEG, WebP or GIF. Not scrubbed.")
    text: bool = Field(False, description="A typed answer is wanted. The only default option is Skip.")
    secret: bool = Field(False, description="The answer is a code or a password.")
    confirm: bool = Field(False, description="A yes-or-no gate, with the options Approve and Reject.")
    command: AskedCommand | None = Field(None, description="A guarded command. Implies confirm.")
    script: AskedScript | None = Field(None, description="Where the script that asks is running.")
    action: Tag | None = Field(None, description="An opaque tag, echoed in the receipt and shown to nobody.")
    fingerprint: Tag | None = Field(None, description="Tells apart asks that read the same. It is not kept.")
    callback_url: Tag | None = Field(None, description="The ended wake is POSTed here.")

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
    def content(self) -> dict[str, Any]:
        """The known fields that were given, apart from the wait."""
        return self.model_dump(mode="json", exclude={"wait_seconds"}, exclude_defaults=True)

    @property
    def unknown_fields(self) -> dict[str, Any]:
        """The unknown fields at any depth, keyed by their paths."""
        parts: dict[str, _Lenient | None] = {"": self, "command.": self.command, "script.": self.script}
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
        known, unknown = json.dumps(self.content), self.unknown_fields
        try:
            return known + json.dumps(unknown, sort_keys=True, default=repr) if unknown else known
        except RecursionError:
            raise Malformed("The body is nested too deeply.") from None

    @property
    def is_a_confirmation(self) -> bool:
        return self.confirm or self.command is not None

    def ignored(self, scrub: Scrub) -> tuple[str, ...]:
        """The names of the fields that have no effect."""
        names = list(self.unknown_fields)[: limits.IGNORED_FIELDS]
        if self.is_a_confirmation:
            names += [name for name in ("options", "text") if getattr(self, name)]
        return tuple(one_line(scrub(storable(name[: limits.TAG])), limits.NAME) for name in names)

    @property
    def size(self) -> int:
        """Roughly how many characters there are to scrub, decode and hash."""
        command = self.command.text if self.command else None
        texts = (self.question, self.context_summary, self.diff_snippet, self.image, command)
        return sum(len(text) for text in texts if text)

    def to_request(self, scrub: Scrub, picture_sha256: str | None = None) -> Request:
        """The request as a person will see it, with every text passed through `scrub`."""
        confirm = self.is_a_confirmation
        options = CONFIRM_OPTIONS if confirm else tuple(option.scrubbed(scrub) for option in self.options)
        if len({option.id for option in options}) < len(options):
            raise Invalid("options: two differ only in a secret, which is removed before anyone sees them")
        return Request(
            question=scrub(self.question),
            severity=self.severity,
            options=options or (TEXT_OPTIONS if self.text or self.secret else DEFAULT_OPTIONS),
            confirm=confirm,
            secret=self.secret,
            agent_name=_scrubbed(self.agent_name, scrub),
            domain=_scrubbed(self.domain, scrub),
            context_summary=_scrubbed(self.context_summary, scrub),
            diff_snippet=_scrubbed(self.diff_snippet, scrub),
            command=self.command.scrubbed(scrub) if self.command else None,
            image=picture_sha256,
            text=(self.text and not confirm) or None,
            script=self.script.scrubbed(scrub) if self.script else None,
        )


def _scrubbed(text: str | None, scrub: Scrub) -> str | None:
    return scrub(text) if text else None
