"""The owner's policy, and the terms that it sets for one wake."""

from collections.abc import Collection, Iterator, Sequence
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, field_serializer

from sayso.core import names
from sayso.core.errors import Invalid
from sayso.core.limits import DAY, MINUTE
from sayso.core.people import Token
from sayso.core.quiet_hours import QuietHours
from sayso.core.request import Request, Severity
from sayso.core.validation import Duration, Name, Strict, folded


class Step(Strict):
    after_seconds: Duration = 0
    to: tuple[Name, ...] | None = Field(None, min_length=1, description="Destinations. Default: all.")


def _in_order(ladder: tuple[Step, ...]) -> tuple[Step, ...]:
    return tuple(sorted(ladder, key=lambda step: step.after_seconds))


def _never_or_a_second(every: float) -> float:
    if 0 < every < 1:
        raise ValueError("must be 0 for never, or at least one second")
    return every


Timeout = Annotated[Duration, Field(ge=1)]
ReminderInterval = Annotated[Duration, AfterValidator(_never_or_a_second)]
_EVERYONE_AT_ONCE = (Step(),)


class Terms(Strict):
    """How one wake is treated. A wake keeps the terms that it was asked under."""

    threshold: Severity = Severity.LOW
    timeout_seconds: Timeout = DAY
    on_timeout: Annotated[Literal["reject", "pause", "recommended"], BeforeValidator(folded)] = "reject"
    remind_every_seconds: ReminderInterval = 10 * MINUTE
    ladder: Annotated[tuple[Step, ...], Field(max_length=50), AfterValidator(_in_order)] = ()
    quorum: int = Field(1, ge=1)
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
    token: Name | None = Field(None, description="A token's name or id.")

    def matches(self, request: Request, token: Collection[str]) -> bool:
        return (
            (self.severity is None or request.severity.at_least(self.severity))
            and (self.domain is None or self.domain.lower() == folded(request.domain))
            and (self.token is None or names.is_taken(self.token, token))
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

    rules: tuple[Rule, ...] = Field((), max_length=200)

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
        return {name for _, terms in self._all_terms() for step in terms.ladder for name in step.to or ()}

    @property
    def largest_quorum(self) -> int:
        return max(terms.quorum for _, terms in self._all_terms())

    def unknown_tokens(self, tokens: Sequence[Token]) -> dict[int, str]:
        """The token names that match no token, keyed by the index of the rule that gives them."""
        known = [name for token in tokens for name in (token.id, token.name)]
        named = {index: rule.when.token for index, rule in enumerate(self.rules) if rule.when.token}
        return {index: name for index, name in named.items() if not names.is_taken(name, known)}

    def check(self, destinations: Collection[str], tokens: Sequence[Token], people: int) -> None:
        """Refuse a policy that could never be carried out."""
        for index in self.unknown_tokens(tokens):
            known = ", ".join(sorted(token.name for token in tokens)) or "none"
            raise Invalid(f"rules.{index}.when.token: no token has that name or id (there are: {known})")
        for path, terms in self._all_terms():
            if terms.quorum > people:
                raise Invalid(f"{path}quorum: needs more people than the {people} there are; add them first")
            for number, step in enumerate(terms.ladder):
                for name in step.to or ():
                    if name not in destinations:
                        known = ", ".join(sorted(destinations)) or "none"
                        problem = f"there is no destination named “{name}” (there are: {known})"
                        raise Invalid(f"{path}ladder.{number}.to: {problem}")

    def _all_terms(self) -> Iterator[tuple[str, Terms]]:
        yield "", self
        for number, rule in enumerate(self.rules):
            yield f"rules.{number}.set.", rule.set
