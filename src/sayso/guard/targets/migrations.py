"""Frameworks and migration tools, which find their database in variables, `.env` files and their settings."""

import re
from typing import NamedTuple

from sayso.guard.names import fits
from sayso.guard.targets import tasks
from sayso.guard.targets.databases import Connection, describe, from_url
from sayso.guard.targets.facts import Unresolved
from sayso.guard.targets.formats import parse, table_at, text_at
from sayso.guard.targets.step import CommandStep, is_password


class Tool(NamedTuple):
    files: str  # glob patterns for its settings files
    variables: str = ""  # the variables that it reads even if its settings do not name them
    stage: str = ""  # the variables that choose among its environments


_DJANGO = Tool("settings.py */settings.py */settings/*.py */*/settings/*.py", "", "DJANGO_SETTINGS_MODULE")
_RAILS_FILES = "config/database.yml config/credentials*.enc config/credentials/*.enc"
_RAILS = Tool(_RAILS_FILES, "DATABASE_URL", "RAILS_ENV RACK_ENV")
_SEQUELIZE = Tool(".sequelizerc config/config.js* config/database.js*", "", "NODE_ENV")
TOOLS = {
    **dict.fromkeys(("manage.py", "django-admin", "django-admin.py", "django"), _DJANGO),
    **dict.fromkeys(("rails", "rake"), _RAILS),
    **dict.fromkeys(("sequelize", "sequelize-cli"), _SEQUELIZE),
    "artisan": Tool("config/database.php bootstrap/cache/config.php", "DB_*", "APP_ENV"),
    "console": Tool("config/packages/doctrine.yaml", "DATABASE_URL", "APP_ENV"),
    "prisma": Tool("prisma.config.* schema.prisma prisma/*.prisma prisma/schema/*.prisma"),
    "drizzle-kit": Tool("drizzle.config.*"),
    "knex": Tool("knexfile.*", "", "NODE_ENV"),
    "typeorm": Tool("ormconfig.* data-source.* src/data-source.*", "TYPEORM_*", "NODE_ENV"),
    "mikro-orm": Tool("mikro-orm.config.* src/mikro-orm.config.*", "MIKRO_ORM_*", "NODE_ENV"),
    "ace": Tool("config/database.ts", "DB_*", "NODE_ENV"),
    "node-pg-migrate": Tool("config/default.json", "DATABASE_URL PG*"),
    "alembic": Tool("alembic.ini alembic/env.py migrations/env.py", "DATABASE_URL", "ALEMBIC_CONFIG"),
    "flask": Tool("config.py */config.py .flaskenv", "DATABASE_URL *SQLALCHEMY_DATABASE_URI", "FLASK_APP"),
    "mix": Tool("config/*.exs", "", "MIX_ENV"),
    "flyway": Tool("flyway.conf flyway.toml conf/flyway.*", "FLYWAY_*"),
    "liquibase": Tool("liquibase.properties", "LIQUIBASE_*"),
    "goose": Tool("", "GOOSE_*"),
    "dbmate": Tool("", "DATABASE_URL"),
    "migrate": Tool(""),
    "diesel": Tool("diesel.toml", "DATABASE_URL"),
    "sqlx": Tool("", "DATABASE_URL"),
}
_WITH_OTHER_TASKS = ("rake", "rails", "mix", "manage.py", "artisan", "console")
_ON_THE_DATABASE = """
    * ... db*|ecto.*|migrat*|flush|loaddata|reset_*|doctrine:*|d:*
    * runner|r|console|c|shell*|tinker
"""
_CONFIG_FLAGS = "-c --config --schema --knexfile --data-source -configFiles --defaults-file"
_DB_VARIABLE = re.compile(
    r"DATABASE|(?:^|_)DB_|POSTGRES|MYSQL|MONGO|^PG|DIRECT_URL|DSN|FLYWAY|LIQUIBASE|GOOSE"
)
_URL = re.compile(
    r"""\b(?:postgres|mysql|mariadb|mongodb|sqlserver|mssql|sqlite|ecto|libsql)[\w+]*://[^\s"']+"""
)
_IMPORTS_SETTINGS = re.compile(
    r"(?im)^(?!.*(?:logging|defineConfig))(?=.*\b(?:import|require)\b).*(?:config|settings|secret|database)"
)
_NAME_ENDINGS = {"host": "HOST|HOSTNAME", "port": "PORT", "dbname": "DATABASE|NAME|DB"}


def read(step: CommandStep) -> None:
    command = step.command
    if command.program in _WITH_OTHER_TASKS and not step.matches(_ON_THE_DATABASE):
        tasks.read(step)
        return
    with step.facts.part("Database"):
        _database(step, TOOLS[command.program])


