"""Programs that run a command on another host or in a container, where no file can be looked at."""

from sayso.guard.command import Command
from sayso.guard.place import Place
from sayso.guard.production import aims_at_production, may_be_live
from sayso.guard.shell.inner import as_command, as_script
from sayso.guard.shell.scope import Scope

_CONTAINER = (
    "-e --env --env-file -u --user -w --workdir -v --volume --mount --name --network --net -p --publish "
    "--entrypoint --platform -l --label -m --memory --cpus --add-host -h --hostname --volumes-from --index "
    "--restart --gpus --device --cap-add --pull --link --tmpfs --security-opt --shm-size"
)
SSH_FLAGS = "-b -c -D -E -e -F -I -i -J -L -l -m -O -o -p -Q -R -S -W -w"
_SCRIPT_FLAGS = {
    **dict.fromkeys(("fly", "flyctl"), ("-C", "--command")),
    **dict.fromkeys(("gcloud", "aws", "eb", "vagrant", "doctl", "cf"), ("--command", "-c", "--ssh-command")),
    "az": ("--scripts", "--command", "--exec-command"),
    "ansible": ("-a", "--args"),
}
_ENGINES = ("docker", "podman", "nerdctl", "docker-compose", "podman-compose", "finch")


def run_elsewhere(command: Command) -> list[Command]:
    inner = _READERS[command.program](command) if command.program in _READERS else []
    for script in command.values(*_SCRIPT_FLAGS.get(command.program, ()))[:1]:
        inner.append(as_script(script, _elsewhere(command, "the remote host"), command.stdin))
    return inner


def _elsewhere(command: Command, host: str) -> Scope:
    place = Place("", protected=command.scope.place.protected, local=False, host=host)
    scope = Scope(place, place.start)
    scope.production = aims_at_production(command)
    return scope


def _ssh(command: Command) -> list[Command]:
    if not (rest := command.after_flags(SSH_FLAGS)):
        return []
    scope = _elsewhere(command, rest[0])
    words = command.after_flags(SSH_FLAGS, len(command.args) - len(rest) + 1)
    return [
        as_script(" ".join(words), scope, command.stdin) if words else as_script(command.stdin or "", scope)
    ]


def _many_hosts(command: Command) -> list[Command]:
    words = command.after_flags("-w -h -H -g -l -x -f -p -t -u -o -e -O --hosts --host --user")
    return [as_script(" ".join(words), _elsewhere(command, "the hosts"), command.stdin)]


def _ssh_subcommand(command: Command) -> list[Command]:
    """`tsh ssh HOST COMMAND`."""
    is_ssh = command.args[:1] == ["ssh"]
    return _ssh(Command(command.args, command.scope, command.stdin)) if is_ssh else []


def _container(command: Command) -> list[Command]:
    verb = next((word for word in command.words[:8] if word in ("exec", "run")), None)
    if not verb or not (rest := command.after_flags(_CONTAINER, command.args.index(verb) + 1)):
        return []
    own = command.before(rest)
    scope = _elsewhere(command, rest[0])
    composed = "compose" in command.program or "compose" in own.words
    mounts = own.values("-v", "--volume", "--mount", "--volumes-from", "--device")
    scope.place.disposable = verb == "run" and not composed and not mounts
    scope.enter(own.value("-w", "--workdir") or ".")
    argv = [*own.values("--entrypoint")[:1], *rest[1:]]
    if argv and verb == "run" and not own.has("--entrypoint"):  # the image may be named for its program
        image = rest[0].rpartition("/")[2].partition(":")[0].removesuffix("-cli")
        if image in ("terraform", "aws", "kubectl", "helm", "flyway", "liquibase", "rclone", "migrate"):
            argv.insert(0, image)
    return as_command(argv[argv[:1] == ["--"] :], scope, command.stdin)


def _remote_after_dashes(command: Command) -> list[Command]:
    """`kubectl exec POD -- COMMAND`, `heroku run COMMAND` and their like."""
    verb = next((w for w in command.words[:8] if w in ("exec", "run", "rsh", "debug", "ssh")), None)
    if not verb:
        return []
    start = command.args.index(verb) + 1
    rest = command.after_flags("-n -c -a -r --namespace --container --context --app --remote", start)
    host = "the app" if command.program in ("heroku", "kamal") or not rest else rest.pop(0)
    if "--" in command.args:
        rest = command.after("--")
    scope = _elsewhere(command, host)
    scope.production = scope.production or (host == "the app" and may_be_live(command))
    if len(rest) == 1 or (rest and " " in rest[0]):
        return [as_script(" ".join(rest), scope, command.stdin)]
    return as_command(rest, scope, command.stdin)


def _codespace(command: Command) -> list[Command]:
    script = " ".join(command.after("--"))
    return [as_script(script, _elsewhere(command, "the codespace"))] if "ssh" in command.words else []


def _adb(command: Command) -> list[Command]:
    words = command.after("shell")
    return [as_script(" ".join(words), _elsewhere(command, "the device"))] if words else []


def _file_transfer(command: Command) -> list[Command]:
    """These clients spell deletion as a shell does."""
    scripts = [*command.values("-c", "-e"), command.stdin or ""]
    return [as_script(script, _elsewhere(command, "the server")) for script in scripts if script]


def _aws(command: Command) -> list[Command]:
    """The quoted lines in `ssm send-command --parameters 'commands=["…"]'`."""
    given = command.value("--parameters") if "send-command" in command.words else ""
    scripts = given.split('"')[1::2] or [given.partition("=")[2].strip("[]'")]
    return [as_script(script, _elsewhere(command, "the instance")) for script in scripts if script]


def _salt(command: Command) -> list[Command]:
    at = next((n for n, word in enumerate(command.words) if word.startswith("cmd.")), len(command.words))
    return [as_script(script, _elsewhere(command, "the minions")) for script in command.words[at + 1 :][:1]]


_READERS = {
    **dict.fromkeys(_ENGINES, _container),
    **dict.fromkeys(("kubectl", "oc", "k", "heroku", "lxc", "incus", "multipass"), _remote_after_dashes),
    **dict.fromkeys(("gcloud", "kamal", "dokku", "railway", "vagrant"), _remote_after_dashes),
    **dict.fromkeys(("ssh", "autossh", "mosh"), _ssh),
    **dict.fromkeys(("pssh", "parallel-ssh", "pdsh", "clush", "dsh"), _many_hosts),
    **dict.fromkeys(("tsh", "tailscale"), _ssh_subcommand),
    **dict.fromkeys(("sftp", "lftp", "smbclient"), _file_transfer),
    "adb": _adb,
    "gh": _codespace,
    "aws": _aws,
    "salt": _salt,
}
