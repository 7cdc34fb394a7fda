"""Installs Sayso into Cursor."""

from pathlib import Path
from typing import ClassVar

from sayso.agents.installing.files import Keys
from sayso.agents.installing.installer import Entry, Installer, Locations


class Install(Installer):
    program = "cursor-agent"
    default_timeout = 0  # undocumented, so an entry must state one
    on_failure = ""
    with_comments = ("mcp.json",)
    hooks_header: ClassVar[Entry] = {"version": 1}
    token_variable = "${env:SAYSO_TOKEN}"

    def home(self) -> Path:
        return Path.home() / ".cursor"

    def locations(self, project: Path | None) -> Locations:
        folder = project / ".cursor" if project else self.home()
        return Locations(folder / "hooks.json", folder / "mcp.json", folder / "skills")

    def hooks(self, handler: Entry) -> dict[Keys, Entry]:
        entry = {**handler, "failClosed": True}
        return {
            ("hooks", "beforeShellExecution"): entry,
            ("hooks", "beforeMCPExecution"): entry,
            ("hooks", "preToolUse"): {**entry, "matcher": "Write|Delete"},
        }

    def mcp_entry(self, url: str, token: str | None) -> Entry:
        return {"url": url, "headers": self.authorization(token)}
