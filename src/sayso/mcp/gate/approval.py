"""Asking a person about one call."""

import asyncio
import secrets

from sayso.client.clients import AsyncClient
from sayso.client.review import Review, as_tool, review
from sayso.core import limits
from sayso.core.report import Report
from sayso.mcp.gate import recent_runs
from sayso.mcp.gate.messages import Call
from sayso.mcp.gate.screening import Screening

_RAN_BEFORE = "The same call was approved a short while ago, and may have taken effect. This runs it again.\n"


class Approval:
    """`seek` may be cancelled and called again: it goes on with the same wake, as the same asker."""

    def __init__(self, call: Call, screening: Screening, host_name: str) -> None:
        self._screening, self._host_name = screening, host_name[: limits.NAME]
        self._identity = call.identity
        # A task's result is fetched apart from its call, so the model could not be told of an edit.
        self._tool = as_tool(call.name, call.arguments, () if call.is_a_task else None)
        self._asker = secrets.token_urlsafe()
        self._wake: Report | None = None

    @property
    def status(self) -> str:
        return "Waiting for a person's approval" + (f": {self._wake.room_url}" if self._wake else "")

    async def seek(self) -> Review:
        """Raises `SaysoError`."""
        client = AsyncClient(agent_name=self._host_name or None, asker=self._asker)
        action = client.digest(self._identity, self._screening.target)
        answer = review(await self._ended_wake(client, action), self._tool)
        if answer.arguments is None:
            return answer
        if refusal := await asyncio.to_thread(self._screening.after_approval, answer.arguments):
            return Review(None, refusal)
        recent_runs.add(action)
        return answer

    async def _ended_wake(self, client: AsyncClient, action: str) -> Report:
        assert self._screening.finding
        if self._wake:
            return await client.wait(self._wake.wake_id, action=action, on_update=self._keep)
        return await client.ask(
            self._screening.question,
            tool=self._tool,
            context_summary=(_RAN_BEFORE if recent_runs.has(action) else "") + self._screening.summary,
            severity=self._screening.finding.severity,
            action=action,
            attended=True,
            on_update=self._keep,
        )

    def _keep(self, wake: Report) -> None:
        self._wake = wake
