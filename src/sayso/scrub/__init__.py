"""Replaces the secrets in a text by markers such as `[redacted:github-token]`.

The `find` of each module proposes spans of the text. `runnable` drops the spans that a shell would run,
`operands` those that a command would act on, and the rest are replaced. A rule's "cue" is a plain string
that the text must hold before the rule's slower pattern is tried.
"""

from functools import cache

from sayso.scrub import (
    assignments,
    formats,
    keys,
    memory,
    nearby,
    operands,
    phrases,
    runnable,
    tools,
    vendors,
)
from sayso.scrub.draft import MARKER, Draft, SearchView, Span
from sayso.scrub.patterns import lazy

# Every rule needs a long word or one of these, and most questions have neither.
_CUE = lazy(
    r"[=:<>(|/\\\0]| -|\t-|pass|pw|psk|secret|token|key|auth|cred|bearer|jwt|identified|net user|add_user"
    r"|snmp|pin\D{1,12}\d{4}|otp|code\D{1,4}\d"
)
_SHORTEST_TOKEN = 16
_DIFF = lazy(r"\n *+(?:@@ |\+\+\+ |\*\*\* (?:Add|Update) File)")
_SIGN = lazy(r"\A *[+-]")

# Removing one secret can bring another close enough to a keyword. The second round rarely finds any.
_MAX_ROUNDS = 6


def scrub(text: str) -> str:
    """The text with each secret replaced by a marker."""
    try:
        text = _scrubbed(text)
        return _scrubbed_behind_signs(text) if _DIFF.search("\n" + text) else text
    finally:
        memory.forget()


def _scrubbed_behind_signs(diff: str) -> str:
    """The `+` or `-` before a line of a diff would hide a command or a setting from the rules."""
    signed = diff.split("\n")
    lines = [_SIGN.sub("", line) for line in signed]
    signs = [whole.removesuffix(line) for whole, line in zip(signed, lines, strict=True)]
    clean = _scrubbed("\n".join(lines)).split("\n")
    if len(clean) != len(lines):  # a secret spans lines, and their signs could not be put back
        clean = list(map(cache(_scrubbed), lines))
    return "\n".join(sign + line for sign, line in zip(signs, clean, strict=True))


def _scrubbed(text: str) -> str:
    if _is_harmless(text):
        return text
    draft = Draft(text)
    for _ in range(_MAX_ROUNDS):
        if not draft.redact(_secrets(draft.view())):
            break
    return str(draft)


def count_redactions(text: str) -> int:
    """How many markers the text holds, whoever put them there."""
    return len(MARKER.findall(text))


def _is_harmless(text: str) -> bool:
    return not _CUE.search(text.lower()) and max(map(len, text.split()), default=0) < _SHORTEST_TOKEN


def _secrets(view: SearchView) -> list[Span]:
    """Where spans start together, the first names the marker, so the most certain finders come first."""
    tokens, guesses = vendors.find(view)
    in_commands = list(tools.find(view))
    by_words = list(dict.fromkeys([*assignments.find(view), *phrases.find(view), *guesses]))
    by_words += nearby.find(view, known={start for start, _, _ in (*tokens, *in_commands, *by_words)})
    in_context = [*in_commands, *operands.without_operands(view.text, by_words)]
    return [*keys.find(view), *tokens, *formats.find(view), *runnable.without_runnable(view.text, in_context)]
