"""Sending through Apprise. A URL holds passwords, so errors name a target by its service and position."""

import asyncio
import logging
import re
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field

import apprise

from sayso.core.ids import fingerprint
from sayso.relay.channel import ChannelError

_TIMEOUT = 60
_BETWEEN_URLS = re.compile(r"(?<![\s,;])[\s,;]+(?=\w+://)")  # a URL may hold commas and spaces itself
_HTTP_STATUS = re.compile(r"error=([45]\d\d)\b")

# With no time limit of its own and no parallel mode, Apprise sends on the calling thread.
_ASSET = apprise.AppriseAsset(app_id="Sayso", app_desc="Sayso", async_mode=False, service_timeout=0)

for _library in ("apprise", "urllib3", "requests_oauthlib"):  # they log URLs and what servers reply
    logging.getLogger(_library).addHandler(logging.NullHandler())
    logging.getLogger(_library).propagate = False


@dataclass(frozen=True, slots=True)
class AppriseTarget:
    name: str  # as in `Pushover (target 2)`
    key: str  # stays the same when other targets come and go
    service: apprise.NotifyBase = field(repr=False)

    @property
    def room(self) -> int:
        """The characters that a message may have, title included."""
        return int(self.service.body_maxlen)

    async def send(self, title: str, body: str, *, urgent: bool = False) -> None:
        try:
            async with asyncio.timeout(_TIMEOUT):
                problem = await _in_daemon_thread(lambda: self._notify(title, body, urgent))
        except TimeoutError:
            problem = f"gave no reply in {_TIMEOUT} s"
        if problem:
            raise ChannelError(f"{self.name} {problem}.")

    def _notify(self, title: str, body: str, urgent: bool) -> str | None:
        """Send, and return what went wrong. Apprise's own messages can quote the URL."""
        kind = apprise.NotifyType.WARNING if urgent else apprise.NotifyType.INFO
        sender = apprise.Apprise(self.service, asset=_ASSET)
        with sender.notify(body, title, kind, apprise.NotifyFormat.TEXT) as result:
            if result:
                return None
            status = _HTTP_STATUS.search(" ".join(entry.message for entry in result.logs()))
        if status is None:
            return "cannot be reached, or refused the message: try its URL with `apprise -vv -b test URL`"
        fix = ": check the credentials in its URL" if status[1] in ("401", "403") else ""
        return f"answered HTTP {status[1]}{fix}"


def read_address(text: str) -> str:
    """Check the URLs that a person typed, and put each on its own line."""
    address = "\n".join(dict.fromkeys(_BETWEEN_URLS.split(text.strip(" \t\r\n,;"))))
    targets(address)
    return address


def targets(address: str) -> list[AppriseTarget]:
    found = []
    for position, url in enumerate(address.split("\n"), 1):
        service = None
        with suppress(Exception):  # each service parses its own URLs, and may quote one in any error
            service = apprise.Apprise.instantiate(url, asset=_ASSET)
        if service is None:
            raise ValueError(
                f"target {position} is not a URL that Apprise can use, such as pover://USER@TOKEN"
            )
        name = f"{service.service_name} (target {position})"
        found.append(AppriseTarget(name, fingerprint(url)[:16], service))
    return found


async def _in_daemon_thread(call: Callable[[], str | None]) -> str | None:
    """Unlike `asyncio.to_thread`, a call that hangs keeps neither a shared worker nor the process alive."""
    outcome: Future[str | None] = Future()

    def run() -> None:
        if outcome.set_running_or_notify_cancel():
            try:
                outcome.set_result(call())
            except Exception as error:
                outcome.set_result(f"failed ({type(error).__name__})")

    threading.Thread(target=run, name="apprise", daemon=True).start()
    return await asyncio.wrap_future(outcome)
