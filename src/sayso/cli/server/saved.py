"""Writing the file of settings that `sayso serve` reads."""

import shutil
from collections.abc import Mapping
from pathlib import Path

from sayso import env_text
from sayso.cli.terminal import fail
from sayso.client import env_files, git
from sayso.client.config import write_private
from sayso.files import read_text


def must_be_out_of_git() -> None:
    """The file holds tokens, and a configuration folder is often a link into a dotfiles repository."""
    path = env_files.saved_file().resolve()
    if shutil.which("git") and git.sees(path):
        fail(
            f"Set-up saves tokens in {path}, which git tracks or would add. "
            "Put it in that repository's .gitignore, and `git rm --cached` it if it is tracked."
        )


def update(variables: Mapping[str, str], path: Path | None = None) -> None:
    """Set these variables, remove those whose value is empty, and keep every other line."""
    path = path or env_files.saved_file()
    before = read_text(path) if path.exists() else ""
    kept = (each.text for each in env_text.statements(before) if each.name not in variables)
    lines = ["".join(kept).strip(), *(f"{name}={_quoted(text)}" for name, text in variables.items() if text)]
    write_private(path, "\n".join(lines).strip() + "\n")


def _quoted(text: str) -> str:
    """`${NAME}` is expanded even in quotes, so that `$` is written as `${:-$}`, which expands to `$`."""
    return "'{}'".format(text.replace("\\", "\\\\").replace("'", "\\'").replace("${", "${:-$}{"))
