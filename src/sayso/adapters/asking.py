"""What the adapters share: the developer's settings, and asking about all of a paused run's calls at once."""

import asyncio
import logging
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Unpack

from sayso.adapters import names
from sayso.adapters.calls import Outcome, Pending, Settings, check, merged, unanswered
from sayso.client import wire
from sayso.client.clients import AsyncClient, Client
from sayso.client.errors import BadAsk, SaysoError
from sayso.client.operations import Operations
from sayso.client.question import Question, prepare
from sayso.client.wire import Steps
from sayso.core.report import Report, without_answer
from sayso.core.request import YESES

log = logging.getLogger("sayso.adapters")

_USED = (
    "Its approval was used by an earlier or a parallel try, which may have taken effect: "
    "find out whether it did before you ask again."
)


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
        return merged(self._settings, self._tools.get(tool, {}))

    def check_fit(
        self, tool: str, arguments: Mapping[str, Any], known: Mapping[str, Collection[str]]
    ) -> None:
        """Call this before a card is sent. `known` has the agent's tools, with their arguments' names."""
        names.refuse_typos("`tools`", self._tools, {tool, *known}, "list that tool too, with {}")
        taken = {*known.get(tool, [names.ANY]), *names.in_value(arguments)}
        taken_by_any = taken.union(*known.values())
        layers: list[Mapping[str, Any]] = [self._settings, self._tools.get(tool, {})]
        for setting in ("hide", "editable"):
            general, own = (each.get(setting) or () for each in layers)
            names.refuse_typos(
                f"`{setting}`", general, taken_by_any, "set it for single tools, under `tools`"
            )
            names.refuse_typos(f"`{setting}` of {tool}", own, taken, "list that argument too")
            if (unknown := set(own) - taken) and names.ANY not in taken:
                raise ValueError(f"`{setting}` names {min(unknown)!r}, which {tool} does not take.")

    async def ask_all(
        self, pending: Sequence[Pending], *, resumable: bool, use: bool = True
    ) -> list[Outcome]:
        """Open every card, wait for each, and use the approvals. Stopping withdraws nothing.

        If Sayso fails, a `resumable` run gets the error, so that an answer can still be picked up later.
        Without `use`, the caller must call `use` before each approved tool starts.
        """
        if not pending:
            return []
        turn = await asyncio.to_thread(_Turn, self._client or Client(), pending, resumable)
        return await wire.run_async(turn.connection, turn.steps(use))

    async def use(self, wake_id: str, *, resumable: bool) -> str | None:
        """Use a yes up. If its tool must not start after all, this is what the model is told."""
        connection = (self._client or Client()).connection
        try:
            is_first = await wire.run_async(connection, Operations(connection).use(wake_id))
        except SaysoError as error:
            if resumable:
                raise
            return unanswered(error)
        return None if is_first else f"The call was not run. {_USED}"

    def ask_all_sync(self, pending: Sequence[Pending], *, resumable: bool) -> list[Outcome]:
        """See `ask_all`."""
        if not pending:
            return []
        turn = _Turn(self._client or Client(), pending, resumable)
        return wire.run(turn.connection, turn.steps(use=True))


class _Turn:
    """The asks of one pause. Making it scrubs them, which can be slow."""

    def __init__(self, client: Client | AsyncClient, pending: Sequence[Pending], resumable: bool) -> None:
        self.connection, self._resumable = client.connection, resumable
        self._operations = Operations(client.connection)
        self._questions: dict[int, Question] = {}
        self._outcomes: dict[int, Outcome] = {}
        for index, each in enumerate(pending):
            fields = {"agent_name": client.agent_name, **each.fields}
            try:
                self._questions[index] = prepare(
                    fields.pop("question"), fields, self.connection.token, each.key
                )
            except BadAsk as error:
                self._fail(index, error)

    def steps(self, use: bool) -> Steps[list[Outcome]]:
        for step in (self._open, self._wait, self._use) if use else (self._open, self._wait):
            for index in list(self._questions):
                try:
                    self._outcomes[index] = yield from step(index)
                except SaysoError as error:
                    self._fail(index, error)
        return [outcome for _, outcome in sorted(self._outcomes.items())]

    def _open(self, index: int) -> Steps[Report]:
        question = self._questions[index]
        return self._operations.post(question, self._operations.asker(None, question.key))

    def _wait(self, index: int) -> Steps[Report]:
        question = self._questions[index]
        asker = self._operations.asker(None, question.key)
        return self._operations.wait_and_verify(self._wake(index), question, asker, None)

    def _use(self, index: int) -> Steps[Report]:
        """Every resume of a run gets the same answers, and only one of them may act on a yes."""
        wake = self._wake(index)
        if wake.decision not in YESES or (yield from self._operations.use(wake.wake_id)):
            return wake
        return without_answer(wake).model_copy(update={"next": _USED})

    def _wake(self, index: int) -> Report:
        wake = self._outcomes[index]
        assert isinstance(wake, Report)
        return wake

    def _fail(self, index: int, error: SaysoError) -> None:
        if self._resumable and not isinstance(error, BadAsk):  # a bad ask would fail again at every resume
            raise error
        log.warning("The model is told that no answer could be had: %s", error)
        self._outcomes[index] = error
        self._questions.pop(index, None)
