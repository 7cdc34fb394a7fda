"""`sayso mcp gate`."""

import shutil
from typing import Annotated

import typer

from sayso.cli.terminal import WRONG_USAGE, fail
from sayso.mcp.gate.setup import Setup


def gate(
    command: Annotated[
        list[str],
        typer.Argument(metavar="COMMAND", help="What starts the server, after `--`.", show_default=False),
    ],
    ask: Annotated[
        list[str] | None, typer.Option(metavar="TOOL", help="Also ask about this tool. `*` matches any text.")
    ] = None,
    name: Annotated[
        str | None,
        typer.Option("--name", metavar="NAME", help="What the card and the guard call the server."),
    ] = None,
) -> None:
    """Run another stdio MCP server, and send its dangerous calls for approval.

    A call waits for a person if the guard objects to it, if the server marks its tool as destructive,
    or if `--ask` names it. Everything else passes through unchanged.
    """
    from sayso.mcp.gate import program

    if not (path := shutil.which(command[0])):
        fail(
            f"There is no program {command[0]}. A desktop host has a short PATH: give the full path.",
            WRONG_USAGE,
        )
    # No tool's name holds a comma, so `--ask a,b` would otherwise guard neither.
    tools = [tool for given in ask or () for tool in given.replace(",", " ").split()]
    program.run(path, Setup(command, tools, name))
