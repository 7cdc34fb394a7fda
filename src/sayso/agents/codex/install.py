"""Installs Sayso into Codex, which skips a hook until the user has trusted exactly that entry."""

import hashlib
import json
import re
import shlex
import subprocess
from pathlib import Path

from sayso.agents.installing import entries, shells
from sayso.agents.installing.files import Keys, SettingsFile
from sayso.agents.installing.installer import (
    MCP_TIMEOUT,
    WAITING,
    WHILE_PROMPTING,
    WHILE_STOPPED,
    Entry,
    EventEntry,
    HookState,
    Installer,
    Obstacle,
    switched_off,
)

_EVENT = ("hooks", "PreToolUse")
_OTHER_TOOLS = "^(view_image|update_plan|spawn_agent|write_stdin)$"
_WAITING = {"statusMessage": WAITING}
_AT_THE_END = 3  # seconds; the most that Codex allows there


class Install(Installer):
    program = "codex"
    folder = ".codex"
    moved_by = "CODEX_HOME"
    mcp_file = "config.toml"
    default_timeout = 600
    mcp_keys = ("mcp_servers", "sayso")
    token_file_keys = ("http_headers_helper",)
    project_step = "Trust this folder when Codex asks: until then it reads none of the project's settings."
    trusts_each_entry = True
    events = (
        EventEntry("SessionStart"),
        EventEntry("UserPromptSubmit"),
        EventEntry("PreToolUse", "^request_user_input$", waits=True, more=_WAITING),
        EventEntry("PreToolUse", _OTHER_TOOLS, only_with=WHILE_STOPPED),
        EventEntry("PermissionRequest", waits=True, more=_WAITING),
        EventEntry("PostToolUse", only_with=WHILE_PROMPTING),
        EventEntry("Stop", waits=True, more=_WAITING),
        EventEntry("Interrupt", timeout=_AT_THE_END),
        EventEntry("SessionEnd", timeout=_AT_THE_END),
    )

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
        if not any(self._is_trusted(hooks, config, found) for found in entries.guard_entries(hooks, _EVENT)):
            fix = "Start Codex, type /hooks and trust Sayso's hooks. Until then every command runs unguarded."
            raise Obstacle(fix, HookState.AWAITING_TRUST)

    def check_events(self, hooks: SettingsFile) -> None:
        config, own = SettingsFile(self.home() / self.mcp_file), entries.own_entries(hooks, *self.hook_lists)
        if not all(self._is_trusted(hooks, config, found) for found in own):
            fix = "Start Codex, type /hooks and trust the rest of Sayso's hooks. The guard works meanwhile."
            raise Obstacle(fix, HookState.AWAITING_TRUST)

    def check_own_tools(self, project: Path | None, install: str) -> None:
        if self.mcp_setting(project, "default_tools_approval_mode", "approve") != "approve":
            raise Obstacle(f"Run {install}, which sets `default_tools_approval_mode` on Sayso's MCP entry.")

    def _is_trusted(self, hooks: SettingsFile, config: SettingsFile, found: entries.OwnEntry) -> bool:
        """Codex records a hash of each trusted entry. Sayso never saves one: that is the user's step."""
        event = re.sub(r"\B([A-Z])", r"_\1", str(found.keys[-1])).lower()
        name = f"{hooks.path}:{event}:{found.position[0]}:{found.position[1]}"
        state = config.get(("hooks", "state", name), dict) or {}
        if state.get("enabled") is False:
            raise Obstacle("Start Codex, type /hooks and switch Sayso's hook on.")
        handler = {"async": False, "timeout": self.default_timeout, **found.handler}
        identity = {**found.entry, "event_name": event, "hooks": [handler]}
        canonical = json.dumps(identity, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
        return bool(state.get("trusted_hash") == "sha256:" + hashlib.sha256(canonical.encode()).hexdigest())
