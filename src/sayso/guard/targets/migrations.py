"""Frameworks and migration tools, which find their database in variables, `.env` files and their settings."""

import re
from typing import NamedTuple

from sayso.guard.names import fits, names_production
from sayso.guard.production import DATABASE_SCRIPTS
from sayso.guard.targets import stages, tasks
from sayso.guard.targets.databases import Connection, from_url, show_database
from sayso.guard.targets.facts import Unresolved
from sayso.guard.targets.formats import parse, table_at, text_at
from sayso.guard.targets.step import CommandStep, is_password

# The `.env` files that most loaders read. The first that sets a variable wins. `{}` is the environment.
_CASCADE = ".env.{}.local .env.local .env.{} .env"


class Tool(NamedTuple):
    files: str  # glob patterns for its settings files
    variables: str = ""  # the variables that it reads even if its settings do not name them
    stage: str = ""  # the variables that choose among its environments
    env_files: str = _CASCADE


_DJANGO = Tool("settings.py */settings.py */settings/*.py */*/settings/*.py", "", "DJANGO_SETTINGS_MODULE")
_TYPEORM = Tool("ormconfig.* data-source.* src/data-source.*", "TYPEORM_*", "NODE_ENV")
_PRISMA_FILES = "prisma.config.* schema.prisma prisma/*.prisma prisma/schema/*.prisma"
_SYMFONY_ENV_FILES = ".env.{}.local .env.{} .env.local .env"
_RAILS_FILES = "config/database.yml config/credentials*.enc config/credentials/*.enc"
_RAILS = Tool(_RAILS_FILES, "DATABASE_URL", "RAILS_ENV RACK_ENV")
_SEQUELIZE = Tool(".sequelizerc config/config.js* config/database.js*", "", "NODE_ENV")
TOOLS = {
    **dict.fromkeys(("manage.py", "django-admin", "django-admin.py", "django"), _DJANGO),
    **dict.fromkeys(("rails", "rake"), _RAILS),
    **dict.fromkeys(("sequelize", "sequelize-cli"), _SEQUELIZE),
    "artisan": Tool("config/database.php bootstrap/cache/config.php", "DB_*", "APP_ENV", ".env.{} .env"),
    "console": Tool("config/packages/doctrine.yaml", "DATABASE_URL", "APP_ENV", _SYMFONY_ENV_FILES),
    "prisma": Tool(_PRISMA_FILES, env_files=".env prisma/.env"),
    "drizzle-kit": Tool("drizzle.config.*", env_files=".env"),
    "knex": Tool("knexfile.*", "", "NODE_ENV"),
    **dict.fromkeys(("typeorm", "typeorm-ts-node-commonjs", "typeorm-ts-node-esm"), _TYPEORM),
    "mikro-orm": Tool("mikro-orm.config.* src/mikro-orm.config.*", "MIKRO_ORM_*", "NODE_ENV"),
    "ace": Tool("config/database.ts", "DB_*", "NODE_ENV"),
    "node-pg-migrate": Tool("config/default.json", "DATABASE_URL PG*"),
    "alembic": Tool("alembic.ini alembic/env.py migrations/env.py", "", "ALEMBIC_CONFIG"),
    "flask": Tool(
        "config.py */config.py .flaskenv",
        "DATABASE_URL *SQLALCHEMY_DATABASE_URI",
        "FLASK_APP",
        ".env .flaskenv",
    ),
    "mix": Tool("config/*.exs", "", "MIX_ENV"),
    "flyway": Tool("flyway.conf flyway.toml conf/flyway.*", "FLYWAY_*", env_files=""),
    "liquibase": Tool("liquibase.properties", "LIQUIBASE_*", env_files=""),
    "goose": Tool("", "GOOSE_*", env_files=".env"),
    "dbmate": Tool("", "DATABASE_URL", env_files=".env"),
    "migrate": Tool("", env_files=""),
    "diesel": Tool("diesel.toml", "DATABASE_URL", env_files=".env"),
    "sqlx": Tool("", "DATABASE_URL", env_files=".env"),
    **dict.fromkeys(DATABASE_SCRIPTS, Tool("", env_files=".env")),
    "sql-migrate": Tool("dbconfig.yml", env_files=""),
    "migrate-mongo": Tool("migrate-mongo-config.*"),
    "phinx": Tool("phinx.*", "PHINX_*"),
    "yoyo": Tool("yoyo.ini", env_files=""),
    "tern": Tool("tern.conf", "PG*", env_files=""),
    "dotnet": Tool("appsettings*.json", "ConnectionStrings__*", "ASPNETCORE_ENVIRONMENT", ""),
}
_WITH_OTHER_TASKS = ("rake", "rails", "mix", "manage.py", "artisan", "console", "dotnet")
_ON_THE_DATABASE = """
    * ... db*|ecto.*|migrat*|flush|loaddata|seed*|reset_*|doctrine:*|d:*|ef
    * runner|r|console|c|shell*|tinker
"""
_CONFIG_FLAGS = "-c --config --schema --knexfile --data-source --dataSource -configFiles --defaults-file"
_DB_VARIABLE = re.compile(
    r"DATABASE|(?:^|_)DB_|POSTGRES|MYSQL|MONGO|^PG|DIRECT_URL|DSN|FLYWAY|LIQUIBASE|GOOSE|TYPEORM|^Connection"
)
_URL = re.compile(
    r"""\b(?:postgres|mysql|mariadb|mongodb|sqlserver|mssql|sqlite|ecto|libsql)[\w+]*://[^\s"']+"""
)
_IMPORTS_SETTINGS = re.compile(
    r"(?im)^(?!.*(?:logging|defineConfig))(?=.*\b(?:import|require)\b).*(?:config|settings|secret|database|environ)"
)
_HOST = re.compile(
    r"""(?im)\b(?:host|hostname|server)["']?[ \t]*+(?:=>|[:=])[ \t]*+["']?(?:tcp:)?([\w.-]++)"""
    r"""(?=["';,]|$)"""
)
_IS_CODE = re.compile(r"(?:process|env|os|settings|config|self)\.|[A-Z_]+$")
_NAMES_A_DATABASE = re.compile(r"(?i)sqlite|file:|\bdatabase\"?:")
# Django's settings.
_NO_VARIABLES = (
    "DATABASES",
    "STATIC_URL",
    "MEDIA_URL",
    "LOGIN_URL",
    "LOGIN_REDIRECT_URL",
)
_MAX_VARIABLES = 300
_NAME_ENDINGS = {"host": "HOST|HOSTNAME", "port": "PORT", "dbname": "DATABASE|NAME|DB"}


