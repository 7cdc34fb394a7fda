"""OpenCode, which runs the hook through a plugin."""
