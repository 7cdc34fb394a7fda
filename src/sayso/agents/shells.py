"""Spells a program and its arguments for the shell in which an agent runs them, and reads them back."""

import ntpath
import os
import re
import shlex
from pathlib import Path

from sayso.agents.files import CannotEdit

FAILED = "The Sayso hook failed."

_APOSTROPHES = "'‘’‚‛"  # PowerShell takes them all for quotes
_CALL = re.compile(r"& '((?:[^']|'')*)'")


def on_windows() -> bool:
    return os.name == "nt"


def powershell(program: str, arguments: list[str]) -> str:
    """It ends with status 2 and a message when the program fails or is not there."""
    quoted = re.sub(f"[{_APOSTROPHES}]", r"\g<0>\g<0>", program)
    return f"& '{quoted}' {' '.join(arguments)}; if (-not $?) {{ Write-Error '{FAILED}'; exit 2 }}"


def bash_or_powershell(program: str, arguments: list[str]) -> str:
    """PowerShell only prints a word that starts with a quote, so just the awkward characters are quoted."""

    def quoted(match: re.Match[str]) -> str:
        return f'"{match[0]}"' if match[1] else f"'{match[0]}'"

    return " ".join([re.sub(rf"([{_APOSTROPHES}]+)|[^\w:/.{_APOSTROPHES}-]+", quoted, program), *arguments])


def cmd_without_quotes(program: str, arguments: list[str], start: Path) -> str:
    """For a command that starts in `start`. A path from there leaves out a user's name with a space in it."""
    spellings = [ntpath.normpath(program)]
    if ntpath.splitdrive(program)[0].lower() == ntpath.splitdrive(start)[0].lower():
        spellings.append(ntpath.join(".", ntpath.relpath(program, start)))
    for spelling in spellings:
        if re.fullmatch(r"[\w:\\.~-]+", spelling):
            return " ".join([spelling, *arguments])
    raise CannotEdit(f"The agent cannot start {program}. Install Sayso in a folder with no space in its path")


def words(command: str) -> list[str]:
    """The words of a command in any of these spellings, with each `;` and `||` as a word of its own."""
    command = _CALL.sub(lambda match: shlex.quote(re.sub(rf"([{_APOSTROPHES}])\1", r"\1", match[1])), command)
    lexer = shlex.shlex(
        command.replace("\\", "/") if on_windows() else command, posix=True, punctuation_chars=True
    )
    lexer.whitespace_split, lexer.commenters = True, ""
    return list(lexer)
