"""Which of a gated function's arguments a person is shown."""

import inspect
import re
from collections.abc import Collection, Iterator

# What frameworks pass to a tool beside the model's arguments. They hold prompts, users' data and credentials.
_CONTEXTS = re.compile(
    r"\b(RunContext(Wrapper)?|(Tool|Invocation|Callback|FunctionInvocation)Context|ToolRuntime|RunnableConfig"
    r"|(Async)?CallbackManager\w*|Injected(State|Store|ToolArg|ToolCallId)"
    r"|(mcp|fastmcp|llama_index|workflows|langgraph|langchain\w*)\.[\w.]*(Context|Runtime))\b"
)


def shown(name: str, call: inspect.BoundArguments, hide: Collection[str]) -> str:
    """The call as Python, an argument a line."""
    lines = "".join(f"\n    {argument}," for argument in _arguments(call, hide))
    return f"{name}({lines}\n)" if lines else f"{name}()"


def _arguments(call: inspect.BoundArguments, hide: Collection[str]) -> Iterator[str]:
    for position, (name, value) in enumerate(call.arguments.items()):
        parameter = call.signature.parameters[name]
        if (position == 0 and name in ("self", "cls")) or _is_a_context(value) or _is_injected(parameter):
            continue
        if name in hide:
            yield f"{name}=<hidden>"
        elif parameter.kind is parameter.VAR_KEYWORD:
            given = {key: each for key, each in value.items() if not _is_a_context(each)}
            yield from (f"{key}={'<hidden>' if key in hide else repr(each)}" for key, each in given.items())
        elif parameter.kind is parameter.VAR_POSITIONAL:
            yield f"{name}={tuple(each for each in value if not _is_a_context(each))!r}"
        else:
            yield f"{name}={value!r}"


def _is_a_context(value: object) -> bool:
    return any(_CONTEXTS.search(f"{kind.__module__}.{kind.__name__}") for kind in type(value).__mro__)


def _is_injected(parameter: inspect.Parameter) -> bool:
    """Some are plain dictionaries, which only the annotation tells apart. Its descriptions do not count."""
    annotation = parameter.annotation
    text = annotation if isinstance(annotation, str) else repr(annotation).removeprefix("<class '")
    return bool(_CONTEXTS.search(re.sub(r"""'[^']*'|"[^"]*\"""", "", text.strip("'\""))))
