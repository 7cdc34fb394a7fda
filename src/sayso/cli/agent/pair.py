"""`sayso pair`: get a token of one's own from a server that has a Telegram bot."""

import os
import socket
import sys
import time
from typing import Annotated
from urllib.parse import quote

import typer

from sayso.cli.terminal import WRONG_USAGE, fail, say, show_qr
from sayso.client import config, env_files, wire
from sayso.client.errors import Refused
from sayso.client.wire import Call, Steps
from sayso.core.limits import MINUTE

_LINK_TIMEOUT = 15 * MINUTE
_POLL_INTERVAL = 1  # seconds
_EXPIRED = "Nobody opened the link in time, so nothing was saved. Run `sayso pair` again."


def pair(
    url: Annotated[
        str | None, typer.Option(help="The server. Default: `SAYSO_URL`, or the saved one.")
    ] = None,
    name: Annotated[str | None, typer.Option(help="The agent's name. Default: this machine's.")] = None,
    join: Annotated[
        bool, typer.Option("--join", help="Join the workspace of `SAYSO_OWNER_KEY` instead of making one.")
    ] = False,
    force: Annotated[bool, typer.Option("--force", help="Replace the token that is saved now.")] = False,
) -> None:
    """Show a QR code, wait until someone opens it in Telegram, and save the new token.

    Whoever first taps Start receives this agent's questions.
    """
    own = env_files.variables() if join or os.environ.get("SAYSO_ENV_FILE") else {}
    server, path = config.Connection(config.find_url(url or own.get("SAYSO_URL"))), config.folder() / "token"
    if not force and config.saved_token():
        if not sys.stdin.isatty():
            fail(f"A token is already saved in {path}. To replace it, add --force.")
        force = typer.confirm(f"A token is already saved in {path}. Replace it?", abort=True)
    if join and "SAYSO_OWNER_KEY" not in own:
        fail("--join needs SAYSO_OWNER_KEY.", WRONG_USAGE)
    caller = config.Connection(server.url, own["SAYSO_OWNER_KEY"]) if join else server
    offer = Call("POST", "/api/pair", {"agent_name": name or socket.gethostname()})
    match wire.run(caller, wire.fetch(caller, offer)):
        case {"mcp_token": str(token), "bind_token": str(code), "telegram_deep_link": str(link)}:
            show_qr(link)
            whose = "your inbox" if join else "a new inbox"
            say(f"This link is for you alone: whoever follows it answers as the owner of {whose}.")
            say(f"Scan this or open the link, then tap Start in Telegram:\n{link}\nWaiting…")
        case _:
            raise Refused(f"{server.url} did not reply with a pairing link.")
    if not wire.run(server, _wait_for_start(server, code)):
        fail(_EXPIRED)
    if not config.save(server.url, token, replace=force):
        config.write_private(spare := path.with_suffix(".new"), token + "\n")
        fail(f"Paired, but another token was saved in {path} meanwhile. The new one is in {spare}.")
    say(f'Paired. The token is in {path}. Try: sayso ask "Can you hear me?"', colour="green")
    if config.load() != config.Connection(server.url, token):
        say("SAYSO_URL, SAYSO_TOKEN or a HUMAN_RELAY_AGENT_ variable overrides it until you unset that.")


def _wait_for_start(server: config.Connection, code: str) -> Steps[bool]:
    status = Call("GET", f"/api/telegram/bind-status/{quote(code, safe='')}")
    deadline = time.monotonic() + _LINK_TIMEOUT
    while time.monotonic() < deadline:
        try:
            reply = yield from wire.fetch(server, status, deadline=deadline, retry_timeout=_LINK_TIMEOUT)
        except Refused as refusal:
            if refusal.status == 404:
                return False
            raise
        if reply.get("connected") is True:
            return True
        yield _POLL_INTERVAL
    return False
