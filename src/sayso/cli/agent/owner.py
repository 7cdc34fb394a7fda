"""Calling the server as its owner."""

from collections.abc import Iterator
from contextlib import contextmanager

import httpx

from sayso.cli.distributions import INSTALL_THE_SERVER
from sayso.client import config, env_files, wire
from sayso.client.errors import BadConfig, Refused, Unreachable


def connection_by_key() -> config.Connection:
    """Without the server's code, only `SAYSO_OWNER_KEY` shows who the owner is."""
    variables = env_files.variables()
    if key := variables.get("SAYSO_OWNER_KEY"):
        return config.load(variables.get("SAYSO_URL"), key)
    raise BadConfig(
        f"Set SAYSO_URL and SAYSO_OWNER_KEY, or run this where the server runs. {INSTALL_THE_SERVER}"
    )


@contextmanager
def http_to(server: config.Connection) -> Iterator[httpx.Client]:
    def must_be_known(reply: httpx.Response) -> None:
        if reply.status_code == 401:
            raise Refused(
                f"The server at {server.url} does not know the owner's key that was found here. Name its "
                "settings with --env-file, or set its SAYSO_DATA_DIR or its SAYSO_OWNER_KEY.",
                status=401,
            )

    try:
        with httpx.Client(base_url=server.url, timeout=30, trust_env=not server.is_local) as http:
            if server.is_local:
                _must_be_sayso(http, server.url)
            http.headers["authorization"] = f"Bearer {server.token}"
            http.event_hooks = {"response": [must_be_known]}
            yield http
    except httpx.TransportError:
        raise Unreachable(
            f"No Sayso server answers at {server.url}. Start it there with `sayso serve`."
        ) from None


def _must_be_sayso(http: httpx.Client, url: str) -> None:
    """A stopped server's port may have gone to another program, which must not be shown the owner's key."""
    if "channels" not in wire.read(url, http.get("/healthz")):
        raise Refused(f"{url} did not reply as Sayso does.")
