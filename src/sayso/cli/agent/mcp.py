"""`sayso mcp` and `sayso mcp gate`. Standard output belongs to the protocol."""

import typer

from sayso.cli.agent.gate import gate

app = typer.Typer()
app.command(context_settings={"allow_interspersed_args": False})(gate)
