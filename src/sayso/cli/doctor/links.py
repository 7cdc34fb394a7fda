"""Whether a phone can open the links that the server sends."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from urllib.parse import urlsplit

from sayso.channels import specs
from sayso.cli.doctor.finding import Finding
from sayso.cli.doctor.server import Health
from sayso.client import wire
from sayso.client.config import Connection
from sayso.client.errors import SaysoError
from sayso.client.operations import KEYS
from sayso.relay.runtime.config import is_this_machine
from sayso.server.settings import Settings

_CARD = wire.Call("GET", "/.well-known/agent-card.json")


def check(connection: Connection, local: Settings | None, health: Health | None) -> Iterator[Finding]:
    """A running server is asked for its address, as it may have been started with other settings."""
    base = None if health is None else _advertised(connection)
    if local and not base:
        base = local.public_url or local.local_url()
    if not base:
        return
    if is_this_machine(urlsplit(base).hostname or ""):
        yield _unreachable_by_phone(base, health or ())
    elif health is not None:
        yield _leads_to_the_server(base, connection)


def _advertised(connection: Connection) -> str | None:
    with suppress(SaysoError):
        card = wire.once(Connection(connection.url), _CARD)
        return str(card.get("documentationUrl", "")).rpartition("/")[0]
    return None


def _unreachable_by_phone(base: str, channels: Collection[str]) -> Finding:
    fix = (
        "For your own network, set SAYSO_HOST=0.0.0.0 and "
        f"SAYSO_PUBLIC_URL=http://THIS-MACHINE:{urlsplit(base).port or 80}. "
        "Behind a proxy or a tunnel, set SAYSO_PUBLIC_URL to its address."
    )
    for name, spec in specs().items():
        if spec.needs_links and name in channels:
            detail = f"A phone cannot open {base}; {spec.title} has no link to send."
            return Finding("links", "fail", detail, fix)
    return Finding("links", "warn", f"A phone cannot open {base}; buttons in a chat work all the same.", fix)


def _leads_to_the_server(base: str, connection: Connection) -> Finding:
    """The same signing keys mean the same server."""
    fix = "Correct SAYSO_PUBLIC_URL or the proxy in front. With no proxy, SAYSO_HOST must be 0.0.0.0."
    try:
        if wire.once(Connection(base), KEYS) != wire.once(Connection(connection.url), KEYS):
            return Finding("links", "fail", f"{base} leads to another server.", fix)
    except SaysoError as error:
        return Finding("links", "fail", str(error), fix)
    return Finding("links", "ok", f"{base} leads to the server, as seen from this machine.")
