"""Tells whether a command is aimed at production: from the names in it, or in its tool's settings."""

from sayso.guard.command import Command, word_at
from sayso.guard.limits import UNKNOWN
from sayso.guard.names import is_scratch, is_this_machine, names_production, word_set, word_tuple, words_in

_OTHER_ENVIRONMENTS = word_set("""
    staging stage stg dev development test testing preview sandbox qa uat local localhost kind minikube
    nonprod preprod demo review pr testpypi
""")
_PROSE_FLAGS = ("-m", "--message", "--description", "--title", "--comment", "--notes", "--grep")
_PROFILE_VARIABLES = word_tuple("AWS_PROFILE CLOUDSDK_CORE_PROJECT RAILS_ENV APP_ENV MIX_ENV TF_WORKSPACE")
_FOR_EMULATORS = word_tuple("""
    awslocal cdklocal samlocal tflocal azlocal localstack avdmanager emulator simctl molecule kitchen
""")
# The variable that sends each tool to another server.
_ENDPOINT_VARIABLES = {
    "aws": "AWS_ENDPOINT_URL",
    "s5cmd": "S3_ENDPOINT_URL",
    "cbt": "BIGTABLE_EMULATOR_HOST",
    "firebase": "FIRESTORE_EMULATOR_HOST",
}
_DUMP_ENDINGS = word_tuple(".dump .sql .gz .bak .backup .tar .archive .bson .csv .json .zst .pgdump")
_RESTORERS = word_tuple("pg_restore psql mysql mariadb mongorestore mongoimport mysqlimport sqlite3")
_DOCKER_VARIABLES = ("DOCKER_HOST", "DOCKER_CONTEXT", "DOCKER_CONFIG")
_KUBERNETES = ("kubectl", "oc", "k", "helm", "helmfile", "flux", "istioctl", "skaffold", "kapp", "kn", "argo")
DATABASE_SCRIPTS = word_tuple("seed.ts seed.js seed.mjs seed.py migrate.ts migrate.js migrate.mjs migrate.py")
# Tools that take their target from files or variables. Reading those is slow, so no other tool pays for it.
_WITH_A_DATABASE = word_set("""
    manage.py django-admin django-admin.py django rails rake artisan console prisma drizzle-kit knex sequelize
    sequelize-cli typeorm typeorm-ts-node-commonjs typeorm-ts-node-esm mikro-orm ace node-pg-migrate alembic
    flask mix flyway liquibase goose dbmate migrate diesel sqlx sql-migrate migrate-mongo phinx yoyo tern
    dotnet atlas sqitch psql pgcli pg_restore mysql mariadb mysqlimport mongo mongosh mongorestore mongoimport
    usql redis-cli valkey-cli sqlcmd cockroach clickhouse-client cypher-shell
""").union(DATABASE_SCRIPTS)
_WITH_A_LINKED_TARGET = word_set("""
    terraform tofu terragrunt pulumi firebase fly flyctl heroku railway wrangler cf gcloud bq az aws doctl
    hcloud vault bao nomad argocd docker docker-compose
""")


def may_be_live(command: Command) -> bool:
    """Whether a tool that acts on production by default is not told to act on another environment."""
    named = set(command.words).union(*command.flags.values()) - set(command.values(*_PROSE_FLAGS))
    names_another = _OTHER_ENVIRONMENTS.intersection(words_in(" ".join(named)))
    has_a_flag = command.has("--local", "--preview", "--staging")
    if names_another or has_a_flag:
        return aims_at_production(command)
    if command.program not in _WITH_A_LINKED_TARGET:
        return True
    return aims_at_production(command) or not command.scope.settings.other_environment_of(command)


def aims_at_test_data(command: Command) -> bool:
    """Whether the command acts on a framework's test environment, or on an experiment in a scratch folder."""
    scope, machine = command.scope, command.scope.machine
    named = [scope.assigned(name) for name in ("RAILS_ENV", "MIX_ENV", "APP_ENV", "NODE_ENV")]
    named += command.values("--env") + [word.partition("_ENV=")[2] for word in command.words]
    if "test" in named or "testing" in named:  # without settings of its own, it falls back on the usual ones
        return not configured_production(command)
    file = (scope.assigned("DATABASE_URL") or "").removeprefix("file:").removeprefix("sqlite://")
    if file.startswith("/") and machine.is_temporary(scope.resolve(file)):
        return True
    entered = scope.cwd.removeprefix(machine.start).split("/")[1:]
    in_scratch = machine.is_temporary(scope.cwd) or any(map(is_scratch, entered))
    remote = any("://" in value for value in [*command.args, scope.assigned("DATABASE_URL") or ""])
    return scope.cwd != machine.start and in_scratch and not remote and not aims_at_production(command)


