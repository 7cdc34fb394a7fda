"""The server, and the token that agents send to it."""

from collections.abc import Iterator
from contextlib import suppress

from sayso.cli.doctor.finding import Finding
from sayso.cli.server.service import installed
from sayso.client import config, wire
from sayso.client.config import Connection
from sayso.client.errors import Refused, SaysoError
from sayso.client.wire import Call
from sayso.server import settings, storage
from sayso.server.settings import Settings

Health = dict[str, str | None]  # each channel of a running server, with what is wrong with it


def is_on_this_machine(connection: Connection) -> bool:
    public_url = settings.variables().get("SAYSO_PUBLIC_URL", "")
    return connection.is_local or connection.url == public_url.rstrip("/")


def check(connection: Connection, local: Settings | None) -> tuple[Finding, Health | None]:
    """The finding, and the server's health. The health is None if no Sayso server answers."""
    try:
        return Finding("server", "ok", f"Running at {connection.url}"), _health(connection.url)
    except SaysoError as error:
        return Finding("server", "fail", str(error), _how_to_reach(connection, local)), None


def _health(url: str) -> Health:
    match wire.once(Connection(url), Call("GET", "/healthz")):
        case {"channels": dict(channels)}:
            return {name: state["problem"] for name, state in channels.items()}
    raise Refused(f"{url} did not reply as Sayso does.")


def _how_to_reach(connection: Connection, local: Settings | None) -> str:
    where = f"SAYSO_URL, or url in {config.folder() / 'config.toml'}"
    if local and (url := storage.last_address(local)):
        with suppress(SaysoError):
            _health(url)
            return f"This machine's server is at {url}. Put that in {where}."
    start = "Start it with `sayso serve`, or at every login with `sayso service install`"
    if not connection.is_local:
        start = "Check that it runs, and the network"
    elif installed.find():
        start = "It is installed as a service: see `sayso service status`"
    return f"{start}. If it is elsewhere, correct {where}."


def check_token(connection: Connection, *, running: bool) -> Iterator[Finding]:
    fix = (
        "Make a token on the web page under Settings, or with `sayso pair`. "
        f"Put it in SAYSO_TOKEN or in {config.folder()}/token."
    )
    if not running:
        if not connection.token:
            yield Finding("token", "warn", "There is none yet.", "A first `sayso serve` saves one.")
        return
    # Only a person may list wakes, and only someone who may ask is told that a wake does not exist.
    path = "/api/wakes?limit=1" if connection.token else "/api/wakes/none"
    try:
        wire.once(connection, Call("GET", path))
    except SaysoError as error:
        match error:
            case Refused(code="forbidden"):
                yield Finding("token", "ok", "The server accepts it.")
            case Refused(code="not_found"):
                yield Finding("token", "ok", "There is none, and the server takes asks without one.")
            case Refused(code="unauthorized"):
                detail = "The server does not know it." if connection.token else "There is none."
                yield Finding("token", "fail", detail, fix)
            case _:
                yield Finding("token", "warn", f"It could not be checked. {error}", "Run this again later.")
    else:
        yield Finding("token", "fail", "It is a person's key, with which an agent could answer itself.", fix)
