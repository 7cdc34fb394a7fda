"""MCP on the agent's side: the tools' catalogue, the tools over stdio, and the gate."""
