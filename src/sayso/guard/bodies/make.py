"""Makefiles: the recipes that the goals reach."""

import os
import posixpath

from sayso.guard.bodies.make_variables import Variables, split_outside_brackets
from sayso.guard.command import Command, Excerpt, Place, Scope, unread

_NAMES = ("GNUmakefile", "makefile", "Makefile")
_VALUE_FLAGS = "-C -f -I -o -W --directory --file --makefile --include-dir"
_RUNS_NOTHING = ("-n", "-q", "-t", "-v", "-h", "--dry-run", "--just-print", "--recon", "--question", "--help")
_CONDITIONS = ("ifeq", "ifneq", "ifdef", "ifndef")
_MAX_FILES = 50
_MAX_USES = 20  # of one pattern rule, which may compile thousands of files


class _Rule:
    def __init__(self) -> None:
        self.prerequisites: list[str] = []
        self.recipe: list[tuple[Place, str]] = []
        self.variables: dict[str, str] = {}  # those that are set for this target and its prerequisites


def read(command: Command) -> list[Command] | None:
    if command.has(*_RUNS_NOTHING):
        return None
    scope = command.scope.child()
    for folder in command.values("-C", "--directory"):
        scope.enter(folder)
    words = [word for word in command.operands(_VALUE_FLAGS) if not word.isdigit()]  # as in `-j 4`
    goals = [word for word in words if "=" not in word]
    makefile = _Makefile(scope, dict(word.partition("=")[::2] for word in words if "=" in word), goals)
    makefile.always_makes = command.has("-B", "--always-make")
    named = command.values("-f", "--file", "--makefile")
    if not (all([*map(makefile.include, named)]) if named else any(map(makefile.include, _NAMES))):
        return None
    for goal in goals or [makefile.default_goal()]:
        if not makefile.make(goal, {}):
            return None
    return makefile.body


