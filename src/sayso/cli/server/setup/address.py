"""The server's public address, for the channels whose answers come to it."""

from urllib.parse import urlsplit

from sayso.cli.server.setup import trial
from sayso.cli.server.setup.dialogue import Dialogue
from sayso.cli.terminal import fail
from sayso.relay.runtime.config import is_this_machine
from sayso.server import settings


def ask_for(talk: Dialogue, guide: str) -> str:
    if talk.testing and trial.running_channels(settings.load(talk.variables)) is not None:
        fail("The test question needs the server's own port. Stop the server first, or add --no-test.")
    url = talk.setting("SAYSO_PUBLIC_URL", "--public-url", "Address", read=_reachable, guide=guide)
    here = settings.load(talk.variables)
    # With the server's own port in the address, no proxy on this machine passes the call on.
    direct = urlsplit(url).port == here.port and here.host not in ("0.0.0.0", "::")
    if talk.given("--host") or (direct and is_this_machine(here.host)):
        guide = "The server listens only to this machine. With 0.0.0.0 it listens to your network."
        talk.found["SAYSO_HOST"] = talk.ask("--host", "Listen on", read=str, guide=guide)
    return url


def _reachable(text: str) -> str:
    url = settings.load({"SAYSO_PUBLIC_URL": text}).public_url or ""
    if is_this_machine(urlsplit(url).hostname or ""):
        raise ValueError("must be an address that other devices can open, which this one is not")
    return url
