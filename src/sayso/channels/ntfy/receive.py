"""Taps. A button publishes to a second topic, to which we subscribe, so Sayso needs no public address."""

import asyncio
import re
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from sayso.channels.base.http import ApiError
from sayso.channels.base.tasks import best_effort
from sayso.channels.ntfy import render
from sayso.channels.ntfy.api import Api, Message
from sayso.core.errors import Unavailable
from sayso.core.ids import fingerprint
from sayso.relay.channel import ChannelError, Incoming

_TAP = re.compile(r"([!-~]{1,200}) ([!-~]{1,64})")
_FIRST_PAUSE, _LONGEST_PAUSE = 0.5, 30.0

_UNREADABLE = (
    "Taps are not heard, as ntfy does not let Sayso read the reply topic. "
    "Let the user of NTFY_TOKEN read it: ntfy access USER TOPIC-replies read-write"
)
_UNWRITABLE = (
    "The buttons do not work, as ntfy does not let a phone write to the reply topic without a login. "
    "Allow that: ntfy access everyone TOPIC-replies write-only"
)


def reply_topic(topic: str) -> str:
    return f"{topic[:56]}-replies"  # a name has at most 64 characters


class Receiver:
    def __init__(self, api: Api, incoming: Incoming) -> None:
        self._api, self._incoming = api, incoming
        self._topics: set[str] = set()
        self._added, self._lock = asyncio.Event(), asyncio.Lock()
        self._working: set[str] = set()
        self._problems: dict[str, str] = {}
        self._handled: deque[str] = deque(maxlen=1000)  # catching up and listening read the same taps

    def reply_url(self, topic: str) -> str:
        return f"{self._api.server}/{reply_topic(topic)}"

    def watch(self, topic: str) -> None:
        self._topics.add(topic)
        self._added.set()

    async def check(self, topic: str) -> None:
        """Raise, with the fix, unless the server's access rules let this topic's buttons work."""
        with _forbidden_means(_UNREADABLE):
            await self._api.check_reading(reply_topic(topic))
        with _forbidden_means(_UNWRITABLE):
            await self._api.check_open_to_writing(reply_topic(topic))
        self._working.add(topic)

    async def problem(self, topic: str) -> str | None:
        """What `check` finds wrong, if anything. A topic that has worked is not tried again."""
        try:
            if topic not in self._working:
                await self.check(topic)
        except ChannelError as error:
            return str(error) if error.permanent else None
        return None

    async def listen(self) -> None:
        self._topics.update(outgoing.address for outgoing in await self._incoming.open_deliveries())
        followed: set[str] = set()
        async with asyncio.TaskGroup() as subscriptions:
            while True:
                self._added.clear()
                for topic in self._topics - followed:
                    followed.add(topic)
                    subscriptions.create_task(self._follow(topic))
                await self._added.wait()

    async def catch_up(self) -> None:
        for topic in {outgoing.address for outgoing in await self._incoming.open_deliveries()}:
            await self._receive(topic, poll=True)

    async def _follow(self, topic: str) -> None:
        """Each topic reconnects by itself, so that a refused topic does not stop the others."""
        pause = _FIRST_PAUSE
        while True:
            began = time.monotonic()
            try:
                with _forbidden_means(_UNREADABLE), suppress(Unavailable):
                    await self._receive(topic)
            except ChannelError as error:
                await self._report(topic, str(error))
            if time.monotonic() - began > _LONGEST_PAUSE:
                pause = _FIRST_PAUSE
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)

    async def _receive(self, topic: str, *, poll: bool = False) -> None:
        """The bookmark moves only once a tap is committed. ntfy keeps later taps while we are stopped."""
        bookmark = f"since:{fingerprint(topic)}"
        since = await self._incoming.recall(bookmark) or "all"
        async with self._api.subscribe(reply_topic(topic), since, poll=poll) as messages:
            await self._report(topic, None)
            async for message in messages:
                async with self._lock:
                    # Only a real tap moves the bookmark: an id that ntfy did not keep would mean "all".
                    if message.id not in self._handled and await self._pass_to_relay(topic, message):
                        self._handled.append(message.id)
                        await self._incoming.remember(bookmark, message.id)

    async def _pass_to_relay(self, topic: str, message: Message) -> bool:
        """Returns whether a real button sent the message. Anyone may write here, so others get no reply."""
        if not (tap := _TAP.fullmatch(message.text.strip())):
            return False
        feedback = await self._incoming.tap_link(tap[1], tap[2], message.sent_at)
        if not feedback.card:
            return False
        if not feedback.accepted:  # an accepted tap shows on the card
            reply = render.plain(f"{feedback.text}\n\n{feedback.card.gist}")
            await best_effort(partial(self._api.publish, topic, reply), retry=False)
        return True

    async def _report(self, topic: str, problem: str | None) -> None:
        if problem:
            self._problems[topic] = problem
        else:
            self._problems.pop(topic, None)
        with suppress(Unavailable):
            await self._incoming.health(next(iter(self._problems.values()), None))


@contextmanager
def _forbidden_means(problem: str) -> Iterator[None]:
    try:
        yield
    except ApiError as error:
        if error.code == 403:
            raise ChannelError(problem, permanent=True) from None
        raise