class _Makefile:
    def __init__(self, scope: Scope, overrides: dict[str, str], goals: list[str]) -> None:
        self.scope = scope
        self.variables = Variables(scope, overrides, goals)
        self.always_makes = False
        self.body: list[Command] = []
        self._rules: dict[str, _Rule] = {}
        self._patterns: dict[str, int] = {}  # the targets with a `%`, and how often each has been used
        self._files: list[str] = []
        self._made: set[str] = set()
        self._open: list[_Rule] = []  # the rules that the next recipe line belongs to
        self._has_recipe = False
        self._branches: list[tuple[bool, bool]] = []  # whether each is read, and whether one was surely taken

    def default_goal(self) -> str:
        plain = (name for name in self._rules if name[:1] != "." and "%" not in name)
        return self.variables.known(".DEFAULT_GOAL").strip() or next(plain, "")

    def include(self, name: str) -> bool:
        path = self.scope.resolve(name)
        if len(self._files) >= _MAX_FILES or (text := self.scope.machine.read(path)) is None:
            return False
        self._files.append(path)
        self.variables.values["MAKEFILE_LIST"] = " ".join(self._files)
        lines = iter(_logical_lines(text))
        for number, line in lines:
            is_read = self._is_read()
            if line[:1] == "\t" and self._open:
                if is_read:
                    self._add_to_recipe(Place(path, text, number), line[1:])
                continue
            line = " ".join(line.replace("\\\n", " ").partition("#")[0].split())
            word, _, rest = line.replace("(", " (", 1).partition(" ")
            if word in (*_CONDITIONS, "else", "endif"):
                self._branch(word, rest.strip())
            elif word == "define":
                block = []
                while (each := next(lines, (0, "endef"))[1]).strip() != "endef":
                    block.append(each)
                if is_read:
                    self.variables.values[rest.rstrip(":?= ")] = "\n".join(block)
            elif line and is_read:
                self._statement(line, Place(path, text, number))
        return True

    def _branch(self, word: str, rest: str) -> None:
        """A condition that cannot be worked out has all its branches read."""
        was_taken = self._branches.pop()[1] if word in ("else", "endif") and self._branches else False
        if word == "else":
            word, _, rest = rest.replace("(", " (", 1).partition(" ")
        if word != "endif":
            holds = self.variables.holds(word, rest.strip()) if word else True
            is_read = self._is_read() and not was_taken and holds is not False
            self._branches.append((is_read, was_taken or holds is True))
            self.body += [unread(self.scope)] if is_read and holds is None else []

    def _is_read(self) -> bool:
        return not self._branches or self._branches[-1][0]

    def _statement(self, line: str, place: Place) -> None:
        self._open, self._has_recipe = [], False
        word, _, rest = line.partition(" ")
        head, *tail = split_outside_brackets(line, ":", 1)
        if word in ("include", "-include", "sinclude"):
            for name in self.variables.expand(rest).split():
                if not self._include_all(name) and word == "include":
                    self.body.append(unread(self.scope))
        elif not tail or "=" in head or tail[0].startswith(("=", ":=")):
            self.variables.declare(line)
        else:
            self._rule(self.variables.expand(head).split(), tail[0], place)

    def _include_all(self, pattern: str) -> bool:
        is_a_pattern = "*" in pattern and posixpath.dirname(pattern).count("*") < 2
        if not is_a_pattern or not self.scope.machine.can_see(self.scope.resolve(pattern)):
            return self.include(pattern)
        from glob import glob

        return all([*map(self.include, sorted(glob(pattern, root_dir=self.scope.cwd)))])

    def _rule(self, targets: list[str], tail: str, place: Place) -> None:
        rules = [self._rules.setdefault(target, _Rule()) for target in targets]
        self._patterns.update({target: 0 for target in targets if "%" in target})
        self._has_recipe = tail[:1] == ":"  # after `::`, each recipe is added to the earlier ones
        needs, *recipe = split_outside_brackets(tail.removeprefix(":"), ";", 1)
        if "=" in split_outside_brackets(needs, "$", 1)[0]:
            name, _, value = needs.partition("=")
            name, adds = name.strip(" :?+").rpartition(" ")[2], name.endswith("+")
            for rule in rules:
                earlier = rule.variables.get(name, self.variables.values.get(name, "")) if adds else ""
                rule.variables[name] = f"{earlier} {value.strip()}".lstrip()
            return
        self._open = rules
        prerequisites = self.variables.expand(needs).replace("|", " ").split()
        for rule in rules:
            rule.prerequisites += prerequisites
        for line in recipe:
            self._add_to_recipe(place, line)

    def _add_to_recipe(self, place: Place, line: str) -> None:
        for rule in self._open:
            rule.recipe = rule.recipe if self._has_recipe else []
            rule.recipe.append((place, line))
        self._has_recipe = True

    def make(self, target: str, inherited: dict[str, str]) -> bool:
        """Add what making the target runs to `body`. False if no rule makes it."""
        if target in self._made:
            return True
        self._made.add(target)
        self.scope.machine.spend(5)
        own = self._rules.get(target)
        rule, stem = (own, "") if own and own.recipe else self._pattern_rule(target)
        if not (rule := rule or own):
            if not self._exists(target):
                self.body.append(unread(self.scope))
            return False
        needs = [name.replace("%", stem) for name in rule.prerequisites]
        needs += own.prerequisites if own and own is not rule else []
        variables = inherited | rule.variables | (own.variables if own else {})
        for name in needs:
            self.make(name, variables)
        if rule.recipe and not self._is_up_to_date(target, needs):
            automatic = {"@": target, "<": "".join(needs[:1]), "^": " ".join(needs), "*": stem}
            automatic |= {"@D": posixpath.dirname(target) or ".", "@F": posixpath.basename(target)}
            self._run(rule.recipe, variables | automatic)
        return True

    def _pattern_rule(self, target: str) -> tuple[_Rule | None, str]:
        """The rule, such as `deploy-%`, that makes a target which is no file; and what `%` stands for."""
        self.scope.machine.spend(len(self._patterns) // 10)
        for pattern, uses in self._patterns.items():
            (start, _, end), rule = pattern.partition("%"), self._rules[pattern]
            fits = target.startswith(start) and target.endswith(end) and (pattern != "%" or "." not in target)
            if fits and rule.recipe and uses < _MAX_USES and not self._exists(target):
                self._patterns[pattern] += 1
                return rule, target[len(start) : len(target) - len(end)]
        return None, ""

    def _exists(self, target: str) -> bool:
        return self.scope.machine.is_file(self.scope.resolve(target))

    def _is_up_to_date(self, target: str, needs: list[str]) -> bool:
        machine, phony = self.scope.machine, self._rules.get(".PHONY", _Rule()).prerequisites
        paths = [*map(self.scope.resolve, [target, *needs])]
        if self.always_makes or target in phony or machine.removed.intersection(paths):
            return False
        if not all(map(machine.is_file, paths)):
            return False
        return os.path.getmtime(paths[0]) >= max(map(os.path.getmtime, paths))

    def _run(self, recipe: list[tuple[Place, str]], own: dict[str, str]) -> None:
        scope = self.variables.environment(own)
        scripts = []
        for place, line in recipe:
            text = self.variables.expand(line.replace("\n\t", "\n"), own, is_a_recipe=True)
            scripts += [(place, each.lstrip("@-+ \t")) for _, each in _logical_lines(text)]
        if ".ONESHELL" in self._rules:
            scripts = [(recipe[0][0], "\n".join(text for _, text in scripts if text))]
        self.body += [Excerpt(text, scope, place) for place, text in scripts if text.strip()]


def _logical_lines(text: str) -> list[tuple[int, str]]:
    """Each line together with those that continue it, after the number of the first."""
    lines, parts = [], []
    for number, line in enumerate([*text.split("\n"), ""], 1):
        parts.append(line)
        if not line.endswith("\\"):
            lines.append((number - len(parts) + 1, "\n".join(parts)))
            parts = []
    return lines