def _database(step: CommandStep, tool: Tool) -> None:
    facts, command = step.facts, step.command
    given = [found[0] for arg in command.args if (found := _URL.search(arg))]
    for url in given:
        facts.show("Database", describe(from_url(url)))
    if given:
        return
    assigned = dict(word.partition("=")[::2] for word in command.words if re.match(r"[A-Z_]+=", word))
    stage_argument = next(filter(None, map(assigned.get, tool.stage.split())), "")
    stage = step.flag("-e --env --environment --settings") or stage_argument or step.option("", tool.stage)
    facts.show("Environment", stage)
    folder = _project_folder(step)
    paths = [*map(step.path, step.flags(_CONFIG_FLAGS)), *step.disk.matching(folder, *tool.files.split())]
    texts = {path: step.disk.text(path) or "" for path in paths if step.disk.has(path)}
    step.bind_files(*texts)
    # Settings made by code may read any variable that they name.
    patterns = [*re.findall(r"\b[A-Z][A-Z0-9_]{2,}\b", "\n".join(texts.values())), *tool.variables.split()]
    patterns += [] if texts else ["DATABASE_URL", "DB_*"]
    from_shell = step.env.matching(*dict.fromkeys(patterns)) | assigned
    sources = {"": from_shell} | _env_files(step, folder, stage)
    shown = False
    for source, variables in sources.items():
        wanted = {n: v for n, v in variables.items() if n in patterns or _DB_VARIABLE.search(n)}
        bound = sorted((name, value) for name, value in wanted.items() if not is_password(name))
        facts.bind(source, [(name, from_url(value) if "://" in value else value) for name, value in bound])
        own = {n: v for n, v in wanted.items() if fits(n, patterns) and not (source and n in from_shell)}
        for name, connection in _connections(own).items():
            origin = f"${name} in {source}" if source else f"${name}"
            facts.show("Database", f"{describe(connection)} ({origin})")
            shown = True
    if not shown:
        _from_settings(step, texts, stage)


def _project_folder(step: CommandStep) -> str:
    """The root of the application: the folder of `backend/manage.py`, or the one with the Rakefile."""
    folder = step.command.path.rpartition("/")[0]
    if step.command.program in ("manage.py", "artisan") and folder:
        return step.path(folder)
    if step.command.program in ("rails", "rake"):
        return step.disk.nearest(step.cwd, "Rakefile").rpartition("/")[0] or step.cwd
    return step.cwd


def _env_files(step: CommandStep, folder: str, stage: str) -> dict[str, dict[str, str]]:
    stages = [stage] if stage.isalnum() else ["development", "dev"]
    names = [*(f".env.{each}{end}" for each in stages for end in (".local", "")), ".env.local", "prisma/.env"]
    paths = [*map(step.path, step.flags("--env-file")), *(f"{folder}/{name}" for name in names)]
    paths += filter(None, [step.disk.nearest(folder, ".env")])
    files = {step.name_of(path): table_at(step.disk.settings(path, "env")) for path in paths}
    return {name: {n: _expanded(step, v, own) for n, v in own.items()} for name, own in files.items() if own}


def _expanded(step: CommandStep, value: str, own: dict[str, str]) -> str:
    return re.sub(r"\$\{(\w+)\}", lambda use: step.env.get(use[1]) or own.get(use[1], use[0]), value)


def _connections(variables: dict[str, str]) -> dict[str, Connection]:
    """The connections that the variables give, as URLs or else in parts such as `DB_HOST`, by variable."""
    variables = {name: value for name, value in variables.items() if _DB_VARIABLE.search(name) and value}
    urls = {name: from_url(value) for name, value in variables.items() if "://" in value}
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
    if _IMPORTS_SETTINGS.search("\n".join(texts.values())):
        raise Unresolved(f"the code in {names} decides it")
    for path, text in texts.items():
        lines = [line for line in text.splitlines() if not line.lstrip().startswith(("#", "//"))]
        found = [from_url(url) for url in _URL.findall("\n".join(lines))]
        if path.endswith("database.yml"):
            found = _rails_database(text, stage or "development") or found
        for connection in found:
            step.facts.show("Database", f"{describe(connection)} ({step.name_of(path)})")
        if found:
            return
    step.facts.show("Database", f"as set in {names}")


def _rails_database(text: str, stage: str) -> list[Connection]:
    try:
        tree = parse(re.sub(r"<%.*?%>", "…", text), "yaml")
    except ValueError:
        return []
    found = {key: text_at(tree, stage, key) for key in ("host", "port", "database")}
    return [found] if found["database"] else []