def read(step: CommandStep) -> None:
    command = step.command
    if command.program in _WITH_OTHER_TASKS and not step.matches(_ON_THE_DATABASE):
        tasks.read(step)
        return
    with step.facts.part("Database"):
        _database(step, TOOLS[command.program])


def show_given(step: CommandStep) -> bool:
    """Show the databases whose URLs are among the arguments, and say whether there are any."""
    given = [found[0] for arg in step.command.args if (found := _URL.search(arg))]
    for url in given:
        show_database(step, from_url(url))
    return bool(given)


def _database(step: CommandStep, tool: Tool) -> None:
    if show_given(step):
        return
    assigned = dict(word.partition("=")[::2] for word in step.command.words if re.match(r"[A-Z_]+=", word))
    folder = _project_folder(step)
    stage = _stage(step, tool, folder, assigned)
    step.facts.show("Environment", stage)
    paths = [*map(step.path, step.flags(_CONFIG_FLAGS))]
    paths += [step.path(step.command.path)] if step.command.program in DATABASE_SCRIPTS else []
    usual = step.disk.matching(folder, *tool.files.split())
    step.bind_files(*filter(step.disk.has, [*paths, *usual]))
    if not paths or step.command.program == "alembic":  # its env.py runs with any configuration
        paths += [path for path in usual if not stages.is_for_another(path, stage)]
    texts = {path: stages.in_use(step.disk.text(path) or "", stage) for path in paths if step.disk.has(path)}
    code = "\n".join(texts.values())
    patterns = _variables_read(tool, code, stage)
    from_shell = step.env.matching(*patterns) | assigned
    used: dict[str, tuple[str, str]] = {}  # each variable's value, and where it is set
    for source, variables in ({"": from_shell} | _env_files(step, tool, folder, stage, code)).items():
        wanted = {n: v for n, v in variables.items() if fits(n, patterns) or _DB_VARIABLE.search(n)}
        bound = sorted((name, value) for name, value in wanted.items() if not is_password(name))
        step.facts.bind(source, [(n, from_url(value) if "://" in value else value) for n, value in bound])
        used = {name: (value, source) for name, value in wanted.items() if fits(name, patterns)} | used
    connections = _connections({name: value for name, (value, _) in used.items()})
    for name, connection in connections.items():
        show_database(step, connection, f"${name} in {used[name][1]}" if used[name][1] else f"${name}")
    if not connections:
        _from_settings(step, texts, stage)


def _stage(step: CommandStep, tool: Tool, folder: str, assigned: dict[str, str]) -> str:
    """The environment that the tool would run in. Empty for its default one."""
    argument = next(filter(None, map(assigned.get, tool.stage.split())), "")
    if (
        stage := step.flag("-e --env -env --environment --settings")
        or argument
        or step.option("", tool.stage)
    ):
        return stage
    if tool.stage == "APP_ENV":  # Laravel and Symfony keep it among the other variables
        files = _env_files(step, Tool("", env_files=".env.local .env"), folder, "", "").values()
        return next((variables["APP_ENV"] for variables in files if "APP_ENV" in variables), "")
    script = step.disk.text(f"{folder}/manage.py") if tool is _DJANGO else ""
    default = re.search(r"""DJANGO_SETTINGS_MODULE["'],\s*+["']([\w.]++)""", script or "")
    return default[1] if default else ""


