"""For code that takes a `Client`, an `AsyncClient` or neither, and needs one of a certain kind."""

from typing import TypeVar

from sayso.client.clients import AsyncClient, Client

_Kind = TypeVar("_Kind", Client, AsyncClient)


def as_kind(kind: type[_Kind], given: Client | AsyncClient | None) -> _Kind:
    """Call this for each ask, so that importing an application needs no configuration."""
    if given is None:
        return kind()
    if isinstance(given, kind):
        return given
    return kind(given.connection.url, given.connection.token, agent_name=given.agent_name)
