"""The commands for an agent's machine. They run without the server's code and dependencies."""
