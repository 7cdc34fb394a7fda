"""What the name of a variable, field, header or flag says about its value."""

from functools import lru_cache

from sayso.scrub.patterns import lazy
from sayso.scrub.values import LITERAL, MIXED, OPAQUE, RANDOM, Level

# Every name that `meaning` accepts holds one of these. Grouped by their first letter, they are found sooner.
STEMS = (
    "p(?:ass|at|epper|in|sk|w)|s(?:alt|ecret|eed|ess|id|ig)|c(?:ookie|red)|token|key|auth|otp|jwt|bearer|hmac"
    "|mnemonic"
)

_WORD = lazy(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")

_PASS_USES = "db|ssh|require|admin|root|smtp|mail|ftp|pg|mysql|redis|bind|become"
_KEY_USES = (
    "api|access|secret|private|priv|auth|app|application|master|signing|sign|encryption|encrypt|crypto|client"
    "|account|license|licence|shared|preshared|admin|service|subscription|consumer|deploy|session|hmac|jwt|aes"
)
# Tried in order on the name's words, joined by spaces: the kind, the level, the cues and a pattern.
# What follows a match is the name's qualifier.
_MEANINGS = [
    (
        "password",
        LITERAL,
        "pass pwd psk mnemonic seed",
        r"pass ?(?:word|wd|phrase|code|wort)|pwd|\bpsk|\bmnemonic|\bseed phrase",
    ),
    ("password", LITERAL, "pass pw", rf"\b(?:{_PASS_USES}) ?(?:pass|pw)"),
    ("password", MIXED, "pass pw", r"\b(?:store|key|user|sql)?(?:pass|pw)"),
    ("api-key", MIXED, "key", rf"(?:{_KEY_USES}) ?keys?"),
    ("secret", MIXED, "secret", r"secret"),
    ("token", MIXED, "token bearer jwt", r"token|\bbearer|\bjwt"),
    ("credential", OPAQUE, "cred auth", r"\bcredentials?|\bcreds|\b(?:master|rediscli)?auth|\bauthorization"),
    (
        "secret",
        RANDOM,
        "pass secret token pat salt pepper hmac sig otp",
        r"\b(?:passwords|secrets|tokens|pat|salt|pepper|hmac|sig|signature|totp|otp)",
    ),
    ("session", RANDOM, "cookie sess sid", r"\bcookie|session(?: ?id)?|sess ?id|\bconnect sid"),
    ("key", RANDOM, "key", r"\bkey"),
]
_RULES = [
    (kind, level, cue, lazy(rf"(?:{pattern})\b"))
    for kind, level, cues, pattern in _MEANINGS
    for cue in cues.split()
]
# A last word which says that the value is about the secret, and is not the secret.
_METADATA = lazy(
    r"\b(?:ids?|names?|paths?|files?|filename|dir|ur[il]|endpoint|host|port|arn|ref|type|kind|format|mode|method"
    r"|length|len|size|count|limit|min|max|ttl|timeout|expiry|expires?|expiration|at|age|days|seconds|ms|lifetime"
    r"|policy|pattern|regex|re|field|label|prompt|hint|help|text|message|msg|error|title|description|placeholder"
    r"|header|prefix|suffix|env|var|param|version|algorithm|alg|provider|class|backend|enabled|required|stdin"
    r"|command|cmd|helper|fingerprint|digest|sha|checksum|address|user|username|email|domain|issuer|audience"
    r"|scopes?|location|source|store|template|manager|encoder|hashers?|validators?|strength|reset|authentication|alias|index"
    r"|encryption)$"
)
# Keys and tokens that are not credentials.
_HARMLESS = lazy(
    r"\b(?:public|pub|publishable|site|host|primary|foreign|cache|idempotency|partition|sort|row|object|s|gpg"
    r"|routing|lock|dedup|kms|issue|project|page|next|continuation|cursor|sync|cancel|eos|bos|pad|unk|mask)"
    r" (?:key|token)\b|\b(?:existing|tls|pull) secrets?\b"
)


@lru_cache(maxsize=4096)
def meaning(name: str) -> tuple[str, Level] | None:
    """The kind of secret that such a name holds, and how much its value must look like one."""
    words = " ".join(_WORD.findall(name)).lower()
    if (words.endswith("secret id") and "role" in words) or words.startswith("vault secret id"):
        return "secret", RANDOM
    for kind, level, cue, pattern in _RULES:
        if cue not in words or not (found := pattern.search(words)):
            continue
        qualifier = words[found.end() :].strip()
        if (qualifier and _METADATA.search(qualifier)) or (kind != "password" and _HARMLESS.search(words)):
            return None
        if words == "key" and not name.isupper():  # as often the key of an object or a cache
            return None
        if kind == "password" and qualifier == "key":  # usually the name under which a password is stored
            return kind, OPAQUE
        if qualifier in ("", "value", "key"):
            return kind, level
        return kind, max(level, MIXED if kind == "password" else OPAQUE)
    return None
