"""`sayso backup`."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from sayso.cli.terminal import fail, say
from sayso.client.config import write_private
from sayso.server import settings, storage, upkeep
from sayso.store import whole
from sayso.store.backup import back_up


def backup(
    to: Annotated[str, typer.Argument(help="A new file, or a folder in which to make a dated one.")],
    key: Annotated[bool, typer.Option(help="Save the data folder's secret key beside the copy.")] = True,
) -> None:
    """Copy a live SQLite store, and check the copy by reading all of it back.

    A store opens only with its secret key, so that is saved too, as FILE.key. Keep both private.
    """
    given = settings.load()
    if given.sqlite_path is None:
        fail("This store is in PostgreSQL. Back it up with pg_dump, and keep SAYSO_SECRET_KEY too.")
    with whole.sqlite_file(given.sqlite_path) as store:
        target, key_copy = _new_files(to)
        secret = upkeep.fitting_key(given, store)
        counts = back_up(store, target)
    say(f"Saved {target}, a copy of {given.sqlite_path}.")
    say(f"Wakes: {counts['wakes']:,}. All {sum(counts.values()):,} rows read back the same.")

    if secret is None:
        say(
            f"The store's secret key is in neither SAYSO_SECRET_KEY nor {storage.key_file(given)}. "
            "This backup is useless without the key that the server runs with.",
            err=True,
            colour="yellow",
        )
    elif given.secret_key or not key:
        place = "SAYSO_SECRET_KEY" if given.secret_key else storage.key_file(given)
        say(f"The secret key is not in the backup, which is useless without it. Keep a copy of {place}.")
    else:
        write_private(key_copy, secret + "\n")
        say(f"Saved its secret key as {key_copy}. Restoring needs both files.")


def _new_files(to: str) -> tuple[Path, Path]:
    """For the store and for its key."""
    target = Path(to).expanduser().absolute()
    if target.is_dir() or to.endswith("/"):
        target /= f"sayso-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
    files = target, target.with_name(f"{target.name}.key")
    for file in files:
        if file.exists():
            fail(f"{file} exists, and is left as it is. Choose another name, or give a folder.")
    target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    return files
