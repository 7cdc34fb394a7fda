"""Each channel: its settings, its credentials, and what the running server has seen of it."""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from sayso.channels import specs
from sayso.channels.base.spec import Spec
from sayso.cli.doctor.finding import Finding, failure
from sayso.cli.doctor.server import Health
from sayso.cli.server.owner import owner_http
from sayso.client import wire
from sayso.client.errors import SaysoError
from sayso.core.errors import CannotStart
from sayso.relay.channel import ChannelError

_TIMEOUT = 15  # seconds


def check(health: Health | None, variables: Mapping[str, str] | None) -> Iterator[Finding]:
    """`health` is None if the server is not running. `variables` is None if it is on another machine."""
    tried = asyncio.run(_try_all(variables or {}))
    destinations = _destinations() if health and variables is not None else None
    for name in tried | (health or {}):
        local = tried.get(name)
        if health and (problem := health.get(name)):
            yield _failure(name, problem)
        elif local and (local.status == "fail" or health is None):
            yield local
        elif name not in (health or ()):
            detail = "It is set up, but the server runs without it."
            fix = "Put its settings in a file that the server reads, or restart the server with them."
            yield Finding(name, "fail", detail, fix)
        elif problems := _destination_problems(name, destinations):
            yield from problems
        else:
            yield local or Finding(name, "ok", "The server has no complaint.")
    if not (tried or health) and (health is not None or variables is not None):
        yield Finding("channels", "warn", "None is set up, so nothing rings.", "Run `sayso setup`.")


async def _try_all(variables: Mapping[str, str]) -> dict[str, Finding]:
    findings = await asyncio.gather(*(_try(name, spec, variables) for name, spec in specs().items()))
    return {finding.check: finding for finding in findings if finding}


async def _try(name: str, spec: Spec, variables: Mapping[str, str]) -> Finding | None:
    """Check the channel's settings and credentials. None if the channel is not set up."""
    try:
        if not (settings := spec.settings.read(variables)):
            return None
        account = await asyncio.wait_for(spec.check(settings), _TIMEOUT)
    except (CannotStart, ChannelError) as error:
        return _failure(name, error)
    except TimeoutError:
        return Finding(name, "fail", f"No reply in {_TIMEOUT} seconds.", "Check the network and any proxy.")
    return Finding(name, "ok", f"Ready, as {account}")


def _destinations() -> list[dict[str, Any]] | None:
    """The server's destinations, or None if this shell cannot act as the owner."""
    with suppress(SaysoError), owner_http() as http:
        return list(wire.read(str(http.base_url), http.get("/api/destinations"))["destinations"])
    return None


def _destination_problems(name: str, destinations: list[dict[str, Any]] | None) -> list[Finding]:
    own = [each for each in destinations or () if each["channel"] == name]
    if destinations is not None and not own:
        fix = f"Run `sayso setup --channel {name}`."
        return [Finding(name, "warn", "It has no chat of yours to ring.", fix)]
    return [_failure(name, each["problem"], each["name"]) for each in own if each["problem"]]


def _failure(name: str, problem: object, destination: str | None = None) -> Finding:
    default_fix = f"Correct its settings, or run `sayso setup --channel {name}`."
    return failure(destination or name, problem, default_fix)
