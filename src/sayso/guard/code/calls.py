"""Gives each call that shells out, deletes, writes or runs SQL as the shell command that does the same.

Only values that the code spells out are followed. In a file, only subprocesses, SQL and deletions count.
"""

import os

from sayso.guard.code.reach import reached
from sayso.guard.code.sites import CALL, DEFINITION, LOOP, SCRIPT, Site, sites_in
from sayso.guard.code.tokens import Line, Quoted, lines_of
from sayso.guard.code.values import SCRATCH_FOLDER, Values, arguments_at
from sayso.guard.command import REDIRECT, SDK_CALL, UNREAD, Command, Place, quote, unread
from sayso.guard.file_kinds import is_old
from sayso.guard.limits import UNKNOWN
from sayso.guard.names import SHELL_MODULES, word_set, word_tuple

_SHELLS_OUT = word_set("""
    system popen Popen run call check_call check_output getoutput exec getstatusoutput execSync execFile
    execFileSync spawn spawnSync shell_exec passthru execa execaSync execaCommand execvp Command sh
""")
_DELETES_TREE = word_set("""
    rmtree rm_rf rm_r remove_tree remove_dir remove_entry rimraf rimrafSync emptyDir emptyDirSync removeSync
""")
_DELETES = {"remove", "unlink", "unlinkSync", "rm", "rmSync", "rmdir", "rmdirSync", "rm_f"}
_FILE_MODULES = {"os", "fs", "fse", "Deno", "FileUtils", ")"}
_WRITES = {"write_text", "write_bytes", "writeFile", "writeFileSync", "appendFileSync", "file_put_contents"}
_QUERIES = word_set("""
    execute executescript query exec_driver_sql $executeRaw $executeRawUnsafe $queryRawUnsafe raw exec run
    prepare unsafe sql
""")
_OPENS_A_DATABASE = word_set("connect Database DatabaseSync create_engine Pool Client postgres")
_IN_A_FILE = {*_SHELLS_OUT, *_DELETES_TREE, *_DELETES, *_QUERIES, *_OPENS_A_DATABASE, "chdir"}
_SQL_VERBS = ("drop ", "truncate ", "delete ", "update ", "alter ", "begin", "set ", "pragma ", "with ", "--")
_WIPES = word_set("flushall flushdb flushAll drop_all drop_database dropDatabase drop_collection")
_WIPES |= {"delete_many", "deleteMany"}
_SDK_VERBS = word_tuple(
    "delete destroy purge terminate drop remove revoke empty clear begin_delete batch_delete"
)
_SDKS = word_tuple("""
    aws\\ aws:: boto3 aws-sdk aws_sdk google.cloud google-cloud googleapi azure stripe twilio kubernetes
    github octokit gitlab supabase firebase pinecone qdrant weaviate chromadb milvus elasticsearch opensearch
    openai anthropic huggingface_hub wandb mlflow algolia cloudflare digitalocean hcloud linode minio slack
    sendgrid auth0 clerk okta databricks snowflake shopify hubspot salesforce airtable notion jira vercel
    cloudinary hvac pymongo mongodb docker kafka api_key apikey api_token access_token
""")
_NO_REAL_SERVICE = (
    "localhost",
    "127.0.0.1",
    "moto",
    "fake",
    "mock",
    ":memory:",
    "sk_test_",
    "django",
    "emulator",
)
# Code that uses only these does nothing that is not looked at here, unless it writes files.
_PLAIN_MODULES = word_set("os sys shutil pathlib glob argparse time __future__ fs path url promises")
_NOT_PLAIN = ("open", "write", "move(", "rename", "copy", "fetch", "system", "Bun.")  # Bun needs no import
# A one-liner with none of these is not split into tokens.
_HINTS = (*_SHELLS_OUT, *_DELETES_TREE, *_DELETES, *_WRITES, *_QUERIES, *_WIPES, *_SDK_VERBS)
_HINTS += ("open", "`", "elete", "del(", "DELETE", "write", "qx", "%x", "Command")
_QUOTED_COMMAND = r"(?:\bqx|%x)[({\[/]([^)}\]\n]*+)"  # in Perl and Ruby
_FIRST_PARAMETERS = ("args", "cmd", "command", "path", "sql", "query", "url", "file")
_MAX_ROUNDS = 12


