"""Finds tokens in files that git tracks or would add, and hides Sayso's own files from git."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from sayso.agents.installing.files import SettingsFile
from sayso.agents.installing.installer import Installer
from sayso.client import config, git
from sayso.files import read_text

REVOKE = (
    "Revoke it on Sayso's page, under Settings, as a commit may have it. "
    "Then put a new one in Sayso's `token` file, and install again."
)

_TOKEN = re.compile(r'(Bearer +|"X-API-Key": "|://[^\s"]*/mcp/(?!mcp"))[^\s${"]', re.IGNORECASE)
_SECRET_SETTING = re.compile(
    r"(?m)^[^#=\n]*(TOKEN|KEY|SECRET|TOPIC|APPRISE|DATABASE_URL)\w*\s*=\s*['\"]?[^\s'\"]"
)


@dataclass(frozen=True)
class Leak:
    path: Path
    fix: str


def git_sees_mcp_entry(agent: Installer, project: Path | None) -> bool:
    locations = agent.locations(project)
    return any(git.sees(path) for path in (locations.mcp, *locations.mcp_backups) if path)


def entry_leaks(agent: Installer, project: Path | None, servers: SettingsFile) -> bool:
    entry = json.dumps(servers.get(agent.mcp_keys), default=str)
    return bool(_TOKEN.search(entry)) and git_sees_mcp_entry(agent, project)


def own_files() -> list[Path]:
    """The files in Sayso's folder that hold a secret, and that git sees."""
    paths = sorted(path for name in ("*token*", "server.env") for path in config.folder().glob(name))
    return [path for path in paths if _holds_secret(path) and git.sees(path)]


def _holds_secret(path: Path) -> bool:
    try:
        content = read_text(path, errors="replace").strip()
    except OSError:
        return False
    return bool(_SECRET_SETTING.search(content) if path.name == "server.env" else content)


def hide(path: Path) -> str:
    """Hide one of `own_files` from git. Returns what the user must still do."""
    try:
        if path == config.folder() / "token":
            config.save_token(config.token_in(path) or "")
        else:
            git.keep_out(path)
    except OSError as error:
        return f"{error.filename}: {error.strerror}. {after_exposure(path)}"
    return f"Git could see the secret in {path}, and no longer does. {after_exposure(path)}"


def after_exposure(path: Path) -> str:
    if path.name == "server.env":
        return "Revoke the tokens and keys in it, as a commit may have them."
    return REVOKE
