"""Programs that run a command on another host or in a container, where no file can be looked at."""

from sayso.guard.command import Command, Scope, as_command, as_script
from sayso.guard.machine import Machine, inside
from sayso.guard.names import is_scratch
from sayso.guard.production import aims_at_production, may_be_live

_CONTAINER_VALUE_FLAGS = (
    "-e --env --env-file -u --user -w --workdir -v --volume --mount --name --network --net -p --publish "
    "--entrypoint --platform -l --label -m --memory --cpus --add-host -h --hostname --volumes-from --index "
    "--restart --gpus --device --cap-add --pull --link --tmpfs --security-opt --shm-size"
)
SSH_VALUE_FLAGS = "-b -c -D -E -e -F -I -i -J -L -l -m -O -o -p -Q -R -S -W -w"
# These flags hold a script for the remote shell.
_SCRIPT_FLAGS = {
    **dict.fromkeys(("fly", "flyctl"), ("-C", "--command")),
    **dict.fromkeys(("gcloud", "aws", "eb", "vagrant", "doctl", "cf"), ("--command", "-c", "--ssh-command")),
    "az": ("--scripts", "--command", "--exec-command"),
    "ansible": ("-a", "--args"),
}
_STORAGE = ("/sdcard", "/storage/emulated/0", "/mnt/sdcard")
_CAPTURES = (".png", ".xml", ".mp4", ".txt", ".log", ".json", ".apk", ".hprof", ".trace", ".uix", ".tmp")
_ENGINES = ("docker", "podman", "nerdctl", "docker-compose", "podman-compose", "finch")


class _AndroidDevice(Machine):
    def is_temporary(self, path: str) -> bool:
        """Also true of what tools leave on the shared storage: screenshots, recordings, dumps and traces."""
        folder, _, name = path.rpartition("/")
        if inside(path, "/data/local/tmp") or (path.startswith(_STORAGE) and "/Android/data/" in path):
            return "/Android/" not in path or "/cache/" in f"{path}/"
        if folder in _STORAGE:
            return name.endswith(_CAPTURES) and not name.startswith(("*.mp4", "*.txt"))
        is_download = folder.removesuffix("/Download") in _STORAGE and "*" not in name
        return is_download and (
            is_scratch(name) or name.startswith(("screen", "test")) or name.endswith(".apk")
        )


def remote_commands(command: Command) -> list[Command]:
    inner = _UNWRAPPERS[command.program](command) if command.program in _UNWRAPPERS else []
    host, scripts = _scripts_for_a_host(command)
    inner += [as_script(script, _remote_scope(command, host)) for script in scripts]
    for script in command.values(*_SCRIPT_FLAGS.get(command.program, ()))[:1]:
        inner.append(as_script(script, _remote_scope(command, "the remote host"), command.stdin))
    return inner


def _remote_scope(command: Command, host: str) -> Scope:
    kind = _AndroidDevice if command.program == "adb" else Machine
    scope = Scope(kind("", protected=command.scope.machine.protected, local=False, host=host))
    if command.program == "adb":
        options, _ = command.split("-s -t -H -P")
        serial = options.value("-s") or command.scope.assigned("ANDROID_SERIAL") or ""
        is_debug_build = command.after("shell")[:1] == ["run-as"]  # it reaches the data of no other app
        scope.machine.disposable = options.has("-e") or serial.startswith("emulator-") or is_debug_build
    scope.production = aims_at_production(command)
    return scope


def _ssh(command: Command) -> list[Command]:
    if not (rest := command.after_flags(SSH_VALUE_FLAGS)):
        return []
    scope = _remote_scope(command, rest[0])
    words = command.after_flags(SSH_VALUE_FLAGS, len(command.args) - len(rest) + 1)
    if words:
        return [as_script(" ".join(words), scope, command.stdin)]
    return [as_script(command.stdin or "", scope)]


def _many_hosts(command: Command) -> list[Command]:
    words = command.after_flags("-w -h -H -g -l -x -f -p -t -u -o -e -O --hosts --host --user")
    return [as_script(" ".join(words), _remote_scope(command, "the hosts"), command.stdin)]


def _ssh_subcommand(command: Command) -> list[Command]:
    """`tsh ssh HOST COMMAND`."""
    is_ssh = command.args[:1] == ["ssh"]
    return _ssh(Command(command.args, command.scope, command.stdin)) if is_ssh else []


def _container(command: Command) -> list[Command]:
    verb = next((word for word in command.words[:8] if word in ("exec", "run")), None)
    if not verb or not (rest := command.after_flags(_CONTAINER_VALUE_FLAGS, command.args.index(verb) + 1)):
        return []
    options = command.before(rest)
    scope = _remote_scope(command, rest[0])
    composed = "compose" in command.program or "compose" in options.words
    mounts = options.values("-v", "--volume", "--mount", "--volumes-from", "--device")
    scope.machine.disposable = verb == "run" and not composed and not mounts
    scope.enter(options.value("-w", "--workdir") or ".")
    argv = [*options.values("--entrypoint")[:1], *rest[1:]]
    if argv and verb == "run" and not options.has("--entrypoint"):  # the image may be named for its program
        image = rest[0].rpartition("/")[2].partition(":")[0].removesuffix("-cli")
        if image in ("terraform", "aws", "kubectl", "helm", "flyway", "liquibase", "rclone", "migrate"):
            argv.insert(0, image)
    return as_command(argv[1:] if argv[:1] == ["--"] else argv, scope, command.stdin)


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
    scope = _remote_scope(command, host)
    scope.production = scope.production or (host == "the app" and may_be_live(command))
    if len(rest) == 1 or (rest and " " in rest[0]):
        return [as_script(" ".join(rest), scope, command.stdin)]
    return as_command(rest, scope, command.stdin)


def _scripts_for_a_host(command: Command) -> tuple[str, list[str]]:
    """For tools that each pass scripts in their own way: a name for the host, and the scripts."""
    program, words = command.program, command.words
    if program == "gh" and "ssh" in words:
        return "the codespace", [" ".join(command.after("--"))]
    if program == "adb" and command.after("shell"):
        return "the device", [" ".join(command.after("shell"))]
    if program in ("sftp", "lftp", "smbclient"):  # these spell deletion as a shell does
        texts = filter(None, [*command.values("-c", "-e"), command.stdin])
        return "the server", [text.replace("deltree ", "rm -r ") for text in texts]
    if program == "aws" and "send-command" in words:
        given = command.value("--parameters")  # as in 'commands=["…"]'
        scripts = given.split('"')[1::2] or [given.partition("=")[2].strip("[]'")]
        return "the instance", [*filter(None, scripts)]
    if program == "salt":
        at = next((n for n, word in enumerate(words) if word.startswith("cmd.")), len(words))
        return "the minions", words[at + 1 : at + 2]
    return "", []


_UNWRAPPERS = {
    **dict.fromkeys(_ENGINES, _container),
    **dict.fromkeys(("kubectl", "oc", "k", "heroku", "lxc", "incus", "multipass"), _remote_after_dashes),
    **dict.fromkeys(("gcloud", "kamal", "dokku", "railway", "vagrant"), _remote_after_dashes),
    **dict.fromkeys(("ssh", "autossh", "mosh"), _ssh),
    **dict.fromkeys(("pssh", "parallel-ssh", "pdsh", "clush", "dsh"), _many_hosts),
    **dict.fromkeys(("tsh", "tailscale"), _ssh_subcommand),
}
