"""Each channel: its settings, its credentials, and what the running server has seen of its destinations."""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from sayso.channels import specs, to_set_up
from sayso.channels.base.http import Json
from sayso.channels.base.spec import Spec
from sayso.cli.doctor.agent import reported
from sayso.cli.doctor.agent.connection import Health
from sayso.cli.doctor.finding import Finding, failure
from sayso.cli.server.owner import owner_http
from sayso.client import wire
from sayso.client.errors import SaysoError
from sayso.core.errors import CannotStart
from sayso.relay.channel import ChannelError

_TIMEOUT = 15  # seconds


def check(health: Health | None, variables: Mapping[str, str]) -> Iterator[Finding]:
    """`health` is None if the server is not running."""
    tried = asyncio.run(_try_all(variables))
    destinations = None if health is None else _destinations()
    for name in tried | (health or {}):
        own = None if destinations is None else [each for each in destinations if each["channel"] == name]
        finding = _channel(name, tried.get(name), health, own)
        yield finding
        if finding.status != "fail":
            yield from map(_with_its_address, own or ())
    devices = [each for each in destinations or () if each["channel"] in _always_there()]
    yield from map(_with_its_address, devices)
    if not (tried or health or devices):
        yield reported.NOTHING_RINGS


def _channel(name: str, local: Finding | None, health: Health | None, own: list[Json] | None) -> Finding:
    """A fault is the channel's if all its destinations have it. `own` is None if they are not known."""
    if own and own[0]["problem"] and all(each["problem"] == own[0]["problem"] for each in own):
        return _destination(name, own[0])
    if health and not own and (problem := health.get(name)):
        return _failure(name, problem)
    if local and (local.status == "fail" or health is None):
        return local
    if name not in (health or ()):
        detail = "It is set up, but the server runs without it."
        fix = "Put its settings in a file that the server reads, or restart the server with them."
        return Finding(name, "fail", detail, fix)
    if own == []:
        fix = f"Run `sayso setup --channel {name}`."
        return Finding(name, "warn", "It has no chat of yours to ring.", fix)
    return local or reported.channel(name, None)


def _with_its_address(destination: Json) -> Finding:
    finding = _destination(f"destination {destination['name']}", destination)
    facts = [finding.detail, f"Its address is {destination['address']}.", destination["how_to_remove"]]
    return replace(finding, detail=" ".join(filter(None, facts)))


def _destination(check: str, destination: Json) -> Finding:
    at = destination.get("checked_at")
    when = at and f"{datetime.fromisoformat(at).astimezone():%Y-%m-%d %H:%M %Z}"
    if problem := destination["problem"]:
        finding = replace(_failure(destination["channel"], problem), check=check)
        return replace(finding, detail=f"{finding.detail} (As of {when}.)") if when else finding
    if when:
        return Finding(check, "ok", f"Working, as of {when}.")
    detail = "The server has sent nothing there yet."  # `sayso setup` tests a channel without it
    return Finding(check, "warn", detail, "Send it a test message, under Settings → Destinations.")


async def _try_all(variables: Mapping[str, str]) -> dict[str, Finding]:
    findings = await asyncio.gather(*(_try(name, spec, variables) for name, spec in to_set_up().items()))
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


def _destinations() -> list[Json] | None:
    """The server's destinations, or None if this shell cannot act as the owner."""
    with suppress(SaysoError), owner_http() as http:
        return list(wire.read(str(http.base_url), http.get("/api/destinations"))["destinations"])
    return None


def _always_there() -> set[str]:
    return specs().keys() - to_set_up()


def _failure(name: str, problem: object) -> Finding:
    if name in _always_there():
        return failure(name, problem, "Send it a test message, under Settings → Destinations.")
    return reported.channel(name, problem)
