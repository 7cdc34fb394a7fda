"""Follows the structure of a script: its lists, branches, loops and functions."""

from __future__ import annotations

from sayso.guard.command import Command, Place, Scope
from sayso.guard.limits import UNKNOWN, UNKNOWN_OUTPUT, TooComplex
from sayso.guard.machine import Machine
from sayso.guard.shell import builtins, conditions
from sayso.guard.shell.expansion import Expander
from sayso.guard.shell.tree import Branch, Pipeline, Stage, Variable, WordPart, unquoted_start

_MAX_DEPTH = 50
_MAX_ROUNDS = 30  # of a loop that goes through a script's parameters


class Flow(Expander):
    """A subclass follows each stage. A method that returns `str | None` returns what would be printed.

    In a command line every branch is followed, unless it depends on the absence of a file that is there. In
    a file, a branch that the arguments rule out is skipped, and so is what comes after an `exit`.
    """

    def __init__(self) -> None:
        super().__init__()
        self.depth = 0
        self.place: Place | None = None  # of the current command, if that is in a file
        self.conditions = 0  # how many conditions decide whether the current command runs
        self.exports_all = False  # as after `set -a`
        self.loops = 0  # how many loops around it may run more often than they are followed
        self.outcome: bool | None = None  # whether the last command succeeds, if that is known
        self.leaving = ""  # `exit`, `return`, `break` or `continue`, until what it leaves has ended
        self.may_have_left: set[str] = set()  # those of them that may have run in the current function
        self.maybe_skipped: list[tuple[Scope, str, str]] = []  # set after one of those, with old values
        self.maybe_changed: list[tuple[Scope, str, str]] = []  # set under a condition, with old values
        self.functions: dict[Machine, dict[str, Stage]] = {}  # a remote shell does not inherit them

    @property
    def trusts_values(self) -> bool:
        return bool(self.place) and not self.loops

    def stage(self, stage: Stage, scope: Scope, stdin: str | None, end: str) -> str | None:
        """`end` is the operator that comes after the stage's pipeline."""
        raise NotImplementedError

    def descend(self) -> None:
        self.depth += 1
        if self.depth > _MAX_DEPTH:
            raise TooComplex

    def script(self, pipelines: list[Pipeline], scope: Scope, stdin: str | None) -> str | None:
        self.descend()
        printed, before, outcome = [], "", None
        for pipeline in pipelines:
            runs = {"&&": outcome, "||": conditions.negated(outcome)}.get(before, True)
            if runs is not False:
                # Within `a && b && c`, what `b` has set is sure to hold when `c` runs.
                is_conditional = runs is None and (before == "||" or pipeline.end != "&&")
                printed.append(self._pipeline(pipeline, scope, stdin, is_conditional=is_conditional))
                if not runs:
                    self._doubt_leaving()
                join = {"&&": conditions.both, "||": conditions.either}.get(before)
                outcome = join(outcome, self.outcome) if join else self.outcome
            if self.leaving:
                break
            before = pipeline.end
        self.depth -= 1
        self.outcome = outcome
        if all(text is None for text in printed):
            return None
        combined = "".join(UNKNOWN_OUTPUT + "\n" if text is None else text for text in printed)
        self.spend(len(combined))
        return combined

    def subshell(self, pipelines: list[Pipeline], scope: Scope, stdin: str | None) -> str | None:
        printed = self.script(pipelines, scope.child(), stdin)
        self.leaving, self.outcome = "", None
        return printed

    def compound(self, stage: Stage, scope: Scope, stdin: str | None) -> str | None:
        if stage.kind in ("[[", "((", "case"):
            head = [self.text(word, scope) for word in stage.words]
        else:
            head = [argument for word in stage.words for argument in self.arguments(word, scope)]
        printed: list[str | None] = []
        self.outcome = None
        if stage.kind == "function":
            self.functions.setdefault(scope.machine, {})["".join(head)] = stage
            return ""
        if stage.kind in ("(", "{"):
            return (self.subshell if stage.kind == "(" else self.script)(stage.body, scope, stdin)
        if stage.kind in ("[[", "(("):
            test = Command([stage.kind, *head], scope)
            self.outcome = conditions.outcome_of(test, trusts_values=self.trusts_values)
            if self.outcome is None and stage.kind == "((":
                builtins.forget_names_in(head[0], scope)
            return None
        if stage.kind in ("if", "case"):
            printed = self._branches(stage, "".join(head), scope, stdin)
        else:
            outer, start = set(self.may_have_left), len(self.maybe_skipped)
            printed = (
                self._while(stage, scope, stdin) if stage.branches else self._for(stage, head, scope, stdin)
            )
            self.rejoin(outer | (self.may_have_left & {"return"}), start)
        self.outcome = None
        return "".join(filter(None, printed)) or None

    def declare(self, name: str, scope: Scope) -> None:
        """Note a variable that is about to be set. A new one stays within the shell until it is exported."""
        if self.exports_all:
            scope.unexported.discard(name)
        elif scope.assigned(name) is None and not (
            scope.machine.setting(name) or scope.machine.variable(name)
        ):
            scope.unexported.add(name)

    def assign(self, name: str, value: str, scope: Scope) -> None:
        earlier = scope.assigned(name.removesuffix("+"))
        if name.endswith("+"):
            name, value = name[:-1], f"{earlier or ''} {value}".lstrip()
            self.spend(len(value))
        was_production = scope.production
        self.declare(name, scope)
        scope.assign(name, value, in_a_file=bool(self.place))
        if self.conditions:
            scope.production |= was_production
            if (earlier or self.place) and earlier != value:
                self.maybe_changed.append((scope, name, earlier or ""))
        elif self.may_have_left and earlier and earlier != value:
            self.maybe_skipped.append((scope, name, earlier))

    def _value(self, part: WordPart, scope: Scope) -> str:
        value = super()._value(part, scope)
        if not (value or self.place) and isinstance(part, Variable) and part.name.isdigit():
            return f"{UNKNOWN}${part.name}"  # a command line has no use for a parameter that it does not give
        return value

    def _pipeline(
        self, pipeline: Pipeline, scope: Scope, stdin: str | None, *, is_conditional: bool
    ) -> str | None:
        text, in_subshell = stdin, len(pipeline.stages) > 1 or pipeline.end == "&"
        start, outer, parameters = len(self.maybe_changed), self.place, scope.parameters
        self.conditions += is_conditional
        for stage in pipeline.stages:
            self.place = stage.place or outer
            text = self.stage(stage, scope.child() if in_subshell else scope, text, pipeline.end)
        self.place = outer
        self.conditions -= is_conditional
        if is_conditional and scope.parameters != parameters:
            scope.parameters = None
        if is_conditional or not self.conditions:
            self._end_condition(start)
        if in_subshell:
            self.leaving, self.outcome = "", None
        elif pipeline.stages[0].is_negated:
            self.outcome = conditions.negated(self.outcome)
        return text

    def _maybe(self, body: list[Pipeline], scope: Scope, stdin: str | None) -> str | None:
        """Follow commands that may not run."""
        start, parameters = len(self.maybe_changed), scope.parameters
        self.conditions += 1
        printed = self.script(body, scope, stdin)
        scope.parameters = parameters if scope.parameters == parameters else None
        self.conditions -= 1
        self._end_condition(start)
        self._doubt_leaving()
        return printed

    def _doubt_leaving(self) -> None:
        """An `exit` that may not run leaves what follows as certain as before: it is the only way on."""
        self.may_have_left |= {self.leaving} - {"", "exit"}
        self.leaving = ""

    def leave(self, keyword: str) -> None:
        """`exit` and its like end nothing for sure once the script may have taken a way around them."""
        self.leaving = keyword if self.place and not self.may_have_left else ""

    def rejoin(self, outer: set[str], start: int) -> None:
        """At the end of a loop's round or of a function. `maybe_skipped` had the length `start` before it."""
        self.may_have_left, changed = outer, len(self.maybe_changed)
        self.maybe_changed += self.maybe_skipped[start:]
        self._end_condition(changed)
        if not outer:
            del self.maybe_skipped[start:]

    def _round(
        self, body: list[Pipeline], scope: Scope, stdin: str | None, *, is_certain: bool
    ) -> str | None:
        outer, start = set(self.may_have_left), len(self.maybe_skipped)
        printed = (self.script if is_certain else self._maybe)(body, scope, stdin)
        self.rejoin(outer | (self.may_have_left - {"continue"}), start)
        return printed

    def _end_condition(self, start: int) -> None:
        """Mark what it may have set as unknown. Values that may be command lines stay, for `eval`."""
        while len(self.maybe_changed) > start:
            scope, name, earlier = self.maybe_changed.pop()
            scripts = [value for value in (earlier, scope.variables.get(name, "")) if " " in value]
            scope.variables[name] = "\n".join([f"{UNKNOWN}${name}", *scripts])
            self.spend(len(scope.variables[name]))

    def _branches(self, stage: Stage, subject: str, scope: Scope, stdin: str | None) -> list[str | None]:
        printed, is_certain = list[str | None](), True
        for branch in stage.branches:
            runs = self._is_taken(branch, subject, scope, stdin, is_certain=is_certain)
            if runs is not False or (printed and any(each.falls_through for each in stage.branches)):
                printed.append(
                    (self.script if runs and is_certain else self._maybe)(branch.body, scope, stdin)
                )
                is_certain = False
            if runs and not branch.falls_through:
                break
        return printed

    def _is_taken(
        self, branch: Branch, subject: str, scope: Scope, stdin: str | None, *, is_certain: bool
    ) -> bool | None:
        if branch.patterns:
            patterns = [self.text(pattern, scope) for pattern in branch.patterns]
            return conditions.matches(subject, patterns) if self.trusts_values else None
        self.outcome = True
        if branch.condition:
            (self.script if is_certain else self._maybe)(branch.condition, scope, stdin)
        return self.outcome

    def _while(self, stage: Stage, scope: Scope, stdin: str | None) -> list[str | None]:
        """A loop is followed round by round for as long as it uses up the parameters."""
        (loop,), printed = stage.branches, list[str | None]()
        for _ in range(_MAX_ROUNDS if self.trusts_values and _only_tests(loop) else 0):
            position = _position(scope)
            self.script(loop.condition, scope, stdin)
            if self.outcome is None:
                break
            if self.outcome == (stage.kind == "until"):
                return printed
            printed.append(self._round(loop.body, scope, stdin, is_certain=True))
            if self._leaves_loop():
                return printed
            if _position(scope) == position:
                break
        reads_lines = (
            stdin and loop.condition and "read" in map(unquoted_start, loop.condition[0].stages[0].words)
        )
        self.loops += 1
        for line in stdin.splitlines() if stdin and reads_lines else [stdin]:
            printed.append(self._maybe([*loop.condition, *loop.body], scope, line))
        self.loops -= 1
        return printed

    def _for(self, stage: Stage, head: list[str], scope: Scope, stdin: str | None) -> list[str | None]:
        name, *rest = head or [""]
        values = rest[1:] if rest else scope.parameters
        is_exact = stage.kind == "for" and name.isidentifier() and values is not None
        is_exact = is_exact and not any(sign in value for value in values or () for sign in (UNKNOWN, "*"))
        if not is_exact:  # a counter has another value in each round
            counters = [key for key, value in scope.variables.items() if value.isdigit()]
            builtins.forget_names_in(" ".join(counters), scope)
        printed = []
        self.loops += not is_exact
        for value in values or ([] if is_exact and self.place else [UNKNOWN_OUTPUT]):
            self.declare(name, scope)
            scope.variables[name] = value
            printed.append(self._round(stage.body, scope, stdin, is_certain=is_exact and bool(self.place)))
            if self._leaves_loop():
                break
        self.loops -= not is_exact
        return printed

    def _leaves_loop(self) -> bool:
        leaves = self.leaving not in ("", "continue")
        self.leaving = "" if self.leaving in ("break", "continue") else self.leaving
        return leaves


def _only_tests(loop: Branch) -> bool:
    """Whether the condition is a test, which can be followed again and again at little cost."""
    stages = [stage for pipeline in loop.condition for stage in pipeline.stages]
    names = (stage.kind or "".join(map(unquoted_start, stage.words[:1])) for stage in stages)
    return all(name in ("[", "[[", "((", "test", "getopts", "true") for name in names)


def _position(scope: Scope) -> tuple[list[str] | None, str | None]:
    """How far a script has got with its parameters."""
    return scope.parameters, scope.assigned("OPTIND")
