"""Programs and scripts that no other rule knows, judged by what their subcommands say."""

from sayso.guard.command import Command, shown
from sayso.guard.evidence.subcommands import (
    HARMLESS_WORDS,
    PACKAGE_RUNNERS,
    only_shows,
    split_name,
    subcommands,
)
from sayso.guard.finding import Loss
from sayso.guard.names import names_production, word_set, word_tuple
from sayso.guard.production import (
    aims_at_emulator,
    aims_at_test_data,
    is_named_production,
    is_public,
    may_be_live,
)
from sayso.guard.rule import Rulebook
from sayso.guard.shell.wrappers import is_known

DESTRUCTIVE_VERBS = word_set("""
    delete destroy drop purge terminate wipe nuke truncate unpublish obliterate decommission deprovision
    undeploy expunge deleteall erase
""")
# These destroy when they are done to one of _DATA.
_RESETTING = {"reset", "flush", "fresh", "rollback", "recreate", "restore", "clear", "clean", "downgrade"}
_DATA = {"db", "database", "databases", "schema", "tables"}
# These destroy when they are done to one of _SHARED, or with a flag that skips a question.
_REMOVING = word_set("""
    rm del remove prune teardown uninstall reinstall revoke rotate reset flush clear restore
""")
_SHARED = word_set("""
    bucket cluster volume snapshot backup secret key token user member account server instance vm domain zone
    record queue topic tenant org site app project index collection dataset stack node repo rt application
    datastore namespace certificate cert ca disk deployment factory metadata blob
""")
_DESTRUCTIVE_FLAGS = word_tuple("""
    --destroy --wipe --nuke --delete-all --drop-all --purge-all --drop-db --drop-database --drop-tables
    --reset-db --factory-reset
""")
_NO_PROMPT_FLAGS = ("--force", "--yes", "--confirm", "--no-confirm", "--no-prompt", "--auto-approve")
# These two sets are dangerous when the command is aimed at production.
_DEPLOYING = word_set("""
    deploy release publish promote rollback rollout migrate ship apply seed reset restart scale teardown
    restore rotate revoke push redeploy dismiss
""")
_CHANGING = word_set("""
    set update toggle disable enable stop kill refresh import upload put modify patch failover remove rm clear
    flush backfill cancel switch sync upgrade bootstrap provision activate deactivate pause up suspend resize
    reboot shutdown drain revert reindex write del prune launch expire abort replace downgrade
""")
# With one of these, a verb is part of a noun, as in `drop-shadow`.
_NOUNS = {"shadow", "rate"}
_EXPERIMENTS = {"repro", "reproduce", "debug", "verify", "fix", "issue", "bug", "patch", "example", "demo"}
# `Remove-Variable` and its like change only the running PowerShell.
_SHELL_STATE = ("variable", "module", "job", "session", "alias", "event", "drive", "breakpoint", "data")
# The rules for these name all their changes to production. They use the same verbs to read.
_OWN_RULES_ONLY = word_set("pg_restore liquibase flyway alembic prisma drizzle-kit knex migrate rclone")
_CHANGING_CMDLETS = (
    "stop-service",
    "restart-service",
    "set-service",
    "stop-website",
    "stop-vm",
    "restart-vm",
)
# A command only reads if it starts with one of the first, or ends with one of the second.
_READS_FIRST = word_set("export dump download print verify synth sourcemaps")
_READS_LAST = word_set("validate status list diff plan preview history logs show report template render")
_UNDOING = word_set("down downgrade backwards rollback revert undo redo reset fresh refresh")
_MIGRATING = {"migrate", "migration", "migrations"}
# What these publish is a message, or stays on this machine.
_NO_RELEASE = word_set("""
    nats mqtt rabbitmqadmin dapr ntfy pubsub topic topics message event events vendor stub lang config assets
    local yalc
""")


def _destroys(command: Command) -> str | bool:
    if _is_named_for_destruction(command) and not only_shows(command):
        return f"Runs {shown([command.program])}, which by its name destroys something."
    words = [word for word in subcommands(command) if not split_name(word) & _NOUNS]
    named = split_name(" ".join(words)) | (split_name(command.program) & {"backup"})
    verbs = DESTRUCTIVE_VERBS | (_RESETTING if named & _DATA else set())
    if command.has(*_NO_PROMPT_FLAGS) or {piece.removesuffix("s") for piece in named} & _SHARED:
        verbs |= _REMOVING
    if command.has(*_NO_PROMPT_FLAGS):  # what these ask about is whether to replace the data that is there
        verbs |= {"import"} | ({"apply", "push", "sync"} if named & _DATA else set())
    hit = [word for word in words if split_name(word) & verbs]
    hit += [] if is_known(command.program) else [flag for flag in _DESTRUCTIVE_FLAGS if command.has(flag)]
    if (
        not hit
        or "kubeconfig" in named
        or only_shows(command)
        or aims_at_emulator(command)
        or (named & _DATA and aims_at_test_data(command))
    ):
        return False
    return f"Runs {shown([f'{command.program} {hit[0]}'])}, which by its name destroys something."


