"""The parts of a saved policy that do less than they seem to. None is refused, as each can be meant."""

from collections.abc import Iterator
from dataclasses import dataclass

from sayso.core.policy import Known, Policy, Terms
from sayso.web.times import exactly


@dataclass(frozen=True, slots=True)
class Caution:
    field: str  # of the form
    part: str
    sentence: str


def of(policy: Policy, known: Known) -> Iterator[Caution]:
    """`policy` has its defaults filled in."""
    late = _late_steps(policy)
    for index, sentence in late.items():
        yield Caution(f"ladder.{index}.after_seconds", "For every wake", sentence)
    for number, rule in enumerate(policy.rules):
        at, part = f"rules.{number}.", f"Rule {number + 1}"
        earlier = enumerate(policy.rules[:number], 1)
        if rule.when.token and not known.token(rule.when.token):
            yield Caution(f"{at}when.token", part, "No token has that name, so this rule never applies.")
        elif hider := next((each for each, other in earlier if other.when.covers(rule.when, known)), None):
            sentence = f"This rule never applies, as rule {hider} matches all its wakes first. Move it up."
            yield Caution(f"{at}position", part, sentence)
        late_here = _late_steps(policy.overridden_by(rule.set))
        if "ladder" in rule.set.model_fields_set:
            for index, sentence in late_here.items():
                yield Caution(f"{at}set.ladder.{index}.after_seconds", part, sentence)
        elif newly_late := late_here.keys() - late.keys():
            yield Caution(f"{at}set.timeout_seconds", part, late_here[min(newly_late)])


def _late_steps(terms: Terms) -> dict[int, str]:
    """By index. Such a step still stands in for an earlier one that fails."""
    deadline = exactly(terms.timeout_seconds)
    return {
        index: f"The deadline of {deadline} passes before step {index + 1}, so "
        + ("it rings only if the step before it reaches nobody." if index else "no question rings anyone.")
        for index, step in enumerate(terms.ladder)
        if step.after_seconds >= terms.timeout_seconds
    }
