"""Quotes a command for the shell in which an agent runs it, and splits such a command again."""

import ntpath
import os
import re
import shlex
import sys
from pathlib import Path

from sayso.agents.installing.files import CannotEdit

FAILED = "The Sayso hook failed."

_APOSTROPHES = "'‘’‚‛"  # PowerShell takes them all for quotes
_CALL = re.compile(r"& '((?:[^']|'')*)'")


def on_windows() -> bool:
    return os.name == "nt"


def python_command(module: str, *arguments: str) -> list[str]:
    """Runs a module of this installation. `-P` keeps a file in the project from shadowing it."""
    return [sys.executable, "-P", "-m", module, *arguments]


def powershell(program: str, arguments: list[str], *, fails_closed: bool = True) -> str:
    """If the program fails or is missing, a command that fails closed exits with status 2 and a message."""
    quoted = re.sub(f"[{_APOSTROPHES}]", r"\g<0>\g<0>", program)
    ending = f"if (-not $?) {{ Write-Error '{FAILED}'; exit 2 }}" if fails_closed else "exit 0"
    return f"& '{quoted}' {' '.join(arguments)}; {ending}"


def bash_or_powershell(program: str, arguments: list[str]) -> str:
    """PowerShell only prints a word that starts with a quote, so just the awkward characters are quoted."""

    def quoted(match: re.Match[str]) -> str:
        return f'"{match[0]}"' if match[1] else f"'{match[0]}'"

    return " ".join([re.sub(rf"([{_APOSTROPHES}]+)|[^\w:/.{_APOSTROPHES}-]+", quoted, program), *arguments])


def cmd_without_quotes(program: str, arguments: list[str], start: Path) -> str:
    """A path relative to `start`, the working folder, can avoid a user's name that has a space in it."""
    paths = [ntpath.normpath(program)]
    if ntpath.splitdrive(program)[0].lower() == ntpath.splitdrive(start)[0].lower():
        paths.append(ntpath.join(".", ntpath.relpath(program, start)))
    for path in paths:
        if re.fullmatch(r"[\w:\\.~-]+", path):
            return " ".join([path, *arguments])
    raise CannotEdit(f"The agent cannot start {program}. Install Sayso in a folder with no space in its path")


def words(command: str) -> list[str]:
    """The words of a command quoted in any of these ways, with each `;` and `||` as a word of its own."""
    command = _CALL.sub(lambda match: shlex.quote(re.sub(rf"([{_APOSTROPHES}])\1", r"\1", match[1])), command)
    lexer = shlex.shlex(
        command.replace("\\", "/") if on_windows() else command, posix=True, punctuation_chars=True
    )
    lexer.whitespace_split, lexer.commenters = True, ""
    return list(lexer)
