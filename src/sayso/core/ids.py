"""Ids, and the secrets that identify callers."""

import hashlib
import re
import secrets

AGENT_TOKEN = "sayso_agent_"
PERSON_KEY = "sayso_key_"
PASS = "sayso_pass_"  # a sign-in link, a session, or a delivery's link
BIND = "bind_"  # a pairing link, or a code that links a chat account

_WAKE_ID = re.compile(r"wk_[0-9a-f]{43}")
CODE = re.compile(rf"{BIND}[\w-]{{43}}", re.ASCII)
PERSON_CREDENTIAL = re.compile(rf"(?:{PERSON_KEY}|{PASS}|{BIND})[\w-]{{43}}", re.ASCII)


def new_id(prefix: str, now: float) -> str:
    """The time, then 128 random bits. Ids that sort by age keep inserts into a large index fast."""
    return first_at(prefix, now) + secrets.token_hex(16)


def first_at(prefix: str, moment: float) -> str:
    """Sorts before every id that was made at that moment or later."""
    return f"{prefix}_{int(moment * 1000):011x}"


def is_wake_id(text: str) -> bool:
    return _WAKE_ID.fullmatch(text) is not None


def new_secret(prefix: str) -> str:
    return prefix + secrets.token_urlsafe(32)


def fingerprint(secret: str) -> str:
    """The hash that is stored in place of a secret."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
