"""Values given to a name that says "secret": in settings, source code, flags, URLs, headers and prose."""

import re
from collections.abc import Iterator

from sayso.scrub import names, values
from sayso.scrub.draft import SearchView, Span
from sayso.scrub.patterns import lazy
from sayso.scrub.values import LITERAL, MIXED, OPAQUE, RANDOM, Level

_Q = r"""\\{0,3}["'`]?"""  # an optional quote, perhaps escaped
_S = r"[ \t]{0,40}+"  # optional spaces
_NEXT_LINE = r"[\r\n\v]{1,6}+[+-]?[ \t]{1,40}+"
# A bracket, a conversion or a line break before a string.
_CONVERSION = r"\[\]byte|string::from|secretstr|secret|buffer\.from|some|new[ ]string"
_WRAPPER = rf"""(?:(?:(?:{_CONVERSION})?\(|\[)?(?:{_NEXT_LINE})?(?=b?["']))?"""
_TYPE = r"[&\w\[\]|?.<>' ]{1,32}?"
_VERBS = "is|was|to|as|be|now|still|currently|set|been|has|will|should|changed|reset"
# The ways to join a name to a value. Each group's name is a style that `_level` knows.
# In a block, only four markers are skipped: otherwise each round of scrubbing could find one more value.
_JOINS = rf"""
    (?![=:])  # true of every pair, and quick to rule out
    (?P<pair> {_Q}\]?[\s,+-]{{1,80}}+{_Q}(?:parameter)?value{_Q}{_S}[:=]{_S}
            | "{_S}\{{(?:[^{{}}\0]{{0,160}}+\0){{0,4}}?[^{{}}\0]{{0,160}}?\b(?:default|value){_S}={_S}
            | (?:"[^<>]{{0,60}}+|[ ]\w{{1,16}}+="[^<>]{{0,160}}+)?>\s{{0,40}}+(?:<!\[cdata\[)?
              (?=[^<>\s]{{4,256}}+\s{{0,40}}+</|[^<>\s]{{4,256}}\]\]>)
            | </key>\s{{0,40}}+<string> )
  | (?P<tight> =(?![=>~\s]) | :[-=](?=[^\s}}]{{1,128}}\}}) | %3d )
  | (?P<code> (?::{_S}{_TYPE}|[ ](?:as[ ])?string|\[\d{{0,4}}\]){_S}=[ ]{_S}
            | {_Q}\]?{_S}(?:(?:[:?+!=]|\|\||\?\?)?==?>?|<-){_S}{_WRAPPER} )
  | (?P<colon> {_Q}\*{{0,2}}{_S}:(?!:)\*{{0,2}}{_S}(?:[|>][-+]?{_NEXT_LINE}|!!str[ ]|{_WRAPPER}) )
  | (?P<argument> ["'](?:{_S},{_S}|[ ])(?=["']) | \((?=["']) | ["']\]?\)?{_S}(?:\|\||\?\?|or){_S}(?=["'])
            | [ ](?:\|\||\?\?)[ ](?=["']) | [ ]{{1,40}}+\|{_S}(?=\S{{1,128}}+[ ]{{1,40}}+\|) )
  | (?P<prose> (?:[ ](?:for|of|on|to|in|from)
                  (?:[ ](?:[\w@./-]{{1,40}}+|["'`][\w@./-]{{1,40}}+["'`])){{1,4}}?)?
               (?:(?:[ ](?:{_VERBS})\b){{1,4}}+:?
                  | [:,]|'s|[ ][-–—→])[ ]\*{{0,2}} | [ ]\( )
  | (?P<space> [ \t]{{1,40}}+(?:\\\n{_S})? )
"""
_SCHEME = r"(?:(?:bearer|basic|token|bot|apikey|api-key|key|ssws|negotiate|ntlm|oauth|splunk|dpop)[ ]{1,8})"
_STEM = lazy(names.STEMS)
_ASSIGNMENT = lazy(
    rf"""(?:{names.STEMS})(?:(?=[\w.-])(?!{names.STEMS}).){{0,32}}+(?=[\s"'`\\\]\[<>=:?+|!*(%])"""
    rf"""(?![=:][ ]?["']?\0\W)()(?:{_JOINS})"""  # the usual ways to a marker are ruled out first
    r"""(?=\S{4}|["'])(?!["']?\0\W)""",
    re.VERBOSE | re.ASCII,
)
# Matched on the reversed text, to find where a name starts. `ipa` is the "api" of "api key", and so on.
_REVERSED_NAME = lazy(
    r"[\w.-]{1,64}(?:\s(?i:ipa|ssecca|terces|etavirp|esnecil|retsam|gningis|noitpyrcne)\b)?"
)
_AFTER_SCHEME = lazy(rf"""(?:\\?["'])?{_SCHEME}""", re.IGNORECASE)
_UUID = lazy(r"""\\?["']?[0-9a-f]{8}-[0-9a-f]{4}-""")
_ONE_WORD_LINE = lazy(r"[A-Za-z][a-z-]{4,64}+[ \t]{0,8}(?:[\r\n\v]|\Z)")
_VARIABLE = lazy(
    r"(?=[A-Za-z_]{1,64}+\d?(?:[,)]|[;:]?(?:[\r\n\v]|\Z)))"
    r"(?:[A-Za-z_]++(?!\d)|[A-Za-z_]{0,24}(?i:password|token|key|secret)\d)"
)
# A value such as `my_secret_password`, which is a password and not the name of a variable.
_CHOSEN_PASSWORD = lazy(
    r"(?:my|super|very|top)[_-]?(?:super|secret|secure|strong)[\w-]{0,40}+(?![^\s])", re.I
)
_SENTENCE = lazy(
    r"""\\?["'](?:[A-Z][^"'\s]{0,24}+ |[a-z_ ]{0,24}(?:password|secret|token|key)[a-z_ ]{0,24}\d?\\?["'])"""
)


