"""The checks that read the server's own settings and files."""

from collections.abc import Iterator
from contextlib import suppress

from sayso.channels import specs
from sayso.cli.doctor import agent
from sayso.cli.doctor.agent import connection, links
from sayso.cli.doctor.finding import Finding, failure
from sayso.cli.doctor.server import channels, database
from sayso.cli.server.service import installed
from sayso.client import env_files
from sayso.client.config import Connection
from sayso.client.errors import SaysoError
from sayso.core.errors import CannotStart
from sayso.server import settings, storage
from sayso.server.settings import Settings


def check_server(server: Connection) -> Iterator[Finding]:
    """This machine's settings count only if the server that agents call is on this machine."""
    needing_links = {name: spec.title for name, spec in specs().items() if spec.needs_links}
    local = None
    try:
        if _is_on_this_machine(server):
            local = settings.load()
            sources = [*map(str, env_files.files()), "the environment"]
            yield Finding("settings", "ok", f"From {' and '.join(sources)}.")
    except CannotStart as error:
        fix = f"Correct it in the environment, the --env-file or {env_files.saved_file()}."
        yield failure("settings", error, fix)
    if local is None:
        yield from agent.check_server(server, _how_to_start(), needing_links)
        return
    finding, health = connection.check(server, lambda: _how_to_reach(server, local))
    yield finding
    yield from connection.check_token(server, running=health is not None)
    yield from database.check(server, local, running=health is not None)
    yield from channels.check(health, settings.variables())
    yield from links.check(server, health, needing_links, local.public_url or local.local_url())


def _is_on_this_machine(server: Connection) -> bool:
    public_url = settings.variables().get("SAYSO_PUBLIC_URL", "")
    return server.is_local or server.url == public_url.rstrip("/")


def _how_to_reach(server: Connection, local: Settings) -> str:
    if url := storage.last_address(local):
        with suppress(SaysoError):
            connection.health(url)
            return f"This machine's server is at {url}. Put that in {connection.where_the_address_is()}."
    return connection.how_to_reach(server, _how_to_start())


def _how_to_start() -> str:
    if installed.find():
        return "It is installed as a service: see `sayso service status`"
    return "Start it with `sayso serve`, or at every login with `sayso service install`"
