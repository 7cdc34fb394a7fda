"""Taps. A button publishes to a second topic, to which we subscribe, so Sayso needs no public address."""

import asyncio
import re
import time
from collections import deque
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from functools import partial

from sayso.channels.base.http import ApiError
from sayso.channels.base.tasks import Tasks, best_effort, keep_trying
from sayso.channels.ntfy import render
from sayso.channels.ntfy.api import Api, Message
from sayso.core.errors import Unavailable
from sayso.core.ids import fingerprint
from sayso.relay.channel import ChannelError, Feedback, Incoming

_TAP = re.compile(r"([!-~]{1,200}) ([!-~]{1,64})")
_FIRST_PAUSE, _LONGEST_PAUSE = 0.5, 30.0
_CACHE_DELAY = 3.0  # seconds in which a message reaches ntfy's cache; ntfy.sh writes it once a second
_CHECK_EVERY = 30  # seconds between tries at a topic whose buttons do not work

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
        self._lock = asyncio.Lock()
        self._working: set[str] = set()
        # A tap can come twice: ntfy repeats one that arrives while we subscribe, and a poll reads what
        # the subscription does. Only real taps are kept, so a stranger's messages cannot push them out.
        self._handled: deque[str] = deque(maxlen=1000)

    def reply_url(self, topic: str) -> str:
        return f"{self._api.server}/{reply_topic(topic)}"

    async def check(self, topic: str) -> None:
        """Raise, with the fix, unless the server's access rules let this topic's buttons work."""
        with _forbidden_means(_UNREADABLE):
            await self._api.check_reading(reply_topic(topic))
        with _forbidden_means(_UNWRITABLE):
            await self._api.check_open_to_writing(reply_topic(topic))

    async def check_and_report(self, topic: str) -> None:
        try:
            await self.check(topic)
        except ChannelError as error:
            if error.permanent:
                await self._report_fault(topic, error)
            raise
        await self._incoming.health(None, topic)
        self._working.add(topic)

    async def problem(self, topic: str) -> str | None:
        """What `check` finds wrong, if anything. It costs a message, so a topic that works is not tried."""
        try:
            if topic not in self._working:
                with suppress(Unavailable):
                    await self.check_and_report(topic)
        except ChannelError as error:
            return str(error) if error.permanent else None
        return None

    async def listen(self) -> None:
        """Follow the topic of each destination, for as long as it is one."""
        followed: dict[str, asyncio.Task[None]] = {}
        async with asyncio.TaskGroup() as subscriptions:
            while True:
                topics = await keep_trying(lambda: self._incoming.addresses(other_than=followed))
                for topic in followed.keys() - topics:
                    followed.pop(topic).cancel()
                for topic in topics - followed.keys():
                    self._working.discard(topic)
                    followed[topic] = subscriptions.create_task(self._follow(topic))

    async def catch_up(self) -> None:
        """A topic that is refused holds up no other topic's deadlines."""
        for topic in {outgoing.address for outgoing in await self._incoming.open_deliveries()}:
            try:
                await self._poll(topic, await self._since(topic))
            except ChannelError as error:
                if not error.permanent:
                    raise
                await self._report_fault(topic, error)

    async def _follow(self, topic: str) -> None:
        """Each topic reconnects by itself, so that a refused topic does not stop the others."""
        pause, tasks = _FIRST_PAUSE, Tasks()
        while True:
            began = time.monotonic()
            with suppress(Unavailable):
                try:
                    since = await self._since(topic)
                    async with self._subscribe(topic, since) as messages, AsyncExitStack() as while_connected:
                        while_connected.push_async_callback(tasks.stop)
                        tasks.start(self._keep_checking(topic))
                        tasks.start(self._find_missed(topic, since))
                        await self._receive(topic, messages)
                except ChannelError as error:
                    await self._report_fault(topic, error)
            if time.monotonic() - began > _LONGEST_PAUSE:
                pause = _FIRST_PAUSE
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)

    async def _keep_checking(self, topic: str) -> None:
        """Notice a fault before any wake meets it, and notice when it is mended."""
        while True:
            await self.problem(topic)
            await asyncio.sleep(_CHECK_EVERY)

    async def _find_missed(self, topic: str, since: str) -> None:
        """A tap made just before we subscribed was not yet in the cache, so the subscription lacks it."""
        await asyncio.sleep(_CACHE_DELAY)
        await keep_trying(partial(self._poll, topic, since))

    async def _since(self, topic: str) -> str:
        return await self._incoming.recall(_bookmark(topic)) or "all"

    async def _poll(self, topic: str, since: str) -> None:
        async with self._subscribe(topic, since, poll=True) as messages:
            await self._receive(topic, messages)

    @asynccontextmanager
    async def _subscribe(
        self, topic: str, since: str, *, poll: bool = False
    ) -> AsyncIterator[AsyncIterator[Message]]:
        with _forbidden_means(_UNREADABLE):
            async with self._api.subscribe(reply_topic(topic), since, poll=poll) as messages:
                yield messages

    async def _receive(self, topic: str, messages: AsyncIterator[Message]) -> None:
        """The bookmark moves only once a tap is committed. ntfy keeps later taps while we are stopped."""
        async for message in messages:
            async with self._lock:
                # Only a real tap moves the bookmark: an id that ntfy did not keep would mean "all".
                if message.id not in self._handled and (feedback := await self._pass_to_relay(message)):
                    self._handled.append(message.id)
                    await self._incoming.remember(_bookmark(topic), message.id)
                    if reply := render.feedback(feedback):
                        await best_effort(partial(self._api.publish, topic, reply), retry=False)

    async def _pass_to_relay(self, message: Message) -> Feedback | None:
        """None unless a real button sent the message. Anyone may write here, so others get no reply."""
        if not (tap := _TAP.fullmatch(message.text.strip())):
            return None
        feedback = await self._incoming.tap_link(tap[1], tap[2], message.sent_at)
        return feedback if feedback.accepted or feedback.card else None

    async def _report_fault(self, topic: str, error: ChannelError) -> None:
        self._working.discard(topic)
        await self._incoming.health(str(error), topic)


def _bookmark(topic: str) -> str:
    return f"since:{fingerprint(topic)}"


@contextmanager
def _forbidden_means(problem: str) -> Iterator[None]:
    try:
        yield
    except ApiError as error:
        if error.code == 403:
            raise ChannelError(problem, permanent=True) from None
        raise
