"""Programs that run another command."""

from sayso.guard.command import Command, Scope, as_command, as_script, program_name, quote, word_at
from sayso.guard.limits import UNKNOWN_OUTPUT, TooComplex
from sayso.guard.names import names_production, word_set, word_tuple
from sayso.guard.pattern import READ_VERBS
from sayso.guard.programs import INERT, is_familiar, stays_local

# Flags that take a value.
_NPX_FLAGS = "-p --package -w --workspace --filter -F -C --dir --prefix --cwd"
_UV_FLAGS = "--with --from --python -p --project --directory --extra --group --env-file --package --index"
_CONDA_FLAGS = "-n --name -p --prefix --cwd"
_PARALLEL_FLAGS = "-j --jobs -I -n -N -S --sshlogin -a --colsep --delay --timeout --joblog -P"
_XARGS_FLAGS = "-I -J -n -P -L -d -E -s -a --max-args --max-procs --delimiter --arg-file"
_PACKAGE_VERBS = word_tuple("""
    rm remove unlink install add up update upgrade why info view cache config patch link env store deploy
    publish
""")
_PACKAGE_MANAGERS = ("npm", "pnpm", "yarn", "bun")
_SCRIPT_NAMES = tuple(f"{program}:" for program in _PACKAGE_MANAGERS)  # as `concurrently` takes them
_ONLY_LOOK_UP = (("command", "-v"), ("command", "-V"), ("sudo", "-l"))
_MAX_COMMAND = 2_000_000

# By a wrapper's name and subcommand: its flags that take a value, and how many operands precede the command.
_PREFIXES = {
    **dict.fromkeys(("nohup", "setsid", "builtin", "busybox", "toybox", "unbuffer", "chronic"), ("", 0)),
    **dict.fromkeys(("noglob", "nocorrect", "torsocks", "fakeroot", "winpty", "cross-env", "rtk"), ("", 0)),
    **dict.fromkeys(("command", "proxychains", "proxychains4", "spring", "gsudo", "shx"), ("", 0)),
    **dict.fromkeys(("sudo", "doas", "pkexec", "run0"), ("-u -g -h -p -C -D -R -T -U --user --group", 0)),
    **dict.fromkeys(("timeout", "gtimeout"), ("-s -k --signal --kill-after", 1)),
    **dict.fromkeys(("nice", "ionice", "stdbuf"), ("-n -c -i -o -e --adjustment", 0)),
    **dict.fromkeys(("taskset", "chrt", "chroot", "gosu", "su-exec", "direnv exec"), ("", 1)),
    **dict.fromkeys(
        ("npx", "bunx", "pnpx", "npm exec", "npm x", "bun x", "bun", "corepack"), (_NPX_FLAGS, 0)
    ),
    **dict.fromkeys(("pnpm exec", "pnpm dlx", "yarn exec", "yarn dlx", "pnpm", "yarn"), (_NPX_FLAGS, 0)),
    **dict.fromkeys(("uv run", "uvx", "uv tool run", "pipx run"), (_UV_FLAGS + " --spec", 0)),
    **dict.fromkeys(("poetry run", "pipenv run", "pdm run", "hatch run", "rye run", "pixi run"), ("-e", 0)),
    **dict.fromkeys(("conda run", "mamba run", "micromamba run"), (_CONDA_FLAGS, 0)),
    **dict.fromkeys(("bundle exec", "rbenv exec", "pyenv exec", "asdf exec", "composer exec"), ("", 0)),
    **dict.fromkeys(("railway run", "devbox run", "volta run", "sail", "lando", "ddev"), ("-e -s", 0)),
    **dict.fromkeys(("microk8s", "k3s", "minikube", "dotnet tool run", "symfony"), ("", 0)),
    **dict.fromkeys(("ltrace", "time", "xvfb-run", "caffeinate"), ("-o -e -f -t -s", 0)),
    **dict.fromkeys(("dotenv", "env-cmd"), ("-e -f -c -v", 0)),
    "strace": ("-o -e -p -s", 0),
    "env": ("-u -C --unset --chdir", 0),
    "exec": ("-a", 0),
    "flock": ("-w -E --timeout", 1),
    "sshpass": ("-p -f -d", 0),
    "systemd-run": ("-u -p --unit --property --uid", 0),
    "nsenter": ("-t --target", 0),
    "unshare": ("", 0),
    "wsl": ("-d -u --distribution --user --cd", 0),
    "aws-vault exec": ("-d --duration --region", 1),
    "yarn workspace": ("", 1),
    "coverage run": ("--source --rcfile --omit --include", 0),
}
# These run whatever follows `--`.
_AFTER_DASHES = word_set("""
    doppler op infisical chamber dotenvx dotenv mise sops saml2aws envchain runuser retry lerna teller bws
    berglas summon granted fnm nix
""")
# These hand a shell the value of a flag.
_SCRIPT_FLAGS = {
    **dict.fromkeys(("su", "runuser", "flock", "script", "sg", "doppler"), ("-c", "--command")),
    **dict.fromkeys(("npx", "npm"), ("-c", "--call")),
    "env": ("-S", "--split-string"),
    "nix-shell": ("--run", "--command"),
    "nodemon": ("--exec", "-x"),
    "repo": ("-c",),
}
_INTERPRETERS = word_set("python py pypy node deno bun tsx ts-node ruby perl php rscript lua julia elixir")
# Among an unfamiliar program's arguments, one of these begins a command.
_OFTEN_WRAPPED = word_set("""
    sh bash sudo env find dd shred rsync git python node php npx npm bundle rails rake make psql mysql dropdb
    redis-cli mongosh curl aws gcloud az kubectl helm terraform tofu pulumi docker gh manage.py
""")
_SHELL_ESCAPES = ("\\!", "!", ".shell ", ".system ", "system ")
_PREFIX_PROGRAMS = {name.partition(" ")[0] for name in _PREFIXES}
_WRAPPERS = {*_PREFIX_PROGRAMS, *_INTERPRETERS, "ssh", "xargs", "parallel", "watch"}


