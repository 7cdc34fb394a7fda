"""What a channel's set-up function can ask of the person who runs `sayso setup`."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from contextlib import aclosing
from typing import Any, NoReturn, Protocol, TypeVar

from sayso.core.text import one_line


class _Closable(Protocol):
    async def aclose(self) -> None: ...


Value = TypeVar("Value")
Client = TypeVar("Client", bound=_Closable)


class Dialogue(ABC):
    """Each question is answered by its flag, by the environment, or at a prompt."""

    def __init__(self, before: Mapping[str, str], *, testing: bool, at_terminal: bool) -> None:
        self.before = before  # the server's variables as they were when set-up began
        self.to_save: dict[str, str] = {}  # an empty value removes the variable
        self.testing = testing  # a test question will follow
        self.at_terminal = at_terminal

    @property
    def variables(self) -> dict[str, str]:
        """The server's variables as they will be once set-up has saved."""
        return {name: value for name, value in {**self.before, **self.to_save}.items() if value}

    @abstractmethod
    def given(self, flag: str, variable: str = "") -> str | None:
        """The answer that the flag or the environment gives. A value that set-up saved is not one."""

    @abstractmethod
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
        """`read` converts the answer, or refuses it with a `ValueError` or a `ChannelError`."""

    @abstractmethod
    def public_url(self, guide: str) -> str:
        """Ask for the server's public address, and save it."""

    @abstractmethod
    def shared_chat(self) -> None:
        """The chosen chat has other people in it, so set-up must ask who may answer."""

    @abstractmethod
    def wait(self, what: str, step: Coroutine[Any, Any, Value]) -> Value:
        """Run `step`, which waits for the person to do something, up to `--timeout`."""

    @abstractmethod
    def has_open_wakes(self) -> bool:
        """Whether the server's database holds a question that still waits for an answer."""

    @abstractmethod
    def say(self, text: str, *, colour: str | None = None) -> None: ...

    @abstractmethod
    def show_qr(self, link: str) -> None: ...

    @abstractmethod
    def stop(self, message: str, *, wrong_usage: bool = False) -> NoReturn:
        """End set-up with an error, saving nothing."""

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
        """Ask for a variable to save, with its present value as the default."""
        default = self.before.get(variable)
        self.to_save[variable] = self.ask(
            flag, question, read=read, variable=variable, default=default, secret=secret, guide=guide
        )
        return self.to_save[variable]

    def bot_token(
        self, variable: str, *, read: Callable[[str], str], name_of: Callable[[str], str], guide: str
    ) -> tuple[str, str]:
        """Ask for a bot's token, and check it by fetching the bot's name. Returns the token and the name."""
        name = ""

        def checked(text: str) -> str:
            nonlocal name
            token = read(text)
            name = name_of(token)
            return token

        token = self.setting(variable, "--token", "Bot token", read=checked, secret=True, guide=guide)
        self.say(f"The token is that of {name}.", colour="green")
        return token, name

    def choose(
        self,
        flag: str,
        question: str,
        choices: Mapping[str, str],
        *,
        variable: str = "",
        other: Callable[[str], str] | None = None,
    ) -> str:
        """Ask for a key of `choices`, by number, key or label. `other` reads any other answer."""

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
            raise ValueError(f"must be one of {', '.join(choices)}")

        menu = [f"{number:>3}. {one_line(label, 100)}" for number, label in enumerate(choices.values(), 1)]
        return self.ask(flag, "Number", read=read, variable=variable, guide="\n".join([question, *menu]))


def is_yes(text: str) -> bool:
    if text.lower() not in ("yes", "y", "no", "n"):
        raise ValueError("must be yes or no")
    return text.lower().startswith("y")


def call_once(api: Client, call: Callable[[Client], Awaitable[Value]]) -> Value:
    """Use an API client from set-up, which is not asynchronous, and close the client."""

    async def run() -> Value:
        async with aclosing(api):
            return await call(api)

    return asyncio.run(run())
