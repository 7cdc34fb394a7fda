"""Reads the value at an offset in the text, and judges whether it is a secret or only looks like one."""

import re
from collections.abc import Iterable, Iterator
from enum import IntEnum

from sayso.scrub.draft import Span
from sayso.scrub.memory import remembered
from sayso.scrub.patterns import any_of, lazy


class Level(IntEnum):
    """How much a value must look like a secret. The clearer its context, the lower the level."""

    LITERAL = 0  # anything but a reference or a placeholder
    MIXED = 1  # more than plain words, such as `Winter2031`
    OPAQUE = 2  # as MIXED, but not a name with a number, such as `db-prod-2`
    RANDOM = 3  # long, and made by a machine


LITERAL, MIXED, OPAQUE, RANDOM = Level  # Python 3.11 is slow to look up `Level.MIXED`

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
_STARTS_QUOTED = frozenset("bru@$NE\\\"'“‘«`")  # the characters that a match can start with
# For each level: a marker, or a bare value that is too short.
_NO_VALUE = [lazy(rf"""\\?["']?\0(?!\w)|[^\s"'`“‘«;|<>]{{0,{n - 1}}}+[\s;|<>]""") for n in _MIN_LENGTH]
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
      | [~^=<>v]{0,2}\d+(?:\.[\dx*]+)+(?:[-+.]?[a-z]+[\d.]*)?$ | \d{4}-\d\d-\d\d""",
    re.VERBOSE,
)
_QUANTITY = lazy(r"\d++(?:[smhd]|ms|px)$")
_TEMPLATE = lazy(r"\$\{|\{\{|\{[a-z_.]+\}|\$[A-Z][A-Z_]{2,}\b")
_STAND_INS = "redacted|your|example|placeholder|dummy|todo|fixme|fake|insert|replace|change.?me|change.?this"
_PLACEHOLDER = lazy(
    any_of(_STAND_INS, then="(?:[ _/-]|$)") + r"|examplekey$|_here$|-here$|xxxxxx|\*\*\*|•|\.\.\.|…"
)
_FILLER = lazy(r"(?:your|replace|change.?me)[a-z_-]*+|x++|[\W0_]++|(?:required|nullable|sometimes)\|(?s:.*)")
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


def after(
    leads: Iterable[re.Match[str]], text: str, level: Level, kind: str, offset: int = 0
) -> Iterator[Span]:
    """The secrets that follow these matches, which were found in the text from `offset` on."""
    covered = 0
    for lead in leads:
        if (at := offset + lead.end()) >= covered and (value := read(text, at, level)):
            start, covered = value
            yield start, covered, kind


def read(text: str, at: int, level: Level) -> tuple[int, int] | None:
    """The span of the value that starts at `at`, without its quotes, if it is a secret at this level."""
    if _NO_VALUE[level].match(text, at):
        return None
    if text[at : at + 1] in _STARTS_QUOTED and (quoted := _QUOTED.match(text, at)):
        start, end = quoted.span(quoted.lastindex or 0)
        value = text[start : min(end, start + _SAMPLE)]
        if text[at] == "`":  # Markdown's quotes, unless a shell could run what they hold
            if text[at - 1] in '="' or _COMMAND_NAME.fullmatch(value):
                return None
            level = max(level, MIXED)
        return (start, end) if is_secret(value, level) else None
    if not (bare := _UNQUOTED.match(text, at, at + _SAMPLE)):
        return None
    start, end = bare.span(1)
    is_cut_short = end >= at + _SAMPLE - 1
    if is_cut_short and level < RANDOM:  # too long for a word or a variable
        length = len(value) if is_secret(value := _trimmed(bare[1]), LITERAL) else 0
    else:
        length = _secret_length(bare[1], text[end : end + 2], level)
    if length and is_cut_short and (whole := _UNQUOTED.match(text, at)):
        length = len(_trimmed(whole[1]))
    return (start, start + length) if length else None


@remembered
def _secret_length(bare: str, following: str, level: Level) -> int:
    """How much of an unquoted value is a secret."""
    value = _trimmed(bare)
    return len(value) if is_secret(value, level) and not _is_code(value, following) else 0


@remembered
def is_secret(value: str, level: Level) -> bool:
    if len(value) < _MIN_LENGTH[level] or (level > LITERAL and not _is_unusual(value, level)):
        return False
    if not value.isalnum() and (_REFERENCE.match(value) or _TEMPLATE.search(value)):
        return False
    return not (_QUANTITY.match(value) or is_placeholder(value))


def _is_unusual(value: str, level: Level) -> bool:
    if level is not RANDOM and value.isalnum() and not value.isalpha():
        return not value.isdigit()
    if " " in value or value.isdigit() or _PLAIN_WORDS.fullmatch(value) or _DESCRIPTION.fullmatch(value):
        return False
    if level is RANDOM:
        return bool(_TOKEN_LIKE.fullmatch(value)) and not is_wordy(value)
    if _LETTERS.fullmatch(value):
        return len(value) >= 12 and value.isascii() and not is_wordy(value)
    return level is MIXED or value.isalnum() or not is_wordy(value)


@remembered
def is_placeholder(value: str) -> bool:
    lower = value[:_SAMPLE].lower()
    return lower in _NOT_VALUES or bool(_FILLER.fullmatch(lower) or _PLACEHOLDER.search(lower))


@remembered
def is_wordy(value: str) -> bool:
    """Whether the value reads as a name that a person made up, such as `newUserToken2` or `prod/db-2031`."""
    value = value[:_SAMPLE]
    if _PLAIN_WORDS.fullmatch(value) or _RESOURCE.fullmatch(value):
        return True
    if not _NAME.fullmatch(value) or _HEX.fullmatch(value):
        return False
    pieces = _PIECE.findall(value)
    lengths = list(map(len, pieces))
    separators = len(value) - sum(lengths)
    boundaries = len(pieces) - 1 - separators
    short_pieces = lengths.count(1) + lengths.count(2)
    if boundaries >= 3 and (short_pieces * 3 > len(pieces) or boundaries * 4 > len(value)):
        return False
    return max(lengths, default=0) < 24 and not _UNPRONOUNCEABLE.search(" ".join(pieces).lower())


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
