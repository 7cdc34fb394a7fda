"""A call that needs a person, from the host's first request, through its retries, to the result."""

import asyncio
import itertools
import time

from sayso.client.errors import SaysoError
from sayso.client.review import Review
from sayso.core import limits
from sayso.mcp.gate.approval import Approval
from sayso.mcp.gate.messages import Call, Message, part, to_line
from sayso.mcp.gate.pipe import Pipe

_PROGRESS_EVERY = 2  # seconds. Some hosts start their own timeout afresh at each report.
_PROGRESS_STEP = 2**-20  # progress must rise, and the server's own follows under the same token
_REPLACED = (
    "An identical call has taken this one's place. It runs once at most, and that call gets the result."
)
_NO_DETOUR = "Do not look for another way to do the same thing."


class HeldCall:
    """It seeks the answer only while a request of the host waits, so that it never runs for nobody."""

    def __init__(self, host: Pipe, server: Pipe, approval: Approval) -> None:
        self._host, self._server, self._approval = host, server, approval
        self.call: Call | None = None  # the host's request that waits for the result
        self.running: Call | None = None  # the request that the server is working on
        self._seeking: asyncio.Task[None] | None = None
        self._review: Review | None = None
        self._needs_input: Message | None = None  # the server's result, if it wants the call again with more
        self._left_at = time.time()

    @property
    def was_approved(self) -> bool:
        return self._review is not None and self._review.arguments is not None

    @property
    def is_stale(self) -> bool:
        """By now Sayso has withdrawn an open question, and an answer is too old to act on."""
        return self.call is None and time.time() - self._left_at > limits.UNATTENDED

    def is_continued_by(self, call: Call) -> bool:
        """Whether an identical call is a retry or a next round of this one, and needs no yes of its own."""
        if self._needs_input is None:
            return self._review is None or self.running is not None
        state = self._needs_input.get("requestState")
        return call.params.get("requestState") == state and bool(state or call.params.get("inputResponses"))

    def take(self, call: Call) -> None:
        """A host may give up without saying so. So the newest request is the one that waits."""
        if self.call:
            self._host.send(self.call.failure(_REPLACED))
        self.call = call
        if self._needs_input is not None:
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

    def finish(self, reply: Message, line: bytes) -> None:
        """Pass on the server's reply, with what the model must know of the person's answer."""
        assert self.call and self._review
        result, changes = part(reply, "result"), {}
        if result.get("resultType") == "input_required":
            self._needs_input = result
        elif self._review.message and "error" in reply:
            failure = part(reply, "error")
            changes["error"] = failure | {"message": f"{failure.get('message')} {self._review.message}"}
        elif self._review.message and isinstance(content := result.get("content"), list):
            changes["result"] = result | {
                "content": [*content, {"type": "text", "text": self._review.message}]
            }
        is_unchanged = not changes and self.call is self.running
        self._host.send(line if is_unchanged else to_line(reply | changes | {"id": self.call.id}))
        self._leave()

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
        if self.was_approved:
            self._run()
        elif self.call:
            self._host.send(self.call.failure(f"{self._review.message}\n{_NO_DETOUR}"))
            self._leave()

    async def _report_progress(self) -> None:
        for count in itertools.count(1):
            if self.call:
                self._host.send(self.call.progress(count * _PROGRESS_STEP, self._approval.status))
            await asyncio.sleep(_PROGRESS_EVERY)

    def _run(self) -> None:
        assert self.call and self._review and self._review.arguments is not None
        self.running, self._needs_input = self.call, None
        self._server.send(self.call.line_with(self._review.arguments))

    def _leave(self) -> None:
        self.call = self.running = None
        self._left_at = time.time()
