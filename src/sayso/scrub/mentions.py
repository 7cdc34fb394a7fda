"""Tells a value that only speaks of a secret, as source code does, from a password made of words."""

import re

from sayso.scrub.memory import remembered
from sayso.scrub.patterns import lazy
from sayso.scrub.values import is_placeholder, is_wordy

_MAX_LENGTH = 96

_SECRET_WORD = r"(?=.*?(?i:pass|pw|secret|token|key|auth|cred))"
_KEY_PATH = lazy(r"(?:~|\.{1,2}|/[a-z]+)(?:/[a-z0-9_.-]+)+")
_MESSAGE = lazy(rf"{_SECRET_WORD}[A-Z][a-z]+(?:,? [A-Za-z']+)+[.?!:]?")

_IDENTIFIER = lazy(r"\(?([A-Za-z_][\w.?]*+)(?<!\d)(?=[(\[]|[):,;]*$)", re.ASCII)
_COMPOUND = lazy(r"[_.]|[a-z][A-Z]")
_EXPRESSION = lazy(rf"{_SECRET_WORD}(?:\w+(?:\??\.[A-Za-z_]+)+|[A-Z]+(?:_[A-Z]+)+|[a-z]+(?:[A-Z][a-z]+)+)")
# A name such as `db_password`, but not `my_secret_password`, which people choose as a password.
_VARIABLE_NAME = lazy(
    rf"(?!my|super|very|top|dev|test|strong|secure){_SECRET_WORD}\w*_\w+|passphrase|credentials|\w+_id"
)
_CODE_BEFORE = lazy(r"(?:\b(?:self|this|cls)\.\w+ =|\] =|, \w+ =|:param \w+:) \Z")
_OPERATOR_AFTER = lazy(r"[(\[]| (?:or|if|\+|\|\|?|\?\?) ")
_ARGUMENT_END = lazy(r"\)|[,;](?:\s|\Z)")


def is_mention(text: str, start: int, end: int) -> bool:
    """Whether the value is plainly not the secret itself: `req.body.password`, a key's path, a message."""
    value = text[start:end]
    if len(value) > _MAX_LENGTH:
        return False
    if _is_stand_in(value):
        return True
    if text[start - 1] in "\"'":
        return bool(_MESSAGE.fullmatch(value))
    found = _IDENTIFIER.match(value)
    return bool(found and _is_variable(text, start + found.start(1), start + found.end(1)))


@remembered
def _is_stand_in(value: str) -> bool:
    return is_placeholder(value) or bool(_KEY_PATH.fullmatch(value)) or value.startswith("((")


@remembered
def _is_expression(name: str) -> bool:
    return _EXPRESSION.fullmatch(name) is not None


def _is_variable(text: str, start: int, end: int) -> bool:
    name, before = text[start:end], text[max(0, start - _MAX_LENGTH) : start]
    if not is_wordy(name.replace("?", "")):
        return False
    return bool(
        _is_expression(name)
        or (before.endswith(("= ", ": ")) and _CODE_BEFORE.search(before))
        or _OPERATOR_AFTER.match(text, end)
        or (_COMPOUND.search(name) and _ARGUMENT_END.match(text, end))
        or (before.endswith(" = ") and _VARIABLE_NAME.fullmatch(name))
    )
