"""Database clients: the host and the database, from wherever each client takes them."""

import getpass
import re
from contextlib import suppress
from urllib.parse import parse_qsl, unquote

from sayso.guard.command import Command, word_at
from sayso.guard.targets import paths
from sayso.guard.targets.facts import Unresolved
from sayso.guard.targets.formats import table_at
from sayso.guard.targets.step import CommandStep, is_password
from sayso.guard.targets.wording import host_and_path

Connection = dict[str, str]  # with libpq's names: host, port, dbname, user, and any others

_LIBPQ_CONNECTION = {
    "host": "-h --host",
    "port": "-p --port",
    "user": "-U --username",
    "dbname": "-d --dbname",
}
_LIBPQ_VARIABLES = {
    "host": "PGHOST",
    "hostaddr": "PGHOSTADDR",
    "port": "PGPORT",
    "user": "PGUSER",
    "dbname": "PGDATABASE",
    "options": "PGOPTIONS",
}
# For each client, the flags that take a value.
_PSQL_FLAGS = (
    "-c -d -f -v -L -o -F -P -R -T -h -p -U --command --dbname --file --set --variable --log-file --output "
    "--field-separator --pset --record-separator --table-attr --host --port --username"
)
_DROP_FLAGS = "-h -p -U --host --port --username --maintenance-db"
_RESTORE_FLAGS = f"{_DROP_FLAGS} -d -F -j -n -N -t -L --dbname --format --jobs --schema --table --role"
_MYSQL_CONNECTION = {
    "host": "-h --host",
    "port": "-P --port",
    "socket": "-S --socket",
    "dbname": "-D --database",
}
_MYSQL_FLAGS = "-h -P -S -D -u -e --host --port --socket --database --user --execute --default-character-set"
_MONGO_FLAGS = "--eval -f --file --host --port -u --username -p --password --authenticationDatabase -d --db"
_PAIR = re.compile(r"\b(\w++)\s*+=\s*+(?:'([^']*)'|([^\s;]*))")


def from_url(url: str) -> Connection:
    """Parse a URL or a list of `key=value`, and leave out any password."""
    if "://" not in url:
        pairs = {key.lower(): quoted or plain for key, quoted, plain in _PAIR.findall(url)}
    else:
        host, _, name = host_and_path(url).partition("/")
        user = url.partition("://")[2].rpartition("@")[0].partition(":")[0]
        pairs = {"host": unquote(host), "dbname": unquote(name), "user": user}
        if with_port := re.fullmatch(r"([^,]*):(\d+)", pairs["host"]):
            pairs["host"], pairs["port"] = with_port.groups()
        pairs |= parse_qsl(url.partition("?")[2] or url.partition(";")[2].replace(";", "&"))
    return {key: value for key, value in pairs.items() if value and not is_password(key)}


def host_of(connection: Connection) -> str:
    return connection.get("hostaddr") or connection.get("host") or connection.get("server") or "localhost"


def describe(connection: Connection) -> str:
    where = host_of(connection) + (f":{connection['port']}" if connection.get("port") else "")
    name = connection.get("dbname") or connection.get("database")
    return f"{name} on {where}" if name else where


def show_database(step: CommandStep, connection: Connection, origin: str = "") -> None:
    given = sorted((key, value) for key, value in connection.items() if value)
    step.facts.show("Database", describe(connection) + (f" ({origin})" if origin else ""), given)
    step.facts.databases.append(connection)


def _from_flags(command: Command, flags: dict[str, str], value_flags: str) -> Connection:
    keys = {flag: key for key, names in flags.items() for flag in names.split()}
    return {keys[flag]: value for flag, value in _getopt(command.args, value_flags) if flag in keys}


def _getopt(args: list[str], value_flags: str) -> list[tuple[str, str]]:
    """Flags and their values, as getopt reads them: `-qhdb` is `-q` and `-h db`."""
    flags, rest, found = value_flags.split(), iter(args), []
    for arg in rest:
        if arg.startswith("--"):
            flag, equals, value = arg.partition("=")
            found.append((flag, value if equals or flag not in flags else next(rest, "")))
        elif arg.startswith("-"):
            at = next((n for n, letter in enumerate(arg) if f"-{letter}" in flags), 0)
            found += [(f"-{arg[at]}", arg[at + 1 :] or next(rest, ""))] if at else []
    return found


def read_postgres(step: CommandStep) -> None:
    command = step.command
    value_flags = _RESTORE_FLAGS if command.program == "pg_restore" else _PSQL_FLAGS
    value_flags = _DROP_FLAGS if command.program.startswith("drop") else value_flags
    connection, operands = _from_flags(command, _LIBPQ_CONNECTION, value_flags), command.operands(value_flags)
    if command.program == "pg_restore":
        for dump in operands:
            step.show_file("Dump", dump)
    elif command.program != "dropuser":
        connection = dict(zip(("dbname", "user"), operands, strict=False)) | connection
    for given in (step.flag("--maintenance-db"), connection.get("dbname", "")):
        if "=" in given or "://" in given:
            connection = {key: value for key, value in connection.items() if value != given} | from_url(given)
    with step.facts.part("Database"):
        show_database(step, _with_libpq_defaults(step, connection))


