"""`sayso-hook`: reads a coding agent's tool call on stdin, and replies with a verdict in its dialect.

It runs before every tool call, so it imports next to nothing until it has to ask. And an agent runs the
command when its hook crashes or overruns, so every way out of here prints a denial and exits with 0.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import _thread
import os
import sys
import time

from sayso.agents.dialects import DEFAULT_WAIT, dialect_of, likely_dialect
from sayso.agents.options import GRACE, HELP, Options, Usage, given_in
from sayso.agents.payload import Unreadable, decode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn


def main() -> None:
    arguments = sys.argv[1:]
    if "--help" in arguments or "-h" in arguments:
        print(HELP, end="")
        return
    run = _Run(given_in(arguments).get("--agent"))
    try:
        run.finish(run.verdict(arguments))
    except Usage as error:
        run.deny(f"Sayso's hook is set up wrongly: {error}. Tell the user.")
    except Unreadable as error:
        run.deny(error.denial)
    except KeyboardInterrupt:
        run.deny("Sayso's hook was stopped before it had a verdict. Run the same command again.")
    except BaseException as error:
        # The error's own message might repeat a secret.
        run.deny(f"Sayso's hook failed ({type(error).__name__}). Tell the user to run `sayso doctor`.")


class _Run:
    """One run, which the verdict, the clock or a signal ends: whichever is first."""

    def __init__(self, agent: str | None) -> None:
        self._started = time.monotonic()
        self._agent = agent
        self._raw = b""
        self._asking = False
        self._finishing = _thread.RLock()
        # Agents discard a denial that has anything else around it.
        self._stdout = os.dup(1)
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        _signal.signal(_signal.SIGTERM, _signal.default_int_handler)
        if hasattr(_signal, "SIGHUP") and _signal.getsignal(_signal.SIGHUP) != _signal.SIG_IGN:
            _signal.signal(_signal.SIGHUP, _signal.default_int_handler)

    def verdict(self, arguments: list[str]) -> str:
        try:
            options = Options(arguments)
        except Usage:
            self._read(wait=0)  # to deny in the right dialect
            raise
        self._read(options.wait)
        payload = decode(self._raw)
        dialect = dialect_of(payload, options.agent)
        wait = options.wait
        if options.agent == "claude" and dialect.agent in ("cursor", "copilot"):
            # They borrow Claude Code's entry, and may not honour its long timeout.
            wait = min(wait, DEFAULT_WAIT)
            self._deny_after(wait)

        from sayso.agents.calls import read_call
        from sayso.guard.finding import RuleFileError

        if (call := read_call(payload)) is None:
            return dialect.no_opinion
        call.cwd = os.path.abspath(call.cwd)
        try:
            finding = call.judge()
        except RuleFileError as error:
            return dialect.denied(
                f"Sayso cannot use its rules, so it blocks every call. Tell the user: {error}"
            )
        if finding is None:
            return dialect.no_opinion

        self._asking = True
        from sayso.hook.approval import seek_approval

        entry = f"{options.agent} {options.label} {call.event}"
        return seek_approval(call, finding, dialect, entry=entry, deadline=self._started + wait)

    def _read(self, wait: float) -> None:
        self._deny_after(wait)
        self._raw = sys.stdin.buffer.read()

    def _deny_after(self, wait: float) -> None:
        """The wait for a person ends by itself. This is for whatever else may hang."""

        def watch() -> None:
            time.sleep(max(0, self._started + wait + GRACE - time.monotonic()))
            if self._asking:
                self.deny(
                    "Sayso's server is slow to reply: still waiting for approval; run the same command again."
                )
            self.deny("Sayso's hook ran out of time before it could judge this call. Try it again.")

        _thread.start_new_thread(watch, ())

    def deny(self, reason: str) -> NoReturn:
        self.finish(likely_dialect(self._raw, self._agent).denied(reason))

    def finish(self, reply: str) -> NoReturn:
        self._finishing.acquire()
        try:
            with open(self._stdout, "w") as stdout:
                stdout.write(reply and reply + "\n")
        finally:
            os._exit(0)
