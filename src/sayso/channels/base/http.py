"""Turning a platform's failures into `ChannelError`, and noticing a wrong webhook secret."""

import asyncio
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from sayso.core.errors import Unavailable
from sayso.relay.channel import ChannelError, Incoming

Json = dict[str, Any]

# The errors of httpx and aiohttp that come before any of a request is sent.
_NO_CONNECTION = ("ConnectError", "ConnectTimeout", "ClientConnector", "ConnectionTimeoutError")


class ApiError(ChannelError):
    """The platform understood a request and refused it. `code` is its name or number for the reason."""

    def __init__(self, message: str, code: str | int, *, permanent: bool = True) -> None:
        super().__init__(message, permanent=permanent)
        self.code = code


@contextmanager
def network_errors(platform: str, *kinds: type[Exception]) -> Iterator[None]:
    """Report these exceptions by their class alone, as their text can hold a URL with a token in it."""
    try:
        yield
    except kinds as error:
        cause = type(error).__name__
        message = f"{platform} cannot be reached ({cause}). Check the network."
        raise ChannelError(message, unsent=cause.startswith(_NO_CONNECTION)) from None


def server_error(platform: str, status: int) -> ChannelError:
    return ChannelError(f"{platform} failed with HTTP {status}.")


def rate_limited(platform: str, seconds: float, code: int = 429) -> ChannelError:
    message = f"{platform}'s rate limit was reached ({code}). Waiting {seconds:g} s."
    return ChannelError(message, retry_after=seconds)


def retry_after(headers: Mapping[str, str], default: float = 5) -> float:
    """The seconds that a rate-limited response asks us to wait."""
    given = headers.get("Retry-After", "")
    return float(given) if re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", given) else default


class SignatureHealth:
    """With a wrong webhook secret, questions go out and every answer is refused. Health must show that."""

    def __init__(self, incoming: Incoming, variable: str) -> None:
        self._incoming, self._secret_proven, self._lock = incoming, False, asyncio.Lock()
        self._problem = f"A webhook was refused for its signature, and none has passed. Check {variable}."

    async def record(self, *, valid: bool) -> None:
        """One valid signature proves the secret. An invalid signature after that is a stranger's."""
        async with self._lock:
            if not self._secret_proven:
                with suppress(Unavailable):
                    await self._incoming.health(None if valid else self._problem)
                    self._secret_proven = valid
