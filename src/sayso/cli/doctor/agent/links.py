"""Whether a phone can open the links that the server sends."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from urllib.parse import urlsplit

from sayso.cli.doctor.agent.connection import Health
from sayso.cli.doctor.finding import Finding
from sayso.client import wire
from sayso.client.config import Connection
from sayso.client.errors import SaysoError
from sayso.client.operations import KEYS
from sayso.core.hosts import is_this_machine

_CARD = wire.Call("GET", "/.well-known/agent-card.json")


def check(
    connection: Connection, health: Health | None, needing_links: Mapping[str, str], stated: str | None = None
) -> Iterator[Finding]:
    """A running server is asked for its address, as its settings may differ from those that gave `stated`.

    `needing_links` has the title of each channel that is no use without them, by its name.
    """
    base = (None if health is None else _advertised(connection)) or stated
    if not base:
        return
    if is_this_machine(urlsplit(base).hostname or ""):
        yield _unreachable_by_phone(
            base, [title for name, title in needing_links.items() if name in (health or ())]
        )
    elif health is not None:
        yield _leads_to_the_server(base, connection)


def _advertised(connection: Connection) -> str | None:
    with suppress(SaysoError):
        card = wire.once(Connection(connection.url), _CARD)
        return str(card.get("documentationUrl", "")).rpartition("/")[0]
    return None


def _unreachable_by_phone(base: str, useless: list[str]) -> Finding:
    fix = (
        "For your own network, set SAYSO_HOST=0.0.0.0 and "
        f"SAYSO_PUBLIC_URL=http://THIS-MACHINE:{urlsplit(base).port or 80}. "
        "Behind a proxy or a tunnel, set SAYSO_PUBLIC_URL to its address."
    )
    if useless:
        return Finding("links", "fail", f"A phone cannot open {base}; {useless[0]} has no link to send.", fix)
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
