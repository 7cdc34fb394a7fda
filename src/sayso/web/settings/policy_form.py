"""A policy as the values of its form, and back. A field's name is its path in the policy's JSON.

Nothing that is filled in is dropped: it is saved, or it is refused. The exception is what the page says
is removed by clearing its time. A hidden field `stored` tells that from a row whose time was forgotten.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count, takewhile
from typing import Any

from starlette.datastructures import QueryParams

from sayso.core.errors import Invalid
from sayso.core.policy import Condition, Known, Policy, Step, Terms
from sayso.core.quiet_hours import QuietHours
from sayso.core.validation import Model, parse, seconds
from sayso.web.settings.forms import without_a_unit
from sayso.web.times import exactly

_SIMPLE = ("threshold", "timeout_seconds", "on_timeout", "remind_every_seconds", "quorum")
_NO_PERIOD = "must be a period such as 30 s, 5 min, 2 h or 1 day"
_NOTHING = "nothing"  # a rule's choice for "Ring anyway for", where a blank means unchanged


def of(policy: Policy) -> QueryParams:
    values = list(_values("", policy))
    for number, rule in enumerate(policy.rules):
        at = f"rules.{number}."
        stated = [(f"{at}when.{name}", str(value)) for name, value in rule.when if value]
        stated += _values(f"{at}set.", rule.set)
        values += [(f"{at}position", str(number + 1)), *(stated or [(f"{at}empty", "on")])]
    return QueryParams(values)


def _values(at: str, terms: Terms) -> Iterator[tuple[str, str]]:
    for name in _SIMPLE:
        if name in terms.model_fields_set:
            value = getattr(terms, name)
            yield at + name, exactly(value) if name.endswith("_seconds") else str(value)
    if at and "ladder" in terms.model_fields_set and not terms.ladder:
        yield f"{at}no_ladder", "on"
    for number, step in enumerate(terms.ladder):
        yield f"{at}ladder.{number}.stored", "on"
        yield f"{at}ladder.{number}.after_seconds", exactly(step.after_seconds)
        yield from ((f"{at}ladder.{number}.to", name) for name in step.to or ())
    if terms.quiet_hours:
        if not at:
            yield "quiet_hours.stored", "on"
        for name, value in terms.quiet_hours.model_dump(mode="json").items():
            yield f"{at}quiet_hours.{name}", value or (_NOTHING if at else "")


def rows(values: QueryParams, name: str) -> list[str]:
    """The paths of the rules, or of a ladder's steps, up to the last in which anything is filled in."""
    is_filled: dict[str, bool] = defaultdict(bool)
    for key, value in values.multi_items():
        if key.startswith(f"{name}."):
            is_filled[key.removeprefix(f"{name}.").partition(".")[0]] |= bool(value.strip())
    numbers = list(takewhile(is_filled.__contains__, map(str, count())))
    while numbers and not is_filled[numbers[-1]]:
        numbers.pop()
    return [f"{name}.{number}." for number in numbers]


def read(values: QueryParams, known: Known, zone: str | None) -> Policy:
    """`zone` is the owner's. Raises `Invalid` with every wrong field, by its name in the form."""
    reader = _Reader(values, known, zone)
    terms, rules = reader.terms(""), reader.rules()
    if reader.wrong:
        raise Invalid.at(reader.wrong)
    return parse(Policy, terms | {"rules": rules})


