"""A wake as the JSON that is stored.

Most reads get the JSON that was just written, so recent wakes are cached to save parsing. The JSON is the
cache's key and wakes are immutable, so an entry is never stale.
"""

from pydantic import TypeAdapter

from sayso.core.wake import Wake

_JSON = TypeAdapter(Wake)
_CACHE_SIZE = 1_000
_LONGEST_CACHED = 8_000  # characters

_recent: dict[str, Wake] = {}


def from_json(body: str) -> Wake:
    return _recent.get(body) or _JSON.validate_json(body)


def to_json(wake: Wake) -> str:
    body = _JSON.dump_json(wake).decode()
    if len(_recent) >= _CACHE_SIZE:
        _recent.clear()
    if len(body) <= _LONGEST_CACHED:
        _recent[body] = wake
    return body