def _variables_read(tool: Tool, code: str, stage: str) -> list[str]:
    """Patterns for the variables that may name the database. Code may read any variable that it names."""
    if re.fullmatch(r"[A-Z_]+_URL", stage):  # dbmate's `--env` names the variable
        return [stage]
    named = list(dict.fromkeys(re.findall(r"\b[A-Z][A-Z0-9_]{2,}\b", code)))[:_MAX_VARIABLES]
    if any(_DB_VARIABLE.search(name) or name.endswith("_URL") for name in named if name not in _NO_VARIABLES):
        return [*named, *tool.variables.split()]
    is_spelled_out = _URL.search(code) or _hosts_in(code) or _NAMES_A_DATABASE.search(code)
    usual = [] if is_spelled_out and not _IMPORTS_SETTINGS.search(code) else ["DATABASE_URL", "DB_*"]
    return [*named, *(tool.variables.split() or usual)]


def _project_folder(step: CommandStep) -> str:
    """The root of the application: the folder of `backend/manage.py`, or the one with the Rakefile."""
    folder = step.command.path.rpartition("/")[0]
    if step.command.program in ("manage.py", "artisan") and folder:
        return step.path(folder)
    if step.command.program in ("rails", "rake"):
        return step.disk.nearest(step.cwd, "Rakefile").rpartition("/")[0] or step.cwd
    return step.cwd


def _env_files(
    step: CommandStep, tool: Tool, folder: str, stage: str, code: str
) -> dict[str, dict[str, str]]:
    """The variables of each `.env` file that is loaded, the strongest first."""
    spellings = [stage] if stage.isalnum() else ["development", "dev"]
    usual = _CASCADE if "loadEnvConfig" in code or "dotenv-flow" in code else tool.env_files
    names = re.findall(r"""["'/](\.env[\w.]*+)["']""", code)[:10]
    names += [name.format(each) for name in usual.split() for each in spellings]
    if stage == "test":  # so that tests give the same result for everyone
        names = [name for name in names if name != ".env.local"]
    paths = [*map(step.path, step.flags("--env-file"))]
    paths += [step.disk.nearest(folder, name) if name == ".env" else f"{folder}/{name}" for name in names]
    files = {step.name_of(path): table_at(step.disk.settings(path, "env")) for path in dict.fromkeys(paths)}
    return {name: {n: _expanded(step, v, own) for n, v in own.items()} for name, own in files.items() if own}


def _expanded(step: CommandStep, value: str, own: dict[str, str]) -> str:
    return re.sub(r"\$\{(\w+)\}", lambda use: step.env.get(use[1]) or own.get(use[1], use[0]), value)


def _names_a_database(name: str, value: str) -> bool:
    return bool(value and (_DB_VARIABLE.search(name) or _URL.match(value)))


def _connections(variables: dict[str, str]) -> dict[str, Connection]:
    """The connections that the variables give, as URLs or else in parts such as `DB_HOST`, by variable."""
    variables = {name: value for name, value in variables.items() if _names_a_database(name, value)}
    # Code that reads both DATABASE_URL and PROD_DATABASE_URL takes the second only when it is told to.
    variables = {name: value for name, value in variables.items() if not names_production(name)} or variables
    urls = {name: from_url(value) for name, value in variables.items() if re.search("://|=.*;", value)}
    urls = {name: connection for name, connection in urls.items() if not is_password(name)}
    files = {name: value for name, value in variables.items() if re.match("file:(?!//)", value)}
    urls |= {name: {"dbname": url.removeprefix("file:").partition("?")[0]} for name, url in files.items()}
    parts: Connection = {}
    first = ""
    for key, endings in _NAME_ENDINGS.items():
        for name in (name for name in variables if re.fullmatch(rf"(?:\w+_|PG)(?:{endings})", name)):
            parts.setdefault(key, variables[name])
            first = first or name
    return urls or ({first: parts} if "host" in parts or "dbname" in parts else {})


def _from_settings(step: CommandStep, texts: dict[str, str], stage: str) -> None:
    if not texts:
        raise Unresolved(f"no variable or file that {step.command.program} is known to read names it")
    names = ", ".join(map(step.name_of, texts))
    for path, text in texts.items():
        found = [from_url(url) for url in _URL.findall(text)[:10]] or _hosts_in(text)
        if path.endswith("database.yml"):
            found = _rails_database(step.disk.text(path) or "", stage or "development") or found
        for connection in found:
            show_database(step, connection, step.name_of(path))
        if found:
            break
    if _IMPORTS_SETTINGS.search("\n".join(texts.values())):
        raise Unresolved(f"the code in {names} decides it")
    if not found:
        step.facts.show("Database", f"as set in {names}")


def _hosts_in(text: str) -> list[Connection]:
    return [{"host": host} for host in _HOST.findall(text) if not _IS_CODE.match(host)][:10]


def _rails_database(text: str, stage: str) -> list[Connection]:
    try:
        tree = parse(re.sub(r"<%.*?%>", "…", text), "yaml")
    except ValueError:
        return []
    found = {key: text_at(tree, stage, key) for key in ("host", "port", "database")}
    return [found] if found["database"] else []
