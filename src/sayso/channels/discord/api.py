"""Calling Discord, and saying what to do when it refuses."""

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

from sayso.channels.base.tasks import retry_after
from sayso.core.text import one_line
from sayso.relay.channel import ChannelError

Json = dict[str, Any]

MESSAGE_GONE = 10008
NO_PERMISSION = 50013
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


class Refused(ChannelError):
    """Discord understood, and said no. `code` is its number for the reason."""

    def __init__(self, error: discord.HTTPException, needs: str) -> None:
        fix = (
            f"Give the bot the {needs} permission." if error.code == NO_PERMISSION else _FIXES.get(error.code)
        )
        message = f"Discord refused ({error.status} {one_line(error.text, 120)}). {fix or ''}".strip()
        super().__init__(message, permanent=error.code != _TOO_MANY_EDITS)
        self.code = error.code


class Api:
    """The library paces requests by Discord's buckets. Trying again is left to the relay."""

    def __init__(self, token: str, url: str) -> None:
        self.token, self.url = token, url
        self.http: HTTPClient | None = None
        self.user: Json = {}
        self._signing_in = asyncio.Lock()

    async def call(
        self, method: str, path: str, body: Json | None = None, *, needs: str = "Send Messages", **named: Any
    ) -> Any:
        """`named` fills in the path, except for a `query` and one `file`, a name with its bytes."""
        options: Json = {"params": named.pop("query", None)}
        if file := named.pop("file", None):
            options |= _upload(body or {}, *file)
        elif body is not None:
            options["json"] = body
        async with reaching(needs):
            return await (await self._signed_in()).request(Route(method, path, **named), **options)

    async def aclose(self) -> None:
        if self.http:
            await self.http.close()

    def connection(self) -> Json:
        """Point the library here. Its options: the proxy, which it does not look for, and our hooks."""
        Route.BASE = self.url  # the library keeps one for the whole process
        url = urlsplit(self.url)
        proxy = None if proxy_bypass(url.netloc) else getproxies().get(url.scheme)
        return {"proxy": proxy, "http_trace": self._hooks()}

    def _hooks(self) -> aiohttp.TraceConfig:
        """They end a request where the library would retry it unseen, or go to the wrong host."""

        async def starting(_: object, __: object, params: aiohttp.TraceRequestStartParams) -> None:
            refuse_stray(self.url, params.url.host or "")

        async def resolving(_: object, __: object, params: aiohttp.TraceDnsResolveHostStartParams) -> None:
            refuse_stray(self.url, params.host)  # after a redirect

        async def answered(_: object, __: object, params: aiohttp.TraceRequestEndParams) -> None:
            if params.response.status == 429 or params.response.status >= 500:
                params.response.close()
                raise _passing(params.response)

        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(starting)
        trace.on_dns_resolvehost_start.append(resolving)
        trace.on_request_end.append(answered)
        return trace

    async def _signed_in(self) -> HTTPClient:
        async with self._signing_in:
            if self.http is None:
                http = HTTPClient(asyncio.get_running_loop(), **self.connection())
                try:
                    self.user = dict(await http.static_login(self.token))
                except BaseException:
                    await http.close()
                    raise
                self.http = http
        return self.http


def refuse_stray(api_url: str, host: str) -> None:
    """With another API address set, nothing goes to Discord itself, whichever gateway that API names."""
    if _is_discord(host) and not _is_discord(urlsplit(api_url).hostname or ""):
        raise ChannelError(f"DISCORD_API_URL is set, so Sayso does not connect to {host}.", permanent=True)


@asynccontextmanager
async def reaching(needs: str = "View Channel", patience: float | None = 60) -> AsyncIterator[None]:
    """Report a network failure by its kind alone, since its text can hold an address with a token in it."""
    try:
        async with asyncio.timeout(patience):
            yield
    except discord.LoginFailure:
        raise ChannelError(BAD_TOKEN, permanent=True) from None
    except discord.HTTPException as error:
        raise (
            ChannelError(BAD_TOKEN, permanent=True) if error.status == 401 else Refused(error, needs)
        ) from None
    except (aiohttp.ClientError, OSError) as error:
        raise ChannelError(f"Discord cannot be reached ({type(error).__name__}).") from None


def _is_discord(host: str) -> bool:
    return ".".join(host.lower().rstrip(".").split(".")[-2:]) in _OWN_DOMAINS


def _passing(response: aiohttp.ClientResponse) -> ChannelError:
    if response.status != 429:
        return ChannelError(f"Discord failed with HTTP {response.status}.")
    wait = retry_after(response.headers)
    return ChannelError(f"Discord's rate limit was reached (429). Waiting {wait:g} s.", retry_after=wait)


def _upload(body: Json, filename: str, data: bytes) -> Json:
    file = discord.File(io.BytesIO(data), filename)
    payload = body | {"attachments": [{"id": "0", "filename": filename}]}
    form = [
        {"name": "payload_json", "value": json.dumps(payload)},
        {"name": "files[0]", "value": file.fp, "filename": filename},
    ]
    return {"files": [file], "form": form}
