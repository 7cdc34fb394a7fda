"""Writing the file of settings that `sayso serve` reads."""

import io
import shutil
from collections.abc import Mapping

from dotenv.parser import parse_stream

from sayso.cli.terminal import fail
from sayso.client import env_files, git
from sayso.client.config import write_private


def must_be_out_of_git() -> None:
    """It holds tokens, and a configuration folder is often a link into a dotfiles repository."""
    path = env_files.saved_file().resolve()
    if shutil.which("git") and git.sees(path):
        fail(
            f"Set-up saves tokens in {path}, which git tracks or would add. "
            "Put it in that repository's .gitignore, and `git rm --cached` it if it is tracked."
        )


def update(variables: Mapping[str, str]) -> None:
    """Set these, take out the empty ones, and keep every other line."""
    path = env_files.saved_file()
    before = path.read_text(encoding="utf-8-sig") if path.exists() else ""
    kept = (line.original.string for line in parse_stream(io.StringIO(before)) if line.key not in variables)
    lines = ["".join(kept).strip(), *(f"{name}={_quoted(text)}" for name, text in variables.items() if text)]
    write_private(path, "\n".join(lines).strip() + "\n")


def _quoted(text: str) -> str:
    """Quotes do not keep dotenv from expanding `${NAME}`, so that `$` is itself made by an expansion."""
    return "'{}'".format(text.replace("\\", "\\\\").replace("'", "\\'").replace("${", "${:-$}{"))
