"""The server, the token that agents show it, and its database."""

from collections.abc import Iterator
from contextlib import suppress

from sayso.cli.doctor.finding import Finding, failure
from sayso.client import config, wire
from sayso.client.config import Connection
from sayso.client.errors import Refused, SaysoError
from sayso.client.wire import Call
from sayso.core.errors import CannotStart
from sayso.server import settings, storage, upkeep
from sayso.server.settings import Settings

Health = dict[str, str | None]  # each channel of a running server, with what is wrong with it

_NEW_TOKEN = (
    "Make a token on the web page under Settings, or with `sayso pair`. "
    "Put it in SAYSO_TOKEN or in {folder}/token."
)


def is_here(connection: Connection) -> bool:
    public_url = settings.variables().get("SAYSO_PUBLIC_URL", "")
    return connection.is_local or connection.url == public_url.rstrip("/")


def look(connection: Connection, here: Settings | None) -> tuple[Finding, Health | None]:
    """The health is None unless Sayso answers."""
    try:
        return Finding("server", "ok", f"Running at {connection.url}"), _health(connection.url)
    except SaysoError as error:
        return Finding("server", "fail", str(error), _how_to_reach(connection, here)), None


def _health(url: str) -> Health:
    match wire.once(Connection(url), Call("GET", "/healthz")):
        case {"channels": dict(channels)}:
            return {name: state["problem"] for name, state in channels.items()}
    raise Refused(f"{url} did not reply as Sayso does.")


def _how_to_reach(connection: Connection, here: Settings | None) -> str:
    where = f"SAYSO_URL, or url in {config.folder() / 'config.toml'}"
    if here and (url := storage.noted_address(here)):
        with suppress(SaysoError):
            _health(url)
            return f"This machine's server is at {url}. Put that in {where}."
    start = "Start it with `sayso serve`" if connection.is_local else "Check that it runs, and the network"
    return f"{start}. If it is elsewhere, correct {where}."


def token(connection: Connection, *, running: bool) -> Iterator[Finding]:
    fix = _NEW_TOKEN.format(folder=config.folder())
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


def database(connection: Connection, here: Settings | None, *, running: bool) -> Iterator[Finding]:
    try:
        if running:
            wire.once(Connection(connection.url), Call("GET", "/readyz"))
            yield Finding("database", "ok", "The server can read it.")
        elif here:
            yield _stored(here)
    except (SaysoError, CannotStart) as error:
        fix = "Check SAYSO_DATA_DIR or SAYSO_DATABASE_URL, and that the database is up and has room."
        yield Finding("database", "fail", str(error), fix)
    except OSError as error:
        yield failure("database", f"{error.filename}: {error.strerror}.", "Run this as the server's user.")


def _stored(here: Settings) -> Finding:
    path = here.sqlite_path
    if path and not path.exists():
        return Finding("database", "ok", f"The first start makes it, at {path}")
    with upkeep.reading(here) as store:
        if upkeep.fitting_key(here, store):
            return Finding("database", "ok", f"{path or 'PostgreSQL'} opens, and the secret key fits it.")
    fix = f"Put the key that it was made with in SAYSO_SECRET_KEY or {storage.key_file(here)}."
    return Finding("database", "fail", "The secret key is missing, or is not this database's.", fix)