def unwrap(command: Command) -> list[Command]:
    """The commands that a known wrapper would run. Empty for any other program."""
    program = command.program
    inner = _UNWRAPPERS[program](command) if program in _UNWRAPPERS else []
    if not (program in INERT or program in _INTERPRETERS or program == "git" or stays_local(program, [])):
        from sayso.guard.shell.remote import remote_commands  # the commonest programs need not load it

        inner += remote_commands(command)
    if scripts := command.values(*_SCRIPT_FLAGS.get(program, ())):
        inner.append(as_script(scripts[0], _wrapped_scope(command), command.stdin))
    if program in _PACKAGE_MANAGERS and command.word(0) in ("create", "init") and command.word(1):
        template, *rest = (arg for arg in command.after(command.word(0)) if arg not in ("--", "-y", "--yes"))
        return [Command([f"create-{program_name(template)}", *rest], command.scope)]
    if program in _AFTER_DASHES and "--" in command.args:
        return inner + _wrapped(command, command.after("--"))
    if program in _PREFIX_PROGRAMS:
        inner += _prefixed(command)
    elif not inner and "--" in command.args and _looks_like_a_runner(command):
        inner += _wrapped(command, command.after("--"))
    if program in _INTERPRETERS:
        inner += _interpreted(command)
    return inner


def guess(command: Command) -> list[Command]:
    """The command that an unfamiliar program seems to be handed, as in `firejail --private rm -rf src`."""
    if is_known(command.program):
        return []
    for n, arg in enumerate(command.args[:-1]):
        if arg in READ_VERBS - {"find"} or arg in ("install", "add", "check"):
            break
        name = program_name(arg)
        # Many tools have an `rm` of their own, but few spell its flags so.
        if name in _OFTEN_WRAPPED or (name == "rm" and command.args[n + 1].lower() in ("-rf", "-fr")):
            from sayso.guard.dry_runs import is_help_or_dry_run

            return [] if is_help_or_dry_run(command) else _wrapped(command, command.args[n:])
    return []


def is_wrapper(program: str) -> bool:
    return program in _WRAPPERS


def is_known(program: str) -> bool:
    return is_familiar(program) or is_wrapper(program)


def _looks_like_a_runner(command: Command) -> bool:
    """Any `TOOL exec … -- COMMAND`, or `with-something -- COMMAND`."""
    named = command.program.startswith(("with", "run"))
    return command.program not in ("git", "npm") and (named or command.words[:1] in (["exec"], ["run"]))


