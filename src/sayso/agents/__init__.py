"""The registry of coding agents. Each name is a folder here, with `hook.py`, `events.py` and `install.py`."""

NAMES = (
    "claude",  # first, because a payload that nothing identifies is taken to be from the first agent
    "codex",
    "gemini",
    "opencode",
    "antigravity",
    "cursor",
    "copilot",
)
