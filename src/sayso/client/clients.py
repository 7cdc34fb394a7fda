"""`Client` and `AsyncClient`. Neither keeps a connection between calls, so neither needs closing."""

from collections.abc import Callable
from typing import Self, Unpack

from sayso.client import config
from sayso.client.operations import Listener, Operations
from sayso.client.question import (
    Details,
    Fields,
    NoticeFields,
    Question,
    keyed_digest,
    prepare,
    prepare_notice,
)
from sayso.client.wire import Result, run, run_async
from sayso.core.report import Report


class _Base:
    def __init__(
        self,
        url: str | None = None,
        token: str | None = None,
        *,
        agent_name: str | None = None,
        asker: str | None = None,
    ):
        """Without `url` or `token`, they come from `SAYSO_URL` and `SAYSO_TOKEN`, or `~/.config/sayso/`.

        Each call is an asker of its own, unless `asker` names one action that several calls ask about.
        """
        self.connection = config.load(url, token)
        self.agent_name = agent_name
        self._operations = Operations(self.connection, asker)

    def digest(self, *parts: object) -> str:
        """A value for `action` that stands for these JSON values without giving them away."""
        return keyed_digest(self.connection.token, *parts)

    def _prepare(self, question: str, fields: Fields, key: str | None) -> Question:
        return prepare(question, {"agent_name": self.agent_name, **fields}, self.connection.token, key)


class Client(_Base):
    """Asks a person, and blocks until they answer. It can be shared between threads."""

    def ask(
        self,
        question: str,
        *,
        key: str | None = None,
        wait_seconds: float | None = None,
        on_update: Listener | None = None,
        **fields: Unpack[Fields],
    ) -> Report:
        """Ask, and return the ended wake once its receipt is verified.

        `key` names this one action. The same ask with the same key gets the same wake, however much later.
        After `wait_seconds` the wake is returned still open, and the same ask joins it again.
        `on_update` is called with the open wake, once the server has accepted it and after each poll.
        """
        asked = self._prepare(question, fields, key)
        return run(self.connection, self._operations.ask(asked, wait_seconds, on_update))

    def confirm(self, question: str, **details: Unpack[Details]) -> bool:
        """Whether a person approved. A rejection, an edit, a typed reply and silence are all False."""
        return self.ask(question, confirm=True, **details).approved

    def notify(self, text: str, **fields: Unpack[NoticeFields]) -> Report:
        """Tell a person something that needs no answer. Returns once the server has stored it."""
        body = prepare_notice(text, {"agent_name": self.agent_name, **fields})
        return run(self.connection, self._operations.notify(body))

    def wait(
        self,
        wake_id: str,
        *,
        action: str | None = None,
        wait_seconds: float | None = None,
        on_update: Listener | None = None,
    ) -> Report:
        """Go on waiting for a wake that was asked earlier, perhaps by another process.

        The question is not known here. If `action` is given, the receipt must carry it.
        """
        return run(self.connection, self._operations.wait(wake_id, action, wait_seconds, on_update))

    def cancel(self, wake_id: str, *, wait_seconds: float | None = None) -> Report:
        """Withdraw a question. If it had already ended, that outcome is returned."""
        return run(self.connection, self._operations.cancel(wake_id, wait_seconds))

    def use(self, wake_id: str) -> bool:
        """True only the first time for an ended wake, in any process. Call it just before acting on a yes."""
        return run(self.connection, self._operations.use(wake_id))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        pass


class AsyncClient(_Base):
    """`Client` for asyncio."""

    async def ask(
        self,
        question: str,
        *,
        key: str | None = None,
        wait_seconds: float | None = None,
        on_update: Listener | None = None,
        **fields: Unpack[Fields],
    ) -> Report:
        """See `Client.ask`."""
        asked = await _on_a_thread(lambda: self._prepare(question, fields, key))
        return await run_async(self.connection, self._operations.ask(asked, wait_seconds, on_update))

    async def confirm(self, question: str, **details: Unpack[Details]) -> bool:
        """See `Client.confirm`."""
        return (await self.ask(question, confirm=True, **details)).approved

    async def notify(self, text: str, **fields: Unpack[NoticeFields]) -> Report:
        """See `Client.notify`."""
        body = await _on_a_thread(lambda: prepare_notice(text, {"agent_name": self.agent_name, **fields}))
        return await run_async(self.connection, self._operations.notify(body))

    async def wait(
        self,
        wake_id: str,
        *,
        action: str | None = None,
        wait_seconds: float | None = None,
        on_update: Listener | None = None,
    ) -> Report:
        """See `Client.wait`."""
        steps = self._operations.wait(wake_id, action, wait_seconds, on_update)
        return await run_async(self.connection, steps)

    async def cancel(self, wake_id: str, *, wait_seconds: float | None = None) -> Report:
        """See `Client.cancel`."""
        return await run_async(self.connection, self._operations.cancel(wake_id, wait_seconds))

    async def use(self, wake_id: str) -> bool:
        """See `Client.use`."""
        return await run_async(self.connection, self._operations.use(wake_id))

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        pass


async def _on_a_thread(prepare: Callable[[], Result]) -> Result:
    """Scrubbing a long text would hold up the event loop."""
    import asyncio  # slow to import, and `Client` does without

    return await asyncio.to_thread(prepare)
