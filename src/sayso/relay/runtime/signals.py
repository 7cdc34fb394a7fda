"""Waking whoever waits for something. A signal carries no truth: its listener reads the database again."""

import asyncio
from typing import Self


class Bell:
    """A ring is kept until it is waited for, so one that comes between a read and a wait is not missed."""

    __slots__ = ("_waiting", "rung")

    def __init__(self) -> None:
        self.rung = False
        self._waiting: asyncio.Future[None] | None = None

    def ring(self) -> None:
        self.rung = True
        self._stop_waiting()

    async def wait(self, seconds: float) -> bool:
        """Whether it rang in that time."""
        if not self.rung:
            loop = asyncio.get_running_loop()
            self._waiting = loop.create_future()
            timer = loop.call_later(max(seconds, 0.001), self._stop_waiting)
            try:
                await self._waiting
            finally:
                timer.cancel()
        rung, self.rung = self.rung, False
        return rung

    def _stop_waiting(self) -> None:
        if self._waiting and not self._waiting.done():
            self._waiting.set_result(None)


class Listener(Bell):
    __slots__ = ("_signals", "_topic", "details")

    def __init__(self, signals: "Signals", topic: str) -> None:
        super().__init__()
        self._signals, self._topic = signals, topic
        self.details: set[str | None] = set()  # of the signals heard; None means that anything may be new

    def __enter__(self) -> Self:
        self._signals.listeners.setdefault(self._topic, set()).add(self)
        return self

    def __exit__(self, *_: object) -> None:
        listeners = self._signals.listeners
        listeners[self._topic].remove(self)
        if not listeners[self._topic]:
            del listeners[self._topic]


class Signals:
    def __init__(self) -> None:
        self.listeners: dict[str, set[Listener]] = {}

    def listen(self, topic: str) -> Listener:
        return Listener(self, topic)

    def send(self, signal: str | None) -> None:
        """A signal is a topic, then perhaps a space and a detail. None wakes everybody."""
        topic, _, detail = (signal or "").partition(" ")
        for listeners in [self.listeners.get(topic, ())] if signal else self.listeners.values():
            for listener in listeners:
                listener.details.add(detail or None)
                listener.ring()


TIMERS = "timers"
CALLBACKS = "callbacks"
HEALTH = "health"
RETENTION = "retention"
CLOCK = "clock"  # nobody sends it: its listeners wake only with everybody


def of_inbox(workspace_id: str) -> str:
    """A wake's own topic is its id."""
    return f"inbox:{workspace_id}"


def of_outbox(channel: str) -> str:
    return f"outbox:{channel}"


def of_catch_up(channel: str) -> str:
    return f"catch-up:{channel}"
