"""The owner's policy, and the terms that it sets for one wake."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_serializer

from sayso.core import names
from sayso.core.errors import Invalid
from sayso.core.limits import DAY, MINUTE
from sayso.core.people import Token
from sayso.core.quiet_hours import QuietHours
from sayso.core.request import Request, Severity
from sayso.core.validation import Duration, Name, Strict, folded, parse

MOST_STEPS = 50
MOST_RULES = 200


@dataclass(frozen=True)
class Known:
    """What a workspace has. Parsed with this as its context, a policy that needs more is refused."""

    destinations: Collection[str]
    tokens: Sequence[Token]
    people: int

    def token(self, name_or_id: str) -> Token | None:
        return self._tokens_by_name.get(names.plain(name_or_id))

    @cached_property
    def _tokens_by_name(self) -> dict[str, Token]:
        return {names.plain(name): token for token in self.tokens for name in (token.name, token.id)}


def _known_destinations(to: tuple[str, ...] | None, info: ValidationInfo) -> tuple[str, ...] | None:
    for name in to or ():
        if info.context and name not in info.context.destinations:
            known = ", ".join(sorted(info.context.destinations)) or "none"
            raise ValueError(f"there is no destination named “{name}” (there are: {known})")
    return to


def _known_token(name: str, info: ValidationInfo) -> str:
    if info.context and not info.context.token(name):
        known = ", ".join(sorted(token.name for token in info.context.tokens)) or "none"
        raise ValueError(f"no token has that name or id (there are: {known})")
    return name


def _enough_people(quorum: int, info: ValidationInfo) -> int:
    if info.context and quorum > info.context.people:
        raise ValueError(f"needs more people than the {info.context.people} you have; add them first")
    return quorum


class Step(Strict):
    after_seconds: Duration = 0
    to: Annotated[tuple[Name, ...] | None, AfterValidator(_known_destinations)] = Field(
        None, min_length=1, description="Destinations. Default: all."
    )


def _in_order(ladder: tuple[Step, ...]) -> tuple[Step, ...]:
    return tuple(sorted(ladder, key=lambda step: step.after_seconds))


def _never_or_a_second(every: float) -> float:
    if 0 < every < 1:
        raise ValueError("must be 0 for never, or at least one second")
    return every


def _a_second_or_more(timeout: float) -> float:
    if timeout < 1:
        raise ValueError("must be at least 1 second")
    return timeout


Timeout = Annotated[Duration, AfterValidator(_a_second_or_more), Field(ge=1)]
ReminderInterval = Annotated[Duration, AfterValidator(_never_or_a_second)]
_EVERYONE_AT_ONCE = (Step(),)


class Terms(Strict):
    """How one wake is treated. A wake keeps the terms that it was asked under."""

    # Stored wakes leave these defaults out, so they never change.
    threshold: Severity = Severity.LOW
    timeout_seconds: Timeout = DAY
    on_timeout: Annotated[Literal["reject", "pause", "recommended"], BeforeValidator(folded)] = "reject"
    remind_every_seconds: ReminderInterval = 10 * MINUTE
    ladder: Annotated[tuple[Step, ...], Field(max_length=MOST_STEPS), AfterValidator(_in_order)] = ()
    quorum: Annotated[int, Field(ge=1), AfterValidator(_enough_people)] = 1
    quiet_hours: QuietHours | None = None

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.ladder or _EVERYONE_AT_ONCE

    def overridden_by(self, other: "Terms") -> "Terms":
        """These terms, with the fields that `other` states."""
        stated = {name: getattr(other, name) for name in other.model_fields_set if name in Terms.model_fields}
        return self.model_copy(update=stated) if stated else self


_Terms = TypeVar("_Terms", bound=Terms)


def _in_zone(terms: _Terms, zone: str | None) -> _Terms:
    quiet = terms.quiet_hours
    if quiet is None or "zone" in quiet.model_fields_set:
        return terms
    if zone is None:
        raise Invalid("quiet_hours.zone: is required, as in Europe/Berlin: Sayso cannot tell the owner's")
    return terms.model_copy(update={"quiet_hours": quiet.model_copy(update={"zone": zone})})


class Condition(Strict):
    severity: Severity | None = Field(None, description="At least this.")
    domain: Name | None = None
    token: Annotated[Name, AfterValidator(_known_token)] | None = Field(
        None, description="A token's name or id."
    )

    def matches(self, request: Request, token: Collection[str]) -> bool:
        return (
            (self.severity is None or request.severity.at_least(self.severity))
            and (self.domain is None or self.domain.lower() == folded(request.domain))
            and (self.token is None or names.is_taken(self.token, token))
        )

    def covers(self, other: "Condition", known: Known) -> bool:
        """Whether this matches every wake that `other` matches."""
        token = known.token(other.token) if other.token else None
        lowest = (other.severity, token.severity_floor if token else None, Severity.LOW)
        return (
            (self.severity is None or any(each and each.at_least(self.severity) for each in lowest))
            and (self.domain is None or self.domain.lower() == folded(other.domain))
            and (self.token is None or (token is not None and known.token(self.token) == token))
        )


class Rule(Strict):
    when: Condition = Condition()
    set: Terms

    @field_serializer("set")
    def _only_what_it_sets(self, terms: Terms) -> dict[str, object]:
        """Leave out the defaults: a rule that is read and written back must not override more."""
        return terms.model_dump(mode="json", include=terms.model_fields_set)


class Policy(Terms):
    """Fields left out take their defaults. The first rule that matches overrides the fields it sets."""

    rules: tuple[Rule, ...] = Field((), max_length=MOST_RULES)

    def terms_for(self, request: Request, token: Collection[str], defaults: Terms) -> Terms:
        """`token` holds the asking token's id and name."""
        terms = defaults.overridden_by(self)
        rule = next((rule for rule in self.rules if rule.when.matches(request, token)), None)
        return terms.overridden_by(rule.set) if rule else terms

    def filled_in(self, defaults: Terms) -> "Policy":
        """The policy with every default stated, as it is read back."""
        return Policy.model_construct(**dict(defaults.overridden_by(self)), rules=self.rules)

    def in_zone(self, owners: str | None) -> "Policy":
        """The policy with a zone for all quiet hours. A rule's default is the zone of the policy's own."""
        policy = _in_zone(self, owners)
        zone = policy.quiet_hours.zone if policy.quiet_hours else owners
        rules = tuple(rule.model_copy(update={"set": _in_zone(rule.set, zone)}) for rule in self.rules)
        return policy.model_copy(update={"rules": rules}) if rules else policy

    @property
    def destinations(self) -> set[str]:
        """The names of the destinations in its ladders."""
        return {name for terms in self._all_terms for step in terms.ladder for name in step.to or ()}

    @property
    def largest_quorum(self) -> int:
        return max(terms.quorum for terms in self._all_terms)

    def check(self, destinations: Collection[str], tokens: Sequence[Token], people: int) -> None:
        """Refuse a policy that could never be carried out."""
        parse(Policy, self.model_dump(mode="json"), Known(destinations, tokens, people))

    @property
    def _all_terms(self) -> list[Terms]:
        return [self, *(rule.set for rule in self.rules)]
