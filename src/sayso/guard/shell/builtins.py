"""The shell's own commands that change its folder, its variables or its parameters."""

import os

from sayso.guard.command import Command, Scope
from sayso.guard.limits import UNKNOWN, UNKNOWN_OUTPUT


def change_folder(command: Command, *, may_fail: bool) -> None:
    scope, machine = command.scope, command.scope.machine
    folder = command.words[0] if command.words else machine.home
    if command.program == "popd" or folder == "-":
        folder = scope.value("OLDPWD")
    path = scope.resolve(folder)
    # After `cd missing; rm -rf *` the shell is still where it was.
    missing = machine.readable and not (UNKNOWN in path or path in machine.folders or os.path.isdir(path))
    scope.enter(f"{UNKNOWN}{folder}?" if may_fail and missing else folder)


def change_variables(command: Command) -> None:
    scope, name, args = command.scope, command.path, command.args
    if name == "read":
        names = command.operands("-d -n -p -t -u -N") or ["REPLY"]
        fields = (command.stdin or "").partition("\n")[0].split(None, len(names) - 1)
        for n, each in enumerate(names):
            scope.variables[each] = fields[n] if n < len(fields) else UNKNOWN_OUTPUT
    elif name == "unset":
        scope.variables.update(dict.fromkeys(command.words, ""))
    elif name in ("let", "mapfile", "readarray") or (name == "printf" and args[:1] == ["-v"]):
        forget_names_in(" ".join(args[:2] if name == "printf" else args), scope)
    elif name == "shift" and scope.parameters is not None:
        count = command.word(0) or "1"
        is_known = count.isdecimal() and len(count) < 9
        scope.parameters = scope.parameters[int(count) :] if is_known else None
    elif name == "set" and ("--" in args or args[:1] == command.words[:1] != []) and args[0][:1] != "+":
        scope.parameters = command.after("--") if "--" in args else args


def next_option(command: Command) -> bool | None:
    """Follow `getopts`, and say whether it finds an option. None for flags that share a word."""
    scope, position = command.scope, command.scope.assigned("OPTIND") or "1"
    if scope.parameters is None or len(command.args) != 2 or not position.isdecimal() or len(position) > 4:
        return None
    (letters, name), (word, *rest) = command.args, scope.parameters[int(position) - 1 :] or [""]
    has_value = f"{word[1:2]}:" in letters
    if UNKNOWN in word or (word[:1] == "-" and word[2:] and not has_value):
        return None
    is_an_option = len(word) > 1 and word[0] == "-" and word != "--"
    scope.variables["OPTIND"] = str(int(position) + is_an_option * (1 + (has_value and not word[2:])))
    scope.variables |= {name: word[1:2], "OPTARG": word[2:] or "".join(rest[:1])}
    return is_an_option


def forget_names_in(text: str, scope: Scope) -> None:
    """For what changes variables in ways that are not followed, as `((n++))` does."""
    for name in "".join(char if char.isalnum() or char == "_" else " " for char in text).split():
        if scope.assigned(name) is not None and not name.isdigit():
            scope.variables[name] = f"{UNKNOWN}${name}"
