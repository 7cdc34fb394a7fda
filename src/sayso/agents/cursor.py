"""Cursor."""

from pathlib import Path
from typing import ClassVar

from sayso.agents.agent import Agent, Entry, Places
from sayso.agents.dialects import DEFAULT_WAIT
from sayso.agents.files import Keys


class Cursor(Agent):
    name, program = "cursor", "cursor-agent"
    wait = DEFAULT_WAIT  # it is not known to honour a long timeout
    default_timeout = 0  # undocumented, so an entry must state one
    or_else = ""
    with_comments = ("mcp.json",)
    hooks_header: ClassVar[Entry] = {"version": 1}
    token_variable = "${env:SAYSO_TOKEN}"

    def home(self) -> Path:
        return Path.home() / ".cursor"

    def places(self, project: Path | None) -> Places:
        folder = project / ".cursor" if project else self.home()
        return Places(folder / "hooks.json", folder / "mcp.json", folder / "skills")

    def hooks(self, handler: Entry) -> dict[Keys, Entry]:
        entry = {**handler, "failClosed": True}
        return {
            ("hooks", "beforeShellExecution"): entry,
            ("hooks", "beforeMCPExecution"): entry,
            ("hooks", "preToolUse"): {**entry, "matcher": "Write|Delete"},
        }

    def mcp_entry(self, url: str, token: str | None) -> Entry:
        return {"url": url, "headers": self.authorization(token)}