def find(view: SearchView) -> Iterator[Span]:
    if not _STEM.search(view.lower):
        return
    text, covered = view.text, 0
    backwards = text[::-1]
    for found in _ASSIGNMENT.finditer(view.lower):
        name_end, at = found.end(1), found.end()
        if at < covered or not (reversed_name := _REVERSED_NAME.match(backwards, len(text) - name_end)):
            continue
        name, style = reversed_name[0][::-1], found.lastgroup
        in_arn = name == "secret" and text[name_end - 7 : name_end + 1] == ":secret:"
        if in_arn or not (meaning := names.meaning(name)):
            continue
        kind, level = meaning
        if kind == "session" and (style in ("prose", "space") or _UUID.match(text, at)):
            continue  # names a conversation or a job more often than a sign-in
        if kind != "password" and (scheme := _AFTER_SCHEME.match(text, at)):
            at, level = scheme.end(), MIXED
        elif level is not RANDOM:  # such a name says too little for its context to matter
            level = _level(text, at, name, style, kind, level)
        if value := values.read(text, at, level):
            covered = value[1]
            yield value[0], covered, kind


def _level(text: str, at: int, name: str, style: str | None, kind: str, level: Level) -> Level:
    """Adjust the level that the name gives. A word that may be a variable or prose is no secret."""
    flag = name[0] == "-" and not name.isupper()  # `-DB_PASS=` is a diff's line
    if style in ("prose", "argument") or (style == "space" and not flag):
        return _prose_level(text, at, style, kind, level)
    if level <= MIXED and _CHOSEN_PASSWORD.match(text, at):
        return LITERAL
    if flag:
        return OPAQUE if name == "--secret" else level
    if style == "tight" and name.isupper():  # an environment variable
        return LITERAL if level is MIXED and kind in ("password", "secret") else level
    if style == "pair":
        return level
    if level is not LITERAL:
        return RANDOM if _VARIABLE.match(text, at) else level
    return _password_level(text, at, style)


def _prose_level(text: str, at: int, style: str, kind: str, level: Level) -> Level:
    if text[at] in "\"'\\" and _SENTENCE.match(text, at):
        return RANDOM
    quoted = text[at] in "\"'“"
    if kind == "password" and style == "prose":
        return level if quoted else MIXED
    if kind == "password":
        return MIXED if quoted else OPAQUE
    return OPAQUE if level is MIXED and (style == "prose" or quoted) else RANDOM


def _password_level(text: str, at: int, style: str | None) -> Level:
    if text[at] in "\"'\\":
        return MIXED if _SENTENCE.match(text, at) else LITERAL
    if style != "code" and _ONE_WORD_LINE.match(text, at):
        return LITERAL
    if style == "tight" and ";" in text[max(0, at - 12) : at]:  # a connection string
        return LITERAL
    return RANDOM if _VARIABLE.match(text, at) else MIXED
