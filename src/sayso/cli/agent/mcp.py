"""`sayso mcp` and `sayso mcp gate`. Standard output belongs to the protocol."""

import typer

app = typer.Typer()
