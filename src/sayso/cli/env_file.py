"""`--env-file`, which the owner's commands take before or after their name."""

import os
from copy import copy
from typing import Annotated, Any

import typer

from sayso.cli.terminal import WRONG_USAGE, fail

_VARIABLE = "SAYSO_ENV_FILE"
_COMMANDS = (
    "serve", "service", "setup", "backup", "copy-db", "rotate-key", "login", "log",
    "status", "away", "back", "doctor", "pair",
)  # fmt: skip


def _set_variable(ctx: typer.Context, file: str | None) -> str | None:
    """The option sets the variable for as long as the command runs."""
    if ctx.resilient_parsing:  # the shell is only completing a word
        return None
    if file is not None:
        if not file.strip():
            fail("--env-file needs the name of a file.", WRONG_USAGE)
        before = os.environ.get(_VARIABLE, "")
        ctx.find_root().call_on_close(lambda: os.environ.update({_VARIABLE: before}))
        os.environ[_VARIABLE] = file
    return file


EnvFile = Annotated[
    str | None,
    typer.Option(
        "--env-file",
        metavar="FILE",
        callback=_set_variable,
        help="Read the server's settings from this file, as `SAYSO_ENV_FILE`.",
    ),
]


def add_env_file(command: Any, root: Any) -> None:
    """Give the option to a command that reads the server's settings, and refuse it before any other."""
    if command.name in _COMMANDS:
        option = copy(next(param for param in root.command.params if param.name == "env_file"))
        option.expose_value = False
        for each in (command, *getattr(command, "commands", {}).values()):
            each.params.append(option)
    elif root.params.get("env_file") is not None:
        fail(f"`sayso {command.name}` reads no server settings, so it takes no --env-file.", WRONG_USAGE)
