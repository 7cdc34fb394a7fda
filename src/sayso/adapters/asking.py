"""What the adapters share: the developer's settings, and asking about all of a paused run's calls at once."""

import logging
from collections.abc import Mapping, Sequence
from typing import Unpack

from sayso.adapters.calls import Outcome, Pending, Settings, check
from sayso.client.clients import AsyncClient, Client
from sayso.client.either import as_kind
from sayso.client.errors import BadAsk, SaysoError
from sayso.core.report import Report

log = logging.getLogger("sayso.adapters")


class _StillOpen(Exception):
    """Leaves an ask as soon as its card is open. With its key, the same ask picks it up again."""


def _leave(wake: Report) -> None:
    raise _StillOpen


class Adapter:
    def __init__(
        self,
        client: Client | AsyncClient | None = None,
        *,
        tools: Mapping[str, Settings] | None = None,
        **settings: Unpack[Settings],
    ) -> None:
        """`settings` go for every tool, and `tools` has other ones for some, by the tool's name."""
        self._client, self._settings, self._tools = client, settings, tools or {}
        for each in (settings, *self._tools.values()):
            check(each)

    def settings_for(self, tool: str) -> Settings:
        own = self._tools.get(tool, {})
        return {**self._settings, **own, "hide": [*self._settings.get("hide", ()), *own.get("hide", ())]}

    async def ask_all(self, pending: Sequence[Pending], *, resumable: bool) -> list[Outcome]:
        """Open every card, then wait for each. Stopping withdraws nothing.

        If Sayso fails, a `resumable` run gets the error, so that an answer can still be picked up later.
        """
        outcomes: dict[int, Outcome] = {}
        for listener in (_leave, None):
            for index, each in enumerate(pending):
                if index in outcomes:
                    continue
                try:
                    client = as_kind(AsyncClient, self._client)
                    outcomes[index] = await client.ask(**each.fields, key=each.key, on_update=listener)
                except _StillOpen:
                    pass
                except SaysoError as error:
                    outcomes[index] = _for_the_model(error, resumable)
        return [outcomes[index] for index in range(len(pending))]

    def ask_all_sync(self, pending: Sequence[Pending], *, resumable: bool) -> list[Outcome]:
        """See `ask_all`."""
        outcomes: dict[int, Outcome] = {}
        for listener in (_leave, None):
            for index, each in enumerate(pending):
                if index in outcomes:
                    continue
                try:
                    client = as_kind(Client, self._client)
                    outcomes[index] = client.ask(**each.fields, key=each.key, on_update=listener)
                except _StillOpen:
                    pass
                except SaysoError as error:
                    outcomes[index] = _for_the_model(error, resumable)
        return [outcomes[index] for index in range(len(pending))]


def _for_the_model(error: SaysoError, resumable: bool) -> SaysoError:
    if resumable and not isinstance(error, BadAsk):  # a bad ask would fail again at every resume
        raise error
    log.warning("The model is told that no answer could be had: %s", error)
    return error
