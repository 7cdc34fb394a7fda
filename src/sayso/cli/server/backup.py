"""`sayso backup`."""

import os
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from sayso.cli.terminal import fail, say
from sayso.client.config import write_private
from sayso.server import maintenance, settings, storage, unnamed_env
from sayso.store import offline


def backup(
    to: Annotated[str, typer.Argument(help="A new file, or a folder in which to make a dated one.")],
    key: Annotated[bool, typer.Option(help="Save the data folder's secret key beside the copy.")] = True,
) -> None:
    """Copy a live SQLite store, and check the copy by reading all of it back.

    A store opens only with its secret key, so that is saved too, as FILE.key. Keep both private.
    """
    unnamed_env.refuse_server_settings()
    given = settings.load()
    if given.sqlite_path is None:
        fail("This store is in PostgreSQL. Back it up with pg_dump, and keep SAYSO_SECRET_KEY too.")
    with offline.sqlite_file(given.sqlite_path) as store, ExitStack() as undo:
        secret = maintenance.matching_key(given, store)
        if secret is None:
            fail(
                f"{storage.key_fault(given)}. A copy could not be opened without its key, so none was made. "
                "Put the key back, or name the server's settings with --env-file."
            )
        target, key_copy = _new_files(to)
        for folder in reversed(target.parents):
            if not folder.exists():
                folder.mkdir(0o700)
                undo.callback(folder.rmdir)
        counts = offline.back_up(store, target)
        undo.callback(target.unlink)
        if with_key := key and not given.secret_key:
            try:
                write_private(key_copy, secret + "\n")
            except OSError as error:
                fail(f"{key_copy} could not be written, so no backup was kept: {error.strerror}.")
        undo.pop_all()

    say(f"Saved {target}, a copy of {given.sqlite_path}.")
    say(f"Wakes: {counts['wakes']:,}. All {sum(counts.values()):,} rows read back the same.")
    if with_key:
        say(f"Saved its secret key as {key_copy}. Restoring needs both files.")
    else:
        location = "SAYSO_SECRET_KEY" if given.secret_key else storage.key_file(given)
        say(f"The secret key is not in the backup, which is useless without it. Keep a copy of {location}.")


def _new_files(to: str) -> tuple[Path, Path]:
    """The paths for the store's copy and for its key. Neither may exist."""
    target = Path(to).expanduser().absolute()
    if target.is_dir() or to.endswith("/"):
        target /= f"sayso-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
    files = target, target.with_name(f"{target.name}.key")
    for file in files:
        if os.path.lexists(file):
            fail(f"{file} exists, and is left as it is. Choose another name, or give a folder.")
    return files
