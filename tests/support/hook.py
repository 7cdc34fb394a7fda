"""Calls `sayso-hook` inside the test's process. It judges commands and never runs them."""

import io
import json

from sayso.hook.program import Run


def encoded(payload):
    return payload if isinstance(payload, bytes) else json.dumps(payload).encode()


def hook_reply(payload, *arguments):
    """What the program would print. Its signals and its time limit are tested in tests/system/hook."""
    run = Run(list(arguments), finish_at=lambda deadline, reply: None)
    try:
        return run.reply(io.BytesIO(encoded(payload)))
    except Exception as error:
        return run.reply_after(error)
