"""Follows a command line as the judge does, and reads the target of each dangerous program."""

import re
from itertools import pairwise

from sayso.guard.command import REDIRECT, Command, Scope, word_at
from sayso.guard.dry_runs import is_help_or_dry_run
from sayso.guard.limits import UNKNOWN, UNKNOWN_OUTPUT, TooComplex
from sayso.guard.machine import Machine
from sayso.guard.names import VIRTUAL_ENVIRONMENTS
from sayso.guard.objections import Objections
from sayso.guard.programs import INERT
from sayso.guard.shell.tree import Pipeline, Stage, Substitution, Variable, WordPart, unquoted_start
from sayso.guard.targets import changes, git, readers, tasks
from sayso.guard.targets.configured import Configured
from sayso.guard.targets.disk import Disk, digest_of
from sayso.guard.targets.environment import ALL_UNKNOWN, Environment
from sayso.guard.targets.facts import Facts, Unresolved
from sayso.guard.targets.step import CommandStep
from sayso.guard.targets.wording import safe_to_show
from sayso.guard.walk import Walk

_MAX_DANGEROUS = 100
_ONLY_ASSIGNMENTS = re.compile(
    r"""(?:[ \t]*+(?:(?:export )?\w+=(?:'[^']*+'|"(?:[^"`$]|\$(?!\())*+"|[^\s;&|<>()`'"])*+)?"""
    r"""[ \t]*+(?:\#[^\n]*+)?\n)*+"""
)
_LISTERS = ("ls", "find", "fd", "fdfind")


def facts_about(command: str, machine: Machine, *, powershell: bool) -> list[Facts]:
    walk, overall = _TargetWalk(machine, command), Facts()
    try:
        walk.follow(command, walk.objections.scope, powershell=powershell)
    except (TooComplex, RecursionError):
        overall.unknown("Target", "the command line is too long or too deeply nested to follow")
    if walk.gave_up:
        overall.unknown("Target", "a script is too long or too deeply nested to follow")
    if walk.unparsed:
        overall.unknown("Target", "the command line is not well-formed")
    if overall.resolved and not walk.found:
        overall.unknown("Target", "no part of the command line is dangerous as things stand")
    return [*walk.found, overall]


