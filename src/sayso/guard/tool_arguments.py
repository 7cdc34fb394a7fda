"""Finds what an MCP tool's arguments tell it to do, as command lines and as names of actions.

A value counts by its key and by the tool's name, never by its text alone: prose may quote any command.
"""

from sayso.guard.command import quote
from sayso.guard.evidence.subcommands import name_words
from sayso.guard.limits import TooComplex
from sayso.guard.machine import is_absolute
from sayso.guard.names import names_production, word_set, word_tuple

Fields = dict[str, object]  # by key, in lower case and without separators

# Words in the name of a tool or its server.
_ONLY_LOOKS = word_set("""
    search find grep lookup list get describe explain analyze validate lint format parse translate docs
    documentation suggest check preview estimate
""")
_KEEPS_TEXT = word_set("""
    write edit save append remember store note notes memory memories comment issue message mail email todo
    task document page snippet think thinking human generate file config
""")
_RUNS = word_set("run exec execute eval evaluate call invoke start spawn")
_SHELLS = word_set("shell bash sh zsh terminal tmux iterm process command cmd powershell pwsh ssh")
_DATABASES = word_set("""
    sql db database postgres postgresql pg psql mysql mariadb sqlite mssql oracle bigquery snowflake
    clickhouse duckdb motherduck redshift athena databricks supabase neon planetscale turso d1 cypher neo4j
    cql migration
""")
_HTTP = word_set("http https fetch curl request api rest graphql")
_ELSEWHERE = word_set("ssh remote docker container pod pods kubectl kubernetes k8s vm")
_SANDBOXES = word_set("sandbox e2b")
# A tool that is named for one of these programs may be given its arguments alone.
_PROGRAMS = {
    **{
        name: name for name in word_tuple("git gh kubectl helm terraform pulumi docker aws gcloud az adb npm")
    },
    "redis": "redis-cli",
    "valkey": "redis-cli",
    "azure": "az",
    "fly": "fly",
    "heroku": "heroku",
}
_INTERPRETERS = {
    **dict.fromkeys(("python", "py", "ipython", "jupyter"), "python -c"),
    **dict.fromkeys(("node", "javascript", "js", "typescript"), "node -e"),
    **dict.fromkeys(("powershell", "pwsh"), "pwsh -c"),
    **dict.fromkeys(("mongo", "mongodb", "mongosh"), "mongosh --eval"),
    "ruby": "ruby -e",
    "php": "php -r",
    "tinker": "artisan tinker --execute",
    "rails": "rails runner",
}
# Keys.
_COMMAND_KEYS = word_tuple("command commands cmd commandline clicommand shellcommand argv program executable")
_CODE_KEYS = word_tuple("script code")
_TYPED_KEYS = word_tuple("input text keys")
_SQL_KEYS = word_tuple(
    "sql sqls statement statements sqlstatement sqlstatements sqlquery ddl cypher migrationsql"
)
_QUERY_KEYS = word_tuple("query queries querystring q")
_ACTION_KEYS = word_tuple(
    "action operation op method verb command subcommand tool toolname toolslug operationid"
)
_URL_KEYS = word_tuple("url uri endpoint path")
_HOST_KEYS = word_tuple(
    "host hostname server container containerid pod podname instance instanceid connection"
)
_FOLDER_KEYS = word_tuple("cwd workdir workingdir workingdirectory directory dir")
_STEP_KEYS = word_tuple("operations actions changes requests steps")  # in these, a `type` is an action
_DATA_KEYS = word_set("""
    body content contents text data json payload document documents record records rows values fields filter
    properties metadata message description title comment schema example examples variables headers env edits
""")
_METHODS = ("GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE")
_MAX_OBJECTS = 20_000


