"""Container engines: which daemon, and which Compose project."""

import os
import posixpath
import re

from sayso.guard.command import Command, word_at
from sayso.guard.targets.disk import digest_of
from sayso.guard.targets.facts import Unresolved
from sayso.guard.targets.formats import table_at, text_at
from sayso.guard.targets.step import CommandStep
from sayso.guard.targets.wording import address

_GLOBAL_FLAGS = (
    "-H --host -c --context --config -l --log-level --connection --url --tlscacert --tlscert --tlskey"
)
_COMPOSE_FLAGS = "-f --file -p --project-name --project-directory --env-file --profile"
_COMPOSE_FILES = ("compose.yaml", "compose.yml", "docker-compose.yml", "docker-compose.yaml")


def read(step: CommandStep) -> None:
    command = step.command
    options, _ = command.split(_GLOBAL_FLAGS)
    with step.facts.part("Engine"):
        if command.program.startswith("podman"):
            _podman(step, options)
        else:
            _docker(step, options)
    if "compose" in command.program or "compose" in command.words[:3]:
        with step.facts.part("Project"):
            _project(step)
    elif "deploy" in command.words[:4]:
        step.bind_files(*command.values("-c", "--compose-file"))


def _docker(step: CommandStep, options: Command) -> None:
    name, host = options.value("-c", "--context"), options.value("-H", "--host")
    if not name and not host:  # if both are set, the versions of Docker disagree, so both are shown
        name, host = step.env.get("DOCKER_CONTEXT"), step.env.get("DOCKER_HOST")
    if host:
        step.facts.show("Engine", address(host), host)
        if not name:
            return
    folder = options.value("--config") or step.env.get("DOCKER_CONFIG") or "~/.docker"
    step.give_up_after("docker context update|create|rm|import\ncolima|orb|orbctl start")
    if not name:
        current = text_at(step.settings(f"{folder}/config.json"), "currentContext")
        name = step.after_switches("docker context use", current or "default")
    if name == "default":
        step.facts.show("Engine", "this machine")
        return
    metadata = step.settings(f"{folder}/contexts/meta/{digest_of(name)}/meta.json")
    if not (host := text_at(metadata, "Endpoints", "docker", "Host")):
        raise Unresolved(f"Docker has no context {name}")
    step.facts.show("Engine", f"{name} ({address(host)})", host)


def _podman(step: CommandStep, options: Command) -> None:
    step.give_up_after("podman system connection\npodman machine init|set")
    if host := options.value("--url", "-H", "--host") or step.env.get("CONTAINER_HOST"):
        step.facts.show("Engine", address(host), host)
        return
    known = step.settings("~/.config/containers/podman-connections.json")
    name = options.value("-c", "--connection") or step.env.get("CONTAINER_CONNECTION")
    name = name or text_at(known, "Connection", "Default")
    uri = text_at(known, "Connection", "Connections", name, "URI")
    step.facts.show("Engine", name or "this machine", uri)
    step.bind_files("~/.config/containers/containers.conf", needed=False)


def _project(step: CommandStep) -> None:
    command = step.command
    start = command.args.index("compose") + 1 if "compose" in command.args else 0
    options, _ = Command(["compose", *command.args[start:]], command.scope).split(_COMPOSE_FLAGS)
    folder = options.value("--project-directory")
    files = options.values("-f", "--file")
    base = step.path(folder or posixpath.dirname(word_at(files, 0)) or ".")
    stored = table_at(step.settings(options.value("--env-file") or f"{base}/.env", "env"))

    def variable(name: str) -> str:
        return step.env.get(name) or stored.get(name, "")

    files = files or [*filter(None, variable("COMPOSE_FILE").split(os.pathsep))]
    if not files and (found := step.disk.nearest(base, *_COMPOSE_FILES)):
        stem, ending = posixpath.splitext(found)
        files = [found, *filter(step.disk.has, [f"{stem}.override{ending}"])]
    paths, named = [step.path(file) for file in files], ""
    for path in paths:
        step.bind_files(path)
        named = text_at(step.disk.settings(path, "yaml"), "name") or named
        used = re.findall(r"\$\{?(\w+)", step.disk.text(path) or "")
        step.facts.bind([variable(name) for name in used])
    name = options.value("-p", "--project-name") or variable("COMPOSE_PROJECT_NAME") or named
    if not name and not paths:
        raise Unresolved("there is no Compose file here")
    name = re.sub(r"\$\{?(\w+)(?::?-([^}]*))?\}?", lambda use: variable(use[1]) or use[2] or "", name)
    step.facts.show("Project", name or posixpath.basename(base if folder else posixpath.dirname(paths[0])))
