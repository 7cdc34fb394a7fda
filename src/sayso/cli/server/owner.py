"""Calling the server as its owner: with `SAYSO_OWNER_KEY`, or else by being able to read its secret key."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import httpx

from sayso.client import config, wire
from sayso.client.errors import BadConfig, Refused, Unreachable
from sayso.relay.runtime.crypto import Vault
from sayso.server import settings, storage


@contextmanager
def owner_http() -> Iterator[httpx.Client]:
    server = _connection()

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
        raise Unreachable(f"No Sayso server answers at {server.url}. Start it with `sayso serve`.") from None


def _must_be_sayso(http: httpx.Client, url: str) -> None:
    """A stopped server's port may have gone to another program, which must not be shown the owner's key."""
    if "channels" not in wire.read(url, http.get("/healthz")):
        raise Refused(f"{url} did not reply as Sayso does.")


def _connection() -> config.Connection:
    """A key derived from the secret key goes only to the local server, wherever `SAYSO_URL` points."""
    variables = settings.variables()
    here = settings.load(variables)
    noted = storage.last_address(here)
    moved = "port" in here.model_fields_set and here.port
    url = noted if noted and not moved else here.local_url()
    if here.owner_key:
        if "SAYSO_URL" in variables or not (noted or moved):
            url = config.find_url(variables.get("SAYSO_URL"))
        return config.Connection(url, here.owner_key)
    if secret_key := storage.secret_key(here):
        return config.Connection(url, Vault(secret_key).operator_key(time.time()))
    raise BadConfig(
        f"No server has run with its data in {here.data_dir}. Run this where the server runs, "
        "with its --env-file or SAYSO_DATA_DIR, or else set SAYSO_URL and SAYSO_OWNER_KEY."
    )
