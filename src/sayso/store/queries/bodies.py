"""A wake as the JSON that is stored. A field at its default is left out, so defaults never change.

Most reads get the JSON that was just written, so recent wakes are cached to save parsing. The JSON is the
cache's key and wakes are immutable, so an entry is never stale. What it earns is in
docs/performance.md#shortcuts.
"""

from pydantic import TypeAdapter

from sayso.core.wake import Wake
from sayso.store.queries import receipts

_JSON = TypeAdapter(Wake)
_CACHE_SIZE = 256
_LONGEST_CACHED = 8_000  # characters

_recent: dict[str, Wake] = {}


def from_json(body: str) -> Wake:
    if known := _recent.get(body):
        return known
    wake = _JSON.validate_json(body)
    return wake.changed(receipt=receipts.unpack(wake.receipt)) if wake.receipt else wake


def to_json(wake: Wake) -> str:
    stored = wake.changed(receipt=receipts.pack(wake.receipt)) if wake.receipt else wake
    body = _JSON.dump_json(stored, exclude_defaults=True).decode()
    if len(_recent) >= _CACHE_SIZE:
        _recent.clear()
    if len(body) <= _LONGEST_CACHED:
        _recent[body] = wake
    return body
