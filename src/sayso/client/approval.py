"""`require_approval`: a function that runs only after a person has seen the call and said yes."""

import functools
import inspect
import secrets
import string
from asyncio import CancelledError
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, TypeVar, Unpack, overload

from sayso.client import arguments
from sayso.client.clients import AsyncClient, Client
from sayso.client.errors import NotApproved, SaysoError
from sayso.client.question import Details, check_names
from sayso.core.report import Report

Function = TypeVar("Function", bound=Callable[..., Any])
_AnyClient = TypeVar("_AnyClient", Client, AsyncClient)

_WITHDRAW_TIMEOUT = 3  # seconds


@overload
def require_approval(question: Function) -> Function: ...
@overload
def require_approval(
    question: str | None = None,
    *,
    client: Client | AsyncClient | None = None,
    hide: Collection[str] = (),
    **details: Unpack[Details],
) -> Callable[[Function], Function]: ...
def require_approval(
    question: Any = None, *, client: Any = None, hide: Collection[str] = (), **details: Any
) -> Any:
    """Ask before each call, showing its arguments, and raise `NotApproved` unless a person approves.

    `question` may name the arguments, as in `"Refund order {order_id}?"`.
    A framework's context and `self` are never shown, and `hide` names further arguments.
    """
    if callable(question):
        return require_approval(client=client, hide=hide, **details)(question)
    check_names(details)
    hidden = frozenset([hide] if isinstance(hide, str) else hide)
    return lambda function: _Gate(function, question, client, hidden, details).wrapper()


class _Gate:
    def __init__(
        self,
        function: Callable[..., Any],
        question: str | None,
        client: Client | AsyncClient | None,
        hide: frozenset[str],
        details: dict[str, Any],
    ) -> None:
        self._hide = hide
        self._function, self._client, self._details = function, client, details
        self._signature = inspect.signature(function)
        self._question = question or f"Run {function.__name__}?"
        if inspect.isasyncgenfunction(function):
            raise TypeError("require_approval cannot gate an async generator; call `confirm` inside it")
        parameters = self._signature.parameters
        for _, field, _, _ in string.Formatter().parse(self._question):
            if field is not None and field.split(".")[0].split("[")[0] not in parameters:
                raise TypeError(f"The question names {{{field}}}, which {function.__name__} does not take")
            if field in hide:
                raise TypeError(f"The question names {{{field}}}, which is hidden")
        takes_any = any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters.values())
        if (unknown := sorted(hide - parameters.keys())) and not takes_any:
            raise TypeError(f"hide names {unknown[0]!r}, which {function.__name__} does not take")

    def wrapper(self) -> Callable[..., Any]:
        def gated(*args: Any, **kwargs: Any) -> Any:
            client, wake_ids = self._connect(Client), set[str]()
            try:
                wake = client.ask(**self._ask(args, kwargs, wake_ids))
            except KeyboardInterrupt:
                for wake_id in wake_ids:
                    with suppress(SaysoError):
                        client.cancel(wake_id, wait_seconds=_WITHDRAW_TIMEOUT)
                raise
            return self._run(wake, args, kwargs)

        async def gated_async(*args: Any, **kwargs: Any) -> Any:
            client, wake_ids = self._connect(AsyncClient), set[str]()
            try:
                wake = await client.ask(**self._ask(args, kwargs, wake_ids))
            except CancelledError:
                for wake_id in wake_ids:
                    with suppress(SaysoError):
                        await client.cancel(wake_id, wait_seconds=_WITHDRAW_TIMEOUT)
                raise
            return await self._run(wake, args, kwargs)

        is_async = inspect.iscoroutinefunction(self._function)
        return functools.wraps(self._function)(gated_async if is_async else gated)

    def _connect(self, kind: type[_AnyClient]) -> _AnyClient:
        """The client is made at each call, so that importing a gated function needs no configuration."""
        if (given := self._client) is None:
            return kind()
        if isinstance(given, kind):
            return given
        return kind(given.connection.url, given.connection.token, agent_name=given.agent_name)

    def _ask(self, args: tuple[Any, ...], kwargs: dict[str, Any], wake_ids: set[str]) -> dict[str, Any]:
        call = self._signature.bind(*args, **kwargs)
        call.apply_defaults()
        shown = arguments.shown(self._function.__name__, call, arguments.injected(self._function), self._hide)
        return {
            **self._details,
            "question": self._question.format_map(call.arguments),
            "context_summary": "\n\n".join(filter(None, [self._details.get("context_summary"), shown])),
            "confirm": True,
            # Two equal calls must not join, or one approval would run the function twice.
            "action": ":".join(filter(None, [self._details.get("action"), secrets.token_hex(16)])),
            "on_update": lambda wake: wake_ids.add(wake.wake_id),
        }

    def _run(self, wake: Report, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        if not wake.approved:
            raise NotApproved(wake)
        return self._function(*args, **kwargs)
