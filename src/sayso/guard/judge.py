"""Judges a shell command, a file tool's write or an MCP call.

`protected` lists the coding agents' settings files. With `local=False` the call runs on another machine, so
no file, git state, environment variable or rule file is read.
"""

import os

from sayso.guard import rules
from sayso.guard.command import REDIRECT, Command, Scope, ToolSettings, quote
from sayso.guard.finding import Finding, RuleFileError, Verdict
from sayso.guard.limits import TooComplex
from sayso.guard.machine import Machine
from sayso.guard.objections import TOO_COMPLEX, Objections
from sayso.guard.protected import Protected

__all__ = ["RuleFileError", "Verdict", "judge_command", "judge_tool", "judge_write"]


class _Settings(ToolSettings):
    """Loads the readers on first use, as they are slow to import."""

    def production_of(self, command: Command) -> str:
        from sayso.guard.targets.configured import Configured

        return Configured().production_of(command)

    def other_environment_of(self, command: Command) -> str:
        from sayso.guard.targets.configured import Configured

        return Configured().other_environment_of(command)


def _objections(cwd: str, protected: Protected, *, local: bool) -> Objections:
    return Objections(Machine(cwd, protected=protected, local=local), _Settings())


def judge_command(
    command: str, cwd: str, *, protected: Protected, local: bool = True, powershell: bool = False
) -> Verdict:
    """Judge a shell command that would run in `cwd`."""
    found = _objections(cwd, protected, local=local)
    found.follow(command, powershell=powershell)
    return found.verdict()


def judge_write(
    texts: dict[str, str | None], deleted: list[str], cwd: str, *, protected: Protected, local: bool = True
) -> Verdict:
    """Judge a file tool. `texts` has the whole new text of each path, or None where only a part changes."""
    found = _objections(cwd, protected, local=local)
    for name, text in texts.items():
        found.add(_findings_on_write(name, text, found.scope))
    for name in deleted:
        found.add(rules.findings(Command(["rm", "-r", "--", name.replace("\\", "/")], found.scope)))
    return found.verdict()


def _findings_on_write(name: str, text: str | None, scope: Scope) -> list[Finding]:
    path = scope.resolve(name.replace("\\", "/"))
    replaces = text is not None and (not scope.machine.local or os.path.lexists(path))
    return rules.findings(Command([REDIRECT, ">" if replaces else ">>", "--", path], scope, text))


def judge_tool(
    names: list[tuple[str, str]], arguments: object, cwd: str, *, protected: Protected, local: bool = True
) -> Verdict:
    """Judge a call of an MCP tool. `names` are the (server, tool) pairs that its name can stand for."""
    from sayso.guard.rules.tools import findings_on_actions, findings_on_tool
    from sayso.guard.tool_arguments import ToolArguments

    found = _objections(cwd, protected, local=local)
    try:
        given = ToolArguments(*names[0], arguments)
    except (TooComplex, RecursionError):
        given = ToolArguments(*names[0], None)
        found.add([TOO_COMPLEX])
    for server, tool in names:
        own = [rule.finding() for rule in found.user.book.rules if rule.names_tool(server, tool)]
        if found.add(own + ([] if given.is_dry_run else findings_on_tool(server, tool))):
            break
    found.add([] if given.is_dry_run else findings_on_actions(names[0][1], given.actions))
    for name, text in given.written.items():
        found.add(_findings_on_write(name, text, found.scope))
    found.follow("".join(f"sh -c {quote(line)}\n" for line in given.lines + given.shell_lines))
    if local and given.shell_lines and not found.verdict().finding:
        # The tool's shell may be in another folder, or on another machine, so the disk here cannot clear it.
        script = "".join(f"sh -c {quote(line)}\n" for line in given.shell_lines)
        unseen = judge_command(script, cwd, protected=protected, local=False).findings
        found.add([Finding(each.rule, each.severity, each.reason) for each in unseen])
    return found.verdict()
