"""`sayso-hook`: reads a coding agent's event on stdin, and replies in its dialect.

It runs before every tool call, so it imports as little as it can until it has to ask. An agent runs the
command when its hook crashes or times out, so every failure of the guard prints a denial and exits with 0.
A failure at any other event prints nothing.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import _thread
import gc
import os
import sys
import time

from sayso.agents.base import Dialect, Payload, Rewake, ToolUse
from sayso.agents.options import DEFAULT_WAIT, GRACE, HELP, Options, UsageError, flag_values
from sayso.agents.payload import Unreadable, decode
from sayso.agents.senders import HOOKS, dialect_of, is_from_another, likely_dialect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO, NoReturn

    from sayso.agents.calls import ToolCall
    from sayso.hook.context import Context


def main() -> None:
    gc.set_threshold(50_000)  # so that a harmless call ends before the first garbage collection
    arguments = sys.argv[1:]
    if "--help" in arguments or "-h" in arguments:
        print(HELP, end="")
        return
    process = _Process()
    run = Run(arguments, process.finish_at)
    try:
        process.finish(run.reply(sys.stdin.buffer))
    except BaseException as error:
        process.finish(run.reply_after(error))


class Run:
    """One call of the hook. `finish_at(deadline, reply)` must end it with `reply()` if it runs that long."""

    def __init__(self, arguments: list[str], finish_at: Callable[[float, Callable[[], str]], None]) -> None:
        self._started = time.monotonic()
        self._started_at = time.time()
        self._fails_closed = flag_values(arguments).get("--events") != "only"
        self._arguments = arguments
        self._finish_at = finish_at
        self._raw = b""
        self._asking = False

    def reply(self, stdin: BinaryIO) -> str:
        try:
            options = Options(self._arguments)
        except UsageError:
            self._read(stdin, wait=0)  # to deny in the right dialect
            raise
        self._read(stdin, options.wait)
        payload = decode(self._raw)

        # Imported here, so that a failed import becomes a denial.
        from sayso.agents.calls import is_for_the_guard, read_use

        use, dialect = read_use(payload), dialect_of(payload, options.agent)
        is_borrowed = bool(options.agent and is_from_another(payload, options.agent))
        follows = _follows(use, told_to=bool(options.events) and not is_borrowed)
        is_a_prompt = follows and use.event == "PermissionRequest"  # otherwise the guard alone judges that
        self._fails_closed = self._fails_closed and is_for_the_guard(use) and not is_a_prompt
        if self._fails_closed:
            return self._guard(payload, use, dialect, options, follows=follows)
        if is_borrowed or not use.conversation:
            return ""
        from sayso.hook import events

        context = self._context(options.agent or dialect.agent, payload, use, options)
        is_the_reporter = context.conversation.origin.label == options.label
        return events.handle(context) if is_the_reporter else ""

    def _guard(
        self, payload: Payload, use: ToolUse, dialect: Dialect, options: Options, *, follows: bool
    ) -> str:
        from sayso.agents.calls import call_of
        from sayso.guard.finding import RuleFileError

        wait = options.wait
        if options.agent in HOOKS[dialect.agent].also_runs:
            # The sender runs another agent's entry, and may not honour its long timeout.
            wait = min(wait, DEFAULT_WAIT)
            self._deny_after(wait)
        call, keeper, deadline = call_of(use), None, self._started + wait
        if call:
            call.cwd = os.path.abspath(call.cwd)
            try:
                verdict = call.judge()
            except RuleFileError as error:
                reason = f"Sayso cannot use its rules, so it blocks every call. Tell the user: {error}"
                return dialect.denied(reason)
            if verdict.findings or verdict.lost:
                from sayso.hook.keeping import Keeper

                keeper = Keeper(call, verdict, deadline)

        context = None
        if follows and ((keeper and keeper.decision.finding) or _needs_attention(use, call)):
            try:
                from sayso.hook import guarding

                context = self._context(dialect.agent, payload, use, options)
                if reply := guarding.reply_instead(context, call, keeper, asks_prompts=bool(options.events)):
                    return reply
            except Exception:  # following is no part of guarding, and must not block a call
                context = None
        if not (call and keeper):
            return dialect.no_opinion
        if not (finding := keeper.decision.finding):
            keeper.tell_conversation()  # its folder may only just have been made
            return dialect.passed(keeper.note)

        self._asking = True
        from sayso.hook.approval import seek_approval

        entry = f"{options.agent} {options.label} {call.event}"
        return seek_approval(call, finding, keeper, dialect, context, entry=entry, deadline=deadline)

    def _context(self, agent: str, payload: Payload, use: ToolUse, options: Options) -> Context:
        from sayso.hook.context import Context

        return Context.of(agent, payload, use, options, self._started_at)

    def reply_after(self, error: BaseException) -> str:
        """The reply when `reply` has raised."""
        if isinstance(error, UsageError):
            reason = f"Sayso's hook is set up wrongly: {error}. Tell the user."
        elif isinstance(error, Unreadable):
            reason = error.denial
        elif isinstance(error, KeyboardInterrupt):
            reason = "Sayso's hook was stopped before it had a verdict. Run the same command again."
        else:  # the error's own message might repeat a secret
            reason = f"Sayso's hook failed ({type(error).__name__}). Tell the user to run `sayso doctor`."
        return self._denial(reason)

    def _read(self, stdin: BinaryIO, wait: float) -> None:
        self._deny_after(wait)
        self._raw = stdin.read()

    def _deny_after(self, wait: float) -> None:
        """A limit on anything that may hang. The wait for a person has its own, earlier deadline."""
        self._finish_at(self._started + wait + GRACE, self._denial_when_late)

    def _denial_when_late(self) -> str:
        if self._asking:
            return self._denial(
                "Sayso's server is slow to reply: still waiting for approval; run the same command again."
            )
        return self._denial("Sayso's hook ran out of time before it could judge this call. Try it again.")

    def _denial(self, reason: str) -> str:
        if not self._fails_closed:
            return ""
        return likely_dialect(self._raw, flag_values(self._arguments).get("--agent")).denied(reason)


def _follows(use: ToolUse, *, told_to: bool) -> bool:
    """A trusted entry cannot be edited to add `--events`, so a conversation's folder counts as well."""
    from sayso.hook import folders

    return bool(use.conversation) and (told_to or os.path.isdir(folders.folder_of(use.conversation)))


