"""Chooses the reader for a program: the function that works out its target and adds it to the facts."""

import copy
from collections.abc import Callable
from functools import partial

from sayso.guard.evidence.scripts import files_on_stdin
from sayso.guard.targets import (
    cloud,
    containers,
    databases,
    forges,
    git,
    hosts,
    infrastructure,
    kubernetes,
    migrations,
    paths,
    platforms,
    registries,
    statements,
    tasks,
)
from sayso.guard.targets.facts import Facts
from sayso.guard.targets.step import CommandStep

Reader = Callable[[CommandStep], None]

_BY_PROGRAMS: dict[str, Reader] = {
    "git": git.read,
    "gh glab": forges.read,
    "kubectl k oc kubecolor helm flux istioctl linkerd cilium kapp kn argo tkn velero": kubernetes.read,
    "helmfile skaffold": kubernetes.read_with_own_file,
    "docker docker-compose podman podman-compose": containers.read,
    infrastructure.TERRAFORM.replace("|", " "): infrastructure.read_terraform,
    "pulumi": infrastructure.read_pulumi,
    "cdk aws-cdk serverless sls sst sam chalice zappa copilot amplify eb": infrastructure.read_program_on_aws,
    "aws eksctl s5cmd awscurl": partial(cloud.read, "AWS account", cloud.show_aws),
    "gcloud gsutil bq": partial(cloud.read, "Project", cloud.show_google_tool),
    "az": partial(cloud.read, "Subscription", cloud.show_azure),
    "psql pgcli dropdb dropuser pg_restore": databases.read_postgres,
    "mysql mariadb mysqladmin mariadb-admin mysqlimport": databases.read_mysql,
    "mongo mongosh mongorestore mongoimport": databases.read_mongo,
    "redis-cli valkey-cli keydb-cli": databases.read_redis,
    "sqlite sqlite3 litecli duckdb": databases.read_file,
    "ssh autossh": hosts.read_ssh,
    "rsync": hosts.read_rsync,
    "curl wget http https xh xhs curlie httpx invoke-restmethod invoke-webrequest irm iwr": hosts.read_http,
    "heroku": platforms.read_heroku,
    "firebase": platforms.read_firebase,
    "railway": platforms.read_railway,
    "rclone": platforms.read_rclone,
    **{programs: platform.read for programs, platform in platforms.PLATFORMS.items()},
    **dict.fromkeys(migrations.TOOLS, migrations.read),
}
_READERS = {program: reader for programs, reader in _BY_PROGRAMS.items() for program in programs.split()}
# The rule chooses the reader here, as a program such as npm does more than publish.
_BY_RULE: dict[str, Reader] = {"registry.publish": registries.read, "registry.withdraw": registries.read}
_INTERPRETERS = ("python", "py", "node", "tsx", "ts-node", "ruby", "php")


def knows(step: CommandStep) -> bool:
    return step.command.program in _READERS


def acts_on_paths(step: CommandStep, rules: list[str]) -> bool:
    on_this_machine = all(rule.startswith(("files.", "system.", "guard.")) for rule in rules)
    return not knows(step) and on_this_machine and step.command.program not in paths.WITH_OWN_TARGET


def read_target(step: CommandStep, rules: list[str]) -> None:
    default = paths.read if acts_on_paths(step, rules) else tasks.read
    reader = _BY_RULE.get(rules[0]) or _READERS.get(step.command.program, default)
    with step.facts.part("Target"):
        reader(step)
    with step.facts.part("Input"):
        step.bind_files(*files_on_stdin(step.command))
    if any(rule in statements.RULES for rule in rules):
        with step.facts.part("Script"):
            statements.read(step)


def read_wrapper(outer: CommandStep, inner: CommandStep, facts: Facts) -> None:
    """Add the host or container in which a wrapper, such as `ssh` or `kubectl exec`, runs its command."""
    program = outer.command.program
    if outer.disk is not inner.disk:
        outer = copy.copy(outer)
        outer.facts = facts
        outer.earlier = [step for step in outer.earlier if step.command is not outer.command]
        with facts.part("Host"):
            _READERS.get(program, tasks.read)(outer)
    elif program in _INTERPRETERS and inner.command.path not in outer.command.args:
        facts.unknown("Target", f"the {program} code decides it")
    elif inner.env.unfamiliar_wrapper == program:
        facts.unknown("Target", f"{program} may change where and how it runs")
