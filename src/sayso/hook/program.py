"""`sayso-hook`: reads a coding agent's tool call on stdin, and replies with a verdict in its dialect.

It runs before every tool call, so it imports as little as it can until it has to ask. An agent runs the
command when its hook crashes or times out, so every failure here prints a denial and exits with 0.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import _thread
import gc
import os
import sys
import time

from sayso.agents.options import DEFAULT_WAIT, GRACE, HELP, Options, UsageError, flag_values
from sayso.agents.payload import Unreadable, decode
from sayso.agents.senders import HOOKS, dialect_of, likely_dialect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO, NoReturn


def main() -> None:
    gc.set_threshold(50_000)  # so that a harmless call ends before the first garbage collection
    arguments = sys.argv[1:]
    if "--help" in arguments or "-h" in arguments:
        print(HELP, end="")
        return
    process = _Process()
    run = Run(arguments, process.finish_at)
    try:
        process.finish(run.verdict(sys.stdin.buffer))
    except BaseException as error:
        process.finish(run.denial_after(error))


class Run:
    """One call of the hook. `finish_at(deadline, reply)` must end it with `reply()` if it runs that long."""

    def __init__(self, arguments: list[str], finish_at: Callable[[float, Callable[[], str]], None]) -> None:
        self._started = time.monotonic()
        self._arguments = arguments
        self._finish_at = finish_at
        self._raw = b""
        self._asking = False

    def verdict(self, stdin: BinaryIO) -> str:
        try:
            options = Options(self._arguments)
        except UsageError:
            self._read(stdin, wait=0)  # to deny in the right dialect
            raise
        self._read(stdin, options.wait)
        payload = decode(self._raw)
        dialect = dialect_of(payload, options.agent)
        wait = options.wait
        if options.agent in HOOKS[dialect.agent].also_runs:
            # The sender runs another agent's entry, and may not honour its long timeout.
            wait = min(wait, DEFAULT_WAIT)
            self._deny_after(wait)

        # Imported here, so that a failed import becomes a denial.
        from sayso.agents.calls import read_call
        from sayso.guard.finding import RuleFileError

        if (call := read_call(payload)) is None:
            return dialect.no_opinion
        call.cwd = os.path.abspath(call.cwd)
        try:
            finding = call.judge()
        except RuleFileError as error:
            reason = f"Sayso cannot use its rules, so it blocks every call. Tell the user: {error}"
            return dialect.denied(reason)
        if finding is None:
            return dialect.no_opinion

        self._asking = True
        from sayso.hook.approval import seek_approval

        entry = f"{options.agent} {options.label} {call.event}"
        return seek_approval(call, finding, dialect, entry=entry, deadline=self._started + wait)

    def denial_after(self, error: BaseException) -> str:
        """The reply when `verdict` has raised."""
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
        return likely_dialect(self._raw, flag_values(self._arguments).get("--agent")).denied(reason)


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
        try:
            if reply:
                with open(self._stdout, "w") as stdout:
                    stdout.write(reply + "\n")
        finally:
            os._exit(0)
