"""Set-up's questions. Each is answered by its flag, by the environment, or at a prompt."""

import asyncio
import getpass
import sys
from collections.abc import Callable, Coroutine, Mapping
from typing import Any, TypeVar

from sayso.channels import CHANNELS
from sayso.cli.terminal import WRONG_USAGE, fail, say
from sayso.client import env_files
from sayso.client.config import bare
from sayso.core.errors import CannotStart
from sayso.core.text import duration, one_line
from sayso.relay.channel import ChannelError, Sender
from sayso.server import settings

Value = TypeVar("Value")

_MISTAKES = (ValueError, ChannelError, CannotStart)


class Dialogue:
    def __init__(self, flags: Mapping[str, str | None], *, patience: float, testing: bool) -> None:
        self._flags = {flag: bare(value) for flag, value in flags.items() if value and bare(value)}
        self._before = settings.variables()
        path = env_files.saved_file()
        self._saved = env_files.read_file(path) if path.is_file() else {}
        self.patience = patience  # seconds for each thing that the person has to do
        self.testing = testing
        self.unused = set(self._flags)
        self.found: dict[str, str] = {}  # what to save; an empty value takes a variable out
        self.open_list: str | None = None  # a shared chat's channel, until it is known who may answer there

    @property
    def variables(self) -> dict[str, str]:
        return {name: value for name, value in (self._before | self.found).items() if value}

    def given(self, flag: str, variable: str = "") -> str | None:
        """An answer that needs no prompt. What an earlier set-up saved is only a suggestion."""
        self.unused.discard(flag)
        standing = self._before.get(variable)
        return self._flags.get(flag) or (None if standing == self._saved.get(variable) else standing)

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
        """`read` tidies the answer, and may try it out. At a terminal, a mistake can be corrected."""
        if given := self.given(flag, variable):
            try:
                return read(given)
            except _MISTAKES as mistake:
                source = flag if flag in self._flags else variable
                fail(_told(source, mistake), 1 if isinstance(mistake, ChannelError) else WRONG_USAGE)
        if guide:
            say(f"\n{guide}")
        hint = f" [{'Enter keeps the saved one' if secret else default}]" if default else ""
        while True:
            if not (typed := _prompt(f"{question}{hint}: ", secret=secret) or default):
                if not sys.stdin.isatty():
                    fail(f"{flag} is needed: there is nobody to ask. See `sayso setup --help`.", WRONG_USAGE)
                continue
            try:
                return read(typed)
            except _MISTAKES as mistake:
                if not sys.stdin.isatty():
                    fail(_told(flag, mistake))
                say(_told("That", mistake), colour="red")

    def setting(
        self,
        variable: str,
        flag: str,
        question: str,
        *,
        read: Callable[[str], str] = str,
        secret: bool = False,
        guide: str = "",
    ) -> str:
        """Ask for one of the server's variables, and offer the value that it has now."""
        default = self._before.get(variable)
        self.found[variable] = self.ask(
            flag, question, read=read, variable=variable, default=default, secret=secret, guide=guide
        )
        return self.found[variable]

    def bot(
        self,
        variable: str,
        *,
        read: Callable[[str], str],
        name_of: Callable[[str], Coroutine[Any, Any, str]],
        guide: str,
    ) -> tuple[str, str]:
        """A bot's token and its name. The token is tried out by asking the platform for that name."""
        names: dict[str, str] = {}

        def tried(text: str) -> str:
            token = read(text)
            names[token] = asyncio.run(name_of(token))
            return token

        token = self.setting(variable, "--token", "Bot token", read=tried, secret=True, guide=guide)
        say(f"The token is that of {names[token]}.", colour="green")
        return token, names[token]

    def choose(
        self,
        flag: str,
        question: str,
        choices: Mapping[str, str],
        *,
        variable: str = "",
        other: Callable[[str], str] | None = None,
    ) -> str:
        """A key of `choices`, picked by its number, itself or its label. `other` reads any other answer."""
        keys = list(choices)

        def read(text: str) -> str:
            wanted = text.lower().lstrip("#")
            named = [
                key
                for number, (key, label) in enumerate(choices.items(), 1)
                if wanted in (str(number), key.lower(), label.lower().lstrip("#").partition(" ")[0])
            ]
            if len(named) == 1:
                return named[0]
            if other and not named:
                return other(text)
            raise ValueError(f"must be one of {', '.join(keys)}")

        menu = [f"{number:>3}. {one_line(label, 100)}" for number, label in enumerate(choices.values(), 1)]
        guide = "\n".join([question, *menu])
        return self.ask(flag, "Number", read=read, variable=variable, guide=guide)

    def shared_chat(self, channel: str) -> None:
        """The chat has other people in it. Unless they are named, the test shows whom to let answer."""
        self.open_list = channel
        if self.given("--allow", _list_of(channel)):
            self.who_may_answer(None)

    def who_may_answer(self, tapper: Sender | None) -> None:
        """Whoever tapped is only suggested: in a shared chat it may have been anybody."""
        assert self.open_list
        kind, variable = CHANNELS[self.open_list], _list_of(self.open_list)

        def read(text: str) -> str:
            kind.read(self.variables | {variable: text})
            return text

        seen = (
            f"The tap came from {one_line(tapper.name, 60)}, whose id is {tapper.user_id}. " if tapper else ""
        )
        self.found[variable] = self.ask(
            "--allow",
            "User ids with commas, or * for anyone there",
            read=read,
            variable=variable,
            default=tapper.user_id if tapper and sys.stdin.isatty() else None,
            guide=f"{seen}Who may answer in this chat?",
        )
        self.open_list = None

    def wait(self, what: str, step: Coroutine[Any, Any, Value]) -> Value:
        say(f"Waiting for {what}…")
        try:
            return asyncio.run(asyncio.wait_for(step, self.patience))
        except TimeoutError:
            fail(f"Gave up waiting for {what} after {duration(self.patience)}. Nothing was saved.")


def _list_of(channel: str) -> str:
    return f"{CHANNELS[channel].prefix}ALLOWED_USERS"


def _prompt(question: str, *, secret: bool) -> str:
    try:
        return bare(getpass.getpass(question) if secret and sys.stdin.isatty() else input(question))
    except EOFError:
        if sys.stdin.isatty():
            raise KeyboardInterrupt from None
        return ""
    finally:
        if not sys.stdin.isatty():
            say()


def _told(subject: str, mistake: Exception) -> str:
    return f"{subject} {mistake}." if isinstance(mistake, ValueError) else str(mistake)