class _Reader:
    """Checks each part by itself, so that one mistake hides no other. A wrong part is read as None."""

    def __init__(self, values: QueryParams, known: Known, zone: str | None) -> None:
        self._values, self._known, self._zone = values, known, zone
        self.wrong: dict[str, str] = {}

    def terms(self, at: str) -> dict[str, Any]:
        terms: dict[str, Any] = self._filled(at, *_SIMPLE)
        self._parsed(Terms, at, terms)
        steps = [step for row in rows(self._values, f"{at}ladder") if (step := self._step(row))]
        no_ladder = f"{at}no_ladder" in self._values
        if steps and no_ladder:
            self.wrong[f"{at}no_ladder"] = "untick this, or clear the steps"
        if steps or no_ladder:
            terms["ladder"] = steps
        return terms | {"quiet_hours": self._quiet_hours(f"{at}quiet_hours.")}

    def rules(self) -> list[dict[str, Any]]:
        rules = []
        for at in self._in_order(rows(self._values, "rules")):
            if f"{at}remove" in self._values:
                continue
            when = self._filled(f"{at}when.", "severity", "domain", "token")
            self._parsed(Condition, f"{at}when.", when)
            terms = {name: value for name, value in self.terms(f"{at}set.").items() if value is not None}
            if when or terms or f"{at}empty" in self._values:
                rules.append({"when": when, "set": terms})
        return rules

    def _in_order(self, rules: list[str]) -> list[str]:
        """A rule whose position was changed goes there, and the others keep their order around it."""
        moved: dict[int, str] = {}
        for number, at in enumerate(rules, 1):
            text = self._filled(at, "position").get("position", str(number))
            if not (text.isdecimal() and len(text) < 10 and int(text)):
                self.wrong[f"{at}position"] = "must be a whole number, from 1 up"
            elif int(text) != number and moved.setdefault(int(text), at) != at:
                self.wrong[f"{at}position"] = "another rule is moved there too"
        ordered = [at for at in rules if at not in moved.values()]
        for position in sorted(moved):
            ordered.insert(position - 1, moved[position])
        return ordered

    def _step(self, at: str) -> Step | None:
        to = [name.replace("\r\n", "\n") for name in self._values.getlist(f"{at}to")]
        if after := self._filled(at, "after_seconds"):
            return self._parsed(Step, at, after | {"to": to or None})
        if to and f"{at}stored" not in self._values:
            self.wrong[f"{at}after_seconds"] = "say when this step rings, or write 0 for at once"
        return None

    def _quiet_hours(self, at: str) -> QuietHours | None:
        """What a rule leaves blank, it takes from the quiet hours for every wake."""
        parts = ("from", "to", "zone", "except_from")
        typed = self._filled(at, *parts)
        if not typed or (f"{at}stored" in self._values and typed.keys().isdisjoint(("from", "to"))):
            return None
        general = self._filled("quiet_hours.", *parts)
        quiet = {"zone": self._zone or ""} | (general if "from" in general or "to" in general else {}) | typed
        if "from" not in quiet and "to" not in quiet:
            self.wrong[f"{at}from"] = "give the quiet hours, or clear their time zone and “Ring anyway for”"
            return None
        if quiet.get("except_from") == _NOTHING:
            del quiet["except_from"]
        try:
            return parse(QuietHours, quiet)
        except Invalid as refusal:
            for name, problem in refusal.fields.items():
                # A mistake in what a rule takes over is marked where it was made.
                if name in typed or f"quiet_hours.{name or 'to'}" not in self.wrong:
                    self.wrong[at + (name or "to")] = problem
            return None

    def _parsed(self, model: type[Model], at: str, given: dict[str, Any]) -> Model | None:
        periods = {at + name: text for name, text in given.items() if name.endswith("_seconds")}
        self.wrong |= without_a_unit(periods, "min", "h")
        self.wrong |= {name: _NO_PERIOD for name, text in periods.items() if not _is_a_period(text)}
        try:
            return parse(model, given, self._known)
        except Invalid as refusal:
            self.wrong = {at + name: problem for name, problem in refusal.fields.items()} | self.wrong
            return None

    def _filled(self, at: str, *names: str) -> dict[str, str]:
        typed = {name: self._values.get(at + name, "").replace("\r\n", "\n").strip() for name in names}
        return {name: text for name, text in typed.items() if text}


def _is_a_period(text: str) -> bool:
    try:
        seconds(text)
    except ValueError:
        return False
    return True
