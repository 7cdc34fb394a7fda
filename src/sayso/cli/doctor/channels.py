"""Each channel: its settings, its credentials, and what the running server has seen of it."""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, cast

from sayso.channels import CHANNELS
from sayso.cli.doctor.finding import Finding, failure
from sayso.cli.doctor.server import Health
from sayso.cli.server.owner import owner_http
from sayso.client import wire
from sayso.client.errors import SaysoError
from sayso.core.errors import CannotStart
from sayso.relay.channel import ChannelError, Incoming

_PATIENCE = 15  # seconds


def check(running: Health | None, variables: Mapping[str, str] | None) -> Iterator[Finding]:
    """`variables` are the server's, where it is on this machine."""
    tried = asyncio.run(_try_all(variables or {}))
    places = _destinations() if running and variables is not None else None
    for name in tried | (running or {}):
        local = tried.get(name)
        if running and (problem := running.get(name)):
            yield _failure(name, problem)
        elif local and (local.status == "fail" or running is None):
            yield local
        elif name not in (running or ()):
            yield Finding(
                name, "fail", "It is set up, but the server runs without it.", "Restart `sayso serve`."
            )
        else:
            yield from _of_destinations(name, places) or [
                local or Finding(name, "ok", "The server has no complaint.")
            ]
    if not (tried or running) and (running is not None or variables is not None):
        yield Finding("channels", "warn", "None is set up, so nothing rings.", "Run `sayso setup`.")


async def _try_all(variables: Mapping[str, str]) -> dict[str, Finding]:
    findings = await asyncio.gather(*(_try(name, variables) for name in CHANNELS))
    return {finding.check: finding for finding in findings if finding}


async def _try(name: str, variables: Mapping[str, str]) -> Finding | None:
    try:
        if not (given := CHANNELS[name].read(variables)):
            return None
        channel = given.open(cast(Incoming, None))  # it does not listen, so it has nothing to hand in
        try:
            account = await asyncio.wait_for(channel.check(), _PATIENCE)
        finally:
            await channel.close()
    except (CannotStart, ChannelError) as error:
        return _failure(name, error)
    except TimeoutError:
        return Finding(name, "fail", f"No reply in {_PATIENCE} seconds.", "Check the network and any proxy.")
    return Finding(name, "ok", f"Ready, as {account}")


def _destinations() -> list[dict[str, Any]] | None:
    """None where we cannot act as the owner."""
    with suppress(SaysoError), owner_http() as http:
        return list(wire.read(str(http.base_url), http.get("/api/destinations"))["destinations"])
    return None


def _of_destinations(name: str, places: list[dict[str, Any]] | None) -> list[Finding]:
    own = [place for place in places or () if place["channel"] == name]
    if places is not None and not own:
        return [
            Finding(name, "warn", "It has no chat of yours to ring.", f"Run `sayso setup --channel {name}`.")
        ]
    return [_failure(name, place["problem"], place["name"]) for place in own if place["problem"]]


def _failure(name: str, problem: object, destination: str | None = None) -> Finding:
    return failure(
        destination or name, problem, f"Correct its settings, or run `sayso setup --channel {name}`."
    )
