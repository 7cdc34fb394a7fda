"""`sayso mcp`: the tools over stdio, carried out by the client."""
