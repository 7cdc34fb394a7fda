"""A wake as the JSON that is stored.

Most reads find the very text that was just written, so that is remembered and not parsed again. The text is
the key, and a wake cannot be changed, so what is remembered is never stale.
"""

from pydantic import TypeAdapter

from sayso.core.wake import Wake

_JSON = TypeAdapter(Wake)
_REMEMBERED = 1_000
_LONGEST_REMEMBERED = 8_000  # characters

_recent: dict[str, Wake] = {}


def from_json(body: str) -> Wake:
    return _recent.get(body) or _JSON.validate_json(body)


def to_json(wake: Wake) -> str:
    body = _JSON.dump_json(wake).decode()
    if len(_recent) >= _REMEMBERED:
        _recent.clear()
    if len(body) <= _LONGEST_REMEMBERED:
        _recent[body] = wake
    return body