class _TargetWalk(Walk):
    """The judge errs towards asking, and so may guess. This walk reports every doubt as unknown."""

    def __init__(self, machine: Machine, text: str) -> None:
        super().__init__(self._visit)
        self.found: list[Facts] = []
        self.unparsed = False
        self._text = text
        self.objections = Objections(machine, Configured())
        self._disks: dict[Machine, Disk] = {}
        self._steps: dict[Machine, list[CommandStep]] = {}
        self._running: list[CommandStep] = []  # the current program's wrappers, and then that program
        self._must_succeed = False
        self._piped: set[Stage] = set()
        self._filled: dict[str, str] = {}  # values from variables and substitutions, each with its source
        self._listings: set[str] = set()  # patterns that stand for what `ls` or `find` would print

    def run(self, command: Command) -> str | None:
        step = self._step(command)
        self._running.append(step)
        try:
            printed = super().run(command)
        finally:
            self._running.pop()
        if command.program in _LISTERS:
            self._listings.update((printed or "").split())
        elif command.program == "envsubst":
            return None
        elif command.program == "git":
            return git.printed_by(step) or printed
        return printed

    def script(self, pipelines: list[Pipeline], scope: Scope, stdin: str | None) -> str | None:
        self._piped.update(stage for pipeline in pipelines for stage in pipeline.stages[1:])
        return super().script(pipelines, scope, stdin)

    def substitute(self, part: Substitution, scope: Scope) -> str:
        value = super().substitute(part, scope)
        self._filled.setdefault(value, "$(…)")
        return value

    def stage(self, stage: Stage, scope: Scope, stdin: str | None, end: str) -> str | None:
        self._must_succeed = end == "&&"
        may_fail = end in ("||", "&") and not stage.kind and not _only_assigns(stage)
        if stdin is None and stage in self._piped:
            stdin = UNKNOWN_OUTPUT
        conditions_before = self.conditions
        if may_fail:
            self.conditions += 1
        printed = super().stage(stage, scope, stdin, end)
        self.conditions = conditions_before
        return printed

    def _simple(self, stage: Stage, scope: Scope, stdin: str | None, end: str) -> str | None:
        words = [unquoted_start(word) for word in stage.words]
        printed = super()._simple(stage, scope, stdin, end)
        if "" in words and (words[0] == "export" or (words[0] == "declare" and "-x" in words)):
            _forget_variables(scope, "export")  # as in `export $(cat .env)`
        return printed

    def assign(self, name: str, value: str, scope: Scope) -> None:
        super().assign(name, value, scope)
        name = name.removesuffix("+")
        scope.variables[name] = scope.variables.pop(name)  # `Environment` applies the variables in order
        if self.conditions:
            self.maybe_changed.append((scope, name, ""))

    def _value(self, part: WordPart, scope: Scope) -> str:
        """Unlike the judge, fill in the variables of the guard's own environment."""
        if not isinstance(part, Variable):
            return super()._value(part, scope)
        name = part.name
        is_assigned = scope.assigned(name) is not None
        if not is_assigned and name != "PWD" and not scope.machine.variable(name):
            try:
                value = self._environment(scope).get(name)
            except Unresolved:
                return f"{UNKNOWN}${name}"
            scope = scope.child()
            scope.variables.update({name: value} if value else {})
        value = super()._value(part, scope)
        if name not in ("HOME", "PWD") and not (is_assigned and value in self._text):
            self._filled.setdefault(value, f"${name}")
        return value

    def _shell(self, command: Command) -> str | None:
        if command.program == "eval" and UNKNOWN in "".join(command.args):
            _forget_variables(command.scope, "eval")
        return super()._shell(command)

    def follow_body(self, command: Command) -> str | None:
        scope, file = command.scope, word_at(command.args, 0)
        if command.program not in ("source", ".") or file.endswith(VIRTUAL_ENVIRONMENTS):
            return super().follow_body(command)
        try:
            text = self._disk(scope).text(scope.resolve(file))
        except Unresolved:
            text = None
        printed = super().follow_body(command)
        is_plain = text is not None and _ONLY_ASSIGNMENTS.fullmatch(text + "\n")
        if not is_plain and (text is None or scope.resolve(file) not in scope.machine.written):
            _forget_variables(scope, file.replace(UNKNOWN, ""))
        return printed

    def _follow_unparsed(self, text: str, scope: Scope) -> None:
        self.unparsed = True

    def _disk(self, scope: Scope) -> Disk:
        return self._disks.setdefault(scope.machine, Disk(scope.machine))

    def _environment(self, scope: Scope) -> Environment:
        env = Environment(scope, [step.command for step in self._running], self._disk(scope))
        self.spend(len(env.values))
        return env

    def _step(self, command: Command) -> CommandStep:
        scope = command.scope
        earlier = self._steps.setdefault(scope.machine, [])
        step = CommandStep(command, self._environment(scope), self._disk(scope), earlier)
        step.conditional, step.must_succeed = bool(self.conditions), self._must_succeed
        return step

    def _visit(self, command: Command) -> bool:
        if is_help_or_dry_run(command):
            return True
        is_running = self._running and self._running[-1].command is command  # a redirection is not
        step = self._running[-1] if is_running else self._step(command)
        if objections := self.objections.to(command):
            if len(self.found) >= _MAX_DANGEROUS:
                self.spend(self.budget_left + 1)  # so that no later part of a file is begun
            self._read(step, [finding.rule for finding in objections])
            step.facts.lines[:0] = filter(None, [objections[0].line])
        if command.program not in INERT:
            changes.note(step)
            if command.program != REDIRECT:
                step.script = tasks.text_of(step)
                step.earlier.append(step)
        return bool(objections)

    def _read(self, step: CommandStep, rules: list[str]) -> None:
        facts, command = step.facts, step.command
        self.found.append(facts)
        facts.bind(step.cwd, command.path, command.args, digest_of(command.stdin or ""))
        chain = [each for each in self._running if each is not step] + [step]
        for outer, inner in pairwise(chain):
            readers.read_wrapper(outer, inner, facts)
        readers.read_target(step, rules)
        with facts.part("Script"):
            step.bind_files(*dict.fromkeys(each.command.place.path for each in chain if each.command.place))
        facts.inherited = {name for each in chain for name in each.env.inherited}
        self._show_filled(step)
        listed = not readers.acts_on_paths(step, rules) and self._listings.intersection(command.args)
        if facts.resolved and (listed or UNKNOWN in "".join([step.cwd, command.path, *command.args])):
            facts.unknown("Target", "part of the command is only known when it runs")
        elif facts.resolved and UNKNOWN in (command.stdin or ""):
            facts.unknown("Input", "it is only known when the command runs")

    def _show_filled(self, step: CommandStep) -> None:
        """Show what the text does not: the arguments that come from variables, substitutions and pipes."""
        args = step.command.args
        command_line = " ".join([step.command.program, *args])[:20_000]
        if "revoke" in command_line:  # its operand may be the credential itself
            return
        values = [*args, *(arg.partition("=")[2] for arg in args if arg.startswith("--"))]
        filled = {value: self._filled[value] for value in values if value and value in self._filled}
        if any(outer.command.program == "xargs" for outer in self._running):
            filled |= {arg: "From xargs" for arg in args[:50] if arg not in self._text}
        for value, source in list(filled.items())[:50]:
            if UNKNOWN not in value and (shown := safe_to_show(source.lstrip("$"), value, command_line)):
                step.facts.details.append(f"{source}: {shown}")


def _only_assigns(stage: Stage) -> bool:
    return all(re.match(r"\w+=", unquoted_start(word)) for word in stage.words)


def _forget_variables(scope: Scope, cause: str) -> None:
    """Note that `cause` may have set any variable. Only those assigned after it are known."""
    scope.variables.pop(ALL_UNKNOWN, None)
    scope.variables[ALL_UNKNOWN] = cause
