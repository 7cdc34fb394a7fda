"""What every fake platform offers, so that one suite can play a person on any of them."""

import asyncio
import ssl
import threading
import time
from abc import ABC, abstractmethod
from contextvars import ContextVar
from dataclasses import dataclass, field

import httpx
import uvicorn
from starlette.responses import PlainTextResponse

from tests.support.waiting import eventually, free_socket

_UNUSED_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
LOOPBACK = {
    "verify": _UNUSED_TLS,
    "trust_env": False,
}  # for httpx, which would load certificates for each call
_IS_A_SEND = ContextVar("is_a_send", default=False)


def request(method, url, **options):
    return httpx.request(method, url, timeout=30, **LOOPBACK, **options)


@dataclass
class Message:
    """One of the bot's messages as a person sees it now: markup resolved, edits applied."""

    id: str
    address: str
    text: str
    buttons: dict[str, str] = field(default_factory=dict)  # label: what a tap sends
    files: dict[str, bytes] = field(default_factory=dict)
    live: list[str] = field(default_factory=list)  # mentions, disguised links and previews that took effect
    styled: list[str] = field(default_factory=list)  # the pieces of text that the platform formats
    silent: bool = False


class _Server(uvicorn.Server):
    """Stops at once. Uvicorn's own pauses would add minutes to the suite."""

    def __init__(self, config):
        super().__init__(config)
        self.running, self._stopping = threading.Event(), asyncio.Event()

    async def main_loop(self):
        self._loop = asyncio.get_running_loop()
        self.running.set()
        await self._stopping.wait()

    def stop(self):
        self.should_exit = True
        self._loop.call_soon_threadsafe(self._stopping.set)

    async def shutdown(self, sockets=None):
        for server in self.servers:
            server.close()
        await asyncio.sleep(0.005)  # for connections that were just accepted
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        if self.server_state.tasks:
            await asyncio.wait(self.server_state.tasks, timeout=0.1)
        await self.lifespan.shutdown()


class FakePlatform(ABC):
    """A strict server on loopback. What the real one would refuse is refused, and noted in `violations`."""

    name: str  # the channel's
    owner: str  # a user who may answer
    stranger: str  # one who may not
    edits = True  # whether a sent message can be changed
    has_buttons = True  # if not, a message has only a link
    is_chat = True  # people can type, and are known by name
    has_webhook = False  # taps come by signed webhook, and `forge` is implemented
    keeps_events = False  # what a person does while Sayso is down is delivered later
    answers_strangers = True  # whether Sayso tells a stranger that they may not answer
    sends_as_its_base = False  # only receiving differs from the base class, so tests of sending skip it
    retry_after = 1  # seconds that a 429 asks for, where the platform says

    def __init__(self):
        self.messages: list[Message] = []
        self.feedback: list[str] = []  # whatever a person was told after tapping or typing
        self.requests: list[bytes] = []  # each body received, for finding what must never be sent
        self.violations: list[str] = []
        self.failures: list[int] = []  # HTTP statuses for the next sends and edits, in the platform's form
        self.revoked = False  # refuse the token
        self.stall = 0.0  # seconds to hold each send and edit
        self.lose_replies = 0  # how many of the next sends and edits are made, and then answered with 502
        self.holds_replies = False  # make each send and edit, but answer it only once this is off
        self.sayso_url = None  # where webhooks go
        self._socket = free_socket()
        self.url = f"http://127.0.0.1:{self._socket.getsockname()[1]}"

    @abstractmethod
    def app(self):
        """The platform's API, as an ASGI application."""

    @property
    @abstractmethod
    def settings(self) -> dict[str, str]:
        """Variables that point Sayso here, with one destination at which `owner` may answer."""

    @abstractmethod
    def press(self, message: Message, data: str, user: str):
        """Send a tap, whether or not the button is still there. Wait first for Sayso to be listening."""

    @abstractmethod
    def type(self, text: str, *, replying_to: Message | None = None, user: str | None = None):
        """Type a message. Where a form is open, or replies need one, fill that in instead."""

    def forge(self, message: Message, data: str) -> int:
        """Where taps come by webhook: send the owner's tap wrongly signed, and return Sayso's status."""
        raise NotImplementedError

    @property
    def credentials(self) -> list[str]:
        """What must be in no message, log or error."""
        return [value for name, value in self.settings.items() if name.endswith(("_TOKEN", "_SECRET"))]

    @property
    def shown(self) -> str:
        """All that a person can read now, in messages and in their files."""
        texts = [message.text for message in self.messages]
        files = [data for message in self.messages for data in message.files.values()]
        return "\n".join([*texts, *(data.decode(errors="replace") for data in files)])

    @property
    def buttons(self) -> list[str]:
        """The label of every button that is still there."""
        return [label for message in self.messages for label in message.buttons]

    def shows_the_end(self, outcome: str) -> bool:
        """Whether the outcome is there, and the buttons are gone wherever they can be taken away."""
        return outcome in self.shown and not (self.edits and self.buttons)

    async def trouble(self) -> int | None:
        """Hold a send or an edit for as long as `stall` says, and return the status it must fail with."""
        _IS_A_SEND.set(True)
        began = time.monotonic()
        while time.monotonic() - began < self.stall and not self._server.should_exit:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        return self.failures.pop(0) if self.failures else None

    def _with_lost_replies(self, app):
        async def serve(scope, receive, send):
            _IS_A_SEND.set(False)

            async def reply(event):
                if _IS_A_SEND.get() and event.get("status") in (200, 201):
                    while self.holds_replies and not self._server.should_exit:  # noqa: ASYNC110
                        await asyncio.sleep(0.02)
                    if self.lose_replies:
                        self.lose_replies -= 1
                        scope["lost"] = True
                        await PlainTextResponse("Bad Gateway", 502)(scope, receive, send)
                if "lost" not in scope:
                    await send(event)

            await app(scope, receive, reply)

        return serve

    def tap(self, message, label, user=None):
        """Press the button whose label holds `label`."""
        data = next(data for shown, data in message.buttons.items() if label in shown)
        self.press(message, data, user or self.owner)

    def card(self, words=""):
        """The newest message with buttons that holds `words`, once there is one."""
        return eventually(lambda: [each for each in self.messages if each.buttons and words in each.text])[-1]

    def said(self, words):
        """The newest message that holds `words`, once there is one."""
        return eventually(lambda: [each for each in self.messages if words in each.text])[-1]

    def told(self, words):
        """The newest feedback that holds `words`, once there is some."""
        return eventually(lambda: [each for each in self.feedback if words in each])[-1]

    def __enter__(self):
        # By default uvicorn drops an idle connection after five seconds, just as httpx may be reusing it.
        config = uvicorn.Config(
            self._with_lost_replies(self.app()), log_config=None, access_log=False, timeout_keep_alive=600
        )
        self._server = _Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([self._socket],), daemon=True)
        self._thread.start()
        assert self._server.running.wait(30), "the fake did not start"
        return self

    def __exit__(self, *_):
        self._server.stop()
        self._thread.join()
        assert self.violations == []