def _needs_attention(use: ToolUse, call: ToolCall | None) -> bool:
    from sayso.hook import folders

    return bool(call and call.is_saysos_own) or folders.needs_attention(folders.folder_of(use.conversation))


class _Process:
    """Prints exactly one reply and exits. A signal to stop raises `KeyboardInterrupt`."""

    def __init__(self) -> None:
        self._finishing = _thread.RLock()
        # Agents discard a denial that has any other output around it.
        self._stdout = os.dup(1)
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        _signal.signal(_signal.SIGTERM, _signal.default_int_handler)
        if hasattr(_signal, "SIGHUP") and _signal.getsignal(_signal.SIGHUP) != _signal.SIG_IGN:
            _signal.signal(_signal.SIGHUP, _signal.default_int_handler)

    def finish_at(self, deadline: float, reply: Callable[[], str]) -> None:
        def watch() -> None:
            time.sleep(max(0, deadline - time.monotonic()))
            self.finish(reply())

        _thread.start_new_thread(watch, ())

    def finish(self, reply: str) -> NoReturn:
        self._finishing.acquire()
        status = 0
        try:
            if reply:
                with open(2 if isinstance(reply, Rewake) else self._stdout, "wb") as stream:
                    stream.write(reply.encode(errors="replace") + b"\n")
                status = 2 if isinstance(reply, Rewake) else 0
        finally:
            os._exit(status)
