"""Pacing gateway logins. A thousand in a day make Discord reset the bot's token.

The times are stored, so a server that keeps crashing backs off too.
"""

import asyncio
import json
import time

from sayso.core.limits import HOUR
from sayso.core.text import duration
from sayso.relay.channel import Incoming

_KEY = "logins"
_WITHOUT_PAUSE = 5  # logins an hour
_LONGEST_PAUSE = 150  # seconds


def pause(recent: list[float], now: float) -> float:
    """Seconds to wait, given the last hour's logins. At this pace a day holds fewer than 900."""
    if len(recent) < _WITHOUT_PAUSE:
        return 0
    interval = min(2.0 ** (len(recent) - _WITHOUT_PAUSE), _LONGEST_PAUSE)
    return min(interval, max(0, recent[-1] + interval - now))


async def wait_if_too_frequent(incoming: Incoming) -> None:
    if seconds := pause(await _recent(incoming), time.time()):
        await incoming.health(
            f"Discord was logged in to too often. Waiting {duration(seconds)} to protect the token."
        )
        await asyncio.sleep(seconds)


async def count(incoming: Incoming) -> None:
    await incoming.remember(_KEY, json.dumps([*await _recent(incoming), time.time()]))


async def _recent(incoming: Incoming) -> list[float]:
    moments = json.loads(await incoming.recall(_KEY) or "[]")
    return [moment for moment in moments if moment > time.time() - HOUR]
