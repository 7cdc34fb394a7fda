"""Reads the value at an offset in the text, and judges whether it is a secret or only looks like one."""

import re
from enum import IntEnum

from sayso.scrub.patterns import lazy


class Level(IntEnum):
    """How much a value must look like a secret. The clearer its context, the lower the level."""

    LITERAL = 0  # anything but a reference or a placeholder
    MIXED = 1  # more than plain words, such as `Winter2031`
    OPAQUE = 2  # as MIXED, but not a name with a number, such as `db-prod-2`
    RANDOM = 3  # long, and made by a machine


_MIN_LENGTH = (4, 6, 8, 16)  # for each level
_SAMPLE = 96  # only this many characters of a value are judged

# A word never follows a call directly, so such brackets are part of the value, unless they hold a command.
_BRACKETS = r"\((?![a-z_-]++\d*\))[\w!@#%^*+~?-]{0,16}+\)(?=[0-9A-Za-z])"
_BARE = rf"""(?:[^\s"'`;|&<>()\\,]++|[,\\](?=[^\s"'`;|&<>()\\,])(?![\w.-]{{1,32}}[=:])|{_BRACKETS})"""
# In a file, `&` and brackets can be part of a password. They are taken where no command or call can follow.
_TAIL = r"""(?:[&()](?![a-z._-]*\d?\s|[a-z._-]*\d?$|[A-Z][a-z]+-)[\w!@#%^*+~?.&()-]{2,64}+(?=[\r\n\v]|\Z))?"""
_QUOTED = lazy(
    r"""(?:[bru@$NE]|r\#|\\{1,3})?(?:
        "{3}([^"\n]{0,4096}+)"{3}
      | (?<!\\)"((?:[^"\\\n]|\\.){0,4096}+)"
      | "([^"\\\n]{0,4096}+)\\
      | '((?:[^'\\\n]|\\(?!')){0,4096}+)\\?'
    ) | [“‘«]([^\s”’»]{1,256}+)[”’»] | `([^\s`/]{8,256}+)`""",
    re.VERBOSE,
)
_NO_VALUE = lazy(r"""\\?["']?\0(?!\w)|[^\s"'“‘«]{0,3}\s""")
_UNQUOTED = lazy(rf"""\\?["']?({_BARE}++(?:(?<=[^a-zA-Z_]){_TAIL}|(?=&){_TAIL})?)""")

_REFERENCE = lazy(
    r"""\$(?:[{(]|[A-Z_][A-Z0-9_]*+(?![a-z])|[A-Za-z_]+\d?(?:$|[-.:\[/])|\d$)
      | %(?:\w+%|[(\{]|[sdvq](?:$|[_,:/-]))
      | [<{\[] | \(\(\w | \#\{ | [@:*!?][A-Za-z_]+$ | --?[a-z-]+(?:=|$) | \\\$ | \^?\.[*+] | \\[swSWd][*+{]
      | -[A-Za-z]+:\$(?i:true|false)$  # a switch in PowerShell
      | [a-z][a-z0-9+]{1,15}:// | (?:arn|env|file|vault|ssm|secretref|secret|ref|sha\d+): | ENC\[
      | (?:~|\.{1,2}|[A-Za-z]:)[/\\\v\t] | @?/(?:[a-z0-9_.-]+|Users|Library|Volumes)(?:/[\w.@ -]*)*$
      | [\w./-]+\.(?:pem|key|crt|pub|p12|pfx|jks|json|ya?ml|toml|txt|env|ini|conf
                    |py|[jt]sx?|go|rs|md|sh|gpg)\b
      | projects/ | [\w.+-]+@[a-z-]+(?:\.[a-z]+)*\.(?:com|org|net|io|dev|internal)$
      | [~^=<>v]{0,2}\d+(?:\.[\dx*]+)+(?:[-+.]?[a-z]+[\d.]*)?$ | \d{4}-\d\d-\d\d | \d+(?:[smhd]|ms|px)$""",
    re.VERBOSE,
)
_TEMPLATE = lazy(r"\$\{|\{\{|\{[a-z_.]+\}|\$[A-Z][A-Z_]{2,}\b")
_PLACEHOLDER = lazy(
    r"(?:redacted|your|example|placeholder|dummy|todo|fixme|fake|insert|replace|change.?(?:me|this))"
    r"(?:[ _/-]|$)|examplekey$|_here$|-here$|xxxxxx|\*\*\*|•|\.\.\.|…|^(?:required|nullable|sometimes)\|"
)
_FILLER = lazy(r"(?:your|replace|change.?me)[a-z_-]*|x+|[\W0_]+")
_KEYWORDS = """
    true false null none undefined empty unset blank string number boolean bool bytes text varchar char
    object unknown required optional default hidden masked missing invalid incorrect wrong expired changed
    correct valid enabled disabled auto never always prompt stdin password passphrase passwd pass secret
    token value read write inherit include omit same-origin bearer basic await async function lambda self
    this yield return typeof from with file env reset updated failed denied unchanged rotated input secretstr
    str sha256 sha512 argon2 argon2id pbkdf2 base64 oauth2 latin1 utf8 utf-8
"""
_NOT_VALUES = frozenset(_KEYWORDS.split())

