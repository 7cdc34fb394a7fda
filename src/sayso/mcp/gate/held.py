"""A call that needs a person, from the host's first request, through its retries, to the result."""

import asyncio
import itertools
import time

from sayso.client.errors import SaysoError
from sayso.client.review import Review
from sayso.core import limits
from sayso.core.endings import NO_DETOUR
from sayso.mcp.gate.approval import Approval
from sayso.mcp.gate.messages import PROGRESS, Call, Message, part, text_of, to_line, with_text
from sayso.mcp.gate.pipe import Pipe

_PROGRESS_EVERY = 2  # seconds. Some hosts start their own timeout afresh at each report.
_PROGRESS_STEP = 2**-20  # progress must rise, and the server's own follows under the same token
_REPLACED = (
    "An identical call has taken this one's place. It runs once at most, and that call gets the result."
)
_JUST_ANSWERED = (
    "The same call was answered a moment ago, as follows. Making it once more asks a person again."
)


class HeldCall:
    """It seeks the answer only while a request of the host waits, so that it never runs for nobody."""

    def __init__(self, host: Pipe, server: Pipe, approval: Approval) -> None:
        self._host, self._server, self._approval = host, server, approval
        self.call: Call | None = None  # the host's request that waits for the result
        self.running: Call | None = None  # the request that the server is working on
        self._seeking: asyncio.Task[None] | None = None
        self._review: Review | None = None
        self._needs_input: Message | None = None  # the server's result, if it wants the call again with more
        self._perhaps_unheard: str | None = None
        self._taken_at = self._left_at = time.time()

    @property
    def is_stale(self) -> bool:
        """By now Sayso has withdrawn an open question, and an answer is too old to act on."""
        return self.call is None and time.time() - self._left_at > limits.UNATTENDED

    def is_continued_by(self, call: Call) -> bool:
        """Whether an identical call is a retry or a next round of this one, and needs no yes of its own."""
        if self._perhaps_unheard:
            return time.time() - self._left_at < limits.ANSWER_JOINS
        if self._needs_input is None:
            return self._review is None or self.running is not None
        state = self._needs_input.get("requestState")
        return call.params.get("requestState") == state and bool(state or call.params.get("inputResponses"))

    def take(self, call: Call) -> None:
        """A host may give up without saying so. So the newest request is the one that waits."""
        if self.call:
            self._host.send(self.call.failure(_REPLACED))
        self.call, self._taken_at = call, time.time()
        if self._perhaps_unheard:
            self._host.send(call.failure(f"{_JUST_ANSWERED}\n{self._perhaps_unheard}"))
            self._leave()
        elif self._needs_input is not None:
            self._run()
        elif not (self.running or self._seeking):
            self._seeking = asyncio.create_task(self._seek())

    def give_up(self, cancellation: Message) -> None:
        """The question stays open for a retry. A call that is already running is cancelled at the server."""
        if self.running:
            params = part(cancellation, "params") | {"requestId": self.running.id}
            self._server.send(to_line(cancellation | {"params": params}))
        self.stop_seeking()
        self._leave()

    def stop_seeking(self) -> None:
        if self._seeking:
            self._seeking.cancel()
        self._seeking = None

    def takes(self, message: Message, line: bytes) -> bool:
        """Whether a message from the server is about this call. If so, the request that waits gets it."""
        if not (self.running and self.call):
            return False
        if "method" not in message and message.get("id") == self.running.id:
            self._finish(message, line)
            return True
        params = part(message, "params")
        is_progress = message.get("method") == PROGRESS
        if (
            is_progress
            and self.call is not self.running
            and params.get("progressToken") == self.running.progress_token
        ):
            self._host.send(self.call.progress(params))
            return True
        return False

    def _finish(self, reply: Message, line: bytes) -> None:
        assert self.call and self._review
        told = reply | {"id": self.call.id}
        if part(reply, "result").get("resultType") == "input_required":
            self._needs_input = reply["result"]
        elif self._review.message:
            told = with_text(told, self._review.message)
        self._host.send(line if told == reply else to_line(told))
        self._leave(
            None if self._needs_input else f"It ran, and was not run again. Its result:\n{text_of(told)}"
        )

    async def _seek(self) -> None:
        reporting = asyncio.create_task(self._report_progress())
        try:
            self._review = await self._approval.seek()
        except Exception as error:  # only Sayso's own messages are known to hold no secret
            why = (
                str(error) if isinstance(error, SaysoError) else f"The gate failed ({type(error).__name__})."
            )
            self._review = Review(None, f"The call was not run, as it needs a person's approval. {why}")
        finally:
            reporting.cancel()
        self._seeking = None
        if self._review.arguments is not None:
            self._run()
        elif self.call:
            self._host.send(self.call.failure(f"{self._review.message}\n{NO_DETOUR}"))
            self._leave(self._review.message)

    async def _report_progress(self) -> None:
        for count in itertools.count(1):
            if self.call:
                report = {"progress": count * _PROGRESS_STEP, "message": self._approval.status}
                self._host.send(self.call.progress(report))
            await asyncio.sleep(_PROGRESS_EVERY)

    def _run(self) -> None:
        assert self.call and self._review and self._review.arguments is not None
        self.running, self._needs_input = self.call, None
        self._server.send(self.call.line_with(self._review.arguments))

    def _leave(self, outcome: str | None = None) -> None:
        """`outcome` is what the host was told. After a long wait, it may have stopped listening."""
        self.call = self.running = None
        self._left_at = time.time()
        self._perhaps_unheard = outcome if self._left_at - self._taken_at > limits.DEFAULT_WAIT else None
