"""The two ways to put a stall to the person: a question that the hook waits for, or else a notice."""

import os
import time
from pathlib import Path
from typing import Any

from sayso.client.errors import SaysoError, Unreachable
from sayso.core import limits
from sayso.hook.context import Context
from sayso.hook.conversation import Conversation, Instructions, Record
from sayso.hook.describing import described, start_of

# Seconds for which the phone stays quiet, unless the person is away.
PROMPT_HOLD = 30
TURN_HOLD = 60

_RETRY_EVERY = 2  # seconds


def is_away_for_this_run() -> bool:
    return os.environ.get("SAYSO_AWAY", "").strip(" \t\r\n\"'").lower() in ("1", "true", "yes", "on")


def stall(conversation: Conversation, kind: str, *, hold: int, silent: bool = False) -> dict[str, Any]:
    """The `stall` field of an ask. The server applies its own switch for being away."""
    quiet = {} if is_away_for_this_run() else {"hold_seconds": hold, "silent": silent}
    return {"kind": kind, "keyboard": conversation.origin.attended, **quiet}


def check(context: Context, marker: Path, *, live: bool) -> Instructions | None:
    """None if the server cannot be used. If the person is away and nothing is held up, outlast an outage."""
    while True:
        try:
            return context.check()
        except SaysoError as error:
            outlasts = isinstance(error, Unreachable) and live and context.conversation.was_away
            if not (outlasts and marker.exists()) or context.is_out_of_time or context.conversation.has_ended:
                return None
        time.sleep(_RETRY_EVERY)


def leave_notice(conversation: Conversation, marker: Path, text: str, document: str, **fields: Any) -> None:
    """The conversation's watcher sends it, through any outage, unless the marker has gone by then."""
    texts = {"text": start_of(text, limits.QUESTION), "document": start_of(document, limits.DOCUMENT) or None}
    notice = described(conversation.origin) | texts | fields
    conversation.keep(Record(marker.name, time.time(), notice=notice))
