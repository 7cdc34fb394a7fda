"""Set-up's dialogue on a terminal, or with piped input."""

import asyncio
import getpass
import sys
from collections.abc import Callable, Coroutine, Mapping
from typing import Any, NoReturn
from urllib.parse import urlsplit

from sayso.channels.base.dialogue import Dialogue, Value
from sayso.channels.base.settings import ChannelSettings
from sayso.cli.server.setup import local_server
from sayso.cli.terminal import WRONG_USAGE, fail, say, show_qr
from sayso.client import env_files
from sayso.client.config import bare
from sayso.core.errors import CannotStart
from sayso.core.hosts import is_this_machine
from sayso.core.text import duration, one_line
from sayso.relay.channel import ChannelError, Sender
from sayso.server import settings

_MISTAKES = (ValueError, ChannelError, CannotStart)


class TerminalDialogue(Dialogue):
    channel_settings: type[ChannelSettings]  # set once a channel is chosen
    say, show_qr = staticmethod(say), staticmethod(show_qr)
    has_open_wakes = staticmethod(local_server.has_open_wakes)

    def __init__(self, flags: Mapping[str, str], *, timeout: float, testing: bool) -> None:
        super().__init__(settings.variables(), testing=testing, at_terminal=sys.stdin.isatty())
        self._flags = {flag: bare(value) for flag, value in flags.items() if bare(value)}
        path = env_files.saved_file()
        self._saved = env_files.read_file(path) if path.is_file() else {}
        self.timeout = timeout  # seconds for each thing that the person has to do
        self.unused_flags = set(self._flags)
        self.needs_allowed_users = False  # the chat is shared, and it is not yet known who may answer

    def given(self, flag: str, variable: str = "") -> str | None:
        self.unused_flags.discard(flag)
        current = self.before.get(variable)
        return self._flags.get(flag) or (None if current == self._saved.get(variable) else current)

    def ask(
        self,
        flag: str,
        question: str,
        *,
        read: Callable[[str], Value],
        variable: str = "",
        default: str | None = None,
        secret: bool = False,
        guide: str = "",
    ) -> Value:
        """At a terminal, the question is repeated after a mistake."""
        if given := self.given(flag, variable):
            try:
                return read(given)
            except _MISTAKES as mistake:
                source = flag if flag in self._flags else variable
                self.stop(_explain(source, mistake), wrong_usage=not isinstance(mistake, ChannelError))
        if guide:
            say(f"\n{guide}")
        hint = f" [{'Enter keeps the saved one' if secret else default}]" if default else ""
        while True:
            if not (typed := self._prompt(f"{question}{hint}: ", secret=secret) or default):
                if not self.at_terminal:
                    fail(f"{flag} is needed: there is nobody to ask. See `sayso setup --help`.", WRONG_USAGE)
                continue
            try:
                return read(typed)
            except _MISTAKES as mistake:
                if not self.at_terminal:
                    fail(_explain(flag, mistake))
                say(_explain("That", mistake), colour="red")

    def public_url(self, guide: str) -> str:
        if self.testing and local_server.running_channels(self.variables) is not None:
            stop = local_server.stop_it_first()
            fail(f"The test question needs the running server's port. {stop}, or add --no-test.")
        url = self.setting("SAYSO_PUBLIC_URL", "--public-url", "Address", read=_read_public_url, guide=guide)
        server = settings.load(self.variables)
        # If the URL has the server's own port, there is no proxy, so the server must listen to the network.
        if self.given("--host") or (urlsplit(url).port == server.port and _only_this_machine(server.host)):
            guide = "The server listens only to this machine. With 0.0.0.0 it listens to your network."
            self.to_save["SAYSO_HOST"] = self.ask("--host", "Listen on", read=str, guide=guide)
        return url

    def shared_chat(self) -> None:
        """Unless the allowed users are given, they are asked for after the test, which shows a user id."""
        self.needs_allowed_users = True
        if self.given("--allow", self.allowed_users_variable):
            self.ask_who_may_answer(None)

    @property
    def allowed_users_variable(self) -> str:
        return f"{self.channel_settings.prefix}ALLOWED_USERS"

    def ask_who_may_answer(self, answerer: Sender | None) -> None:
        """Whoever answered the test is only suggested: in a shared chat it may have been anybody."""
        variable, guide = self.allowed_users_variable, "Who may answer in this chat?"

        def read(text: str) -> str:
            self.channel_settings.read(self.variables | {variable: text})
            return text

        if answerer:
            name = one_line(answerer.name, 60)
            guide = f"The tap came from {name}, whose id is {answerer.user_id}. {guide}"
        self.to_save[variable] = self.ask(
            "--allow",
            "User ids with commas, or * for anyone there",
            read=read,
            variable=variable,
            default=answerer.user_id if answerer and self.at_terminal else None,
            guide=guide,
        )
        self.needs_allowed_users = False

    def wait(self, what: str, step: Coroutine[Any, Any, Value]) -> Value:
        say(f"Waiting for {what}…")
        try:
            return asyncio.run(asyncio.wait_for(step, self.timeout))
        except TimeoutError:
            fail(f"Gave up waiting for {what} after {duration(self.timeout)}. Nothing was saved.")

    def stop(self, message: str, *, wrong_usage: bool = False) -> NoReturn:
        fail(message, WRONG_USAGE if wrong_usage else 1)

    def _prompt(self, question: str, *, secret: bool) -> str:
        try:
            return bare(getpass.getpass(question) if secret and self.at_terminal else input(question))
        except EOFError:
            if self.at_terminal:
                raise KeyboardInterrupt from None
            return ""
        finally:
            if not self.at_terminal:
                say()


def _explain(subject: str, mistake: Exception) -> str:
    return f"{subject} {mistake}." if isinstance(mistake, ValueError) else str(mistake)


def _only_this_machine(host: str) -> bool:
    return host not in ("0.0.0.0", "::") and is_this_machine(host)


def _read_public_url(text: str) -> str:
    url = settings.load({"SAYSO_PUBLIC_URL": text}).public_url or ""
    if is_this_machine(urlsplit(url).hostname or ""):
        raise ValueError("must be an address that other devices can open, which this one is not")
    return url
