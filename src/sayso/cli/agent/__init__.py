"""The commands for an agent's machine. They load nothing of the server."""