_PIECE = lazy(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")
_NAME = lazy(r"[\w./: -]+", re.ASCII)
_PLAIN_WORDS = lazy(
    r"(?:[A-Z]?[a-z]{3,14}+(?![a-z])|[A-Z]{3,14}+(?![A-Za-z])|[a-z]{0,2}+[_./:-])++[a-z]{0,2}"
)
_RESOURCE = lazy(r"(?:[a-z]{2,16}-){2,8}(?:[a-z0-9]{1,10}-)?[a-z0-9]{1,10}")  # `api-token-x7k2p`
_UNPRONOUNCEABLE = lazy(r"[b-df-hj-np-tv-xz]{6}|q[^ul ]|[jvxz][b-df-hj-np-tv-xz]{3}")
_HEX = lazy(r"[0-9a-fA-F-]{16,}")
_LETTERS = lazy(r"[^\W\d]+(?:[-./: ]+[^\W\d]+)*[.!?:]?")
_DESCRIPTION = lazy(r"[A-Za-z]*\d+-(?:[a-z]+ed|bits?|bytes?|char[a-z]*|digits?|days?)|(?:id|type)=.*")
_TOKEN_LIKE = lazy(r"[\w+/=.~:%-]{16,}", re.ASCII)
_CODE = lazy(r"[!&*]?[A-Za-z_$][\w$]*(?:(?:\??\.|::|->)[A-Za-z_$][\w$]*)*([(\[]|!$|\?$)?")
_CALLED = lazy(r"[a-z][a-z0-9]*(?:[._][a-z0-9]+)+|\w+(?:\.[A-Za-z_]{3,})+")
_COMMAND_NAME = lazy(r"[a-z._-]+\d*|[A-Z][a-z]+-\w+")


def read(text: str, at: int, level: Level) -> tuple[int, int] | None:
    """The span of the value that starts at `at`, without its quotes, if it is a secret at this level."""
    if _NO_VALUE.match(text, at):
        return None
    if quoted := _QUOTED.match(text, at):
        start, end = quoted.span(quoted.lastindex or 0)
        value = text[start : min(end, start + _SAMPLE)]
        if text[at] == "`":  # Markdown's quotes, unless a shell could run what they hold
            if text[at - 1] in '="' or _COMMAND_NAME.fullmatch(value):
                return None
            level = max(level, Level.MIXED)
        return (start, end) if is_secret(value, level) else None
    if not (bare := _UNQUOTED.match(text, at, at + _SAMPLE)):
        return None
    start, end = bare.span(1)
    value = _trimmed(bare[1])
    if end >= at + _SAMPLE - 1 and level < Level.RANDOM:  # too long for a word or a variable
        found = is_secret(value, Level.LITERAL)
    else:
        found = is_secret(value, level) and not _is_code(value, text[end : end + 2])
    if found and end >= at + _SAMPLE - 1 and (bare := _UNQUOTED.match(text, at)):
        value = _trimmed(bare[1])
    return (start, start + len(value)) if found else None


def is_secret(value: str, level: Level) -> bool:
    if len(value) < _MIN_LENGTH[level] or _REFERENCE.match(value):
        return False
    if level > Level.LITERAL and not _is_unusual(value, level):
        return False
    return not (_TEMPLATE.search(value) or is_placeholder(value))


def _is_unusual(value: str, level: Level) -> bool:
    if level is not Level.RANDOM and value.isalnum() and not value.isalpha():
        return not value.isdigit()
    if " " in value or value.isdigit() or _PLAIN_WORDS.fullmatch(value) or _DESCRIPTION.fullmatch(value):
        return False
    if level is Level.RANDOM:
        return bool(_TOKEN_LIKE.fullmatch(value)) and not is_wordy(value)
    if _LETTERS.fullmatch(value):
        return len(value) >= 12 and value.isascii() and not is_wordy(value)
    return level is Level.MIXED or value.isalnum() or not is_wordy(value)


def is_placeholder(value: str) -> bool:
    lower = value[:_SAMPLE].lower()
    return lower in _NOT_VALUES or bool(_FILLER.fullmatch(lower) or _PLACEHOLDER.search(lower))


def is_wordy(value: str) -> bool:
    """Whether the value reads as a name that a person made up, such as `newUserToken2` or `prod/db-2031`."""
    value = value[:_SAMPLE]
    if _PLAIN_WORDS.fullmatch(value) or _RESOURCE.fullmatch(value):
        return True
    if not _NAME.fullmatch(value) or _HEX.fullmatch(value):
        return False
    pieces = _PIECE.findall(value)
    boundaries = len(pieces) - 1 - sum(map(value.count, "_-./: "))
    short_pieces = sum(len(piece) < 3 for piece in pieces)
    if boundaries >= 3 and (short_pieces * 3 > len(pieces) or boundaries * 4 > len(value)):
        return False
    return max(map(len, pieces), default=0) < 24 and not _UNPRONOUNCEABLE.search(" ".join(pieces).lower())


def _trimmed(value: str) -> str:
    """The value without the punctuation of the sentence or the structure around it."""
    if value.endswith("**"):
        return value.rstrip(".:?*")
    return value.rstrip(".:?" if "[" in value or "{" in value else ".:?]}")


def _is_code(value: str, following: str) -> bool:
    """Whether an unquoted value is an expression: a call, an index or an attribute."""
    if (value.isalnum() and following[:1] not in ("(", "<")) or not (code := _CODE.match(value)):
        return False
    if code[1] == "(" and re.search(_BRACKETS, value):
        return False
    if code[1] in ("(", "["):
        return _CALLED.fullmatch(code[0][:-1]) is not None or is_wordy(code[0][:-1])
    if code.end() < len(value):
        return False
    if following.startswith(("(", "<")) and following != "</":
        return bool(_CALLED.fullmatch(value)) or is_wordy(value.replace("?", ""))
    name = value.replace("->", ".").replace("?", "").strip("!&*$")
    return ("." in name or "::" in name) and not name[-2:].isdigit() and is_wordy(name)
