"""Measures how a phone rings in a flood, and in a night with ten open wakes.

    python -m benchmarks.flood

Both run a real server with default settings against the Telegram fake. In the flood, the fake takes one
message a second, as Telegram does. Exits with 1 if a target is missed.
"""

import argparse
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Event

from sayso.core.limits import HOUR, MINUTE
from tests.support import steps
from tests.support.fakes.telegram import FakeTelegram
from tests.support.harness import ProcessServer, Server, ThreadServer
from tests.support.waiting import eventually, meanwhile

CRITICAL_WITHIN = 5  # seconds
NIGHT, INTERVAL = 8 * HOUR, 10 * MINUTE
FLOODS = {"one agent": 1, "six agents": 6}


@contextmanager
def running(kind: type[Server]) -> Iterator[tuple[Server, FakeTelegram]]:
    with (
        tempfile.TemporaryDirectory() as folder,
        FakeTelegram() as chat,
        closing(kind(Path(folder), [chat], {"SAYSO_LOG_LEVEL": "error"})) as sayso,
    ):
        sayso.start()
        yield sayso, chat


def ask_in_a_loop(sayso: Server, agents: int, stop: Event) -> int:
    """Ask as fast as the server answers. Returns how many asks it took."""
    client, tried, taken = sayso.client(sayso.token), 0, 0
    while not stop.is_set():
        tried += 1
        ask = {"question": f"Again {tried}?", "agent_name": f"loop-{tried % agents}", "wait_seconds": 0}
        taken += client.post("/api/wake", json=ask).is_success
    return taken


def flood(name: str, agents: int) -> bool:
    """Every four seconds for a minute, a new agent on the same token asks something critical."""
    with running(ProcessServer) as (sayso, chat):
        chat.rate_limit, stop, times = 1, Event(), []
        looping = meanwhile(ask_in_a_loop, sayso, agents, stop)
        for number in range(15):
            time.sleep(4 - min(times[-1] if times else 0, 4))
            question, began = f"On fire {number}?", time.monotonic()
            sayso.ask(question, agent_name=f"other-{number}", severity="critical")
            eventually(lambda: question in chat.shown, timeout=20 * MINUTE)  # noqa: B023
            times.append(time.monotonic() - began)
        stop.set()
        taken, messages = looping.result(), len(chat.messages) - len(times)
    print(f"A flood from {name}: {taken:,} asks were taken, and made {messages} messages.")
    print(f"  A critical card took {statistics.median(times):.1f} s, and at most {max(times):.1f} s.")
    return max(times) <= CRITICAL_WITHIN


def night() -> bool:
    """The wakes are asked a minute apart, and the clock moves a minute at a time."""
    with running(ThreadServer) as (sayso, chat):
        for minute in range(NIGHT // MINUTE):
            if minute < 10:
                sayso.ask(f"Question {minute}?")
            steps.later(sayso, MINUTE)
        reminders = len(chat.messages) - 10
    print(f"A night of {NIGHT // HOUR} hours with ten open wakes: 10 cards and {reminders} reminders.")
    return reminders <= NIGHT // INTERVAL


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter).parse_args()
    met = [*(flood(name, agents) for name, agents in FLOODS.items()), night()]
    sys.exit(not all(met))
