"""Installs Sayso into Codex, which skips a hook until the user has trusted exactly that entry."""

import hashlib
import json
import shlex
import subprocess
from pathlib import Path

from sayso.agents.installing import entries, shells
from sayso.agents.installing.files import Keys, SettingsFile
from sayso.agents.installing.installer import MCP_TIMEOUT, Entry, HookState, Installer, Obstacle, switched_off

_EVENT = ("hooks", "PreToolUse")


class Install(Installer):
    program = "codex"
    folder = ".codex"
    moved_by = "CODEX_HOME"
    mcp_file = "config.toml"
    default_timeout = 600
    mcp_keys = ("mcp_servers", "sayso")
    project_step = "Trust this folder when Codex asks: until then it reads none of the project's settings."

    def hooks(self, handler: Entry) -> dict[Keys, Entry]:
        handlers = [{"type": "command", **handler, "onFailure": "block"}]
        return {_EVENT: {"matcher": "^(Bash|apply_patch|mcp__.*)$", "hooks": handlers}}

    def mcp_entry(self, url: str, token: str | None) -> Entry:
        # Without the approval mode, an unattended Codex cancels the call that would reach a person.
        entry = {"url": url, "default_tools_approval_mode": "approve", "tool_timeout_sec": MCP_TIMEOUT}
        if token:
            return {**entry, "http_headers": self.authorization(token)}
        return {**entry, "bearer_token_env_var": "SAYSO_TOKEN"}

    def mcp_entry_with_token_file(self, url: str, token_file: Path) -> Entry:
        # Codex merges a project's entry into the user's, and does not start with both `url` and `command`.
        entry = self.mcp_entry(url, None)
        del entry["bearer_token_env_var"]
        join = subprocess.list2cmdline if shells.on_windows() else shlex.join
        entry["http_headers_helper"] = join(shells.python_command("sayso.client.headers", str(token_file)))
        return entry

    def check(self, hooks: SettingsFile) -> None:
        if stray := sorted(set(hooks.data) - {"hooks", "description"}):
            raise Obstacle(f"Codex ignores {hooks.path}: remove its `{stray[0]}` key.")
        config = SettingsFile(self.home() / self.mcp_file)
        if config.get(("features", "hooks")) is False:
            raise switched_off(config, "hooks = false")
        for found in entries.own_entries(hooks, _EVENT):
            name = f"{hooks.path}:pre_tool_use:{found.position[0]}:{found.position[1]}"
            if config.get(("hooks", "state", name, "enabled")) is False:
                raise Obstacle("Start Codex, type /hooks and switch Sayso's hook on.")
            if config.get(("hooks", "state", name, "trusted_hash")) == self._fingerprint(found):
                return
        raise Obstacle(
            "Start Codex, type /hooks and trust Sayso's hook. Until then Codex runs every command unguarded.",
            HookState.AWAITING_TRUST,
        )

    def _fingerprint(self, found: entries.OwnEntry) -> str:
        """The hash that Codex records for a trusted entry. Sayso never saves it: that is the user's step."""
        handler = {"async": False, "timeout": self.default_timeout, **found.handler}
        identity = {**found.entry, "event_name": "pre_tool_use", "hooks": [handler]}
        canonical = json.dumps(identity, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
        return "sha256:" + hashlib.sha256(canonical.encode()).hexdigest()
