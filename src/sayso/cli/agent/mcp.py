"""`sayso mcp` and `sayso mcp gate`. Standard output belongs to the protocol."""

from pathlib import Path
from typing import Annotated

import typer

from sayso.cli.agent.gate import gate
from sayso.cli.terminal import WRONG_USAGE, fail
from sayso.client import mcp_extra

app = typer.Typer()
app.command(context_settings={"allow_interspersed_args": False})(gate)


@app.callback(invoke_without_command=True)
def mcp(
    ctx: typer.Context,
    url: Annotated[
        str | None,
        typer.Option("--url", metavar="URL", help="The server's address. Default: as for `sayso ask`."),
    ] = None,
    token_file: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Read the token from this file, and nowhere else.")
    ] = None,
) -> None:
    """Offer Sayso's MCP tools over stdio, to a host that starts this command.

    Secrets are removed before a question leaves this machine, and each outcome's receipt is verified.
    """
    if ctx.invoked_subcommand:
        if url or token_file:
            fail(
                f"`sayso mcp {ctx.invoked_subcommand}` takes no --url or --token-file. "
                "Set SAYSO_URL and SAYSO_TOKEN.",
                WRONG_USAGE,
            )
        return
    if problem := mcp_extra.problem():
        fail(problem)
    from sayso.mcp.stdio import program
    from sayso.mcp.stdio.settings import Settings

    program.run(Settings(url, token_file))