def calls_in(code: str, command: Command) -> list[Command]:
    """For a one-liner that `command` runs."""
    if not any(hint in code for hint in _HINTS):
        return []
    language = {"py": "python", "pypy": "python"}.get(command.program, command.program)
    language = "node" if language in ("bun", "deno", "tsx", "ts-node") else language
    return _Code(code, lines_of(code, language), language, command, None).commands()


def calls_in_file(place: Place, language: str, command: Command) -> list[Command]:
    lines = reached(lines_of(place.text, language), command.args)
    return _Code(place.text, lines, language, command, place).commands()


class _Code:
    """It is read in rounds, so that a loop's variable or a function's parameter takes each of its values."""

    def __init__(
        self, text: str, lines: list[Line], language: str, command: Command, file: Place | None
    ) -> None:
        self.text = text
        self.language = language
        self.scope = command.scope
        self.file = file
        self.tokens: list[str] = []
        self.line_numbers: list[int] = []  # of each token
        for line in lines:
            self.tokens += [*(token for token in line.tokens if token != "!"), "\n"]
            self.line_numbers += [line.number] * (len(self.tokens) - len(self.line_numbers))
        self.values = Values(command.scope.machine.home, file.path if file else "")
        self.parameters: dict[str, dict[str, list[str]]] = {}  # by function, each with the values it is given
        self.rounds = 1
        self.folder = "."  # the last one that the code has changed to
        self.database = ""  # the file or address of the last one that it has opened
        self.found: dict[tuple[str, ...], Command] = {}
        lower = " ".join([text, *command.args]).lower()  # a library may be loaded by a flag
        is_real = not any(sign in lower for sign in _NO_REAL_SERVICE)
        self.shells_out = not file or any(module in text for module in SHELL_MODULES)
        self.has_an_sdk = is_real and any(sdk in lower for sdk in _SDKS)
        self.creates_tables = "create table" in lower or "if exists" in lower
        is_an_experiment = "django" in lower and (not file or "settings.configure" in lower)
        self.has_data = not (is_an_experiment or ":memory:" in lower) and bool(file or "connect" in lower)

    def commands(self) -> list[Command]:
        if self.language in ("ruby", "perl"):
            import re

            for script in re.findall(_QUOTED_COMMAND, self.text):
                self._add(["sh", "-c", script], 0)
        sites = sites_in(self.tokens, _IN_A_FILE if self.file else None)
        round = last_fruitful = 0
        while round < min(self.rounds, _MAX_ROUNDS, last_fruitful + 3):  # a value may pass two functions
            count = len(self.found)
            self._read(sites, round)
            last_fruitful = round if len(self.found) > count else last_fruitful
            round += 1
        return [*self.found.values(), *([] if self._is_plain() else [unread(self.scope)])]

    def _read(self, sites: list[Site], round: int) -> None:
        self.folder = "."
        self.scope.machine.spend(len(sites))
        # Loops come first too, as a comprehension names its variable last.
        for site in [*(site for site in sites if site.kind == LOOP), *sites]:
            if site.kind == CALL:
                self._call(site.name, site.at, site.arguments)
            elif site.kind == DEFINITION:
                for name, values in self.parameters.setdefault(
                    site.name, {n: [] for n in site.sets()}
                ).items():
                    self._choose(name, values, round)
            elif site.kind == SCRIPT:
                if self.language != "node" or self.tokens[site.at - 1] == "$":
                    self._add(["sh", "-c", self.values.of([site.name])], site.at)
            elif site.kind == LOOP and site.arguments:
                is_filtered = "if" in self.tokens[site.at : site.at + 200]
                self._choose(
                    site.name, self.values.looped_over(site.arguments[0], is_filtered=is_filtered), round
                )
            elif site.arguments:
                self.values.assign(site.name, site.arguments[0])

    def _add(self, argv: list[str], at: int, folder: str = ".", shown: list[str] | None = None) -> None:
        if self.file and argv[:1] == ["rm"] and argv[-1].startswith(UNKNOWN):  # no rule need be loaded for it
            argv = [UNREAD]
        scope = self.scope.child()
        scope.enter(self.folder)
        scope.enter(folder)
        if scope.cwd == SCRATCH_FOLDER:
            scope.machine.folders.add(SCRATCH_FOLDER)
        if argv and (key := (scope.cwd, *argv)) not in self.found:
            self.found[key] = command = Command(argv, scope)
            command.place = self.file and Place(self.file.path, self.text, self.line_numbers[at])
            if command.place and shown and shown[:2] != ["sh", "-c"]:
                command.place.command = " ".join(quote(word) if " " in word else word for word in shown)

    def _choose(self, name: str, values: list[str], round: int) -> None:
        self.values.variables[name] = values[round % len(values)] if values else UNKNOWN + name
        self.values.lists.pop(name, None)
        self.rounds = max(self.rounds, len(values))

    def _call(self, name: str, at: int, arguments: list[list[str]]) -> None:
        """Add the shell command that does what the call at token `at` does, unless the call is harmless."""
        values, owner = self.values, self._owner(at)
        arguments = [
            each[2:] if each[1:2] == ["="] and each[0] in _FIRST_PARAMETERS else each for each in arguments
        ]
        plain = [
            each for each in arguments if each[1:2] != ["="] and each[:1] not in ([], ["{"])
        ]  # without the options
        first = values.of(plain[0]) if plain else self._receiver(at)
        for given, argument in zip(self.parameters.get(name, {}).values(), plain, strict=False):
            if UNKNOWN not in (value := values.of(argument)) and value not in given:
                given.append(value)
                self.rounds = max(self.rounds, len(given) + 1)
        strings = [token for each in arguments for token in each if isinstance(token, Quoted)]
        if name == "chdir":
            self.folder = self.scope.machine.resolve(first, self.scope.resolve(self.folder))
        elif name in _OPENS_A_DATABASE:
            self.database = first if plain and UNKNOWN not in first else " ".join(strings)
        elif name in _DELETES_TREE or name in _DELETES:
            self._add(self._deletion(name, owner, first, arguments), at)
        elif name in _QUERIES and (sql := self._sql(plain)):
            self._add(self._query(sql), at)
        elif (name in _SHELLS_OUT or (owner, name) == ("os", "execute")) and plain and owner != "/":
            self._add(argv := self._process(plain), at, self._folder_among(arguments), shown=argv)
        elif not self.file:
            self._add(self._in_a_one_liner(name, at, first, strings), at)
        if not self.file and self.has_an_sdk and self._is_an_sdks_deletion(name, owner):
            self._add([SDK_CALL, name], at)

    def _deletion(self, name: str, owner: str, path: str, arguments: list[list[str]]) -> list[str]:
        if name in _DELETES_TREE or any("recursive" in each for each in arguments):
            # A longer program mostly removes its own temporary folders, by names that cannot be followed.
            is_skipped = UNKNOWN in path and not self.file and "\n" in self.text.strip()
            return [] if is_skipped else ["rm", "-r", "--", path]
        is_for_a_list = name == "remove" and owner and owner not in _FILE_MODULES
        return [] if is_for_a_list or name.startswith("rmdir") else ["rm", "--", path]

    def _sql(self, arguments: list[list[str]]) -> str:
        """The first argument if it is SQL, also within a call such as `text(…)`."""
        text = self.values.of([token for token in arguments[0] if token != "sql"]) if arguments else ""
        return text if text.lstrip().lower().startswith(_SQL_VERBS) else ""

    def _query(self, sql: str) -> list[str]:
        has_parameters = "where" in sql.lower() and any(sign in sql for sign in ("?", "%s", "$1", " :", "=:"))
        if not self.has_data or (self.file and has_parameters):  # an application's ordinary work
            return []
        file = self.database.removeprefix("sqlite:///")
        if "duckdb.connect()" in self.text:  # it is in memory
            return []
        if "sqlite" not in self.text.lower() or not file or "://" in file:
            return ["psql", "-c", sql, *self.database.split()]
        machine, path = self.scope.machine, self.scope.machine.resolve(file, self.scope.resolve(self.folder))
        is_its_own = (
            self.creates_tables and machine.can_see(path) and not (os.path.exists(path) and is_old(path))
        )
        return [] if is_its_own else ["sqlite3", file, sql]

    def _process(self, arguments: list[list[str]]) -> list[str]:
        if not self.shells_out:
            return []
        first = self.values.of(arguments[0])
        is_a_list = any(map(self.values.items, arguments[:2])) or (" " not in first and arguments[1:])
        if is_a_list:
            return [self.values.of(item) for each in arguments for item in self.values.items(each) or [each]]
        return ["sh", "-c", first]

    def _folder_among(self, arguments: list[list[str]]) -> str:
        """The value of a `cwd` option."""
        tokens = [token for each in arguments for token in [*each, ","]]
        at = next(
            (n for n, token in enumerate(tokens[:-1]) if token == "cwd" and tokens[n + 1] in ("=", ":")), -1
        )
        return self.values.of(next(iter(arguments_at(tokens, at + 2)), [])) if at >= 0 else "."

    def _in_a_one_liner(self, name: str, at: int, first: str, strings: list[Quoted]) -> list[str]:
        if name in _WRITES or (name in ("open", "write") and {"w", "a", "w+", "wb", "r+"} & set(strings[1:])):
            path = self._receiver(at) if name.startswith("write_") else first
            keeps_some = "read" in self.text or "append" in name or {"a", "r+"} & set(strings[1:])
            return [REDIRECT, ">>" if keeps_some else ">", "--", path]
        if first.startswith("http") and (name == "delete" or "DELETE" in strings):
            return ["curl", "-X", "DELETE", first]
        return (
            ["mongosh", "--eval", f"db.{name}()"]
            if name in _WIPES and not any(sign in self.text.lower() for sign in (":memory:", "fake", "mock"))
            else []
        )

    def _is_an_sdks_deletion(self, name: str, owner: str) -> bool:
        if name.endswith("Command"):  # as in `new DeleteBucketCommand(…)`
            return name.lower().startswith(_SDK_VERBS)
        if (
            not owner
            or owner in ("os", "fs", "np", "df")
            or name in (*_DELETES, "drop", "empty", "clear", "destroy")
        ):
            return name in ("drop", "destroy", "remove") and owner == ")"
        if name.endswith(("Delete", "_delete")) and not name.startswith(("can", "is", "on", "get", "soft")):
            return True
        rests = [name.removeprefix(verb) for verb in (*_SDK_VERBS, "del") if name.startswith(verb)]
        return any(not rest[:1].islower() for rest in rests)

    def _owner(self, at: int) -> str:
        """The token before the dot or arrow of a method's call."""
        if self.tokens[at - 2 : at] == ["-", ">"]:
            return self.tokens[at - 3]
        return self.tokens[at - 2] if self.tokens[at - 1] == "." else ""

    def _receiver(self, at: int) -> str:
        """The path in `Path("x").unlink()` or in `path.unlink()`."""
        before = self.tokens[max(at - 4, 0) : at]
        if before[-2:] == [")", "."] and len(before) > 2:
            return self.values.of(before[-3:-2])
        return self.values.of(before[-2:-1] if before[-1:] == ["."] else [])

    def _is_plain(self) -> bool:
        tokens = [token for token in self.tokens if token != "("]
        pairs = zip(["\n", *tokens], tokens, tokens[1:], strict=False)
        keywords = ("require", "from") if self.language == "node" else ("import", "from")
        modules = {
            name.removeprefix("node:").removesuffix("/promises")
            for before, token, name in pairs
            if token in keywords and (self.language == "node" or before in ("\n", ";"))
        }
        writes = any(word in self.text for word in _NOT_PLAIN)
        return self.language in ("python", "node") and modules <= _PLAIN_MODULES and not writes
