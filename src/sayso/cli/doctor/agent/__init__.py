"""The checks that need nothing of the server's code."""

from collections.abc import Iterator, Mapping

from sayso.cli.doctor.agent import connection, links, reported
from sayso.cli.doctor.finding import Finding
from sayso.client.config import Connection


def check_server(
    server: Connection, how_to_start: str, needing_links: Mapping[str, str]
) -> Iterator[Finding]:
    """The server as an agent sees it, and what it says of itself."""
    finding, health = connection.check(server, lambda: connection.how_to_reach(server, how_to_start))
    yield finding
    yield from connection.check_token(server, running=health is not None)
    if health is not None:
        yield from reported.database(server)
        yield from reported.channels(health)
        yield from links.check(server, health, needing_links)
