"""Which of a gated function's arguments a person is shown."""

import inspect
import re
from collections.abc import Callable, Collection, Iterator
from types import SimpleNamespace
from typing import Any, get_args, get_origin, get_type_hints

# What frameworks pass to a tool beside the model's arguments. They hold prompts, users' data and credentials.
_CONTEXTS = re.compile(
    r"\b(RunContext(Wrapper)?|(Tool|Invocation|Callback|FunctionInvocation)Context|ToolRuntime|RunnableConfig"
    r"|(Async)?CallbackManager\w*|Injected(State|Store|ToolArg|ToolCallId)"
    r"|(mcp|fastmcp|llama_index|workflows|langgraph|langchain\w*)\.[\w.]*(Context|Runtime))\b"
)


def injected(function: Callable[..., Any]) -> set[str]:
    """The parameters that no model fills in. Some are plain dicts, so the annotation must be checked."""
    parameters = inspect.signature(function).parameters
    names = getattr(inspect.unwrap(function), "__globals__", {})
    receiver = set(list(parameters)[:1]) & {"self", "cls"}
    return receiver | {name for name, each in parameters.items() if _names_a_context(each.annotation, names)}


def shown(name: str, call: inspect.BoundArguments, left_out: Collection[str], hide: Collection[str]) -> str:
    """The call as Python, one argument per line."""
    lines = "".join(f"\n    {argument}," for argument in _arguments(call, left_out, hide))
    return f"{name}({lines}\n)" if lines else f"{name}()"


def _arguments(
    call: inspect.BoundArguments, left_out: Collection[str], hide: Collection[str]
) -> Iterator[str]:
    for name, value in call.arguments.items():
        parameter = call.signature.parameters[name]
        if name in left_out or _is_a_context(type(value)):
            continue
        if name in hide:
            yield f"{name}=<hidden>"
        elif parameter.kind is parameter.VAR_KEYWORD:
            given = {key: each for key, each in value.items() if not _is_a_context(type(each))}
            yield from (f"{key}={'<hidden>' if key in hide else repr(each)}" for key, each in given.items())
        elif parameter.kind is parameter.VAR_POSITIONAL:
            yield f"{name}={tuple(each for each in value if not _is_a_context(type(each)))!r}"
        else:
            yield f"{name}={value!r}"


def _is_a_context(kind: type) -> bool:
    return any(_CONTEXTS.search(f"{base.__module__}.{base.__name__}") for base in kind.__mro__)


def _names_a_context(annotation: object, names: dict[str, Any]) -> bool:
    if isinstance(annotation, str):
        try:
            holder = SimpleNamespace(__annotations__={"parameter": annotation})
            annotation = get_type_hints(holder, names, include_extras=True)["parameter"]
        except (NameError, AttributeError, SyntaxError, TypeError):
            # For example, the name is imported only under TYPE_CHECKING.
            return bool(_CONTEXTS.search(str(annotation)))
    if origin := get_origin(annotation):
        parts = (origin, *get_args(annotation))
        return any(_names_a_context(part, names) for part in parts if not isinstance(part, str))
    return _is_a_context(annotation if isinstance(annotation, type) else type(annotation))
