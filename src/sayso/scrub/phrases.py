"""Secrets marked by the syntax around them: URLs, cookies, SQL, and calls that take a user and a password."""

from collections.abc import Iterator

from sayso.scrub import values
from sayso.scrub.draft import SearchView, Span
from sayso.scrub.patterns import lazy, matches
from sayso.scrub.values import LITERAL, MIXED, OPAQUE, RANDOM

_STRING = r"""(?:"[^"\n]{0,80}+"|'[^'\n]{0,80}+'|[\w.]{1,40}+)"""
_QUOTE = r"""(?=n?\\?["'])"""

# By the kind of secret: the level, a cue, and a pattern for the text before the value. All in lower case.
# A pattern that runs over several lines must start with its cue.
_BEFORE_VALUE = {
    "password": [
        (LITERAL, "identified", r"identified (?:with \w{1,40} )?(?:by|as) (?:password )?"),
        (LITERAL, " password", r" password\s(?=\\?'[^\s']{4,128}+'(?:[;\"]|\Z| valid))"),
        (LITERAL, " password ", rf"(?:with|encrypted|login) password {_QUOTE}"),
        (LITERAL, "set password", r"set password (?:for \S{1,80}+ ?)?= ?(?:password\()?"),
        (LITERAL, "machine", r"machine \S{1,128}+\s{1,16}login \S{1,128}+\s{1,16}password "),
        (MIXED, "auth", rf"auth(?:entication)?(?: ?= ?)?\({_STRING}, ?{_QUOTE}"),
        (MIXED, "login(", rf"login\({_STRING}, ?{_QUOTE}"),
        (MIXED, "authenticate(", rf"authenticate\({_STRING}, ?{_QUOTE}"),
        (MIXED, "credential", rf"credentials?\({_STRING}, ?{_QUOTE}"),
        (MIXED, "connect", rf"connect(?:ion)?\({_STRING}, ?{_STRING}, ?{_QUOTE}"),
        (MIXED, "password", rf"password['\"]?\]?['\"]?\)?\)?\.(?:fill|type|send_keys)\({_QUOTE}"),
        (OPAQUE, ",", rf"""["'](?:root|admin|sa|postgres)["'], ?{_QUOTE}(?=\S{{10,130}}[,)])"""),
        (LITERAL, "password(", rf"set_?password\((?={_STRING}\)){_QUOTE}"),
        (LITERAL, "define", rf"""define(?:\( ?["']| )\w{{0,40}}password(?:["'], ?| ){_QUOTE}"""),
        (MIXED, "pdo(", rf"pdo\({_STRING}, ?{_STRING}, ?{_QUOTE}"),
        (MIXED, "user(", rf"create_(?:super)?user\({_STRING}, ?{_STRING}, ?{_QUOTE}"),
        (MIXED, "password(", rf"password\({_STRING}, ?{_QUOTE}"),
        (MIXED, "enable secret", r"enable secret (?:\d )?"),
        (MIXED, "stats auth", r"stats auth [\w.-]{1,64}+:"),
        (MIXED, "bundle_", r"bundle_\w{1,64}__\w{2,16}=[\w.-]{1,64}+:"),
        (MIXED, "wifi.begin(", rf"wifi\.begin\({_STRING}, ?{_QUOTE}"),
        (LITERAL, "securestring", r"convertto-securestring (?:-string )?"),
        (OPAQUE, " / ", r"(?:login|log in|sign in|credentials|creds)\b[^\n/]{0,60}? [\w@.-]{1,60} / "),
        (OPAQUE, ":", r"(?:login|credentials|creds)(?: are| is|:) [\w@.-]{1,60}+[:/]"),
        (OPAQUE, "auth ", r"auth (?:default )?"),
    ],
    "token": [
        (OPAQUE, "bearer ", r"bearer (?=\S{8})"),
        (RANDOM, "?", r"/(?:reset|verify|confirm|invite|magic)[\w/-]{0,24}+\?(?:t|c|k|hash)="),
    ],
    "credential": [(RANDOM, "basic ", r"""["' ]basic (?=[0-9a-z+/]{16,256}+(?:=|["']))""")],
    "key": [
        (RANDOM, "key=", r"[?&]key="),
        (RANDOM, "appid=", r"[?&]appid="),
        (RANDOM, "code=", r"[?&]code="),
        (RANDOM, " key ", r"(?:the|this|my|our|new|old) key (?:is |was |(?=[0-9a-z]{32}\b))"),
    ],
    "secret": [(RANDOM, "jwt.", rf"jwt\.(?:sign|verify|encode|decode)\([^()\n]{{1,120}}?, ?{_QUOTE}")],
}