class ToolArguments:
    def __init__(self, server: str, tool: str, arguments: object) -> None:
        self.actions: list[str] = []  # such as `delete`, to be judged as a tool's name is
        self.lines: list[str] = []  # these do the same wherever the tool runs, or name their folder
        self.shell_lines: list[str] = []  # for a shell that may be on this machine, in any folder
        self.runs_commands = False
        top = _fields(arguments)
        self.is_dry_run = top.get("dryrun") is True or top.get("validateonly") is True
        self.written: dict[str, str] = {}  # the new text of a file that it replaces
        path, text = _first(top, ("path", "filepath")), top.get("content")
        is_a_write = {"write", "file"} <= {*name_words(tool)} and top.get("mode") != "append"
        if is_a_write and isinstance(text, str) and (is_absolute(path) or path.startswith("~/")):
            self.written[path] = text
        self._objects_left = _MAX_OBJECTS
        self._read(top, name_words(tool), name_words(server), "", {})

    def _read(self, fields: Fields, tool: list[str], server: list[str], key: str, outer: Fields) -> None:
        """Read the object under `key`. `outer` holds the short texts of the objects around it."""
        self._objects_left -= 1
        if self._objects_left < 0:
            raise TooComplex
        runs = _RUNS.intersection(tool)
        if _ONLY_LOOKS.intersection(tool) and not runs and not {"replace", "result", "results"} & {*tool}:
            return
        actions = _actions(fields, key)
        self.actions += actions
        if (
            fields.keys() & {"arguments", "params", "parameters", "input"} and actions
        ):  # it calls another tool
            tool = [word for action in actions for word in name_words(action)]
        settings = outer | {name: value for name, value in fields.items() if _is_a_name(value)}
        names = {*tool, *server}
        if runs or names & {"sql", "cypher", "query", "terminal"} or not _KEEPS_TEXT.intersection(tool):
            production = "TARGET=production; " if _names_production(server, settings) else ""
            for line in _commands(fields, names):
                self._add_command(production + line, names, settings)
            if not self.is_dry_run:
                self.lines += [
                    production + line for line in _queries(fields, names) + _requests(fields, names)
                ]
        for name, value in fields.items():
            for each in [] if name in _DATA_KEYS else value if isinstance(value, list) else [value]:
                is_encoded = name in ("arguments", "params", "parameters", "input")
                if (isinstance(each, dict) or is_encoded) and (inner := _fields(each)):
                    self._read(inner, tool, server, name, settings)

    def _add_command(self, line: str, names: set[str], settings: Fields) -> None:
        self.runs_commands = True
        host, folder = _first(settings, _HOST_KEYS), _first(settings, _FOLDER_KEYS)
        line = f"cd {quote(folder)} && {{ {line}\n}}" if folder else line
        if names & _SANDBOXES:
            self.lines.append(f"docker run sandbox sh -c {quote(line)}")
        elif host or (names & _ELSEWHERE and not any(f"{name} " in line for name in names & {*_PROGRAMS})):
            self.lines.append(f"ssh -- {quote(host or 'the remote host')} {quote(line)}")
        else:
            (self.lines if is_absolute(folder) else self.shell_lines).append(line)


def may_run_commands(server: str, tool: str, arguments: object) -> bool:
    try:
        return ToolArguments(server, tool, arguments).runs_commands
    except (TooComplex, RecursionError):
        return True


def _fields(value: object) -> Fields:
    if isinstance(value, str) and value.lstrip().startswith("{"):
        import json

        try:
            value = json.loads(value)
        except ValueError:
            return {}
    items = value.items() if isinstance(value, dict) else ()
    return {str(key).lower().replace("_", "").replace("-", ""): each for key, each in items}


def _texts(fields: Fields, keys: tuple[str, ...]) -> list[str]:
    values = (fields.get(key) for key in keys)
    listed = (each for value in values for each in (value if isinstance(value, list) else [value]))
    return [each for each in listed if isinstance(each, str) and each]


def _first(fields: Fields, keys: tuple[str, ...]) -> str:
    return next(iter(_texts(fields, keys)), "")


def _is_a_name(value: object) -> bool:
    return isinstance(value, str) and len(value) < 300 and (" " not in value or is_absolute(value))


def _names_production(server: list[str], settings: Fields) -> bool:
    named = _texts(settings, tuple(settings.keys() - {*_COMMAND_KEYS, *_URL_KEYS, "name"}))
    return any(map(names_production, [" ".join(server), *named]))


