"""The address that an agent is told to call."""

from starlette.requests import Request

from sayso.core.hosts import is_this_machine
from sayso.relay import Relay


def for_caller(relay: Relay, request: Request) -> str:
    """The public URL. Where none is set, a caller from another machine or container gets the one it used."""
    listening_on, _ = request.scope.get("server") or ("localhost", None)
    if relay.config.url_is_stated or is_this_machine(listening_on):
        return relay.config.url
    return str(request.base_url).rstrip("/")
