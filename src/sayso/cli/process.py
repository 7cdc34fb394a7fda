"""Makes a process that runs nothing but the `sayso` command start and end sooner."""

import atexit
import gc
import os
import sys


def trim() -> None:
    # Imports make many objects and little garbage, so collections during them and at exit find nothing.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    # httpx loads click, rich and pygments for a command of its own, and does without if that import fails.
    sys.modules["httpx._main"] = None  # type: ignore[assignment]
    if sys.argv[1:2] in (["ask"], ["notify"]):  # others start programs, which would inherit the variable
        os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"  # finding them reads every installed package's files
