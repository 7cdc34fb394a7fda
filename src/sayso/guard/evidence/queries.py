"""Reads what a database client is told to run."""

import re
from itertools import pairwise

from sayso.guard.command import Command, shown, word_at
from sayso.guard.evidence.scripts import ClientInputs
from sayso.guard.finding import Loss
from sayso.guard.names import word_set
from sayso.guard.production import aims_at_production, configured_production, is_named_production

_SQL_TOKEN = re.compile(
    r"""(?sx) --[^\n]* | /\*(?!!).*?(?:\*/|\Z) | '(?:[^'\\]|\\.)*+'?
    | ( (?: "[^"]*+" | `[^`]*+` | [\w.]++ )++ | [;(),] | \$\w*+\$ )"""
)
# `.headers on`, `\timing`, `USE shop` and their like need no semicolon.
_CLIENT_LINE = re.compile(r"(?im)^[ \t]*+(?:[.\\][a-z]|use |delimiter |set echo |whenever )[^\n;']*+")
# A statement can begin after these. `ON DELETE`, `FOR UPDATE` and `DO UPDATE` begin none.
_BEFORE_A_STATEMENT = {";", "(", ")", "BEGIN", "THEN", "ELSE", "LOOP", "ANALYZE", "GO"}
# SQL that loses data: by a statement's verb, by two words in a row, by a function, or within an ALTER.
_VERBS = {"DROP", "TRUNCATE", "DELETE", "UPDATE", "REVOKE", "SHUTDOWN", "PURGE", "MERGE", "RESTORE", "RENAME"}
_PHRASES = {("INSERT", "OVERWRITE"), ("RESET", "MASTER"), ("DETACH", "DELETE"), ("REPLACE", "TABLE")}
_PHRASES |= {("RESET", "SLAVE"), ("RESET", "REPLICA"), ("RESET", "BINARY"), ("REMOVE", "TABLE")}
_PHRASES |= {("REMOVE", "DATABASE"), ("REMOVE", "NAMESPACE")}
_FUNCTIONS = {"PG_TERMINATE_BACKEND", "PG_DROP_REPLICATION_SLOT", "DROP_CHUNKS", "LO_UNLINK"}
_ALTERATIONS = word_set("DROP TRUNCATE DELETE UPDATE RENAME MODIFY CHANGE DETACH CLEAR PASSWORD IDENTIFIED")
_CHANGES = {"ALTER", "CREATE", "INSERT", "GRANT", "REPLACE"}  # these only count in production
_BEFORE_A_NAME = {"FROM", "INTO", "IF", "EXISTS", "ONLY", "TABLE", "DATABASE", "SCHEMA", "INDEX", "VIEW"}
_AFTER_A_VERB = {"FROM", "TABLE", "DATABASE", "SCHEMA", "VIEW", "SET", "USER", "MEASUREMENT", "SERIES"}
_TEMPORARY_TABLE = re.compile(r"(?i)\bcreate\s++temp(?:orary)?\s++table\s++(?:if not exists )?(\w++)")
_DROPS_A_TEST_DATABASE = re.compile(r'DROP DATABASE (?:IF EXISTS )?["`]?(?:\w+_test|test_\w+)["`]?')
_DYNAMIC = re.compile(r"(?i)\\gexec|\b(exec|execute|immediate|sp_\w+)\s*+(format\s*+)?\(?\s*+N?'|\bprepare\b")
_DESTRUCTIVE_NAME = re.compile(r"(?i)(?<![a-z])(drop|truncate|delete|wipe|reset|purge|destroy|teardown)")
_CALLS = re.compile(
    r"""(?x) \. \s* ( drop\w* | delete\w* | remove | update(?:One|Many|_all)? | replaceOne
    | bulkWrite | renameCollection | destroy\w* | stepDown | reconfig
    | findOneAnd\w+ | flush(?i:all|db) | truncate\w* | shutdownServer | forceDelete ) \b (?!\s*[.=:])
    | (?: \b (?=dropDatabase) | Command \( \s* \{ \s* ) ( drop\w* | delete | update ) \b"""
)
_REDIS = {"flushall", "flushdb", "flush_all", "del", "unlink", "shutdown", "swapdb", "replicaof", "slaveof"}
_REDIS |= {"ft.dropindex", "graph.delete", "xtrim", "ltrim", "json.del"}
_REDIS_PHRASES = {"cluster reset", "cluster failover", "cluster forget", "script flush", "function flush"}
_REDIS_PHRASES |= {"acl deluser", "xgroup destroy", "debug segfault"}
_REDIS_FLAGS = "-h -p -a -n -u -s -r -i -t -d --user --pass --pattern --cacert --cert --key --sni"
_REDIS_CHANGES = {"config", "set", "hset", "hdel", "srem", "zrem", "lrem", "xdel", "expire", "rename"}
_LUA_DELETES = re.compile(r"""(?i)['"](del|unlink|flush\w+)['"]""")


