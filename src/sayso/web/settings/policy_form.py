"""The policy's form. A field's name is its path in the policy's JSON, and a blank field is left out."""

import re
from collections.abc import Iterator
from itertools import count, takewhile
from typing import Any

from starlette.datastructures import QueryParams

_SIMPLE = ("threshold", "timeout_seconds", "on_timeout", "remind_every_seconds", "quorum")
_WORDS = {
    "rules": "rule",
    "ladder": "step",
    "after_seconds": "after",
    "timeout_seconds": "deadline",
    "remind_every_seconds": "reminders",
    "quorum": "people who must agree",
    "set": "",
    "when": "",
}


def read(form: QueryParams) -> dict[str, Any]:
    """The policy as typed, and not yet checked."""
    rules = [
        {
            "when": _filled(form, f"{rule}when.", "severity", "domain", "token"),
            "set": _terms(form, f"{rule}set."),
        }
        for rule in _rows(form, "rules", "when.severity")
        if f"{rule}remove" not in form
    ]
    return _terms(form, "") | {"rules": [rule for rule in rules if rule["when"] or rule["set"]]}


def in_the_forms_words(problem: str) -> str:
    """Turns `rules.0.set.quorum: …` into `Rule 1, people who must agree: …`."""
    path, _, what = problem.partition(": ")
    words = [str(int(part) + 1) if part.isdigit() else _WORDS.get(part, part) for part in path.split(".")]
    field = re.sub(r", (?=\d)", " ", ", ".join(filter(None, words))).replace("_", " ")
    return f"{field.capitalize()}: {what}"


def _terms(form: QueryParams, at: str) -> dict[str, Any]:
    terms: dict[str, Any] = _filled(form, at, *_SIMPLE)
    if ladder := [step for row in _rows(form, f"{at}ladder", "after_seconds") if (step := _step(form, row))]:
        terms["ladder"] = ladder
    quiet = _filled(form, f"{at}quiet_hours.", "from", "to", "zone", "except_from")
    if "from" in quiet or "to" in quiet:
        terms["quiet_hours"] = quiet
    return terms


def _step(form: QueryParams, at: str) -> dict[str, Any]:
    step: dict[str, Any] = _filled(form, at, "after_seconds")
    return step | {"to": names} if (names := form.getlist(f"{at}to")) else step


def _rows(form: QueryParams, name: str, always_sent: str) -> Iterator[str]:
    return takewhile(lambda row: row + always_sent in form, (f"{name}.{number}." for number in count()))


def _filled(form: QueryParams, at: str, *names: str) -> dict[str, str]:
    return {name: value for name in names if (value := form.get(at + name, "").strip())}
