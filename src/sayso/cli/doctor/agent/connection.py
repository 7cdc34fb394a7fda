"""The server, and the token that agents send to it."""

from collections.abc import Callable, Iterator

from sayso.cli.doctor.finding import Finding
from sayso.client import config, wire
from sayso.client.config import Connection
from sayso.client.errors import Refused, SaysoError
from sayso.client.wire import Call

Health = dict[str, str | None]  # each channel of a running server, with what is wrong with it


def check(connection: Connection, fix: Callable[[], str]) -> tuple[Finding, Health | None]:
    """The finding, and the server's health. The health is None if no Sayso server answers."""
    try:
        return Finding("server", "ok", f"Running at {connection.url}"), health(connection.url)
    except SaysoError as error:
        return Finding("server", "fail", str(error), fix()), None


def health(url: str) -> Health:
    match wire.once(Connection(url), Call("GET", "/healthz")):
        case {"channels": dict(channels)}:
            return {name: state["problem"] for name, state in channels.items()}
    raise Refused(f"{url} did not reply as Sayso does.")


def how_to_reach(connection: Connection, how_to_start: str) -> str:
    first = how_to_start if connection.is_local else "Check that it runs, and the network"
    return f"{first}. If it is elsewhere, correct {where_the_address_is()}."


def where_the_address_is() -> str:
    return f"SAYSO_URL, or url in {config.folder() / 'config.toml'}"


def check_token(connection: Connection, *, running: bool) -> Iterator[Finding]:
    fix = (
        "Make a token on the web page under Settings, or with `sayso pair`. "
        f"Put it in SAYSO_TOKEN or in {config.folder()}/token."
    )
    if not running:
        if not connection.token:
            saved = "A server that first starts on this machine saves one."
            yield Finding("token", "warn", "There is none yet.", f"{saved} For any other: {fix}")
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
