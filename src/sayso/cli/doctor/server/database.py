"""The database, its disk and its secret key: as a running server sees them, and as a new start would."""

from collections.abc import Iterator
from dataclasses import asdict

from sayso.cli.doctor.agent import reported
from sayso.cli.doctor.finding import Finding, failure
from sayso.client.config import Connection
from sayso.core.errors import CannotStart
from sayso.server import maintenance, storage
from sayso.server.settings import Settings
from sayso.store import disk, offline

_OTHER_SETTINGS = "If the server has other settings than this shell, name them with --env-file."


def check(connection: Connection, local: Settings, *, running: bool) -> Iterator[Finding]:
    try:
        if running:
            yield from _running(connection, local)
        else:
            yield from _stopped(local)
    except CannotStart as error:
        yield Finding("database", "fail", str(error), reported.DATABASE_FIX)
    except OSError as error:
        yield failure("database", f"{error.filename}: {error.strerror}.", "Run this as the server's user.")


def _running(connection: Connection, local: Settings) -> Iterator[Finding]:
    for finding in reported.database(connection):
        yield (_next_start(local) or finding) if finding is reported.READABLE else finding


def _next_start(local: Settings) -> Finding | None:
    """A problem that the next start would meet. A setting that only this shell lacks is a warning."""
    try:
        if local.sqlite_path and not local.sqlite_path.exists():
            return None
        if storage.secret_key(local) is None:
            detail = f"This shell has no secret key for {local.sqlite_path}, so it cannot back it up."
            return Finding("secret key", "warn", detail, _OTHER_SETTINGS)
        found = _try_opening(local)
    except (CannotStart, OSError) as error:
        detail = f"The server can read it, but this shell cannot: {error}"
        return Finding("database", "warn", detail, _OTHER_SETTINGS)
    return None if found.status == "ok" else found


def _stopped(local: Settings) -> Iterator[Finding]:
    path = local.sqlite_path
    if path and (problem := disk.problem(path)):
        yield Finding(**asdict(problem))
    if path is None or path.exists():
        yield _try_opening(local)
    elif storage.address_file(local).exists():
        detail = f"A server has run with this data folder, but {path} is missing. A start makes an empty one."
        yield Finding("database", "warn", detail, f"Restore a backup. {_OTHER_SETTINGS}")
    else:
        yield Finding("database", "ok", f"The first start makes it, at {path}")


def _try_opening(local: Settings) -> Finding:
    path = local.sqlite_path
    with maintenance.reading(local) as store:
        if path and (damage := offline.damage(store)):
            return Finding("database", "fail", f"{path} is damaged: {damage}", "Restore a backup.")
        if maintenance.matching_key(local, store):
            return Finding("database", "ok", f"{path or 'PostgreSQL'} opens, and the secret key fits it.")
    fix = f"Put back the key that it was made with. {_OTHER_SETTINGS}"
    return Finding("database", "fail", f"{storage.key_fault(local)}.", fix)
