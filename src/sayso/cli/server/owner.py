"""Calling the server as its owner: with `SAYSO_OWNER_KEY`, or else by being able to read its secret key."""

import time
from contextlib import AbstractContextManager

import httpx

from sayso.cli.agent.owner import http_to
from sayso.client import config
from sayso.client.errors import BadConfig
from sayso.relay.runtime.crypto import Vault
from sayso.server import settings, storage


def owner_http() -> AbstractContextManager[httpx.Client]:
    return http_to(connection())


def connection() -> config.Connection:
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
