"""Calling Discord, and saying what to do when it refuses.

`discord.http` is not part of the library's public API, which cannot send raw JSON or use another host.
"""

import asyncio
import io
import json
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import discord
from discord.http import HTTPClient, Route

from sayso.channels.base.http import ApiError, Json, network_errors, rate_limited, retry_after, server_error
from sayso.core.text import one_line
from sayso.relay.channel import ChannelError

_NO_PERMISSION = 50013
BAD_TOKEN = "Discord refused the token (401): set a new DISCORD_BOT_TOKEN."
_TOO_MANY_EDITS = 30046
_NO_DIRECT_MESSAGES = "That person must share a server with the bot, and accept direct messages from it."
_FIXES = {
    10003: "Check the channel's id.",
    50001: "Add the bot to the server, and give it the View Channel permission.",
    50007: _NO_DIRECT_MESSAGES,
    50278: _NO_DIRECT_MESSAGES,
}
_OWN_DOMAINS = ("discord.com", "discord.gg", "discordapp.com", "discordapp.net", "discord.media")

# Below this level the library logs whole events, secret answers among them, and notes about voice.
logging.getLogger("discord").setLevel(logging.ERROR)


class Api:
    """The library paces requests by Discord's buckets. Trying again is left to the relay."""

    def __init__(self, token: str, url: str) -> None:
        self.token, self.url = token, url
        self.http: HTTPClient | None = None
        self.user: Json = {}
        self._login_lock = asyncio.Lock()

    async def call(
        self, method: str, path: str, body: Json | None = None, *, needs: str = "Send Messages", **named: Any
    ) -> Any:
        """`needs` is the permission that this takes. `named` is `query`, `file` and the path's fields."""
        options: Json = {"params": named.pop("query", None)}
        if file := named.pop("file", None):
            options |= _upload(body or {}, *file)
        elif body is not None:
            options["json"] = body
        async with discord_errors(needs):
            return await (await self._logged_in()).request(Route(method, path, **named), **options)

    async def bot_name(self) -> str:
        return f"@{(await self.call('GET', '/users/@me'))['username']}"

    async def aclose(self) -> None:
        if self.http:
            await self.http.close()

    def client_options(self) -> Json:
        """Point the library at our URL, and return its options. It does not look for a proxy itself."""
        Route.BASE = self.url  # shared by the whole process
        url = urlsplit(self.url)
        proxy = None if proxy_bypass(url.netloc) else getproxies().get(url.scheme)
        return {"proxy": proxy, "http_trace": self._hooks()}

    def _hooks(self) -> aiohttp.TraceConfig:
        """Hooks that end a request which the library would retry silently, or send to the wrong host."""

        async def starting(_: object, __: object, params: aiohttp.TraceRequestStartParams) -> None:
            refuse_real_discord(self.url, params.url.host or "")

        async def resolving(_: object, __: object, params: aiohttp.TraceDnsResolveHostStartParams) -> None:
            refuse_real_discord(self.url, params.host)  # after a redirect

        async def answered(_: object, __: object, params: aiohttp.TraceRequestEndParams) -> None:
            response = params.response
            if response.status == 429:
                response.close()
                raise rate_limited("Discord", retry_after(response.headers))
            if response.status >= 500:
                response.close()
                raise server_error("Discord", response.status)

        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(starting)
        trace.on_dns_resolvehost_start.append(resolving)
        trace.on_request_end.append(answered)
        return trace

    async def _logged_in(self) -> HTTPClient:
        async with self._login_lock:
            if self.http is None:
                http = HTTPClient(asyncio.get_running_loop(), **self.client_options())
                try:
                    self.user = dict(await http.static_login(self.token))
                except BaseException:
                    await http.close()
                    raise
                self.http = http
        return self.http


def refuse_real_discord(api_url: str, host: str) -> None:
    """With another API URL set, nothing goes to Discord itself, whichever gateway that API names."""
    if _is_discord(host) and not _is_discord(urlsplit(api_url).hostname or ""):
        raise ChannelError(f"DISCORD_API_URL is set, so Sayso does not connect to {host}.", permanent=True)


@asynccontextmanager
async def discord_errors(
    needs: str = "View Channel", timeout_seconds: float | None = 60
) -> AsyncIterator[None]:
    """Turn the library's errors into `ChannelError`."""
    try:
        with network_errors("Discord", aiohttp.ClientError, OSError):
            async with asyncio.timeout(timeout_seconds):
                yield
    except discord.LoginFailure:
        raise ChannelError(BAD_TOKEN, permanent=True) from None
    except discord.HTTPException as error:
        raise _refusal(error, needs) from None


def _refusal(error: discord.HTTPException, needs: str) -> ChannelError:
    if error.status == 401:
        return ChannelError(BAD_TOKEN, permanent=True)
    fixes = _FIXES | {_NO_PERMISSION: f"Give the bot the {needs} permission."}
    fix = fixes.get(error.code, "")
    message = f"Discord refused ({error.status} {one_line(error.text, 120)}). {fix}".strip()
    return ApiError(message, error.code, permanent=error.code != _TOO_MANY_EDITS)


def _is_discord(host: str) -> bool:
    return ".".join(host.lower().rstrip(".").split(".")[-2:]) in _OWN_DOMAINS


def _upload(body: Json, filename: str, data: bytes) -> Json:
    file = discord.File(io.BytesIO(data), filename)
    payload = body | {"attachments": [{"id": "0", "filename": filename}]}
    form = [
        {"name": "payload_json", "value": json.dumps(payload)},
        {"name": "files[0]", "value": file.fp, "filename": filename},
    ]
    return {"files": [file], "form": form}