def is_public(command: Command) -> bool:
    """Whether a package goes to a real registry."""
    registries = command.values("--registry", "--repository", "-r", "--repository-url", "--publish-url")
    return not any(is_this_machine(url) or "testpypi" in url.replace(".", "") for url in registries)


def aims_at_emulator(command: Command) -> bool:
    """Whether a cloud's or a device's tool acts on a stand-in on this machine."""
    program, scope = command.program, command.scope
    if program in _FOR_EMULATORS or "emulators" in command.words[:2]:
        return True
    if command.value("--profile") == "localstack" or scope.assigned("AWS_PROFILE") == "localstack":
        return True
    if program == "az":
        given = " ".join([*command.args, scope.assigned("AZURE_STORAGE_CONNECTION_STRING") or ""]).lower()
        return "usedevelopmentstorage=true" in given or "devstoreaccount1" in given
    variable = _ENDPOINT_VARIABLES.get(program, "")
    if program == "gcloud" or (program == "firebase" and command.word(0).startswith("database:")):
        service = f"CLOUDSDK_API_ENDPOINT_OVERRIDES_{command.word(0).upper()}"
        variable = service if program == "gcloud" else "FIREBASE_DATABASE_EMULATOR_HOST"
    elif program == "firebase" and command.word(0) != "firestore:delete":
        return False
    endpoint = command.value("--endpoint-url", "--endpoint", "--api")
    endpoint = endpoint or (variable and (scope.assigned(variable) or scope.machine.setting(variable)))
    return bool(endpoint) and is_this_machine(endpoint)


def aims_at_production(command: Command) -> bool:
    return is_named_production(command) or bool(configured_production(command))


def configured_production(command: Command) -> str:
    """The target that the tool's own settings name, if that is production."""
    program = command.program
    if program not in _WITH_A_DATABASE and program not in _WITH_A_LINKED_TARGET:
        return ""
    if program.startswith("docker") and not _may_use_another_engine(command):
        return ""
    return command.scope.settings.production_of(command)


def _may_use_another_engine(command: Command) -> bool:
    """A quick look, as `docker exec` and `docker compose up` are common."""
    machine = command.scope.machine
    if any(command.scope.assigned(name) or machine.setting(name) for name in _DOCKER_VARIABLES):
        return True
    if command.has("--context") or any(
        each.words[:2] == ["context", "use"] for each in command.scope.commands
    ):
        return True
    current = (machine.read(f"{machine.home}/.docker/config.json") or "").partition('"currentContext"')[2]
    return word_at(current.split('"'), 1) not in ("", "default", "desktop-linux", "colima", "orbstack")


def is_named_production(command: Command) -> bool:
    prose = set(command.values(*_PROSE_FLAGS))
    if command.program in _RESTORERS:  # a dump says where the data is from, and not where it goes
        dumps = {arg for arg in command.args if arg.endswith(_DUMP_ENDINGS)}
        others = words_in(" ".join(arg for arg in command.args if arg not in dumps))
        prose |= dumps if _OTHER_ENVIRONMENTS.intersection(others) else set()
    if command.scope.production or any(names_production(a) for a in command.args if a not in prose):
        return True
    machine = command.scope.machine
    if names_production(command.scope.cwd.removeprefix(machine.project)):  # as in `cd envs/prod`
        return True
    if command.program in _KUBERNETES:
        if _is_manifest_for_production(command.stdin or ""):
            return True
        if command.has("--context", "--kube-context"):
            return False
        if machine.context is None:
            return names_production(_current_context(command))
    if machine.context is not None:
        return names_production(machine.context)
    unchanged = (name for name in _PROFILE_VARIABLES if command.scope.assigned(name) is None)
    return not command.has("--profile") and any(names_production(machine.setting(name)) for name in unchanged)


def _is_manifest_for_production(text: str) -> bool:
    """Looks at the namespaces. Unknown output is followed by the names of its sources, which count too."""
    named = (line for line in text.splitlines() if line.lstrip().startswith(("namespace:", UNKNOWN)))
    return any(map(names_production, named))


def _current_context(command: Command) -> str:
    scope, machine = command.scope, command.scope.machine
    files = command.value("--kubeconfig") or scope.assigned("KUBECONFIG") or machine.setting("KUBECONFIG")
    for file in (files or f"{machine.home}/.kube/config").split(":"):
        for line in (machine.read(scope.resolve(file)) or "").splitlines():
            key, _, value = line.partition(":")
            if key.strip(' "') == "current-context" and value.strip(" \"'"):
                return value
    return ""
