"""What a running server says of its database and its channels."""

from collections.abc import Iterator

from sayso.cli.doctor.agent.connection import Health
from sayso.cli.doctor.finding import Finding, failure
from sayso.client import wire
from sayso.client.config import Connection
from sayso.client.errors import SaysoError

DATABASE_FIX = "Check SAYSO_DATA_DIR or SAYSO_DATABASE_URL, and that the database is up and has room."
READABLE = Finding("database", "ok", "The server can read it.")
NOTHING_RINGS = Finding(
    "channels",
    "warn",
    "None is set up, so nothing rings.",
    "Run `sayso setup` where the server runs, or let a device ring under Settings → Account.",
)


def database(server: Connection) -> Iterator[Finding]:
    """Its problems, and then `READABLE` if none of them is a failure."""
    try:
        reply = wire.once(Connection(server.url), wire.Call("GET", "/readyz"))
    except SaysoError as error:
        yield Finding("database", "fail", str(error), DATABASE_FIX)
        return
    problems = [
        Finding(each["check"], each["status"], each["detail"], each["fix"])
        for each in reply.get("problems", ())
    ]
    yield from problems
    if all(finding.status != "fail" for finding in problems):
        yield READABLE


def channels(health: Health) -> list[Finding]:
    return [channel(name, problem) for name, problem in health.items()] or [NOTHING_RINGS]


def channel(name: str, problem: object) -> Finding:
    if not problem:
        return Finding(name, "ok", "The server has no complaint.")
    fix = f"Correct its settings, or run `sayso setup --channel {name}` where the server runs."
    return failure(name, problem, fix)
