"""Replaces the secrets in a text by markers such as `[redacted:github-token]`.

Each finder proposes spans. `runnable` takes back whatever a shell would run, `operands` whatever a command
would act on, and the rest is replaced.
"""

import re

from . import assignments, formats, keys, nearby, operands, phrases, runnable, tools, vendors
from .draft import MARKER, Draft, Span, View

__all__ = ["count_redactions", "scrub"]

# Every rule needs one of these, and most questions have none.
_CUE = re.compile(
    r"[=:<>(|/\\\0]| -|\t-|pass|pw|psk|secret|token|key|auth|cred|bearer|jwt|identified|net user|add_user"
    r"|snmp|pin\D{1,12}\d{4}|otp|code\D{1,4}\d"
)
_SHORTEST_TOKEN = 16

# Removing one secret can put another in reach of a rule. Nearly always the second round finds nothing.
_ROUNDS = 6


def scrub(text: str) -> str:
    """The text with each secret replaced by a marker. Scrubbing the result changes nothing."""
    if _is_plain(text):
        return text
    draft = Draft(text)
    for _ in range(_ROUNDS):
        if not draft.redact(_secrets(draft.view())):
            break
    return str(draft)


def count_redactions(text: str) -> int:
    """How many markers the text holds, whoever put them there."""
    return len(MARKER.findall(text))


def _is_plain(text: str) -> bool:
    return not _CUE.search(text.lower()) and max(map(len, text.split()), default=0) < _SHORTEST_TOKEN


def _secrets(view: View) -> list[Span]:
    """Where spans start together, the first names the marker: so the certain ones come first."""
    tokens, guesses = vendors.find(view)
    of_tools, by_words = list(tools.find(view)), [*assignments.find(view), *phrases.find(view), *guesses]
    by_words += nearby.find(view, known={start for start, _, _ in (*tokens, *of_tools, *by_words)})
    in_context = [*of_tools, *operands.without_operands(view.text, by_words)]
    return [*keys.find(view), *tokens, *formats.find(view), *runnable.inert(view.text, in_context)]
