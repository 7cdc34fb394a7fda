"""Notifying whoever waits for a change. A signal has no data; read the database again."""

import asyncio
from typing import Self


class AutoResetEvent:
    """An event that stays set until a wait clears it, so a signal just before the wait is not lost."""

    __slots__ = ("_waiting", "is_set")

    def __init__(self) -> None:
        self.is_set = False
        self._waiting: asyncio.Future[None] | None = None

    def set(self) -> None:
        self.is_set = True
        self._stop_waiting()

    async def wait(self, seconds: float) -> bool:
        """Whether the event was set within that time."""
        if not self.is_set:
            loop = asyncio.get_running_loop()
            self._waiting = loop.create_future()
            timer = loop.call_later(max(seconds, 0.001), self._stop_waiting)
            try:
                await self._waiting
            finally:
                timer.cancel()
        was_set, self.is_set = self.is_set, False
        return was_set

    def _stop_waiting(self) -> None:
        if self._waiting and not self._waiting.done():
            self._waiting.set_result(None)


class Listener(AutoResetEvent):
    __slots__ = ("_signals", "_topics", "details")

    def __init__(self, signals: "Signals", topics: tuple[str, ...]) -> None:
        super().__init__()
        self._signals, self._topics = signals, topics
        self.details: set[str | None] = set()  # of the signals received; None means that anything may be new

    def __enter__(self) -> Self:
        for topic in self._topics:
            self._signals.listeners.setdefault(topic, set()).add(self)
        return self

    def __exit__(self, *_: object) -> None:
        listeners = self._signals.listeners
        for topic in self._topics:
            listeners[topic].remove(self)
            if not listeners[topic]:
                del listeners[topic]


class Signals:
    def __init__(self) -> None:
        self.listeners: dict[str, set[Listener]] = {}

    def listen(self, *topics: str) -> Listener:
        return Listener(self, topics)

    def send(self, signal: str | None) -> None:
        """A signal is a topic, and optionally a space and a detail. None goes to every listener."""
        topic, _, detail = (signal or "").partition(" ")
        for listeners in [self.listeners.get(topic, ())] if signal else self.listeners.values():
            for listener in listeners:
                listener.details.add(detail or None)
                listener.set()


TIMERS = "timers"
CALLBACKS = "callbacks"
RETENTION = "retention"
TOKEN_USED = "token-used"  # stays on its replica
CLOCK = "clock"  # never sent, so its listeners hear only `send(None)`


def of_inbox(workspace_id: str) -> str:
    """The topic of a workspace's inbox. A single wake's topic is its id."""
    return f"inbox:{workspace_id}"


def of_outbox(channel: str) -> str:
    return f"outbox:{channel}"


def of_lane(channel: str, address: str) -> str:
    """The outbox's signal for one address."""
    return f"{of_outbox(channel)} {address}"


def of_catch_up(channel: str) -> str:
    return f"catch-up:{channel}"
