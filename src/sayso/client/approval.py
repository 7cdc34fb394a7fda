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
from sayso.client.question import Details, Fields, check_names
from sayso.core.data import as_text
from sayso.core.report import Report
from sayso.core.request import EDITED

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
    editable: Collection[str] = (),
    **details: Unpack[Details],
) -> Callable[[Function], Function]: ...
def require_approval(
    question: Any = None,
    *,
    client: Any = None,
    hide: Collection[str] = (),
    editable: Collection[str] = (),
    **details: Any,
) -> Any:
    """Ask before each call, showing its arguments, and raise `NotApproved` unless a person approves.

    `question` may name the arguments, as in `"Refund order {order_id}?"`.
    A framework's context and `self` are never shown, and `hide` names further arguments.
    The person may change those that `editable` names, and the function is then called with their values.
    """
    if callable(question):
        return require_approval(client=client, hide=hide, editable=editable, **details)(question)
    check_names(details, Fields.__optional_keys__ - {"tool", "form"})
    return lambda function: _Gate(
        function, question, client, _names(hide), _names(editable), details
    ).wrapper()


def _names(given: Collection[str]) -> frozenset[str]:
    return frozenset([given] if isinstance(given, str) else given)


class _Gate:
    def __init__(
        self,
        function: Callable[..., Any],
        question: str | None,
        client: Client | AsyncClient | None,
        hide: frozenset[str],
        editable: frozenset[str],
        details: dict[str, Any],
    ) -> None:
        self._hide, self._editable = hide, editable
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
        for option, names in {"hide": hide, "editable": editable}.items():
            if (unknown := sorted(names - parameters.keys())) and not takes_any:
                raise TypeError(f"{option} names {unknown[0]!r}, which {function.__name__} does not take")
        variadic = {
            name for name, each in parameters.items() if each.kind in (each.VAR_KEYWORD, each.VAR_POSITIONAL)
        }
        if fixed := sorted(editable & (hide | variadic | arguments.injected(function))):
            raise TypeError(f"editable names {fixed[0]!r}, which is not shown as one argument")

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
        call = self._bind(args, kwargs)
        shown = arguments.shown(call, arguments.injected(self._function), self._hide)
        editable = arguments.editable(call, self._editable & shown.keys())
        return {
            **self._details,
            "question": self._question.format_map(call.arguments),
            "tool": {"name": self._function.__name__, "arguments": shown, "editable": editable},
            # Two equal calls must not join, or one approval would run the function twice.
            "action": ":".join(filter(None, [self._details.get("action"), secrets.token_hex(16)])),
            "on_update": lambda wake: wake_ids.add(wake.wake_id),
        }

    def _run(self, wake: Report, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        if wake.approved:
            return self._function(*args, **kwargs)
        if not (wake.decision == EDITED and wake.values and wake.values.keys() <= self._editable):
            raise NotApproved(wake)
        call = self._bind(args, kwargs)
        try:
            arguments.with_edits(call, wake.values, arguments.hints(self._function, wake.values))
        except ValueError as error:
            why = f"It was not run: a person changed it to {as_text(wake.values)}, but {error}."
            raise NotApproved(wake, why) from None
        return self._function(*call.args, **call.kwargs)

    def _bind(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> inspect.BoundArguments:
        call = self._signature.bind(*args, **kwargs)
        call.apply_defaults()
        return call
