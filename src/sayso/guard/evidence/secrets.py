"""Keeps the secrets of the files that a command runs out of what is said about it."""

import re

from sayso.guard.command import Scope
from sayso.scrub import scrub
from sayso.scrub.values import Level, is_secret

_WORD = re.compile(r"[\w+=-]{12,}")
_MAX_LENGTH = 4_000


def without_secrets(text: str, scope: Scope) -> str:
    """Out of its context, the scrubber would not know a variable's value, or a token within a path."""
    for each in scope.chain():
        for name, value in each.variables.items():
            if 5 < len(value) < _MAX_LENGTH and value in text and value not in scrub(f"{name}={value}"):
                text = text.replace(value, f"${name}")
    return _WORD.sub(lambda word: "…" if is_secret(word[0], Level.RANDOM) else word[0], text)
