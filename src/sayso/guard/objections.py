"""Collects the findings on one call, from the built-in rules and the user's."""

from sayso.guard import rules
from sayso.guard.command import Command, Scope, ToolSettings
from sayso.guard.finding import Finding, Verdict
from sayso.guard.limits import TooComplex
from sayso.guard.machine import Machine
from sayso.guard.user_rules import UserRules
from sayso.guard.walk import Walk

TOO_COMPLEX = Finding("guard.too-complex", "medium", "Is too long or too deeply nested to be checked.")


class Objections:
    def __init__(self, machine: Machine, settings: ToolSettings) -> None:
        self.machine = machine
        self.scope = Scope(machine)  # where the call starts
        self.scope.settings = settings if machine.local else ToolSettings()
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

    def to(self, command: Command) -> list[Finding]:
        """The reasons to ask about one program of a command line."""
        found, own = rules.findings(command), self.user.book.findings(command)
        if not (found or own):
            return []
        from sayso.guard.dry_runs import is_help_or_dry_run

        command.is_a_dry_run = is_help_or_dry_run(command)
        if command.is_a_dry_run:
            return []
        if command.is_understood and "run" in command.words:  # as in `npm run release`
            found = [finding for finding in found if finding.rule != "registry.publish"]
        found = self._in_a_file(found, own, command) if command.place else found + own
        # A minor loss names only files, and its snapshot should not wait for the scrubber.
        for finding in (each for each in found if self.machine.has_run_a_file and not each.is_minor):
            from sayso.guard.evidence.secrets import without_secrets

            finding.reason = without_secrets(finding.reason, command.scope)
            finding.line = without_secrets(finding.line, command.scope)
        return self.add(found)

    def _in_a_file(self, found: list[Finding], own: list[Finding], command: Command) -> list[Finding]:
        """Those that count there, with their place. The user's `own` always do."""
        from sayso.guard.evidence.in_files import is_evidence

        assert command.place
        evidence = [finding for finding in found if is_evidence(finding, command)]
        command.is_ignored |= bool(found) and not evidence and not command.has_a_body
        return [
            finding.at(command.place, self.machine.show(command.place.path)) for finding in evidence + own
        ]

    def follow(self, text: str, *, powershell: bool = False) -> None:
        """Judge each program of a command line."""
        walk = Walk(lambda command: bool(self.to(command)) or command.is_a_dry_run)
        try:
            walk.follow(text, self.scope, powershell=powershell)
        except (TooComplex, RecursionError):
            self.add([TOO_COMPLEX])

    def verdict(self) -> Verdict:
        return Verdict(self.machine.project or self.machine.start, self._found, self._waived)