def _with_libpq_defaults(step: CommandStep, connection: Connection) -> Connection:
    if not step.machine.local and "host" in connection and "dbname" in connection:
        return connection
    if service := connection.get("service") or step.env.get("PGSERVICE"):
        shared = step.env.get("PGSYSCONFDIR") or "/etc/postgresql-common"
        files = (step.env.get("PGSERVICEFILE") or "~/.pg_service.conf", f"{shared}/pg_service.conf")
        tables = (table_at(step.settings(file, "ini"), service) for file in files)
        if not (found := next(filter(None, tables), None)):
            raise Unresolved(f"no service file has {service}")
        connection = {key: value for key, value in found.items() if not is_password(key)} | connection
    connection = {key: connection.get(key) or step.env.get(name) for key, name in _LIBPQ_VARIABLES.items()}
    if not connection["dbname"]:
        with suppress(KeyError, OSError):  # a user id may have no name
            connection["dbname"] = connection["user"] or step.env.user or getpass.getuser()
    return connection


def read_mysql(step: CommandStep) -> None:
    args = [arg for arg in step.command.args if not arg.startswith("-p")]  # the password is attached to `-p`
    command = Command([step.command.path, *args], step.command.scope)
    connection = _from_flags(command, _MYSQL_CONNECTION, _MYSQL_FLAGS)
    if name := word_at(command.operands(_MYSQL_FLAGS), 1 if "admin" in command.program else 0):
        connection |= from_url(name) if "://" in name else {"dbname": name}
    with step.facts.part("Database"):
        if step.machine.local or not {"host", "dbname"} <= {*connection}:
            connection = _mysql_defaults(step) | connection
        show_database(step, connection)


def _mysql_defaults(step: CommandStep) -> Connection:
    names = {"host": "MYSQL_HOST", "port": "MYSQL_TCP_PORT", "socket": "MYSQL_UNIX_PORT"}
    found = {key: step.env.get(name) for key, name in names.items()}
    if step.flag("--login-path"):
        raise Unresolved("the login path is kept encrypted")
    step.bind_files(step.env.get("MYSQL_TEST_LOGIN_FILE") or "~/.mylogin.cnf", needed=False)
    files = ["/etc/my.cnf", "/etc/mysql/my.cnf", f"{step.env.get('MYSQL_HOME') or '/etc'}/my.cnf"]
    files = step.flags("--defaults-file") or [*files, *step.flags("--defaults-extra-file"), "~/.my.cnf"]
    suffix = step.option("--defaults-group-suffix", "MYSQL_GROUP_SUFFIX")
    groups = {group + end for group in ("client", "mysql", step.command.program) for end in ("", suffix)}
    for file in [] if step.command.has("--no-defaults") else files:
        for settings in _option_groups(step, step.path(file), groups, 0):
            found |= {key: settings[key] for key in ("host", "port", "socket") if key in settings}
            found |= {"dbname": settings["database"]} if "database" in settings else {}
    return found


def _option_groups(step: CommandStep, path: str, groups: set[str], depth: int) -> list[dict[str, str]]:
    tree = step.disk.settings(path, "ini")
    found = [table_at(tree, name) for name in tree if name in groups] if isinstance(tree, dict) else []
    for is_folder, name in re.findall(r"(?m)^!include(dir)?[ \t]+(\S+)", step.disk.text(path) or ""):
        if depth > 4:
            raise Unresolved(f"{step.name_of(path)} includes too many files")
        for included in step.disk.matching(step.path(name), "*.cnf") if is_folder else [step.path(name)]:
            found += _option_groups(step, included, groups, depth + 1)
    return found


def read_mongo(step: CommandStep) -> None:
    operands = [word for word in step.command.operands(_MONGO_FLAGS) if not word.endswith(".js")]
    is_shell = step.command.program in ("mongo", "mongosh")
    named = step.flag("--uri") or next((word for word in operands if is_shell or "://" in word), "")
    if "://" not in named:  # `host:port/name`, or only the name
        named = f"mongodb://{named}" if re.search("[/:]", named) else f"mongodb:///{named}"
    connection = from_url(named)
    flags = {"host": step.flag("--host -h"), "port": step.flag("--port"), "dbname": step.flag("-d --db")}
    if step.command.has("--config", "--nodb"):
        raise Unresolved("a file or the script chooses the server")
    show_database(step, connection | {key: value for key, value in flags.items() if value})


def read_redis(step: CommandStep) -> None:
    flags = {"host": "-h", "port": "-p", "dbname": "-n", "socket": "-s", "url": "-u"}
    connection = _from_flags(step.command, flags, "-h -p -n -s -u -a -r -i -t -d --user --pass")
    show_database(step, from_url(connection.pop("url", "")) | connection)


def read_file(step: CommandStep) -> None:
    name = word_at(step.command.operands("-cmd -init -separator -c -s -f"), 0)
    if not name or name.startswith(("md:", "file:")):
        raise Unresolved("the database is not named by a path")
    step.facts.show("Database", step.name_of(step.path(name)))
    paths.show_path(step, name)
