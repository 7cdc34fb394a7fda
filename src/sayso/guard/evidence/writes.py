"""Which files a command would write to."""

import posixpath

from sayso.guard.command import REDIRECT, Command

COPIERS = ("cp", "mv", "install", "ln", "rsync", "scp")
_OUTPUT_FLAGS = {
    **dict.fromkeys(("curl", "sort", "gpg", "age", "pandoc"), ("-o", "--output")),
    "pg_dump": ("-f", "--file"),
    "mysqldump": ("-r", "--result-file"),
    "wget": ("-O", "--output-document"),
    "openssl": ("-out", "-keyout"),
}


def written_by(command: Command) -> list[str]:
    """Resolved paths. A copy is taken to write both its target and, should that be a folder, into it."""
    return [command.scope.resolve(word) for word in _targets(command) if word]


def _targets(command: Command) -> list[str]:
    program = command.program
    if program == REDIRECT:
        return command.words[1:]
    if program in ("ddrescue", "bmaptool", "qemu-img"):  # a source comes first
        start = 1 if program == "ddrescue" else 2  # the other two start with a subcommand
        return command.operands("-O --bmap")[start:]
    if program in ("dd", "dcfldd", "dc3dd"):
        return [arg[3:] for arg in command.args if arg.startswith("of=")]
    if program in ("tee", "sponge", "truncate", "touch"):
        return command.operands("-s --size -r")
    if program in ("convert", "magick") or (program == "ffmpeg" and command.has("-y")):
        return command.args[-1:]
    if program == "tar" and (
        command.has("-c", "--create") or command.args[:1] in (["cf"], ["czf"], ["czvf"])
    ):
        return command.values("-f", "--file") or command.words[1:2]
    if program == "ssh-keygen":  # it replaces a key only if it is told "y"
        return command.values("-f") if command.stdin else []
    if program in COPIERS:
        sources, target = copied_by(command)
        return [target, *(f"{target}/{posixpath.basename(source)}" for source in sources if target)]
    return command.values(*_OUTPUT_FLAGS.get(program, ()))


def copied_by(command: Command) -> tuple[list[str], str]:
    """The sources and the target of one of the `COPIERS`."""
    sources = command.operands("-t -m -o -g -e --target-directory --exclude")
    target = command.value("-t", "--target-directory") if command.program != "rsync" else ""
    return sources, target or (sources.pop() if len(sources) > 1 else "")


def appends(command: Command) -> bool:
    if command.program == REDIRECT:
        return command.args[0].endswith((">>", "<>"))
    return command.program == "tee" and command.has("-a", "--append")
