"""What redact-secret finds. No other module knows that library."""

import re

import redact_secret

from sayso.scrub.draft import SearchView, Span
from sayso.scrub.mentions import is_mention
from sayso.scrub.patterns import lazy

# The library scans one window at a time, which bounds its cost. A window reports the secrets that start in
# its middle part, and the margins hold the words before a secret and the rest of the secret.
_BEFORE, _MIDDLE, _AFTER = 128, 2048, 640

_LONG = 256
_LONG_RUN = lazy(rf"(?<!\S)\S{{{_LONG},}}")
_TOKEN = lazy(r"[\w.~+/=-]*", re.ASCII)
_GUESSES = {
    "contextual_secret": "secret",
    "bearer_token": "token",
    "connection_string_password": "password",
}


def find(view: SearchView) -> tuple[list[Span], list[Span]]:
    """Tokens known by their format, and values guessed from their surroundings."""
    # An assignment whose value is already a marker would only cost the library time.
    text = view.text.replace("\v", "\n").replace("=\0", " \0")
    if ("&" in text or "eyJ" in view.words) and max(map(len, text.split())) >= _LONG:
        text = _LONG_RUN.sub(_without_slow_parts, text)
    tokens: list[Span] = []
    guesses: list[Span] = []
    for middle in range(0, len(text), _MIDDLE):
        left, right = max(0, middle - _BEFORE), middle + _MIDDLE + _AFTER
        for found in redact_secret.scan(text[left:right]):
            start, end, kind = left + found.start, left + found.end, found.type
            # A key block would include any command between its lines; `keys` finds the body alone.
            if kind == "private_key" or not middle <= start < middle + _MIDDLE:
                continue
            if end == right and (rest := _TOKEN.match(text, end)):
                end = rest.end()
            if kind == "contextual_secret" and is_mention(text, start, end):
                continue
            spans = tokens if kind not in _GUESSES and _TOKEN.fullmatch(text, start, end) else guesses
            spans.append((start, end, _GUESSES.get(kind) or kind.replace("_", "-")[:48]))
    return tokens, guesses


def _without_slow_parts(run: re.Match[str]) -> str:
    """The library reads to the end of a run from each `eyJ` and each `&name=` in it, which is quadratic."""
    text = run[0].replace("&", " ")
    return text.replace("eyJ", "eyK") if text.count("eyJ") > 8 else text  # `formats` still finds the JWTs
