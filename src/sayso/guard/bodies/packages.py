"""The scripts in a `package.json`, as npm, pnpm, Yarn and Bun run them."""

import os

from sayso.guard.command import Command, Excerpt, Place, Scope, quote, word_at
from sayso.guard.machine import path_and_parents
from sayso.guard.names import fits, word_set
from sayso.json_text import json_object

_FOLDER_FLAGS = ("--prefix", "-C", "--dir", "--cwd")
_WORKSPACE_FLAGS = ("--workspace", "--filter", "-F")
_VALUE_FLAGS = " ".join([*_FOLDER_FLAGS, *_WORKSPACE_FLAGS, "--loglevel --registry"])
# The scripts that a package manager's own command runs, besides their `pre` and `post` scripts.
_LIFECYCLES = {
    **dict.fromkeys(("install", "i", "ci"), ("install", "prepare")),
    **dict.fromkeys(("test", "t", "tst"), ("test",)),
    **{name: (name,) for name in ("start", "stop", "restart", "version", "pack")},
}
# Any other word after `yarn`, `pnpm` or `bun` names a script, if there is one.
_OWN_COMMANDS = word_set("add remove rm exec dlx x link unlink publish cache config create init why list ls")
_MAX_PACKAGES = 200


class _Package:
    def __init__(self, folder: str, scope: Scope) -> None:
        self.folder = folder
        self.scope = scope
        self.text = scope.machine.read(f"{folder}/package.json") or ""
        self.settings = json_object(self.text) or {}
        scripts = self.settings.get("scripts")
        self.scripts = scripts if isinstance(scripts, dict) else {}

    def run(self, name: str, args: list[str], alone: bool = False) -> list[Command]:
        """A script, between its `pre` and `post` scripts unless it runs `alone`."""
        body: list[Command] = []
        for each in [name] if alone else [f"pre{name}", name, f"post{name}"]:
            if isinstance(script := self.scripts.get(each), str):
                scope = self.scope.child()
                scope.enter(self.folder)
                words = [script, *map(quote, args if each == name else ())]
                body.append(Excerpt(" ".join(words), scope, self._place(each)))
        return body

    def members(self) -> list["_Package"]:
        """The packages of the workspace whose root this is."""
        from glob import glob

        listed = self.settings.get("workspaces")
        listed = listed.get("packages") if isinstance(listed, dict) else listed
        patterns = [each for each in listed if isinstance(each, str)] if isinstance(listed, list) else []
        lines = (self.scope.machine.read(f"{self.folder}/pnpm-workspace.yaml") or "").splitlines()
        patterns += [line.strip("-'\" ") for line in lines if line.lstrip().startswith("-")]
        found = (glob(f"{each}/package.json", root_dir=self.folder) for each in filter(_stays_near, patterns))
        folders = sorted(
            {self.scope.machine.resolve(f"{file}/..", self.folder) for each in found for file in each}
        )
        return [_Package(folder, self.scope) for folder in folders[:_MAX_PACKAGES]]

    def is_named(self, selectors: list[str]) -> bool:
        name = str(self.settings.get("name"))
        names = (name, name.rpartition("/")[2], self.folder)
        wanted = [selector.removesuffix("...").strip("{}") for selector in selectors]
        return any(fits(each, [*wanted, *map(self.scope.resolve, wanted)]) for each in names)

    def _place(self, name: str) -> Place:
        at = max(self.text.find('"scripts"'), 0)
        while (at := self.text.find(f'"{name}"', at + 1)) >= 0:
            if self.text[at + len(name) + 2 :][:20].lstrip().startswith(":"):
                break
        return Place(f"{self.folder}/package.json", self.text, self.text.count("\n", 0, max(at, 0)) + 1)


def _stays_near(pattern: str) -> bool:
    return pattern.isprintable() and pattern.count("*") < 4 and pattern[:1] != "/" and ".." not in pattern


def read(command: Command) -> list[Command] | None:
    program, scope = command.program, command.scope
    if not scope.machine.can_see(scope.cwd) or command.has("--help", "-h"):
        return None
    value_flags = _VALUE_FLAGS + (" -w" if program == "npm" else "")
    own = command.before(["--", *command.after("--")]) if "--" in command.args else command
    words = own.operands(value_flags)
    selectors = own.values(*_WORKSPACE_FLAGS, *(["-w"] if program == "npm" else []))
    if (
        own.has("--workspaces", "-ws", "--recursive")
        or "-r" in own.flags
        or word_at(words, 0) == "workspaces"
    ):
        selectors, words = (
            selectors or ["*"],
            [word for word in words if word not in ("workspaces", "foreach")],
        )
    elif word_at(words, 0) == "workspace":
        selectors, words = words[1:2], words[2:]
    packages = _packages(scope.resolve(own.value(*_FOLDER_FLAGS) or "."), selectors, scope)
    if program not in ("npm", "pnpm", "yarn", "bun"):  # it runs every script that matches a pattern
        names = [(package, name) for package in packages for name in package.scripts if fits(name, words)]
        return [part for package, name in names for part in package.run(name, [])] or None
    names_to_run, args = _scripts_named(program, words, command)
    if word_at(words, 0) in ("install", "i", "ci") and (words[1:] or own.has("--ignore-scripts", "-g")):
        return None
    alone = own.has("--ignore-scripts")
    return [
        part for each in packages for name in names_to_run for part in each.run(name, args, alone)
    ] or None


def _scripts_named(program: str, words: list[str], command: Command) -> tuple[tuple[str, ...], list[str]]:
    """The scripts that the words call for, and the arguments that they get."""
    verb = word_at(words, 0) or ("install" if program == "yarn" and not command.args else "")
    if verb in ("run", "run-script"):
        words = words[1:]
        names = tuple(words[:1])
    elif verb in _LIFECYCLES:
        names = _LIFECYCLES[verb]
    else:
        names = () if program == "npm" or verb in _OWN_COMMANDS else (verb,)
    if program == "npm":  # it keeps the flags before `--` for itself
        return names, [*words[1:], *command.after("--")]
    return names, [arg for arg in command.after(word_at(words, 0)) if arg != "--"]


def _packages(folder: str, selectors: list[str], scope: Scope) -> list[_Package]:
    """The nearest package, or the members of its workspace that `selectors` name."""
    machine = scope.machine
    for parent in path_and_parents(folder) if machine.can_see(folder) else ():
        if f"{parent}/package.json" in machine.written or os.path.isfile(f"{parent}/package.json"):
            package = _Package(parent, scope)
            if not selectors:
                return [package]
            if members := package.members():
                return [member for member in members if member.is_named(selectors)]
    return []