def _prefixed(command: Command) -> list[Command]:
    if (command.program, *command.args[:1]) in _ONLY_LOOK_UP:
        return []
    start = len(command.args) - len(command.after_flags(f"{_NPX_FLAGS} {_UV_FLAGS}"))
    for length in (2, 1, 0):
        if spec := _PREFIXES.get(" ".join([command.program, *command.args[start : start + length]])):
            value_flags, own_operands = spec
            rest = command.after_flags(value_flags, start + length if length else 0)
            if own_operands:
                rest = command.after_flags("", len(command.args) - len(rest) + own_operands)
            if rest[:1] == ["run"] and command.program == "dotenv":
                rest = rest[1:]
            if command.program in _PACKAGE_MANAGERS and not length and rest[:1] != ["run"]:
                return [inner for inner in _wrapped(command, rest) if inner.program not in _PACKAGE_VERBS]
            return _wrapped(command, rest)
    return []


def _wrapped(command: Command, argv: list[str]) -> list[Command]:
    """The wrapped command, given `argv`, the last of the wrapper's arguments."""
    options = command.before(argv)
    scope = _wrapped_scope(options)
    if command.program in ("env", "sudo", "uv"):
        for folder in options.values("-C", "-D", "--chdir", "--directory")[:1]:
            scope.enter(folder)
    return as_command(argv, scope, command.stdin)


def _wrapped_scope(wrapper: Command) -> Scope:
    scope = wrapper.scope.child()
    scope.wrapper = wrapper
    scope.production = scope.production or any(map(names_production, wrapper.args))
    return scope


def _archiver(command: Command) -> list[Command]:
    """An archiver that deletes what it has packed."""
    if command.program == "zip" and command.has("-m", "--move"):
        return [Command(["rm", "-r", "--", *command.words[1:]], command.scope)]
    if not command.has("--remove-files"):
        return []
    archive = command.values("-f", "--file") or command.words[:2]
    return [Command(["rm", "-r", "--", *(w for w in command.words if w not in archive)], command.scope)]


def _fill(template: list[str], marker: str, items: list[str]) -> list[list[str]]:
    """The template once for each item, with the item instead of `marker`."""
    longest = max(map(len, items), default=0)
    if sum(len(word) + word.count(marker) * longest for word in template) * len(items) > _MAX_COMMAND:
        raise TooComplex
    return [[word.replace(marker, item) for word in template] for item in items]


def _xargs(command: Command) -> list[Command]:
    options, argv = command.split(_XARGS_FLAGS)
    text = UNKNOWN_OUTPUT if command.stdin is None or options.has("-a", "--arg-file") else command.stdin
    marker = options.value("-I", "-J") or ("{}" if "{}" in argv else "")
    argvs = _fill(argv, marker, text.splitlines()) if marker else [argv + text.split()]
    return [Command(each, command.scope) for each in argvs if argv]


def _parallel(command: Command) -> list[Command]:
    options, argv = command.split(_PARALLEL_FLAGS)
    if "--dry-run" in options.args:
        return []
    if ":::" in argv:
        argv, items = argv[: argv.index(":::")], argv[argv.index(":::") + 1 :]
    else:
        items = (command.stdin or UNKNOWN_OUTPUT).splitlines()
    line = " ".join(argv)
    if not line:
        return [as_script(item, command.scope) for item in items]
    lines = _fill([line if "{}" in line else line + " {}"], "{}", [quote(item) for item in items])
    return [as_script(each[0], command.scope) for each in lines]


def _find(command: Command) -> list[Command]:
    from sayso.guard.shell.finders import actions_of, found_by

    found, actions = found_by(command), actions_of(command)
    if len(actions) > 50:
        raise TooComplex
    return [Command(argv, command.scope) for action in actions for argv in _fill(action, "{}", found)]


def _watch(command: Command) -> list[Command]:
    return [as_script(" ".join(command.after_flags("-n --interval")), command.scope)]


def _each_operand(command: Command) -> list[Command]:
    """Programs for which any operand with a space in it is a command line."""
    if command.program == "sem":
        return [as_script(operand, command.scope) for operand in command.args[:1]]
    operands = [
        arg.replace(":", " run ", 1) if arg.startswith(_SCRIPT_NAMES) else arg for arg in command.args
    ]
    return [as_script(operand, command.scope) for operand in operands if " " in operand]


def _from_stdin(command: Command) -> list[Command]:
    """Programs that start a shell on their input."""
    if command.program == "sudo" and (command.after_flags("-u") or not command.has("-s", "-i")):
        return []
    return [as_script(command.stdin, command.scope)] if command.stdin else []


