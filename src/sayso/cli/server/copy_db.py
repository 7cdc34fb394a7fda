"""`sayso copy-db`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from sayso.cli.terminal import WRONG_USAGE, fail, say
from sayso.server import maintenance, settings, storage, unnamed_env
from sayso.store import offline
from sayso.store.sqlite import server_lock


def copy_db(
    url: Annotated[
        str | None, typer.Argument(help="An empty PostgreSQL database. Default: SAYSO_DATABASE_URL.")
    ] = None,
    source: Annotated[
        Path | None, typer.Option("--from", help="The SQLite file. Default: the server's.")
    ] = None,
) -> None:
    """Move from SQLite to PostgreSQL, and check the copy by reading all of it back.

    Stop the server first, so that no answer is left behind. The SQLite store is not changed.
    """
    unnamed_env.refuse_server_settings()
    storage.need_postgres()
    from sayso.store.postgres.connection import Database
    from sayso.store.postgres.import_sqlite import import_store

    given = settings.load()
    if url:
        database = Database(url.strip(), "URL")
    elif given.database_url and not given.sqlite_path:
        database = Database(given.database_url)
    else:
        fail("Name the database: sayso copy-db postgresql://USER@HOST/DATABASE", WRONG_USAGE)

    path = source or given.sqlite_path or given.data_dir / "sayso.db"
    offline.must_exist(path)
    with closing(server_lock(path)), offline.sqlite_file(path) as store:
        if maintenance.matching_key(given, store) is None:
            fail(f"SAYSO_SECRET_KEY: must be the key that {path} was made with, as in its secret.key.")
        counts = import_store(store, database)

    say(f"Copied {path}. Wakes: {counts['wakes']:,}. All {sum(counts.values()):,} rows read back the same.")
    key = "the same as now" if given.secret_key else f"the text of {storage.key_file(given)}"
    say(f"Start each replica with this database as SAYSO_DATABASE_URL, and SAYSO_SECRET_KEY {key}.")