def destructive_sql(command: Command) -> Loss | str | bool:
    machine, file = command.scope.machine, _database_file(command)
    if file == ":memory:" or machine.is_temporary(file):
        return False
    if not (sentence := _destructive_sql(command)) or not machine.is_file(file):
        return sentence
    # The latest changes may be in the log beside it.
    return Loss(sentence, [path for path in (file, f"{file}-wal", f"{file}.wal") if machine.is_file(path)])


def _destructive_sql(command: Command) -> str:
    inputs = ClientInputs(command)
    texts, unread = inputs.texts(), inputs.unread
    texts += [built for text in texts if _DYNAMIC.search(text) for built in re.findall(r"'([^']*)'", text)]
    if not (unread or any(destructive_statements(text, live=True) for text in texts)):
        return _too_long(inputs)  # so that a query does not wait for the settings to be read
    configured = configured_production(command)
    live = bool(configured) or is_named_production(command)
    database = "a production database" if live else "a database"
    database += f" ({configured})" if configured else ""
    statements = [opening for text in texts for _, opening in destructive_statements(text, live=live)]
    if statements := [each for each in statements if live or not _DROPS_A_TEST_DATABASE.fullmatch(each)]:
        return f"Runs {shown(statements)} on {database}."
    if unread and (live or any(_DESTRUCTIVE_NAME.search(file) for file in unread)):
        return f"Runs {shown(unread)} on {database}, and it could not be read."
    return _too_long(inputs)


def _too_long(inputs: ClientInputs) -> str:
    return f"Runs {shown(inputs.too_long)}, which is too long to be checked." if inputs.too_long else ""


def destructive_statements(sql: str, *, live: bool = False) -> list[tuple[int, str]]:
    """The offset and first words of each statement that loses data or, if `live`, changes anything."""
    sql = _CLIENT_LINE.sub(lambda line: ";".ljust(len(line[0])), sql)
    matches = [match for match in _SQL_TOKEN.finditer(sql) if match[1]]
    tokens = [";", *(match[1] for match in matches), ";", ";"]
    words = [token.upper() for token in tokens]
    temporary = {name.upper() for name in _TEMPORARY_TABLE.findall(sql)}
    temporary -= {
        word for word, after in pairwise(words) if after == ","
    }  # it may head a list of real tables
    found: list[tuple[int, str]] = []
    verb, at = "", 0  # the first word of the current statement, and its offset
    transaction_start = None  # how many statements had been found when the open transaction began
    for n in range(1, len(words) - 2):
        before, word, after = words[n - 1 : n + 2]
        verb, at = (word, matches[n - 1].start()) if before in (";", "GO") else (verb, at)
        if before == ";" and word in ("BEGIN", "START", "COMMIT", "ROLLBACK") and after != "TO":
            if word == "ROLLBACK" and transaction_start is not None:  # MySQL cannot roll back a DROP
                undone = ("DELETE", "UPDATE")
                found[transaction_start:] = [s for s in found[transaction_start:] if s[1][:6] not in undone]
            transaction_start = len(found) if word in ("BEGIN", "START") else None
        elif verb == "EXPLAIN" and word in ("ANALYZE", "ANALYSE"):
            verb = ""
        elif word in _FUNCTIONS and verb != "EXPLAIN":
            found.append((at, tokens[n]))
        elif verb == "EXPLAIN" or after in ("(", ",", ")"):
            continue
        elif verb == "ALTER" and _alters(before, word, after):
            found.append((at, f"ALTER … {word}"))
        elif (before, word) in _PHRASES or (verb == "MATCH" and word == "DELETE"):
            found.append((at, f"{before} {word}"))
        elif (before in _BEFORE_A_STATEMENT or before[0] == "$") and (
            word in _VERBS or (live and word in _CHANGES and after not in ("TEMP", "TEMPORARY"))
        ):
            found.append((at, _opening(tokens[n : n + 6])))
    return [each for each in found if each[1].rpartition(" ")[2].upper() not in temporary]


