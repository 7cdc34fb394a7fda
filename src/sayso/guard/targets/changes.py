"""Notes the files that a program changes, so that no later program is judged by what they hold now."""

from sayso.guard.command import REDIRECT
from sayso.guard.evidence.writes import appends, written_by
from sayso.guard.machine import repository_root
from sayso.guard.shell.wrappers import is_known
from sayso.guard.targets import readers
from sayso.guard.targets.step import CommandStep

_EDITS_ITS_OPERANDS = """
    sed|perl|yq|ruby -i*|--in-place*|--inplace|-pi*
    sd|vi|vim|nvim|nano|ed|ex|rm|mv|dos2unix|gunzip
"""
_CHANGES_THE_CHECKOUT = """
    git pull|merge|rebase|reset|restore|stash|apply|am|cherry-pick|revert|clean
    git switch|checkout !-b|-c
    git switch|checkout * *
    gh|glab pr|mr checkout
    patch|unzip
    tar -x|--extract
    tar x*
"""


def note(step: CommandStep) -> None:
    command, disk = step.command, step.disk
    written = written_by(command)
    if command.program in (REDIRECT, "tee") and not appends(command) and not step.conditional:
        disk.changed.difference_update(written)  # the walk keeps their text
        return
    if len(written) > 1 and disk.machine.is_folder(written[0]):
        written = written if command.program == "ln" else written[1:]  # a copy into a folder
    names = command.values("-out", "--out", "--output", "--output-file")
    if not (is_known(command.program) or readers.knows(step)) or step.matches(_EDITS_ITS_OPERANDS):
        names += command.words
    disk.changed.update(written, map(command.scope.resolve, names))
    if command.program in ("ln", "mv"):
        disk.relinked.update(written)
    if disk.machine.can_see(step.cwd) and step.matches(_CHANGES_THE_CHECKOUT):
        disk.changed.add(repository_root(step.cwd) or step.cwd)