def _shell_escapes(command: Command) -> list[Command]:
    """The lines that a client or an editor passes on to a shell, such as psql's `\\! COMMAND`."""
    lines = [line.lstrip("+: ") for line in [*command.args, *(command.stdin or "").splitlines()]]
    marked = ((line, marker) for line in lines for marker in _SHELL_ESCAPES if line.startswith(marker))
    return [as_script(line.removeprefix(marker), command.scope) for line, marker in marked]


def _apple_script(command: Command) -> list[Command]:
    scripts = (text.partition('do shell script "')[2].partition('"')[0] for text in command.values("-e"))
    return [as_script(script, command.scope) for script in scripts if script]


def _git(command: Command) -> list[Command]:
    if command.args[:1] == ["mv"] and not command.has("-n", "--dry-run"):
        return [
            Command(
                ["mv", "-f" if command.has("-f", "--force") else "-n", "--", *command.words[1:]],
                command.scope,
            )
        ]
    if command.args[:2] == ["bisect", "run"]:
        return _wrapped(command, command.args[2:])
    if command.words[:2] == ["submodule", "foreach"]:
        scope = command.scope.child()
        scope.enter(UNKNOWN_OUTPUT)
        return [as_script(" ".join(command.after_flags("", command.args.index("foreach") + 1)), scope)]
    scripts = command.values("--exec", "-x") if command.words[:1] == ["rebase"] else []
    return [as_script(script, command.scope) for script in scripts]


def _built_program(command: Command) -> list[Command]:
    """The project's own program, as in `cargo run -- purge` and `go run ./cmd/admin purge`."""
    args = command.args
    if args and args[0].endswith(".dll"):
        return [Command(args, command.scope)]
    if args[:1] != ["run"] or (command.program != "go" and "--" not in args):
        return []
    rest = command.after("--") if "--" in args else command.after_flags("-tags", 1)[1:]
    return [Command([f"{command.program} run", *rest], command.scope)]


def _awk(command: Command) -> list[Command]:
    return _in_code(command, [arg for arg in command.args if "system" in arg])


def _interpreted(command: Command) -> list[Command]:
    python = command.program in ("python", "py", "pypy")
    flags = "-c" if python else {"php": "-r"}.get(command.program, "-e -E -p --eval --print")
    options, rest = command.split(f"{flags} -m -W -X -d -I -r --require --import")
    if python and "-m" in options.args:
        return _module(command.after("-m"), command)
    if code := options.values(*flags.split()) or (rest[1:2] if rest[:1] == ["eval"] else []):
        return _in_code(command, code)
    if rest[:1] in ([], ["-"]):
        return _in_code(command, [command.stdin or ""])
    if command.program == "node" and "." not in rest[0].rpartition("/")[2]:
        has_a_file = command.scope.machine.is_file(command.scope.resolve(f"{rest[0]}.js"))
        rest = [f"{rest[0]}.js", *rest[1:]] if has_a_file else rest
    if command.program == "deno" and rest[0] == "run":
        rest = Command(rest, command.scope).after_flags()
    return [] if command.program == "bun" else as_command(rest, command.scope, command.stdin)


def _module(argv: list[str], command: Command) -> list[Command]:
    """A module goes by its name, and also by its file if the project has that."""
    scope, name = command.scope, word_at(argv, 0).replace(".", "/")
    files = [
        file for file in (f"{name}.py", f"{name}/__main__.py") if scope.machine.is_file(scope.resolve(file))
    ]
    programs = [*files[:1], *argv[:1]]
    return [Command([program, *argv[1:]], scope.child(), command.stdin) for program in programs]


def _in_code(command: Command, pieces: list[str]) -> list[Command]:
    from sayso.guard.code.calls import calls_in

    return [call for code in pieces for call in calls_in(code, command)]


_UNWRAPPERS = {
    **dict.fromkeys(("find", "fd", "fdfind"), _find),
    **dict.fromkeys(("tmux", "screen", "concurrently", "hyperfine", "sem"), _each_operand),
    **dict.fromkeys(("watchexec", "entr", "chokidar"), _each_operand),
    **dict.fromkeys(("at", "batch", "su", "sudo"), _from_stdin),
    **dict.fromkeys(("awk", "gawk"), _awk),
    "xargs": _xargs,
    "parallel": _parallel,
    "watch": _watch,
    **dict.fromkeys(("cargo", "go", "dotnet"), _built_program),
    "git": _git,
    **dict.fromkeys(("tar", "zip"), _archiver),
    **dict.fromkeys(("psql", "mysql", "sqlite3", "duckdb", "vim", "nvim", "ex"), _shell_escapes),
    "osascript": _apple_script,
}
