"""Runs a coroutine for a program that has no event loop."""

import asyncio
import contextvars
import functools
import os
import threading
from collections.abc import Coroutine
from typing import Any, TypeVar

Result = TypeVar("Result")


def run_blocking(coroutine: Coroutine[Any, Any, Result]) -> Result:
    return _runner(os.getpid(), threading.get_ident()).run(coroutine, context=contextvars.copy_context())


@functools.cache
def _runner(process: int, thread: int) -> asyncio.Runner:
    """A thread keeps its loop, as a model's HTTP connections belong to the loop that first used them."""
    return asyncio.Runner()
