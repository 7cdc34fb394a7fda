"""Reading a database's URL as hosts hand it out. No message from here holds the password."""

import os
import re
import ssl
from pathlib import Path
from urllib.parse import quote, unquote

import certifi
import psycopg
from psycopg.conninfo import conninfo_to_dict

# As in libpq, a ? in the password does not start the parameters.
_PARTS = re.compile(
    r"postgres(?:ql)?(?:\+\w+)?://(?P<location>(?:[^@/]*@)?[^?]*)\??(?P<query>.*)", re.I | re.S
)
_SHAPE = (
    "must look like postgresql://user:password@host:5432/database. "
    "In the password, write @ as %40, / as %2F, & as %26 and % as %25."
)
# These tune other programs' connection pools, and are ignored.
_FOR_OTHER_CLIENTS = (
    *("pgbouncer", "connection_limit", "pool_timeout", "statement_cache_size"),
    *("supa", "workaround"),
)
_SSL_MODES = {"true": "require", "1": "require", "no-verify": "require", "false": "disable", "0": "disable"}


def parameters(url: str) -> dict[str, str]:
    """A URL's parameters, for libpq. A `ValueError` says what is wrong."""
    if not (parts := _PARTS.fullmatch(url)):
        raise ValueError(_SHAPE)
    # A password with a bare @ or / spills into these parts, which libpq would quote in its errors.
    location = _parse(parts["location"])
    if (
        location is None
        or "@" in location.get("host", "") + location.get("dbname", "")
        or not re.fullmatch(r"[\d,]*", location.get("port", ""))
    ):
        raise ValueError(_SHAPE)
    if not (stated := location | _query(parts["query"])):
        raise ValueError(_SHAPE)
    return stated | _trusted_roots(stated)


def _parse(rest: str) -> dict[str, str] | None:
    try:
        return {name: str(value) for name, value in conninfo_to_dict(f"postgresql://{rest}").items()}
    except (psycopg.Error, UnicodeError):
        return None


def _query(query: str) -> dict[str, str]:
    stated: dict[str, str] = {}
    implied: dict[str, str] = {}  # an sslmode beats ssl=, wherever it stands
    pairs = list(filter(None, query.split("&")))
    for number, pair in enumerate(pairs):
        name, equals, value = map(unquote, pair.partition("="))
        if not (equals and re.fullmatch(r"[\w.-]+", name, re.ASCII)):
            raise ValueError(f"each parameter after the ? must be name=value, and the whole {_SHAPE}")
        if name in ("ssl", "sslmode"):
            (implied if name == "ssl" else stated)["sslmode"] = _ssl_mode(name, value.lower())
        elif name == "schema":
            if value not in ("public", ""):  # locks and notifications span the database
                raise ValueError("the parameter schema can only be public. Give Sayso a database of its own.")
        elif known := _parse(f"?{name}={quote(value, safe='', errors='replace')}"):
            stated |= known
        elif name not in _FOR_OTHER_CLIENTS:
            if "@" in "".join(pairs[number:]):  # all before an @ may be a password
                raise ValueError(_SHAPE)
            shown = "after password" if "password" in stated else name  # a bare & may have split it
            raise ValueError(f"the parameter {shown} is not one that PostgreSQL takes. Remove it.")
    return implied | stated


def _ssl_mode(name: str, value: str) -> str:
    mode = _SSL_MODES.get(value, value)
    if mode not in ("disable", "allow", "prefer", "require", "verify-ca", "verify-full"):
        raise ValueError(f"the parameter {name} must be a mode such as verify-full, require or disable.")
    return mode


def _trusted_roots(stated: dict[str, str]) -> dict[str, str]:
    """The CA bundle to verify with. libpq has no default, and in a binary wheel its `system` finds none."""
    mode = stated.get("sslmode") or os.environ.get("PGSSLMODE")
    roots = stated.get("sslrootcert") or os.environ.get("PGSSLROOTCERT")
    on_windows = Path(os.environ.get("APPDATA", ""), "postgresql")
    folder = on_windows if os.name == "nt" else Path.home() / ".postgresql"
    unnamed = mode == "verify-full" and not roots and not os.path.exists(folder / "root.crt")
    if unnamed or (roots == "system" and mode in (None, "verify-full")):
        bundle = ssl.get_default_verify_paths().cafile or certifi.where()
        return {"sslmode": "verify-full", "sslrootcert": bundle}
    return {}
