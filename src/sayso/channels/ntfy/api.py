"""Calls to an ntfy server. A topic's name is a credential, so no error quotes a URL or the server."""

import json
from collections.abc import AsyncIterator, Generator
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

import httpx

from sayso.channels.base.http import ApiError, Json, network_errors, rate_limited, retry_after, server_error
from sayso.relay.channel import ChannelError

_TIMEOUT = httpx.Timeout(30, connect=10)
_SUBSCRIPTION_TIMEOUT = httpx.Timeout(30, connect=10, read=120)  # ntfy sends a keepalive every 45 s
_DAILY_LIMIT = 42908
_SERVER = "The ntfy server"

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


class _Login(httpx.Auth):
    def __init__(self, token: str) -> None:
        self._token = token

    def auth_flow(self, request: httpx.Request) -> Generator[httpx.Request, httpx.Response, None]:
        """ntfy keeps one user for each client address, so another request can log this one out."""
        request.headers["Authorization"] = f"Bearer {self._token}"
        if (yield request).status_code == 403:
            yield request


class Api:
    def __init__(self, server: str, token: str | None) -> None:
        self.server = server
        self._login = _Login(token) if token else None
        self._http = httpx.AsyncClient(base_url=server, timeout=_TIMEOUT)

    async def publish(self, topic: str, notification: Json) -> str:
        return await self._send("POST", "/", json={"topic": topic, **notification})

    async def upload(self, topic: str, notification: Json, filename: str, data: bytes) -> str:
        fields = {name.replace("_", "-"): value for name, value in notification.items()}
        return await self._send("PUT", f"/{topic}", params={**fields, "filename": filename}, content=data)

    async def clear(self, topic: str, sequence_id: str) -> str:
        """Take a notification off the screen. It stays in the app's list."""
        return await self._send("PUT", f"/{topic}/{sequence_id}/clear")

    async def delete(self, topic: str, sequence_id: str) -> str:
        return await self._send("DELETE", f"/{topic}/{sequence_id}")

    async def check_reading(self, topic: str) -> None:
        await self._request("GET", f"/{topic}/json?poll=1&since=1s", auth=self._login)

    async def check_open_to_writing(self, topic: str) -> None:
        """Publish as a button does, without the token."""
        if self._login:
            await self._request("POST", f"/{topic}", content="test", headers={"Cache": "no"})

    @asynccontextmanager
    async def subscribe(
        self, topic: str, since: str, *, poll: bool = False
    ) -> AsyncIterator[AsyncIterator[Message]]:
        """The messages after the one with the id `since`. With `poll`, do not wait for new messages."""
        query = {"since": since, "poll": "1"} if poll else {"since": since}
        with network_errors(_SERVER, httpx.HTTPError):
            async with self._http.stream(
                "GET", f"/{topic}/json", params=query, auth=self._login, timeout=_SUBSCRIPTION_TIMEOUT
            ) as response:
                yield _messages(await _checked(response))

    async def aclose(self) -> None:
        await self._http.aclose()

    async def _send(self, method: str, path: str, **request: Any) -> str:
        response = await self._request(method, path, auth=self._login, **request)
        if message_id := _fields(response.content).get("id"):
            return str(message_id)
        raise _refusal(404, response.status_code)

    async def _request(self, method: str, path: str, **request: Any) -> httpx.Response:
        with network_errors(_SERVER, httpx.HTTPError):
            return await _checked(await self._http.request(method, path, **request))


async def _messages(response: httpx.Response) -> AsyncIterator[Message]:
    async for line in response.aiter_lines():
        event = _fields(line)
        if event.get("event") == "message":
            yield Message(str(event.get("id")), str(event.get("message")), event.get("time"))


def _refusal(status: int, code: object) -> ApiError:
    reason = _FIXES.get(status, "ntfy refused the request: check NTFY_URL")
    return ApiError(f"{reason} (error {code or status}).", status)


async def _checked(response: httpx.Response) -> httpx.Response:
    if response.is_success:
        return response
    status, code = response.status_code, _fields(await response.aread()).get("code")
    if status == 429 and code == _DAILY_LIMIT:
        used_up = "ntfy's limit of messages for one day is used up (HTTP 429)."
        raise ChannelError(used_up, permanent=True, retry_after=600)
    if status == 429:
        raise rate_limited("ntfy", retry_after(response.headers))  # ntfy names no time, but a proxy may
    if status >= 500:
        raise server_error(_SERVER, status)
    raise _refusal(status, code)


def _fields(body: str | bytes) -> Json:
    try:
        fields = json.loads(body)
    except ValueError:
        return {}
    return fields if isinstance(fields, dict) else {}