_WORD = r"""["'`]?([^\s"'`]{8,128}+)["'`]?"""
_IS = r"(?: is |: ?| ?= ?)"
_IS_THE = "(?:is|was|(?:is )?still) the"
_CODE_USES = "2fa|mfa|verification|recovery|backup|one-time|security|token"
_PASSWORD = r"""([^\s"'`<>/]{1,256})"""
# By the kind of secret: the level, a cue, and a pattern whose group is the value.
_AROUND_VALUE = {
    "password": [
        (LITERAL, "@", rf"""://[^\s"'/:]{{0,128}}+:{_PASSWORD}@[\w\[$%{{/]"""),
        (MIXED, "@", r"""://[\w.-]{1,64}+:(?!\d+/)([\w+/=]{8,128}+)@\w"""),
        (OPAQUE, "@", r"""\s\w{1,32}+:([^\s"'`:@/]{8,128}+)@[\w.-]{1,64}+:\d{2,5}\b"""),
        (MIXED, "btoa(", r"""btoa\(["'][\w.@-]{1,64}+:([^\s"']{6,128}+)"""),
        (MIXED, " on >", r""" on >([^\s"'/]{8,128}+) [~+]"""),
        (LITERAL, "@tcp(", r""":([^\s"'`:]{4,128})@tcp\("""),
        (LITERAL, "jdbc:oracle", r"""jdbc:oracle:\w{1,8}:\w{1,64}/([^\s@]{4,128})@"""),
        (MIXED, ":5432:", r""":5432:[\w*-]{1,64}:[\w*-]{1,64}:([^\s"']{4,128})"""),
        (LITERAL, "={", r"""(?:pwd|password)=\{(?![a-z_.]+\})([^\s{}]{4,128}+)\};"""),
        (OPAQUE, " as the ", rf"\s{_WORD} as the (?:\w{{1,16}} )?(?:password|api key|token)"),
        (OPAQUE, " the ", rf"(?:^| ){_WORD} {_IS_THE} (?:\w{{1,16}} ){{0,2}}(?:password|api key)\b"),
        (LITERAL, "pass", rf"""pass(?:word|code)["']?{_IS}(\d{{4,20}})(?![^\s,;.])"""),
    ],
    "password-hash": [(LITERAL, "$", r"""\$(?:2[aby]\$\d\d|apr1|[156y]|argon2id?)\$([\w./$=,+]{20,256})""")],
    "code": [
        (LITERAL, "pin", rf"""pin(?<![a-z]pin)(?:[_ ]?code)?["']?{_IS}["']?(\d{{4,8}})\b(?!\.\d)"""),
        (LITERAL, "otp", r"""otp(?:[_ ]?code)?["']?(?: is |: ?| ?= ?| )["']?(\d{6,8})\b"""),
        (LITERAL, "code", rf"(?:{_CODE_USES})[ _-]code(?: is |: ?|=| )(\d[\d-]{{4,20}}\d)\b"),
    ],
}


_BEFORE_RULES, _AROUND_RULES = (
    [(kind, level, cue, lazy(pattern)) for kind in table for level, cue, pattern in table[kind]]
    for table in (_BEFORE_VALUE, _AROUND_VALUE)
)

_COOKIES = lazy(r"""cookie["']?[:=] ?["']?([^\r\n\v"']+)""")
_COOKIE = lazy(r"(?<![\w.-])([\w.-]++)=([^\s;\\]+)")
_SESSION_COOKIE = lazy(r"sess|sid|auth|token|jwt|remember|login")


def find(view: SearchView) -> Iterator[Span]:
    text, lower = view.text, view.lower
    for kind, level, cue, pattern in _BEFORE_RULES:
        if cue in lower:
            yield from values.after(matches(cue, pattern, lower), text, level, kind)
    for kind, level, cue, pattern in _AROUND_RULES:
        for found in matches(cue, pattern, lower) if cue in lower else ():
            start, end = found.span(1)
            if values.is_secret(text[start:end], level):
                yield start, end, kind
    yield from _cookies(view)


def _cookies(view: SearchView) -> Iterator[Span]:
    for header in _COOKIES.finditer(view.lower) if "cookie" in view.lower else ():
        for cookie in _COOKIE.finditer(view.lower, *header.span(1)):
            start, end = cookie.span(2)
            level = MIXED if _SESSION_COOKIE.search(cookie[1]) else RANDOM
            if not cookie[1].startswith("_ga") and values.is_secret(view.text[start:end][:96], level):
                yield start, end, "cookie"
