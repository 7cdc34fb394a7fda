"""Judges a shell command, a file tool's write or an MCP call.

`protected` lists the coding agents' settings files. With `local=False` the call runs on another machine, so
no file, git state, environment variable or rule file is read.
"""

import os

from sayso.guard import rules
from sayso.guard.command import REDIRECT, Command, Scope, quote
from sayso.guard.finding import Finding, RuleFileError, Verdict
from sayso.guard.limits import TooComplex
from sayso.guard.machine import Machine
from sayso.guard.protected import Protected
from sayso.guard.user_rules import UserRules
from sayso.guard.walk import Walk

__all__ = ["RuleFileError", "Verdict", "judge_command", "judge_tool", "judge_write"]

_TOO_COMPLEX = Finding("guard.too-complex", "medium", "Is too long or too deeply nested to be checked.")


class Judge:
    """Collects the findings on one call."""

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.user = UserRules(machine)
        self._found: list[Finding] = []
        self._waived: list[Finding] = []

    def add(self, findings: list[Finding]) -> list[Finding]:
        """Keep the findings, and return those that are not waived."""
        waived = [
            each for each in findings if self.user.silences(each.rule) or (each.loss and each.loss.is_scratch)
        ]
        objections = [finding for finding in findings if finding not in waived]
        self._waived += waived
        self._found += objections
        return objections

    def objections_to(self, command: Command) -> list[Finding]:
        """The reasons to ask about one program of a command line."""
        found = rules.findings(command)
        if command.is_understood:
            found = [finding for finding in found if not _goes_by_name(finding, command)]
        if command.place and found:
            from sayso.guard.evidence.in_files import is_evidence

            evidence = [finding for finding in found if is_evidence(finding, command)]
            command.is_ignored |= not evidence and not command.has_a_body
            found = evidence
        found += self.user.book.findings(command)
        return self.add(
            [finding.at(command.place, self.machine.show(command.place.path)) for finding in found]
            if command.place
            else found
        )

    def follow(self, text: str, *, powershell: bool = False) -> None:
        """Judge each program of a command line."""
        walk = Walk(lambda command: command.is_help_or_dry_run() or bool(self.objections_to(command)))
        try:
            walk.follow(text, Scope(self.machine), powershell=powershell)
        except (TooComplex, RecursionError):
            self.add([_TOO_COMPLEX])

    def verdict(self) -> Verdict:
        return Verdict(self.machine.project or self.machine.start, self._found, self._waived)


def _goes_by_name(finding: Finding, command: Command) -> bool:
    return finding.rule.startswith("unknown.") or (
        finding.rule == "registry.publish" and "run" in command.words
    )


def judge_command(
    command: str, cwd: str, *, protected: Protected, local: bool = True, powershell: bool = False
) -> Verdict:
    """Judge a shell command that would run in `cwd`."""
    judge = Judge(Machine(cwd, protected=protected, local=local))
    judge.follow(command, powershell=powershell)
    return judge.verdict()


def judge_write(
    texts: dict[str, str | None], deleted: list[str], cwd: str, *, protected: Protected, local: bool = True
) -> Verdict:
    """Judge a file tool. `texts` has the whole new text of each path, or None where only a part changes."""
    judge = Judge(Machine(cwd, protected=protected, local=local))
    scope = Scope(judge.machine)
    for name, text in texts.items():
        path = scope.resolve(name.replace("\\", "/"))
        replaces = text is not None and (not local or os.path.lexists(path))
        judge.add(rules.findings(Command([REDIRECT, ">" if replaces else ">>", "--", path], scope, text)))
    for name in deleted:
        judge.add(rules.findings(Command(["rm", "-r", "--", name.replace("\\", "/")], scope)))
    return judge.verdict()


def judge_tool(
    names: list[tuple[str, str]], arguments: object, cwd: str, *, protected: Protected, local: bool = True
) -> Verdict:
    """Judge a call of an MCP tool. `names` are the (server, tool) pairs that its name can stand for."""
    from sayso.guard.rules.tools import findings_on_actions, findings_on_tool
    from sayso.guard.tool_arguments import ToolArguments

    judge = Judge(Machine(cwd, protected=protected, local=local))
    try:
        given = ToolArguments(*names[0], arguments)
    except (TooComplex, RecursionError):
        given = ToolArguments(*names[0], None)
        judge.add([_TOO_COMPLEX])
    for server, tool in names:
        own = [rule.finding() for rule in judge.user.book.rules if rule.names_tool(server, tool)]
        if judge.add(own + ([] if given.is_dry_run else findings_on_tool(server, tool))):
            break
    judge.add([] if given.is_dry_run else findings_on_actions(names[0][1], given.actions))
    judge.follow("".join(f"sh -c {quote(line)}\n" for line in given.lines + given.shell_lines))
    if local and given.shell_lines and not judge.verdict().finding:
        # The tool's shell may be in another folder, or on another machine, so the disk here cannot clear it.
        script = "".join(f"sh -c {quote(line)}\n" for line in given.shell_lines)
        unseen = judge_command(script, cwd, protected=protected, local=False).findings
        judge.add([Finding(each.rule, each.severity, each.reason) for each in unseen])
    return judge.verdict()