def is_destructive_sql(text: str) -> bool:
    """For text that may be prose. "Delete the old page" lacks the keywords that follow the verb in SQL."""
    verb, *rest = text.upper().split(None, 3)[:3] or [""]
    is_sql = _AFTER_A_VERB & set(rest) or (verb == "TRUNCATE" and len(rest) == 1)
    return verb.isalpha() and bool(is_sql and destructive_statements(text))


def _alters(before: str, word: str, after: str) -> bool:
    if word == "TYPE":
        return before not in ("ALTER", "ADD", "COLUMN")
    return word in _ALTERATIONS and before != "ON" and after not in ("NOT", "DEFAULT")


def _opening(tokens: list[str]) -> str:
    """`DROP TABLE users`: the keywords, and the first name."""
    name = next((n for n, token in enumerate(tokens) if n and token.upper() not in _BEFORE_A_NAME), 0)
    return " ".join([*map(str.upper, tokens[:name]), tokens[name]]).rstrip(" ;\n")


def destructive_calls(command: Command) -> str | bool:
    """For a console that runs code: mongosh, `rails runner`, `manage.py shell`, `artisan tinker`."""
    inputs = ClientInputs(command)
    code = "\n".join(inputs.texts())
    if calls := _calls_in(code):
        return f"Calls {shown(list(dict.fromkeys(calls)))} on a database."
    quoted = (text for _, text in re.findall(r"""\(\s*(["'])([^"'\n]{0,200})""", code) if " " in text)
    if "exec" in code or "statement" in code:
        return any(map(destructive_statements, quoted)) or _too_long(inputs)
    return (bool(inputs.unread) and aims_at_production(command)) or _too_long(inputs)


def _calls_in(code: str) -> list[str]:
    """The names of the methods that delete or change records."""
    replaces = ["$out"] if re.search(r"""\$out["']?\s*+:""", code) else []  # it replaces a whole collection
    code = re.sub(r"""(["'])[^"'\n]{0,200}\1""", "''", code.replace("::", ".").replace("->", "."))
    code = re.sub(r"\.explain\([^()\n]{0,40}\)\s*+\.\w+", "", code)  # it only plans the call that follows
    return replaces + [method or command for method, command in _CALLS.findall(code)]


def destructive_redis(command: Command) -> str | bool:
    words = command.operands(_REDIS_FLAGS)
    if command.program in ("nc", "ncat", "netcat", "telnet", "socat", "heroku"):
        words = []
    inputs = ClientInputs(command)
    if command.has("--eval"):
        words = ["eval", *inputs.files.values()]
    fed = "\n".join(inputs.scripts())
    for line in [words] if words else [line.split() for line in fed.splitlines()]:
        verb = word_at(line, 0).lower()
        if verb in _REDIS or (verb == "eval" and _LUA_DELETES.search(" ".join(line))):
            return f"Runs {verb.upper()} on a cache."
        if verb in _REDIS_CHANGES and word_at(line, 1).lower() != "get" and aims_at_production(command):
            return f"Runs {verb.upper()} on a production cache."
        if " ".join(line[:2]).lower() in _REDIS_PHRASES:
            return f"Runs {' '.join(line[:2]).upper()} on a cache."
    if command.value("--cluster") in ("del-node", "reshard", "rebalance", "fix"):
        return "Changes the nodes of a Redis cluster."
    return command.value("--cluster") == "call" and any(word.lower() in _REDIS for word in words)


def is_destructive_line(line: str) -> bool:
    """Whether a line of a script for a console or for Redis deletes or changes records."""
    words = line.lower().split()[:2]
    is_redis = word_at(words, 0) in _REDIS or " ".join(words) in _REDIS_PHRASES
    return is_redis or bool(_calls_in(line) or _LUA_DELETES.search(line))


def _database_file(command: Command) -> str:
    """The path of the one file that a client opens, or `:memory:`. Empty for any other kind of database."""
    if command.program not in ("sqlite3", "sqlite", "duckdb", "sqlite-utils"):
        return ""
    file = next(iter(command.operands("-cmd -init -separator -c -s")), ":memory:")
    if any("attach" in text.lower() or ".open" in text for text in [*command.args, command.stdin or ""]):
        return ""
    return file if file == ":memory:" else command.scope.machine.real(command.scope.resolve(file))
