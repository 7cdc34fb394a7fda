"""Copilot CLI. VS Code runs the same hook entries, and Copilot's cloud agent runs a project's."""
