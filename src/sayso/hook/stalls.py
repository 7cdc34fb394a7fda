"""The two ways to put a stall to the person: a question that the hook waits for, or else a notice."""

import math
import time
from pathlib import Path
from typing import Any

from sayso.client.errors import SaysoError, Unreachable
from sayso.core import limits
from sayso.hook.context import Context
from sayso.hook.conversation import Conversation, Instructions, Record, marked_at
from sayso.hook.describing import described, start_of

# Seconds for which the phone stays quiet, unless the person is away.
PROMPT_HOLD = 30
TURN_HOLD = 60

_RETRY_EVERY = 1
_RESTART = 6  # about as long as a server takes to restart


def stall(conversation: Conversation, kind: str, *, hold: int, silent: bool = False) -> dict[str, Any]:
    """The `stall` field of an ask. The server applies its own switch for being away."""
    quiet = {} if conversation.is_run_as_away else {"hold_seconds": hold, "silent": silent}
    return {"kind": kind, "keyboard": conversation.origin.attended, **quiet}


def instructions(context: Context, marker: Path, *, live: bool) -> Instructions | None:
    """None if the server cannot be used. `live` says that the keyboard works meanwhile."""
    conversation = context.conversation
    give_up_at = time.time() + _retry_timeout(conversation, live=live)
    while True:
        try:
            return context.report()
        except Unreachable:
            is_over = not marker.exists() or context.is_out_of_time or conversation.has_ended
            if is_over or time.time() >= give_up_at:
                return None
        except SaysoError:
            return None
        time.sleep(_RETRY_EVERY)


def _retry_timeout(conversation: Conversation, *, live: bool) -> float:
    """How long to try a server that was there before. An outage must neither lose a night nor hold one up."""
    away = conversation.was_away or conversation.is_run_as_away
    if not conversation.has_reached_the_server or not (live or away):
        return 0
    return math.inf if live and away else _RESTART


def leave_notice(conversation: Conversation, marker: Path, text: str, document: str, **fields: Any) -> None:
    """The conversation's watcher sends it, through any outage, unless the marker has gone by then."""
    texts = {"text": start_of(text, limits.QUESTION), "document": start_of(document, limits.DOCUMENT) or None}
    notice = described(conversation.origin) | texts | fields
    conversation.keep(Record(marker.name, marked_at(marker), notice=notice))
