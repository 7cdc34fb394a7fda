"""Calls to an ntfy server. A topic's name is a credential, so no error quotes a URL or the server."""

import json
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any, NamedTuple

import httpx

from sayso.channels.base.tasks import retry_after
from sayso.relay.channel import ChannelError

_PATIENCE = httpx.Timeout(30, connect=10)
_LISTENING = httpx.Timeout(30, connect=10, read=120)  # an idle subscription gets a keepalive every 45 s
_DAILY_LIMIT = 42908

_FIXES = {
    401: "ntfy refused the token: check NTFY_TOKEN",
    403: "ntfy refused access to the topic: set NTFY_TOKEN to the token of a user who may use it",
    404: "No ntfy server answers there: check NTFY_URL",
    413: "ntfy refused the size, or its space for attachments is used up",
}


class Message(NamedTuple):
    id: str
    text: str
    sent_at: float | None


class Refused(ChannelError):
    """The server will not do this, however often it is asked."""

    def __init__(self, status: int, code: object) -> None:
        reason = _FIXES.get(status, "ntfy refused the request: check NTFY_URL")
        super().__init__(f"{reason} (error {code or status}).", permanent=True)
        self.status = status


class Api:
    def __init__(self, server: str, token: str | None) -> None:
        self.server = server
        self._login = {"Authorization": f"Bearer {token}"} if token else {}
        self._http = httpx.AsyncClient(base_url=server, timeout=_PATIENCE)

    async def publish(self, topic: str, notification: dict[str, Any]) -> str:
        return await self._send("POST", "/", json={"topic": topic, **notification})

    async def upload(self, topic: str, notification: dict[str, Any], filename: str, data: bytes) -> str:
        fields = {name.replace("_", "-"): value for name, value in notification.items()}
        return await self._send("PUT", f"/{topic}", params={**fields, "filename": filename}, content=data)

    async def clear(self, topic: str, sequence_id: str) -> str:
        """Take a notification off the screen. It stays in the app's list."""
        return await self._send("PUT", f"/{topic}/{sequence_id}/clear")

    async def delete(self, topic: str, sequence_id: str) -> str:
        return await self._send("DELETE", f"/{topic}/{sequence_id}")

    async def check_reading(self, topic: str) -> None:
        with _reaching():
            _checked(await self._http.get(f"/{topic}/json?poll=1&since=1s", headers=self._login))

    async def check_open_to_writing(self, topic: str) -> None:
        """Publish as a button does, without the token."""
        if self._login:
            with _reaching():
                _checked(await self._http.post(f"/{topic}", content="test", headers={"Cache": "no"}))

    @asynccontextmanager
    async def subscribe(
        self, topic: str, since: str, *, poll: bool = False
    ) -> AsyncIterator[AsyncIterator[Message]]:
        """Each message after the one called `since`. With `poll`, only those that are there already."""
        query = {"since": since, "poll": "1"} if poll else {"since": since}
        with _reaching():
            async with self._http.stream(
                "GET", f"/{topic}/json", params=query, headers=self._login, timeout=_LISTENING
            ) as response:
                if not response.is_success:
                    await response.aread()
                    _checked(response)
                yield _messages(response)

    async def close(self) -> None:
        await self._http.aclose()

    async def _send(self, method: str, path: str, **request: Any) -> str:
        with _reaching():
            response = await self._http.request(method, path, headers=self._login, **request)
        if message_id := _checked(response).get("id"):
            return str(message_id)
        raise Refused(404, response.status_code)


async def _messages(response: httpx.Response) -> AsyncIterator[Message]:
    async for line in response.aiter_lines():
        event = _fields(line)
        if event.get("event") == "message":
            yield Message(str(event.get("id")), str(event.get("message")), event.get("time"))


@contextmanager
def _reaching() -> Iterator[None]:
    try:
        yield
    except httpx.HTTPError as error:
        raise ChannelError(f"The ntfy server cannot be reached ({type(error).__name__}).") from None


def _checked(response: httpx.Response) -> dict[str, Any]:
    status, fields = response.status_code, _fields(response.content)
    if response.is_success:
        return fields
    if status == 429:
        raise _limited(response, fields.get("code"))
    if status >= 500:
        raise ChannelError(f"The ntfy server failed (HTTP {status}).")
    raise Refused(status, fields.get("code"))


def _limited(response: httpx.Response, code: object) -> ChannelError:
    if code == _DAILY_LIMIT:
        return ChannelError("ntfy's limit of messages for one day is used up (HTTP 429).", retry_after=600)
    wait = retry_after(response.headers)  # ntfy itself names no time, but a proxy may
    return ChannelError("ntfy is limiting the rate of requests (HTTP 429).", retry_after=wait)


def _fields(body: str | bytes) -> dict[str, Any]:
    try:
        fields = json.loads(body)
    except ValueError:
        return {}
    return fields if isinstance(fields, dict) else {}
