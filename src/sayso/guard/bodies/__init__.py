"""Reads the body of a script, a task or an alias: the commands that calling it would reach. None is run."""

from sayso.guard.command import GIT_FLAGS, Command
from sayso.guard.names import word_set

_READERS = {
    **dict.fromkeys(("make", "gmake"), "make"),
    "just": "just",
    **dict.fromkeys(
        ("npm", "pnpm", "yarn", "bun", "npm-run-all", "npm-run-all2", "run-s", "run-p"), "packages"
    ),
}
# Git ignores an alias with one of its own names. These are the common ones, which need no looking up.
_GIT_COMMANDS = word_set("""
    add am apply archive bisect blame branch bundle cat-file check-ignore checkout cherry cherry-pick clean
    clone commit config describe diff diff-tree fetch for-each-ref format-patch fsck gc grep help init log
    ls-files ls-remote ls-tree merge merge-base mv notes pull push rebase reflog remote reset restore rev-list
    rev-parse revert rm shortlog show show-ref stash status submodule switch symbolic-ref tag update-index
    update-ref version worktree
""")


def body_of(command: Command) -> list[Command] | None:
    """None if the command has no body that can be read. A part that cannot be is given as `unread(…)`."""
    program = command.program
    if program == "git":
        name = command.after_flags(GIT_FLAGS)[:1]
        reader = "git_aliases" if name and name[0] not in _GIT_COMMANDS else ""
    elif program in _READERS:
        reader = _READERS[program]
    else:
        reader = "scripts" if "/" in command.path or "." in program or program == "source" else ""
    if not reader:
        return None
    body: list[Command] | None = __import__(f"{__name__}.{reader}", fromlist=["read"]).read(command)
    return body
