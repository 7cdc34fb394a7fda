"""From what to what the policy or the retention changed, in sentences."""

from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from typing import NamedTuple

from sayso.core.policy import Policy, Rule
from sayso.web.settings import sentences
from sayso.web.times import exactly

_KEPT = {"pictures_seconds": "Pictures", "wakes_seconds": "Ended wakes"}


class Difference(NamedTuple):
    was: str | None  # None for what was added
    now: str | None  # None for what was removed


def of_retention(detail: Mapping[str, str | float | None]) -> list[Difference]:
    periods = [(what, detail[f"was_{name}"], detail[name]) for name, what in _KEPT.items()]
    return [Difference(_kept(what, was), _kept(what, now)) for what, was, now in periods if was != now]


def _kept(what: str, seconds: str | float | None) -> str:
    return (
        f"{what} are removed {exactly(seconds)} after the end." if seconds else f"{what} are kept for good."
    )


def of_policy(was: Policy, now: Policy) -> list[Difference]:
    pairs = map(Difference, sentences.of(was), sentences.of(now))
    return [*(pair for pair in pairs if pair.was != pair.now), *_of_rules(was.rules, now.rules)]


def _of_rules(was: tuple[Rule, ...], now: tuple[Rule, ...]) -> Iterator[Difference]:
    """A rule that only has another number, as one before it came or went, has not changed."""
    gone, new = _numbered(was), _numbered(now)
    matcher = SequenceMatcher(None, list(gone.values()), list(new.values()), autojunk=False)
    for old_start, new_start, size in matcher.get_matching_blocks():
        for step in range(1, size + 1):
            del gone[old_start + step], new[new_start + step]
    for number, rule in new.items():
        same_condition = [old for old in gone if gone[old].condition == rule.condition]
        same_place = [number] if number in gone and gone[number].changes == rule.changes else []
        old = next(iter(same_condition + same_place), None)
        yield Difference(gone.pop(old).called(old) if old else None, rule.called(number))
    yield from (Difference(rule.called(number), None) for number, rule in gone.items())


class _Said(NamedTuple):
    condition: str
    changes: str

    def called(self, number: int) -> str:
        return f"Rule {number}. {self.condition}: {self.changes}"


def _numbered(rules: tuple[Rule, ...]) -> dict[int, _Said]:
    said = map(sentences.of_rule, rules)
    return {number: _Said(when, " ".join(changes)) for number, (when, changes) in enumerate(said, 1)}