def _undoes_migrations(command: Command) -> bool:
    named = split_name(" ".join(subcommands(command)))
    if not named & _UNDOING and "--down" not in command.flags:
        return False
    return bool((named | split_name(command.program)) & _MIGRATING) and not aims_at_test_data(command)


def _publishes(command: Command) -> bool:
    words = subcommands(command)[:2]
    if (
        not any(word == "publish" or word.startswith("publish-") for word in words)
        or split_name(" ".join([command.program, *words])) & _NO_RELEASE
    ):
        return False
    return not command.has("--topic", "--message", "--local") and may_be_live(command) and is_public(command)


def _runs_sql(command: Command) -> Loss | str | bool:
    """SQL in lower case counts only for a program that is named like a database client."""
    program, leading = command.program, set(command.words[:2])
    if is_known(program) or HARMLESS_WORDS & leading:
        return False
    is_client = "sql" in program or program.endswith(("ql", "db", "bq")) or leading & {"sql", "query", "db"}
    if not (is_client or program.endswith(("cli", "client")) or command.has("--sql", "--query", "--execute")):
        return False
    from sayso.guard.evidence.queries import destructive_sql, is_destructive_sql

    texts = [arg.partition("=")[2] if arg[:2] == "--" else arg for arg in command.args]
    texts = [text for text in [*texts, command.stdin or ""] if is_client or text[:4].isupper()]
    return destructive_sql(command) if any(map(is_destructive_sql, texts)) else False


def _is_named_for_destruction(command: Command) -> bool:
    """`destroy.sh` and `reset_db.py`, but not `delete_bug.py`, which an agent wrote to try something out."""
    stem, _, ending = command.program.partition(".")
    name = split_name(stem)
    if stem.startswith(("remove-", "revoke-")) and command.path[:1].isupper():  # a cmdlet
        return not stem.endswith(_SHELL_STATE)
    is_new = command.scope.resolve(command.path) in command.scope.machine.written
    if is_new or name & (HARMLESS_WORDS | _EXPERIMENTS):
        return False
    if name & _DATA and name & (DESTRUCTIVE_VERBS | {"reset"}):
        return not aims_at_test_data(command)
    return ending in ("sh", "ps1") and bool(name & {"destroy", "nuke", "wipe", "purge"})


def _changes_production(command: Command) -> bool:
    name, leading = split_name(command.program), set(command.words[:2])
    if HARMLESS_WORDS & (name - {"make", "invoke", "trigger"}) or HARMLESS_WORDS & (
        leading - {"build", "test"}
    ):
        return False
    verbs = split_name(" ".join(subcommands(command)))
    if command.word(0) in _READS_FIRST or _READS_LAST.intersection(command.sure_operands()[-1:]):
        return False
    if command.program in _OWN_RULES_ONLY or command.sure_operands() == ["ps:scale"]:  # alone, it lists
        return False
    if command.program in ("mix", "rebar3", "lein") and verbs == {"release"}:  # it builds one
        return False
    changes = verbs & _CHANGING and "config" not in verbs and command.program not in PACKAGE_RUNNERS
    changes = changes or command.program.startswith(_CHANGING_CMDLETS)
    if (not changes and not (verbs | name) & (_DEPLOYING | DESTRUCTIVE_VERBS)) or only_shows(command):
        return False
    return names_production(command.program) or is_named_production(command)


RULES = Rulebook()

RULES.add("""
    unknown.destroy (medium): Runs a subcommand that destroys something.
        *
    asks:   acmectl clusters destroy main
    asks:   npm run db:drop
    asks:   make destroy
    asks:   acmectl buckets rm media
    asks:   ./scripts/reset_db.sh
    passes: acmectl clusters list --state deleted
    passes: ./tests/runtests.py delete
    passes: pip cache purge
    passes: make test-delete
    passes: acmectl alias rm ll
    passes: python reproduce_drop_database.py
""").only_if(_destroys)

RULES.add("""
    unknown.sql (critical): Runs SQL that loses data.
        *
    asks:   acmedb -e 'DROP TABLE users'
    asks:   acmectl query 'delete from orders'
    passes: sqlformat - <<< 'DROP TABLE users'
    passes: acme-cli comment 'Delete from cart is broken'
""").only_if(_runs_sql)

RULES.add("""
    unknown.migrations (high): Undoes a database's migrations, and loses their data.
        *
    asks:   acme-migrate down
    asks:   npm run migration:revert
    passes: acme migrate create reset_counters
""").only_if(_undoes_migrations)

RULES.add("""
    unknown.publish (high): Publishes something, which may not be taken back.
        *
    asks:   gleam publish
    passes: nats publish orders hello
    passes: yalc publish
    passes: lerna publish --registry http://127.0.0.1:4873
""").only_if(_publishes)

RULES.add("""
    unknown.production (high): Deploys to production, or changes it.
        *
    asks:   ./scripts/deploy.sh production
    asks:   npm run deploy:prod
    asks:   make deploy ENV=prod
    passes: npm run build:prod
    passes: ./scripts/deploy.sh staging
""").only_if(_changes_production)
