"""Judges a shell command, a file tool's write or an MCP call.

Each function returns the most severe reason to ask a person, or None. `protected` lists the coding agents'
settings files. With `local=False` the call runs on another machine, so no file, git state, environment
variable or rule file is read.
"""

from sayso.guard import rules
from sayso.guard.command import REDIRECT, Command, Scope
from sayso.guard.finding import SEVERITIES, Finding, RuleFileError
from sayso.guard.limits import TooComplex
from sayso.guard.machine import Machine
from sayso.guard.protected import Protected
from sayso.guard.shell.walk import Walk
from sayso.guard.user_rules import UserRules

__all__ = ["Finding", "RuleFileError", "findings_on", "judge_command", "judge_tool", "judge_write"]

_TOO_COMPLEX = Finding("guard.too-complex", "medium", "Is too long or too deeply nested to be checked.")


def judge_command(
    command: str, cwd: str, *, protected: Protected, local: bool = True, powershell: bool = False
) -> Finding | None:
    """Judge a shell command that would run in `cwd`."""
    found = findings_on(command, cwd, protected=protected, local=local, powershell=powershell)
    if not found:
        return None
    # An approval covers the entire command, so the person sees the other reasons too.
    return Finding(found[0].rule, found[0].severity, " ".join(finding.reason for finding in found[:4]))


def findings_on(
    command: str, cwd: str, *, protected: Protected, local: bool = True, powershell: bool = False
) -> list[Finding]:
    """Every reason to ask about a shell command, the most severe first."""
    machine = Machine(cwd, protected=protected, local=local)
    user = UserRules(machine)
    found: list[Finding] = []

    def visit(each: Command) -> bool:
        if each.is_help_or_dry_run():
            return True
        found.extend(objections := objections_to(each, user))
        return bool(objections)

    try:
        Walk(visit).follow(command, Scope(machine), powershell=powershell)
    except (TooComplex, RecursionError):
        found.append(_TOO_COMPLEX)
    return _ranked(found, user)


def objections_to(command: Command, user: UserRules) -> list[Finding]:
    """The reasons to ask about one program of a command line."""
    found = rules.findings(command) + user.book.findings(command)
    return [finding for finding in found if not user.silences(finding.rule)]


def judge_write(paths: list[str], cwd: str, *, protected: Protected, local: bool = True) -> Finding | None:
    """Judge a file tool that would write to `paths`."""
    machine = Machine(cwd, protected=protected, local=local)
    user, scope = UserRules(machine), Scope(machine)
    writes = (Command([REDIRECT, ">>", "--", path.replace("\\", "/")], scope) for path in paths)
    return next(iter(_ranked([finding for write in writes for finding in rules.findings(write)], user)), None)


def judge_tool(
    server: str, tool: str, cwd: str, *, protected: Protected, local: bool = True
) -> Finding | None:
    """Judge a call of `tool` on the MCP server named `server`."""
    from sayso.guard.rules.tools import findings_on_tool

    user = UserRules(Machine(cwd, protected=protected, local=local))
    found = [rule.finding() for rule in user.book.rules if rule.names_tool(server, tool)]
    return next(iter(_ranked(found + findings_on_tool(server, tool), user)), None)


def _ranked(found: list[Finding], user: UserRules) -> list[Finding]:
    distinct = {finding.reason: finding for finding in found if not user.silences(finding.rule)}
    return sorted(distinct.values(), key=lambda finding: -SEVERITIES.index(finding.severity))