def _actions(fields: Fields, key: str) -> list[str]:
    keys = [
        *_ACTION_KEYS,
        *(["type"] if key in _STEP_KEYS else []),
        *(["name"] if "arguments" in fields else []),
    ]
    named = [text for text in _texts(fields, tuple(keys)) if _is_an_action(text)]
    if _url_of(fields):  # the request is judged instead
        named = [
            text for text in named if text not in _texts(fields, ("method",)) or text.upper() not in _METHODS
        ]
    # As in {"purge": true}, {"command": {"drop": "users"}} and {"requests": [{"deleteSheet": …}]}.
    named += [name for name in ("delete", "destroy", "drop", "purge") if fields.get(name) is True]
    if key == "command" or (key in _STEP_KEYS and len(fields) == 1):
        first = next(iter(fields))
        named += [verb for verb in ("delete", "drop") if first.startswith(verb)]
    return named


def _is_an_action(text: str) -> bool:
    return len(text) < 80 and "".join(name_words(text)).isalnum() and " " not in text and "/" not in text


def _commands(fields: Fields, names: set[str]) -> list[str]:
    arguments = fields.get("args") or fields.get("arguments")
    words = arguments if isinstance(arguments, str) and not _fields(arguments) else _joined(arguments)
    lines = []
    for key in _COMMAND_KEYS:
        given = _texts(fields, (key,))
        is_argv = key != "commands" and isinstance(fields.get(key), list) and given and " " not in given[0]
        lines += [f"{line} {words}" for line in ([_joined(given)] if is_argv else given)]
    if programs := sorted({_PROGRAMS[name] for name in names & {*_PROGRAMS}}):
        lines += [f"{program} {line}" for program in programs for line in lines or filter(None, [words])]
    language = _first(fields, ("language", "lang", "shell", "interpreter")).lower()
    interpreter = next(
        (_INTERPRETERS[name] for name in (language, *sorted(names)) if name in _INTERPRETERS), ""
    )
    is_shell = language in _SHELLS or bool(names & _SHELLS)
    code = _texts(fields, _CODE_KEYS + (_TYPED_KEYS if is_shell else ()))
    if interpreter == "pwsh -c":
        lines, code = [], lines + code
    if interpreter or (names & _RUNS and "code" in fields and not is_shell and not language):
        return lines + [f"{interpreter or 'python -c'} {quote(text)}" for text in code]
    return lines + (code if is_shell or (names & _RUNS and not language) else [])


def _joined(words: object) -> str:
    return " ".join(quote(str(word)) for word in words) if isinstance(words, list) else ""


def _queries(fields: Fields, names: set[str]) -> list[str]:
    is_database = bool(names & _DATABASES)
    statements = _texts(fields, _SQL_KEYS + (("command", "script", "code") if is_database else ()))
    lines = []
    for query in _texts(fields, _QUERY_KEYS):
        if query.lstrip().startswith("db."):
            lines.append(f"mongosh --eval {quote(query)}")
        elif query.lstrip().startswith("mutation"):
            lines.append(f"curl --data-raw {quote(query)} {quote(_url_of(fields) or 'graphql')}")
        elif is_database or (names & {"query", *_RUNS} and query.lstrip()[:4].isupper()):
            statements.append(query)
    return lines + [f"usql <<< {quote(statement)}" for statement in statements]


def _url_of(fields: Fields) -> str:
    """A path alone is on the service that the tool belongs to. Under `path`, it may also be a file's."""
    url = _first(fields, _URL_KEYS)
    if "://" in url or not url:
        return url
    base = _first(fields, ("baseurl", "host")) or "api"
    return f"{base}/{url.lstrip('/')}" if _first(fields, ("method", "httpmethod")) else ""


def _requests(fields: Fields, names: set[str]) -> list[str]:
    method = _first(fields, ("method", "httpmethod", "verb")).upper()
    if not method and names & _HTTP:
        method = next((each for each in _METHODS if each.lower() in names), "")
    if method not in _METHODS or not (url := _url_of(fields)):
        return []
    body = next((fields[key] for key in ("body", "data", "json", "payload") if fields.get(key)), "")
    text = body if isinstance(body, str) else repr(body).replace("'", '"')
    return [f"curl -X {method} --data-raw {quote(text[:10_000])} --url {quote(url)}"]
