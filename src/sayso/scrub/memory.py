"""Remembers verdicts on values while a text is scrubbed. Code and logs hold the same ones again and again."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

_Judge = TypeVar("_Judge", bound=Callable[..., Any])

_clearers: list[Callable[[], None]] = []


def remembered(judge: _Judge) -> _Judge:
    cached = lru_cache(maxsize=4096)(judge)
    _clearers.append(cached.cache_clear)
    return cast(_Judge, cached)


def forget() -> None:
    """The values may be secrets, which must not stay in memory."""
    for clear in _clearers:
        clear()
