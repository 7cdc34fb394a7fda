"""Runs a coroutine for a program that has no event loop."""

import asyncio
import contextvars
import os
import threading
import weakref
from collections.abc import Coroutine
from typing import Any, TypeVar

Result = TypeVar("Result")

_runners: dict[tuple[int, int], asyncio.Runner] = {}  # by process and thread
_thread = threading.local()


def run_blocking(coroutine: Coroutine[Any, Any, Result]) -> Result:
    if _is_in_a_loop():
        coroutine.close()
        raise RuntimeError("An event loop is running here, so await `run` in the place of `run_sync`.")
    return _runner().run(coroutine, context=contextvars.copy_context())


def _is_in_a_loop() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True


def _runner() -> asyncio.Runner:
    """A thread keeps its loop, as a model's HTTP connections belong to the loop that first used them."""
    key = os.getpid(), threading.get_ident()
    if key not in _runners:
        _runners[key] = asyncio.Runner()
        _thread.marker = threading.Event()  # any object that is dropped when the thread ends
        weakref.finalize(_thread.marker, _close, *key).atexit = False
    return _runners[key]


def _close(process: int, thread: int) -> None:
    if process == os.getpid():  # a forked child shares its parent's loops, and must leave them alone
        _runners.pop((process, thread)).get_loop().close()
