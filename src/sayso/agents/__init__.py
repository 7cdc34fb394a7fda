"""The registry of coding agents. Each name is a folder here, with a `hook.py` and an `install.py`."""

NAMES = (
    "claude",  # first, because a payload that nothing identifies is taken to be from the first agent
    "codex",
    "gemini",
    "antigravity",
    "cursor",
    "copilot",
)
