"""A gated function's arguments: which a person is shown, and how their edits go back into the call."""

import inspect
import math
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from datetime import date, time
from decimal import Decimal
from enum import Enum
from pathlib import PurePath
from types import SimpleNamespace
from typing import Any, get_args, get_origin, get_type_hints
from uuid import UUID

from pydantic import PydanticUserError, TypeAdapter, ValidationError

from sayso.core import data, limits
from sayso.core.validation import explain

# What reading an annotation raises if, for example, a name in it is imported only under TYPE_CHECKING.
_UNREADABLE = (NameError, AttributeError, SyntaxError, TypeError)
# What frameworks pass to a tool beside the model's arguments. They hold prompts, users' data and credentials.
_CONTEXTS = re.compile(
    r"\b(RunContext(Wrapper)?|(Tool|Invocation|Callback|FunctionInvocation)Context|ToolRuntime|RunnableConfig"
    r"|(Async)?CallbackManager\w*|Injected(State|Store|ToolArg|ToolCallId)"
    r"|(mcp|fastmcp|llama_index|workflows|langgraph|langchain\w*)\.[\w.]*(Context|Runtime))\b"
)


def injected(function: Callable[..., Any]) -> set[str]:
    """The parameters that no model fills in. Some are plain dicts, so the annotation must be checked."""
    parameters = inspect.signature(function).parameters
    names = _globals(function)
    receiver = set(list(parameters)[:1]) & {"self", "cls"}
    return receiver | {name for name, each in parameters.items() if _names_a_context(each.annotation, names)}


def shown(call: inspect.BoundArguments, left_out: Collection[str], hide: Collection[str]) -> dict[str, Any]:
    """The arguments as JSON values, by name. Those of `**kwargs` stand among the others."""
    found: dict[str, Any] = {}
    for name, value in _named(call, left_out, hide):
        # A positional-only name may come again as a keyword.
        found[f"**{name}" if name in found else name] = "<hidden>" if name in hide else _as_json(value)
    return found


def editable(call: inspect.BoundArguments, names: Collection[str]) -> list[str]:
    """Those of these arguments that hold no object shown by its `repr`, which no edit could give back."""
    named = {name: value for name, value in _named(call) if name in names}
    return [name for name, value in named.items() if _as_json(value) == _as_json(value, describe=type)]


def with_edits(call: inspect.BoundArguments, values: Mapping[str, Any], hints: Mapping[str, Any]) -> None:
    """Put edited values into the call, each as its parameter's type. A `ValueError` names one that is not."""
    parameters = call.signature.parameters
    keywords = next((name for name, each in parameters.items() if each.kind is each.VAR_KEYWORD), "")
    for name, value in values.items():
        holder = call.arguments if name in parameters else call.arguments[keywords]
        is_json = data.same(_as_json(holder[name]), holder[name]) and not isinstance(
            holder[name], tuple | Enum
        )
        try:
            holder[name] = _adapter(hints.get(name, Any if is_json else type(holder[name]))).validate_python(
                value
            )
        except ValidationError as error:
            raise ValueError(f"{name}: {explain(error)}") from None


def hints(function: Callable[..., Any], names: Collection[str]) -> dict[str, Any]:
    """The annotations of these parameters, where they can be read."""
    parameters, found = inspect.signature(function).parameters, {}
    for name in names:
        if name in parameters and parameters[name].annotation is not inspect.Parameter.empty:
            with suppress(*_UNREADABLE):
                found[name] = _resolved(parameters[name].annotation, _globals(function))
    return found


def _adapter(hint: Any) -> TypeAdapter[Any]:
    """A class that pydantic does not know takes only its own instances, and so no edit."""
    try:
        return TypeAdapter(hint)
    except PydanticUserError:
        return TypeAdapter(hint, config={"arbitrary_types_allowed": True})


def _named(
    call: inspect.BoundArguments, left_out: Collection[str] = (), hide: Collection[str] = ()
) -> Iterator[tuple[str, Any]]:
    """The arguments that are no framework's. `left_out` names parameters, and never a key of `**kwargs`."""
    for name, value in call.arguments.items():
        kind = call.signature.parameters[name].kind
        if name in left_out or _is_a_context(type(value)):
            continue
        if kind is inspect.Parameter.VAR_KEYWORD and name not in hide:
            yield from ((key, each) for key, each in value.items() if not _is_a_context(type(each)))
        elif kind is inspect.Parameter.VAR_POSITIONAL:
            yield name, [each for each in value if not _is_a_context(type(each))]
        else:
            yield name, value


def _as_json(value: Any, describe: Callable[[Any], object] = repr, depth: int = limits.NESTING - 2) -> Any:
    """An object is shown by its `repr`, in which its class has left out whatever must not be seen."""
    if isinstance(value, Enum):
        return _as_json(value.value, describe, depth)
    if isinstance(value, Decimal | UUID | PurePath | date | time):
        return str(value)
    if type(value) is dict and depth and all(isinstance(name, str) for name in value):
        return {name: _as_json(each, describe, depth - 1) for name, each in value.items()}
    if type(value) in (list, tuple) and depth:
        return [_as_json(each, describe, depth - 1) for each in value]
    is_json = type(value) in (str, int, bool, type(None)) or (type(value) is float and math.isfinite(value))
    return value if is_json else describe(value)


def _globals(function: Callable[..., Any]) -> dict[str, Any]:
    return getattr(inspect.unwrap(function), "__globals__", {})


def _resolved(annotation: object, names: dict[str, Any]) -> Any:
    holder = SimpleNamespace(__annotations__={"parameter": annotation})
    return get_type_hints(holder, names, include_extras=True)["parameter"]


def _is_a_context(kind: type) -> bool:
    return any(_CONTEXTS.search(f"{base.__module__}.{base.__name__}") for base in kind.__mro__)


def _names_a_context(annotation: object, names: dict[str, Any]) -> bool:
    if isinstance(annotation, str):
        try:
            annotation = _resolved(annotation, names)
        except _UNREADABLE:
            return bool(_CONTEXTS.search(str(annotation)))
    if origin := get_origin(annotation):
        parts = (origin, *get_args(annotation))
        return any(_names_a_context(part, names) for part in parts if not isinstance(part, str))
    return _is_a_context(annotation if isinstance(annotation, type) else type(annotation))
